//! The public type for an error or a warning.

use std::fmt;

use crate::base::Named;
use crate::lint;
use crate::query::Record;

/// Something that is wrong with the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The name of the rule, such as `illegal-move`. `chesstool explain` lists them all.
    pub code: &'static str,
    /// Whether this is an error rather than a warning.
    pub is_error: bool,
    /// The path of the file, if the finding comes from a [`Query`](crate::Query). Otherwise it is empty.
    pub file: String,
    /// The line on which the finding starts, counted from 1.
    pub line: u64,
    /// The column at which the finding starts, counted in characters from 1.
    pub column: u64,
    /// A description for people, whose wording may change. It can quote the input, control characters included.
    pub message: String,
}

impl Finding {
    fn new(finding: &lint::Finding, record: &Record<'_>) -> Self {
        let start = record.source.locate(finding.span().start());
        Self {
            code: finding.code.name(),
            is_error: finding.is_error(),
            file: record.source.input.name.clone(),
            line: start.line,
            column: start.column,
            message: finding.message().to_owned(),
        }
    }

    pub(super) fn all_of(record: &Record<'_>) -> Vec<Self> {
        record
            .findings()
            .iter()
            .map(|finding| Self::new(finding, record))
            .collect()
    }
}

/// Formats as `line:column: code: message`, such as `11:32: illegal-move: 16. Qb8+ is illegal`.
impl fmt::Display for Finding {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "{}:{}: {}: {}",
            self.line, self.column, self.code, self.message
        )
    }
}
