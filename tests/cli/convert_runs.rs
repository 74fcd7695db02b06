//! `convert` as a whole: what it leaves out, what it refuses, and where its output goes.

use crate::support::{
    assert_contains, column, convert, game, read, read_text, run, run_with_input, samples, write,
};

const ONE_BROKEN: &str = "[Event \"A\"]\n\n1. e4 e5 2. Ke3 *\n\n[Event \"B\"]\n\n1. d4 d5 *\n";

#[test]
fn an_invalid_game_is_left_out_with_its_finding() {
    let converted = run_with_input(".", "convert --format moves", ONE_BROKEN);
    assert_eq!((converted.code, converted.out.as_str()), (1, "d4 d5\n"));
    assert_contains(&converted.err, "illegal-move");
    assert_contains(&converted.err, ":1: left out game 1: it has errors");

    let quiet = run_with_input(".", "convert --format moves --valid", ONE_BROKEN);
    assert_eq!(
        (quiet.code, quiet.out, quiet.err),
        (0, converted.out, String::new())
    );
}

#[test]
fn a_game_of_a_variant_that_is_not_replayed_is_left_out() {
    let variant = run_with_input(".", "convert", "[Variant \"Bughouse\"]\n\n1. e4 *");
    assert_eq!((variant.code, variant.out.as_str()), (1, ""));
    assert_contains(&variant.err, "its variant is not replayed");
}

#[test]
fn a_game_that_fix_would_leave_as_it_is_is_left_out() {
    let russian = b"[White \"\xD2\xE0\xEB\xFC\"]\n\n1. e4 *";
    let doubtful = run_with_input(".", "convert", russian);
    assert_eq!((doubtful.code, doubtful.out.as_str()), (1, ""));
    assert_contains(&doubtful.err, "name its encoding");

    let named = run_with_input(".", "convert --encoding windows-1251", russian);
    assert_contains(&named.out, "Таль");
}

#[test]
fn a_bad_value_or_a_flag_out_of_place_is_answered_with_a_right_one() {
    for (flags, advice) in [
        ("--format html5", "expected one of pgn, moves"),
        ("--strip clock", "clocks"),
        ("--width wide", "such as 100"),
        ("--cut x", "such as 20"),
        ("--format fen --ply first", "`last`"),
        ("--ply 3", "--format epd --ply 16"),
        ("--format moves --indent", "--format pgn --width"),
        (
            "--format fen --notation uci",
            "--format moves --notation uci",
        ),
        ("--format moves --merge-lines", "use --format pgn"),
        ("--format fen --add-tags plycount", "use --format pgn"),
        ("--keep-tags none,White", "--keep-tags roster,ECO"),
        ("--drop-tags 'White Elo'", "such as WhiteElo"),
        ("--set-tag Site", "Site=Oslo"),
        ("--set-tag fen=8", "cannot be set"),
        ("--set-tag Result=won", "Result=1-0"),
        ("--set-tag 'Site=a\nb'", "on one line"),
        ("--openings openings.tsv", "--add-tags opening"),
        ("--merge-lines --sort Date", "chesstool filter --sort"),
        (
            "--format epd --distinct --sort Date",
            "chesstool filter --sort",
        ),
        (
            "--format polyglot --split '{ECO}.bin'",
            "no --sort or --split",
        ),
    ] {
        let refused = run(samples(), &format!("convert {flags} games.pgn"));
        refused.assert_failed_with(advice);
        assert_eq!(refused.out, "");
    }
}

#[test]
fn no_output_overwrites_a_file_that_the_run_uses() {
    let folder = samples();
    write(&folder, "chesstool.toml", "openings = \"mine.tsv\"");
    write(&folder, "mine.tsv", read(&folder, "openings.tsv"));
    for (flags, file) in [
        ("--names names.csv -o names.csv", "names.csv"),
        (
            "--names names.csv --set-tag Site=names --split '{Site}.csv'",
            "names.csv",
        ),
        (
            "--add-tags opening --openings openings.tsv -o openings.tsv",
            "openings.tsv",
        ),
        ("-o mine.tsv", "mine.tsv"),
        ("-o chesstool.toml", "chesstool.toml"),
    ] {
        let before = read(&folder, file);
        assert_eq!(
            run(&folder, &format!("convert {flags} games.pgn")).code,
            2,
            "{flags}"
        );
        assert_eq!(read(&folder, file), before);
    }
}

#[test]
fn sorting_and_splitting_see_the_edited_tags_and_the_dropped_ones() {
    let sorted = convert(
        "--keep-tags none --cut 1 --width 0 --sort Round:desc --limit 2 games.pgn",
        "",
    );
    assert!(
        sorted.starts_with("1. d4 ") && sorted.ends_with("\n\n1. e4 *\n\n"),
        "{sorted}"
    );

    let folder = samples();
    run(
        &folder,
        "convert --names names.csv --format moves --cut 2 --split 'by/{White}.txt' games.pgn",
    );
    assert_eq!(read_text(&folder, "by/Baker, Ben.txt"), "d4 d5\n");
}

#[test]
fn a_limit_counts_chosen_games_in_every_format_and_with_sorting() {
    assert_eq!(
        convert(
            "--split-lines --format moves --limit 1 repertoire.pgn games.pgn",
            ""
        )
        .lines()
        .count(),
        3
    );
    assert_eq!(
        convert(
            "--merge-lines --cut 2 --keep-tags none --limit 2 games.pgn",
            ""
        ),
        "1. e4 e5 (1... c6) *\n\n"
    );
    assert_eq!(
        convert("--format epd --ply 2 --distinct --limit 3 games.pgn", "")
            .lines()
            .count(),
        2
    );
    for order in ["", "--sort Event"] {
        let limited = run_with_input(".", &format!("convert --limit 1 {order}"), ONE_BROKEN);
        assert_eq!((limited.code, limited.out.as_str()), (1, ""));
    }
}

#[test]
fn every_format_is_compressed_by_its_name_and_the_same_on_any_threads() {
    let folder = samples();
    write(&folder, "many.pgn", read(&folder, "games.pgn").repeat(500));
    for flags in [
        "--split-lines",
        "--merge-lines",
        "--format moves",
        "--format fen",
        "--format epd --distinct",
        "--format polyglot",
    ] {
        run(&folder, &format!("convert {flags} -j 1 -o plain many.pgn"));
        run(
            &folder,
            &format!("convert {flags} -j 3 -o packed.zst many.pgn"),
        );
        let unpacked = zstd::decode_all(&read(&folder, "packed.zst")[..]).unwrap();
        assert!(
            !unpacked.is_empty() && unpacked == read(&folder, "plain"),
            "{flags}"
        );
    }
}

#[test]
fn a_merged_game_that_could_not_be_read_again_is_refused() {
    let commented = |first: u32| {
        let comments: String = (first..first + 510_000)
            .map(|number| format!("{{{number}}}"))
            .collect();
        format!("1. e4 {comments} *\n\n")
    };
    let done = run_with_input(
        ".",
        "convert --merge-lines",
        commented(0) + &commented(600_000),
    );
    done.assert_failed_with("could not be read again");
    assert_eq!(done.out, "");
}

#[test]
fn a_game_with_an_illegal_move_is_written_up_to_it_on_request_or_with_a_waiver() {
    let moves = "1. e4 e5 2. Ke3 Nc6 3. d4";
    for written in [
        convert("--keep-invalid", &game(moves, "1-0", &[])),
        convert("", &game(moves, "1-0", &["ChesstoolIgnore=illegal-move"])),
    ] {
        assert_contains(&written, "1. e4 e5 {not replayed: 2. Ke3 Nc6 3. d4} 1-0");
        assert_eq!(column("status", "", written), ["valid"]);
    }
}
