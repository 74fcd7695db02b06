//! Reads a game afresh after its text was edited, so that no edit is taken on trust.

use crate::lint::{CheckedGame, RuleSet, check_game};
use crate::pgn::{Parser, Text};
use crate::replay::{Letters, ReplayOptions, Replayer};

/// Shows the checked game to `inspect`. `None` if the text is not exactly one game.
pub(super) fn recheck<T>(
    text: Text<'_>,
    letters: Letters,

    inspect: impl FnOnce(CheckedGame<'_>) -> T,
) -> Option<T> {
    let mut parser = Parser::default();
    parser.parse(text);
    let games: Vec<_> = parser.parsed.games(text).collect();
    let [game] = &games[..] else { return None };

    let mut replayer = Replayer::new(ReplayOptions {
        letters,

        ..ReplayOptions::default()
    });
    let replay = replayer.replay(game, &mut parser.vocabulary);
    let verdict = &check_game(game, replay, &RuleSet::default());
    Some(inspect(CheckedGame {
        game,
        replay,
        verdict,
    }))
}
