//! What a column can hold, and how that is written as text.

use std::borrow::Cow;

use crate::chess::{Board, State};
use crate::names::Named;
use crate::notation::{FenWriter, MoveText, ShortText, write_material};
use crate::pgn::Date;
use crate::report::findings::Fields;

pub(super) enum Value<'a> {
    Null,
    Bool(bool),
    Integer(i64),
    Decimal(f64),
    Date(Date),

    Word(&'static str),
    Move(MoveText),
    Fen(&'a State),
    Material(&'a Board),

    Text(Cow<'a, str>),
    Integers(Vec<i64>),
    Findings(Vec<Fields<'a>>),
    Tags(Vec<TagPair<'a>>),
}

pub(super) type TagPair<'a> = (Cow<'a, str>, Cow<'a, str>);

impl<'a> Value<'a> {
    pub(super) fn integer(number: impl TryInto<i64>) -> Self {
        number.try_into().map_or(Self::Null, Self::Integer)
    }

    pub(super) fn name(value: impl Named) -> Self {
        Self::Word(value.name())
    }

    pub(super) fn text(text: impl Into<Cow<'a, str>>) -> Self {
        Self::Text(text.into())
    }

    /// Null if there is none.
    pub(super) fn or_null<T>(value: Option<T>, wrap: impl FnOnce(T) -> Self) -> Self {
        value.map_or(Self::Null, wrap)
    }

    /// Drops it. Where its variant is known, this leaves no code, which `drop` is too large to do.
    #[inline(always)]
    pub(super) fn discard(self) {
        match self {
            Self::Text(_) | Self::Integers(_) | Self::Findings(_) | Self::Tags(_) => drop(self),
            _ => std::mem::forget(self),
        }
    }
}

/// Writes values as plain UTF-8, with spaces between the items of a list.
#[derive(Default)]
pub(super) struct ValueWriter {
    fens: FenWriter,
}

impl ValueWriter {
    /// Inlined, since it runs for every cell and most of its cases are a few instructions.
    #[inline(always)]
    pub(super) fn write(&mut self, value: &Value<'_>, out: &mut Vec<u8>) {
        match value {
            Value::Null => {}
            Value::Bool(true) => out.extend_from_slice(b"true"),
            Value::Bool(false) => out.extend_from_slice(b"false"),
            Value::Integer(number) => write_integer(*number, out),
            // Always with a point, so that a reader which guesses types does not take them for integers.
            Value::Decimal(number) => push(zmij::Buffer::new().format(*number), out),
            Value::Date(date) => push(&date.to_string(), out),
            Value::Word(word) => push(word, out),
            Value::Move(text) => text.append_to(out),
            Value::Fen(state) => self.fens.write(state, out),
            Value::Material(board) => write_material(board, out),
            Value::Text(text) => push(text, out),
            Value::Integers(numbers) => write_spaced(numbers, out, i64::to_string),
            Value::Findings(findings) => {
                write_spaced(findings, out, |finding| finding.code().to_string());
            }
            Value::Tags(tags) => write_spaced(tags, out, |(name, value)| format!("{name}={value}")),
        }
    }

    pub(super) fn text_of<'v>(&mut self, value: &'v Value<'_>) -> Cow<'v, str> {
        if let Value::Text(text) = value {
            return Cow::Borrowed(text);
        }
        let mut bytes = Vec::new();
        self.write(value, &mut bytes);
        Cow::Owned(String::from_utf8(bytes).expect("values are written in whole characters"))
    }
}

fn push(text: &str, out: &mut Vec<u8>) {
    out.extend_from_slice(text.as_bytes());
}

#[inline(always)]
fn write_integer(number: i64, out: &mut Vec<u8>) {
    let Ok(number) = u32::try_from(number) else {
        return push(itoa::Buffer::new().format(number), out);
    };
    let mut text = ShortText::<16>::EMPTY;
    text.push_number(number);
    text.append_to(out);
}

fn write_spaced<T>(items: &[T], out: &mut Vec<u8>, text_of: fn(&T) -> String) {
    let texts: Vec<String> = items.iter().map(text_of).collect();
    push(&texts.join(" "), out);
}
