//! Parses one word of standard notation with pgn-reader.

use pgn_reader::SanPlus;
use shakmaty::san::{San, Suffix};

use super::shakmaty_types::{our_role, our_square, our_wing};
use super::written_move::{CheckMark, Disambiguation, MoveForm, WrittenMove};
use crate::chess::{Role, Square};

/// Parses a word of SAN. `None` if it is not a move.
pub(super) fn parse_san(word: &str) -> Option<WrittenMove> {
    let SanPlus { san, suffix } = SanPlus::from_ascii(word.as_bytes()).ok()?;
    let check_mark = suffix.map(|suffix| match suffix {
        Suffix::Check => CheckMark::Check,
        Suffix::Checkmate => CheckMark::Mate,
    });

    match san {
        San::Normal {
            role,
            file,
            rank,
            capture,
            to,
            promotion,
        } => {
            let written = WrittenMove {
                form: MoveForm::Piece,
                role: our_role(role),
                origin: Disambiguation::new(file.map(u8::from), rank.map(u8::from)),
                to: our_square(to),
                promotion: promotion.map(our_role),
                has_capture_mark: capture,
                check_mark,
            };
            if written.role == Role::Pawn {
                interpret_pawn_move(written, word)
            } else {
                Some(written)
            }
        }
        San::Castle(side) => Some(without_squares(
            MoveForm::Castling(our_wing(side)),
            check_mark,
        )),
        San::Null => Some(without_squares(MoveForm::Null, check_mark)),
        San::Put { role, to } => Some(WrittenMove {
            role: our_role(role),
            to: our_square(to),
            ..without_squares(MoveForm::Drop, check_mark)
        }),
    }
}

/// Corrects or rejects a word without a piece letter, since pgn-reader takes every such word for a pawn's move.
fn interpret_pawn_move(mut written: WrittenMove, word: &str) -> Option<WrittenMove> {
    let has_pawn_letter = word.starts_with('P');
    let target_file = written.to.file();

    match (written.origin.file(), written.origin.rank()) {
        // `g1f3` moves whatever stands on g1.
        (Some(_), Some(_)) if !has_pawn_letter => written.form = MoveForm::Squares,
        // `e4` stays on its file.
        (None, None) if !written.has_capture_mark => {
            written.origin = Disambiguation::new(Some(target_file), None);
        }
        // Nobody writes `ee4` or `2e4` for a pawn, so a letter has gone astray.
        (Some(file), None) if file == target_file => return None,
        (None, Some(_)) => return None,
        // Nor `xe5`, which is what a piece's capture looks like once its letter is lost.
        (None, None) if !has_pawn_letter => return None,
        _ => {}
    }
    Some(written)
}

/// A move whose role and squares mean nothing, such as castling.
fn without_squares(form: MoveForm, check_mark: Option<CheckMark>) -> WrittenMove {
    WrittenMove {
        form,
        role: Role::King,
        origin: Disambiguation::new(None, None),
        to: Square::new(0, 0),
        promotion: None,
        has_capture_mark: false,
        check_mark,
    }
}
