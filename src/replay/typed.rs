//! Plays moves that are typed on their own, outside any game.

use super::move_error::Unplayable;
use crate::chess::{GameState, Language, Move, Ply, read_move, without_number_and_glyphs};

/// A typed word that names no legal move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TypedMoveError {
    pub(crate) word: String,
    pub(crate) language: Language,
    pub(crate) why: Unplayable,
    /// The state before the move.
    pub(crate) state: Box<GameState>,
    /// The number of the half-move, counted from 1 along the line.
    pub(crate) ply: usize,
}

/// The legal move that a word names after a line of states. English letters are always read.
pub(crate) fn play_word(
    line: &[GameState],
    word: &str,
    language: Language,
) -> Result<Move, TypedMoveError> {
    let state = line.last().copied().unwrap_or(GameState::START);
    let written = read_move(word, language).or_else(|| read_move(word, Language::English));
    if let Some(written) = written
        && let Ok(played) = state.resolve(written)
    {
        return Ok(played);
    }
    Err(TypedMoveError {
        word: word.to_owned(),
        language,
        why: Unplayable::diagnose(written, &state, line),
        state: Box::new(state),
        ply: line.len(),
    })
}

/// The half-moves of some typed moves.
pub(crate) fn read_plies(
    start: GameState,
    words: &str,
    language: Language,
) -> Result<Vec<Ply>, TypedMoveError> {
    let line = play_words(start, words, language)?;
    let ply = |(index, word)| {
        Ok(Ply::new(
            line[index],
            play_word(&line[..=index], word, language)?,
        ))
    };
    words_of(words).enumerate().map(ply).collect()
}

/// The states that some moves lead through, `start` included. Numbers and `!?` are skipped.
pub(crate) fn play_words(
    start: GameState,
    words: &str,
    language: Language,
) -> Result<Vec<GameState>, TypedMoveError> {
    let mut line = vec![start];
    let mut state = start;
    for word in words_of(words) {
        state = state.play(play_word(&line, word, language)?);
        line.push(state);
    }
    Ok(line)
}

fn words_of(moves: &str) -> impl Iterator<Item = &str> {
    let words = moves.split(|letter: char| letter.is_whitespace() || letter == ',');
    words
        .map(without_number_and_glyphs)
        .filter(|word| !word.is_empty())
}
