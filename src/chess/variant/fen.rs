//! Reads and writes the FEN of a variant.

use shakmaty::fen::{Epd, Fen, LossyFenError};
use shakmaty::variant::VariantPosition;
use shakmaty::{CastlingMode, PositionError, PositionErrorKinds};

use super::name::Variant;
use super::state::{VariantState, ignore_harmless_faults};
use crate::chess::notation::{MAX_COUNTER, fold};

/// The number of fields before the counters: board, side to move, castling rights and en passant square.
const POSITION_FIELDS: usize = 4;

/// A position of a variant that can be played from, and what else reading it showed.
pub(crate) struct VariantFen {
    pub(crate) state: VariantState,
    pub(crate) has_move_number: bool,
    /// What was dropped to make it playable.
    pub(crate) repairs: Vec<&'static str>,
}

impl VariantState {
    /// The position's FEN, with the pockets of crazyhouse in brackets, and the checks left in three-check as `3+3`.
    pub(crate) fn fen(&self) -> String {
        self.to_fen().to_string()
    }

    pub(crate) fn epd(&self) -> String {
        Epd::from_fen(self.to_fen()).to_string()
    }

    fn to_fen(self) -> Fen {
        Fen::try_from_setup(self.setup()).unwrap_or_else(LossyFenError::ignore)
    }

    /// Reads a FEN of a variant, skipping any EPD operations. The error says what is wrong.
    pub(crate) fn from_fen(variant: Variant, text: &str) -> Result<VariantFen, String> {
        if text.trim() == "startpos" {
            return Ok(VariantFen {
                state: Self::start(variant),
                has_move_number: true,
                repairs: Vec::new(),
            });
        }

        let folded = fold(text);
        let mut fields = fen_fields(&folded);
        let side_to_move = fields.get(1).map(|side| side.to_ascii_lowercase());
        if let Some(side) = &side_to_move {
            fields[1] = side;
        }
        let complain = |why: String| format!("this is no position of {variant}: {why}");
        let fen: Fen = fields
            .join(" ")
            .parse()
            .map_err(|error| complain(format!("{error}")))?;

        let setup = fen.into_setup();
        if setup.halfmoves.max(setup.fullmoves.get()) > MAX_COUNTER {
            return Err(complain(format!(
                "its counters must be from 0 to {MAX_COUNTER}"
            )));
        }
        let position =
            VariantPosition::from_setup(variant.in_shakmaty(), setup, CastlingMode::Chess960);

        let repairs = position.as_ref().err().map(repairs_for).unwrap_or_default();
        let position = position
            .or_else(ignore_harmless_faults)
            .map_err(|error| complain(error.to_string().replace("illegal position: ", "")))?;

        let counters = fields.iter().skip(POSITION_FIELDS);
        Ok(VariantFen {
            state: Self::new(variant, &position),
            has_move_number: counters.filter(|field| !field.contains('+')).count() == 2,
            repairs,
        })
    }
}

/// The fields of the position, and the counters of moves and checks that follow them.
fn fen_fields(text: &str) -> Vec<&str> {
    let is_counter = |word: &str| {
        word.bytes()
            .all(|byte| byte.is_ascii_digit() || byte == b'+')
    };
    let before_operations = text.split(';').next().unwrap_or_default();
    let mut words = before_operations.split_whitespace();

    let mut fields: Vec<&str> = words.by_ref().take(POSITION_FIELDS).collect();
    fields.extend(words.take_while(|word| is_counter(word)));
    fields
}

fn repairs_for(error: &PositionError<VariantPosition>) -> Vec<&'static str> {
    let mut repairs = Vec::new();
    let faults = error.kinds();
    if faults.contains(PositionErrorKinds::INVALID_CASTLING_RIGHTS) {
        repairs.push("a castling right does not fit the position, and is dropped");
    }
    if faults.contains(PositionErrorKinds::INVALID_EP_SQUARE) {
        repairs.push("the en passant square does not fit the position, and is dropped");
    }
    repairs
}
