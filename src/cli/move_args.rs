//! From a line of input to the position that is meant: its rules, and the moves that follow its FEN.

use clap::Args;

use super::values::one_of;
use crate::config::Settings;
use crate::lint::check_typed_move;
use crate::notation::{Language, Speller};
use crate::pgn::GameKind;
use crate::play::GameState;
use crate::replay::{TypedMoveError, play_words};
use crate::report::positions::Subject;
use crate::report::{Body, Record};
use crate::variant::Variant;

#[derive(Args)]
pub(super) struct MoveArgs {
    /// Play these moves first, in SAN or UCI: "e4 e5"
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,
    /// Write castling in UCI as the king taking its rook
    #[arg(long)]
    chess960: bool,
    /// Play by the rules of a Lichess variant, such as crazyhouse
    #[arg(long, value_name = "NAME", value_parser = one_of::<Variant>(), hide_possible_values = true)]
    variant: Option<Variant>,
}

impl MoveArgs {
    pub(super) fn has_moves(&self) -> bool {
        self.moves.is_some()
    }

    /// For reading the positions.
    pub(super) fn settings(&self) -> Settings {
        Settings {
            kind_of_positions: self.variant.map_or(GameKind::Chess, GameKind::Variant),
            ..Settings::default()
        }
    }

    /// Shows the position that a record and the moves lead to. Says whether the record held one.
    #[inline]
    pub(super) fn follow(
        &self,
        record: &Record<'_>,
        language: Language,
        show: impl FnOnce(Subject<'_>),
    ) -> bool {
        let Body::Position {
            start,
            moves,
            findings,
        } = record.body
        else {
            return false;
        };
        let subject = Subject {
            record,
            line: start.map_or(&[], std::slice::from_ref),
            findings,
        };
        match start {
            Some(&start) if moves.is_some() || self.moves.is_some() => {
                let own_moves = moves.map(|span| record.source.text.decode(span));
                let flag_moves = self.moves.as_deref().unwrap_or_default();
                let words = format!("{} {flag_moves}", own_moves.unwrap_or_default());
                show_line(subject, play_words(start, &words, language), show);
            }
            _ => show(subject),
        }
        true
    }

    /// For the moves that follow a line of states.
    pub(super) fn speller(&self, line: &[GameState], language: Language) -> Speller {
        let castling = line.first().map(|start| start.uci_castling(self.chess960));
        Speller {
            language,
            castling: castling.unwrap_or_default(),
        }
    }
}

/// Shows the subject with the line that its moves lead through, or with a finding on the move that fails.
fn show_line(
    subject: Subject<'_>,
    line: Result<Vec<GameState>, TypedMoveError>,
    show: impl FnOnce(Subject<'_>),
) {
    match line {
        Ok(line) => show(Subject {
            line: &line,
            ..subject
        }),
        Err(error) => {
            let mut findings = subject.findings.to_vec();
            findings.push(check_typed_move(&error, subject.record.span));
            show(Subject {
                line: &[],
                findings: &findings,
                ..subject
            });
        }
    }
}
