//! Finds where to cut text that has no place at which a game is sure to start.
//!
//! The lexer looks ahead, and at where a line starts, so damaged text can read differently once it is
//! cut. Each cut is therefore tried out.

use super::boundary::LOOK_AHEAD;
use super::parser::Parser;
use crate::pgn::damage::DamageKind;
use crate::pgn::game::Game;
use crate::pgn::text::Text;

/// How many cuts are tried before more text is asked for.
const MAX_TRIALS: usize = 8;
/// Text longer than this is cut at a game's start even if no trial succeeds.
const MAX_UNCUT_BYTES: usize = 1 << 20;

/// Enough of a segment to tell whether it was read the same way.
#[derive(PartialEq, Eq)]
struct Outline {
    start: usize,
    end: usize,
    tags: usize,
    tokens: usize,
    damage: Vec<DamageKind>,
    /// Whether it has no result and no white space after it. At the end of a text, it would seem cut short.
    ends_abruptly: bool,
}

impl Outline {
    /// Outlines a game. `offset` is where the parsed part starts in the whole text.
    fn of(game: &Game<'_>, offset: usize) -> Self {
        Self {
            start: offset + game.span().start(),
            end: offset + game.span().end(),
            tags: game.tags.len(),
            tokens: game.tokens.len(),
            damage: game.damage.iter().map(|damage| damage.kind).collect(),
            ends_abruptly: game.marker().is_none() && game.content().end() == game.span().end(),
        }
    }
}

/// The start of one of the last games in the text, such that both sides read as they do together.
pub(crate) fn last_tried_start(text: Text<'_>) -> Option<usize> {
    let mut reader = TrialReader {
        text,
        parser: Parser::default(),
    };
    let segments = reader.outline(0, text.len());
    // What has yet to be read could still move a start that is near the end.
    let last_settled = index_at(&segments, text.len().checked_sub(LOOK_AHEAD)?)?;

    for index in (1..=last_settled).rev().take(MAX_TRIALS) {
        // Moves with no tags may continue the game before them.
        let may_continue =
            segments[index - 1].tags > 0 && segments[index].tags == 0 && segments[index].tokens > 0;
        if segments[index - 1].ends_abruptly || may_continue {
            continue;
        }
        let cut = segments[index].start;
        // Only the segments that can see as far as the cut need to be read again.
        let first_affected = index_at(&segments, cut.saturating_sub(LOOK_AHEAD))?;
        if reader.reads_the_same(segments[first_affected].start, cut) {
            return Some(cut);
        }
    }

    let must_cut = last_settled > 0 && text.len() > MAX_UNCUT_BYTES;
    must_cut.then(|| segments[last_settled].start)
}

/// The index of the segment that holds this offset.
fn index_at(segments: &[Outline], offset: usize) -> Option<usize> {
    segments.iter().position(|segment| segment.end > offset)
}

struct TrialReader<'a> {
    text: Text<'a>,
    parser: Parser,
}

impl TrialReader<'_> {
    /// Whether the text from `start` on reads the same with the cut as without it.
    fn reads_the_same(&mut self, start: usize, cut: usize) -> bool {
        let end = self.text.len();
        let mut in_two_parts = self.outline(start, cut);
        in_two_parts.extend(self.outline(cut, end));
        in_two_parts == self.outline(start, end)
    }

    fn outline(&mut self, start: usize, end: usize) -> Vec<Outline> {
        let part = Text {
            bytes: &self.text.bytes[start..end],
            ..self.text
        };
        self.parser.parse(part);
        self.parser
            .parsed
            .games(part)
            .map(|game| Outline::of(&game, start))
            .collect()
    }
}
