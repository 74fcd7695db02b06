//! The four fields of EPD for each position, with no counters and no operations.

use crate::notation::Epd;
use crate::pgn::GameTree;
use crate::report::games::format::{Content, Format};
use crate::report::games::options::FormatOptions;
use crate::report::games::positions::{new_gatherer, write_lines};
use crate::variant::VariantState;

pub(super) const FORMAT: Format = Format {
    name: "epd",
    content: Content::Positions,
    write,
    new_gatherer,
};

fn write(out: &mut Vec<u8>, tree: &GameTree, options: &FormatOptions) {
    write_lines(
        out,
        tree,
        options,
        |out, state| Epd(state.position).write(out),
        VariantState::epd,
    );
}
