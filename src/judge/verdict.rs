//! What is known about a game once it has been judged.

use super::replay::Step;
use super::{Evidence, Finding, Reason};
use crate::chess::{Ending, Move, State};
use crate::names::named_enum;
use crate::notation::{Language, MoveNumber};
use crate::pgn::Outcome;

named_enum! {
    pub(crate) enum Status {
        Valid = "valid",
        Invalid = "invalid",
        Skipped = "skipped",
    }
}

impl Status {
    pub(super) fn of(findings: &[Finding]) -> Self {
        if findings.iter().any(Finding::is_error) {
            Self::Invalid
        } else {
            Self::Valid
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Verdict {
    pub(crate) status: Status,
    /// `None` when there is no position to play from.
    pub(crate) start: Option<State>,
    /// The mainline, up to any error in it.
    pub(crate) moves: Vec<Move>,
    /// The position after `moves`.
    pub(crate) end: Option<State>,
    pub(crate) is_chess960: bool,
    /// Whether nothing is lost, illegal or in doubt anywhere in the game, whichever findings are switched off.
    pub(crate) is_intact: bool,
    pub(crate) language: Language,
    pub(crate) result: Outcome,
    pub(crate) ending: Ending,
    pub(crate) reason: Reason,
    pub(crate) evidence: Evidence,
    /// If the game ends in a repetition, the half-moves after which that position stood; 0 is the start.
    pub(crate) repeated_at: Vec<usize>,
    pub(crate) findings: Vec<Finding>,
    /// Every move in the order of the text, variations included, if the options asked for that.
    pub(crate) steps: Vec<Step>,
}

impl Verdict {
    /// The verdict on a game before any move is played.
    pub(super) fn unplayed(result: Outcome) -> Self {
        Self {
            status: Status::Valid,
            start: None,
            moves: Vec::new(),
            end: None,
            is_chess960: false,
            is_intact: false,
            language: Language::English,
            result,
            ending: Ending::None,
            reason: Reason::Unknown,
            evidence: Evidence::None,
            repeated_at: Vec::new(),
            findings: Vec::new(),
            steps: Vec::new(),
        }
    }

    /// Each mainline move with the states before and after it.
    pub(crate) fn mainline(&self) -> impl Iterator<Item = (State, Move, State)> {
        self.moves.iter().scan(self.start, |state, &played| {
            let before = (*state)?;
            Some((before, played, *state.insert(before.play(played))))
        })
    }

    /// Every position of the mainline, the first included.
    pub(crate) fn states(&self) -> impl Iterator<Item = State> {
        self.start
            .into_iter()
            .chain(self.mainline().map(|(_, _, after)| after))
    }

    /// Adds a finding from outside the game itself.
    pub(crate) fn add(&mut self, findings: Vec<Finding>) {
        self.findings.splice(..0, findings);
        if self.status == Status::Valid {
            self.status = Status::of(&self.findings);
        }
    }

    /// When the final position stood, in a player's words.
    pub(crate) fn repetition(&self) -> Option<String> {
        let line: Vec<State> = self.repeated_at.first().map(|_| self.states().collect())?;
        Some(describe_repetition(&line, &self.repeated_at))
    }
}

/// `plies` are indices into the line, in order.
pub(super) fn describe_repetition(line: &[State], plies: &[usize]) -> String {
    /// A game can shuffle for ever, and the first few times make the point.
    const MAX_NAMED: usize = 5;
    let after = |&ply: &usize| match ply.checked_sub(1) {
        Some(before) => {
            let state = &line[before];
            format!(
                "after {} {}",
                MoveNumber::next(state),
                super::slips::move_between(state, &line[ply])
            )
        }
        None => "at the start".to_owned(),
    };
    let mut moments: Vec<String> = plies.iter().take(MAX_NAMED).map(after).collect();
    moments.extend(
        (plies.len() > MAX_NAMED).then(|| format!("{} times more", plies.len() - MAX_NAMED)),
    );
    format!(
        "the position stood {}",
        super::finding::list(&moments, "and")
    )
}
