//! One page on which the games can be played through.

use crate::report::games::bulletin::write_game;
use crate::report::games::format::{Content, Format};

pub(super) const FORMAT: Format = Format {
    name: "html",
    content: Content::Page,
    write: write_game,
    new_gatherer: |_| None,
};
