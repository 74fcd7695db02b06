//! Reading and writing positions.

use crate::chess::notation::epd::expected_counts;
use crate::chess::notation::fen::ReadFen;
use crate::chess::notation::{CastlingLetters, Epd, Fen, read_fen};
use crate::testing::state;

fn read(fen: &str) -> ReadFen {
    read_fen(fen, CastlingLetters::Outermost).unwrap()
}

/// The text that a rejected FEN's error underlines, and its message.
fn rejection(fen: &str) -> (&str, String) {
    let problem = read_fen(fen, CastlingLetters::Outermost).unwrap_err();
    (&fen[problem.span], problem.message)
}

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

#[test]
fn a_fen_is_read_however_it_was_pasted() {
    let board = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
    for fen in [
        format!("{board} w KQkq -"),
        format!("{board} w qkQK - 0"),
        format!("{board} w HAha - 0 0"),
        format!("{board} w KQkq - bm e4; id \"one\";"),
        format!("{board} w KQkq -;D1 20"),
        format!("{board}\u{A0}w\tKQkq  – 0 1\r"),
        START.replace(' ', "_"),
        format!("\"{START}\",1-0"),
        format!("[FEN “{START}”]"),
        format!("\u{FEFF}FEN: {START}"),
        "startpos".into(),
    ] {
        let found = read(&fen);
        assert_eq!(Fen(found.state).to_string(), START, "{fen}");
        assert_eq!(found.repairs, [], "{fen}");
    }
}

#[test]
fn a_bad_fen_is_rejected_at_the_field_at_fault() {
    for (fen, field, words) in [
        (
            "4k3/8/8/8/8/8/4K3 w - - 0 1",
            "4k3/8/8/8/8/8/4K3",
            "7 ranks",
        ),
        ("4k3/7/8/8/8/8/9/4K3 w - - 0 1", "9", "neither a piece"),
        (
            "4k3/7/8/8/8/8/p8/4K3 w - - 0 1",
            "7",
            "rank 7 has 7 squares",
        ),
        ("4k3//88/8/8/8/8/4K3 w - - 0 1", "", "rank 7 has 0 squares"),
        (
            "4k3/8/8/8/8/8/8/K3K3 w - - 0 1",
            "4k3/8/8/8/8/8/8/K3K3",
            "White has 2 kings",
        ),
        (
            "P3k3/8/8/8/8/8/8/4K3 b - - 0 1",
            "P3k3/8/8/8/8/8/8/4K3",
            "a pawn stands on a8",
        ),
        (
            "4k3/8/8/8/8/8/8/K3R3 w - - 0 1",
            "w",
            "Black is in check from e1",
        ),
        ("4k3/8/8/8/8/8/8/K7 x - - 0 1", "x", "side to move"),
        ("4k3/8/8/8/8/8/8/K7 w KX - 0 1", "KX", "castling"),
        ("4k3/8/8/8/8/8/8/K7 w - e9 0 1", "e9", "en passant"),
        ("4k3/8/8/8/8/8/8/K7 w - - O 1", "O", "halfmove clock"),
        (
            "4k3/8/8/8/8/8/8/K7 w - - 0 1 moves a1a2",
            "moves",
            "plays them",
        ),
        (
            "4k3/8/8/8/8/8/8/K7 w - - 0 1 8/8/8/8/8/8/8/8",
            "8/8/8/8/8/8/8/8",
            "second FEN",
        ),
        ("4k3/8/8/8/8/8/8/K7 w - - -1 1", "-1", "halfmove clock"),
        (
            "4k3/8/8/8/8/8/8/K7 w - - 0 4294967295",
            "4294967295",
            "move number",
        ),
    ] {
        let (underlined, message) = rejection(fen);
        assert_eq!(underlined, field, "{fen}");
        assert!(message.contains(words), "{fen}: {message}");
    }
}

#[test]
fn rights_that_the_board_contradicts_are_dropped_and_reported() {
    let found = read("4k2r/8/8/4P3/8/8/8/4K3 w KQkq d6 0 2");
    assert_eq!(
        Fen(found.state).to_string(),
        "4k2r/8/8/4P3/8/8/8/4K3 w k - 0 2"
    );
    assert_eq!(found.repairs.len(), 2);
}

#[test]
fn kqkq_means_the_corners_only_where_that_is_asked_for() {
    let fen = "1r2k1r1/8/8/8/8/8/8/1R2K1R1 w KQkq - 0 1";
    assert!(read(fen).state.position.needs_chess960());
    assert_eq!(
        Fen(read_fen(fen, CastlingLetters::Corners).unwrap().state).to_string(),
        fen.replace("KQkq", "-")
    );
}

#[test]
fn an_inner_rooks_right_is_written_as_its_file() {
    assert_eq!(
        Epd(state("4k3/8/8/8/8/8/8/4KR1R w F - 0 1").position).to_string(),
        "4k3/8/8/8/8/8/8/4KR1R w F -"
    );
}

#[test]
fn positions_that_no_game_reaches_are_told_from_those_that_one_can() {
    for (fen, is_reachable) in [
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - -", false),
        ("4k3/8/8/8/8/8/PPPPPPPP/B1B1K3 w - -", false),
        ("4k3/8/3N1N2/8/8/8/8/4K3 b - -", false),
        ("R3k2R/8/8/8/8/8/8/4K3 b - -", false),
        ("8/8/8/8/8/4k3/3P4/4K3 b - -", false),
        ("4k3/8/3N4/8/8/8/8/K3R3 b - -", true),
        ("5k2/8/8/8/8/8/8/5RK1 b - -", true),
    ] {
        let is_sound = read_fen(fen, CastlingLetters::Outermost)
            .is_ok_and(|found| found.unreachable.is_none());
        assert_eq!(is_sound, is_reachable, "{fen}");
    }
}

#[test]
fn a_suite_line_gives_its_counts_or_says_what_it_lacks() {
    assert_eq!(
        expected_counts("8/8 w - - ;D1 20 ;D2 400"),
        Ok(vec![(1, 20), (2, 400)])
    );
    assert!(
        expected_counts("8/8 w - - ;D1 many")
            .unwrap_err()
            .contains("`D1`")
    );
    assert!(expected_counts("8/8 w - -").is_err());
}
