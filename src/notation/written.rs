//! A move as it is written, before it meets a position.

use std::ops::ControlFlow;

use pgn_reader::{Reader, SanPlus, Visitor};
use shakmaty::san::{San, Suffix};

use crate::chess::{Bitboard, Role, Square, Wing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WrittenMove {
    pub(crate) shape: Shape,
    pub(crate) role: Role,
    pub(crate) origin: Origin,
    pub(crate) to: Square,
    pub(crate) promotion: Option<Role>,
    pub(crate) has_capture_mark: bool,
    pub(crate) check_mark: Option<CheckMark>,
}

/// Which of the fields of a [`WrittenMove`] the text gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// The piece and its target, as in `Nf3` or `e4`.
    Piece,
    /// Two squares and no piece, as in `g1f3`.
    Squares,
    /// A pawn's capture with no rank, as in `ed`. Only the file of `to` counts.
    Files,
    Castling(Wing),
    Null,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CheckMark {
    Check,
    Mate,
}

/// The file and the rank that a move says it starts from: four bits each, where 8 means that it does not say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Origin(u8);

impl Origin {
    const UNSAID: u8 = 8;

    pub(super) fn new(file: Option<u8>, rank: Option<u8>) -> Self {
        Self(file.unwrap_or(Self::UNSAID) | rank.unwrap_or(Self::UNSAID) << 4)
    }

    pub(crate) fn file(self) -> Option<u8> {
        Some(self.0 & 15).filter(|&file| file < Self::UNSAID)
    }

    pub(crate) fn rank(self) -> Option<u8> {
        Some(self.0 >> 4).filter(|&rank| rank < Self::UNSAID)
    }

    /// The squares that fit.
    #[inline(always)]
    pub(crate) fn squares(self) -> Bitboard {
        const LINES: [(Bitboard, Bitboard); 16] = {
            let mut lines = [(Bitboard::ALL, Bitboard::ALL); 16];
            let mut index = 0;
            while index < Origin::UNSAID {
                lines[index as usize] = (Bitboard::file(index), Bitboard::rank(index));
                index += 1;
            }
            lines
        };
        LINES[usize::from(self.0 & 15)].0 & LINES[usize::from(self.0 >> 4)].1
    }
}

impl WrittenMove {
    /// Parses one word of standard notation with pgn-reader, which gives nothing for a word that is no move.
    pub(super) fn parse(standard: &str) -> Option<Self> {
        let SanPlus { san, suffix } = Reader::new(standard.as_bytes())
            .read_game(&mut FirstMove)
            .ok()???;
        let bare = Self {
            shape: Shape::Null,
            role: Role::King,
            origin: Origin::new(None, None),
            to: Square::new(0, 0),
            promotion: None,
            has_capture_mark: false,
            check_mark: suffix.map(|suffix| {
                if suffix == Suffix::Check {
                    CheckMark::Check
                } else {
                    CheckMark::Mate
                }
            }),
        };
        let San::Normal {
            role,
            file,
            rank,
            capture,
            to,
            promotion,
        } = san
        else {
            return match san {
                San::Castle(side) if side.is_king_side() => Some(Self {
                    shape: Shape::Castling(Wing::Kingside),
                    ..bare
                }),
                San::Castle(_) => Some(Self {
                    shape: Shape::Castling(Wing::Queenside),
                    ..bare
                }),
                San::Null => Some(bare),
                _ => None,
            };
        };
        let (role, to) = (convert(role), Square::from_index(to.to_u32()));
        let (mut file, rank) = (file.map(|file| file as u8), rank.map(|rank| rank as u8));
        let mut shape = Shape::Piece;
        if role == Role::Pawn {
            match (file, rank) {
                (Some(_), Some(_)) if !standard.starts_with('P') => shape = Shape::Squares,
                (None, None) if !capture => file = Some(to.file()),
                // Nobody writes `ee4` or `2e4` for a pawn, so a letter has gone astray.
                (Some(file), None) if file == to.file() => return None,
                (None, Some(_)) => return None,
                // Nor `xe5`, which is what a piece's capture looks like once its letter is lost.
                (None, None) if !standard.starts_with('P') => return None,
                _ => {}
            }
        }
        let (origin, promotion) = (Origin::new(file, rank), promotion.map(convert));
        Some(Self {
            shape,
            role,
            origin,
            to,
            promotion,
            has_capture_mark: capture,
            ..bare
        })
    }
}

fn convert(role: shakmaty::Role) -> Role {
    Role::ALL[role as usize - 1]
}

/// Stops pgn-reader at the first move that it finds.
struct FirstMove;

impl Visitor for FirstMove {
    type Tags = ();
    type Movetext = ();
    type Output = Option<SanPlus>;

    fn begin_tags(&mut self) -> ControlFlow<Self::Output> {
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<Self::Output> {
        ControlFlow::Continue(())
    }

    fn san(&mut self, (): &mut (), found: SanPlus) -> ControlFlow<Self::Output> {
        ControlFlow::Break(Some(found))
    }

    fn end_game(&mut self, (): ()) -> Self::Output {
        None
    }
}
