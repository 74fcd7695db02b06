//! A spelling that the PGN export format forbids.

use crate::chess::Color;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::notation::{MoveNumber, Speller};
use crate::pgn::{Game, Ply, Span, Token, TokenKind, format_ply, format_tag};
use crate::replay::Replay;
use crate::wording::quote;

pub(super) const RULE: Rule = Rule {
    name: "non-standard",
    severity: Severity::Warning,
    group: Group::Strict,
    impact: Impact::Form,
    stage: Stage::Conventions,
    checks: &[Check::Game(check)],
    summary: "A spelling that the PGN export format forbids",
    meaning: "chesstool reads it, but a strict program may not: `0-0`, `e8Q`, `Nf3!`, `1.e4`, a \
        missing `+` or move number, or an untidy tag. One finding stands for all that a \
        game has.",
    example: Example::Text("1. e4 e5 2. Ng1-f3 *"),
    mend: "Run `chesstool fix`.",
};

fn check(game: &Game<'_>, replay: &Replay, found: &mut Vec<Violation>) {
    let mut proofreader = Proofreader {
        game,
        first: None,
        count: 0,
    };
    proofreader.read_tags();
    proofreader.read_movetext(replay);

    let Some(first) = proofreader.first else {
        return;
    };
    let help = match proofreader.count - 1 {
        0 => "`chesstool fix` mends this for you".to_owned(),
        others => format!("`chesstool fix` mends this and {others} more in this game"),
    };
    found.push(first.with_help(help));
}

/// Holds each part of a game against its standard spelling.
struct Proofreader<'a> {
    game: &'a Game<'a>,
    first: Option<Violation>,
    count: usize,
}

impl Proofreader<'_> {
    fn expect(&mut self, span: Span, standard: &str) {
        let written = self.game.decode(span);
        if written == standard {
            return;
        }
        self.count += 1;
        if self.first.is_none() {
            let message = format!("`{}` should be `{}`", quote(&written), quote(standard));
            self.first = Some(Violation::new(span, message));
        }
    }

    fn read_tags(&mut self) {
        let game = self.game;
        for tag in game.tags {
            self.expect(
                tag.span,
                &format_tag(&game.decode(tag.name), &game.value_of(tag)),
            );
        }
    }

    fn read_movetext(&mut self, replay: &Replay) {
        let game = self.game;
        let mut previous = None;
        for (token, ply) in replay.plies_by_token(game) {
            match (token.kind, ply) {
                (TokenKind::Nag(nag), _) => self.expect(token.span, &format!("${nag}")),
                (TokenKind::Remark, _) => {
                    self.expect(token.span, &format!("{{{}}}", game.decode(token.span)));
                }
                (_, Some(ply)) => self.read_move(token.span, &ply, previous),
                (_, None) => {}
            }
            previous = Some(token);
        }
        if let Some(marker) = game.marker() {
            self.expect(marker.span, &marker.outcome.to_string());
        }
    }

    fn read_move(&mut self, word: Span, ply: &Ply, previous: Option<&Token>) {
        let number = MoveNumber::next(&ply.before).to_string();
        let san = format_ply(ply, Speller::default());
        let numbered = format!("{number} {san}");

        let Some(written_number) =
            previous.filter(|token| matches!(token.kind, TokenKind::Number { .. }))
        else {
            let needs_number = previous.is_none() || ply.before.position.turn() == Color::White;
            return self.expect(word, if needs_number { &numbered } else { &san });
        };

        let gap = self
            .game
            .text
            .slice(Span::new(written_number.span.end(), word.start()));
        let is_spaced = !gap.is_empty() && gap.trim_ascii().is_empty();
        if is_spaced {
            self.expect(written_number.span, &number);
            self.expect(word, &san);
        } else {
            self.expect(written_number.span.to(word), &numbered);
        }
    }
}
