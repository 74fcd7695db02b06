//! The columns of a game that are looked up in tablebases, a list of openings or a book.

use super::column::{Column, Getter};
use super::leaf::Kind;
use crate::report::table::{Value, Width};

pub(super) const TABLEBASE: Column = Column {
    name: "tablebase",
    kind: Kind::Word,
    help: "The result of best play in the final position, from `--tablebases`",
    heading: "Tablebase",
    width: Width::Left(9),
    value: Getter::Lookup(|record, references| references.tablebase(record.replay.states().last())),
};

pub(super) const OPENING: Column = Column {
    name: "opening",
    kind: Kind::Text,
    help: "The name of the last named position, from the list of openings",
    heading: "Opening",
    width: Width::Left(48),
    value: Getter::Lookup(|record, references| {
        Value::or_null(references.opening_name(record.replay), Value::text)
    }),
};

pub(super) const OPENING_FAMILY: Column = Column {
    name: "opening_family",
    kind: Kind::Text,
    help: "The part of that name before any `:`, from the list of openings",
    heading: "Family",
    width: Width::Left(28),
    value: Getter::Lookup(|record, references| {
        let name = references.opening_name(record.replay);
        Value::or_null(name, |name| {
            Value::text(name.split(':').next().unwrap_or_default())
        })
    }),
};

pub(super) const BOOK_PLY: Column = Column {
    name: "book_ply",
    kind: Kind::Integer,
    help: "The half-moves before the last position that the book reaches, from `--book`",
    heading: "Book",
    width: Width::Right(4),
    value: Getter::Lookup(|record, references| {
        let exit = references.book_exit(record.replay);
        Value::number(exit.map(|exit| exit.ply))
    }),
};

pub(super) const BOOK_MOVES: Column = Column {
    name: "book_moves",
    kind: Kind::Words,
    help: "The book's moves in that position, from `--book`",
    heading: "Book moves",
    width: Width::Left(16),
    value: Getter::Lookup(|record, references| {
        let exit = references.book_exit(record.replay);
        Value::Words(exit.map(|exit| exit.moves).unwrap_or_default())
    }),
};

pub(super) const LEFT_BY: Column = Column {
    name: "left_by",
    kind: Kind::Word,
    help: "The side that played another move there, from `--book`",
    heading: "Left by",
    width: Width::Left(7),
    value: Getter::Lookup(|record, references| {
        let exit = references.book_exit(record.replay);
        let left_by = exit.and_then(|exit| exit.left_by);
        Value::or_null(left_by, |side| Value::Word(side.lowercase_name()))
    }),
};
