//! The registry of edits. Each has a file of its own, with an `EDIT` in it.

use super::definition::Edit;
use crate::names::registry;

// They are made in this order.
registry! {
    pub(super) enum EditName of EDIT: Edit {
        RepeatedTags: repeated_tags,
        Dates: dates,
        ResultTag: result_tag,
        StartPosition: start_position,
        Roster: roster,
        NumberGaps: number_gaps,
    }
}
