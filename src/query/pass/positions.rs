//! The records of a batch that holds a position on each line.

use super::context::PassContext;
use super::placed::{PlacedBatch, Visit};
use crate::chess::Cpu;
use crate::lint::{check_operations, check_position};
use crate::pgn::{Span, Text};
use crate::query::record::Body;
use crate::query::syntax::{Wanted, position_lines};
use crate::replay::Setup;

/// Visits each position in the batch, and returns how many there were.
pub(super) fn visit_positions(
    placed: &PlacedBatch<'_>,
    context: &PassContext,
    visit: Visit<'_>,
) -> usize {
    let mut count = 0;
    Cpu::chosen().run(
        #[inline(always)]
        || {
            for line in position_lines(placed.source.text) {
                visit_position(placed, context, line, visit);
                count += 1;
            }
        },
    );
    count
}

/// Checks and visits one line. It is inlined so that [`Cpu::run`] compiles it for the chosen processor.
#[inline(always)]
fn visit_position(placed: &PlacedBatch<'_>, context: &PassContext, line: Span, visit: Visit<'_>) {
    let source = &placed.source;
    let checks_operations = context.syntax.wanted != Wanted::Positions;
    let (fen, moves) = if checks_operations {
        (line, None)
    } else {
        split_moves(source.text, line)
    };

    let setup = Setup::of_line(source.text, fen, context.settings.kind_of_positions);
    let mut findings = check_position(&setup, &placed.rules);
    // A command that reads only positions can use one whatever follows it.
    if setup.rest_len > 0 && checks_operations {
        findings.extend(check_operations(source.text, line, &setup, &placed.rules));
    }

    let body = Body::Position {
        start: setup.state.as_ref(),
        moves,
        rest_len: setup.rest_len,
        has_move_number: setup.has_move_number,
        findings: &findings,
    };
    visit(&source.record(line, body));
}

/// Splits a line such as UCI's `position fen FEN moves e2e4` into FEN and moves. All but the FEN is optional.
#[inline]
fn split_moves(text: Text<'_>, line: Span) -> (Span, Option<Span>) {
    const MOVES: &[u8] = b"moves";

    let mut rest = text.slice(line);
    for word in [&b"position "[..], b"fen "] {
        rest = rest.strip_prefix(word).unwrap_or(rest).trim_ascii_start();
    }
    let start = line.end() - rest.len();

    // No FEN has any of these bytes. A `;` or `"` belongs to an EPD operation, in which `moves` is no keyword.
    let keyword = memchr::memchr3(b'm', b';', b'"', rest).filter(|&at| {
        let word = rest[at..].split(u8::is_ascii_whitespace).next();
        word == Some(MOVES) && rest[..at].last().is_some_and(u8::is_ascii_whitespace)
    });
    match keyword {
        Some(at) => {
            let fen = Span::new(start, start + rest[..at].trim_ascii_end().len());
            (fen, Some(Span::new(start + at + MOVES.len(), line.end())))
        }
        None => (Span::new(start, line.end()), None),
    }
}
