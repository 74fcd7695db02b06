//! Reads known words and short comments from 64 bytes of movetext.
//!
//! A bit for each byte shows where the words start and end, so that no word has to wait for the one before it.
//! All of it is forced inline, so that the masks stay in registers.

use super::comment::is_stop;
use super::word_table::{KnownWords, WordKey};
use crate::chess::Masks;
use crate::pgn::text::{Span, is_among};
use crate::pgn::token::{Token, TokenKind};

const WINDOW_BYTES: usize = 64;

/// The bytes of a window, with room to load a whole key at its last byte.
pub(super) type WindowBytes = [u8; WINDOW_BYTES + WordKey::MAX_BYTES];

/// Where in the text the reading goes on after a window.
#[derive(Clone, Copy)]
pub(super) enum Next {
    Window(usize),
    /// A comment starts here that is longer than a window, or has a stop before its `}`.
    Comment(usize),
    CloserLook(usize),
}

/// Each mask has a bit for each byte. The starts and ends of tokens that have been read are cleared.
pub(super) struct Window<'a> {
    bytes: &'a WindowBytes,
    /// Where the window starts in the text.
    offset: usize,
    gaps: u64,
    /// The first byte of each word.
    starts: u64,
    /// The byte after each word.
    ends: u64,
    /// The bytes at which the scan of a comment stops.
    stops: u64,
}

impl<'a> Window<'a> {
    #[inline(always)]
    pub(super) fn new(masks: Masks, bytes: &'a WindowBytes, offset: usize) -> Self {
        let gaps = masks.of(|at| is_among(bytes[at], [b' ', b'\n', b'\r']));
        let after_gap = gaps << 1 | 1;
        // In `1.e4`, one word ends where the next starts. The only known words that end in a dot are move numbers.
        let joints = masks.of(|at| (bytes[at] == b'.') & is_letter_or_later(bytes[at + 1])) << 1;
        Self {
            bytes,
            offset,
            gaps,
            starts: !gaps & after_gap | joints,
            ends: gaps & !after_gap | joints,
            stops: masks.of(|at| is_stop(bytes[at], bytes[at + 1])),
        }
    }

    /// Puts the next token into the slot, or says where the reading goes on.
    #[inline(always)]
    pub(super) fn read_token(
        &mut self,
        known: KnownWords<'_>,
        slot: &mut Token,
    ) -> Result<(), Next> {
        if self.ends == 0 {
            return Err(self.after_tokens());
        }
        let start = self.starts.trailing_zeros() as usize % WINDOW_BYTES;
        let head: [u8; WordKey::MAX_BYTES] = *self.bytes[start..]
            .first_chunk()
            .expect("a window has room for a key");
        if head[0] == b'{' {
            *slot = self.read_comment(start)?;
            return Ok(());
        }

        let end = self.ends.trailing_zeros() as usize;
        let closer_look = Next::CloserLook(self.offset + start);
        if end - start > WordKey::MAX_BYTES {
            return Err(closer_look);
        }
        // From a reference straight to the slot, a kind is copied as one word. Else it goes in pieces, which stalls.
        let kind = known.get(WordKey::of_start(head, end - start));
        slot.kind = *kind.ok_or(closer_look)?;
        slot.span = self.span(start, end);
        self.starts &= self.starts - 1;
        self.ends &= self.ends - 1;
        Ok(())
    }

    #[inline(always)]
    fn read_comment(&mut self, brace: usize) -> Result<Token, Next> {
        let after_brace = !1 << brace;
        let stops = self.stops & after_brace;
        // A comment that runs past this window may fit in one of its own.
        if stops == 0 && brace > 0 {
            return Err(Next::Window(self.offset + brace));
        }
        let stop = stops.trailing_zeros() as usize;
        if stops == 0 || self.bytes[stop] != b'}' {
            return Err(Next::Comment(self.offset + brace));
        }

        self.pass_comment(stop);
        Ok(Token {
            kind: TokenKind::Comment,
            span: self.span(brace, stop + 1),
        })
    }

    /// Moves past a closing brace. The masks show the next word only if a gap in this window follows the brace.
    #[inline(always)]
    fn pass_comment(&mut self, brace: usize) {
        // After the window's last byte this has no bit, and the next window starts where this one ends.
        let next_byte = 2 << brace;
        if self.gaps & next_byte == 0 {
            // This leaves no word to read here, and makes the next window start at that byte.
            (self.starts, self.ends) = (next_byte, 0);
        } else {
            let after_gap = !(next_byte | (next_byte - 1));
            self.starts &= after_gap;
            self.ends &= after_gap;
        }
    }

    /// The first word that has not been read starts the next window, unless it has filled this one.
    #[inline(always)]
    pub(super) fn after_tokens(&self) -> Next {
        match self.starts.trailing_zeros() as usize {
            0 => Next::CloserLook(self.offset),
            start => Next::Window(self.offset + start),
        }
    }

    #[inline(always)]
    fn span(&self, start: usize, end: usize) -> Span {
        Span::new(self.offset + start, self.offset + end)
    }
}

/// Whether a byte is ASCII, and no earlier than `A`.
#[inline(always)]
fn is_letter_or_later(byte: u8) -> bool {
    byte.cast_signed() >= b'A'.cast_signed()
}
