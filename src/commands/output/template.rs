//! The pattern of the file names of a split, such as `out/{Event}.pgn`.

use std::path::Path;
use std::str::FromStr;

use crate::pgn::{TagLookup, date_in, is_tag_name, key_value};
use crate::pipeline::{Compression, harmless_name};

const EXAMPLE: &str = "as in 'out/{Event}.pgn'";
/// The text in a file name for a value that a game does not have.
const UNKNOWN: &str = "unknown";
const MAX_VALUE_BYTES: usize = 120;
/// The limit for all values in a name. Most file systems allow 255 bytes, and the template's text needs some.
const MAX_BYTES_OF_ALL_VALUES: usize = 180;
/// The byte that ends each value in a [`FileGroup`]. It never occurs in UTF-8.
const VALUE_END: u8 = 0xFF;

/// The values that an item has for a template's fields. Items with the same values share their files.
pub(super) type FileGroup = Vec<u8>;

#[derive(Clone, Debug)]
pub(crate) struct Template {
    parts: Vec<TemplatePart>,
    /// The compression of the files. The template's own ending decides it, never a tag's value.
    pub(super) compression: Compression,
    /// The template as it was typed.
    text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum TemplatePart {
    Text(String),
    Field(TemplateField),
    /// `{n}`, which counts the files of one group.
    Number,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum TemplateField {
    Tag(String),
    Year,
    Player,
}

impl FromStr for Template {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut parts = Vec::new();
        let mut rest = text;
        while let Some((before, after)) = rest.split_once('{') {
            let Some((name, after)) = after.split_once('}') else {
                return Err(format!("a {{ needs its }}, {EXAMPLE}"));
            };
            parts.push(TemplatePart::text(before)?);
            parts.push(TemplatePart::named(name)?);
            rest = after;
        }

        if parts.is_empty() {
            return Err(format!(
                "expected a tag's name, year, player or n in braces, {EXAMPLE}"
            ));
        }
        if rest.ends_with(std::path::is_separator) {
            return Err(format!("expected a file and not a folder, {EXAMPLE}"));
        }
        parts.push(TemplatePart::text(rest)?);
        Ok(Self {
            parts,
            text: text.to_owned(),
            compression: Compression::for_name(text).map_err(|error| error.to_string())?,
        })
    }
}

impl TemplatePart {
    fn text(text: &str) -> Result<Self, String> {
        if text.contains('}') {
            return Err(format!("a }} needs its {{, {EXAMPLE}"));
        }
        Ok(Self::Text(text.to_owned()))
    }

    fn named(name: &str) -> Result<Self, String> {
        match name {
            "n" => Ok(Self::Number),
            "year" => Ok(Self::Field(TemplateField::Year)),
            "player" => Ok(Self::Field(TemplateField::Player)),
            _ if is_tag_name(name) => Ok(Self::Field(TemplateField::Tag(name.to_owned()))),
            _ => Err(format!(
                "expected a tag's name, year, player or n between the braces, {EXAMPLE}"
            )),
        }
    }
}

impl Template {
    pub(crate) fn has_number(&self) -> bool {
        self.parts.contains(&TemplatePart::Number)
    }

    pub(super) fn has_fields(&self) -> bool {
        self.fields().next().is_some()
    }

    fn fields(&self) -> impl Iterator<Item = &TemplateField> {
        self.parts.iter().filter_map(|part| match part {
            TemplatePart::Field(field) => Some(field),
            TemplatePart::Text(_) | TemplatePart::Number => None,
        })
    }

    /// The groups that a game belongs to: one, or with `{player}` one for each player.
    pub(super) fn groups(&self, tags: TagLookup<'_>) -> Vec<FileGroup> {
        let mut groups = vec![self.group(tags, "White")];
        if self.fields().any(|field| *field == TemplateField::Player) {
            groups.push(self.group(tags, "Black"));
            groups.dedup();
        }
        groups
    }

    fn group(&self, tags: TagLookup<'_>, player: &str) -> FileGroup {
        let mut group = FileGroup::new();
        for field in self.fields() {
            let value = match field {
                TemplateField::Tag(name) => key_value(tags, name),
                TemplateField::Year => date_in(tags).map(|date| date.year.to_string().into()),
                TemplateField::Player => key_value(tags, player),
            };
            group.extend_from_slice(value.unwrap_or_default().as_bytes());
            group.push(VALUE_END);
        }
        group
    }

    /// The path of a group's file with this number. The suffix goes after the last value.
    pub(super) fn path(&self, group: &[u8], number: u64, suffix: &str) -> String {
        let mut fields_left = self.fields().count();
        let max_bytes = MAX_VALUE_BYTES.min(MAX_BYTES_OF_ALL_VALUES / fields_left.max(1));
        let mut values = group.split(|&byte| byte == VALUE_END);

        let mut path = String::new();
        for part in &self.parts {
            match part {
                TemplatePart::Text(text) => path += text,
                TemplatePart::Number => path += &number.to_string(),
                TemplatePart::Field(_) => {
                    path += &name_for(values.next().unwrap_or_default(), max_bytes);
                    fields_left -= 1;
                    if fields_left == 0 {
                        path += suffix;
                    }
                }
            }
        }
        path
    }

    pub(crate) fn as_path(&self) -> &Path {
        Path::new(&self.text)
    }
}

fn name_for(value: &[u8], max_bytes: usize) -> String {
    if value.is_empty() {
        return UNKNOWN.to_owned();
    }
    harmless_name(&String::from_utf8_lossy(value), max_bytes)
}
