//! Runs the checks of the registry. It knows no rule by name.

use std::sync::LazyLock;

use super::attempt::Attempt;
use super::clues::{clue, other_unreadable_words};
use super::finding::{Finding, Status, Verdict};
use super::input_fault::InputFault;
use super::mends::MoveToken;
use super::rule::{Check, Impact};
use super::rules::Code;
use super::settings::RuleSet;
use super::suggested_repair::SuggestedRepair;
use super::variant_attempt::VariantAttempt;
use super::violation::Violation;
use super::waivers::waived_names;
use crate::names::Named;
use crate::notation::{Language, Speller};
use crate::pgn::{Damage, DamageKind, Game, KnownTag, RosterTags, Span, Text};
use crate::replay::{MoveError, MoveErrorKind, Replay, Setup, TypedMoveError, Variant};
use crate::variant::VariantError;
use crate::wording::quote;

type GameCheck = fn(&Game<'_>, &Replay, &mut Vec<Violation>);

/// They run for every game, so they are picked out once.
static GAME_CHECKS: LazyLock<Vec<(Code, GameCheck)>> = LazyLock::new(|| {
    let mut game_checks = Vec::new();
    for (code, check) in all_checks() {
        if let Check::Game(check) = check {
            game_checks.push((code, check));
        }
    }
    game_checks
});

pub(super) fn all_checks() -> impl Iterator<Item = (Code, Check)> {
    Code::ALL
        .iter()
        .flat_map(|&code| code.rule().checks.iter().map(move |&check| (code, check)))
}

/// What the checks find, of those that `run` knows how to call.
fn run_checks<V: IntoIterator<Item = Violation>>(run: impl Fn(Check) -> V) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (code, check) in all_checks() {
        for violation in run(check) {
            findings.push(Finding::new(code, violation));
        }
    }
    findings
}

pub(crate) fn check_game(game: &Game<'_>, replay: &Replay, rules: &RuleSet) -> Verdict {
    let mut findings = Vec::new();
    for damage in game.damage {
        findings.extend(check_damage(game, damage));
    }
    if replay.setup.has_faults() {
        findings.extend(check_fen(&replay.setup));
    }
    if !replay.errors().is_empty() {
        findings.extend(check_moves(game, replay));
    }
    if let Some(played) = &replay.variant_game {
        findings.extend(check_variant_moves(game, replay, &played.errors));
    }

    let mut violations = Vec::new();
    for &(code, check) in GAME_CHECKS.iter() {
        // A rule that is off may still show that the game must not be rewritten.
        if rules.is_on(code) || code.rule().impact == Impact::LosesText {
            check(game, replay, &mut violations);
        }
        if !violations.is_empty() {
            findings.extend(
                violations
                    .drain(..)
                    .map(|violation| Finding::new(code, violation)),
            );
        }
    }

    let loses_text = findings
        .iter()
        .any(|finding| finding.impact() == Impact::LosesText);
    let mut verdict = Verdict {
        status: if replay.variant == Variant::Other {
            Status::Skipped
        } else {
            Status::Valid
        },
        findings: Vec::new(),
        is_intact: replay.is_complete && !loses_text && !replay.is_language_in_doubt(game),
    };
    if !findings.is_empty() {
        verdict.add(findings, game, rules);
    }
    verdict
}

impl Verdict {
    /// Adds those of the findings that are on, and that the game's own tag does not waive.
    pub(crate) fn add(&mut self, findings: Vec<Finding>, game: &Game<'_>, rules: &RuleSet) {
        if findings.is_empty() {
            return;
        }
        let mut rules = *rules;
        let waivers = game.value(KnownTag::Waiver).unwrap_or_default();
        for code in waived_names(&waivers).filter_map(Code::from_name) {
            rules.ignore(code);
        }

        self.findings.extend(findings);
        self.findings = reported(std::mem::take(&mut self.findings), &rules);
        if Status::of(&self.findings) == Status::Invalid {
            self.status = Status::Invalid;
        }
    }
}

/// What is wrong with a game, going by the roster tags of the games before and after it.
pub(crate) fn check_neighbours(game: &Game<'_>, neighbours: [RosterTags; 2]) -> Vec<Finding> {
    run_checks(|check| match check {
        Check::Neighbours(check) => check(game, neighbours),
        _ => None,
    })
}

/// What is wrong with a FEN's line after its last field.
pub(crate) fn check_operations(
    text: Text<'_>,
    line: Span,
    setup: &Setup,
    rules: &RuleSet,
) -> Vec<Finding> {
    let Some(state) = setup.state else {
        return Vec::new();
    };
    let decoded = text.decode(line);
    let start = decoded.len() - setup.rest_len;
    let explain = |error: &TypedMoveError, span| check_typed_move(error, span).violation;
    let mut findings = run_checks(|check| match check {
        Check::Operations(check) => check(&decoded[start..], state, explain),
        _ => Vec::new(),
    });

    let offset = line.start() + start;
    for Finding { violation, .. } in &mut findings {
        // Decoding from a code page moves the offsets, and then the whole line is underlined.
        violation.span = if decoded.len() == line.len() {
            Span::new(
                offset + violation.span.start(),
                offset + violation.span.end(),
            )
        } else {
            line
        };
    }
    reported(findings, rules)
}

/// What is wrong with text that is no game.
pub(crate) fn check_prose(prose: &Game<'_>, rules: &RuleSet) -> Vec<Finding> {
    let mut findings = run_checks(|check| match check {
        Check::Prose(check) => check(prose),
        _ => None,
    });
    for damage in prose.damage {
        // In prose, brackets need no partners.
        if !matches!(
            damage.kind,
            DamageKind::UnopenedVariation | DamageKind::UnclosedVariation
        ) {
            findings.extend(check_damage(prose, damage));
        }
    }
    reported(findings, rules)
}

/// What is wrong with a FEN on a line of its own.
#[inline]
pub(crate) fn check_position(setup: &Setup, rules: &RuleSet) -> Vec<Finding> {
    if !setup.has_faults() {
        return Vec::new();
    }
    reported(check_fen(setup), rules)
}

pub(crate) fn check_input(fault: &InputFault<'_>, span: Span, rules: &RuleSet) -> Vec<Finding> {
    let findings = run_checks(|check| match check {
        Check::Input(check) => check(fault, span),
        _ => None,
    });
    reported(findings, rules)
}

/// Why a typed move cannot be played. The finding gets `span`, as the word has no place in any text.
pub(crate) fn check_typed_move(error: &TypedMoveError, span: Span) -> Finding {
    let attempt = Attempt {
        error: MoveErrorKind::Unplayable(error.why),
        word: &quote(&error.word),
        span,
        state: error.state,
        speller: Speller::in_language(error.language),
        is_in_variation: false,
        in_game: None,
    };
    check_attempt(&attempt, error.ply)
}

fn check_damage(game: &Game<'_>, damage: &Damage) -> Vec<Finding> {
    run_checks(|check| match check {
        Check::Damage(check) => check(game, damage),
        _ => None,
    })
}

#[cold]
fn check_fen(setup: &Setup) -> Vec<Finding> {
    run_checks(|check| match check {
        Check::Fen(check) => check(setup),
        _ => Vec::new(),
    })
}

#[cold]
fn check_moves(game: &Game<'_>, replay: &Replay) -> Vec<Finding> {
    let damaged_from = replay.damaged_from(game).unwrap_or(usize::MAX);
    let mut later_words = other_unreadable_words(game, replay.later_words());
    let mut findings = Vec::new();
    for error in replay.errors() {
        if game.tokens[error.token].span.start() >= damaged_from {
            break;
        }
        let mut finding = check_move(game, replay, error);
        if error.is_unreadable_word() {
            finding.violation.help.extend(later_words.take());
        }
        findings.push(finding);
    }
    findings
}

fn check_move(game: &Game<'_>, replay: &Replay, error: &MoveError) -> Finding {
    let span = game.tokens[error.token].span;
    let attempt = Attempt {
        error: error.kind,
        word: &quote(&game.text.decode(span)),
        span,
        state: error.state,
        speller: replay.speller(),
        is_in_variation: error.is_in_variation,
        in_game: Some((
            MoveToken {
                game,
                token: error.token,
            },
            replay.own_speller(),
        )),
    };

    let mut finding = check_attempt(&attempt, error.ply);
    if error.stops_line() {
        finding.violation.help.extend(clue(game, replay, error));
    }
    if error.stops_mainline() {
        for repair in &replay.repairs {
            finding
                .violation
                .repairs
                .push(SuggestedRepair::new(repair, game, replay));
        }
    }
    finding
}

#[cold]
fn check_variant_moves(game: &Game<'_>, replay: &Replay, errors: &[VariantError]) -> Vec<Finding> {
    let damaged_from = replay.damaged_from(game).unwrap_or(usize::MAX);
    let mut findings = Vec::new();
    for error in errors {
        let span = game.tokens[error.token].span;
        if span.start() >= damaged_from {
            break;
        }
        findings.push(check_variant_move(
            error,
            &game.text.decode(span),
            span,
            replay.letters.named(),
        ));
    }
    findings
}

/// For a word of a game, or one that was typed.
pub(crate) fn check_variant_move(
    error: &VariantError,
    word: &str,
    span: Span,
    language: Language,
) -> Finding {
    let attempt = VariantAttempt {
        error,
        word: &quote(word),
        span,
        language,
    };
    let findings = run_checks(|check| match check {
        Check::VariantMove(check) => check(&attempt),
        _ => None,
    });
    finding_at_ply(findings, error.ply)
}

fn check_attempt(attempt: &Attempt<'_>, ply: usize) -> Finding {
    let findings = run_checks(|check| match check {
        Check::Move(check) => check(attempt),
        _ => None,
    });
    finding_at_ply(findings, ply)
}

fn finding_at_ply(mut findings: Vec<Finding>, ply: usize) -> Finding {
    let mut finding = findings.pop().expect("each kind of move error has a rule");
    finding.violation.ply = Some(ply);
    finding
}

/// The findings that are on, with their severities, in the order of the text.
fn reported(findings: Vec<Finding>, rules: &RuleSet) -> Vec<Finding> {
    let mut reported = Vec::new();
    for finding in findings {
        if let Some(severity) = rules.severity(finding.code) {
            reported.push(Finding {
                severity,
                ..finding
            });
        }
    }
    reported.sort_by_key(|finding| (finding.span().start(), finding.code.rule().stage));
    reported
}
