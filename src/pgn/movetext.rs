//! Reads a game's moves, numbers, signs and variations, however they are spelt.

use super::boundary::plain_comment_end;
use super::lexer::{Lexer, MAX_DEPTH, MAX_TOKENS};
use super::text::is_space;
use super::word_table::WordKey;
use super::{DamageKind, KnownTag, Outcome, Span, Text, Token, TokenKind, annotation, tag};
use crate::chess::Role;
use crate::notation::{CheckMark, Language, fold, is_invisible, read_move};

/// A longer word is not looked into.
const LONGEST_WORD: usize = 64;
/// A longer run of digits is no move number.
const MAX_DIGITS: usize = 9;

/// The variations that are open.
#[derive(Default)]
struct Nesting {
    depth: usize,
    /// The bracket that opened the outermost.
    outermost: Span,
}

impl Lexer<'_> {
    /// Reads up to and including the result, or up to the next game.
    pub(super) fn read_movetext(&mut self) {
        let mut nesting = Nesting::default();
        loop {
            if !self.tidies_every_word && self.section.has_tag_section {
                self.read_known_words();
            }
            let gap_start = self.at;
            self.at = self
                .text
                .skip_while(self.at, |letter| is_space(letter) || letter == ',');
            if self.at == self.text.len() || self.starts_next_game(gap_start) {
                self.at = gap_start;
                self.take_sign_as_result();
                break;
            }
            if let Some((outcome, end)) = Outcome::read(self.text, self.at) {
                if nesting.depth == 0 || !self.closes_variation(end) {
                    self.section.marker = Some((outcome, Span::new(self.at, end)));
                    self.at = end;
                    self.read_comments_after_result();
                    self.read_second_result(outcome);
                    break;
                }
                self.push(TokenKind::VariationResult(outcome), end);
            } else if !(self.read_number(&nesting)
                || self.read_bracket(&mut nesting)
                || self.read_aside())
            {
                self.read_word();
            }
        }
        if nesting.depth > 0 {
            self.report(DamageKind::UnclosedVariation, nesting.outermost);
        }
    }

    /// The fast path, which takes nearly all of a large archive: words met before, and comments on one line.
    #[inline(never)]
    fn read_known_words(&mut self) {
        let (text, mut at) = (self.text, self.at);
        // A token has at least one byte, so this keeps to the limit without counting. As a local, the list stays in registers.
        let text =
            text.until(at + (self.section.tokens.start + MAX_TOKENS - self.out.tokens.len()));
        let (mut tokens, vocabulary) = (std::mem::take(&mut self.out.tokens), &*self.vocabulary);
        let is_gap = |byte: u8| matches!(byte, b' ' | b'\n' | b'\r');
        while let Some(&ahead) = text.bytes.get(at..).and_then(|rest| rest.first_chunk()) {
            let ahead = u64::from_le_bytes(ahead);
            if ahead as u8 == b'{' {
                let Some(end) = plain_comment_end(text, at) else {
                    break;
                };
                tokens.push(Token {
                    kind: TokenKind::Comment,
                    span: Span::new(at, end),
                });
                at = end;
                if text.byte(at) == Some(b' ') {
                    at += 1;
                }
                continue;
            }
            let Some((key, length)) = WordKey::at_start(ahead)
                .filter(|&(_, length)| is_gap((ahead >> (8 * length)) as u8))
            else {
                break;
            };
            if length > 0 {
                // By reference, a kind is copied as one word. By value it goes in pieces, which stalls the processor.
                let Some(kind) = vocabulary.recall(key) else {
                    break;
                };
                tokens.push(Token {
                    kind: *kind,
                    span: Span::new(at, at + length),
                });
            }
            at += length + 1;
        }
        (self.at, self.out.tokens) = (at, tokens);
    }

    /// A tag; or, in a game without tags, a first move after a blank line.
    fn starts_next_game(&mut self, gap_start: usize) -> bool {
        let (text, at) = (self.text, self.at);
        if text.byte(at) == Some(b'[') {
            return tag::opening(text, at).is_some();
        }
        !self.section.has_tag_section
            && text.bytes[at..].starts_with(b"1.")
            && !text.bytes[at..].starts_with(b"1..")
            && text.line_ends(gap_start..at) > 1
            && self
                .tokens()
                .last()
                .is_some_and(|last| last.kind.is_move_or_word())
    }

    fn closes_variation(&self, result_end: usize) -> bool {
        let mut at = self.text.skip_space(result_end);
        if self.text.byte(at) == Some(b'{') {
            at = self
                .text
                .skip_space(super::boundary::read_comment(self.text, at).end);
        }
        self.text.byte(at) == Some(b')')
    }

    /// Comments that follow the result with no blank line between are the game's.
    fn read_comments_after_result(&mut self) {
        self.at += usize::from(self.text.byte(self.at) == Some(b'.'));
        loop {
            let next = self.text.skip_space(self.at);
            let is_attached = match self.text.byte(next) {
                Some(b'{') => self.text.line_ends(self.at..next) <= 1,
                first => first == Some(b';') && self.text.line_ends(self.at..next) == 0,
            };
            if !is_attached {
                return;
            }
            self.at = next;
            self.read_aside();
        }
    }

    fn read_second_result(&mut self, first: Outcome) {
        let next = self.text.skip_blanks(self.at);
        let starts_result = matches!(self.text.byte(next), Some(b'0' | b'1' | b'*'));
        if let Some((second, end)) = starts_result
            .then(|| Outcome::read(self.text, next))
            .flatten()
        {
            if second != first {
                self.report(DamageKind::OtherResult, Span::new(next, end));
            }
            self.at = end;
        }
    }

    /// `+/-` or `0-0` is the result if it comes last and the Result tag says the same.
    fn take_sign_as_result(&mut self) {
        let text = self.text;
        let Some(index) = self
            .tokens()
            .iter()
            .rposition(|token| !token.kind.is_comment())
        else {
            return;
        };
        let Some(result_tag) = self.section.known[KnownTag::Result as usize] else {
            return;
        };
        let value = self.out.tags[self.section.tags.start + usize::from(result_tag)].value;
        let span = self.tokens()[index].span;
        let sign = fold(&text.decode(span));
        if let Some(outcome) =
            Outcome::from_sign(&sign).filter(|_| sign == fold(&text.decode(value)).trim())
        {
            self.section.marker = Some((outcome, span));
            self.out.tokens.remove(self.section.tokens.start + index);
        }
    }

    fn read_number(&mut self, nesting: &Nesting) -> bool {
        let Some((kind, mut end)) = move_number(self.text, self.at) else {
            return false;
        };
        let word = &self.text.bytes[self.at..end];
        // Without its dot a number may be the start of a result.
        if word.ends_with(b".") {
            self.vocabulary.learn(word, kind);
        } else if nesting.depth == 0 && self.text.byte(end) == Some(b')') {
            end += 1;
        }
        self.push(kind, end);
        true
    }

    fn read_bracket(&mut self, nesting: &mut Nesting) -> bool {
        let (text, at) = (self.text, self.at);
        let span = Span::new(at, at + 1);
        match text.bytes[at..] {
            [b'(', b'=' | b'D', b')', ..] | [b'[', b'#', b']', ..] => {
                self.push(TokenKind::Remark, at + 3)
            }
            [b'(', ..] if self.read_bracketed_sign() => {}
            [b'(', ..] => {
                if nesting.depth == 0 {
                    nesting.outermost = span;
                } else if nesting.depth == MAX_DEPTH {
                    self.report_once(
                        DamageKind::Limit(MAX_DEPTH, "variations inside each other"),
                        span,
                    );
                }
                nesting.depth += 1;
                self.push(TokenKind::OpenVariation, at + 1);
            }
            [b')', ..] if nesting.depth == 0 => {
                self.report(DamageKind::UnopenedVariation, span);
                self.at += 1;
            }
            [b')', ..] => {
                nesting.depth -= 1;
                self.push(TokenKind::CloseVariation, at + 1);
            }
            _ => return false,
        }
        true
    }

    /// `(!)`, `(e.p.)` and the time taken, `(0:01)`, which open no variation.
    fn read_bracketed_sign(&mut self) -> bool {
        let ahead = &self.text.bytes[self.at + 1..];
        let Some(length) = ahead.iter().take(12).position(|&byte| byte == b')') else {
            return false;
        };
        let (inside, end) = (
            String::from_utf8_lossy(&ahead[..length]),
            self.at + length + 2,
        );
        match annotation::nag(&inside) {
            Some(nag) => self.push(TokenKind::Nag(nag), end),
            None if is_en_passant_mark(&inside) => self.at = end,
            None if is_time(&inside) => self.push(TokenKind::Remark, end),
            None => return false,
        }
        true
    }

    fn read_word(&mut self) {
        let (text, start) = (self.text, self.at);
        let end = word_end(text, start);
        let bytes = &text.bytes[start..end];
        let known = WordKey::of(bytes)
            .filter(|_| !self.tidies_every_word)
            .and_then(|key| self.vocabulary.recall(key).copied());
        if let Some(kind) = known.or((bytes.len() > LONGEST_WORD).then_some(TokenKind::Word)) {
            return self.push(kind, end);
        }

        let (word, first_end) = first_part(text, start, end);
        if self.read_word_in_context(&word, first_end) {
            return;
        }
        let kind = match annotation::nag(&word) {
            Some(nag) => TokenKind::Nag(nag),
            None => read_move(&word, Language::English).map_or(TokenKind::Word, TokenKind::Move),
        };
        // Any other word may mean something else in another place.
        let looks_like_move = word.starts_with(char::is_alphabetic)
            && word.contains(|letter: char| letter.is_ascii_digit());
        if first_end == end && (kind != TokenKind::Word && word != "=" || looks_like_move) {
            self.vocabulary.learn(bytes, kind);
        }
        self.push(kind, first_end);
    }

    /// Words that belong to the token before them.
    fn read_word_in_context(&mut self, word: &str, end: usize) -> bool {
        let (text, start) = (self.text, self.at);
        let is_dots = !word.is_empty() && word.bytes().all(|byte| byte == b'.');
        let previous = self
            .tokens()
            .iter_mut()
            .rev()
            .take(3)
            .find(|token| !matches!(token.kind, TokenKind::Nag(_)));
        match (word, previous.map(|token| &mut token.kind)) {
            ("-" | ".." | "...", Some(TokenKind::Number { is_black, .. })) => *is_black = true,
            _ if is_dots => {}
            ("+" | "++" | "ch", Some(TokenKind::Move(written))) => {
                written.check_mark = Some(CheckMark::Check)
            }
            ("#" | "mate", Some(TokenKind::Move(written))) => {
                written.check_mark = Some(CheckMark::Mate)
            }
            ("+" | "++" | "#", Some(TokenKind::Word)) => {}
            (_, Some(TokenKind::Move(written)))
                if written.role == Role::Pawn && is_en_passant_mark(word) => {}
            (_, Some(TokenKind::Word)) if is_en_passant_mark(word) => {}
            ("N", Some(TokenKind::Move(_))) if !may_be_knight_move(text, end) => {
                self.at = start;
                self.push(TokenKind::Nag(annotation::NOVELTY), end);
            }
            _ => return false,
        }
        self.at = end;
        true
    }
}

fn is_time(word: &str) -> bool {
    let is_number = |part: &str| {
        part.bytes()
            .all(|byte| byte.is_ascii_digit() || byte == b'.')
    };
    word.rsplit_once(':')
        .is_some_and(|(_, seconds)| seconds.len() >= 2)
        && word.split(':').all(is_number)
}

fn is_en_passant_mark(word: &str) -> bool {
    matches!(word, "e.p." | "e.p" | "ep" | "ep." | "EP" | "E.P.")
}

/// Whether an `N` that ends here was cut off, or is followed by what could be the rest of its move.
fn may_be_knight_move(text: Text<'_>, end: usize) -> bool {
    end == text.len() || matches!(text.byte(text.skip_space(end)), Some(b'a'..=b'h' | b'x'))
}

/// Reads `12`, `12.`, `12...` or `12…`, and gives the offset after it.
pub(super) fn move_number(text: Text<'_>, start: usize) -> Option<(TokenKind, usize)> {
    let digits = text.bytes[start..]
        .iter()
        .take(MAX_DIGITS + 1)
        .take_while(|byte| byte.is_ascii_digit())
        .count();
    let digits_end = start + digits;
    // Zeros alone are castling.
    let number = text.bytes[start..digits_end]
        .iter()
        .fold(0u64, |value, digit| value * 10 + u64::from(digit - b'0'));
    if number == 0
        || digits > MAX_DIGITS
        || matches!(text.byte(digits_end), Some(b'-' | b'/' | b':'))
    {
        return None;
    }
    let end = text.skip_while(digits_end, |letter| letter == '.' || letter == '…');
    let is_black = !matches!(text.bytes[digits_end..end], [] | [b'.']);
    Some((
        TokenKind::Number {
            number: number as u32,
            is_black,
        },
        end,
    ))
}

/// Where the word that starts here ends. It has at least one character.
pub(super) fn word_end(text: Text<'_>, start: usize) -> usize {
    let is_mark = |letter| letter == '!' || letter == '?';
    let Some((first, second)) = text.char_at(start) else {
        return start;
    };
    if is_mark(first) {
        return text.skip_while(second, is_mark);
    }
    if first.is_control() {
        return text.skip_while(second, |letter| letter.is_control() && !is_space(letter));
    }
    let is_inside = |letter: char| {
        let is_delimiter = matches!(
            letter,
            '\0'..=' ' | '{' | '}' | '(' | ')' | '[' | ';' | ',' | '$' | '!' | '?'
        );
        !is_delimiter && (!is_space(letter) || is_invisible(letter))
    };
    let end = text.skip_while(second, is_inside);
    // The brackets of a promotion, as in `e8(Q)`, open no variation.
    if matches!(text.bytes[end - 1..], [b'1' | b'8' | b'=', b'(', ..]) {
        let close = text.until(end + 6).skip_while(end + 1, |letter| {
            letter.is_alphabetic() || ('♔'..='♟').contains(&letter)
        });
        if close > end + 1 && text.byte(close) == Some(b')') {
            return text.skip_while(close + 1, is_inside);
        }
    }
    end
}

/// A word may be a move with signs or the result stuck to it. Gives its first part, folded, and where that ends.
pub(super) fn first_part(text: Text<'_>, start: usize, end: usize) -> (String, usize) {
    let folded = |from, to| fold(&text.decode(Span::new(from, to)));
    let whole = folded(start, end);
    if annotation::nag(&whole).is_some() || is_en_passant_mark(&whole) {
        return (whole, end);
    }
    let (mut at, mut previous) = (start, ' ');
    while let Some((letter, next)) = text.char_at(at).filter(|_| at < end) {
        let is_dot = |letter| letter == '.' || letter == '…';
        let starts_new_part = annotation::is_symbol(letter)
            || annotation::is_symbol(previous)
            || is_dot(letter) != is_dot(previous) && !whole.contains("e.p")
            || !letter.is_alphanumeric() && annotation::nag(&folded(at, end)).is_some()
            || matches!(previous, '#' | '+') && Outcome::read(text, at).is_some();
        if at > start && starts_new_part {
            return (folded(start, at), at);
        }
        (at, previous) = (next, letter);
    }
    (whole, end)
}
