//! The variants of Lichess, in every command.

use serde_json::json;

use crate::support::{
    self, assert_contains, column, convert, finding_codes, read_text, run, run_with_input, samples,
    write,
};

fn game(variant: &str, moves: &str) -> String {
    format!("[Variant \"{variant}\"]\n\n{moves}\n")
}

#[test]
fn they_are_replayed_unless_the_flag_or_the_configuration_switches_them_off() {
    let folder = samples();
    let statuses = |flag| {
        run(
            &folder,
            &format!("replay {flag} --format csv --columns status variants.pgn"),
        )
        .out
    };
    let (valid, skipped) = (
        "status\nvalid\nvalid\nvalid\n",
        "status\nskipped\nskipped\nskipped\n",
    );
    assert_eq!([statuses(""), statuses("--no-variants")], [valid, skipped]);

    write(&folder, "chesstool.toml", "variants = false\n");
    assert_eq!([statuses(""), statuses("--variants")], [skipped, valid]);
    assert_contains(
        &run(&folder, "validate variants.pgn").out,
        "are switched off",
    );
    let bughouse = run_with_input(&folder, "validate", game("Bughouse", "1. e4 *"));
    assert_contains(&bughouse.out, "is not one that can be replayed");
}

#[test]
fn selectors_of_positions_hold_in_them() {
    let crazyhouse = game(
        "Crazyhouse",
        "1. e4 d5 2. exd5 Qxd5 3. P@e4 (3. Nc3 P@e4) Qd8 *",
    );
    let horde = game("Horde", "1. a5 e6 2. a6 *");
    let cases = [
        (&crazyhouse, "--move P@e4", "4"),
        (&crazyhouse, "--move P@e4 --to-move black --variations", "5"),
        (&crazyhouse, "--pattern 'qd5 Pe4'", "5"),
        (
            &crazyhouse,
            "--position 'rnb1kbnr/ppp1pppp/8/3q4/8/8/PPPP1PPP/RNBQKBNR[Pp] w KQkq - 0 3'",
            "4",
        ),
        (&horde, "--pattern Pa6", "3"),
    ];
    for (text, selector, ply) in cases {
        let found = run_with_input(
            ".",
            &format!("replay --format csv --columns match_ply {selector}"),
            text,
        );
        assert_eq!(found.out, format!("match_ply\n{ply}\n"), "{selector}");
    }
}

#[test]
fn a_duplicate_has_the_same_moves_in_the_same_variant() {
    let [atomic, three_check] =
        ["Atomic", "Three-check"].map(|variant| game(variant, "1. e4 e5 *\n"));
    let kept = run_with_input(
        ".",
        "filter --unique",
        [&*atomic, &three_check, &atomic].concat(),
    );
    assert_eq!(kept.out, atomic + &three_check);

    let drops = ["P@e3", "N@e3"]
        .map(|last| {
            game(
                "Crazyhouse",
                &format!("1. e4 Nf6 2. e5 d6 3. exf6 a6 4. fxg7 a5 5. {last} *\n"),
            )
        })
        .concat();
    assert_eq!(run_with_input(".", "filter --unique", &drops).out, drops);
}

#[test]
fn lines_are_merged_into_one_tree_for_each_variant() {
    let games = [
        game("Crazyhouse", "1. e4 d5 2. exd5 Qxd5 3. P@e4 *"),
        game("Atomic", "1. e4 *"),
        game("Crazyhouse", "1. e4 d5 2. exd5 Qxd5 3. P@c4 *"),
    ];
    let merged = run_with_input(
        ".",
        "convert --merge-lines --keep-tags none",
        games.join("\n"),
    );
    let trees = [
        game("Crazyhouse", "1. e4 d5 2. exd5 Qxd5 3. P@e4 (3. P@c4) *\n"),
        game("Atomic", "1. e4 *\n"),
    ];
    assert_eq!(merged.out, trees.concat());
}

#[test]
fn their_clocks_count_for_the_player_in_that_variant() {
    let moves = "1. e4 {[%clk 0:03:00]} e5 {[%clk 0:03:00]} 2. Nf3 {[%clk 0:02:56]} 1-0";
    let text = format!("[White \"Adler\"]\n{}", game("Three-check", moves));
    let stats = run_with_input(".", "stats --by player --format json", text).json();
    let players = stats["tables"]["player"].as_array().unwrap();
    let adler = players
        .iter()
        .find(|row| row["name"] == "Adler (three-check)")
        .unwrap();
    assert_eq!(adler["seconds_per_move"], 4.0);
}

#[test]
fn languages_null_moves_and_repairs_work_as_in_chess() {
    let fixed = |flags: &str, moves| {
        run_with_input(
            ".",
            &format!("fix --keep-layout {flags}"),
            game("Crazyhouse", moves),
        )
        .out
    };
    assert_contains(
        &fixed("", "1. e4 Sf6 2. e5 d6 3. exf6 exf6 4. S@e3 (4. -- @e4) *"),
        "1. e4 Nf6 2. e5 d6 3. exf6 exf6 4. N@e3 (4. -- P@e4) *",
    );
    assert_contains(
        &fixed(
            "--repair",
            "1. e4 d5 2. exd5 Qxd5 3. N@c4 Qd8 4. c5 a6 5. c6 *",
        ),
        "3. P@c4 {repaired: was N@c4} Qd8",
    );
}

#[test]
fn a_variant_may_have_the_castling_of_chess960() {
    let text = format!(
        "[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"]\n{}",
        game("Atomic960", "1. O-O *")
    );
    assert_eq!(
        run_with_input(".", "convert --format moves --notation uci", text).out,
        "e1h1\n"
    );
}

#[test]
fn what_applies_only_to_chess_says_so_when_it_is_asked_for() {
    for (arguments, feature) in [
        ("stats --tree", "the opening tree"),
        ("validate --audit", "phantom-move"),
        ("validate --deep", "--deep"),
        ("filter --ending dead-position", "--ending dead-position"),
    ] {
        assert_contains(
            &run("testdata", &format!("{arguments} variants.pgn")).err,
            feature,
        );
    }
    assert_eq!(run("testdata", "validate variants.pgn").err, "");
}

#[test]
fn each_rule_can_end_a_game() {
    let from = |fen: &str, moves: &str| format!("[FEN \"{fen}\"]\n{moves}");
    let cases = [
        ("Atomic", "1. Nf3 a6 2. Ne5 a5 3. Nxf7# 1-0".to_owned()),
        (
            "King of the Hill",
            "1. e3 a6 2. Ke2 a5 3. Kd3 a4 4. Kd4 1-0".to_owned(),
        ),
        (
            "Three-check",
            from("4k3/8/8/8/8/8/8/R3K3 w - - 0 1 +2+0", "1. Ra8+ 1-0"),
        ),
        (
            "Antichess",
            from("8/8/8/8/8/1p6/P7/8 w - - 0 1", "1. axb3 0-1"),
        ),
        (
            "Horde",
            from("8/8/8/8/8/k7/P7/8 b - - 0 1", "1... Kxa2 0-1"),
        ),
        (
            "Racing Kings",
            from("8/k6K/8/8/8/8/8/8 w - - 0 1", "1. Kh8 Ka8 1/2-1/2"),
        ),
    ];
    for (variant, moves) in cases {
        let arguments = "replay --format jsonl --columns ending,reason,evidence,findings";
        let row = run_with_input(
            ".",
            arguments,
            format!("[Variant \"{variant}\"]\n{moves}\n"),
        )
        .json();
        let expected = json!({"ending": "variant-end", "reason": "variant-end", "evidence": "board", "findings": []});
        assert_eq!(row, expected, "{variant}");
    }
}

#[test]
fn faults_are_found_as_in_chess() {
    let cases = [
        (
            "Crazyhouse",
            "1. e4 e5 2. N@f3 *",
            "[illegal-move]: 2. N@f3 is illegal in crazyhouse: White has no knight in hand",
        ),
        (
            "Crazyhouse",
            "1. e4 d5 2. exd5 Qxd5 3. P@d5 *",
            "d5 is not empty",
        ),
        (
            "Crazyhouse",
            "1. e4 (1. d4 d5 2. Ke2) e5 *",
            "2. Ke2 (in a variation) is illegal",
        ),
        (
            "Antichess",
            "1. e4 d5 2. a3 *",
            "White can capture, and so must",
        ),
        (
            "Atomic",
            "1. Nf3 a6 2. Ne5 a5 3. Nxf7 0-1",
            "[wrong-result]: the result is 0-1, but White has won",
        ),
        (
            "Atomic",
            "1. Nf3 a6 2. Ne5 a5 3. Nxf7 a4 1-0",
            "[move-after-end]",
        ),
        ("Atomic", "1. Nf3 d5 2. d3 e6 3. Nd2 *", "[ambiguous-move]"),
        (
            "Atomic",
            "1. e4 e5 3. Nf3 *",
            "[move-number]: `3.` stands where `2.` is due",
        ),
        ("Horde", "1. a5+ *", "[wrong-check-mark]"),
        ("Horde", "1. a5 Nxf6 *", "[wrong-capture-mark]"),
        ("Crazyhouse", "1. e4 N@f9 *", "[unreadable-move]"),
        (
            "Crazyhouse",
            "1. e4 {good e5 2. Nf3 {better} Nc6 3. Bb5 *",
            "[unclosed-comment]",
        ),
        (
            "Crazyhouse",
            "1. e4 d5 2. exd5 Qxd5 3. P@",
            "[truncated-game]",
        ),
    ];
    for (variant, moves, words) in cases {
        let found = run_with_input(
            ".",
            "validate --format short -q",
            game(variant, moves).trim_end(),
        );
        assert_contains(&found.out, words);
        assert_eq!(found.out.lines().count(), 1, "{}", found.out);
    }
}

#[test]
fn rows_of_moves_hold_drops_and_pockets() {
    let arguments =
        "replay --per-move --variations --format csv --game 1 --columns san,uci,piece,mainline,fen";
    let rows = run("testdata", &format!("{arguments} variants.pgn")).out;
    assert_contains(
        &rows,
        "P@e4,P@e4,pawn,true,rnb1kbnr/ppp1pppp/8/3q4/4P3/8/PPPP1PPP/RNBQKBNR[p] b KQkq - ",
    );
    assert_contains(&rows, "\nP@g4,P@g4,pawn,false,");
    assert_eq!(rows.lines().count(), 11);
}

#[test]
fn fix_respells_their_moves_in_both_layouts_and_settles() {
    let folder = samples();
    let kept = run(&folder, "fix --keep-layout variants.pgn").out;
    assert_eq!(
        kept,
        read_text(&folder, "variants.pgn").replace(" @h3", " P@h3")
    );

    assert_eq!(run(&folder, "fix --write variants.pgn").code, 0);
    assert_contains(
        &read_text(&folder, "variants.pgn"),
        "(3. Nc3 P@g4) 3... Qxe4+ 4. Be2 P@h3 *",
    );
    assert_eq!(
        run(&folder, "validate --strict --deny warnings variants.pgn").code,
        0
    );
    assert_eq!(run(&folder, "fix --check variants.pgn").code, 0);
}

#[test]
fn convert_edits_them_and_keeps_the_tag_that_their_moves_need() {
    let drops = game(
        "Crazyhouse",
        "1. e4 d5 2. exd5 Qxd5 3. P@e4 (3. Nc3 P@g4) Qxe4+ *",
    );
    let converted = |arguments| convert(&format!("--variants {arguments}"), &drops);
    assert_eq!(
        converted("--keep-tags none --cut 2"),
        "[Variant \"Crazyhouse\"]\n\n1. e4 d5 *\n\n"
    );
    assert_eq!(
        converted("--split-lines --format moves --notation uci"),
        "e2e4 d7d5 e4d5 d8d5 P@e4 d5e4\ne2e4 d7d5 e4d5 d8d5 b1c3 P@g4\n"
    );
    assert_eq!(
        converted("--format epd --ply 3"),
        "rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR[P] b KQkq -\n"
    );
    assert_contains(&converted("--comment fen"), "RNBQKBNR[Pp] w KQkq - 0 3}");
    assert_contains(
        &converted("--format html"),
        r#"{"set":"e4P","pockets":"p"}"#,
    );

    let refused = run_with_input(".", "convert --format polyglot", &drops);
    assert_contains(&refused.err, "holds only chess");
    assert_eq!((refused.code, refused.out.as_str()), (1, ""));
}

#[test]
fn stats_keep_their_players_openings_and_ratings_apart_from_chess() {
    let table = run(
        "testdata",
        "stats --by player,opening,rating --format csv variants.pgn tournament.pgn",
    )
    .out;
    for name in [
        ",Player A,3,",
        ",Player A (crazyhouse),1,",
        ",Scandinavian Defence (crazyhouse),",
        ",2000-2099 (crazyhouse),",
    ] {
        assert_contains(&table, name);
    }
    let overview = run("testdata", "stats --tree --format json variants.pgn").json();
    assert_eq!(overview["valid"], 3);
    assert_eq!(overview["ratings"], json!({}));
}

#[test]
fn the_commands_on_positions_take_a_variant() {
    let kiwipete = "'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 1+1'";
    let cases = [
        ("perft 4 --variant antichess".to_owned(), "153299\n"),
        (
            format!("perft 3 --variant three-check {kiwipete}"),
            "97848\n",
        ),
        (
            "perft 1 --divide --variant antichess --moves 'e4 d5'".to_owned(),
            "e4d5: 1\n\nNodes searched: 1\n",
        ),
        (
            "legal-moves --variant horde --count startpos".to_owned(),
            "8\n",
        ),
        (
            "legal-moves --variant antichess startpos moves e2e4 d7d5".to_owned(),
            "exd5\n",
        ),
        (
            "position --variant crazyhouse --format fen startpos --moves 'e4 d5 exd5'".to_owned(),
            "rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR[P] b KQkq - 0 2\n",
        ),
    ];
    for (arguments, expected) in cases {
        assert_eq!(run(".", &arguments).out, expected, "{arguments}");
    }

    let why = run(".", "position --variant crazyhouse startpos --why Q@e4");
    assert_contains(&why.out, "White has no queen in hand");
    assert_eq!(why.code, 1);
    let bad_fen = run(
        ".",
        "legal-moves --variant racing-kings '4k3/8/8/8/8/8/P7/4K3 w - -'",
    );
    assert_contains(&bad_fen.err, "no position of racing-kings");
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
            let games = support::game(moves, "*", &[&variant, fen]);
            assert_eq!(column("status", "", &games), [status], "{games}");
        }
    }
}

#[test]
fn in_atomic_only_a_lone_king_cannot_win_on_time() {
    let won = |pieces: &str| {
        support::game(
            "",
            "1-0",
            &[
                "Variant=Atomic",
                "Termination=Time forfeit",
                &format!("FEN=4k3/7p/8/8/8/8/8/{pieces} b - - 0 1"),
            ],
        )
    };
    assert_eq!(finding_codes("", &won("4K2N")), json!([]));
    assert_eq!(finding_codes("", &won("4K3")), json!(["wrong-result"]));
}
