//! Checks that a game can be rewritten without losing any of its text.
//!
//! Every byte of a game that is rewritten must be kept, or be a spelling that we know. The tree holds
//! the tags and tokens, so what is left to doubt is the encoding, and the text between the tokens.

use crate::pgn::{Game, Span, Text, first_misread, is_known_filler};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Loss {
    #[error("some of it is UTF-8 and some is not")]
    MixedEncodings,
    #[error("it does not look like windows-1252, so name its encoding")]
    DoubtfulEncoding,
    #[error("some of it is not text in its encoding")]
    Undecodable,
    #[error("it holds binary data")]
    BinaryData,
    #[error("some of its text is neither a tag, a move nor a comment")]
    UnknownText,
    #[error("pgn-reader would read another game from the new text")]
    ReadsBackOtherwise,
    #[error("a fixed move would run into the text beside it")]
    RunsTogether,
}

/// Whether the user named the code page, or it is only the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum EncodingSource {
    #[default]
    Assumed,
    Named,
}

/// Fails if the pipeline could not convert some of this text from UTF-16 or the like.
pub(crate) fn check_transcoding(text: Text<'_>, span: Span) -> Result<(), Loss> {
    if text.is_transcoded && first_misread(text, span).is_some() {
        return Err(Loss::Undecodable);
    }
    Ok(())
}

/// Fails if something would be lost in turning this text into UTF-8.
pub(crate) fn check_decoding(
    text: Text<'_>,
    span: Span,
    source: EncodingSource,
) -> Result<(), Loss> {
    check_transcoding(text, span)?;
    let bytes = text.slice(span);
    if memchr::memchr(0, bytes).is_some() {
        return Err(Loss::BinaryData);
    }
    if bytes.is_ascii() || str::from_utf8(bytes).is_ok() {
        return Ok(());
    }
    let mut words = bytes.split(|byte| byte.is_ascii_whitespace() || byte.is_ascii_punctuation());
    if words.any(|word| !word.is_ascii() && str::from_utf8(word).is_ok()) {
        return Err(Loss::MixedEncodings);
    }
    if text
        .code_page
        .decode(bytes)
        .contains(char::REPLACEMENT_CHARACTER)
    {
        return Err(Loss::Undecodable);
    }
    if source == EncodingSource::Assumed && text.code_page.likelier_encoding(bytes).is_some() {
        return Err(Loss::DoubtfulEncoding);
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

fn has_known_gaps(game: &Game<'_>, mut parts: impl Iterator<Item = Span>) -> bool {
    let mut at = game.content().start();
    parts.all(|part| {
        let is_known = match game.text.bytes.get(at..part.start()) {
            None | Some([] | [b' ' | b'\n'] | [b'\r' | b'\n', b'\n']) => true,
            Some(_) => is_known_filler(game.text, Span::new(at, part.start())),
        };
        at = part.end();
        is_known
    })
}
