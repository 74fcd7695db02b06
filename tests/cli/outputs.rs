//! Output files that are compressed, that are refused, or that cannot be written.

use std::io::Read;

use crate::support::{compress, game, read, read_text, run, run_with_input, samples, write};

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
        "fix -o out.pgn.xz games.pgn",
        "fix -o out.tar.gz games.pgn",
        "filter --valid -o out.pgn --rest rest.ZIP games.pgn",
    ] {
        run(&folder, arguments).assert_failed_with("is named like an archive");
    }
    for name in ["out.pgn.xz", "out.tar.gz", "out.pgn", "rest.ZIP"] {
        assert!(!folder.path().join(name).exists(), "{name}");
    }
}

fn unpack_zstd(packed: &[u8]) -> String {
    String::from_utf8(zstd::decode_all(packed).unwrap()).unwrap()
}

fn unpack_gzip(packed: &[u8]) -> String {
    let mut text = String::new();
    flate2::read::GzDecoder::new(packed)
        .read_to_string(&mut text)
        .unwrap();
    text
}

#[test]
fn every_command_compresses_an_output_whose_name_asks_for_it() {
    let folder = samples();
    for command in [
        "validate --format sarif",
        "replay",
        "stats",
        "fix",
        "filter",
    ] {
        let plain = run(&folder, &format!("{command} games.pgn")).out;
        run(&folder, &format!("{command} -o out.zst games.pgn"));
        run(&folder, &format!("{command} -o out.GZ games.pgn"));
        assert_eq!(unpack_zstd(&read(&folder, "out.zst")), plain);
        assert_eq!(unpack_gzip(&read(&folder, "out.GZ")), plain);
    }
}

#[test]
fn the_rest_and_the_files_of_a_split_are_compressed_too() {
    let folder = samples();
    let plain = run(&folder, "filter --event paris games.pgn").out;
    run(
        &folder,
        "filter --split {Event}.zst --rest rest.gz games.pgn",
    );
    assert_eq!(unpack_zstd(&read(&folder, "Paris.zst")), plain);
    assert_eq!(unpack_gzip(&read(&folder, "rest.gz")), "");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_fails_the_run_with_the_cause() {
    for command in ["validate", "replay", "stats", "fix", "filter"] {
        let found = run(".", &format!("{command} -o /dev/full testdata/games.pgn"));
        found.assert_failed_with("cannot write /dev/full: No space left");
    }
}

#[test]
fn input_without_games_or_without_its_end_replaces_no_output() {
    let archive = compress(
        game(
            "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5",
            "*",
            &[],
        )
        .repeat(9000)
        .as_bytes(),
    );
    for input in [&b""[..], b"<html>404</html>", &archive[..archive.len() - 5]] {
        for command in [
            "convert -o old.pgn",
            "fix -o old.pgn",
            "filter --rest old.pgn",
            "stats -o old.txt",
        ] {
            let folder = tempfile::tempdir().unwrap();
            let name = command.rsplit(' ').next().unwrap();
            write(&folder, name, "old");
            assert_eq!(run_with_input(&folder, command, input).code, 1, "{command}");
            assert_eq!(read_text(&folder, name), "old", "{command}");
        }
    }
}

#[test]
fn the_ending_of_an_output_chooses_its_format_or_is_refused() {
    let folder = samples();
    for (command, ending, format) in [
        ("convert games.pgn", "bin", "polyglot"),
        ("convert games.pgn", "EPD", "epd"),
        ("stats games.pgn", "json", "json"),
        ("validate damaged.pgn", "xml", "junit"),
        ("position startpos", "svg", "svg"),
        ("perft 2", "jsonl", "jsonl"),
    ] {
        run(&folder, &format!("{command} -o named.{ending}"));
        run(
            &folder,
            &format!("{command} --format {format} -o flagged.pgn"),
        );
        assert_eq!(
            read(&folder, &format!("named.{ending}")),
            read(&folder, "flagged.pgn"),
            "{command}"
        );
    }
    for command in [
        "convert -o x.parquet",
        "replay -o x.xlsx",
        "fix -o x.html",
        "filter --split {Event}.csv",
        "filter --rest x.json",
        "filter -o x.tgz",
    ] {
        run(&folder, &format!("{command} games.pgn")).assert_failed_with("is named like");
    }
}
