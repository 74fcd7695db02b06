//! The formats of `convert`.

use crate::support::{convert, read, run, run_with_input, samples, write};

const SPECIAL_MOVES: &str = "1. e4 d5 2. exd5 c6 3. dxc6 Nf6 4. cxb7 e6 5. bxa8=N Bb4 6. Nf3 O-O *";
const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";
const AFTER_NF3: &str = "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq -";

#[test]
fn with_no_edit_the_games_come_out_as_fix_writes_them() {
    assert_eq!(
        convert("games.pgn", ""),
        run("testdata", "fix games.pgn").out
    );
}

#[test]
fn the_width_counts_characters_and_not_bytes() {
    assert_eq!(
        convert(
            "--keep-tags none --width 14 --lang ru",
            "1. Nf3 Nf6 2. Nc3 {да да да} *"
        ),
        "1. Кf3 Кf6\n2. Кc3 {да да\nда} *\n\n"
    );
}

#[test]
fn a_width_of_zero_joins_the_lines_of_a_comment_too() {
    assert_eq!(
        convert(
            "--keep-tags none --width 0",
            "1. e4 {one\r\n\r\ntwo} ; three\ne5 *"
        ),
        "1. e4 {one two} {three} 1... e5 *\n\n"
    );
}

#[test]
fn indented_variations_keep_their_margin_when_they_wrap() {
    let game = "1. e4 e5 (1... c5 2. Nf3 d6 3. d4 cxd4 (3... Nf6)) (1... e6) 2. Nf3 *";
    assert_eq!(
        convert("--keep-tags none --indent --width 20", game),
        "1. e4 e5\n  (1... c5 2. Nf3 d6\n  3. d4 cxd4\n    (3... Nf6))\n  (1... e6)\n2. Nf3 *\n\n"
    );
}

#[test]
fn moves_are_spelt_in_each_notation() {
    for (flags, expected) in [
        ("", "e4 d5 exd5 c6 dxc6 Nf6 cxb7 e6 bxa8=N Bb4 Nf3 O-O\n"),
        (
            "--lang de",
            "e4 d5 exd5 c6 dxc6 Sf6 cxb7 e6 bxa8=S Lb4 Sf3 O-O\n",
        ),
        (
            "--notation lan",
            "e2-e4 d7-d5 e4xd5 c7-c6 d5xc6 Ng8-f6 c6xb7 e7-e6 b7xa8=N Bf8-b4 Ng1-f3 O-O\n",
        ),
        (
            "--notation uci",
            "e2e4 d7d5 e4d5 c7c6 d5c6 g8f6 c6b7 e7e6 b7a8n f8b4 g1f3 e8g8\n",
        ),
    ] {
        assert_eq!(
            convert(&format!("--format moves {flags}"), SPECIAL_MOVES),
            expected
        );
    }
}

#[test]
fn pgn_in_any_notation_reads_back_as_the_same_games() {
    let games = convert("games.pgn repertoire.pgn", "");
    for notation in ["lan", "uci"] {
        let respelt = convert(&format!("--notation {notation}"), &games);
        assert_ne!(respelt, games);
        assert_eq!(convert("", &respelt), games);
    }
}

#[test]
fn in_chess960_the_king_takes_its_rook_in_uci() {
    let game = "[Variant \"Chess960\"]\n[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"]\n\n1. O-O *";
    assert_eq!(convert("--format moves --notation uci", game), "e1h1\n");
}

#[test]
fn a_game_without_moves_has_no_line_of_moves() {
    assert_eq!(
        convert(
            "--format moves",
            "[Event \"A\"]\n\n*\n\n[Event \"B\"]\n\n1. e4 (1. d4) *"
        ),
        "e4\n"
    );
}

#[test]
fn the_configured_language_is_for_reading_only() {
    let folder = samples();
    write(&folder, "chesstool.toml", "lang = \"de\"");
    assert_eq!(
        run_with_input(&folder, "convert --format moves", "1. Sf3 *").out,
        "Nf3\n"
    );
}

#[test]
fn positions_include_the_start_and_epd_has_no_counters() {
    assert_eq!(
        convert("--format fen", "1. Nf3 *"),
        format!("{START} 0 1\n{AFTER_NF3} 1 1\n")
    );
    assert_eq!(
        convert("--format epd", "1. Nf3 *"),
        format!("{START}\n{AFTER_NF3}\n")
    );
}

#[test]
fn a_ply_is_taken_from_each_game_that_has_it() {
    let games = "[Event \"A\"]\n\n*\n\n[Event \"B\"]\n\n1. Nf3 *";
    assert_eq!(
        convert("--format epd --ply 0", games),
        format!("{START}\n{START}\n")
    );
    assert_eq!(
        convert("--format epd --ply 1", games),
        format!("{AFTER_NF3}\n")
    );
    assert_eq!(
        convert("--format epd --ply last", games),
        format!("{START}\n{AFTER_NF3}\n")
    );
    assert_eq!(
        convert("--format epd --ply last --cut 0", games),
        format!("{START}\n{START}\n")
    );
}

#[test]
fn a_position_is_a_repeat_whatever_its_counters() {
    let out = convert(
        "--format fen --distinct",
        "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 *\n\n1. Nf3 *",
    );
    assert_eq!(out.lines().count(), 4);
    assert!(out.starts_with(&format!("{START} 0 1\n{AFTER_NF3} 1 1\n")));
}

#[derive(Debug, PartialEq)]
struct BookEntry {
    key: u64,
    uci: String,
    weight: u16,
}

fn book(games: &str) -> Vec<BookEntry> {
    let folder = samples();
    write(&folder, "in.pgn", games);
    assert_eq!(
        run(&folder, "convert --format polyglot -o book.bin in.pgn").code,
        0
    );

    let mut entries = Vec::new();
    for entry in read(&folder, "book.bin").chunks(16) {
        let code = u16::from_be_bytes([entry[8], entry[9]]);
        let square = |index: u16| shakmaty::Square::new(u32::from(index & 63));
        let promotion = ["", "n", "b", "r", "q"][usize::from(code >> 12)];
        entries.push(BookEntry {
            key: u64::from_be_bytes(entry[..8].try_into().unwrap()),
            uci: format!("{}{}{promotion}", square(code >> 6), square(code)),
            weight: u16::from_be_bytes([entry[10], entry[11]]),
        });
    }
    assert!(entries.is_sorted_by_key(|entry| entry.key));
    entries
}

fn moves_at(book: &[BookEntry], key: u64) -> Vec<(&str, u16)> {
    let entries = book.iter().filter(|entry| entry.key == key);
    entries
        .map(|entry| (entry.uci.as_str(), entry.weight))
        .collect()
}

const START_KEY: u64 = 0x463b_9618_1691_fc9c;

#[test]
fn a_book_has_polyglots_keys_for_en_passant_and_for_lost_castling_rights() {
    let book = book("1. e4 d5 2. e5 f5 3. Ke2 Kf7 4. a3 *");
    assert_eq!(moves_at(&book, START_KEY), [("e2e4", 1)]);
    assert_eq!(moves_at(&book, 0x22a4_8b5a_8e47_ff78), [("e1e2", 1)]);
    assert_eq!(moves_at(&book, 0x00fd_d303_c946_bdd9), [("a2a3", 1)]);
}

#[test]
fn a_pinned_pawn_still_counts_for_en_passant_in_a_key() {
    let reply_key = |fen: &str, moves: &str| {
        let book = book(&format!("[FEN \"{fen}\"]\n\n{moves} *"));
        book.iter().find(|entry| entry.uci == "d8c8").unwrap().key
    };
    assert_ne!(
        reply_key("3k4/8/8/8/3p4/8/4P3/3RK3 w - - 0 1", "1. e4 Kc8"),
        reply_key("3k4/8/8/8/3p4/4P3/8/3RK3 w - - 0 1", "1. e4 Kc8")
    );
}

#[test]
fn a_book_writes_castling_as_taking_the_rook_and_names_promotions() {
    let moves: Vec<String> = book(SPECIAL_MOVES)
        .into_iter()
        .map(|entry| entry.uci)
        .collect();
    assert!(moves.contains(&"e8h8".into()) && moves.contains(&"b7a8n".into()));
}

#[test]
fn a_weight_counts_games_and_not_repetitions() {
    let book = book("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 *\n\n1. e4 *\n\n1. e4 e5 *");
    assert_eq!(moves_at(&book, START_KEY), [("e2e4", 2), ("g1f3", 1)]);
}

#[test]
fn weights_that_are_too_large_are_scaled_and_none_to_zero() {
    let games = "1. e4 *\n\n".repeat(70_000) + &"1. d4 *\n\n".repeat(7_000) + "1. a3 *\n";
    assert_eq!(
        moves_at(&book(&games), START_KEY),
        [("e2e4", 65_535), ("d2d4", 6_553), ("a2a3", 1)]
    );
}
