//! What a column can hold, and how that is written as text.

use std::borrow::Cow;

use crate::base::named::Named;
use crate::chess::notation::{FenWriter, MoveText, ShortText, write_material};
use crate::chess::play::GameState;
use crate::chess::{Board, State};
use crate::pgn::Date;
use crate::report::findings::Fields;

pub(crate) enum Value<'a> {
    Null,
    Bool(bool),
    Integer(i64),
    Decimal(f64),
    Date(Date),

    Word(&'static str),
    Move(MoveText),
    Fen(&'a State),
    Material(Board),

    Text(Cow<'a, str>),
    Integers(Vec<i64>),
    Words(Vec<String>),
    Findings(Vec<Fields<'a>>),
    Tags(Vec<TagPair<'a>>),
}

pub(crate) type TagPair<'a> = (Cow<'a, str>, Cow<'a, str>);

impl<'a> Value<'a> {
    pub(crate) fn integer(number: impl TryInto<i64>) -> Self {
        number.try_into().map_or(Self::Null, Self::Integer)
    }

    pub(crate) fn name(value: impl Named) -> Self {
        Self::Word(value.name())
    }

    pub(crate) fn text(text: impl Into<Cow<'a, str>>) -> Self {
        Self::Text(text.into())
    }

    #[inline]
    pub(crate) fn fen(state: &'a GameState) -> Self {
        state
            .as_chess()
            .map_or_else(|| Self::text(state.fen()), Self::Fen)
    }

    /// Wraps a value, or returns null if there is none.
    pub(crate) fn or_null<T>(value: Option<T>, wrap: impl FnOnce(T) -> Self) -> Self {
        value.map_or(Self::Null, wrap)
    }

    /// Drops the value. Where its variant is known this compiles to nothing, unlike `drop`, which is too large.
    #[inline(always)]
    pub(crate) fn discard(self) {
        match self {
            Self::Text(_)
            | Self::Integers(_)
            | Self::Words(_)
            | Self::Findings(_)
            | Self::Tags(_) => drop(self),
            _ => std::mem::forget(self),
        }
    }
}

/// A buffer that fits every plain cell of a row at once, with the keys of JSON.
pub(crate) type Line = ShortText<1280>;

/// Writes values as UTF-8.
#[derive(Default)]
pub(crate) struct ValueWriter {
    fens: FenWriter,
}

impl ValueWriter {
    /// Writes a value of a plain kind. Inlined, so that a caller which knows the kind is left with one case.
    #[inline(always)]
    pub(crate) fn write_plain(&mut self, value: &Value<'_>, line: &mut Line) {
        match value {
            Value::Null => {}
            Value::Bool(value) => {
                // Both have one length, so that the choice needs no branch.
                line.push_bytes(if *value { b"true " } else { b"false" });
                line.take_back(usize::from(*value));
            }
            Value::Integer(number) => match u32::try_from(*number) {
                Ok(number) => line.push_number(number),
                Err(_) => line.push_bytes(itoa::Buffer::new().format(*number).as_bytes()),
            },
            // Always with a point, so that a reader which guesses types does not take them for integers.
            Value::Decimal(number) => {
                line.push_bytes(zmij::Buffer::new().format(*number).as_bytes());
            }
            Value::Date(date) => line.push_bytes(date.to_string().as_bytes()),
            Value::Word(word) => line.push_bytes(word.as_bytes()),
            Value::Move(text) => line.push_text(text),
            Value::Fen(state) => self.fens.write(state, line),
            Value::Material(board) => write_material(board, line),
            Value::Text(text) => line.push_bytes(text.as_bytes()),
            Value::Integers(_) | Value::Words(_) | Value::Findings(_) | Value::Tags(_) => {
                unreachable!("a list is not plain")
            }
        }
    }

    /// Formats a value of any kind, with spaces between the items of a list.
    pub(crate) fn text_of<'v>(&mut self, value: &'v Value<'_>) -> Cow<'v, str> {
        match value {
            Value::Null => Cow::Borrowed(""),
            Value::Text(text) => Cow::Borrowed(text),
            Value::Words(words) => words.join(" ").into(),
            Value::Integers(numbers) => spaced(numbers, i64::to_string),
            Value::Findings(findings) => spaced(findings, |finding| finding.code().to_string()),
            Value::Tags(tags) => spaced(tags, |(name, value)| format!("{name}={value}")),
            plain => {
                let mut line = Line::EMPTY;
                self.write_plain(plain, &mut line);
                Cow::Owned(line.to_string())
            }
        }
    }
}

fn spaced<T>(items: &[T], text_of: fn(&T) -> String) -> Cow<'static, str> {
    let texts: Vec<String> = items.iter().map(text_of).collect();
    Cow::Owned(texts.join(" "))
}
