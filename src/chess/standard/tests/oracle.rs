//! Random games, checked against shakmaty move by move.

use fastrand::Rng;
use proptest::prelude::*;
use shakmaty::san::SanPlus;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position as _};

use crate::chess::notation::{Fen, Language, Notation, Speller, UciCastling, read_move};
use crate::chess::play::Ending;
use crate::chess::{Move, Position, State};
use crate::testing::{random_chess960_start, random_moves, seeded};

/// A move in UCI and in SAN.
type Spellings = [String; 2];

fn our_spellings(position: &Position, played: Move) -> Spellings {
    let speller = Speller {
        castling: UciCastling::KingTakesRook,
        ..Speller::default()
    };
    [
        speller.spell(Notation::Uci, position, played),
        speller.spell(Notation::San, position, played),
    ]
}

fn their_spellings(position: &Chess, played: shakmaty::Move) -> Spellings {
    [
        played.to_uci(CastlingMode::Chess960).to_string(),
        SanPlus::from_move(position.clone(), played).to_string(),
    ]
}

fn agree_on_a_game(rng: &mut Rng, start: State) {
    let fen: shakmaty::fen::Fen = Fen(start).to_string().parse().unwrap();
    let mut theirs: Chess = fen.into_position(CastlingMode::Chess960).unwrap();

    for (state, played) in random_moves(rng, start, 250) {
        agree_on_the_position(state, &theirs);
        agree_on_legal_moves(state, &theirs);
        for _ in 0..6 {
            agree_on_a_word(&random_word(rng, &theirs), state, &theirs);
        }

        let spellings = our_spellings(&state.position, played);
        for word in &spellings {
            let written = read_move(word, Language::English).unwrap();
            assert_eq!(
                written.resolve(&state.position),
                Ok(played),
                "{word} in {}",
                Fen(state)
            );
        }

        let their_move = theirs
            .legal_moves()
            .into_iter()
            .find(|&legal| their_spellings(&theirs, legal) == spellings)
            .unwrap();
        theirs.play_unchecked(their_move);
    }
}

fn agree_on_the_position(state: State, theirs: &Chess) {
    let fen = Fen(state).to_string();
    let their_fen = shakmaty::fen::Fen::from_position(theirs, EnPassantMode::Legal);
    assert_eq!(fen, their_fen.to_string());
    assert_eq!(crate::testing::state(&fen), state);
    assert_eq!(state.position.why_unreachable(), None, "{fen}");

    let is_insufficient = Ending::quick(&[state.into()]) == Ending::InsufficientMaterial;
    assert_eq!(is_insufficient, theirs.is_insufficient_material(), "{fen}");
}

fn agree_on_legal_moves(state: State, theirs: &Chess) {
    let mut ours = Vec::new();
    for played in state.position.legal_moves() {
        ours.push(our_spellings(&state.position, played));
    }
    ours.sort();

    let mut expected = Vec::new();
    for played in theirs.legal_moves() {
        expected.push(their_spellings(theirs, played));
    }
    expected.sort();

    assert_eq!(ours, expected, "{}", Fen(state));
}

/// Well-formed SAN, which is seldom legal.
fn random_word(rng: &mut Rng, position: &Chess) -> String {
    let piece = rng.choice(["", "N", "B", "R", "Q", "K"]).unwrap();
    let to = shakmaty::Square::new(rng.u32(..64));
    if !piece.is_empty() && position.them().contains(to) {
        format!("{piece}x{to}")
    } else {
        format!("{piece}{to}")
    }
}

/// Looking back from the target must reject exactly the words that a full list of moves rejects.
fn agree_on_a_word(word: &str, state: State, theirs: &Chess) {
    let position = state.position;
    let written = read_move(word, Language::English).unwrap();
    let resolved = written.resolve(&position).ok();

    let their_san = word.parse::<SanPlus>().unwrap().san;
    let is_legal = their_san.to_move(theirs).is_ok();
    assert_eq!(resolved.is_some(), is_legal, "{word} in {}", Fen(state));

    if let Some(plain) = written.as_plain()
        && let Some((played, after)) = state.play_plain(position.turn(), plain)
    {
        assert_eq!(after, state.play(played));
        let expected = position.keeps_king_safe(played).then_some(played);
        assert_eq!(resolved, expected);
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
