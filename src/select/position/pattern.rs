//! Pieces that must or must not stand on some squares, as in `Pd4 !P[ce][2-7]`.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::candidates::Candidates;
use super::scanner::{Scanner, SyntaxError};
use crate::chess::{Bitboard, GameState, Piece, Square};

const EXAMPLE: &str = "Pd4 !P[ce][2-7] [RQ][a-h]7 .d5";
const A_PIECE: &str = "a piece: KQRBNP for White, kqrbnp for Black, or . for an empty square";

/// A pattern of pieces on squares, which holds if each of its terms does.
#[derive(Clone, Debug)]
pub(crate) struct Pattern(Vec<Term>);

/// A condition that one of the occupants is on one of the squares or, if it is negated, that none is.
#[derive(Clone, Debug)]
struct Term {
    occupants: Vec<Occupant>,
    squares: Bitboard,
    is_negated: bool,
}

/// A piece, or `None` for an empty square.
type Occupant = Option<Piece>;

impl Pattern {
    #[inline(always)]
    pub(super) fn narrow(&self, mut candidates: Candidates, states: &[GameState]) -> Candidates {
        for term in &self.0 {
            candidates = term.narrow(candidates, states);
        }
        candidates
    }

    /// Whether each term that wants a piece can have one, if pieces stand only on the squares that `reached` gives.
    pub(super) fn may_hold_within(&self, reached: impl Fn(Piece) -> Bitboard) -> bool {
        self.0.iter().all(|term| {
            let may_be_there = |occupant: &Occupant| {
                occupant.is_none_or(|piece| (reached(piece) & term.squares).any())
            };
            term.is_negated || term.occupants.iter().any(may_be_there)
        })
    }

    /// The same pattern with the board flipped and the colours swapped.
    pub(super) fn flipped(&self) -> Self {
        let mut terms = self.0.clone();
        for term in &mut terms {
            term.squares = term.squares.flipped();
            for piece in term.occupants.iter_mut().flatten() {
                piece.color = !piece.color;
            }
        }
        Self(terms)
    }
}

impl Term {
    #[inline(always)]
    fn narrow(&self, candidates: Candidates, states: &[GameState]) -> Candidates {
        let board = |index: usize| states[index].board();
        let mut occupied = Candidates::NONE;
        for occupant in &self.occupants {
            occupied = occupied.with(match *occupant {
                Some(Piece { color, role }) => candidates
                    .those_that(|index| (board(index).pieces(color, role) & self.squares).any()),
                None => {
                    candidates.those_that(|index| (!board(index).occupied() & self.squares).any())
                }
            });
        }
        if self.is_negated {
            candidates.without(occupied)
        } else {
            occupied
        }
    }
}

impl FromStr for Pattern {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut scanner = Scanner::new(text, EXAMPLE);
        let mut terms = Vec::new();
        scanner.skip_spaces();
        loop {
            if scanner.word_holds('/') {
                read_board(&mut scanner, &mut terms)?;
            } else {
                terms.push(read_term(&mut scanner)?);
            }
            let is_spaced = scanner.skip_spaces();
            match scanner.peek() {
                None => return Ok(Self(terms)),
                Some(_) if is_spaced => {}
                Some(_) => return Err(scanner.expected("a space before the next term")),
            }
        }
    }
}

fn read_term(scanner: &mut Scanner) -> Result<Term, SyntaxError> {
    let is_negated = scanner.skip('!');
    let occupants = read_set(scanner, read_occupant)?;
    let files = read_lines(scanner, 'a'..='h', "a file from a to h", Bitboard::file)?;
    let ranks = read_lines(scanner, '1'..='8', "a rank from 1 to 8", Bitboard::rank)?;
    Ok(Term {
        occupants,
        squares: files & ranks,
        is_negated,
    })
}

/// Reads a set of files or of ranks, and returns their squares.
fn read_lines(
    scanner: &mut Scanner,
    names: RangeInclusive<char>,
    expected: &'static str,
    squares_of: fn(u8) -> Bitboard,
) -> Result<Bitboard, SyntaxError> {
    let ranges = read_set(scanner, |scanner| read_range(scanner, &names, expected))?;
    let lines = ranges.into_iter().flatten().map(squares_of);
    Ok(lines.fold(Bitboard::EMPTY, |squares, line| squares | line))
}

/// Reads one item, or several in brackets.
fn read_set<T>(
    scanner: &mut Scanner,
    read_item: impl Fn(&mut Scanner) -> Result<T, SyntaxError>,
) -> Result<Vec<T>, SyntaxError> {
    let is_bracketed = scanner.skip('[');
    let mut items = vec![read_item(scanner)?];
    while is_bracketed && !scanner.skip(']') {
        if scanner
            .peek()
            .is_none_or(|next| next == '[' || next.is_whitespace())
        {
            return Err(scanner.expected("a closing ]"));
        }
        items.push(read_item(scanner)?);
    }
    Ok(items)
}

fn read_occupant(scanner: &mut Scanner) -> Result<Occupant, SyntaxError> {
    if scanner.skip('.') {
        return Ok(None);
    }
    scanner.expect(Piece::from_letter, A_PIECE).map(Some)
}

/// Reads a file or rank such as `c`, or a range such as `c-f`, as indices.
fn read_range(
    scanner: &mut Scanner,
    names: &RangeInclusive<char>,
    expected: &'static str,
) -> Result<RangeInclusive<u8>, SyntaxError> {
    let index = |name: char| {
        names
            .contains(&name)
            .then(|| name as u8 - *names.start() as u8)
    };
    let first = scanner.expect(index, expected)?;
    if !scanner.skip('-') {
        return Ok(first..=first);
    }
    let later_index = |name| index(name).filter(|&last| last >= first);
    let last = scanner.expect(
        later_index,
        "the end of the range, no earlier than its start",
    )?;
    Ok(first..=last)
}

/// Reads the board of a FEN, and adds a term for each piece. Its empty squares match anything.
fn read_board(scanner: &mut Scanner, terms: &mut Vec<Term>) -> Result<(), SyntaxError> {
    for rank in (0..8).rev() {
        let mut file = 0;
        while file < 8 {
            let fits = |count: &u32| (1..=u32::from(8 - file)).contains(count);
            if let Some(empty) = scanner.take(|digit| digit.to_digit(10).filter(fits)) {
                file += empty as u8;
                continue;
            }
            let expected = "a piece or a count, to make eight squares in this rank";
            let piece = scanner.expect(Piece::from_letter, expected)?;
            let squares = Square::new(file, rank).bit();
            terms.push(Term {
                occupants: vec![Some(piece)],
                squares,
                is_negated: false,
            });
            file += 1;
        }
        if rank > 0 && !scanner.skip('/') {
            return Err(scanner.expected("a / and the next of eight ranks"));
        }
    }
    Ok(())
}
