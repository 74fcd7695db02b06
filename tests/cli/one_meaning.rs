//! An event, a round, an unknown value and a rewritten game mean the same in every command.

use serde_json::Value;

use crate::support::{assert_contains, column, game, run, run_with_input, samples, write};

#[test]
fn convert_writes_what_fix_writes() {
    for (flags, games) in [
        (
            "",
            "[Result \"?\"]\n[Date \"2022-11-17\"]\n\n1. f3 e5 2. g4 Qh4# *",
        ),
        ("", "[Result \"?\"]\n\n1. e4 e5 1-0"),
        ("--deny warnings", "1. e4+ e5 *"),
    ] {
        let converted = run_with_input(".", &format!("convert {flags}"), games);
        assert_eq!(converted.code, 0, "{games}");
        assert_eq!(converted.out, run_with_input(".", "fix", games).out);
    }
}

#[test]
fn fix_keeps_the_games_of_two_files_apart() {
    let folder = samples();
    write(&folder, "b.pgn", "1. d4 d5 2. Kd3 0-1\n");
    for first in [
        "[White \"A\"]\n[Black \"B\"]\nx]\n",
        "1. e4 e5 2. Ke3",
        "1. e4 *\nThe end\n",
    ] {
        write(&folder, "a.pgn", first);
        for command in ["fix", "fix --keep-layout"] {
            let joined = run(&folder, &format!("{command} a.pgn b.pgn")).out;
            assert_eq!(column("game", "", &joined).len(), 2, "{joined}");
        }
    }
}

#[test]
fn the_audit_and_the_standings_tell_events_of_one_name_apart_alike() {
    let first = game(
        "1. e4",
        "1-0",
        &[
            "Event=Open",
            "Site=Paris",
            "Date=2024.01.05",
            "Round=1",
            "White=Adler",
            "Black=Berg",
        ],
    );
    for (site, date, events) in [("Rome", "2024.09.05", 2), ("Paris", "2024.01.05", 1)] {
        let games = first.clone()
            + &first
                .replace("Paris", site)
                .replace("2024.01.05", date)
                .replace("Berg", "Cole");
        let standings = run_with_input(".", "stats --standings", &games).out;
        assert_eq!(standings.matches("Points").count(), events, "{standings}");
        let audit = run_with_input(".", "validate --audit", &games).out;
        assert_eq!(audit.contains("twice-in-round"), events == 1, "{audit}");
    }
}

#[test]
fn every_spelling_of_an_unknown_value_is_one() {
    let games = ["-", "?", "??", ""]
        .map(|name| game("1. e4", "1-0", &[&format!("Event={name}")]))
        .concat();
    assert_eq!(column("Event", "", &games), vec![Value::Null; 4]);
    let groups = run_with_input(".", "stats --by event --format csv", &games).out;
    assert_eq!(groups.lines().count(), 2, "{groups}");
}

#[test]
fn rounds_compare_part_by_part_and_are_selected_with_their_boards() {
    let rounds = ["3", "3.2", "3.9", "3.10", "3.1.2", "03", "4.1", "30"];
    let games = rounds
        .map(|round| game("1. e4", "*", &[&format!("Round={round}")]))
        .concat();
    assert_eq!(
        column("Round", "--tag Round>3.2 --tag Round<4", &games),
        ["3.9", "3.10"]
    );
    assert_eq!(column("Round", "--round 3", &games), rounds[..6]);
    assert_eq!(column("Round", "--round 4..", &games), ["4.1", "30"]);
}

#[test]
fn a_tag_is_one_tag_in_any_letter_case() {
    let games = game(
        "",
        "*",
        &[
            "setup=1",
            "FEN=4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
            "whiteelo=x",
        ],
    );
    let fixed = run_with_input(".", "fix", &games).out;
    assert_eq!(
        fixed.to_lowercase().matches("[setup ").count(),
        1,
        "{fixed}"
    );
    assert_contains(
        &run_with_input(".", "validate --strict", &games).out,
        "whiteelo is \"x\"",
    );
}

#[test]
fn a_variant_reads_the_spellings_that_chess_reads() {
    let castles = "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. Ke1g1";
    for variant in ["Chess", "Atomic"] {
        let variant = format!("Variant={variant}");
        for (moves, fen, status) in [
            (castles, "", "valid"),
            ("1. e4 a6 2. e5 d5 3. exd6E.P.", "", "valid"),
            ("1. e4", "FEN=4k3/8/8/8/8/8/4P3/4K3 W – – 0 1", "valid"),
            (
                "1. f1g1",
                "FEN=4k3/pppppppp/8/8/8/8/PPPPPPPP/5K1R w H - 0 1",
                "valid",
            ),
            (
                "",
                "FEN=4k3/8/8/8/8/8/4P3/4K3 b - - 4294967295 4294967295",
                "invalid",
            ),
        ] {
            let games = game(moves, "*", &[&variant, fen]);
            assert_eq!(column("status", "", &games), [status], "{games}");
        }
    }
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
