//! CSV that a spreadsheet reads as text and numbers, never as formulas.

use std::borrow::Cow;

use super::printable;

pub(super) fn push(out: &mut String, fields: impl IntoIterator<Item = impl AsRef<str>>) {
    let mut writer = csv::WriterBuilder::new()
        .buffer_capacity(256)
        .from_writer(Vec::new());
    // Writing to memory cannot fail.
    writer
        .write_record(
            fields
                .into_iter()
                .map(|field| inert(field.as_ref()).into_owned()),
        )
        .unwrap_or_default();
    out.push_str(&String::from_utf8_lossy(
        &writer.into_inner().unwrap_or_default(),
    ));
}

/// An apostrophe in front makes a spreadsheet take the cell as text.
fn inert(field: &str) -> Cow<'_, str> {
    let field = printable(field);
    let is_number = field
        .bytes()
        .skip(1)
        .all(|byte| byte.is_ascii_digit() || byte == b'.')
        && field.starts_with(['+', '-']);
    if field.trim_start().starts_with(['=', '+', '-', '@']) && !is_number {
        format!("'{field}").into()
    } else {
        field
    }
}

/// An empty field for a value that is not there.
pub(super) fn optional(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
