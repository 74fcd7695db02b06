//! How many of each piece the sides have, as in `KRP*vKB?N?P+`.

use std::str::FromStr;

use super::candidates::Candidates;
use super::scanner::{Scanner, SyntaxError};
use crate::chess::{Color, GameState, Piece, Role};

const EXAMPLE: &str = "KRP*vKB?N?P+";
const ANY_NUMBER: u32 = 64;

/// Limits on the number of each piece. Those that rule out most positions come first.
#[derive(Clone, Debug)]
pub(crate) struct Material(Vec<CountLimit>);

#[derive(Clone, Copy, Debug)]
struct CountLimit {
    piece: Piece,
    min: u32,
    max: u32,
}

impl Material {
    #[inline(always)]
    pub(super) fn narrow(&self, mut candidates: Candidates, states: &[GameState]) -> Candidates {
        for &CountLimit { piece, min, max } in &self.0 {
            candidates = candidates.those_that(|index| {
                let pieces = states[index].board().pieces(piece.color, piece.role);
                (min..=max).contains(&pieces.count())
            });
        }
        candidates
    }

    /// Whether no upper limit is below the number that `count` gives.
    #[inline]
    pub(super) fn allows_as_many_as(&self, count: impl Fn(Piece) -> u32) -> bool {
        self.0.iter().all(|limit| count(limit.piece) <= limit.max)
    }

    /// The same limits with the colours swapped.
    pub(super) fn flipped(&self) -> Self {
        let mut limits = self.0.clone();
        for limit in &mut limits {
            limit.piece.color = !limit.piece.color;
        }
        Self(limits)
    }
}

impl FromStr for Material {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut scanner = Scanner::new(text, EXAMPLE);
        let mut limits = read_side(&mut scanner, Color::White)?;
        if !scanner.skip('v') {
            return Err(scanner.expected("one of QRBNP, or the v between the sides"));
        }
        limits.extend(read_side(&mut scanner, Color::Black)?);
        if scanner.peek().is_some() {
            return Err(scanner.expected("one of QRBNP, or the end"));
        }
        limits.sort_by_key(|limit| limit.max);
        Ok(Self(limits))
    }
}

fn read_side(scanner: &mut Scanner, color: Color) -> Result<Vec<CountLimit>, SyntaxError> {
    let roles = [
        Role::Queen,
        Role::Rook,
        Role::Bishop,
        Role::Knight,
        Role::Pawn,
    ];
    let mut limits = roles.map(|role| CountLimit {
        piece: Piece { color, role },
        min: 0,
        max: 0,
    });
    let index_of = |letter: char| {
        let piece = Piece::from_letter(letter)?;
        roles.iter().position(|&role| role == piece.role)
    };

    scanner.skip_spaces();
    // There is always one king, so it need not be named.
    let mut is_empty = !(scanner.skip('K') || scanner.skip('k'));
    while let Some(index) = scanner.take(index_of) {
        let (min, max) = scanner.take(read_quantity).unwrap_or((1, 1));
        limits[index].min += min;
        limits[index].max += max;
        is_empty = false;
    }
    if is_empty {
        return Err(scanner.expected("a side's pieces, from KQRBNP"));
    }
    scanner.skip_spaces();
    Ok(limits.into())
}

/// The minimum and the maximum count that a quantifier allows.
fn read_quantity(quantifier: char) -> Option<(u32, u32)> {
    match quantifier {
        '?' => Some((0, 1)),
        '*' => Some((0, ANY_NUMBER)),
        '+' => Some((1, ANY_NUMBER)),
        _ => None,
    }
}
