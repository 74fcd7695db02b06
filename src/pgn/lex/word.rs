//! Where a word of movetext ends, and what may be stuck to it.

use crate::chess::{EN_PASSANT_MARKS, Language, WrittenMove, fold, is_invisible, read_move};
use crate::pgn::nag::{is_nag_symbol, read_nag};
use crate::pgn::number::{MAX_DIGITS, parse_number};
use crate::pgn::outcome::Outcome;
use crate::pgn::text::{Span, Text, is_one_of, is_space};
use crate::pgn::token::TokenKind;

/// Reads `12`, `12.`, `12...` or `12…`, and gives the offset after it.
pub(super) fn read_move_number(text: Text<'_>, start: usize) -> Option<(TokenKind, usize)> {
    let digits_end = text
        .until(start + MAX_DIGITS + 1)
        .skip_while(start, |letter| letter.is_ascii_digit());
    let number = parse_number(&text.bytes[start..digits_end])?;
    // A FEN may say that the first move is number 0.
    let is_move_zero = matches!(
        text.bytes[digits_end..],
        [b'.', b' ' | b'.' | b'A'..=b'z', ..]
    );
    let is_castling_or_result =
        (number == 0 && !is_move_zero) || matches!(text.byte(digits_end), Some(b'-' | b'/' | b':'));
    if is_castling_or_result {
        return None;
    }

    let mut end = text.skip_while(digits_end, is_dot);
    let is_black = !matches!(text.bytes[digits_end..end], [] | [b'.']);
    // Spanish print has `1.-`.
    if !is_black && end > digits_end && text.has_at(end, b"- ") {
        end += 1;
    }
    Some((TokenKind::Number { number, is_black }, end))
}

/// Where the word that starts here ends. It has at least one character.
pub(super) fn word_end(text: Text<'_>, start: usize) -> usize {
    let Some((first, second)) = text.char_at(start) else {
        return start;
    };
    if first == '!' || first == '?' {
        return text.skip_while(second, |letter| letter == '!' || letter == '?');
    }
    if first.is_control() {
        return text.skip_while(second, |letter| letter.is_control() && !is_space(letter));
    }

    let end = text.skip_while(second, continues_word);
    match bracketed_promotion_end(text, end) {
        Some(after_bracket) => text.skip_while(after_bracket, continues_word),
        None => end,
    }
}

fn continues_word(letter: char) -> bool {
    let is_delimiter = matches!(
        letter,
        '\0'..=' ' | '{' | '}' | '(' | ')' | '[' | ';' | ',' | '$' | '!' | '?' | '<' | '\\'
    );
    !is_delimiter && (!is_space(letter) || is_invisible(letter))
}

/// The end of a promotion in brackets, as in `e8(Q)`. Such brackets open no variation.
fn bracketed_promotion_end(text: Text<'_>, bracket: usize) -> Option<usize> {
    const MAX_BYTES: usize = 6;

    if !matches!(text.bytes[bracket - 1..], [b'1' | b'8' | b'=', b'(', ..]) {
        return None;
    }
    let is_piece = |letter: char| letter.is_alphabetic() || ('♔'..='♟').contains(&letter);
    let close = text
        .until(bracket + MAX_BYTES)
        .skip_while(bracket + 1, is_piece);
    (close > bracket + 1 && text.byte(close) == Some(b')')).then_some(close + 1)
}

/// The first part of a word, which may be a move with annotation glyphs or the result attached to it.
pub(super) fn first_part(text: Text<'_>, word: Span) -> Span {
    let whole = fold(&text.decode(word));
    if read_nag(&whole).is_some() || is_en_passant_mark(&whole) {
        return word;
    }
    let Some((mut previous, mut at)) = text.char_at(word.start()) else {
        return word;
    };

    let dots_divide = !whole.to_ascii_lowercase().contains("e.p");
    while at < word.end()
        && let Some((letter, next)) = text.char_at(at)
    {
        let rest = Span::new(at, word.end());
        let starts_new_part = is_nag_symbol(letter)
            || is_nag_symbol(previous)
            || (dots_divide && is_dot(letter) != is_dot(previous))
            || (!letter.is_alphanumeric() && read_nag(&fold(&text.decode(rest))).is_some())
            || (letter == 'N'
                && next == word.end()
                && is_novelty_after(text, Span::new(word.start(), at)))
            || (matches!(previous, '#' | '+') && Outcome::read(text, at).is_some());
        if starts_new_part {
            return Span::new(word.start(), at);
        }
        previous = letter;
        at = next;
    }
    word
}

/// Whether an `N` that ends a word marks a novelty. After a pawn's move to a back rank it is a knight.
fn is_novelty_after(text: Text<'_>, before: Span) -> bool {
    matches!(
        text.slice(before),
        [.., b'+']
            | [.., b'a'..=b'h', b'2'..=b'7']
            | [.., b'-', b'O']
            | [b'K' | b'Q' | b'R' | b'B' | b'N', .., b'1' | b'8']
    )
}

/// A move in the digits of correspondence chess, such as `5254` for e2e4, and the offset after it.
pub(super) fn read_numeric_move(text: Text<'_>, start: usize) -> Option<(WrittenMove, usize)> {
    let end = text
        .until(start + MAX_DIGITS)
        .skip_while(start, |letter| letter.is_ascii_digit());
    let (squares, promotion) = text.bytes[start..end].split_first_chunk::<4>()?;
    if text
        .char_at(end)
        .is_some_and(|(next, _)| is_dot(next) || next.is_alphanumeric())
    {
        return None;
    }

    let mut uci = String::new();
    for &[file, rank] in squares.as_chunks().0 {
        let file = b"abcdefgh".get(usize::from(file.checked_sub(b'1')?))?;
        uci.push(char::from(*file));
        uci.push(char::from(rank));
    }
    match promotion {
        [] => {}
        [piece @ b'1'..=b'4'] => uci.push(char::from(b"qrbn"[usize::from(piece - b'1')])),
        _ => return None,
    }
    Some((read_move(&uci, Language::English)?, end))
}

fn is_dot(letter: char) -> bool {
    letter == '.' || letter == '…'
}

pub(super) fn is_en_passant_mark(word: &str) -> bool {
    is_one_of(word, &EN_PASSANT_MARKS)
}
