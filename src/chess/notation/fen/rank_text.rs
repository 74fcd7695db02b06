//! The text of one rank, without a branch for each square.

use crate::chess::notation::short_text::ShortText;

/// A rank with the `/` after it.
pub(super) type RankText = ShortText<16>;

/// The index that takes the letters of empty squares. It is past the end of the longest rank.
const SPARE_SLOT: u8 = 15;

/// A rank with its digits filled in, and its pieces left out.
#[derive(Clone, Copy)]
struct RankTemplate {
    text: RankText,
    /// For each file, the index of its letter in the text.
    slots: [u8; 8],
}

/// The template of each rank, indexed by a byte with a bit for each occupied file.
static TEMPLATES: [RankTemplate; 256] = {
    let mut templates = [RankTemplate::of(0); 256];
    let mut occupied = 0;
    while occupied < templates.len() {
        templates[occupied] = RankTemplate::of(occupied as u8);
        occupied += 1;
    }
    templates
};

impl RankTemplate {
    const fn of(occupied: u8) -> Self {
        let mut text = RankText::EMPTY;
        let mut slots = [SPARE_SLOT; 8];
        let mut empty_squares = 0;
        let mut file = 0;
        while file < 8 {
            if occupied >> file & 1 == 1 {
                text.push_if(b'0' + empty_squares, empty_squares > 0);
                empty_squares = 0;
                slots[file] = text.len() as u8;
                text.push(b'?');
            } else {
                empty_squares += 1;
            }
            file += 1;
        }
        text.push_if(b'0' + empty_squares, empty_squares > 0);
        text.push(b'/');
        Self { text, slots }
    }
}

pub(super) const EMPTY_RANK: RankText = RankTemplate::of(0).text;

/// Writes one rank into `text`. `letters` may hold anything for the files that are not `occupied`.
#[inline(always)]
pub(super) fn write_rank(text: &mut RankText, occupied: u8, letters: &[u8; 8]) {
    let template = &TEMPLATES[usize::from(occupied)];
    *text = template.text;
    for (&slot, &letter) in template.slots.iter().zip(letters) {
        text.set(usize::from(slot), letter);
    }
}
