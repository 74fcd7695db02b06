//! What `legal-moves` and `position` say of a position, of chess or of a variant.

mod analysis_row;
mod description;
mod explanation;
mod legal_moves;
mod subject;

pub(crate) use self::analysis_row::{PositionRow, PositionRowFormat};
pub(crate) use self::description::{BoardFormat, Description, push_bare_fen};
pub(crate) use self::explanation::MoveExplanation;
pub(crate) use self::legal_moves::{ListFormat, MoveLister};
pub(crate) use self::subject::Subject;
