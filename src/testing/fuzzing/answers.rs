//! Properties that must hold for any book, and for anything that an engine prints.

use crate::analysis::{PerftAnswer, Reports};
use crate::base::Result;
use crate::chess::{
    GameState, Move, MoveKey, PolyglotEntry, Speller, State, legal_plies, move_code, polyglot_hash,
};
use crate::openings::{Book, PolyglotBook};

/// Whatever a Polyglot file holds, the book's moves are legal, and a game that follows them never leaves it.
pub fn book(bytes: &[u8]) {
    // Random keys would name no position, so each entry also counts for one on the line that the earlier ones play.
    let mut states = vec![State::START];
    let mut moves: Vec<Move> = Vec::new();
    let mut entries = Vec::new();
    for &bytes in bytes.as_chunks().0 {
        let entry = PolyglotEntry::from_bytes(bytes);
        let state = states[states.len() - 1];
        entries.push(PolyglotEntry {
            key: MoveKey {
                position: polyglot_hash(&state.into(), moves.last().copied()),
                ..entry.key
            },
            ..entry
        });
        if let Some(played) = state
            .position
            .legal_moves()
            .into_iter()
            .find(|&played| move_code(played) == entry.key.code && entry.weight > 0)
        {
            states.push(state.play(played));
            moves.push(played);
        }
    }
    entries.sort_by_key(|entry| entry.key);
    let sorted: Vec<u8> = entries.iter().flat_map(PolyglotEntry::to_bytes).collect();

    let line: Vec<GameState> = states.into_iter().map(GameState::from).collect();
    if let Ok(book) = open_book(bytes) {
        book.exit_of(&line, &moves);
    }
    let exit = open_book(&sorted)
        .expect("it is sorted")
        .exit_of(&line, &moves);
    assert!(
        moves.is_empty()
            || exit.is_some_and(|exit| exit.ply == moves.len() && exit.left_by.is_none())
    );
}

/// An engine's output is refused, or gives a line that can be played.
pub fn engine(output: &str) {
    let mut reports = Reports::default();
    let mut perft = PerftAnswer::new(2);
    for line in output.lines() {
        reports.add(line);
        perft.add_line(line);
    }
    perft.counts().ok();

    if let Ok(result) =
        reports.conclude(output.lines().last().unwrap_or_default(), GameState::START)
    {
        let in_san: Vec<String> = result
            .line
            .iter()
            .map(|ply| ply.san(Speller::default()))
            .collect();
        assert!(result.score.is_some() && !in_san.is_empty());
        assert_eq!(legal_plies(GameState::START, &in_san), result.line);
    }
}

fn open_book(bytes: &[u8]) -> Result<Book> {
    let book = PolyglotBook::new(Box::new(bytes.to_vec()), bytes.len() as u64)?;
    Ok(Book(Box::new(book)))
}
