//! Games as standard PGN, for `fix`.

use std::borrow::Cow;

use crate::judge::{Options, Referee, Repair, Rules, Severity, Verdict};
use crate::notation::{Fen, MoveNumber, Notation, Speller};
use crate::pgn::{
    Export, Game, KnownTag, Outcome, Parser, SpelledMove, Text, TokenKind, write_as_escape_lines,
};

pub(crate) struct Rewriter {
    /// As for the survey, which must record every step.
    pub(crate) options: Options,
    pub(crate) applies_repairs: bool,
}

/// What became of a game.
pub(crate) enum Rewritten<'a> {
    Standard,
    Repaired(&'a Repair),
    /// It has an error or cannot be played, so its text was kept.
    Unchanged,
}

impl Rewriter {
    pub(crate) fn game<'a>(
        &self,
        out: &mut String,
        game: &Game<'_>,
        verdict: &'a Verdict,
    ) -> Rewritten<'a> {
        if can_be_rewritten(verdict) {
            self.export(out, game, verdict);
            return Rewritten::Standard;
        }
        let mut repairs = verdict.findings.iter().flat_map(|finding| &finding.repairs);
        match repairs.find(|repair| repair.is_clear_best && self.applies_repairs) {
            Some(repair) if self.export_repaired(out, game, verdict, repair) => {
                Rewritten::Repaired(repair)
            }
            _ => {
                out.push_str(game.decode(game.span()).trim_start_matches('\u{FEFF}'));
                Rewritten::Unchanged
            }
        }
    }

    /// Text between games is kept in lines that every reader passes over, unless something is wrong with it.
    pub(crate) fn prose(out: &mut String, text: &str, has_errors: bool) {
        if has_errors {
            out.push_str(text.trim_start_matches('\u{FEFF}'))
        } else {
            write_as_escape_lines(out, text)
        }
    }

    fn export(&self, out: &mut String, game: &Game<'_>, verdict: &Verdict) {
        let mut changes = vec![("Result", verdict.result.to_string())];
        if let Some(start) = verdict
            .start
            .filter(|_| game.given_value(KnownTag::Fen).is_some())
        {
            changes.extend([("SetUp", "1".to_owned()), ("FEN", Fen(start).to_string())]);
            // Without this tag, the letters KQkq would be read as the rooks in the corners.
            changes.extend(
                (start.position.needs_chess960() && !verdict.is_chess960)
                    .then(|| ("Variant", "Chess960".into())),
            );
        }
        let mut export = Export::begin(out, game, &changes);
        // A forfeit sign or a remark says more than the standard result that takes its place.
        let says_more = |value: &Cow<'_, str>| {
            value.contains(|letter: char| letter.is_alphabetic() || letter == '+')
                || verdict.result == Outcome::Unknown && value.trim() != "*"
        };
        if let Some(value) = game.given_value(KnownTag::Result).filter(says_more) {
            export.write_comment(&format!(
                "Result: {}",
                value.replace(['{', '}', '[', ']'], "")
            ));
        }
        let (speller, mut steps) = (
            Speller::in_language(self.options.letters.named()),
            verdict.steps.iter().peekable(),
        );
        let mut number_offset = 0;
        for (index, token) in game.tokens.iter().enumerate() {
            // A gap in the numbers may be the only sign of lost moves, so it outlives the renumbering.
            if let (TokenKind::Number { number, .. }, Some(step)) = (
                token.kind,
                steps.peek().filter(|step| step.token == index + 1),
            ) {
                let offset = number.wrapping_sub(step.before.move_number);
                if std::mem::replace(&mut number_offset, offset) != offset && offset != 0 {
                    export.write_comment(&format!("numbered {number}"));
                }
            }
            match steps.next_if(|step| step.token == index) {
                Some(step) => export.write_move(&SpelledMove {
                    number: MoveNumber::next(&step.before),
                    color: step.before.position.turn(),
                    text: step.played.map_or("--".into(), |played| {
                        speller.spell(Notation::San, &step.before.position, played)
                    }),
                }),
                None => export.write_token(game, token),
            }
        }
        export.finish(verdict.result);
    }

    /// Edits the text and judges it afresh, so that a repair which breaks a variation is never written.
    fn export_repaired(
        &self,
        out: &mut String,
        game: &Game<'_>,
        verdict: &Verdict,
        repair: &Repair,
    ) -> bool {
        let repaired = repair.apply(game, verdict);
        let (text, mut parser) = (
            Text {
                bytes: repaired.as_bytes(),
                ..game.text
            },
            Parser::default(),
        );
        parser.parse(text);
        let [game] = &parser.parsed.games(text).collect::<Vec<_>>()[..] else {
            return false;
        };
        let mut referee = Referee::new(Options {
            suggests_repairs: false,
            ..self.options
        });
        let verdict = referee.judge(game, &mut parser.vocabulary, &Rules::default());
        can_be_rewritten(&verdict)
            .then(|| self.export(out, game, &verdict))
            .is_some()
    }
}

/// Warnings that are denied do not count: rewriting is what mends them.
fn can_be_rewritten(verdict: &Verdict) -> bool {
    verdict.is_intact
        && verdict
            .findings
            .iter()
            .all(|finding| finding.code.rule().severity == Severity::Warning)
}
