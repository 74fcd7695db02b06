//! Articles 5 and 9: how a game ends.

use crate::chess::play::{Ending, Fivefold, first_automatic_draw};
use crate::chess::{Color, MateSearch, SearchDepth};
use crate::testing::{line, state};

fn ending(fen: &str, moves: &str) -> Ending {
    Ending::quick(&line(fen, moves))
}

fn can_mate(fen: &str, search: SearchDepth) -> [Option<bool>; 2] {
    let mut mate_search = MateSearch::new(state(fen).position, search);
    Color::ALL.map(|color| mate_search.can_mate(color))
}

const SHUFFLE: &str = "Nf3 Nf6 Ng1 Ng8 ";

#[test]
fn a_king_in_check_with_no_legal_move_is_checkmated() {
    assert_eq!(ending("startpos", "f3 e5 g4 Qh4"), Ending::Checkmate);
}

#[test]
fn a_side_with_no_legal_move_and_no_check_is_stalemated() {
    assert_eq!(
        ending("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf7"),
        Ending::Stalemate
    );
}

#[test]
fn bare_kings_one_knight_or_bishops_of_one_colour_are_insufficient_material() {
    for board in [
        "4k3/8/8/8/8/8/8/4K3",
        "4k3/8/8/8/8/8/8/1N2K3",
        "4kb2/8/8/8/8/4B3/8/2B1K3",
    ] {
        assert_eq!(
            ending(&format!("{board} w - - 0 1"), ""),
            Ending::InsufficientMaterial,
            "{board}"
        );
    }
}

#[test]
fn two_knights_a_knight_each_or_bishops_of_both_colours_can_still_mate() {
    for board in [
        "4k3/8/8/8/8/8/8/1N2K1N1",
        "1n2k3/8/8/8/8/8/8/1N2K3",
        "2b1k3/8/8/8/8/8/8/2B1K3",
    ] {
        assert_eq!(
            ending(&format!("{board} w - - 0 1"), ""),
            Ending::None,
            "{board}"
        );
    }
}

#[test]
fn a_knight_can_never_mate_a_king_and_queen() {
    assert_eq!(
        can_mate("4k3/8/8/8/8/8/q7/4K2N w - - 0 1", SearchDepth::Quick)[0],
        Some(false)
    );
}

#[cfg(feature = "solver")]
mod proofs {
    use super::*;

    #[test]
    fn a_wall_of_locked_pawns_is_a_dead_position() {
        assert_eq!(
            ending("4k3/8/8/p1p1p1p1/P1P1P1Pp/8/7P/4K3 w - - 0 1", "h3"),
            Ending::DeadPosition
        );
    }

    #[test]
    fn a_wall_with_a_gap_is_not_dead() {
        assert_eq!(
            can_mate("4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 w - - 0 1", SearchDepth::Full),
            [Some(true); 2]
        );
    }

    #[test]
    fn a_position_is_dead_when_the_only_move_takes_the_last_piece() {
        assert_eq!(ending("kR6/8/8/8/8/8/8/K7 b - - 0 1", ""), Ending::None);
        assert_eq!(
            ending("kQ6/8/8/8/8/8/8/K7 b - - 0 1", ""),
            Ending::DeadPosition
        );
    }

    #[test]
    fn a_side_that_must_be_mated_next_move_can_never_mate() {
        assert_eq!(
            can_mate("7r/2PR4/6pk/6q1/5P1K/r7/8/8 w - - 0 40", SearchDepth::Quick),
            [None, Some(false)]
        );
    }

    #[test]
    fn a_knight_can_mate_a_king_whose_own_pawn_may_hem_it_in() {
        assert_eq!(
            can_mate("4k3/p7/8/8/8/8/8/4K2N w - - 0 1", SearchDepth::Full)[0],
            Some(true)
        );
    }

    #[test]
    fn a_position_that_the_solver_cannot_take_is_left_undecided() {
        assert_eq!(
            can_mate(
                "4k3/p7/8/8/PPPPPPPP/PPPPPPPP/PPPPPPPP/4K3 w - - 0 1",
                SearchDepth::Full
            ),
            [None; 2]
        );
    }
}

#[test]
fn a_position_that_stands_three_times_can_be_claimed() {
    assert_eq!(ending("startpos", SHUFFLE), Ending::None);
    assert_eq!(
        ending("startpos", &SHUFFLE.repeat(2)),
        Ending::ThreefoldRepetition
    );
}

#[test]
fn a_repetition_can_be_claimed_by_announcing_the_move_that_makes_it() {
    assert_eq!(
        ending("startpos", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"),
        Ending::ThreefoldNextMove
    );
}

#[test]
fn a_position_that_stands_five_times_is_drawn_without_a_claim() {
    assert_eq!(
        ending("startpos", &SHUFFLE.repeat(3)),
        Ending::ThreefoldRepetition
    );
    assert_eq!(
        ending("startpos", &SHUFFLE.repeat(4)),
        Ending::FivefoldRepetition
    );
    assert_eq!(
        first_automatic_draw(
            &line("startpos", &(SHUFFLE.repeat(5) + "e4")),
            Fivefold::Any
        ),
        Some((16, Ending::FivefoldRepetition))
    );
}

#[test]
fn positions_differ_when_castling_rights_do() {
    assert_eq!(
        ending(
            "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1",
            &"Rg1 Rb8 Rh1 Ra8 ".repeat(2)
        ),
        Ending::None
    );
}

#[test]
fn positions_differ_when_en_passant_is_legal_in_one_and_only_then() {
    assert_eq!(
        ending("startpos", &format!("e4 a6 e5 d5 {SHUFFLE}{SHUFFLE}")),
        Ending::ThreefoldNextMove
    );
    let pinned = "4k3/2p5/8/KP5r/8/8/8/7N b - - 0 1";
    assert_eq!(
        ending(pinned, "c5 Nf2 Kd8 Nh1 Ke8 Nf2 Kd8 Nh1 Ke8"),
        Ending::ThreefoldRepetition
    );
}

fn rook_ending(clock: u32) -> String {
    format!("6k1/8/6K1/8/8/8/7P/R7 w - - {clock} 120")
}

#[test]
fn fifty_moves_each_with_no_capture_or_pawn_move_can_be_claimed() {
    assert_eq!(ending(&rook_ending(99), "Rb1"), Ending::FiftyMoves);
    assert_eq!(ending(&rook_ending(99), "h3"), Ending::None);
}

#[test]
fn fifty_moves_can_be_claimed_by_announcing_the_last_of_them() {
    assert_eq!(ending(&rook_ending(98), "Rb1"), Ending::FiftyMovesNextMove);
    assert_eq!(ending(&rook_ending(97), "Rb1"), Ending::None);
}

#[test]
fn seventy_five_moves_draw_without_a_claim_unless_the_last_mates() {
    assert_eq!(ending(&rook_ending(149), "Rb1"), Ending::SeventyFiveMoves);
    assert_eq!(ending(&rook_ending(149), "Ra8"), Ending::Checkmate);
    assert_eq!(
        first_automatic_draw(&line(&rook_ending(149), "Ra8"), Fivefold::Any),
        None
    );
}
