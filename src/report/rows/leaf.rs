//! A column of single values, as Parquet lays it out.

use crate::base::Named;
use crate::pgn::Date;
use crate::report::table::{Line, Value, ValueWriter};

pub(super) struct Leaf {
    /// The values that are not null.
    pub(super) values: Values,
    /// 1 for each value, and 0 for each null or empty list.
    pub(super) definition_levels: Vec<i16>,
    /// Only for lists: 0 where a row begins, and 1 where its list goes on.
    pub(super) repetition_levels: Vec<i16>,
}

pub(super) enum Values {
    Bools(Vec<bool>),
    Integers(Vec<i64>),
    Decimals(Vec<f64>),
    Dates(Vec<Date>),
    /// The strings joined together, and the offset at which each ends.
    Texts {
        bytes: Vec<u8>,
        ends: Vec<usize>,
    },
}

/// A reusable buffer in which a FEN or a similar value is formatted.
pub(super) struct Scratch {
    writer: ValueWriter,
    line: Line,
}

impl Default for Scratch {
    fn default() -> Self {
        Self {
            writer: ValueWriter::default(),
            line: Line::EMPTY,
        }
    }
}

/// Adds a row's value to the first of the leaves, or a map's keys and values to the first two. Inlined, so
/// that a caller which knows the kind of value is left with one case.
#[inline(always)]
pub(super) fn push_value(leaves: &mut [Leaf], value: &Value<'_>, scratch: &mut Scratch) {
    let leaf = &mut leaves[0];
    match value {
        Value::Null => leaf.definition_levels.push(0),
        Value::Integers(numbers) => {
            leaf.push_list(numbers.iter().copied().map(Value::Integer), scratch);
        }
        Value::Words(words) => leaf.push_list(words.iter().map(Value::text), scratch),
        Value::Findings(findings) => {
            let codes = findings
                .iter()
                .map(|finding| Value::Word(finding.code().name()));
            leaf.push_list(codes, scratch);
        }
        Value::Tags(tags) => {
            leaf.push_list(tags.iter().map(|(name, _)| Value::text(&**name)), scratch);
            let values = tags.iter().map(|(_, value)| Value::text(&**value));
            leaves[1].push_list(values, scratch);
        }
        single => leaf.push(single, scratch),
    }
}

impl Leaf {
    pub(super) fn new(kind: Kind) -> Self {
        let values = match kind {
            Kind::Bool => Values::Bools(Vec::new()),
            Kind::Integer | Kind::Integers => Values::Integers(Vec::new()),
            Kind::Decimal => Values::Decimals(Vec::new()),
            Kind::Date => Values::Dates(Vec::new()),
            Kind::Word | Kind::Words | Kind::Fen | Kind::Text | Kind::Findings | Kind::Tags => {
                Values::Texts {
                    bytes: Vec::new(),
                    ends: Vec::new(),
                }
            }
        };
        Self {
            values,
            definition_levels: Vec::new(),
            repetition_levels: Vec::new(),
        }
    }

    #[inline(always)]
    fn push(&mut self, value: &Value<'_>, scratch: &mut Scratch) {
        self.definition_levels.push(1);
        match (&mut self.values, value) {
            (Values::Bools(values), Value::Bool(value)) => values.push(*value),
            (Values::Integers(values), Value::Integer(value)) => values.push(*value),
            (Values::Decimals(values), Value::Decimal(value)) => values.push(*value),
            (Values::Dates(values), Value::Date(value)) => values.push(*value),
            (Values::Texts { bytes, ends }, text) => {
                match text {
                    Value::Text(text) => bytes.extend_from_slice(text.as_bytes()),
                    Value::Word(word) => bytes.extend_from_slice(word.as_bytes()),
                    Value::Move(text) => text.append_to(bytes),
                    other => {
                        scratch.line.clear();
                        scratch.writer.write_plain(other, &mut scratch.line);
                        bytes.extend_from_slice(scratch.line.as_bytes());
                    }
                }
                ends.push(bytes.len());
            }
            _ => unreachable!("a column gives values of its own kind"),
        }
    }

    fn push_list<'a>(
        &mut self,
        items: impl ExactSizeIterator<Item = Value<'a>>,
        scratch: &mut Scratch,
    ) {
        if items.len() == 0 {
            self.definition_levels.push(0);
            self.repetition_levels.push(0);
        }
        for (index, item) in items.enumerate() {
            self.push(&item, scratch);
            self.repetition_levels.push(i16::from(index > 0));
        }
    }

    pub(super) fn size(&self) -> usize {
        let of_values = match &self.values {
            Values::Bools(values) => size_of_val(&values[..]),
            Values::Integers(values) => size_of_val(&values[..]),
            Values::Decimals(values) => size_of_val(&values[..]),
            Values::Dates(values) => size_of_val(&values[..]),
            Values::Texts { bytes, ends } => bytes.len() + size_of_val(&ends[..]),
        };
        let of_levels =
            size_of_val(&self.definition_levels[..]) + size_of_val(&self.repetition_levels[..]);
        size_of::<Self>() + of_values + of_levels
    }
}

/// The type of a column's values. Any but a list or a map can also be null.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Bool,
    Integer,
    Decimal,
    Date,
    /// Text that chesstool generates, such as an enum's name or a move.
    Word,
    Fen,
    /// Text that may come from the input, and so may hold any character.
    Text,
    Integers,
    Words,
    /// A list of findings: whole objects in JSON, and only their codes elsewhere.
    Findings,
    Tags,
}

impl Kind {
    /// Whether its values are scalars that need no escaping in any format.
    pub(super) fn is_plain(self) -> bool {
        !matches!(
            self,
            Self::Text | Self::Integers | Self::Words | Self::Findings | Self::Tags
        )
    }
}
