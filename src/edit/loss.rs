//! What stands against writing a game in another form.
//!
//! Every byte of a game that is rewritten must be kept, or be a spelling that we know. The tree holds
//! the tags and tokens, so what is left to doubt is the encoding, and the text between the tokens.

use crate::pgn::{Game, Span, Text, first_misread, is_known_filler};

/// In Western languages, so many letters with accents do not follow each other.
const IMPLAUSIBLE_RUN: usize = 4;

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
    #[error("a mended move would run into the text beside it")]
    RunsTogether,
}

/// Whether the code page was named, or is only the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum EncodingSource {
    #[default]
    Assumed,
    Named,
}

/// What would be lost in writing a game from its tree. `fix` makes the same checks one at a time,
/// since prose and a kept layout need only some of them.
pub(crate) fn loss_in_rewriting(game: &Game<'_>, source: EncodingSource) -> Option<Loss> {
    loss_in_transcoding(game.text, game.span())
        .or_else(|| loss_in_decoding(game.text, game.span(), source))
        .or_else(|| loss_between_tokens(game))
}

/// What the pipeline could not convert from UTF-16 or the like is gone from the text that we see.
pub(crate) fn loss_in_transcoding(text: Text<'_>, span: Span) -> Option<Loss> {
    (text.is_transcoded && first_misread(text, span).is_some()).then_some(Loss::Undecodable)
}

/// What would be lost in turning some text into UTF-8.
pub(super) fn loss_in_decoding(text: Text<'_>, span: Span, source: EncodingSource) -> Option<Loss> {
    let bytes = text.slice(span);
    if memchr::memchr(0, bytes).is_some() {
        return Some(Loss::BinaryData);
    }
    if bytes.is_ascii() || str::from_utf8(bytes).is_ok() {
        return None;
    }

    let mut words = bytes.split(|byte| byte.is_ascii_whitespace() || byte.is_ascii_punctuation());
    if words.any(|word| !word.is_ascii() && str::from_utf8(word).is_ok()) {
        return Some(Loss::MixedEncodings);
    }
    let decoded = text.code_page.decode(bytes);
    if decoded.contains(char::REPLACEMENT_CHARACTER) {
        return Some(Loss::Undecodable);
    }
    (source == EncodingSource::Assumed && !looks_western(&decoded))
        .then_some(Loss::DoubtfulEncoding)
}

fn looks_western(text: &str) -> bool {
    let is_accented = |letter: char| !letter.is_ascii() && letter.is_alphabetic();
    let has_long_run = text
        .split(|letter| !is_accented(letter))
        .any(|run| run.chars().count() >= IMPLAUSIBLE_RUN);
    // The code page leaves five bytes unused, which decode to control characters.
    let has_unused_byte = text.contains(|letter: char| letter.is_control() && !letter.is_ascii());
    !has_long_run && !has_unused_byte
}

pub(super) fn loss_between_tokens(game: &Game<'_>) -> Option<Loss> {
    (!is_all_accounted_for(game)).then_some(Loss::UnknownText)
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

/// In the order that they usually have in the text.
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
