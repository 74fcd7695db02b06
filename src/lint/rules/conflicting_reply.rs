//! A repertoire with two moves in one position.

use std::cmp::{max, min};

use crate::base::Merge;
use crate::chess::{
    Color, GameState, Move, MoveKey, Ply, PositionStore, Speller, move_code, position_hash,
};
use crate::lint::across_games::{AcrossGames, FileLine, PlacedGame, start};
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::Game;
use crate::replay::{Replay, Step};

pub(super) const RULE: Rule = Rule {
    name: "conflicting-reply",
    severity: Severity::Warning,
    group: Group::Repertoire,
    impact: Impact::Content,
    stage: Stage::Move,
    checks: &[Check::AcrossGames(start::<Repertoire>)],
    summary: "A repertoire has two moves in one position",
    meaning: "The side that `--repertoire` names has another move in this position, reached by any \
        order of moves, in an earlier line of any game of the run. Each further move is \
        reported once.",
    example: Example::Text("1. d4 Nf6 2. c4 e6 3. Nc3 *\n\n1. d4 e6 2. c4 Nf6 3. Nf3 *"),
    fix: "Choose one of the moves, or keep the other in a file of its own and check that apart.",
};

#[derive(Default)]
struct Repertoire {
    side: Option<Color>,
    replies: PositionStore<Reply>,
}

/// A move of the repertoire. Only the first in its position has the place of its game.
#[derive(Default)]
struct Reply {
    first_at: Option<FileLine>,
}

/// No reply is added twice.
impl Merge for Reply {
    fn merge(&mut self, _: Self) {}
}

impl Repertoire {
    /// Adds a move. If it is new and its position has another, returns the first of those with its place.
    fn add(
        &mut self,
        before: &GameState,
        played: Move,
        place: &FileLine,
    ) -> Option<(Move, FileLine)> {
        let key = MoveKey::new(position_hash(before), Some(played));
        if self.replies.at(key.position).any(|known| known.key == key) {
            return None;
        }
        let first = self
            .replies
            .at(key.position)
            .find_map(|known| Some((known.key.code, known.tally.first_at.clone()?)));
        let first_at = first.is_none().then(|| place.clone());
        self.replies.add(key, Reply { first_at });

        let (code, first_at) = first?;
        let mut moves = before.legal_moves().into_iter();
        let first = moves.find(|&legal| move_code(legal) == code)?;
        Some((first, first_at))
    }
}

impl AcrossGames for Repertoire {
    type Summary = Vec<Step>;

    fn new(side: Option<Color>) -> Self {
        Self {
            side,
            ..Self::default()
        }
    }

    fn summarise(game: &Game<'_>, replay: &Replay) -> Option<Vec<Step>> {
        Some(replay.steps(game))
    }

    fn compare(&mut self, steps: Vec<Step>, placed: &PlacedGame<'_>) -> Vec<Violation> {
        let mut violations = Vec::new();
        for step in steps {
            let Ply { before, played } = step.ply;
            let side = before.turn();
            let Some(played) = played.filter(|_| self.side == Some(side)) else {
                continue;
            };
            let Some((first, place)) = self.add(&before, played, &placed.place) else {
                continue;
            };

            let [earlier, own] =
                [first, played].map(|played| before.san(played, Speller::default()));
            let other_line = if place == placed.place {
                "another line of this game".to_owned()
            } else {
                format!("the game at {place}")
            };
            let message = format!(
                "{side} plays {} here, but {earlier} in the same position in {other_line}",
                step.ply.numbered_san(placed.replay.speller())
            );
            let moves = [min(&*earlier, &*own), max(&*earlier, &*own)];
            let mut violation = Violation::new(placed.game.tokens[step.token].span, message)
                .with_board(before, first.to.bit() | played.to.bit())
                .about(format!("{} in {}", moves.join(" or "), before.epd()));
            violation.ply = Some(step.number);
            violations.push(violation);
        }
        violations
    }
}
