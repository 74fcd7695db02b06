//! Runs the checks of the registry. It knows no rule by name.

use std::sync::LazyLock;

use encoding_rs::Encoding;

use super::finding::{Finding, Status, Verdict, all_checks, run_checks};
use super::move_checks::{check_moves, check_typed_move};
use super::rule::{Check, Impact, InputFault};
use super::rules::Code;
use super::settings::RuleSet;
use crate::base::Named;
use crate::pgn::{Damage, DamageKind, Game, KnownTag, RosterTags, Span, Text, waived_names};
use crate::replay::{Replay, Setup, TypedMoveError};

/// The checks that run for every game, which are picked out of the registry once.
static GAME_CHECKS: LazyLock<Vec<(Code, Check)>> = LazyLock::new(|| {
    let sees_every_game =
        |check| matches!(check, Check::Game(_) | Check::GameParts(_) | Check::Laws(_));
    Vec::from_iter(all_checks().filter(|&(_, check)| sees_every_game(check)))
});

pub(crate) fn check_game(game: &Game<'_>, replay: &Replay, rules: &RuleSet) -> Verdict {
    let mut findings = Vec::new();
    for damage in game.damage {
        findings.extend(check_damage(game, damage));
    }
    if replay.setup.has_findings() {
        findings.extend(check_fen(&replay.setup));
    }
    if !replay.errors().is_empty() {
        findings.extend(check_moves(game, replay));
    }

    for &(code, check) in GAME_CHECKS.iter() {
        // A rule that is off may still show that the game must not be rewritten.
        if !rules.is_on(code) && code.rule().impact != Impact::LosesText {
            continue;
        }
        if let Check::Game(check) | Check::Laws(check) = check {
            if let Some(violation) = check(game, replay) {
                findings.push(Finding::new(code, violation));
            }
        } else if let Check::GameParts(check) = check {
            for violation in check(game, replay) {
                findings.push(Finding::new(code, violation));
            }
        }
    }

    let loses_text = findings
        .iter()
        .any(|finding| finding.impact() == Impact::LosesText);
    let mut verdict = Verdict {
        status: if replay.is_skipped {
            Status::Skipped
        } else {
            Status::Valid
        },
        findings: Vec::new(),
        is_intact: replay.is_complete && !loses_text && replay.rival_language().is_none(),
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

/// What is wrong with a game, judging from the roster tags of the games before and after it.
pub(crate) fn check_neighbours(game: &Game<'_>, neighbours: [RosterTags; 2]) -> Vec<Finding> {
    run_checks(|check| match check {
        Check::Neighbours(check) => check(game, neighbours),
        _ => None,
    })
}

/// What is wrong with a game whose file looks like this encoding.
pub(crate) fn check_encoding(game: &Game<'_>, likely: &'static Encoding) -> Vec<Finding> {
    run_checks(|check| match check {
        Check::Encoding(check) => check(game, likely),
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
        let span = violation.span;
        // Decoding from a code page moves the offsets, and then the whole line is underlined.
        violation.span = if decoded.len() == line.len() {
            Span::new(offset + span.start(), offset + span.end())
        } else {
            line
        };
    }
    reported(findings, rules)
}

/// What is wrong with text that is not a game.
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
    if !setup.has_findings() {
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

/// The findings that are on, with their severities, in the order of the text.
fn reported(findings: Vec<Finding>, rules: &RuleSet) -> Vec<Finding> {
    let mut reported = Vec::new();
    for mut finding in findings {
        if let Some(severity) = rules.severity(finding.code) {
            finding.severity = severity;
            reported.push(finding);
        }
    }
    reported.sort_by_key(|finding| (finding.span().start(), finding.code.rule().stage));
    reported
}
