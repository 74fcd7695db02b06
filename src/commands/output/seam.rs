//! How copied text starts and ends, which decides what must separate it from a new neighbour.

use serde::{Deserialize, Serialize};

use crate::pgn::{DamageKind, Game, MissingMarker, Outcome, Parser, Span, Text, TokenKind};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Edges {
    pub(super) start: Start,
    pub(super) end: End,
    pub(super) ends_in_open_comment: bool,
    /// Whether it is only the abrupt end of the text that shows the game to be truncated.
    pub(super) ends_abruptly: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Start {
    /// Two or more tags in a row. After a blank line, they end even an unclosed comment.
    SeveralTags,
    OneTag,
    /// Moves, a comment, a broken tag or prose. A game without a result would absorb these.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum End {
    Result,
    /// Moves with no result after them. Holds the result that the game has all the same, as from its tag.
    Moves(Outcome),
    /// Tags with no moves and no result after them.
    Tags(Outcome),
    Prose,
}

impl Edges {
    pub(crate) fn of_game(game: &Game<'_>) -> Self {
        Self {
            start: start_of(game),
            end: end_of(game),
            ends_in_open_comment: has_open_comment(game),
            ends_abruptly: ends_abruptly(game),
        }
    }

    /// The edges of text that is not a game. It may still be moves, which would run on as a game's do.
    pub(crate) fn of_other_text(text: Text<'_>, parser: &mut Parser) -> Self {
        let mut edges = Self {
            start: Start::Other,
            end: End::Prose,
            ends_in_open_comment: false,
            ends_abruptly: false,
        };
        parser.parse(text);
        if let Some(last) = parser.parsed.games(text).last() {
            edges.ends_in_open_comment = has_open_comment(&last);
            edges.ends_abruptly = ends_abruptly(&last);
            let is_only_escapes = last
                .tokens
                .iter()
                .all(|token| token.kind == TokenKind::EscapeLine);
            if last.has_tag_section() || !is_only_escapes {
                edges.end = end_of(&last);
            }
        }
        edges
    }

    /// The edges of rewritten text, given its first record and its last.
    pub(crate) fn of_records(first: Text<'_>, last: Text<'_>, parser: &mut Parser) -> Self {
        parser.parse(first);
        let first_game = parser.parsed.games(first).next();
        Self {
            start: first_game.map_or(Start::Other, |game| start_of(&game)),
            ..Self::of_other_text(last, parser)
        }
    }

    /// The edges of a game in export format.
    pub(crate) const STANDARD: Self = Self {
        start: Start::SeveralTags,
        end: End::Result,
        ends_in_open_comment: false,
        ends_abruptly: false,
    };
}

fn has_open_comment(game: &Game<'_>) -> bool {
    let mut kinds = game.damage.iter().map(|damage| damage.kind);
    kinds.any(|kind| kind == DamageKind::UnclosedComment)
}

fn ends_abruptly(game: &Game<'_>) -> bool {
    let ends_in_mate = || game.text.slice(game.last_item()).ends_with(b"#");
    game.why_no_marker() == Some(MissingMarker::CutInMidLine) && !ends_in_mate()
}

fn start_of(game: &Game<'_>) -> Start {
    let Some(first) = game.tags.first() else {
        return Start::Other;
    };
    if first.span.start() != game.content().start() {
        return Start::Other;
    }
    match game.tags.get(1) {
        Some(second) if game.text.skip_space(first.span.end()) == second.span.start() => {
            Start::SeveralTags
        }
        _ => Start::OneTag,
    }
}

fn end_of(game: &Game<'_>) -> End {
    match game.marker() {
        Some(marker) if !is_ambiguous_result(game, marker.span) => End::Result,
        Some(marker) => End::Moves(marker.outcome),
        None if game.tokens.iter().all(|token| token.kind.is_comment()) => End::Tags(game.result()),
        None => End::Moves(game.result()),
    }
}

/// Whether a result is written like `+/-` or `0-0`, which counts as a result only while no move follows it.
fn is_ambiguous_result(game: &Game<'_>, marker: Span) -> bool {
    let is_in_a_real_result = |letter| "*15½".contains(letter);
    !game.text.decode(marker).contains(is_in_a_real_result)
}
