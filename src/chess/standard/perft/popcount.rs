//! Counts the squares in many bitboards with few population counts, which most processors do slowly on vectors.

use crate::chess::Bitboard;

#[inline]
pub(super) fn size(squares: Bitboard) -> u64 {
    u64::from(squares.count())
}

/// Adds three sets square by square, and gives the low and the high bits of the sums.
#[inline]
fn carry_save_add(first: Bitboard, second: Bitboard, third: Bitboard) -> (Bitboard, Bitboard) {
    let either = first ^ second;
    let sum = either ^ third;
    let carry = (first & !either) | (third & either);
    (sum, carry)
}

/// The sizes of all the sets together, by the method of Harley and Seal.
///
/// Always inlined, because a call would keep the caller's loop from being vectorised.
#[inline(always)]
pub(super) fn total_size(first: Bitboard, pairs: [(Bitboard, Bitboard); 8]) -> u64 {
    // Each set is named for what one of its bits is worth.
    let mut ones = first;
    let mut twos = [Bitboard::EMPTY; 8];
    for (two, (one, other)) in twos.iter_mut().zip(pairs) {
        let (sum, carry) = carry_save_add(ones, one, other);
        ones = sum;
        *two = carry;
    }

    let (two, first_four) = carry_save_add(twos[0], twos[1], twos[2]);
    let (two, second_four) = carry_save_add(two, twos[3], twos[4]);
    let (two, third_four) = carry_save_add(two, twos[5], twos[6]);
    let (four, eight) = carry_save_add(first_four, second_four, third_four);

    size(ones) + 2 * (size(two) + size(twos[7])) + 4 * size(four) + 8 * size(eight)
}
