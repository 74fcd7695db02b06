//! Published counts, on every instruction set that this processor has.

use std::ops::Range;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::chess::perft::{Details, Overflow, Perft, PerftTable};
use crate::chess::{Bitboard, Board, Color, Cpu, Position, Role};
use crate::testing::{chess960_start, move_choice, play_choices, seeded, state};

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

fn perft(position: &Position, depth: u8, megabytes: usize, cpu: Cpu) -> Result<u128, Overflow> {
    let table = PerftTable::new(megabytes).unwrap();
    Perft { table, cpu }.count(position, depth, |_| {})
}

#[test]
fn published_counts_are_met_with_and_without_the_table() {
    let counts = [
        ("startpos", 0, 1),
        ("startpos", 2, 400),
        ("startpos", 5, 4_865_609),
        (KIWIPETE, 4, 4_085_603),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 6, 11_030_083),
        (
            "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
            4,
            422_333,
        ),
        (
            "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9",
            4,
            326_672,
        ),
    ];

    for (fen, depth, expected) in counts {
        let position = state(fen).position;
        for (name, cpu) in Cpu::available() {
            for megabytes in [0, 1] {
                let count = perft(&position, depth, megabytes, cpu);
                assert_eq!(count, Ok(expected), "{name}: {fen}");
            }
        }
    }
}

#[test]
fn details_sort_the_last_ply_into_kinds() {
    let expected = Details {
        depth: 4,
        nodes: 4_085_603,
        captures: 757_163,
        en_passant: 1929,
        castles: 128_013,
        promotions: 15_172,
        checks: 25_523,
        discovery_checks: 42,
        double_checks: 6,
        checkmates: 43,
    };
    assert_eq!(
        Details::count(&state(KIWIPETE).position, 4, &|_| {}),
        expected
    );
}

#[test]
fn a_count_may_pass_64_bits_and_is_refused_past_128() {
    let kings = state("k7/8/8/8/8/8/8/7K w - - 0 1").position;
    assert!(perft(&kings, 28, 64, Cpu::chosen()).unwrap() > u64::MAX.into());
    assert_eq!(perft(&kings, 56, 128, Cpu::chosen()), Err(Overflow));
}

fn count_one_by_one(position: &Position, depth: u8) -> u128 {
    if depth == 0 {
        return 1;
    }

    let mut count = 0;
    for played in position.legal_moves() {
        count += count_one_by_one(&position.play(played), depth - 1);
    }
    count
}

fn assert_agrees_with_playing_every_move(position: &Position) {
    let expected = count_one_by_one(position, 3);
    for (name, cpu) in Cpu::available() {
        assert_eq!(
            perft(position, 3, 0, cpu),
            Ok(expected),
            "{name}: {position:?}"
        );
    }
}

#[test]
fn a_quiet_move_between_a_king_and_its_pinned_piece_changes_the_replies() {
    for fen in [
        "k7/8/8/7P/8/8/8/r1N1b2K w - - 0 1",
        "k7/8/8/7P/1b6/8/8/r1N4K w - - 0 1",
    ] {
        assert_agrees_with_playing_every_move(&state(fen).position);
    }
}

/// One of these pieces on one of these squares.
fn placed(
    colors: &[Color],
    roles: &[Role],
    squares: Range<u8>,
) -> BoxedStrategy<(Color, Role, u8)> {
    (select(colors.to_vec()), select(roles.to_vec()), squares).boxed()
}

/// A few pieces anywhere, which makes pins, checks and open castling far more common than they are in games.
fn scattered_position() -> impl Strategy<Value = Position> {
    let other_piece = prop_oneof![
        placed(&Color::ALL, &[Role::Pawn], 8..56),
        placed(&Color::ALL, &Role::PROMOTIONS, 0..64),
    ];
    let king_and_rook = |color: Color| {
        let home = 8 * color.rank(0);
        let on = |squares: Range<u8>| {
            [Role::Rook, Role::King].map(|role| placed(&[color], &[role], squares.clone()))
        };
        prop_oneof![on(home..home + 8), on(0..64)]
    };
    let parts = (
        vec(other_piece, 0..32),
        Color::ALL.map(king_and_rook),
        select(&Color::ALL[..]),
    );
    parts.prop_filter_map("no legal position", |(others, kings_and_rooks, turn)| {
        let mut board = Board::default();
        for (color, role, square) in [others, kings_and_rooks.concat()].concat() {
            let square = Bitboard(1 << square);
            board = board.without(square).with(color, role, square);
        }
        let mut position = Position::set_up(board, turn).ok()?;
        for color in Color::ALL {
            for rook in board.pieces(color, Role::Rook) {
                position.grant_castling(color, rook);
            }
        }
        Some(position)
    })
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn counting_in_lanes_agrees_on_scattered_pieces(position in scattered_position()) {
        assert_agrees_with_playing_every_move(&position);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn counting_in_lanes_agrees_with_playing_every_move(start in chess960_start(), choices in vec((move_choice(), Just(())), 1..120)) {
        let (last, ..) = play_choices(start, choices).last().unwrap();
        assert_agrees_with_playing_every_move(&last.position);
    }
}
