//! Which findings are reported, and how severely.

use super::{Code, Finding, Severity};
use crate::names::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules([Option<Severity>; Code::ALL.len()]);

impl Default for Rules {
    fn default() -> Self {
        Self(std::array::from_fn(|index| {
            let rule = Code::ALL[index].rule();
            rule.is_default.then_some(rule.severity)
        }))
    }
}

impl Rules {
    /// What `--strict` selects.
    pub(crate) const STRICT: [Code; 3] = [Code::NonStandard, Code::MissingTag, Code::BadTagValue];

    pub(crate) fn is_on(&self, code: Code) -> bool {
        self.0[code as usize].is_some()
    }

    pub(crate) fn select(&mut self, code: Code) {
        self.0[code as usize].get_or_insert(code.rule().severity);
    }

    pub(crate) fn ignore(&mut self, code: Code) {
        self.0[code as usize] = None;
    }

    /// Reports the code as an error.
    pub(crate) fn deny(&mut self, code: Code) {
        self.0[code as usize] = Some(Severity::Error);
    }

    /// Drops the findings that are off, gives the others their severity, and puts them in the order of the text.
    #[inline]
    pub(crate) fn apply(&self, findings: &mut Vec<Finding>) {
        findings.retain_mut(|finding| {
            self.0[finding.code as usize]
                .inspect(|&level| finding.severity = level)
                .is_some()
        });
        findings.sort_by_key(|finding| finding.span.start());
    }
}
