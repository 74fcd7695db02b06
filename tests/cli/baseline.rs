//! Baselines, fingerprints, and `--stdin-filename`.

use tempfile::TempDir;

use crate::support::{assert_contains, game, read_text, run, run_with_input, samples, write};

const BROKEN: &str = "[White \"Tal\"]\n[Black \"Keres\"]\n\n1. e4 e5 2. Ke3 *\n\n";
const SOUND: &str = "[White \"Geller\"]\n[Black \"Keres\"]\n\n1. d4 d5 *\n\n";

/// A folder with these games, and a baseline of their findings.
fn adopted(games: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    write(&folder, "games.pgn", games);
    let written = run(
        &folder,
        "validate --audit --write-baseline known.jsonl games.pgn",
    );
    assert_eq!(written.code, 0, "{}", written.err);
    folder
}

/// The exit code, and the line of each finding.
fn check(folder: &TempDir, games: &str) -> (i32, Vec<u64>) {
    write(folder, "games.pgn", games);
    let checked = run(
        folder,
        "validate --audit --baseline known.jsonl --format jsonl .",
    );
    let findings = checked.json_lines();
    (
        checked.code,
        findings
            .iter()
            .map(|finding| finding["line"].as_u64().unwrap())
            .collect(),
    )
}

/// The same finding, after a game, a tag, a comment, a variation and other line ends were added.
fn edited() -> String {
    let annotated = BROKEN
        .replace("1. e4", "{New.}\n1. e4 (1. d4)")
        .replace("]\n\n", "]\n[ECO \"C20\"]\n\n");
    (SOUND.to_owned() + &annotated).replace('\n', "\r\n")
}

#[test]
fn a_known_finding_stays_known_when_its_file_is_edited() {
    let folder = adopted(BROKEN);
    assert_eq!(check(&folder, &edited()), (0, vec![]));

    let absolute = folder.path().canonicalize().unwrap().join("games.pgn");
    let quoted = shlex::try_quote(absolute.to_str().unwrap()).unwrap();
    let checked = run(
        &folder,
        &format!("validate --baseline known.jsonl {quoted}"),
    );
    assert_contains(
        &checked.out,
        "Found 0 errors and 0 warnings\nLeft out 1 finding of the baseline\n",
    );
}

#[test]
fn a_new_finding_is_reported_even_if_it_is_just_like_a_known_one() {
    let folder = adopted(BROKEN);
    assert_eq!(
        check(&folder, &(BROKEN.replace("Tal", "Geller") + BROKEN)),
        (1, vec![4])
    );
    assert_eq!(check(&folder, &BROKEN.repeat(2)), (1, vec![9]));
    assert_eq!(check(&folder, &BROKEN.replace("Ke3", "Ke4")), (1, vec![4]));
}

#[test]
fn known_findings_do_not_count_against_max_findings() {
    let folder = adopted(&BROKEN.repeat(60));
    write(&folder, "games.pgn", BROKEN.repeat(62));
    let checked = run(
        &folder,
        "validate --baseline known.jsonl --max-findings 1 games.pgn",
    );
    assert_contains(&checked.out, "games.pgn:304:13");
    assert_contains(
        &checked.out,
        "Found 2 errors and 0 warnings (1 not printed)",
    );
}

#[test]
fn a_finding_about_many_games_stays_known_when_another_shows_it_first() {
    let undated = |game: &str| format!("[Date \"1899.12.30\"]\n{game}");
    let folder = adopted(&undated(SOUND));
    assert_eq!(
        check(
            &folder,
            &(undated(&SOUND.replace("Geller", "Tal")) + &undated(SOUND))
        ),
        (0, vec![])
    );
}

#[test]
fn the_file_does_not_depend_on_the_order_of_games_and_fixed_findings_are_counted() {
    let other = BROKEN.replace("Tal", "Geller");
    let folder = adopted(&(other.clone() + BROKEN));
    let reversed = adopted(&(BROKEN.to_owned() + &other));
    assert_eq!(
        read_text(&folder, "known.jsonl"),
        read_text(&reversed, "known.jsonl")
    );

    write(&folder, "games.pgn", BROKEN);
    assert_contains(
        &run(&folder, "validate --baseline known.jsonl .").out,
        "it has 1 more",
    );
}

#[test]
fn a_baseline_of_version_1_still_covers_its_findings() {
    let arguments = "--audit --deny warnings testdata/audit.pgn testdata/damaged.pgn";
    let checked = run(
        ".",
        &format!("validate --baseline testdata/stored/baseline-v1.jsonl {arguments}"),
    );
    assert_eq!(checked.code, 0, "{}", checked.out);
    assert_contains(&checked.out, "Left out 9 findings of the baseline\n");
}

#[test]
fn a_bad_baseline_is_refused_with_its_line_and_no_other_file_is_replaced() {
    let folder = samples();
    for (text, words) in [
        ("", "known.jsonl:1: this is no baseline"),
        ("{\"chesstool_baseline\":2}\n", "upgrade chesstool"),
        (
            "{\"chesstool_baseline\":1}\n<<<<<<< HEAD\n",
            "known.jsonl:2: expected a finding",
        ),
    ] {
        write(&folder, "known.jsonl", text);
        run(&folder, "validate --baseline known.jsonl games.pgn").assert_failed_with(words);
    }
    run(&folder, "validate --baseline none.jsonl games.pgn")
        .assert_failed_with("cannot read none.jsonl");
    run(&folder, "validate --write-baseline games.pgn damaged.pgn")
        .assert_failed_with("is not replaced");
    run(&folder, "validate --write-baseline new.jsonl none.pgn")
        .assert_failed_with("did not write new.jsonl");
}

#[test]
fn fingerprints_survive_edits_and_are_the_same_in_gitlab_and_sarif() {
    let in_gitlab = |games: &str| run_with_input(".", "validate --format gitlab", games).json();
    let fingerprint = &in_gitlab(BROKEN)[0]["fingerprint"];
    assert_eq!(&in_gitlab(&edited())[0]["fingerprint"], fingerprint);

    let sarif = run_with_input(".", "validate --format sarif", edited()).json();
    assert_eq!(
        &sarif["runs"][0]["results"][0]["partialFingerprints"]["chesstool/v1"],
        fingerprint
    );
}

#[test]
fn stdin_filename_gives_a_pipe_the_name_settings_and_baseline_of_its_file() {
    let folder = adopted(BROKEN);
    let piped = |arguments: &str| {
        run_with_input(
            &folder,
            &format!("validate --format short {arguments}"),
            BROKEN,
        )
    };
    assert!(
        piped("--stdin-filename a/b.pgn")
            .out
            .starts_with("a/b.pgn:4:13: ")
    );
    assert_eq!(
        piped("--stdin-filename games.pgn --baseline known.jsonl").code,
        0
    );

    write(
        &folder,
        "chesstool.toml",
        "exclude = [\"drafts\"]\n[per-file-ignores]\n\"old/*\" = [\"illegal-move\"]\n",
    );
    assert_eq!(piped("--stdin-filename old/b.pgn").code, 0);
    assert_eq!(piped("--stdin-filename drafts/b.pgn").code, 1);
    assert_eq!(
        piped("--stdin-filename drafts/b.pgn --force-exclude").code,
        0
    );
}

#[test]
fn a_new_baseline_keeps_the_entries_of_other_files_that_exist() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.pgn", "b.pgn", "gone.pgn"] {
        write(&folder, name, game("1. e4 e5 2. Ke3", "*", &[]));
    }
    run(&folder, "validate --write-baseline known.jsonl .");
    std::fs::remove_file(folder.path().join("gone.pgn")).unwrap();
    write(&folder, "a.pgn", game("1. e4 e5", "*", &[]));
    run(&folder, "validate --write-baseline known.jsonl a.pgn");
    let baseline = read_text(&folder, "known.jsonl");
    assert_eq!(
        ["a.pgn", "b.pgn", "gone.pgn"].map(|name| baseline.contains(name)),
        [false, true, false]
    );
}

#[test]
fn compressed_side_files_are_read_back() {
    let folder = samples();
    for arguments in [
        "stats --format json -o saved.json.gz games.pgn",
        "stats --merge saved.json.gz",
        "validate --write-baseline known.jsonl.zst damaged.pgn",
        "validate --baseline known.jsonl.zst damaged.pgn",
        "stats --spellings -o names.csv.gz audit.pgn",
    ] {
        assert_eq!(run(&folder, arguments).code, 0, "{arguments}");
    }
    let renamed = run(&folder, "convert --names names.csv.gz audit.pgn").out;
    assert!(
        renamed.contains("Berg, Boris") && !renamed.contains("Berg,B"),
        "{renamed}"
    );
}
