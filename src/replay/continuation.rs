//! Finds moves that go on after a game's result. Only the position tells them from a game with no tags.

use super::facts::Replay;
use super::replayer::Replayer;
use crate::chess::GameState;
use crate::pgn::{Game, Parser, Screen, Span, Text, TokenKind, Vocabulary};

/// Parses a text of whole games. Moves that continue a game after its result become damage of that game.
pub(crate) fn parse_games(
    text: Text<'_>,
    parser: &mut Parser,
    replayer: &mut Replayer,
    screen: Option<Screen<'_>>,
) {
    parser.parse_screened(text, screen);
    let Parser { parsed, vocabulary } = parser;
    let mut continuations = Vec::new();
    let mut previous: Option<Game<'_>> = None;
    for (index, next) in parsed.games(text).enumerate() {
        if !next.has_tag_section()
            && let Some(game) = &previous
            && game.has_tag_section()
            && game.marker().is_some()
            && let Some((_, first_move)) = next.mainline_words().next()
            && continues(replayer.replay(game, vocabulary), &next, vocabulary)
        {
            continuations.push((index, first_move.span));
        }
        previous = Some(next);
    }
    for (index, first_move) in continuations.into_iter().rev() {
        parsed.join_to_previous(index, first_move);
    }
}

/// Whether some moves fit the end of a game, and fit it better than the start of a new one.
#[cold]
fn continues(replay: &Replay, next: &Game<'_>, vocabulary: &mut Vocabulary) -> bool {
    let Some(end) = replay.end().filter(|_| replay.is_complete) else {
        return false;
    };
    let mut kinds = next.tokens.iter().map(|token| token.kind);
    let number = match kinds.find(|kind| !kind.is_comment()) {
        Some(TokenKind::Number { number, .. }) => Some(number),
        _ => None,
    };
    if number.is_some_and(|number| number != end.move_number().number) {
        return false;
    }

    let mut count_legal = |mut state: GameState| {
        let mut play = |word: Span| {
            let written = vocabulary.read(next.text, word, replay.reading.language)?;
            state = state.play(state.resolve(written).ok()?);
            Some(())
        };
        next.mainline_words()
            .map_while(|(_, word)| play(word.span))
            .count()
    };
    let legal = count_legal(end);
    legal >= next.mainline_words().count().min(2)
        && (number > Some(1) || legal > count_legal(GameState::START))
}
