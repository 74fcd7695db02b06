//! Where to cut text that has no place at which a game is sure to start. The lexer has to say.
//!
//! The lexer looks ahead, and at where a line starts, so damaged text can read otherwise once it is cut. Each cut is
//! therefore tried out.

use super::boundary::LOOK_AHEAD;
use super::{DamageKind, Parser, Text};

/// How many cuts are tried before more text is asked for.
const MAX_TRIALS: usize = 8;
/// In more text than this, any game's start is better than reading on.
const MAX_UNCUT_BYTES: usize = 1 << 20;

/// Enough of a section to tell whether it was read the same way.
#[derive(PartialEq, Eq)]
struct Outline {
    bytes: usize,
    tags: usize,
    tokens: usize,
    damage: Vec<DamageKind>,
    /// At the end of a text, such a game would pass for one that was cut short.
    ends_abruptly: bool,
}

/// The start of one of the last games in the text, such that both sides read as they do together.
pub(crate) fn last_tried_start(text: Text<'_>) -> Option<usize> {
    let mut parser = Parser::default();
    let mut outline = |bytes| -> Vec<Outline> {
        let part = Text { bytes, ..text };
        parser.parse(part);
        let sections = parser.parsed.games(part).map(|section| Outline {
            bytes: section.span().len(),
            tags: section.tags.len(),
            tokens: section.tokens.len(),
            damage: section.damage.iter().map(|damage| damage.kind).collect(),
            ends_abruptly: section.marker().is_none()
                && section.content().end() == section.span().end(),
        });
        sections.collect()
    };
    let whole = outline(text.bytes);
    let start_of = |index: usize| {
        whole[..index]
            .iter()
            .map(|section| section.bytes)
            .sum::<usize>()
    };
    // What has yet to be read could still move a start that is near the end.
    let last_settled = section_at(&whole, text.len().checked_sub(LOOK_AHEAD)?)?;
    let is_harmless = |&index: &usize| {
        let cut = start_of(index);
        // Only the sections that can see as far as the cut need to be read again.
        let start = section_at(&whole, cut.saturating_sub(LOOK_AHEAD)).map_or(0, start_of);
        let sides = [&text.bytes[start..cut], &text.bytes[cut..]].map(&mut outline);
        !whole[index - 1].ends_abruptly
            && sides
                .into_iter()
                .flatten()
                .eq(outline(&text.bytes[start..]))
    };
    let last_resort = (last_settled > 0 && text.len() > MAX_UNCUT_BYTES).then_some(last_settled);
    (1..=last_settled)
        .rev()
        .take(MAX_TRIALS)
        .find(is_harmless)
        .or(last_resort)
        .map(start_of)
}

/// The index of the section that holds this offset.
fn section_at(sections: &[Outline], offset: usize) -> Option<usize> {
    let mut end = 0;
    sections.iter().position(|section| {
        end += section.bytes;
        end > offset
    })
}
