//! Reads a FEN as people paste it, and says which part is at fault when it cannot.

use super::counters::read_counters;
use super::fields::{FenField, FenFields, FenProblem};
use super::placement::{board_problem, read_board};
use super::rights::{CastlingLetters, letters_out_of_order, read_castling, read_en_passant};
use crate::chess::{Color, Position, SetupError, State, Unreachable};

/// A position that can be played from, and what else reading it showed.
#[derive(Clone, Debug)]
pub(crate) struct ReadFen {
    pub(crate) state: State,
    pub(crate) has_move_number: bool,
    /// How many bytes follow the last field, as EPD operations or other text.
    pub(crate) rest_len: usize,
    /// What was dropped or supplied to make the position playable.
    pub(crate) repairs: Vec<FenProblem>,
    pub(crate) unreachable: Option<FenProblem>,
    /// What is written in a way that the standard forbids.
    pub(crate) non_standard: Option<FenProblem>,
}

impl ReadFen {
    const START: Self = Self {
        state: State::START,
        has_move_number: true,
        rest_len: 0,
        repairs: Vec::new(),
        unreachable: None,
        non_standard: None,
    };
}

/// Reads four, five or six fields, with or without EPD operations after them and quotes or a FEN tag around them.
#[inline(always)]
pub(crate) fn read_fen(text: &str, letters: CastlingLetters) -> Result<ReadFen, FenProblem> {
    let mut fields = FenFields::new(text);

    let Some(placement) = fields.next() else {
        return Err(FenProblem {
            span: 0..text.len(),
            message: "the FEN is empty".into(),
        });
    };
    let Some(board) = read_board(placement.text) else {
        if placement.text == "startpos" && fields.next().is_none() {
            return Ok(ReadFen::START);
        }
        return Err(board_problem(placement));
    };

    let Some(side) = fields.next() else {
        return Err(placement.problem("no side to move: `w` or `b` must follow the board"));
    };
    let turn = read_turn(side)?;
    let mut position = Position::set_up(board, turn)
        .map_err(|error| setup_problem(error, turn, placement, side))?;

    let mut repairs = Vec::new();
    let castling = fields.next();
    if let Some(field) = castling
        && !field.is_dash()
    {
        read_castling(&mut position, field, letters, &mut repairs)?;
    }
    match fields.next() {
        Some(field) if field.is_dash() => {}
        Some(field) => read_en_passant(&mut position, field, &mut repairs)?,
        None => {
            let last = castling.unwrap_or(side);
            repairs.push(last.problem("the FEN stops early; its missing fields were read as `-`"));
        }
    }

    let counters = read_counters(&mut fields)?;
    let state = State {
        position,
        halfmove_clock: counters.halfmove_clock.unwrap_or(0),
        move_number: counters.move_number.unwrap_or(1).max(1),
    };
    let unreachable = position
        .why_unreachable()
        .map(|why| unreachable_problem(why, turn, placement));

    Ok(ReadFen {
        state,
        // A move number of 0 is read as 1 but counts as missing, so that the movetext shows which was meant.
        has_move_number: counters.move_number.is_some_and(|number| number > 0),
        rest_len: counters.rest_len,
        repairs,
        unreachable,
        non_standard: castling.and_then(letters_out_of_order),
    })
}

#[inline]
fn read_turn(field: FenField<'_>) -> Result<Color, FenProblem> {
    match field.text {
        "w" | "W" => Ok(Color::White),
        "b" | "B" => Ok(Color::Black),
        _ => {
            let message = format!(
                "the side to move is `{}`, but must be `w` or `b`",
                field.quote()
            );
            Err(field.problem(message))
        }
    }
}

#[cold]
fn setup_problem(
    error: SetupError,
    turn: Color,
    board: FenField<'_>,
    side: FenField<'_>,
) -> FenProblem {
    match error {
        SetupError::Kings { color, count: 0 } => board.problem(format!("{color} has no king")),
        SetupError::Kings { color, count } => board.problem(format!("{color} has {count} kings")),
        SetupError::KingsTouch => board.problem("the kings stand next to each other"),
        SetupError::PawnOnBackRank(square) => {
            board.problem(format!("a pawn stands on {square}, on a back rank"))
        }
        SetupError::WaitingSideInCheck(square) => side.problem(format!(
            "{} is in check from {square}, but it is {turn}'s move",
            !turn
        )),
    }
}

#[cold]
fn unreachable_problem(why: Unreachable, turn: Color, board: FenField<'_>) -> FenProblem {
    let reason = match why {
        Unreachable::Pawns { color, count } => format!("{color} has {count} pawns"),
        Unreachable::PromotedPieces {
            color,
            promoted,
            missing_pawns,
        } => format!(
            "{color}'s pieces need {promoted} of the 8 pawns promoted, \
             but {} are still on the board",
            8 - missing_pawns
        ),
        Unreachable::Check => format!("no move by {} can give this check", !turn),
    };
    board.problem(format!("no game can reach this position: {reason}"))
}
