//! Random games, checked against shakmaty move by move.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use shakmaty::san::SanPlus;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position as _};

use crate::chess::notation::{Fen, Language, Notation, Speller, UciCastling, read_move};
use crate::chess::play::Ending;
use crate::chess::{Move, Position, State};
use crate::testing::{MoveChoice, chess960_start, move_choice, play_choices, seeded};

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

/// A piece's letter and a square, which seldom make a legal move.
type Word = (&'static str, u32);

/// The moves of a game, each with some words to try in its place.
fn plies() -> impl Strategy<Value = Vec<(MoveChoice, Vec<Word>)>> {
    let word = (select(&["", "N", "B", "R", "Q", "K"][..]), 0..64u32);
    vec((move_choice(), vec(word, 0..12)), 0..400)
}

fn agree_on_a_game(start: State, plies: Vec<(MoveChoice, Vec<Word>)>) {
    let fen: shakmaty::fen::Fen = Fen(start).to_string().parse().unwrap();
    let mut theirs: Chess = fen.into_position(CastlingMode::Chess960).unwrap();

    for (state, played, words) in play_choices(start, plies) {
        agree_on_the_position(state, &theirs);
        agree_on_legal_moves(state, &theirs);
        for word in words {
            agree_on_a_word(&as_san(word, &theirs), state, &theirs);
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

fn as_san((piece, square): Word, position: &Chess) -> String {
    let to = shakmaty::Square::new(square);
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
    fn standard_games_agree_on_moves_fen_and_san(plies in plies()) {
        agree_on_a_game(State::START, plies);
    }

    #[test]
    fn chess960_games_agree_on_moves_fen_and_san(start in chess960_start(), plies in plies()) {
        agree_on_a_game(start, plies);
    }
}
