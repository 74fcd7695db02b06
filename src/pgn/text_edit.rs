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

/// The game's bytes with the edits made, in its own encoding. `None` if that lacks a character of theirs.
pub(crate) fn apply_edits(game: &Game<'_>, edits: Vec<TextEdit>) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for (kept, replacement) in pieces(game, edits) {
        bytes.extend_from_slice(game.text.slice(kept));
        bytes.extend_from_slice(&game.encode(&replacement)?);
    }
    Some(bytes)
}

/// The game's text with the edits made, converted to UTF-8.
pub(crate) fn apply_edits_as_utf8(game: &Game<'_>, edits: Vec<TextEdit>) -> String {
    let mut text = String::new();
    for (kept, replacement) in pieces(game, edits) {
        text += &game.decode(kept);
        text += &replacement;
    }
    text
}

/// Each span of the game that stays, with the new text that follows it. The edits must not overlap.
fn pieces(game: &Game<'_>, mut edits: Vec<TextEdit>) -> impl Iterator<Item = (Span, String)> {
    edits.sort_by_key(|edit| edit.span.start());
    edits.push(TextEdit::insert(game.span().end(), ""));
    let mut at = game.span().start();
    edits.into_iter().map(move |edit| {
        let kept = Span::new(at, edit.span.start());
        at = edit.span.end();
        (kept, edit.replacement)
    })
}
