//! From a line of input to the position that is meant: its rules, and the moves that follow its FEN.

use clap::Args;

use super::values::one_of;
use crate::chess::State;
use crate::config::Settings;
use crate::lint::{check_typed_move, check_variant_move};
use crate::notation::{Language, Speller, UciCastling};
use crate::replay::{play_variant_words, play_words};
use crate::report::positions::Subject;
use crate::report::{Body, Record, Start};
use crate::variant::Rules;

#[derive(Args)]
pub(super) struct MoveArgs {
    /// Play these moves first, in SAN or UCI: "e4 e5"
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,
    /// Write castling in UCI as the king taking its rook
    #[arg(long, conflicts_with = "variant")]
    chess960: bool,
    /// Play by the rules of a Lichess variant, such as crazyhouse
    #[arg(long, value_name = "NAME", value_parser = one_of::<Rules>(), hide_possible_values = true)]
    variant: Option<Rules>,
}

impl MoveArgs {
    pub(super) fn has_moves(&self) -> bool {
        self.moves.is_some()
    }

    /// For reading the positions.
    pub(super) fn settings(&self) -> Settings {
        Settings {
            position_rules: self.variant,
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
        let mut subject = Subject {
            record,
            line: &[],
            variant_line: &[],
            findings,
        };
        match start {
            Start::Chess(state) if moves.is_none() && self.moves.is_none() => {
                subject.line = std::slice::from_ref(state);
                show(subject);
            }
            _ => {
                let own_moves = moves.map(|span| record.source.text.decode(span));
                let flag_moves = self.moves.as_deref().unwrap_or_default();
                let words = format!("{} {flag_moves}", own_moves.unwrap_or_default());
                play_and_show(subject, start, &words, language, show);
            }
        }
        true
    }

    /// For the moves that follow a line of states.
    pub(super) fn speller(&self, line: &[State], language: Language) -> Speller {
        let castling = line
            .first()
            .map(|start| UciCastling::choose(&start.position, self.chess960));
        Speller {
            language,
            castling: castling.unwrap_or_default(),
        }
    }
}

/// Shows the subject with its line filled in, or with a finding on the move that fails.
fn play_and_show(
    subject: Subject<'_>,
    start: Start<'_>,
    words: &str,
    language: Language,
    show: impl FnOnce(Subject<'_>),
) {
    let span = subject.record.span;
    let finding = match start {
        Start::Unplayable => return show(subject),
        Start::Chess(state) => match play_words(*state, words, language) {
            Ok(line) => {
                return show(Subject {
                    line: &line,
                    ..subject
                });
            }
            Err(error) => check_typed_move(&error, span),
        },
        Start::Variant(state) => match play_variant_words(state, words, language) {
            Ok(line) => {
                return show(Subject {
                    variant_line: &line,
                    ..subject
                });
            }
            Err((word, error)) => check_variant_move(&error, word, span, language),
        },
    };
    let mut findings = subject.findings.to_vec();
    findings.push(finding);
    show(Subject {
        findings: &findings,
        ..subject
    });
}
