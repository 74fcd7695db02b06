//! Builds the tree of a game from its tokens and its replay.

use std::borrow::Cow;

use crate::base::Named;
use crate::chess::{GameState, Ply};
use crate::pgn::{
    CodePage, Explanation, Game, GameTree, KnownTag, LineId, Node, Outcome, Span, Tag, TextId,
    Token, TokenKind,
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
    let (plain_tokens, plain_moves) = plain_start(game, replay);
    add_first_moves(tree, replay, plain_moves);
    let mut mainline = replay.states().iter().zip(replay.moves()).skip(plain_moves);
    let mut variation_steps = replay.variation_steps().iter().peekable();

    let rest = &game.tokens[plain_tokens..];
    let (Some(first), Some(last)) = (rest.first(), rest.last()) else {
        return;
    };
    let stored = StoredText::of(tree, game, first.span.to(last.span));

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
            let annotation = annotation(tree, game, token, stored);
            tree.line_mut(line).extend(annotation);
        }
    }
}

fn add_first_moves(tree: &mut GameTree, replay: &Replay, count: usize) {
    let moves = replay.states().iter().zip(replay.moves()).take(count);
    let as_node = |(&before, &played)| Node::Move {
        ply: Ply::new(before, played),
        written_number: None,
    };
    tree.line_mut(LineId::MAINLINE).extend(moves.map(as_node));
}

/// How many tokens at the start are only moves and their true numbers, and how many of those are moves.
fn plain_start(game: &Game<'_>, replay: &Replay) -> (usize, usize) {
    if !replay.has_true_numbers() {
        return (0, 0);
    }
    let mut moves = 0;
    for (index, token) in game.tokens.iter().enumerate() {
        let is_move = matches!(token.kind, TokenKind::Move(_));
        if !(is_move | matches!(token.kind, TokenKind::Number { .. })) {
            return (index, moves);
        }
        moves += usize::from(is_move);
    }
    (game.tokens.len(), moves)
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
    let Some(stored) = StoredText::of(tree, game, first.span.to(last.span)) else {
        for tag in game.tags {
            tree.push_tag(&standard_name(game, tag), &game.value_of(tag));
        }
        return;
    };

    for tag in game.tags {
        let written = game.text.slice(tag.name);
        let name = match KnownTag::in_wrong_case(written) {
            Some(known) => tree.add_text(known.name()),
            None => stored.part(tag.name),
        };
        tree.push_stored_tag(name, stored.part(tag.value));
    }
}

/// A stretch of a game's text that needs no decoding, as most do, and was stored with one copy.
#[derive(Clone, Copy)]
struct StoredText {
    id: TextId,
    /// Where it starts in the game's text.
    start: usize,
}

impl StoredText {
    /// Stores a span in the tree, if it is ASCII with no escapes.
    fn of(tree: &mut GameTree, game: &Game<'_>, span: Span) -> Option<Self> {
        let bytes = game.text.slice(span);
        let text = as_ascii(bytes)?;
        memchr::memchr(b'\\', bytes).is_none().then(|| Self {
            id: tree.add_text(text),
            start: span.start(),
        })
    }

    fn part(self, span: Span) -> TextId {
        self.id
            .part(span.start() - self.start..span.end() - self.start)
    }
}

/// The bytes as a string, if they are ASCII. A code page decodes that, and nothing else, without a copy, and does so
/// faster than the standard library checks a short string.
fn as_ascii(bytes: &[u8]) -> Option<&str> {
    match CodePage::default().decode(bytes) {
        Cow::Borrowed(text) => Some(text),
        Cow::Owned(_) => None,
    }
}

/// The node for a comment or a NAG. `stored` is the text round it, if the tree has that already.
fn annotation(
    tree: &mut GameTree,
    game: &Game<'_>,
    token: &Token,
    stored: Option<StoredText>,
) -> Option<Node> {
    let node = match token.kind {
        TokenKind::Nag(nag) => Node::Nag(nag),
        TokenKind::Comment => Node::Comment(match stored {
            Some(stored) => stored.part(game.inside_comment(token)?),
            None => tree.add_text(&game.comment(token)?),
        }),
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
