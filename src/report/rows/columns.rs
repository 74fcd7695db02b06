//! Every column, defined once: first those of a game, then those of a half-move.

use super::column::{Column, Getter, TagPair, Value, Width};
use super::half_move::HalfMove;
use crate::notation::{Fen, MoveNumber, Notation};
use crate::pgn::Evaluation;
use crate::report::ending::{reason_in_words, repetition_in_words};
use crate::report::findings::Fields;
use crate::report::record::GameRecord;

/// The path as it was given.
pub(super) const FILE: Column = Column {
    name: "file",
    heading: "File",
    width: Width::Left(28),
    value: Getter::Game(|record| Value::Text(record.source.input.name.as_str().into())),
};

/// In its file, from 1.
pub(super) const GAME: Column = Column {
    name: "game",
    heading: "Game",
    width: Width::Right(5),
    value: Getter::Game(|record| Value::count(record.number)),
};

/// On which the game starts.
pub(super) const LINE: Column = Column {
    name: "line",
    heading: "Line",
    width: Width::Right(7),
    value: Getter::Game(|record| Value::count(record.line())),
};

/// Valid, invalid or skipped.
pub(super) const STATUS: Column = Column {
    name: "status",
    heading: "Status",
    width: Width::Left(7),
    value: Getter::Game(|record| Value::name(record.verdict.status)),
};

/// Every tag. Of two with one name, the later gives the value.
pub(super) const TAGS: Column = Column {
    name: "tags",
    heading: "Tags",
    width: Width::Free,
    value: Getter::Game(all_tags),
};

/// As the game records it.
pub(super) const RESULT: Column = Column {
    name: "result",
    heading: "Result",
    width: Width::Left(7),
    value: Getter::Game(|record| Value::name(record.replay.result)),
};

/// The half-moves before the position that the selectors found.
pub(super) const MATCH_PLY: Column = Column {
    name: "match_ply",
    heading: "Match",
    width: Width::Right(5),
    value: Getter::Game(|record| {
        record
            .found
            .map_or(Value::Null, |found| Value::count(found.ply))
    }),
};

/// The half-moves that could be played.
pub(super) const PLIES: Column = Column {
    name: "plies",
    heading: "Plies",
    width: Width::Right(5),
    value: Getter::Game(|record| Value::count(record.replay.moves().len())),
};

/// The position after them.
pub(super) const FINAL_FEN: Column = Column {
    name: "fen",
    heading: "FEN",
    width: Width::Free,
    value: Getter::Game(|record| {
        record
            .replay
            .end()
            .map_or(Value::Null, |end| Value::Fen(Fen(end)))
    }),
};

/// What holds in that position.
pub(super) const ENDING: Column = Column {
    name: "ending",
    heading: "Ending",
    width: Width::Left(21),
    value: Getter::Game(|record| Value::name(record.replay.ending)),
};

/// Why the game ended.
pub(super) const REASON: Column = Column {
    name: "reason",
    heading: "Reason",
    width: Width::Left(21),
    value: Getter::Game(|record| Value::name(record.replay.reason)),
};

/// How the reason is known.
pub(super) const EVIDENCE: Column = Column {
    name: "evidence",
    heading: "Evidence",
    width: Width::Left(8),
    value: Getter::Game(|record| Value::name(record.replay.evidence)),
};

/// The reason with its evidence, for people.
pub(super) const REASON_IN_WORDS: Column = Column {
    name: "reason_in_words",
    heading: "Reason",
    width: Width::Left(29),
    value: Getter::Game(|record| Value::text(reason_in_words(record.replay))),
};

/// When the final position stood, in words, if the game ends in a repetition.
pub(super) const REPETITION: Column = Column {
    name: "repetition",
    heading: "Repetition",
    width: Width::Free,
    value: Getter::Game(|record| {
        repetition_in_words(record.replay).map_or(Value::Null, Value::text)
    }),
};

/// The same as numbers of half-moves.
pub(super) const REPEATED_AT: Column = Column {
    name: "repeated_at",
    heading: "Repeated at",
    width: Width::Free,
    value: Getter::Game(|record| Value::Plies(record.replay.repeated_at())),
};

/// As objects in JSON, and elsewhere as codes.
pub(super) const FINDINGS: Column = Column {
    name: "findings",
    heading: "Findings",
    width: Width::Free,
    value: Getter::Game(|record| {
        Value::Findings(Fields::of_all(&record.verdict.findings, record.source))
    }),
};

/// From 1.
pub(super) const PLY: Column = Column {
    name: "ply",
    heading: "Ply",
    width: Width::Right(4),
    value: Getter::Move(|half| Value::count(half.ply)),
};

/// As a score sheet counts.
pub(super) const MOVE_NUMBER: Column = Column {
    name: "move_number",
    heading: "No.",
    width: Width::Right(4),
    value: Getter::Move(|half| Value::count(half.before.move_number)),
};

/// The side that moved.
pub(super) const SIDE: Column = Column {
    name: "side",
    heading: "Side",
    width: Width::Left(5),
    value: Getter::Move(|half| {
        Value::Text(half.before.position.turn().pick("white", "black").into())
    }),
};

/// In the language that was asked for.
pub(super) const SAN: Column = Column {
    name: "san",
    heading: "SAN",
    width: Width::Left(8),
    value: Getter::Move(|half| Value::text(half.spell(Notation::San))),
};

/// `14... Nf6`, for people.
pub(super) const NUMBERED_SAN: Column = Column {
    name: "numbered_san",
    heading: "Move",
    width: Width::Left(14),
    value: Getter::Move(numbered_san),
};

/// As engines write it.
pub(super) const UCI: Column = Column {
    name: "uci",
    heading: "UCI",
    width: Width::Left(5),
    value: Getter::Move(|half| Value::text(half.spell(Notation::Uci))),
};

/// The position after the move.
pub(super) const FEN_AFTER: Column = Column {
    name: "fen",
    heading: "FEN",
    width: Width::Free,
    value: Getter::Move(|half| Value::Fen(Fen(*half.after))),
};

/// Whether it gives check.
pub(super) const CHECK: Column = Column {
    name: "check",
    heading: "Check",
    width: Width::Left(5),
    value: Getter::Move(|half| Value::Bool(half.after.position.is_check())),
};

/// Whether it takes a piece.
pub(super) const CAPTURE: Column = Column {
    name: "capture",
    heading: "Capture",
    width: Width::Left(7),
    value: Getter::Move(|half| Value::Bool(half.before.position.is_capture(half.played))),
};

/// Seconds left.
pub(super) const CLOCK: Column = Column {
    name: "clock",
    heading: "Seconds",
    width: Width::Right(7),
    value: Getter::Move(|half| half.clock().map_or(Value::Null, Value::Decimal)),
};

/// `1:30:00`, for people.
pub(super) const CLOCK_IN_WORDS: Column = Column {
    name: "clock_in_words",
    heading: "Clock",
    width: Width::Right(7),
    value: Getter::Move(clock_in_words),
};

/// In pawns, for White.
pub(super) const EVAL: Column = Column {
    name: "eval",
    heading: "Pawns",
    width: Width::Right(6),
    value: Getter::Move(eval),
};

/// Moves to mate, negative if Black mates.
pub(super) const MATE: Column = Column {
    name: "mate",
    heading: "Mate",
    width: Width::Right(4),
    value: Getter::Move(mate),
};

/// `+0.17` or `#-3`, for people.
pub(super) const EVAL_IN_WORDS: Column = Column {
    name: "eval_in_words",
    heading: "Eval",
    width: Width::Right(6),
    value: Getter::Move(eval_in_words),
};

pub(super) const MAINLINE: Column = Column {
    name: "mainline",
    heading: "Mainline",
    width: Width::Left(8),
    value: Getter::Move(|half_move| Value::Bool(half_move.is_mainline)),
};

/// What a row for programs says of a half-move.
pub(super) const MOVE_DATA: &[&Column] = &[
    &PLY,
    &MOVE_NUMBER,
    &SIDE,
    &SAN,
    &UCI,
    &FEN_AFTER,
    &CHECK,
    &CAPTURE,
    &CLOCK,
    &EVAL,
    &MATE,
];

fn all_tags<'a>(record: &GameRecord<'a>) -> Value<'a> {
    let game = record.game;
    let mut tags: Vec<TagPair<'_>> = Vec::with_capacity(game.tags.len());
    for tag in game.tags {
        let name = game.decode(tag.name);
        let value = game.value_of(tag);
        match tags.iter_mut().find(|(other, _)| *other == name) {
            Some((_, earlier)) => *earlier = value,
            None => tags.push((name, value)),
        }
    }
    Value::Tags(tags)
}

fn numbered_san(half: &HalfMove<'_>) -> Value<'static> {
    Value::text(format!(
        "{} {}",
        MoveNumber::next(half.before),
        half.spell(Notation::San)
    ))
}

fn clock_in_words(half: &HalfMove<'_>) -> Value<'static> {
    let Some(clock) = half.clock() else {
        return Value::Null;
    };
    let seconds = clock as u64;
    let minutes = seconds / 60;
    Value::text(format!(
        "{}:{:02}:{:02}",
        minutes / 60,
        minutes % 60,
        seconds % 60
    ))
}

fn eval(half: &HalfMove<'_>) -> Value<'static> {
    match half.evaluation() {
        Some(Evaluation::Pawns(pawns)) => Value::Decimal(pawns),
        _ => Value::Null,
    }
}

fn mate(half: &HalfMove<'_>) -> Value<'static> {
    match half.evaluation() {
        Some(Evaluation::Mate(moves)) => Value::count(moves),
        _ => Value::Null,
    }
}

fn eval_in_words(half: &HalfMove<'_>) -> Value<'static> {
    match half.evaluation() {
        Some(Evaluation::Pawns(pawns)) => Value::text(format!("{pawns:+.2}")),
        Some(Evaluation::Mate(moves)) => Value::text(format!("#{moves}")),
        None => Value::Null,
    }
}
