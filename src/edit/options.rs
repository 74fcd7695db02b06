//! The edits that are asked for, beyond making a game standard PGN.

use super::name_table::NameTable;
use super::tag_values::{TagName, TagSetting};
use crate::names::named_enum;
use crate::openings::OpeningNames;

#[derive(Default)]
pub(crate) struct EditOptions {
    pub(crate) stripped: Vec<Part>,
    /// The half-moves after which each line ends.
    pub(crate) cut: Option<usize>,
    pub(crate) names: Option<NameTable>,
    /// `None` keeps all.
    pub(crate) kept_tags: Option<Vec<TagName>>,
    pub(crate) dropped_tags: Vec<TagName>,
    pub(crate) set_tags: Vec<TagSetting>,
    pub(crate) added_tags: Vec<AddedTag>,
    pub(crate) openings: OpeningNames,
    pub(crate) splits_lines: bool,
    pub(crate) comment: Option<AddedComment>,
}

named_enum! {
    /// What can be stripped from the movetext. The last two are not in the tree: the writer leaves them out.
    pub(crate) enum Part {
        Comments = "comments",
        Variations = "variations",
        Nags = "nags",
        Clocks = "clocks",
        Evals = "evals",
        Arrows = "arrows",
        Numbers = "numbers",
        Results = "results",
    }
}

named_enum! {
    /// What can be worked out from a game.
    pub(crate) enum AddedTag {
        Opening = "opening",
        PlyCount = "plycount",
        Termination = "termination",
    }
}

named_enum! {
    pub(crate) enum AddedComment {
        Fen = "fen",
        Match = "match",
    }
}

impl EditOptions {
    pub(crate) fn strips(&self, part: Part) -> bool {
        self.stripped.contains(&part)
    }

    pub(crate) fn adds(&self, tag: AddedTag) -> bool {
        self.added_tags.contains(&tag)
    }
}
