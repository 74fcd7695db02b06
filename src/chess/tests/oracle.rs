//! Random games, held against shakmaty move by move.

use fastrand::Rng;
use proptest::prelude::*;
use shakmaty::san::SanPlus;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position as _};

use crate::chess::{Ending, State};
use crate::notation::{Fen, Language, Notation, Speller, UciCastling, read_move};
use crate::testing::{random_chess960_start, random_moves, seeded};

fn agree_on_a_game(rng: &mut Rng, start: State) {
    let fen: shakmaty::fen::Fen = Fen(start).to_string().parse().unwrap();
    let mut theirs: Chess = fen.into_position(CastlingMode::Chess960).unwrap();
    let speller = Speller {
        castling: UciCastling::KingTakesRook,
        ..Speller::default()
    };
    for (state, played) in random_moves(rng, start, 250) {
        let (position, fen) = (state.position, Fen(state).to_string());
        assert_eq!(
            fen,
            shakmaty::fen::Fen::from_position(&theirs, EnPassantMode::Legal).to_string()
        );
        assert_eq!(crate::testing::state(&fen), state);
        assert_eq!(position.why_unreachable(), None, "{fen}");
        assert_eq!(
            Ending::quick(&[state]) == Ending::InsufficientMaterial,
            theirs.is_insufficient_material(),
            "{fen}"
        );

        let spell = |legal| {
            [Notation::Uci, Notation::San].map(|notation| speller.spell(notation, &position, legal))
        };
        let their_spelling = |legal: shakmaty::Move| {
            [
                legal.to_uci(CastlingMode::Chess960).to_string(),
                SanPlus::from_move(theirs.clone(), legal).to_string(),
            ]
        };
        let mut ours: Vec<_> = position.legal_moves().into_iter().map(spell).collect();
        let mut expected: Vec<_> = theirs
            .legal_moves()
            .into_iter()
            .map(their_spelling)
            .collect();
        ours.sort();
        expected.sort();
        assert_eq!(ours, expected, "{fen}");

        for word in spell(played) {
            assert_eq!(
                read_move(&word, Language::English)
                    .unwrap()
                    .resolve(&position),
                Ok(played),
                "{word} in {fen}"
            );
        }
        agree_on_random_words(rng, &state, &theirs);
        theirs.play_unchecked(
            theirs
                .legal_moves()
                .into_iter()
                .find(|&legal| their_spelling(legal) == spell(played))
                .unwrap(),
        );
    }
}

/// Looking back from the target must refuse just what a full list of moves refuses.
fn agree_on_random_words(rng: &mut Rng, state: &State, theirs: &Chess) {
    for _ in 0..6 {
        let (piece, to) = (
            rng.choice(["", "N", "B", "R", "Q", "K"]).unwrap(),
            shakmaty::Square::new(rng.u32(..64)),
        );
        let word = format!(
            "{piece}{}{to}",
            if !piece.is_empty() && theirs.them().contains(to) {
                "x"
            } else {
                ""
            }
        );
        let written = read_move(&word, Language::English).unwrap();
        let is_legal = word.parse::<SanPlus>().unwrap().san.to_move(theirs).is_ok();
        assert_eq!(
            written.resolve(&state.position).is_ok(),
            is_legal,
            "{word} in {}",
            Fen(*state)
        );
        if let Some(played) = written.plain_move(&state.position) {
            assert_eq!(
                written.resolve(&state.position).ok(),
                state.position.keeps_king_safe(played).then_some(played)
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn standard_games_agree_on_moves_fen_and_san(seed: u64) {
        agree_on_a_game(&mut Rng::with_seed(seed), State::START);
    }

    #[test]
    fn chess960_games_agree_on_moves_fen_and_san(seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let start = random_chess960_start(&mut rng);
        agree_on_a_game(&mut rng, start);
    }
}
