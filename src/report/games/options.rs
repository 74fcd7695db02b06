//! What the formats go by.

use crate::pgn::PgnStyle;
use crate::report::ply_choice::PlyChoice;

#[derive(Clone, Copy)]
pub(crate) struct FormatOptions {
    pub(crate) style: PgnStyle,
    /// `None` takes every position.
    pub(crate) ply: Option<PlyChoice>,
    pub(crate) is_distinct: bool,
}
