//! Reads the positions that perft counts from.

use anyhow::{Result, ensure};

use super::console::{Console, Exit};
use super::move_args::MoveArgs;
use super::notes::Notes;
use crate::games::{Pass, Wanted};
use crate::notation::Language;
use crate::pipeline::Origin;
use crate::play::GameState;
use crate::report::Record;
use crate::report::findings::FindingFormat;
use crate::report::positions::Subject;

/// A line of input that holds a position.
pub(super) struct Root {
    /// The position to count from.
    pub(super) state: GameState,
    /// The states up to and including that one.
    pub(super) line: Vec<GameState>,
    pub(super) file: String,
    pub(super) line_number: u64,
    pub(super) text: String,
}

struct RootBatch {
    roots: Vec<Root>,
    notes: Notes,
}

impl RootBatch {
    fn add(&mut self, subject: Subject<'_>) {
        let Subject {
            record,
            line,
            findings,
            ..
        } = subject;
        self.notes.report(record, findings, FindingFormat::Full);
        if let Some(&state) = subject.reached() {
            self.roots.push(Root {
                state,
                line: line.to_vec(),
                file: record.source.input.name.clone(),
                line_number: record.line(),
                text: record.source.text.decode(record.span).into_owned(),
            });
        }
    }
}

/// The positions that can be played from. The findings on the others are printed.
pub(super) fn read_roots(
    origins: &[Origin],
    moves: &MoveArgs,
    console: &mut Console,
) -> Result<Vec<Root>> {
    let palette = console.error_palette;
    let add_record = |record: &Record<'_>, batch: &mut RootBatch| {
        if !moves.follow(record, Language::English, |subject| batch.add(subject)) {
            batch
                .notes
                .report(record, record.findings(), FindingFormat::Full);
        }
    };

    let mut roots = Vec::new();
    Pass::new(origins, &moves.settings(), Wanted::Positions).run(
        || RootBatch {
            roots: Vec::new(),
            notes: Notes::new(palette),
        },
        add_record,
        |batch| {
            batch.output.notes.print(console);
            console.report_failure(&batch);
            roots.extend(batch.output.roots);
            Ok(())
        },
    )?;
    ensure!(
        !roots.is_empty() || console.exit() != Exit::Success,
        "the input holds no position"
    );
    Ok(roots)
}
