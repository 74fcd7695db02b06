//! The attacks of a whole set of sliders, with shifts and masks alone.
//!
//! Functions are `#[inline(always)]` because a call would keep a loop from being vectorised, and would
//! leave the instruction set that `Cpu::run_wide` chose.

use crate::chess::Bitboard;

/// A step in files and ranks.
pub(super) type Direction = (i8, i8);

#[inline]
pub(super) const fn opposite((files, ranks): Direction) -> Direction {
    (-files, -ranks)
}

/// What sliders attack in one direction, by Kogge-Stone's doubling fill.
#[inline(always)]
pub(super) fn slide(mut sliders: Bitboard, empty: Bitboard, (files, ranks): Direction) -> Bitboard {
    let step = files + 8 * ranks;
    let mut open = empty & Bitboard::landing(files);
    sliders |= open & sliders.shift(step);
    open &= open.shift(step);
    sliders |= open & sliders.shift(2 * step);
    open &= open.shift(2 * step);
    sliders |= open & sliders.shift(4 * step);
    sliders.step(files, ranks)
}

/// What sliders attack in one direction, and in the opposite one.
#[inline(always)]
pub(super) fn slide_both_ways(
    sliders: Bitboard,
    empty: Bitboard,
    ahead: Direction,
) -> (Bitboard, Bitboard) {
    let forwards = slide(sliders, empty, ahead);
    let backwards = slide(sliders, empty, opposite(ahead));
    (forwards, backwards)
}
