//! The little that the pipeline must be told about the text that it cuts.

/// What an input is a sequence of. A batch never ends inside a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Record,
    Line,
}

pub(crate) trait Syntax: Sync {
    /// Whether a file of this name, in a directory or a zip, should be read.
    fn is_wanted_file(&self, name: &str) -> bool;

    /// Whether an input holds records or lines, judging by its name and its first batch.
    fn unit(&self, name: &str, start: &[u8]) -> Unit;

    /// The first offset at which a record is sure to start, whatever came before this text.
    fn first_certain_start(&self, text: &[u8]) -> Option<usize>;

    /// An offset near the end at which a text of whole records can be cut without changing how it parses.
    fn last_safe_cut(&self, text: &[u8]) -> Option<usize>;

    /// The first offset at which a record probably starts, after text that was skipped.
    fn first_likely_start(&self, text: &[u8]) -> Option<usize>;

    /// Why a file of this name is not read, if it is of a known format that is not text.
    fn other_format(&self, name: &str) -> Option<&'static str>;
}
