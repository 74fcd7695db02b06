//! A spelling that the PGN export format forbids.

use crate::base::{Named, quote};
use crate::chess::{Color, GameState, Ply, Speller};
use crate::lint::fixes::{move_edits, result_edits};
use crate::lint::rule::{Check, Example, ExplainMove, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::{
    Game, KnownTag, LineCounter, Location, Span, Text, TextEdit, Token, TokenKind, format_tag,
};
use crate::replay::{Replay, Setup, Step};

pub(super) const RULE: Rule = Rule {
    name: "non-standard",
    severity: Severity::Warning,
    group: Group::Strict,
    impact: Impact::Form,
    stage: Stage::Conventions,
    checks: &[
        Check::Game(check),
        Check::Fen(check_fen),
        Check::Operations(check_operations),
    ],
    summary: "A spelling that the PGN export format forbids",
    meaning: "chesstool reads it, but a strict program may not: `0-0`, `e8Q`, `Nf3!`, `1.e4`, a \
        missing `+`, a missing or needless move number, a line of 80 characters or more, \
        a non-standard tag, the roster out of order, or a FEN tag without SetUp. One finding \
        stands for all that a game has. In a FEN: castling rights out of order, or a fifth field of one dash.",
    example: Example::Text("1. e4 e5 2. Ng1-f3 *"),
    fix: "Run `chesstool fix`.",
};

const MAX_LINE_CHARS: u64 = 79;

fn check_fen(setup: &Setup) -> Vec<Violation> {
    setup.non_standard.iter().map(Violation::of_fen).collect()
}

fn check_operations(operations: &str, _: GameState, _: ExplainMove) -> Vec<Violation> {
    let rest = operations.trim_start();
    let dash = operations.len() - rest.len();
    let span = Span::new(dash, dash + 1);
    let stray_dash = || Violation::new(span, "a stray dash follows the four fields");
    Vec::from_iter(rest.starts_with("- ").then(stray_dash))
}

fn check(game: &Game<'_>, replay: &Replay) -> Option<Violation> {
    let mut proofreader = Proofreader {
        game,
        first: None,
        count: 0,
    };
    proofreader.read_tags();
    proofreader.read_movetext(replay);
    proofreader.read_line_lengths();

    let first = proofreader.first?;
    let help = match proofreader.count - 1 {
        0 => "`chesstool fix` corrects this for you".to_owned(),
        others => format!("`chesstool fix` corrects this and {others} more in this game"),
    };
    let edits = edits_for(game, replay, first.span);
    Some(first.with_help(help).with_edits(edits))
}

/// Respells the moves and the result, if the first fault is in one of them. Layout has no edits.
fn edits_for(game: &Game<'_>, replay: &Replay, first_fault: Span) -> Vec<TextEdit> {
    let is_in_marker = game
        .marker()
        .is_some_and(|marker| marker.span == first_fault);
    let is_in_move = game
        .tokens
        .iter()
        .any(|token| token.kind.is_move_or_word() && token.span == first_fault);
    let edits = if is_in_marker {
        result_edits(game, replay)
    } else if is_in_move && replay.is_complete && replay.rival_language().is_none() {
        move_edits(game, replay, Speller::default())
    } else {
        return Vec::new();
    };
    if edits.iter().any(|edit| edit.span == first_fault) {
        edits
    } else {
        Vec::new()
    }
}

/// Compares each part of a game with its standard spelling.
struct Proofreader<'a> {
    game: &'a Game<'a>,
    first: Option<Violation>,
    count: usize,
}

impl Proofreader<'_> {
    fn report(&mut self, span: Span, message: impl FnOnce() -> String) {
        self.count += 1;
        let earliest = self.first.as_ref();
        if earliest.is_none_or(|first| span.start() < first.span.start()) {
            self.first = Some(Violation::new(span, message()));
        }
    }

    fn expect(&mut self, span: Span, standard: &str) {
        let written = self.game.decode(span);
        if written != standard {
            self.report(span, || {
                format!("`{}` should be `{}`", quote(&written), quote(standard))
            });
        }
    }

    fn read_tags(&mut self) {
        let game = self.game;
        for tag in game.tags {
            let name = KnownTag::find(game.text.slice(tag.name))
                .map_or(game.decode(tag.name), |known| known.name().into());
            self.expect(tag.span, &format_tag(&name, &game.value_of(tag)));
        }

        let roster = KnownTag::ROSTER
            .into_iter()
            .filter(|&name| game.tag(name).is_some());
        let misplaced = roster
            .zip(game.tags)
            .find(|(due, tag)| KnownTag::find(game.text.slice(tag.name)) != Some(*due));
        if let Some((due, tag)) = misplaced {
            self.report(tag.span, || {
                format!("the {due} tag should come here, as the roster has a fixed order")
            });
        }

        if let Some(fen) = game.tag(KnownTag::Fen)
            && game.value_named("SetUp").is_none()
        {
            self.report(fen.span, || {
                "a FEN tag needs `[SetUp \"1\"]` beside it".into()
            });
        }
    }

    fn read_movetext(&mut self, replay: &Replay) {
        let game = self.game;
        let mut number = None;
        let mut follows_move = false;
        let mut steps = replay.steps(game).into_iter().peekable();
        for (index, token) in game.tokens.iter().enumerate() {
            match (token.kind, steps.next_if(|step| step.token == index)) {
                (TokenKind::Number { .. }, _) => {}
                (TokenKind::Nag(nag), _) => self.expect(token.span, &format!("${nag}")),
                (_, Some(Step { ply, .. })) => {
                    self.read_move(token.span, ply, number, follows_move);
                    follows_move = true;
                }
                (kind, None) => {
                    if kind == TokenKind::Remark {
                        self.expect(token.span, &format!("{{{}}}", game.decode(token.span)));
                    }
                    follows_move = false;
                }
            }
            number = matches!(token.kind, TokenKind::Number { .. }).then_some(token.span);
        }
        if let Some(marker) = game.marker() {
            self.expect(marker.span, &marker.outcome.to_string());
        }
    }

    /// Checks a move and its number. Black's move has a number exactly when it does not follow White's directly.
    fn read_move(
        &mut self,
        word: Span,
        ply: Ply,
        written_number: Option<Span>,
        follows_move: bool,
    ) {
        let san = ply.san(Speller::default());
        let due = ply.before.move_number();
        let number = due.to_string();
        let needs_number = !follows_move || due.color == Color::White;
        let standard = if needs_number {
            format!("{number} {san}")
        } else {
            san.clone()
        };

        let Some(written_number) = written_number else {
            return self.expect(word, &standard);
        };
        let between = Span::new(written_number.end(), word.start());
        let gap = self.game.text.slice(between);
        let is_spaced = !gap.is_empty() && gap.trim_ascii().is_empty();
        if needs_number && is_spaced {
            self.expect(written_number, &number);
            self.expect(word, &san);
        } else {
            self.expect(written_number.to(word), &standard);
        }
    }

    /// Finds the first move, number or NAG past the line limit. Comments are exempt, as one may not fit on any line.
    fn read_line_lengths(&mut self) {
        let game = self.game;
        let Some(first) = game.tokens.first() else {
            return;
        };
        let bytes = &game.text.bytes[first.span.start()..];
        let lines = LineCounter::new(Text { bytes, ..game.text }, Location::default());
        let is_breakable =
            |token: &&Token| !token.kind.is_comment() && token.kind != TokenKind::OpenVariation;
        let words = game
            .tokens
            .iter()
            .filter(is_breakable)
            .map(|token| token.span);
        for word in words.chain(game.marker().map(|marker| marker.span)) {
            let after = lines.locate(word.end().saturating_sub(first.span.start()));
            if after.column > MAX_LINE_CHARS + 1 {
                return self.report(word, || {
                    format!("this line is longer than {MAX_LINE_CHARS} characters")
                });
            }
        }
    }
}
