//! A duplicate of an earlier game.

use crate::identity::EarlierGame;
use crate::lint::across_games::FileLine;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::Game;

pub(super) const RULE: Rule = Rule {
    name: "duplicate-game",
    severity: Severity::Warning,
    group: Group::OptIn,
    impact: Impact::Content,
    stage: Stage::Collection,
    checks: &[Check::Duplicate(check)],
    summary: "A game that has come before",
    meaning: "An earlier game of this run has the same players, perhaps spelt otherwise, and the \
        same moves, or one of the two is the other cut short. Short games must also agree \
        in date and round. Other links, times of day, time controls or sub-rounds make other games, \
              and lines without players must have the same moves and tags. \
              Duplicates that disagree are left to `conflicting-copy`.",
    example: Example::Text(
        "[White \"Tal, Mikhail\"]\n\n1. e4 c5 *\n\n[White \"M. Tal\"]\n\n1. e4 c5 *",
    ),
    fix: "`chesstool filter --unique` drops each copy that has nothing of its own.",
};

fn check(game: &Game<'_>, earlier: &EarlierGame<FileLine>) -> Option<Violation> {
    let message = match earlier {
        EarlierGame::AsComplete(place) => format!("this game came before, at {place}"),
        EarlierGame::LessComplete(places) => {
            format!("this game came before, less complete, at {}", places[0])
        }
        EarlierGame::Complementary(place) => format!(
            "this game came before, at {place}; each copy has something that the other lacks"
        ),
        EarlierGame::Conflicting(..) => return None,
    };
    let span = game.tags.first().map_or(game.content(), |tag| tag.span);
    Some(Violation::new(span, message))
}
