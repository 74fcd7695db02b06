//! The cells of fixed size that each game has, and how they are packed.

use super::lists::read_number;
use super::mainline::adds_piece;
use crate::base::Named;
use crate::chess::{Color, GameState, Role};
use crate::lint::{CheckedGame, Status};
use crate::openings::has_more_than_mainline;
use crate::pgn::{Date, Eco, Outcome, Speed};
use crate::pipeline::{Bookmark, Excerpt};
use crate::replay::Replay;
use crate::select::GameHeader;

/// Some bits of a number: the lowest, and how many.
#[derive(Clone, Copy)]
struct Bits(u32, u32);

impl Bits {
    #[inline]
    fn get(self, packed: u64) -> u64 {
        packed >> self.0 & ((1 << self.1) - 1)
    }

    #[inline]
    fn put(self, value: impl Into<u64>) -> u64 {
        value.into() << self.0
    }
}

/// What most questions ask of a game, in eight bytes. A number that is not known is 0.
#[derive(Clone, Copy)]
pub(crate) struct GameBrief(u64);

impl GameBrief {
    const RATINGS: [Bits; 2] = [Bits(0, 13), Bits(13, 13)];
    const HAS_DATE: Bits = Bits(26, 1);
    const YEAR: Bits = Bits(27, 16);
    const MONTH: Bits = Bits(43, 4);
    const DAY: Bits = Bits(47, 5);
    const RESULT: Bits = Bits(52, 2);
    const STATUS: Bits = Bits(54, 2);
    const SPEED: Bits = Bits(56, 3);
    const IS_FROM_SERVER: Bits = Bits(59, 1);
    const HAS_VARIATIONS: Bits = Bits(60, 1);
    const IS_NEEDED_BY_BOOKS: Bits = Bits(61, 1);
    const IS_VARIANT: Bits = Bits(62, 1);

    pub(crate) fn of(
        CheckedGame {
            game,
            replay,
            verdict,
        }: CheckedGame<'_>,
    ) -> Self {
        let mut packed = Self::RESULT.put(game.result() as u8)
            | Self::STATUS.put(verdict.status as u8)
            | Self::SPEED.put(GameHeader::speed(game).map_or(0, |speed| speed as u8 + 1))
            | Self::IS_FROM_SERVER.put(game.is_from_server())
            | Self::HAS_VARIATIONS.put(!replay.variation_steps().is_empty())
            | Self::IS_NEEDED_BY_BOOKS
                .put(!verdict.is_intact || has_more_than_mainline(game, replay))
            | Self::IS_VARIANT.put(replay.is_variant());
        for (bits, side) in Self::RATINGS.into_iter().zip(Color::ALL) {
            packed |= bits.put(game.rating(side).unwrap_or(0));
        }
        if let Some(date) = game.date() {
            packed |= Self::HAS_DATE.put(true)
                | Self::YEAR.put(date.year)
                | Self::MONTH.put(date.month.unwrap_or(0))
                | Self::DAY.put(date.day.unwrap_or(0));
        }
        Self(packed)
    }

    #[inline]
    pub(super) fn from_bytes(bytes: [u8; 8]) -> Self {
        Self(u64::from_le_bytes(bytes))
    }

    pub(super) fn to_bytes(self) -> [u8; 8] {
        self.0.to_le_bytes()
    }

    #[inline]
    fn known(self, bits: Bits) -> Option<u64> {
        Some(bits.get(self.0)).filter(|&number| number > 0)
    }

    #[inline]
    pub(crate) fn rating(self, side: Color) -> Option<u32> {
        let [white, black] = Self::RATINGS;
        Some(self.known(side.pick(white, black))? as u32)
    }

    #[inline]
    pub(crate) fn date(self) -> Option<Date> {
        self.known(Self::HAS_DATE).map(|_| Date {
            year: self.year(),
            month: self.known(Self::MONTH).map(|month| month as u8),
            day: self.known(Self::DAY).map(|day| day as u8),
        })
    }

    /// The year, or 0 if there is no date.
    #[inline]
    pub(crate) fn year(self) -> u16 {
        Self::YEAR.get(self.0) as u16
    }

    #[inline]
    pub(crate) fn result(self) -> Outcome {
        Outcome::ALL[Self::RESULT.get(self.0) as usize]
    }

    #[inline]
    pub(crate) fn status(self) -> Option<Status> {
        Status::ALL.get(Self::STATUS.get(self.0) as usize).copied()
    }

    pub(super) fn speed(self) -> Option<Speed> {
        Speed::ALL
            .get(self.known(Self::SPEED)? as usize - 1)
            .copied()
    }

    pub(super) fn is_from_server(self) -> bool {
        self.known(Self::IS_FROM_SERVER).is_some()
    }

    /// Whether a book needs its text: for its variations, the moves that it marks as errors, or a note on its own error.
    pub(super) fn is_needed_by_books(self) -> bool {
        self.known(Self::IS_NEEDED_BY_BOOKS).is_some()
    }

    pub(crate) fn is_variant(self) -> bool {
        self.known(Self::IS_VARIANT).is_some()
    }

    /// The sum of the players' ratings, by which games are ranked.
    #[inline]
    pub(crate) fn strength(self) -> u64 {
        Self::RATINGS.iter().map(|bits| bits.get(self.0)).sum()
    }

    pub(super) fn has_variations(self) -> bool {
        self.known(Self::HAS_VARIATIONS).is_some()
    }
}

/// A game's White, Black and Event, each as an index into the segment's names, and its ECO code.
#[derive(Clone, Copy, Default)]
pub(super) struct Labels {
    pub(super) names: [Option<u32>; 3],
    pub(super) eco: Option<Eco>,
}

impl Labels {
    pub(super) const BYTES: usize = 12;
    const NO_NAME: u32 = 0xFF_FFFF;

    pub(super) fn write(self, out: &mut Vec<u8>) {
        for name in self.names {
            out.extend(&name.unwrap_or(Self::NO_NAME).to_le_bytes()[..3]);
        }
        out.extend(self.eco.map_or([0; 3], Eco::to_bytes));
    }

    pub(super) fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        let (fields, _) = bytes.as_chunks::<3>();
        let name = |index: usize| {
            Some(read_number(&fields[index]) as u32).filter(|&name| name != Self::NO_NAME)
        };
        Self {
            names: std::array::from_fn(name),
            eco: Eco::from_tag(&fields[3]),
        }
    }
}

/// The fewest that a game ever has of each piece but the kings, in four bits each.
#[derive(Clone, Copy)]
pub(super) struct FewestPieces(pub(super) [u8; Self::BYTES]);

impl FewestPieces {
    pub(super) const BYTES: usize = 5;
    const ROLES: [Role; Self::BYTES] = [
        Role::Pawn,
        Role::Knight,
        Role::Bishop,
        Role::Rook,
        Role::Queen,
    ];
    const MOST: u32 = 15;

    /// `adds_pieces` says whether any move does. If none does, the last position has the fewest.
    #[inline(always)]
    pub(super) fn of(replay: &Replay, adds_pieces: bool) -> Self {
        let mut fewest = [[Self::MOST; 2]; Self::BYTES];
        let mut count = |state: &GameState| {
            for (counts, role) in fewest.iter_mut().zip(Self::ROLES) {
                for (count, color) in counts.iter_mut().zip(Color::ALL) {
                    *count = state.board().pieces(color, role).count().min(*count);
                }
            }
        };
        if adds_pieces {
            let plies = replay.mainline();
            plies
                .filter(|&(_, played, _)| adds_piece(played))
                .for_each(|(before, ..)| count(before));
        }
        replay.states().last().map(count);
        Self(fewest.map(|[white, black]| (white << 4 | black) as u8))
    }

    #[inline]
    pub(super) fn get(self, color: Color, role: Role) -> u32 {
        let index = Self::ROLES.iter().position(|&each| each == role);
        index.map_or(0, |index| {
            u32::from(self.0[index] >> color.pick(4, 0)) & Self::MOST
        })
    }
}

/// The excerpt of its file that holds a game, which can be read on its own. Most hold no other game.
pub(super) struct GamePlace;

impl GamePlace {
    /// The bytes of the offset, the line, the length, the games before this one, and all games.
    const FIELD_BYTES: [usize; 5] = [5, 4, 3, 2, 2];
    pub(super) const BYTES: usize = 16;

    /// Writes the place of the game with this number. Returns false if a field is too large.
    pub(super) fn write(out: &mut Vec<u8>, excerpt: &Excerpt, number: u64) -> bool {
        let Bookmark {
            offset,
            line,
            records,
        } = excerpt.start;
        let fields = [
            offset,
            line,
            excerpt.bytes,
            number - records - 1,
            excerpt.records,
        ];
        let mut fits = true;
        for (field, bytes) in fields.into_iter().zip(Self::FIELD_BYTES) {
            out.extend(&field.to_le_bytes()[..bytes]);
            fits &= field >> (8 * bytes) == 0;
        }
        fits
    }

    pub(super) fn read(cell: &[u8; Self::BYTES], number: u64) -> Option<Excerpt> {
        let mut rest = &cell[..];
        let [offset, line, bytes, earlier, records] =
            Self::FIELD_BYTES.map(|bytes| rest.split_off(..bytes).map_or(0, read_number));
        let start = Bookmark {
            offset,
            line,
            records: number.checked_sub(earlier + 1)?,
        };
        Some(Excerpt {
            start,
            bytes,
            records,
        })
    }
}
