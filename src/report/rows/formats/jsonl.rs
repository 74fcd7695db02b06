//! A JSON object for each row.

use crate::report::json;
use crate::report::rows::field::Field;
use crate::report::rows::format::{FormatWriter, RowFormatEntry};
use crate::report::rows::game_columns::{
    ENDING, EVIDENCE, FILE, FINAL_FEN, FINDINGS, GAME, LINE, PLIES, REASON, REPEATED_AT, RESULT,
    STATUS, TAGS,
};
use crate::report::rows::leaf::Kind;
use crate::report::rows::move_columns;
use crate::report::rows::text_rows::{LineFormat, TextRows};
use crate::report::style::Style;
use crate::report::table::{Line, Value};

pub(super) const FORMAT: RowFormatEntry = RowFormatEntry {
    name: "jsonl",
    game_fields,
    move_fields,
    new_writer,
};

/// A game's object always has all of its tags.
fn game_fields(_: Option<&[String]>) -> Vec<Field> {
    let columns = [
        &FILE, &GAME, &LINE, &STATUS, &TAGS, &PLIES, &FINAL_FEN, &RESULT, &ENDING, &REASON,
        &EVIDENCE,
    ];
    Field::list(&columns, [Field::UnlessEmpty(&REPEATED_AT)], &[&FINDINGS])
}

fn move_fields(tags: Option<&[String]>) -> Vec<Field> {
    let tags = tags.map(|tags| Field::RawTags(tags.to_vec()));
    Field::list(&[&FILE, &GAME], tags, move_columns::USUAL)
}

fn new_writer(fields: &[Field], _: Style) -> Box<dyn FormatWriter> {
    let jsonl = JsonlRows {
        keys: fields.iter().map(JsonKey::of).collect(),
    };
    Box::new(TextRows::new(jsonl, fields))
}

struct JsonlRows {
    /// The JSON key of each field.
    keys: Vec<JsonKey>,
}

struct JsonKey {
    /// The key as it is written, with its quotes and its colon.
    text: Vec<u8>,
    is_string: bool,
    skips_empty_list: bool,
}

impl JsonKey {
    fn of(field: &Field) -> Self {
        Self {
            text: format!("{}:", json::compact(&field.name())).into_bytes(),
            is_string: !matches!(field.kind(), Kind::Bool | Kind::Integer | Kind::Decimal),
            skips_empty_list: matches!(field, Field::UnlessEmpty(_)),
        }
    }
}

impl LineFormat for JsonlRows {
    const OPENING: &[u8] = b"{";

    fn write_plain_cells(
        &self,
        index: usize,
        lines: &mut [Line],
        write_values: impl FnOnce(&mut [Line]),
    ) {
        let key = &self.keys[index];
        let quote: &[u8] = if key.is_string { b"\"" } else { b"" };
        for line in lines.iter_mut() {
            line.push_bytes(&key.text);
            line.push_bytes(quote);
        }
        write_values(lines);

        for line in lines {
            // No plain value ends in a colon or a quote, so the line does only if none was added.
            if matches!(line.as_bytes(), [.., b':' | b'"']) {
                line.take_back(quote.len());
                line.push_bytes(b"null");
            } else {
                line.push_bytes(quote);
            }
            line.push(b',');
        }
    }

    fn write_escaped_cell(&mut self, index: usize, value: &Value<'_>, out: &mut Vec<u8>) {
        let key = &self.keys[index];
        if key.skips_empty_list && matches!(value, Value::Integers(list) if list.is_empty()) {
            return;
        }

        out.extend_from_slice(&key.text);
        out.extend_from_slice(json::compact(value).as_bytes());
        out.push(b',');
    }

    fn end_row(_: usize, out: &mut Vec<u8>) {
        out.extend_from_slice(b"}\n");
    }
}
