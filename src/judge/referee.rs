//! Takes one game through every check.

use super::audit::{self, Audit};
use super::language::{Interpreter, Reading};
use super::repair::{BrokenGame, Word};
use super::replay::{Score, SlipKind};
use super::start::{self, Start, Variant};
use super::{Code, Finding, Letters, Rules, Status, Verdict, damage, reason, slips, style};
use crate::chess::{Cpu, Ending, MateSearch, Position, SearchDepth, State, repetition};
use crate::names::Named;
use crate::notation::{Language, Speller};
use crate::pgn::{DamageKind, Game, KnownTag, Outcome, Token, TokenKind, Vocabulary};

/// How games are judged, apart from which findings are reported.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Options {
    pub(crate) letters: Letters,
    /// How hard to look for proof that a side cannot mate.
    pub(crate) search: SearchDepth,
    pub(crate) suggests_repairs: bool,
    /// Fills [`Verdict::steps`].
    pub(crate) records_steps: bool,
    pub(crate) cpu: Cpu,
}

impl Default for Options {
    fn default() -> Self {
        let (letters, search) = Default::default();
        Self {
            letters,
            search,
            suggests_repairs: true,
            records_steps: false,
            cpu: Cpu::chosen(),
        }
    }
}

/// A worker's means to judge one game after another.
pub(crate) struct Referee {
    options: Options,
    /// The states of the mainline of the game in hand.
    line: Vec<State>,
}

impl Referee {
    pub(crate) fn new(options: Options) -> Self {
        Self {
            options,
            line: Vec::new(),
        }
    }

    /// Text with no tags is a game only if it starts with a legal first move.
    #[inline]
    pub(crate) fn is_game(game: &Game<'_>, vocabulary: &mut Vocabulary) -> bool {
        game.has_tag_section()
            || game
                .tokens
                .iter()
                .find(|token| token.kind.is_move_or_word())
                .is_some_and(|first| {
                    let mut readings = Language::ALL
                        .iter()
                        .filter_map(|&language| vocabulary.read(game.text, first.span, language));
                    readings.any(|written| written.resolve(&Position::START).is_ok())
                })
    }

    pub(crate) fn judge(
        &mut self,
        game: &Game<'_>,
        vocabulary: &mut Vocabulary,
        rules: &Rules,
    ) -> Verdict {
        let tag_result = audit::tag_result(game);
        let marker = game.marker().map(|(result, _)| result);
        let mut verdict = Verdict::unplayed(tag_result.or(marker).unwrap_or(Outcome::Unknown));
        verdict
            .findings
            .extend(game.damage.iter().map(|found| damage::finding(game, found)));
        let is_too_large = game
            .damage
            .iter()
            .any(|found| matches!(found.kind, DamageKind::Limit(..)));
        let hides_marker =
            |finding: &Finding| matches!(finding.code, Code::UnclosedComment | Code::TruncatedGame);
        if marker.is_none() && !is_too_large && !verdict.findings.iter().any(hides_marker) {
            verdict
                .findings
                .push(damage::missing_marker(game, tag_result));
        }

        let variant = start::variant(game);
        let mut is_replayed = false;
        match &variant {
            Err(unsupported) => verdict.findings.push((**unsupported).clone()),
            Ok(_) if is_too_large => verdict
                .findings
                .retain(|finding| finding.code == Code::LimitExceeded),
            &Ok(variant) => {
                verdict.is_chess960 = variant == Variant::Chess960;
                if let Some(start) = start::start(game, variant, &mut verdict.findings) {
                    is_replayed = self.play(game, start, vocabulary, rules, &mut verdict);
                    self.conclude(game, is_replayed, &mut verdict);
                }
            }
        }
        let forced = verdict
            .end
            .filter(|_| is_replayed)
            .and_then(|end| reason::forced_by(verdict.ending, &end.position));
        verdict
            .findings
            .extend(audit::mismatch(game, tag_result, forced));
        verdict.is_intact &= is_replayed && !verdict.findings.iter().any(loses_something);
        check_style(game, rules, is_replayed, &mut verdict);

        if !verdict.findings.is_empty() {
            with_waivers(*rules, game).apply(&mut verdict.findings);
            verdict.status = Status::of(&verdict.findings);
        }
        if variant.is_err() && verdict.status == Status::Valid {
            verdict.status = Status::Skipped;
        }
        verdict
    }

    /// Replays the moves, and says whether the whole mainline is known and legal.
    fn play(
        &mut self,
        game: &Game<'_>,
        start: Start,
        vocabulary: &mut Vocabulary,
        rules: &Rules,
        verdict: &mut Verdict,
    ) -> bool {
        let Options { letters, cpu, .. } = self.options;
        let records_steps = self.options.records_steps || rules.is_on(Code::NonStandard);
        let english = Score {
            text: game.text,
            tokens: game.tokens,
            start,
            language: Language::English,
            records_steps,
        };
        let reading = Interpreter {
            score: &english,
            path: &mut self.line,
            vocabulary,
            cpu,
        }
        .interpret(letters);
        let is_text_whole = !verdict.findings.iter().any(|finding| {
            matches!(
                finding.code,
                Code::UnclosedComment | Code::UnbalancedVariation | Code::TruncatedGame
            )
        });

        let foreign = reading.finding(game.tokens, letters);
        verdict.is_intact = foreign.is_none() || reading.rival.is_none();
        verdict.findings.extend(foreign);
        if !reading.replayed.slips.is_empty() {
            let score = Score {
                tokens: &reading.tokens,
                language: reading.language,
                ..english
            };
            let mut findings = slips::findings(
                &score,
                &reading.replayed,
                Speller::in_language(letters.named()),
            );
            if self.options.suggests_repairs && is_text_whole && reading.replayed.mainline_stopped {
                self.suggest_repairs(
                    game,
                    &score,
                    &reading,
                    vocabulary,
                    verdict.result,
                    &mut findings,
                );
            }
            drop_consequences(game, &mut findings);
            verdict.findings.append(&mut findings);
        }
        (verdict.start, verdict.end) = (Some(start.state), self.line.last().copied());
        (verdict.language, verdict.moves, verdict.steps) = (
            reading.language,
            reading.replayed.moves,
            reading.replayed.steps,
        );
        is_text_whole && !reading.replayed.mainline_stopped
    }

    /// `findings` starts with one for each slip, in their order.
    #[cold]
    fn suggest_repairs(
        &self,
        game: &Game<'_>,
        score: &Score<'_>,
        reading: &Reading<'_>,
        vocabulary: &mut Vocabulary,
        result: Outcome,
        findings: &mut [Finding],
    ) {
        let is_lower_case = score.is_lower_case();
        let mainline = game
            .mainline()
            .map(|(index, _)| &score.tokens[index])
            .filter(|token| token.kind.is_move_or_word());
        let words: Vec<Word> = mainline
            .map(|token| Word {
                written: if let TokenKind::Move(written) = token.kind {
                    Some(written)
                } else {
                    None
                },
                as_bishop_move: if is_lower_case {
                    score.as_bishop_move(token.span, vocabulary)
                } else {
                    None
                },
                span: token.span,
            })
            .collect();
        let slips = || {
            reading
                .replayed
                .slips
                .iter()
                .enumerate()
                .filter(|(_, slip)| !slip.is_in_variation)
        };
        let numbers = slips().filter(|(_, slip)| matches!(slip.kind, SlipKind::Number { .. }));
        let broken = BrokenGame {
            text: game.text,
            words: &words,
            line: &self.line,
            moves: &reading.replayed.moves,
            misnumbered: &numbers.map(|(_, slip)| slip.ply - 1).collect::<Vec<_>>(),
            result,
            speller: Speller::in_language(self.options.letters.named()),
        };
        if let Some((index, _)) =
            slips().find(|(_, slip)| matches!(slip.kind, SlipKind::Unplayable(_)))
        {
            findings[index].repairs = broken.repairs();
        }
    }

    /// Says how the game ended, and audits its result.
    fn conclude(&self, game: &Game<'_>, is_replayed: bool, verdict: &mut Verdict) {
        let (line, Some(last)) = (&self.line[..], verdict.end) else {
            return;
        };
        let mut mate_search = MateSearch::new(last.position, self.options.search);
        verdict.ending = Ending::of(line, |color| mate_search.can_mate(color));
        if matches!(
            verdict.ending,
            Ending::ThreefoldRepetition | Ending::FivefoldRepetition
        ) {
            verdict.repeated_at = repetition::occurrences(line).collect();
            verdict.repeated_at.reverse();
        }
        if is_replayed {
            (verdict.reason, verdict.evidence) = reason::explain(
                game,
                verdict.result,
                verdict.ending,
                &last.position,
                verdict.moves.len(),
            );
            let finding = Audit {
                game,
                verdict,
                line,
            }
            .finding(&mut mate_search);
            verdict.findings.extend(finding);
        }
    }
}

/// Whether a finding means that some of the game's text or moves could not be taken in.
fn loses_something(finding: &Finding) -> bool {
    finding.is_error() && finding.code != Code::WrongResult
}

/// What follows a conflict or hidden moves cannot be played, nor can the stump of a cut word. The cause is reported.
fn drop_consequences(game: &Game<'_>, findings: &mut Vec<Finding>) {
    let conflict = game
        .damage
        .iter()
        .find(|found| matches!(found.kind, DamageKind::MergeMarker | DamageKind::LostBrace))
        .map(|found| found.span);
    let is_stump = |last: &&Token| {
        matches!(last.kind, TokenKind::Number { .. }) || damage::ends_inside_word(game)
    };
    let stump = game
        .tokens
        .last()
        .filter(|last| game.marker().is_none() && is_stump(last));
    if let Some(from) = conflict.or(stump.map(|token| token.span)) {
        findings.retain(|finding| finding.span.start() < from.start());
    }
}

fn check_style(game: &Game<'_>, rules: &Rules, is_replayed: bool, verdict: &mut Verdict) {
    if rules.is_on(Code::NonStandard) {
        verdict
            .findings
            .extend(style::non_standard(game, &verdict.steps));
    }
    if rules.is_on(Code::MissingTag) {
        verdict.findings.extend(style::missing_tags(game));
    }
    if rules.is_on(Code::BadTagValue) {
        verdict.findings.extend(style::bad_tag_values(
            game,
            is_replayed.then_some(verdict.moves.len()),
        ));
    }
}

/// The rules without those that the game's own tag waives.
pub(super) fn with_waivers(mut rules: Rules, game: &Game<'_>) -> Rules {
    for code in style::waived_names(&game.value(KnownTag::Waiver).unwrap_or_default())
        .filter_map(Code::from_name)
    {
        rules.ignore(code);
    }
    rules
}
