//! Builds the tree of a game from its tokens and its replay.

use std::borrow::Cow;

use crate::names::Named;
use crate::pgn::{Game, GameTree, KnownTag, LineId, Node, Outcome, Tag, Token, TokenKind};
use crate::replay::Replay;

/// Fills the tree with a game in which every move could be played.
pub(super) fn build_tree(tree: &mut GameTree, game: &Game<'_>, replay: &Replay) {
    tree.clear();
    tree.result = replay.result;
    for tag in game.tags {
        tree.push_tag(&standard_name(game, tag), &game.value_of(tag));
    }

    let mut line = LineId::MAINLINE;
    let mut enclosing_lines = Vec::new();
    let mut written_number = None;
    for (token, ply) in replay.plies_by_token(game) {
        match (token.kind, ply) {
            (_, Some(ply)) => tree.line_mut(line).push(Node::Move {
                ply,
                written_number,
            }),
            (TokenKind::Number { .. }, _) if is_stray_number(game, replay, token) => {
                let comment = Node::Comment(tree.add_text(&game.decode(token.span)));
                tree.line_mut(line).push(comment);
                continue;
            }
            (TokenKind::OpenVariation, _) => {
                let variation = tree.add_line();
                tree.line_mut(line).push(Node::Variation(variation));
                enclosing_lines.push(line);
                line = variation;
            }
            (TokenKind::CloseVariation, _) => {
                line = enclosing_lines.pop().unwrap_or(LineId::MAINLINE);
            }
            _ => {
                let annotation = annotation(tree, game, token);
                tree.line_mut(line).extend(annotation);
            }
        }
        if let TokenKind::Number { number, .. } = token.kind {
            written_number = Some(number);
        } else if ply.is_some()
            || matches!(
                token.kind,
                TokenKind::OpenVariation | TokenKind::CloseVariation
            )
        {
            written_number = None;
        }
    }
}

/// Whether a number is out of sequence, and no move follows it. It may be
/// anything, such as a year or a time, so it is kept.
fn is_stray_number(game: &Game<'_>, replay: &Replay, token: &Token) -> bool {
    replay.errors().iter().any(|error| {
        let next = game.tokens.get(error.token + 1);
        game.tokens[error.token].span == token.span
            && !next.is_some_and(|next| next.kind.is_move_or_word())
    })
}

/// The node for a comment or a sign.
fn annotation(tree: &mut GameTree, game: &Game<'_>, token: &Token) -> Option<Node> {
    let node = match token.kind {
        TokenKind::Nag(nag) => Node::Nag(nag),
        TokenKind::Comment => Node::Comment(tree.add_text(&game.comment(token)?)),
        TokenKind::LineComment => Node::LineComment(tree.add_text(&game.comment(token)?)),
        TokenKind::EscapeLine => Node::EscapeLine(tree.add_text(&game.decode(token.span))),
        TokenKind::Remark => Node::Comment(tree.add_text(&game.decode(token.span))),
        TokenKind::VariationResult(Outcome::Unknown) => {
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
    // In a game of mixed encodings, a name may decode to signs that no name can hold.
    name.replace(
        |letter: char| !letter.is_ascii() && !letter.is_alphanumeric(),
        "_",
    )
    .into()
}
