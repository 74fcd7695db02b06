//! The registry of rules. Each has a file of its own, with a `RULE` in it.

mod ambiguous_move;
mod bad_operation;
mod bad_tag_value;
mod binary_data;
mod conflicting_copy;
mod conflicting_reply;
mod damaged_archive;
mod duplicate_branch;
mod duplicate_game;
mod duplicate_tag;
mod foreign_notation;
mod illegal_move;
mod implausible_clock;
mod implausible_date;
mod invalid_fen;
mod limit_exceeded;
mod lost_tags;
mod malformed_tag;
mod merge_conflict;
mod missing_promotion;
mod missing_result;
mod missing_tag;
mod move_after_end;
mod move_number;
mod no_games;
mod non_standard;
mod null_move;
mod padding;
mod phantom_move;
mod played_past_draw;
mod player_spelling;
mod ply_count;
mod repaired_fen;
mod result_mismatch;
mod self_pairing;
mod stated_ending;
mod suspect_result;
mod truncated_game;
mod twice_in_round;
mod unbalanced_variation;
mod unclosed_comment;
mod unknown_encoding;
mod unreachable_position;
mod unreadable_move;
mod unsupported_variant;
mod winner_cannot_mate;
mod wrong_capture_mark;
mod wrong_check_mark;
mod wrong_result;

use super::rule::{Check, Rule};
use crate::base::registry;

// The manual and the reports list the rules in this order.
registry! {
    pub(crate) enum Code of RULE: Rule {
        IllegalMove: illegal_move,
        AmbiguousMove: ambiguous_move,
        UnreadableMove: unreadable_move,
        MissingPromotion: missing_promotion,
        NullMove: null_move,
        MoveAfterEnd: move_after_end,
        InvalidFen: invalid_fen,
        MalformedTag: malformed_tag,
        UnclosedComment: unclosed_comment,
        UnbalancedVariation: unbalanced_variation,
        TruncatedGame: truncated_game,
        MergeConflict: merge_conflict,
        ResultMismatch: result_mismatch,
        WrongResult: wrong_result,
        NoGames: no_games,
        DamagedArchive: damaged_archive,
        LimitExceeded: limit_exceeded,
        MoveNumber: move_number,
        WrongCheckMark: wrong_check_mark,
        WrongCaptureMark: wrong_capture_mark,
        MissingResult: missing_result,
        DuplicateTag: duplicate_tag,
        PlayedPastDraw: played_past_draw,
        WinnerCannotMate: winner_cannot_mate,
        ForeignNotation: foreign_notation,
        RepairedFen: repaired_fen,
        UnreachablePosition: unreachable_position,
        UnsupportedVariant: unsupported_variant,
        NonStandard: non_standard,
        MissingTag: missing_tag,
        BadTagValue: bad_tag_value,
        DuplicateGame: duplicate_game,
        BinaryData: binary_data,
        LostTags: lost_tags,
        PlyCount: ply_count,
        BadOperation: bad_operation,
        PhantomMove: phantom_move,
        SuspectResult: suspect_result,
        StatedEnding: stated_ending,
        SelfPairing: self_pairing,
        TwiceInRound: twice_in_round,
        ImplausibleDate: implausible_date,
        ImplausibleClock: implausible_clock,
        PlayerSpelling: player_spelling,
        ConflictingCopy: conflicting_copy,
        DuplicateBranch: duplicate_branch,
        ConflictingReply: conflicting_reply,
        UnknownEncoding: unknown_encoding,
        Padding: padding,
    }
}

impl Code {
    pub(crate) fn rule(self) -> &'static Rule {
        self.entry()
    }

    /// Whether the rule applies only to chess, and is never reported in a variant.
    pub(crate) fn is_chess_only(self) -> bool {
        let is_chess_only = |check: &Check| matches!(check, Check::Laws(_) | Check::Judged(_));
        self.rule().checks.iter().all(is_chess_only)
    }
}
