//! Published counts, on every instruction set that this processor has.

use fastrand::Rng;
use proptest::prelude::*;

use crate::chess::perft::{Details, Overflow, Perft, Table};
use crate::chess::{Bitboard, Board, Color, Cpu, Position, Role};
use crate::testing::{random_chess960_start, random_moves, seeded, state};

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

fn perft(position: &Position, depth: u8, megabytes: usize, cpu: Cpu) -> Result<u128, Overflow> {
    Perft {
        table: Table::new(megabytes).unwrap(),
        cpu,
    }
    .count(position, depth, |_| {})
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
    for (name, cpu) in Cpu::available() {
        for ((fen, depth, count), megabytes) in counts
            .into_iter()
            .flat_map(|count| [(count, 0), (count, 1)])
        {
            assert_eq!(
                perft(&state(fen).position, depth, megabytes, cpu),
                Ok(count),
                "{name}: {fen}"
            );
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
    match depth {
        0 => 1,
        _ => position
            .legal_moves()
            .into_iter()
            .map(|played| count_one_by_one(&position.play(played), depth - 1))
            .sum(),
    }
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

/// A few men anywhere, which makes pins, checks and open castling far more common than they are in games.
fn scattered_position(rng: &mut Rng) -> Option<Position> {
    let mut board = Board::default();
    let mut place = |color, role, square: u8| {
        let square = Bitboard(1 << square);
        board = board.without(square).with(color, role, square);
    };
    for _ in 0..rng.u8(..16) {
        place(
            rng.choice(Color::ALL)?,
            rng.choice(Role::PROMOTIONS)?,
            rng.u8(..64),
        );
        place(rng.choice(Color::ALL)?, Role::Pawn, rng.u8(8..56));
    }
    for color in Color::ALL {
        let squares = if rng.bool() {
            8 * color.rank(0)..8 * color.rank(0) + 8
        } else {
            0..64
        };
        for role in [Role::Rook, Role::King] {
            place(color, role, rng.u8(squares.clone()));
        }
    }
    let mut position = Position::set_up(board, rng.choice(Color::ALL)?).ok()?;
    for color in Color::ALL {
        for rook in board.pieces(color, Role::Rook) {
            position.grant_castling(color, rook);
        }
    }
    Some(position)
}

#[test]
fn counting_in_lanes_agrees_on_scattered_men() {
    let mut rng = Rng::with_seed(1851);
    for position in std::iter::repeat_with(|| scattered_position(&mut rng))
        .flatten()
        .take(500)
    {
        assert_agrees_with_playing_every_move(&position);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn counting_in_lanes_agrees_with_playing_every_move(seed: u64, plies in 1..120usize) {
        let mut rng = Rng::with_seed(seed);
        let start = random_chess960_start(&mut rng);
        assert_agrees_with_playing_every_move(&random_moves(&mut rng, start, plies).pop().unwrap().0.position);
    }
}
