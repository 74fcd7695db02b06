//! The registry of edits. Each has a file of its own, with an `EDIT` in it.

mod cut;
mod dates;
mod drop_tags;
mod fen_comments;
mod keep_tags;
mod match_comment;
mod number_gaps;
mod opening;
mod player_names;
mod ply_count;
mod repeated_tags;
mod result_tag;
mod roster;
mod set_tags;
mod split_lines;
mod start_position;
mod strip;
mod strip_commands;
mod termination;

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
        Strip: strip,
        StripCommands: strip_commands,
        Cut: cut,
        PlayerNames: player_names,
        KeepTags: keep_tags,
        DropTags: drop_tags,
        Termination: termination,
        SplitLines: split_lines,
        Opening: opening,
        PlyCount: ply_count,
        SetTags: set_tags,
        FenComments: fen_comments,
        MatchComment: match_comment,
    }
}
