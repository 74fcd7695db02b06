//! A game that has come before.

use crate::lint::across_games::{AcrossGames, Place, start};
use crate::lint::duplicates::{Duplicates, Fingerprint};
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Game, Span};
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
        in date and round.",
    example: Example::Text(
        "[White \"Tal, Mikhail\"]\n\n1. e4 c5 *\n\n[White \"M. Tal\"]\n\n1. e4 c5 *",
    ),
    mend: "`chesstool filter --unique` keeps the fullest copy of each game.",
};

#[derive(Default)]
struct SeenGames(Duplicates<Place>);

struct Summary {
    fingerprint: Fingerprint,
    /// Where a finding would point.
    span: Span,
}

impl AcrossGames for SeenGames {
    type Summary = Summary;

    fn summarise(game: &Game<'_>, replay: &Replay) -> Option<Summary> {
        Some(Summary {
            fingerprint: Fingerprint::of(game, replay)?,
            span: game.tags.first().map_or(game.content(), |tag| tag.span),
        })
    }

    fn compare(&mut self, summary: Summary, place: Place) -> Option<Violation> {
        let earlier = self.0.add(summary.fingerprint, place)?;
        let copy = if earlier.is_shorter {
            "a shorter copy of this game"
        } else {
            "this game"
        };
        Some(Violation::new(
            summary.span,
            format!("{copy} came before, at {}", earlier.place),
        ))
    }
}
