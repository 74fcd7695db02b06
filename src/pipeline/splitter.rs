//! Cuts one input's text into pieces of whole games or whole lines.
//!
//! A file and a pipe are cut at different places, but always where the lexer would start a game anyway. Threads and
//! timing play no part, unless a program converses with us.

use std::io::{self, Read};
use std::sync::Arc;

use memchr::{memchr2, memrchr};
use positioned_io::ReadAt;

use super::batch::{Buffer, Content, End, Piece};
use super::inputs::kind_by_name;
use super::open::{Raw, ReadFailure, failure};
use super::{Progress, ReadOptions, Wanted};
use crate::notation::is_board_like;
use crate::pgn::{self, CodePage, Span, Text};

/// One game, or one line of positions.
pub(super) const MAX_GAME_BYTES: usize = 64 << 20;
/// How much is read around the end of a piece to find where a game starts.
const PROBE_BYTES: usize = 8 << 10;
/// How much of skipped text is looked at again, in case the next game's start lies across the cut.
const OVERLAP_BYTES: usize = 4 << 10;
/// How many lines decide between games and positions.
const LINES_TO_SNIFF: usize = 20;

pub(super) struct Splitter {
    raw: Raw,
    /// How much of the text has been handed out.
    offset: u64,
    /// Bytes of a stream that were read but belong to the next piece.
    carried: Vec<u8>,
    /// How the stream ended, once it has.
    end: Option<End>,
    /// Decided at the first piece.
    kind: Option<Wanted>,
    kind_by_name: Option<Wanted>,
    is_past_limit: bool,
    wanted: Wanted,
    batch_bytes: usize,
    code_page: CodePage,
    progress: Progress,
}

impl End {
    pub(super) fn from_error(error: &io::Error) -> Self {
        match error
            .get_ref()
            .is_some_and(|inner| inner.is::<ReadFailure>())
        {
            true => Self::Failed(error.to_string()),
            false => Self::Damaged(error.to_string()),
        }
    }
}

impl Splitter {
    pub(super) fn new(raw: Raw, name: &str, options: &ReadOptions) -> Self {
        Self {
            raw,
            offset: 0,
            carried: Vec::new(),
            end: None,
            kind: (options.wanted == Wanted::Positions).then_some(Wanted::Positions),
            kind_by_name: kind_by_name(name),
            is_past_limit: false,
            wanted: options.wanted,
            batch_bytes: options.batch_bytes,
            code_page: options.code_page(),
            progress: options.progress.clone(),
        }
    }

    /// How far into a regular file the next piece starts, and the file's size.
    pub(super) fn place_in_file(&self) -> Option<(u64, u64)> {
        match self.raw {
            Raw::File(_, size) => Some((self.offset, size)),
            Raw::Stream(_) => None,
        }
    }

    /// Cuts off the next piece. Its text goes into the empty buffer, or is left for the worker to fetch.
    pub(super) fn next(&mut self, buffer: &mut Buffer) -> Piece {
        if let Some(piece) = self.mark_next(buffer) {
            return piece;
        }
        buffer
            .spare(self.carried.len())
            .copy_from_slice(&self.carried);
        buffer.advance(self.carried.len());
        let (content, cut) = self.read_and_cut(buffer);

        let is_last = cut == buffer.filled().len() && self.end.is_some();
        let end = self.end.take_if(|_| is_last);
        match self.raw {
            Raw::Stream(_) => buffer.filled()[cut..].clone_into(&mut self.carried),
            // What is left over will simply be read again.
            Raw::File(..) => {
                self.end = None;
                self.progress.add_bytes(cut as u64);
            }
        }
        buffer.truncate(cut);
        self.offset += cut as u64;
        if self.kind == Some(Wanted::Positions) && self.wanted == Wanted::Games {
            let unusable = |end| match end {
                End::Complete => End::Unusable("it holds positions, not games"),
                other => other,
            };
            return Piece {
                content: Content::Skipped,
                unread: None,
                end: end.map(unusable),
            };
        }
        Piece {
            content,
            unread: None,
            end,
        }
    }

    /// In a regular file, finds the end of the next piece by reading only around it.
    fn mark_next(&mut self, buffer: &mut Buffer) -> Option<Piece> {
        let Raw::File(file, size) = &self.raw else {
            return None;
        };
        let kind = self
            .kind
            .filter(|&kind| !self.is_past_limit && [kind, Wanted::Either].contains(&self.wanted))?;
        let probe_start =
            Some(self.offset + self.batch_bytes as u64).filter(|start| start < size)?;
        let cut = [PROBE_BYTES, 8 * PROBE_BYTES]
            .into_iter()
            .find_map(|length| {
                let probe = buffer.spare(length);
                let read = file.read_at(probe_start, probe).ok()?;
                match kind {
                    Wanted::Positions => memchr::memchr(b'\n', &probe[..read]).map(|at| at + 1),
                    _ => pgn::first_certain_start(self.text(&probe[..read])),
                }
            })?;
        let range = self.offset..probe_start + cut as u64;
        self.progress.add_bytes(range.end - range.start);
        self.offset = range.end;
        let content = if kind == Wanted::Positions {
            Content::Positions
        } else {
            Content::Games
        };
        Some(Piece {
            content,
            unread: Some((Arc::clone(file), range)),
            end: None,
        })
    }

    /// Reads until the buffer holds something whole, and says what that is and where it ends.
    fn read_and_cut(&mut self, buffer: &mut Buffer) -> (Content, usize) {
        let mut target = buffer.filled().len() + self.batch_bytes;
        loop {
            self.fill(buffer, target);
            let text = self.text(buffer.filled());
            let kind = *self
                .kind
                .get_or_insert_with(|| sniff(text).or(self.kind_by_name).unwrap_or(Wanted::Games));
            if self.is_past_limit {
                return (Content::Skipped, self.end_of_skipping(text, kind));
            }
            let (content, find_cut): (_, fn(Text<'_>) -> Option<usize>) = match kind {
                Wanted::Positions => (Content::Positions, last_line_start),
                _ => (Content::Games, last_game_start),
            };
            if self.end.is_some() && text.len() <= MAX_GAME_BYTES {
                return (content, text.len());
            }
            if let Some(cut) = find_cut(text) {
                return (content, cut);
            }
            if text.len() > MAX_GAME_BYTES {
                self.is_past_limit = true;
                return (Content::Oversize, text.len() - OVERLAP_BYTES);
            }
            // Growing fast keeps the total work linear. The excess is room to see where the next game starts.
            target = (4 * text.len()).clamp(target, MAX_GAME_BYTES + OVERLAP_BYTES);
        }
    }

    fn end_of_skipping(&mut self, text: Text<'_>, kind: Wanted) -> usize {
        let next = match kind {
            Wanted::Positions => memchr2(b'\n', b'\r', text.bytes),
            _ => pgn::first_likely_start(text),
        };
        self.is_past_limit = next.is_none();
        next.unwrap_or(if self.end.is_some() {
            text.len()
        } else {
            text.len().saturating_sub(OVERLAP_BYTES)
        })
    }

    fn fill(&mut self, buffer: &mut Buffer, target: usize) {
        while self.end.is_none() && buffer.filled().len() < target {
            let filled = buffer.filled().len();
            let spare = buffer.spare(target - filled);
            let outcome = match &mut self.raw {
                Raw::File(file, _) => file
                    .read_at(self.offset + filled as u64, spare)
                    .map_err(failure),
                Raw::Stream(stream) => stream.read(spare),
            };
            match outcome {
                Ok(0) => self.end = Some(End::Complete),
                Ok(read) => buffer.advance(read),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => self.end = Some(End::from_error(&error)),
            }
            // Whoever wrote that line may be waiting for its answer.
            if self.wanted == Wanted::Positions && buffer.filled()[filled..].contains(&b'\n') {
                return;
            }
        }
    }

    fn text<'a>(&self, bytes: &'a [u8]) -> Text<'a> {
        Text {
            bytes,
            code_page: self.code_page,
        }
    }
}

/// Games or positions, if the first lines show which.
fn sniff(text: Text<'_>) -> Option<Wanted> {
    let (mut at, mut boards, mut others) = (text.skip_space(0), 0, 0);
    while at < text.len() && boards + others < LINES_TO_SNIFF {
        let end = text.line_end(at);
        let line = text.decode(Span::new(at, end.min(at + PROBE_BYTES)));
        match (line.starts_with('['), is_board_like(&line)) {
            (true, false) => return Some(Wanted::Games),
            _ if line.starts_with("1.") => return Some(Wanted::Games),
            (false, true) => boards += 1,
            _ => others += usize::from(!line.starts_with('#')),
        }
        at = text.skip_space(end);
    }
    (boards > 0 && 2 * boards >= others).then_some(Wanted::Positions)
}

fn last_line_start(text: Text<'_>) -> Option<usize> {
    // A CR at the very end may be the first half of a CRLF.
    let lone_return = || memrchr(b'\r', text.bytes.split_last()?.1);
    memrchr(b'\n', text.bytes)
        .or_else(lone_return)
        .map(|at| at + 1)
}

fn last_game_start(text: Text<'_>) -> Option<usize> {
    pgn::last_certain_start(text).or_else(|| pgn::last_tried_start(text))
}
