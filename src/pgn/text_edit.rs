//! Small changes to the text of a game, which leave every other byte as it is.

use super::game::Game;
use super::text::Span;

/// A replacement for a span of text. An empty span makes an insertion, and an empty replacement a deletion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TextEdit {
    pub(crate) span: Span,
    pub(crate) replacement: String,
}

impl TextEdit {
    pub(crate) fn replace(span: Span, replacement: impl Into<String>) -> Self {
        Self {
            span,
            replacement: replacement.into(),
        }
    }

    pub(crate) fn insert(offset: usize, text: impl Into<String>) -> Self {
        Self::replace(Span::at(offset), text)
    }

    /// Deletes a word with the spaces before it.
    pub(crate) fn delete_word(game: &Game<'_>, word: Span) -> Self {
        let before = &game.text.bytes[game.span().start()..word.start()];
        let spaces = before
            .iter()
            .rev()
            .take_while(|&&byte| byte == b' ')
            .count();
        Self::replace(Span::new(word.start() - spaces, word.end()), "")
    }
}

/// The game's bytes with the edits made, in its own encoding. The edits must not overlap.
pub(crate) fn apply_edits(game: &Game<'_>, mut edits: Vec<TextEdit>) -> Vec<u8> {
    edits.sort_by_key(|edit| edit.span.start());

    let mut bytes = Vec::new();
    let mut at = game.span().start();
    for edit in edits {
        bytes.extend_from_slice(&game.text.bytes[at..edit.span.start()]);
        bytes.extend_from_slice(&game.encode(&edit.replacement));
        at = edit.span.end();
    }
    bytes.extend_from_slice(&game.text.bytes[at..game.span().end()]);
    bytes
}
