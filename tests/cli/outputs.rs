//! Output files that are refused, or that cannot be written.

use crate::support::{read, run, samples};

#[test]
fn an_output_that_is_an_input_is_refused_before_anything_is_written() {
    let folder = samples();
    let games = read(&folder, "games.pgn");
    let typo = read(&folder, "typo.pgn");

    for arguments in [
        "filter -o ./games.pgn games.pgn",
        "filter -o typo.pgn --rest games.pgn games.pgn",
        "filter -o new.pgn --rest ./new.pgn games.pgn",
        "fix -o games.pgn .",
        "validate -o games.pgn games.pgn",
        "fix -o games.pgn mistyped.pgn",
    ] {
        assert_eq!(run(&folder, arguments).code, 2, "{arguments}");
    }
    assert_eq!(read(&folder, "games.pgn"), games);
    assert_eq!(read(&folder, "typo.pgn"), typo);
}

#[test]
fn plain_text_is_not_written_under_the_name_of_an_archive() {
    let folder = samples();
    for arguments in [
        "fix -o out.pgn.gz games.pgn",
        "filter --valid -o out.pgn --rest rest.ZIP games.pgn",
    ] {
        run(&folder, arguments).assert_failed_with("is named like an archive");
    }
    for name in ["out.pgn.gz", "out.pgn", "rest.ZIP"] {
        assert!(!folder.path().join(name).exists(), "{name}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_fails_the_run_with_the_cause() {
    for command in ["validate", "replay", "stats", "fix", "filter"] {
        let found = run(".", &format!("{command} -o /dev/full testdata/games.pgn"));
        found.assert_failed_with("cannot write /dev/full: No space left");
    }
}
