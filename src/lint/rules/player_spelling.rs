//! One player under several names.

use crate::base::quote;
use crate::chess::Color;
use crate::identity::{Appearance, Link, Spellings};
use crate::lint::across_games::{AcrossGames, FileLine, PlacedGame, start};
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{Game, Player};
use crate::replay::Replay;

pub(super) const RULE: Rule = Rule {
    name: "player-spelling",
    severity: Severity::Warning,
    group: Group::Audit,
    impact: Impact::Content,
    stage: Stage::Collection,
    checks: &[Check::AcrossGames(start::<SeenNames>)],
    summary: "One player, or one FIDE ID, under several names",
    meaning: "An earlier game has this FIDE ID under another name, or a name that differs only \
        in accents, order, initials or transliteration. Two names are two people if they \
        have different FIDE IDs, meet, play in the same round, or are far apart in rating or \
        in years. Each spelling is reported once. Handles on servers are not compared.",
    example: Example::Text("[White \"Berg, Boris\"]\n\n1. e4 *\n\n[White \"Berg,B\"]\n\n1. d4 *"),
    fix: "`chesstool stats --spellings` proposes one spelling for each player, in a table that \
        `chesstool fix --names` applies.",
};

#[derive(Default)]
struct SeenNames(Spellings<FileLine>);

impl AcrossGames for SeenNames {
    type Summary = [Option<Appearance>; 2];

    fn summarise(game: &Game<'_>, _: &Replay) -> Option<Self::Summary> {
        Some(Appearance::of_both(game))
    }

    fn compare(&mut self, players: Self::Summary, placed: &PlacedGame<'_>) -> Vec<Violation> {
        let mut violations = Vec::new();
        for (side, appearance) in Color::ALL.into_iter().zip(players) {
            if let Some(appearance) = appearance
                && let Some(other) = self.0.add(&appearance, &placed.place)
                && let Some(player) = Player::of(placed.game, side)
            {
                let (name, earlier) = (quote(&player.name), quote(other.name));
                let place = other.place;
                let message = match other.link {
                    Link::FideId(id) => {
                        format!("`{name}` has the FIDE ID {id}, as has `{earlier}` at {place}")
                    }
                    Link::Name => {
                        format!("`{name}` may be another spelling of `{earlier}`, at {place}")
                    }
                };
                let names = [other.name.min(&player.name), other.name.max(&player.name)];
                violations.push(Violation::new(player.span, message).about(names.join(" / ")));
            }
        }
        violations
    }
}
