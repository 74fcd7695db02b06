//! Reads the FEN of a variant.

use shakmaty::fen::Fen;
use shakmaty::variant::VariantPosition;
use shakmaty::{CastlingMode, PositionError, PositionErrorKinds};

use super::rules::Rules;
use super::state::VariantState;

/// The board, the side to move, the castling rights and the en passant square.
const POSITION_FIELDS: usize = 4;

pub(crate) struct ReadFen {
    pub(crate) state: VariantState,
    pub(crate) has_move_number: bool,
    /// What was dropped to make it playable.
    pub(crate) repairs: Vec<&'static str>,
}

impl VariantState {
    /// Passes over any operations of EPD. The error says what is wrong.
    pub(crate) fn from_fen(rules: Rules, text: &str) -> Result<ReadFen, String> {
        if text.trim() == "startpos" {
            return Ok(ReadFen {
                state: Self::start(rules),
                has_move_number: true,
                repairs: Vec::new(),
            });
        }

        let fields = fen_fields(text);
        let complain = |why: String| format!("this is no position of {rules}: {why}");
        let fen: Fen = fields
            .join(" ")
            .parse()
            .map_err(|error| complain(format!("{error}")))?;
        let castling = CastlingMode::detect(fen.as_setup());
        let position = VariantPosition::from_setup(rules.in_shakmaty(), fen.into_setup(), castling);

        let repairs = position.as_ref().err().map(repairs_for).unwrap_or_default();
        let position = position
            .or_else(PositionError::ignore_invalid_castling_rights)
            .or_else(PositionError::ignore_invalid_ep_square)
            .or_else(PositionError::ignore_impossible_check)
            .map_err(|error| complain(error.to_string().replace("illegal position: ", "")))?;

        let counters = fields.iter().skip(POSITION_FIELDS);
        Ok(ReadFen {
            state: Self { rules, position },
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
    if error
        .kinds()
        .contains(PositionErrorKinds::INVALID_CASTLING_RIGHTS)
    {
        repairs.push("a castling right does not fit the position, and is dropped");
    }
    if error
        .kinds()
        .contains(PositionErrorKinds::INVALID_EP_SQUARE)
    {
        repairs.push("the en passant square does not fit the position, and is dropped");
    }
    repairs
}
