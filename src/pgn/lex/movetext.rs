//! Reads a game's moves, numbers, variations and result.

use super::comment::read_comment;
use super::fast_path::read_known_words;
use super::lexer::Lexer;
use super::lookahead::{is_first_move_at, move_at};
use super::markup::end_of_markup;
use super::tag_syntax::opens_tag;
use super::word::{is_en_passant_mark, read_move_number, read_numeric_move};
use super::word_reader::read_word;
use crate::chess::fold;
use crate::pgn::damage::{DamageKind, Limit};
use crate::pgn::game::Marker;
use crate::pgn::nag::read_nag;
use crate::pgn::outcome::Outcome;
use crate::pgn::tag::KnownTag;
use crate::pgn::text::{Span, is_space};
use crate::pgn::token::{Token, TokenKind};

/// Longer text in parentheses is a variation, and not an annotation glyph.
const MAX_BRACKETED_GLYPH_BYTES: usize = 12;

/// How many tokens back a `1.` looks for a later number.
const NUMBER_REACH: usize = 64;

struct MovetextLexer<'l, 'a> {
    lexer: &'l mut Lexer<'a>,
    /// How many variations are open.
    depth: usize,
    /// The bracket that opened the outermost open variation.
    outermost_bracket: Span,
}

/// Reads up to and including the result, or up to the next game.
pub(super) fn read_movetext(lexer: &mut Lexer<'_>) {
    let mut movetext = MovetextLexer {
        lexer,
        depth: 0,
        outermost_bracket: Span::default(),
    };
    movetext.read_tokens();
    if movetext.depth > 0 {
        movetext
            .lexer
            .report(DamageKind::UnclosedVariation, movetext.outermost_bracket);
    }
}

impl MovetextLexer<'_, '_> {
    fn read_tokens(&mut self) {
        let text = self.lexer.text;
        read_first_number(self.lexer);
        loop {
            read_known_words(self.lexer);

            let at = text.skip_while(self.lexer.at, |letter| is_space(letter) || letter == ',');
            if at == text.len() || self.starts_next_game(at) {
                return self.take_symbol_as_result();
            }
            self.lexer.at = at;

            if let Some((outcome, end)) = self.bracketed_result() {
                return self.read_result(outcome, end);
            }
            match Outcome::read(text, at) {
                Some((outcome, end)) if self.ends_variation(end) => {
                    self.lexer.push(TokenKind::VariationResult(outcome), end);
                }
                Some((outcome, end)) => return self.read_result(outcome, end),
                None => self.read_token(),
            }
        }
    }

    fn read_token(&mut self) {
        if let Some(end) = end_of_markup(self.lexer.text, self.lexer.at) {
            self.lexer.at = end;
        } else if let Some((written, end)) = read_numeric_move(self.lexer.text, self.lexer.at) {
            self.lexer.push(TokenKind::Move(written), end);
        } else if !self.read_number() && !self.read_bracket() && !self.lexer.read_comment() {
            read_word(self.lexer);
        }
    }

    /// Whether the next game starts here, with a tag or with the move numbers starting again.
    fn starts_next_game(&mut self, at: usize) -> bool {
        let text = self.lexer.text;
        match text.bytes[at..] {
            [b'[', ..] => opens_tag(text, at),
            [b'1', b'.', b'.', ..] => false,
            [b'1', b'.', ..] => !self.lexer.tokens().is_empty() && self.numbers_start_again(at),
            _ => false,
        }
    }

    /// Whether the `1.` at this offset, which follows some movetext, starts a new game.
    fn numbers_start_again(&mut self, at: usize) -> bool {
        let text = self.lexer.text;
        let tokens = self.lexer.tokens();
        let Some(last) = tokens.last() else {
            return false;
        };
        let follows_blank_line = text.count_line_ends(last.span.end()..at) > 1;
        if !self.lexer.segment.has_tag_section && follows_blank_line && last.kind.is_move_or_word()
        {
            return true;
        }

        let is_later_number =
            |token: &Token| matches!(token.kind, TokenKind::Number { number: 2.., .. });
        self.depth == 0
            && text.starts_line(at)
            && tokens.iter().rev().take(NUMBER_REACH).any(is_later_number)
            && is_first_move_at(self.lexer, text.skip_space(at + "1.".len()))
    }

    /// Reads a result such as `(1-0)` outside a variation, and the offset after it, unless more of the game follows.
    fn bracketed_result(&self) -> Option<(Outcome, usize)> {
        let text = self.lexer.text;
        if self.depth > 0 || self.lexer.peek() != Some(b'(') {
            return None;
        }
        let (outcome, close) = Outcome::read(text, self.lexer.at + 1)?;
        if text.byte(close) != Some(b')') {
            return None;
        }
        let next = text.skip_space(close + 1);
        let is_last = next == text.len() || opens_tag(text, next) || text.has_at(next, b"1. ");
        is_last.then_some((outcome, close + 1))
    }

    /// Whether a result that ends here is the last thing in a variation, apart from a comment.
    fn ends_variation(&self, result_end: usize) -> bool {
        if self.depth == 0 {
            return false;
        }
        let text = self.lexer.text;
        let mut at = text.skip_space(result_end);
        if text.byte(at) == Some(b'{') {
            at = text.skip_space(read_comment(text, at).end);
        }
        text.byte(at) == Some(b')')
    }

    fn read_result(&mut self, outcome: Outcome, end: usize) {
        let span = Span::new(self.lexer.at, end);
        self.lexer.segment.marker = Some(Marker { outcome, span });
        self.lexer.at = end;
        if self.lexer.peek() == Some(b'.') {
            self.lexer.at += 1;
        }

        self.read_comments_after_result();
        self.read_second_result(outcome);
        self.report_moves_after_result();
    }

    /// Reads the comments that follow the result with no blank line between, which belong to this game.
    fn read_comments_after_result(&mut self) {
        let text = self.lexer.text;
        loop {
            let next = text.skip_space(self.lexer.at);
            let is_comment = matches!(text.byte(next), Some(b'{' | b';'));
            if !is_comment || text.count_line_ends(self.lexer.at..next) > 1 {
                return;
            }
            self.lexer.at = next;
            self.lexer.read_comment();
        }
    }

    fn read_second_result(&mut self, first: Outcome) {
        let text = self.lexer.text;
        let start = text.skip_blanks(self.lexer.at);
        if !matches!(text.byte(start), Some(b'0' | b'1' | b'*')) {
            return;
        }
        let Some((second, end)) = Outcome::read(text, start) else {
            return;
        };
        if second != first {
            self.lexer
                .report(DamageKind::OtherResult, Span::new(start, end));
        }
        self.lexer.at = end;
    }

    /// Reports moves after the result on the same line. They belong to this game and not to the next.
    fn report_moves_after_result(&mut self) {
        let text = self.lexer.text;
        let start = text.skip_blanks(self.lexer.at);
        let starts_with_letter = matches!(text.byte(start), Some(b'A'..=b'Z' | b'a'..=b'z'));
        if !self.lexer.segment.has_tag_section || !starts_with_letter {
            return;
        }
        if let Some(first) = move_at(self.lexer, start)
            && move_at(self.lexer, text.skip_blanks(first.end())).is_some()
        {
            self.lexer.report(DamageKind::StrayMoves, first);
            self.lexer.at = text.find(start, [b'\n', b'\r', b'[']);
        }
    }

    /// Takes a last token such as `+/-` or `0-0` as the result, if the Result tag says the same.
    fn take_symbol_as_result(&mut self) {
        let lexer = &mut *self.lexer;
        let is_no_comment = |token: &Token| !token.kind.is_comment();
        let Some(index) = lexer.tokens().iter().rposition(is_no_comment) else {
            return;
        };
        let Some(tag_index) = lexer.segment.known_tags[KnownTag::Result as usize] else {
            return;
        };

        let span = lexer.tokens()[index].span;
        let symbol = fold(&lexer.text.decode(span));
        let tag = lexer.tags()[usize::from(tag_index)];
        if symbol == fold(&lexer.text.decode(tag.value)).trim()
            && let Some(outcome) = Outcome::from_sign(&symbol)
        {
            lexer.segment.marker = Some(Marker { outcome, span });
            let first_token = lexer.segment.tokens.start;
            lexer.parsed.tokens.remove(first_token + index);
        }
    }

    /// Reads a move number, and says whether one stood here.
    fn read_number(&mut self) -> bool {
        let text = self.lexer.text;
        let Some((kind, mut end)) = read_move_number(text, self.lexer.at) else {
            return false;
        };
        let word = &text.bytes[self.lexer.at..end];
        let has_dot = word.ends_with(b".");
        // Without its dot a number may start a result, `1.` may start a game, and `0.` is a number only before
        // a move. Those are not remembered.
        if has_dot && word != b"1." && word[0] != b'0' {
            self.lexer.vocabulary.learn(word, kind);
        } else if !has_dot && self.depth == 0 && text.byte(end) == Some(b')') {
            // Numbers written as `1)`.
            end += 1;
        }
        self.lexer.push(kind, end);
        true
    }

    /// Reads a variation's bracket, or a glyph or remark in brackets, and says whether one stood here.
    fn read_bracket(&mut self) -> bool {
        let at = self.lexer.at;
        match self.lexer.text.bytes[at..] {
            [b'(', b'=' | b'D', b')', ..] | [b'[', b'#', b']', ..] => {
                self.lexer.push(TokenKind::Remark, at + 3);
            }
            [b'(', ..] => {
                if !self.read_bracketed_glyph() {
                    self.open_variation();
                }
            }
            [b')', ..] => self.close_variation(),
            _ => return false,
        }
        true
    }

    fn open_variation(&mut self) {
        let bracket = Span::new(self.lexer.at, self.lexer.at + 1);
        if self.depth == 0 {
            self.outermost_bracket = bracket;
        } else if self.depth == Limit::Depth.max() {
            self.lexer
                .report_once(DamageKind::LimitExceeded(Limit::Depth), bracket);
        }
        self.depth += 1;
        self.lexer.push(TokenKind::OpenVariation, bracket.end());
    }

    fn close_variation(&mut self) {
        let bracket = Span::new(self.lexer.at, self.lexer.at + 1);
        if self.depth == 0 {
            self.lexer.report(DamageKind::UnopenedVariation, bracket);
            self.lexer.at = bracket.end();
        } else {
            self.depth -= 1;
            self.lexer.push(TokenKind::CloseVariation, bracket.end());
        }
    }

    /// Reads `(!)`, `(e.p.)` or the time taken, `(0:01)`, and says whether one stood here.
    fn read_bracketed_glyph(&mut self) -> bool {
        let start = self.lexer.at + 1;
        let text = self.lexer.text.until(start + MAX_BRACKETED_GLYPH_BYTES);
        let close = text.find(start, [b')']);
        if close == text.len() {
            return false;
        }

        let inside = String::from_utf8_lossy(&text.bytes[start..close]);
        match read_nag(&inside) {
            Some(nag) => self.lexer.push(TokenKind::Nag(nag), close + 1),
            None if is_en_passant_mark(&inside) => self.lexer.at = close + 1,
            None if is_time(&inside) => self.lexer.push(TokenKind::Remark, close + 1),
            None => return false,
        }
        true
    }
}

/// The fast path for the `1.` with which nearly every game begins. Anywhere else it might start the next game.
pub(super) fn read_first_number(lexer: &mut Lexer<'_>) {
    let is_first = lexer.tokens().is_empty() && lexer.vocabulary.learns();
    if is_first && let [b'1', b'.', b' ' | b'A'..=b'z', ..] = lexer.text.bytes[lexer.at..] {
        let first_number = TokenKind::Number {
            number: 1,
            is_black: false,
        };
        lexer.push(first_number, lexer.at + 2);
    }
}

fn is_time(word: &str) -> bool {
    let has_seconds = word
        .rsplit_once(':')
        .is_some_and(|(_, seconds)| seconds.len() >= 2);
    has_seconds
        && word
            .bytes()
            .all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b':'))
}
