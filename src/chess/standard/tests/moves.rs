//! Article 3: the moves of the pieces.

use crate::chess::notation::san;
use crate::chess::{Move, MoveKind};
use crate::testing::{line, state};

/// The legal moves after `moves` that pass `is_wanted`, in sorted SAN.
fn legal_moves(fen: &str, moves: &str, is_wanted: impl Fn(Move) -> bool) -> Vec<String> {
    let position = line(fen, moves).pop().unwrap().as_chess().unwrap().position;
    let mut spelled = Vec::new();
    for played in position.legal_moves() {
        if is_wanted(played) {
            spelled.push(san(&position, played));
        }
    }
    spelled.sort();
    spelled
}

fn all_moves(fen: &str) -> String {
    legal_moves(fen, "", |_| true).join(" ")
}

fn moves_from(fen: &str, moves: &str, square: &str) -> String {
    legal_moves(fen, moves, |played| played.from.to_string() == square).join(" ")
}

fn castles(fen: &str, moves: &str) -> Vec<String> {
    legal_moves(fen, moves, |played| played.kind == MoveKind::Castling)
}

fn fen_after(fen: &str, moves: &str) -> String {
    line(fen, moves).pop().unwrap().fen()
}

#[test]
fn a_bishop_moves_along_diagonals_up_to_its_own_piece_and_onto_an_enemy() {
    assert_eq!(
        moves_from("7k/8/8/8/3p4/P7/1B6/7K w - - 0 1", "", "b2"),
        "Ba1 Bc1 Bc3 Bxd4+"
    );
}

#[test]
fn a_rook_moves_along_rank_and_file_up_to_its_own_piece_and_onto_an_enemy() {
    assert_eq!(
        moves_from("7k/8/8/8/1p6/8/1R1P4/7K w - - 0 1", "", "b2"),
        "Ra2 Rb1 Rb3 Rc2 Rxb4"
    );
}

#[test]
fn a_queen_moves_as_a_rook_and_as_a_bishop() {
    assert_eq!(
        moves_from("6k1/8/8/8/8/p1p5/7K/Q1N5 w - - 0 1", "", "a1"),
        "Qa2+ Qb1 Qb2 Qxa3 Qxc3"
    );
}

#[test]
fn a_knight_jumps_over_pieces_and_not_round_the_edge() {
    assert_eq!(moves_from("startpos", "", "g1"), "Nf3 Nh3");
    assert_eq!(
        moves_from("k7/8/8/8/8/6p1/8/K6N w - - 0 1", "", "h1"),
        "Nf2 Nxg3"
    );
}

#[test]
fn a_king_steps_to_any_square_that_is_not_attacked() {
    assert_eq!(
        moves_from("8/8/8/8/8/4k3/8/4K3 w - - 0 1", "", "e1"),
        "Kd1 Kf1"
    );
}

#[test]
fn a_king_takes_only_an_undefended_piece() {
    assert_eq!(
        moves_from("k7/8/8/8/8/2p5/3p1p2/4K3 w - - 0 1", "", "e1"),
        "Kd1 Ke2 Kf1 Kxf2"
    );
}

#[test]
fn a_king_cannot_retreat_along_the_line_of_a_check() {
    assert_eq!(
        moves_from("4k3/8/8/8/8/8/8/r3K3 w - - 0 1", "", "e1"),
        "Kd2 Ke2 Kf2"
    );
}

#[test]
fn a_pawn_steps_twice_only_from_its_first_square() {
    assert_eq!(moves_from("startpos", "", "e2"), "e3 e4");
    assert_eq!(moves_from("startpos", "e3 a6", "e3"), "e4");
}

#[test]
fn a_pawn_neither_takes_nor_jumps_what_is_in_front_of_it() {
    assert_eq!(moves_from("startpos", "e4 e5", "e4"), "");
    assert_eq!(moves_from("startpos", "Nf3 e5", "f2"), "");
}

#[test]
fn a_pawn_captures_diagonally_forwards() {
    assert_eq!(
        moves_from("k7/8/8/3p1p2/4P3/3p4/8/K7 w - - 0 1", "", "e4"),
        "e5 exd5 exf5"
    );
}

#[test]
fn en_passant_removes_the_pawn_that_passed() {
    assert_eq!(
        fen_after("k7/3p4/8/4P3/8/8/8/K7 b - - 0 1", "d5 exd6"),
        "k7/8/3P4/8/8/8/8/K7 b - - 0 2"
    );
}

#[test]
fn en_passant_is_allowed_at_once_only() {
    assert_eq!(moves_from("startpos", "e4 a6 e5 d5", "e5"), "e6 exd6");
    assert_eq!(moves_from("startpos", "e4 a6 e5 d5 h3 h6", "e5"), "e6");
}

#[test]
fn en_passant_needs_a_double_step() {
    assert_eq!(moves_from("startpos", "e4 d6 e5 d5", "e5"), "e6");
}

#[test]
fn en_passant_never_exposes_the_king() {
    assert_eq!(
        moves_from("4k3/2p5/8/KP5r/8/8/8/8 b - - 0 1", "c5", "b5"),
        "b6"
    );
}

#[test]
fn en_passant_may_take_a_checking_pawn() {
    assert_eq!(
        moves_from("8/8/8/2k5/4p3/8/3P4/4K3 w - - 0 1", "d4+", "e4"),
        "exd3"
    );
}

#[test]
fn a_pawn_promotes_to_any_of_four_pieces() {
    assert_eq!(
        moves_from("8/P6k/8/8/8/8/8/K7 w - - 0 1", "", "a7"),
        "a8=B a8=N a8=Q a8=R"
    );
}

#[test]
fn a_check_is_met_by_flight_by_capture_or_by_blocking() {
    assert_eq!(
        all_moves("k3r3/8/8/1B6/8/8/3P1P2/4K3 w - - 0 1"),
        "Be2 Bxe8 Kd1 Kf1"
    );
}

#[test]
fn a_double_check_is_met_only_by_flight() {
    assert_eq!(
        all_moves("4k3/8/8/1B6/8/8/3r4/K3R3 b - - 0 1"),
        "Kd8 Kf7 Kf8"
    );
}

#[test]
fn a_pinned_piece_moves_only_along_the_pin() {
    assert_eq!(
        moves_from("k7/8/8/8/4r3/8/4R3/4K3 w - - 0 1", "", "e2"),
        "Re3 Rxe4"
    );
    assert_eq!(moves_from("k7/8/8/8/4r3/8/4N3/4K3 w - - 0 1", "", "e2"), "");
}

const READY_TO_CASTLE: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";

#[test]
fn castling_moves_the_king_and_the_rook() {
    assert_eq!(
        fen_after(READY_TO_CASTLE, "O-O O-O-O"),
        "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2"
    );
}

#[test]
fn castling_needs_a_king_that_has_not_moved() {
    assert_eq!(castles(READY_TO_CASTLE, ""), ["O-O", "O-O-O"]);
    assert!(castles(READY_TO_CASTLE, "Ke2 Ke7 Ke1 Ke8").is_empty());
}

#[test]
fn castling_needs_a_rook_that_has_not_moved() {
    assert_eq!(castles(READY_TO_CASTLE, "Rb1 Rb8 Ra1 Ra8"), ["O-O"]);
}

#[test]
fn castling_needs_the_very_rook_and_not_its_replacement() {
    assert!(castles("4k3/1b6/8/8/7R/8/8/4K2R b K - 0 1", "Bxh1 Rxh1 Kd8").is_empty());
}

#[test]
fn castling_needs_every_square_between_to_be_empty() {
    assert_eq!(castles("4k3/8/8/8/8/8/8/RN2K2R w KQ - 0 1", ""), ["O-O"]);
}

#[test]
fn castling_is_not_allowed_out_of_through_or_into_check() {
    for rook_rank in ["k3r3", "k4r2", "k5r1"] {
        assert!(
            castles(&format!("{rook_rank}/8/8/8/8/8/8/4K2R w K - 0 1"), "").is_empty(),
            "{rook_rank}"
        );
    }
}

#[test]
fn castling_is_allowed_though_the_rook_or_its_path_is_attacked() {
    assert_eq!(castles("rr2k3/8/8/8/8/8/8/R3K3 w Q - 0 1", ""), ["O-O-O"]);
}

#[test]
fn chess960_castling_ends_on_the_usual_squares_even_if_one_piece_stays() {
    assert_eq!(
        fen_after("4k3/8/8/8/8/8/8/6KR w K - 0 1", "O-O"),
        "4k3/8/8/8/8/8/8/5RK1 b - - 1 1"
    );
    assert_eq!(
        fen_after("7k/8/8/8/8/8/8/3R1K2 w Q - 0 1", "O-O-O"),
        "7k/8/8/8/8/8/8/2KR4 b - - 1 1"
    );
}

#[test]
fn chess960_castling_may_not_take_away_the_kings_shield() {
    assert!(castles("4k3/8/8/8/8/8/8/qR2K3 w B - 0 1", "").is_empty());
}

#[test]
fn a_crowded_board_has_more_than_256_moves() {
    let position = state("kBQQQQQQ/BR5Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - - 0 1").position;
    assert!(position.count_moves() > 256);
    assert_eq!(position.legal_moves().len() as u32, position.count_moves());
}
