//! A JSON object for each row.

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::report::json;
use crate::report::rows::column::{Row, Value};
use crate::report::rows::columns::{
    ENDING, EVIDENCE, FILE, FINAL_FEN, FINDINGS, GAME, LINE, MOVE_DATA, PLIES, REASON, REPEATED_AT,
    RESULT, STATUS, TAGS,
};
use crate::report::rows::format::{Field, Format, FormatWriter};

pub(super) const FORMAT: Format = Format {
    name: "jsonl",
    game_fields,
    move_fields,
    new_writer: |_| Box::new(Jsonl(String::new())),
};

/// A game's object always has all of its tags.
fn game_fields(_: Option<&[String]>) -> Vec<Field> {
    let columns = [
        &FILE,
        &GAME,
        &LINE,
        &STATUS,
        &TAGS,
        &PLIES,
        &FINAL_FEN,
        &RESULT,
        &ENDING,
        &REASON,
        &EVIDENCE,
        &REPEATED_AT,
        &FINDINGS,
    ];
    columns.map(Field::Column).into()
}

fn move_fields(tags: Option<&[String]>) -> Vec<Field> {
    let mut fields = vec![Field::Column(&FILE), Field::Column(&GAME)];
    if let Some(tags) = tags {
        fields.push(Field::Tags(tags.to_vec()));
    }
    fields.extend(MOVE_DATA.iter().copied().map(Field::Column));
    fields
}

struct Jsonl(String);

impl FormatWriter for Jsonl {
    fn write_header(&mut self, _: &[Field]) {}

    fn write_row(&mut self, fields: &[Field], row: Row<'_>) {
        json::push_line(&mut self.0, &Object { fields, row });
    }

    fn take_text(&mut self) -> String {
        std::mem::take(&mut self.0)
    }
}

struct Object<'a> {
    fields: &'a [Field],
    row: Row<'a>,
}

impl Serialize for Object<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        for field in self.fields {
            match field.value_in(self.row) {
                Value::Plies(plies) if plies.is_empty() => {}
                value => object.serialize_entry(field.name(), &value)?,
            }
        }
        object.end()
    }
}
