//! Checks that a game can be rewritten without losing any of its text.
//!
//! Every byte of a game that is rewritten must be kept, or be a spelling that we know. The tree holds
//! the tags and tokens, so what is left to doubt is the encoding, and the text between the tokens.

use crate::chess::Language;
use crate::lint::padding_edit;
use crate::pgn::{
    BYTE_ORDER_MARK, Game, Span, Text, TextEdit, apply_edits, apply_edits_as_utf8, escape,
    first_misread, is_known_filler,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Loss {
    #[error("some of it is UTF-8 and some is not")]
    MixedEncodings,
    #[error("it is not UTF-8, so name its encoding, as in --encoding windows-1252")]
    UnnamedEncoding,
    #[error(
        "its encoding lacks a letter of the new text; convert it to UTF-8 by leaving out --keep-layout"
    )]
    Unencodable,
    #[error("some of it is not text in its encoding")]
    Undecodable,
    #[error("it holds binary data")]
    BinaryData,
    #[error("some of its text is neither a tag, a move nor a comment")]
    UnknownText,
    #[error("the new text would be read as another game")]
    ReadsBackOtherwise,
    #[error("it has other moves in English than in {}; name its piece letters with --input-lang", .0.describe().0)]
    UnnamedLetters(Language),
}

/// Fails if the pipeline could not convert some of this text from UTF-16 or the like.
pub(crate) fn check_transcoding(text: Text<'_>, span: Span) -> Result<(), Loss> {
    if text.is_transcoded && first_misread(text, span).is_some() {
        return Err(Loss::Undecodable);
    }
    Ok(())
}

/// Fails if something would be lost in turning a whole span of text into UTF-8.
pub(crate) fn check_decoding(text: Text<'_>, span: Span) -> Result<(), Loss> {
    check_parts(text, span, std::iter::once(span))
}

/// Fails if something would be lost in turning each tag and token of a game into UTF-8.
pub(super) fn check_decoding_of_game(game: &Game<'_>) -> Result<(), Loss> {
    check_parts(game.text, game.content(), parts(game))
}

/// Fails if the whole holds binary data, or if one of its parts is not all in one encoding.
fn check_parts(text: Text<'_>, whole: Span, parts: impl Iterator<Item = Span>) -> Result<(), Loss> {
    check_transcoding(text, whole)?;
    let bytes = text.slice(whole);
    if memchr::memchr(0, bytes).is_some() {
        return Err(Loss::BinaryData);
    }
    if bytes.is_ascii() {
        return Ok(());
    }
    let parts = parts.map(|part| text.slice(part));
    for part in parts.filter(|part| str::from_utf8(part).is_err()) {
        let mut words =
            part.split(|byte| byte.is_ascii_whitespace() || byte.is_ascii_punctuation());
        if words.any(|word| !word.is_ascii() && str::from_utf8(word).is_ok()) {
            return Err(Loss::MixedEncodings);
        }
        let decoded = text.code_page.decode(part);
        if decoded.contains(char::REPLACEMENT_CHARACTER) {
            return Err(Loss::Undecodable);
        }
    }
    Ok(())
}

/// Fails if the game holds text that its tree would not.
pub(super) fn check_gaps(game: &Game<'_>) -> Result<(), Loss> {
    if !is_all_accounted_for(game) {
        return Err(Loss::UnknownText);
    }
    Ok(())
}

/// Whether all that lies between a game's tags, tokens and result is white space or a known spelling.
fn is_all_accounted_for(game: &Game<'_>) -> bool {
    if has_known_gaps(game, parts(game)) {
        return true;
    }
    // Comments may stand among the tags and after the result.
    let mut sorted: Vec<Span> = parts(game).collect();
    sorted.sort_by_key(|part| part.start());
    has_known_gaps(game, sorted.into_iter())
}

/// The spans of a game's tags, tokens and result, in the order that they usually have in the text.
fn parts(game: &Game<'_>) -> impl Iterator<Item = Span> {
    let tags = game.tags.iter().map(|tag| tag.span);
    let tokens = game.tokens.iter().map(|token| token.span);
    let marker = game.marker().map(|marker| marker.span);
    tags.chain(tokens)
        .chain(marker)
        .chain([Span::at(game.content().end())])
}

fn has_known_gaps(game: &Game<'_>, parts: impl Iterator<Item = Span>) -> bool {
    let mut at = game.content().start();
    let mut are_known = true;
    parts.for_each(
        #[inline(always)]
        |part| {
            let first = game.text.bytes.get(at).copied().unwrap_or_default();
            // One test covers the usual gaps, since which of them comes cannot be predicted.
            let usual_length = usize::from((first == b' ') | (first == b'\n'));
            if part.start() > at + usual_length {
                are_known &= is_known_gap(game.text, Span::new(at, part.start()));
            }
            at = part.end();
        },
    );
    are_known
}

#[inline(never)]
fn is_known_gap(text: Text<'_>, gap: Span) -> bool {
    matches!(text.slice(gap), [b'\r' | b'\n', b'\n']) || is_known_filler(text, gap)
}

/// The edits that any game can take, however broken it is.
pub(super) fn edits_of_any_game(game: &Game<'_>) -> Vec<TextEdit> {
    let mut edits = Vec::from_iter(padding_edit(game));
    for (_, tag, name) in game.renamed_players() {
        edits.push(TextEdit::replace(tag.value, escape(name)));
    }
    edits
}

pub(crate) fn copy_in_own_encoding(game: &Game<'_>) -> Result<Vec<u8>, Loss> {
    apply_edits(game, edits_of_any_game(game)).ok_or(Loss::Unencodable)
}

pub(crate) fn copy_as_utf8(game: &Game<'_>) -> Result<Vec<u8>, Loss> {
    check_decoding(game.text, game.content())?;
    let text = apply_edits_as_utf8(game, edits_of_any_game(game));
    Ok(text.trim_start_matches(BYTE_ORDER_MARK).into())
}
