//! The columns that only the table format has. They combine or reformat other columns for people.

use super::column::{Column, Getter, getter};
use super::half_move::HalfMove;
use super::leaf::Kind;
use crate::chess::Notation;
use crate::pgn::clock_face;
use crate::report::table::{Value, Width};
use crate::report::walkthrough::reason_in_words;

pub(super) const REASON_IN_WORDS: Column = Column {
    name: "reason_in_words",
    kind: Kind::Text,
    help: "The reason with its evidence",
    heading: "Reason",
    width: Width::Left(29),
    value: Getter::Game(|record| Value::text(reason_in_words(record.replay))),
};

pub(super) const NUMBERED_SAN: Column = Column {
    name: "numbered_san",
    kind: Kind::Text,
    help: "Such as `14... Nf6`",
    heading: "Move",
    width: Width::Left(14),
    value: Getter::Move(&getter(numbered_san)),
};

pub(super) const CLOCK_IN_WORDS: Column = Column {
    name: "clock_in_words",
    kind: Kind::Text,
    help: "Such as `1:30:00`",
    heading: "Clock",
    width: Width::Right(7),
    value: Getter::Move(&getter(clock_in_words)),
};

pub(super) const EVAL_IN_WORDS: Column = Column {
    name: "eval_in_words",
    kind: Kind::Text,
    help: "Such as `+0.17` or `#-3`",
    heading: "Eval",
    width: Width::Right(6),
    value: Getter::Move(&getter(eval_in_words)),
};

fn numbered_san<'a>(half: &HalfMove<'a>) -> Value<'a> {
    let number = half.before.move_number();
    Value::text(format!("{number} {}", half.spell(Notation::San)))
}

fn clock_in_words<'a>(half: &HalfMove<'a>) -> Value<'a> {
    Value::or_null(half.annotation().clock.map(clock_face), Value::text)
}

fn eval_in_words<'a>(half: &HalfMove<'a>) -> Value<'a> {
    Value::or_null(half.annotation().evaluation, |evaluation| {
        Value::text(evaluation.to_string())
    })
}
