//! The choices about an output that several formats share.

use super::csv_writer::Formulas;
use super::palette::Palette;

#[derive(Clone, Copy, Default)]
pub(crate) struct Style {
    pub(crate) palette: Palette,
    pub(crate) formulas: Formulas,
}
