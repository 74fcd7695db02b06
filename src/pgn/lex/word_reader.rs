//! Turns one word of movetext into a token, or adds it to the token before it.

use super::lexer::Lexer;
use super::word::{first_part, is_en_passant_mark, word_end};
use crate::chess::{CheckMark, Language, Role, fold, read_move};
use crate::pgn::nag::{NOVELTY, read_nag};
use crate::pgn::text::{Span, Text};
use crate::pgn::token::TokenKind;

/// A longer word becomes a plain `Word` token without being parsed.
const MAX_WORD_BYTES: usize = 64;

/// How many tokens back a suffix looks for its move, past glyphs such as `!`.
const SUFFIX_REACH: usize = 3;

pub(super) fn read_word(lexer: &mut Lexer<'_>) {
    let text = lexer.text;
    let whole = Span::new(lexer.at, word_end(text, lexer.at));
    if whole.len() > MAX_WORD_BYTES {
        return lexer.push(TokenKind::Word, whole.end());
    }
    if let Some(kind) = lexer.vocabulary.recall_word(text.slice(whole)) {
        return lexer.push(kind, whole.end());
    }

    let part = first_part(text, whole);
    let word = fold(&text.decode(part));
    if read_suffix(lexer, &word, part.end()) {
        return;
    }

    let kind = classify(&word);
    if part == whole && means_the_same_anywhere(&word, kind) {
        lexer.vocabulary.learn(text.slice(whole), kind);
    }
    lexer.push(kind, part.end());
}

fn classify(word: &str) -> TokenKind {
    if let Some(nag) = read_nag(word) {
        return TokenKind::Nag(nag);
    }
    match read_move(word, Language::English) {
        Some(written) => TokenKind::Move(written),
        None => TokenKind::Word,
    }
}

fn means_the_same_anywhere(word: &str, kind: TokenKind) -> bool {
    if kind != TokenKind::Word {
        // `=` may start a result such as `=-=`.
        return word != "=";
    }
    // A word with a letter first and a digit may be a move in another language. Any other may be a suffix.
    word.starts_with(char::is_alphabetic) && word.contains(|letter: char| letter.is_ascii_digit())
}

/// Reads a word that belongs to the token before it, and says whether this was one.
fn read_suffix(lexer: &mut Lexer<'_>, word: &str, end: usize) -> bool {
    let text = lexer.text;
    let recent = lexer.tokens_mut().iter_mut().rev().take(SUFFIX_REACH);
    let previous = recent
        .map(|token| &mut token.kind)
        .find(|kind| !matches!(kind, TokenKind::Nag(_)));

    match (word, previous) {
        ("-" | ".." | "...", Some(TokenKind::Number { is_black, .. })) => *is_black = true,
        _ if is_dots(word) => {}
        ("+" | "++" | "ch", Some(TokenKind::Move(written))) => {
            written.check_mark = Some(CheckMark::Check);
        }
        ("#" | "mate", Some(TokenKind::Move(written))) => {
            written.check_mark = Some(CheckMark::Mate);
        }
        ("+" | "++" | "#", Some(TokenKind::Word)) => {}
        (_, Some(TokenKind::Move(written)))
            if written.role == Role::Pawn && is_en_passant_mark(word) => {}
        (_, Some(TokenKind::Word)) if is_en_passant_mark(word) => {}
        ("N", Some(TokenKind::Move(_))) if !may_be_knight_move(text, end) => {
            lexer.push(TokenKind::Nag(NOVELTY), end);
        }
        _ => return false,
    }
    lexer.at = end;
    true
}

fn is_dots(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte == b'.')
}

/// Whether an `N` that ends here was cut off, or is followed by what could be the rest of its move.
///
/// A square after it is read as a pawn's move. The replay doubts that if a knight could go there too.
fn may_be_knight_move(text: Text<'_>, end: usize) -> bool {
    end == text.len() || text.byte(text.skip_space(end)) == Some(b'x')
}
