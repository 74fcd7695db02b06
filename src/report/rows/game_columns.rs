//! The columns of a game.

use super::column::{Column, FEN_WIDTH, Getter, MATERIAL_WIDTH};
use super::leaf::Kind;
use super::lookup_columns::{BOOK_MOVES, BOOK_PLY, LEFT_BY, OPENING, OPENING_FAMILY, TABLEBASE};
use crate::analysis::Evaluations;
use crate::chess::{Color, Notation, Ply};
use crate::pgn::Period;
use crate::query::GameRecord;
use crate::report::findings::Fields;
use crate::report::table::{Value, Width};
use crate::report::walkthrough::repetition_in_words;

/// Every column of a game that `--columns` accepts.
pub(super) const ALL: &[&Column] = &[
    &FILE,
    &GAME,
    &LINE,
    &STATUS,
    &VARIANT,
    &RESULT,
    &PLIES,
    &MOVES,
    &UCI_MOVES,
    &FINAL_FEN,
    &FINAL_MATERIAL,
    &ENDING,
    &REASON,
    &EVIDENCE,
    &REPEATED_AT,
    &REPETITION,
    &FINDINGS,
    &WHITE_ELO,
    &BLACK_ELO,
    &DATE,
    &YEAR,
    &BASE_TIME,
    &INCREMENT,
    &SPEED,
    &ECO,
    &MATCH_PLY,
    &WHITE_ACCURACY,
    &BLACK_ACCURACY,
    &TABLEBASE,
    &OPENING,
    &OPENING_FAMILY,
    &BOOK_PLY,
    &BOOK_MOVES,
    &LEFT_BY,
    &TAGS,
];

pub(super) const FILE: Column = Column {
    name: "file",
    kind: Kind::Text,
    help: "The path of the input file, as it was given",
    heading: "File",
    width: Width::Left(28),
    value: Getter::Game(|record| Value::text(&record.source.input.name)),
};

pub(super) const GAME: Column = Column {
    name: "game",
    kind: Kind::Integer,
    help: "The number of the game in its file, from 1",
    heading: "Game",
    width: Width::Right(5),
    value: Getter::Game(|record| Value::integer(record.number)),
};

pub(super) const LINE: Column = Column {
    name: "line",
    kind: Kind::Integer,
    help: "The line on which the game starts",
    heading: "Line",
    width: Width::Right(7),
    value: Getter::Game(|record| Value::integer(record.line())),
};

pub(super) const STATUS: Column = Column {
    name: "status",
    kind: Kind::Word,
    help: "`valid`, `invalid` (it has an error) or `skipped` (another variant)",
    heading: "Status",
    width: Width::Left(7),
    value: Getter::Game(|record| Value::name(record.verdict.status)),
};

const VARIANT: Column = Column {
    name: "variant",
    kind: Kind::Word,
    help: "`chess`, `chess960`, a variant of Lichess such as `three-check`, or `other`",
    heading: "Variant",
    width: Width::Left(16),
    value: Getter::Game(|record| Value::Word(record.replay.kind.name())),
};

pub(super) const RESULT: Column = Column {
    name: "result",
    kind: Kind::Word,
    help: "The Result tag, else the marker after the moves",
    heading: "Result",
    width: Width::Left(7),
    value: Getter::Game(|record| Value::name(record.replay.result)),
};

pub(super) const PLIES: Column = Column {
    name: "plies",
    kind: Kind::Integer,
    help: "The half-moves played before any error in the mainline",
    heading: "Plies",
    width: Width::Right(5),
    value: Getter::Game(|record| Value::integer(record.replay.ply_count())),
};

const MOVES: Column = Column {
    name: "moves",
    kind: Kind::Words,
    help: "The moves of the mainline in SAN, up to any error",
    heading: "Moves",
    width: Width::Left(0),
    value: Getter::Game(|record| mainline_in(Notation::San, record)),
};

const UCI_MOVES: Column = Column {
    name: "uci_moves",
    kind: Kind::Words,
    help: "The same moves in UCI",
    heading: "UCI moves",
    width: Width::Left(0),
    value: Getter::Game(|record| mainline_in(Notation::Uci, record)),
};

fn mainline_in<'a>(notation: Notation, record: &GameRecord<'a>) -> Value<'a> {
    let speller = record.replay.speller();
    let spell = |(&before, played, _)| {
        let mut text = Vec::new();
        Ply::new(before, played).write(&mut text, notation, speller);
        String::from_utf8(text).unwrap_or_default()
    };
    Value::Words(record.replay.mainline().map(spell).collect())
}

pub(super) const FINAL_FEN: Column = Column {
    name: "fen",
    kind: Kind::Fen,
    help: "The final position, or the last one before an error in the mainline",
    heading: "FEN",
    width: FEN_WIDTH,
    value: Getter::Game(|record| Value::or_null(record.replay.states().last(), Value::fen)),
};

const FINAL_MATERIAL: Column = Column {
    name: "material",
    kind: Kind::Word,
    help: "The pieces in the final position, as `KRPvKR`",
    heading: "Material",
    width: MATERIAL_WIDTH,
    value: Getter::Game(|record| {
        Value::or_null(record.replay.end(), |end| Value::Material(*end.board()))
    }),
};

pub(super) const ENDING: Column = Column {
    name: "ending",
    kind: Kind::Word,
    help: "The ending on the board in the final position, such as `checkmate`",
    heading: "Ending",
    width: Width::Left(21),
    value: Getter::Game(|record| Value::name(record.replay.ending)),
};

pub(super) const REASON: Column = Column {
    name: "reason",
    kind: Kind::Word,
    help: "Why the game ended",
    heading: "Reason",
    width: Width::Left(21),
    value: Getter::Game(|record| Value::name(record.replay.reason)),
};

pub(super) const EVIDENCE: Column = Column {
    name: "evidence",
    kind: Kind::Word,
    help: "How the reason is known: `board`, `stated`, `presumed` or `none`",
    heading: "Evidence",
    width: Width::Left(8),
    value: Getter::Game(|record| Value::name(record.replay.evidence)),
};

pub(super) const REPEATED_AT: Column = Column {
    name: "repeated_at",
    kind: Kind::Integers,
    help: "For a repetition, the half-moves after which the position occurred",
    heading: "Repeated at",
    width: Width::Left(11),
    value: Getter::Game(repeated_at),
};

pub(super) const REPETITION: Column = Column {
    name: "repetition",
    kind: Kind::Text,
    help: "For a repetition, when the position occurred, in words",
    heading: "Repetition",
    width: Width::Left(70),
    value: Getter::Game(|record| Value::or_null(repetition_in_words(record.replay), Value::text)),
};

pub(super) const FINDINGS: Column = Column {
    name: "findings",
    kind: Kind::Findings,
    help: "The codes of the game's findings; in JSON, the whole findings",
    heading: "Findings",
    width: Width::Left(21),
    value: Getter::Game(|record| {
        Value::Findings(Fields::of_all(&record.verdict.findings, record.source))
    }),
};

const WHITE_ELO: Column = Column {
    name: "white_elo",
    kind: Kind::Integer,
    help: "White's rating, if it is a number from 1 to 4999",
    heading: "White Elo",
    width: Width::Right(9),
    value: Getter::Game(|record| Value::number(record.game.rating(Color::White))),
};

const BLACK_ELO: Column = Column {
    name: "black_elo",
    kind: Kind::Integer,
    help: "Black's rating, if it is a number from 1 to 4999",
    heading: "Black Elo",
    width: Width::Right(9),
    value: Getter::Game(|record| Value::number(record.game.rating(Color::Black))),
};

const DATE: Column = Column {
    name: "date",
    kind: Kind::Date,
    help: "The Date tag, or else UTCDate, if it names a day",
    heading: "Date",
    width: Width::Left(10),
    value: Getter::Game(date),
};

const YEAR: Column = Column {
    name: "year",
    kind: Kind::Integer,
    help: "The year of the Date or UTCDate tag, even if the day is unknown",
    heading: "Year",
    width: Width::Right(4),
    value: Getter::Game(|record| Value::number(record.game.date().map(|date| date.year))),
};

const BASE_TIME: Column = Column {
    name: "base_time",
    kind: Kind::Decimal,
    help: "Seconds in the first period of TimeControl",
    heading: "Base",
    width: Width::Right(7),
    value: Getter::Game(|record| of_first_period(record, |period| period.base)),
};

const INCREMENT: Column = Column {
    name: "increment",
    kind: Kind::Decimal,
    help: "Seconds added for each move in the first period of TimeControl",
    heading: "Increment",
    width: Width::Right(9),
    value: Getter::Game(|record| of_first_period(record, |period| period.increment)),
};

const SPEED: Column = Column {
    name: "speed",
    kind: Kind::Word,
    help: "`ultrabullet`, `bullet`, `blitz`, `rapid`, `classical` or `correspondence`",
    heading: "Speed",
    width: Width::Left(14),
    value: Getter::Game(speed),
};

pub(super) const ECO: Column = Column {
    name: "eco",
    kind: Kind::Word,
    help: "The code in the ECO tag, without any subdivision",
    heading: "ECO",
    width: Width::Left(3),
    value: Getter::Game(|record| {
        Value::or_null(record.game.eco(), |eco| Value::text(eco.to_string()))
    }),
};

pub(super) const MATCH_PLY: Column = Column {
    name: "match_ply",
    kind: Kind::Integer,
    help: "The half-moves before the position that the selectors found",
    heading: "Match",
    width: Width::Right(5),
    value: Getter::Game(|record| Value::or_null(record.found, |found| Value::integer(found.ply))),
};

const WHITE_ACCURACY: Column = Column {
    name: "white_accuracy",
    kind: Kind::Decimal,
    help: "The accuracy of White's play, from 0 to 100, by `%eval`",
    heading: "White acc.",
    width: Width::Right(10),
    value: Getter::Game(|record| accuracy(record, Color::White)),
};

const BLACK_ACCURACY: Column = Column {
    name: "black_accuracy",
    kind: Kind::Decimal,
    help: "The accuracy of Black's play, from 0 to 100, by `%eval`",
    heading: "Black acc.",
    width: Width::Right(10),
    value: Getter::Game(|record| accuracy(record, Color::Black)),
};

pub(super) const TAGS: Column = Column {
    name: "tags",
    kind: Kind::Tags,
    help: "Every tag as written. Of two with one name, the last counts",
    heading: "Tags",
    width: Width::Left(0),
    value: Getter::Game(all_tags),
};

fn repeated_at<'a>(record: &GameRecord<'a>) -> Value<'a> {
    let plies = record.replay.repeated_at();
    Value::Integers(plies.into_iter().map(|ply| ply as i64).collect())
}

fn date<'a>(record: &GameRecord<'a>) -> Value<'a> {
    let day = record.game.date().filter(|date| date.is_real_day());
    Value::or_null(day, Value::Date)
}

fn of_first_period<'a>(record: &GameRecord<'a>, seconds: fn(&Period) -> f64) -> Value<'a> {
    let control = record.game.time_control();
    let period = control.as_ref().and_then(|control| control.periods.first());
    Value::or_null(period.map(seconds), Value::Decimal)
}

fn speed<'a>(record: &GameRecord<'a>) -> Value<'a> {
    let control = record.game.time_control();
    Value::or_null(control, |control| Value::name(control.speed()))
}

fn all_tags<'a>(record: &GameRecord<'a>) -> Value<'a> {
    let game = record.game;
    let mut tags: Vec<(_, _)> = Vec::with_capacity(game.tags.len());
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

fn accuracy<'a>(record: &GameRecord<'a>, side: Color) -> Value<'a> {
    let evaluations = Evaluations::of_game(record.game, record.replay);
    Value::or_null(evaluations.accuracy(side), Value::Decimal)
}
