//! A game that has come before.

use crate::lint::across_games::{AcrossGames, Place, PlacedGame, start};
use crate::lint::copies::{Copies, EarlierCopy, Fingerprint};
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::Game;
use crate::replay::Replay;

pub(super) const RULE: Rule = Rule {
    name: "duplicate-game",
    severity: Severity::Warning,
    group: Group::OptIn,
    impact: Impact::Content,
    stage: Stage::Collection,
    checks: &[Check::AcrossGames(start::<SeenGames>)],
    summary: "A game that has come before",
    meaning: "An earlier game of this run has the same players, perhaps spelt otherwise, and the \
        same moves, or one of the two is the other cut short. Short games must also agree \
        in date and round. Copies that disagree are left to `conflicting-copy`.",
    example: Example::Text(
        "[White \"Tal, Mikhail\"]\n\n1. e4 c5 *\n\n[White \"M. Tal\"]\n\n1. e4 c5 *",
    ),
    mend: "`chesstool filter --unique` keeps the fullest copy of each game.",
};

#[derive(Default)]
struct SeenGames(Copies<Place>);

impl AcrossGames for SeenGames {
    type Summary = Fingerprint;

    fn summarise(game: &Game<'_>, replay: &Replay) -> Option<Fingerprint> {
        Fingerprint::of(game, replay)
    }

    fn compare(&mut self, fingerprint: Fingerprint, placed: &PlacedGame<'_>) -> Vec<Violation> {
        let message = match self.0.add(fingerprint, placed.place.clone()) {
            Some(EarlierCopy::AsFull(place)) => format!("this game came before, at {place}"),
            Some(EarlierCopy::Shorter(places)) => {
                format!("a shorter copy of this game came before, at {}", places[0])
            }
            Some(EarlierCopy::Conflicting(..)) | None => return Vec::new(),
        };
        let game = placed.game;
        let span = game.tags.first().map_or(game.content(), |tag| tag.span);
        vec![Violation::new(span, message)]
    }
}
