//! Builds the tree of a game from its tokens and its replay.

use std::borrow::Cow;

use crate::base::Named;
use crate::chess::{GameState, Move, Ply};
use crate::pgn::{
    Explanation, Game, GameTree, KnownTag, LineId, Node, Outcome, Span, Tag, Token, TokenKind,
};
use crate::replay::Replay;

/// Fills the tree with a game in which every move could be played.
pub(super) fn build_tree(tree: &mut GameTree, game: &Game<'_>, replay: &Replay) {
    tree.clear();
    tree.result = replay.result;
    tree.explanation = Some(Explanation {
        result: replay.result,
        uneven_half_points: game.uneven_half_points(),
        reason: replay.reason.name(),
        evidence: replay.evidence.name(),
    });
    tree.start = replay.start().unwrap_or(GameState::START);
    tree.is_chess960 = replay.kind.is_chess960() || tree.start.needs_chess960();

    add_tags(tree, game);
    for (player, _, name) in game.renamed_players() {
        tree.set_tag(player.name(), name);
    }
    add_movetext(tree, game, replay);
}

fn add_movetext(tree: &mut GameTree, game: &Game<'_>, replay: &Replay) {
    let mut mainline = replay.states().iter().zip(replay.moves());
    let plain_tokens = add_plain_start(tree.line_mut(LineId::MAINLINE), game.tokens, &mut mainline);
    let mut variation_steps = replay.variation_steps().iter().peekable();

    let mut line = LineId::MAINLINE;
    let mut enclosing_lines = Vec::new();
    let mut written_number = None;

    for (index, token) in game.tokens.iter().enumerate().skip(plain_tokens) {
        if let TokenKind::Number { number, .. } = token.kind {
            if is_stray_number(game, replay, index) {
                let comment = Node::Comment(tree.add_text(&game.decode(token.span)));
                tree.line_mut(line).push(comment);
            } else {
                written_number = Some(number);
            }
        } else if token.kind.is_move_or_word() && line == LineId::MAINLINE {
            if let Some((&before, &played)) = mainline.next() {
                tree.push_move(line, Ply::new(before, played), written_number.take());
            }
        } else if let Some(step) = variation_steps.next_if(|step| step.token == index) {
            tree.push_move(line, step.ply, written_number.take());
        } else if token.kind == TokenKind::OpenVariation {
            enclosing_lines.push(line);
            line = tree.push_variation(line);
            written_number = None;
        } else if token.kind == TokenKind::CloseVariation {
            line = enclosing_lines.pop().unwrap_or(LineId::MAINLINE);
            written_number = None;
        } else {
            let annotation = annotation(tree, game, token);
            tree.line_mut(line).extend(annotation);
        }
    }
}

/// The fast path: adds the moves up to the first token that is neither a move nor its number, and returns its index.
fn add_plain_start<'a>(
    line: &mut Vec<Node>,
    tokens: &[Token],
    mainline: &mut impl Iterator<Item = (&'a GameState, &'a Move)>,
) -> usize {
    let mut rest = tokens;
    let next_number = || {
        let (number, length) = match rest {
            [
                Token {
                    kind: TokenKind::Move(_),
                    ..
                },
                ..,
            ] => (None, 1),
            [
                Token {
                    kind: TokenKind::Number { number, .. },
                    ..
                },
                Token {
                    kind: TokenKind::Move(_),
                    ..
                },
                ..,
            ] => (Some(*number), 2),
            _ => return None,
        };
        rest = &rest[length..];
        Some(number)
    };
    let moves = std::iter::from_fn(next_number).zip(mainline);
    line.extend(
        moves.map(|(written_number, (&before, &played))| Node::Move {
            ply: Ply::new(before, played),
            written_number,
        }),
    );
    tokens.len() - rest.len()
}

/// Whether the number token at this index is out of sequence, and no move follows it. It may be anything, such as a
/// year or a time, so it is kept.
fn is_stray_number(game: &Game<'_>, replay: &Replay, index: usize) -> bool {
    let next = game.tokens.get(index + 1);
    !next.is_some_and(|next| next.kind.is_move_or_word()) && replay.has_error_at(index)
}

fn add_tags(tree: &mut GameTree, game: &Game<'_>) {
    let (Some(first), Some(last)) = (game.tags.first(), game.tags.last()) else {
        return;
    };
    // Most tags need no decoding, and then all of them are stored with one copy.
    let section = first.span.to(last.span);
    let Some(text) = as_plain_text(game.text.slice(section)) else {
        for tag in game.tags {
            tree.push_tag(&standard_name(game, tag), &game.value_of(tag));
        }
        return;
    };

    let stored = tree.add_text(text);
    let part =
        |span: Span| stored.part(span.start() - section.start()..span.end() - section.start());
    for tag in game.tags {
        let written = game.text.slice(tag.name);
        let name = match KnownTag::find(written) {
            Some(known) if known.name().as_bytes() != written => tree.add_text(known.name()),
            _ => part(tag.name),
        };
        tree.push_stored_tag(name, part(tag.value));
    }
}

/// The bytes as a string, if they are ASCII with no escapes.
fn as_plain_text(bytes: &[u8]) -> Option<&str> {
    let is_plain = bytes.is_ascii() && memchr::memchr(b'\\', bytes).is_none();
    str::from_utf8(bytes).ok().filter(|_| is_plain)
}

/// The node for a comment or a NAG.
fn annotation(tree: &mut GameTree, game: &Game<'_>, token: &Token) -> Option<Node> {
    let node = match token.kind {
        TokenKind::Nag(nag) => Node::Nag(nag),
        TokenKind::Comment => Node::Comment(tree.add_text(&game.comment(token)?)),
        TokenKind::LineComment => Node::LineComment(tree.add_text(&game.comment(token)?)),
        TokenKind::EscapeLine => Node::EscapeLine(tree.add_text(&game.decode(token.span))),
        TokenKind::Remark | TokenKind::VariationResult(Outcome::Unknown) => {
            Node::Comment(tree.add_text(&game.decode(token.span)))
        }
        TokenKind::VariationResult(outcome) => Node::Comment(tree.add_text(outcome.name())),
        _ => return None,
    };
    Some(node)
}

fn standard_name<'a>(game: &Game<'a>, tag: &Tag) -> Cow<'a, str> {
    if let Some(known) = KnownTag::find(game.text.slice(tag.name)) {
        return known.name().into();
    }
    let name = game.decode(tag.name);
    if name.is_ascii() {
        return name;
    }
    // In a game of mixed encodings, a name may decode to characters that no name can hold.
    let is_unfit = |letter: char| !letter.is_ascii() && !letter.is_alphanumeric();
    name.replace(is_unfit, "_").into()
}
