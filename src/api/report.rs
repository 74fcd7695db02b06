//! Checks a whole file that is in memory.

use std::ops::ControlFlow;

use super::finding::Finding;
use crate::base::Named;
use crate::lint::Code;
use crate::pipeline::Origin;
use crate::query::{BatchOutput, Pass, PassOptions, Record, Settings, Wanted};

/// What [`validate`] found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// How many games there were, valid or not.
    pub games: u64,
    /// Every error and warning, in the order of the text.
    pub findings: Vec<Finding>,
}

impl Report {
    fn add_record(record: &Record<'_>, report: &mut Self) {
        if record.game().is_some() {
            report.games += 1;
        }
        report.findings.extend(Finding::all_of(record));
    }

    fn add_batch(&mut self, batch: BatchOutput<Self>) {
        self.games += batch.output.games;
        self.findings.extend(batch.output.findings);
        // Bytes in memory can always be read, but a zip among them may be of a kind that cannot be unpacked.
        if let Some(message) = batch.failure {
            self.findings.push(Finding {
                code: Code::DamagedArchive.name(),
                is_error: true,
                file: String::new(),
                line: 1,
                column: 1,
                message,
            });
        }
    }
}

/// Checks the content of a file as `chesstool validate` does by default, on the calling thread.
///
/// ```
/// let report = chesstool::validate(b"1. e4 e5 1-0\n1. d4 Nf9 0-1\n");
/// assert_eq!(report.games, 2);
/// assert_eq!((report.findings[0].code, report.findings[0].line), ("unreadable-move", 2));
/// ```
pub fn validate(content: &[u8]) -> Report {
    let origins = [Origin::Memory {
        name: String::new(),
        bytes: content.into(),
    }];
    let mut report = Report::default();
    let options = PassOptions::for_validation(Wanted::Either);
    let delivered = Pass::new(&origins, &Settings::of_library(), options).run(
        Report::default,
        Report::add_record,
        |batch| {
            report.add_batch(batch);
            ControlFlow::Continue(())
        },
    );
    delivered.expect("only a bug fails a pass on one thread");
    report
}
