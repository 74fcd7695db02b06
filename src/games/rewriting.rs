//! Rewrites the records of a batch as standard PGN, and notes what stands against replacing their file.

use memchr::memmem;

use crate::edit::{RewriteOptions, Rewriter, Rewritten, rewrite_prose};
use crate::lint::{Finding, Impact, Severity, SuggestedRepair};
use crate::pgn::is_line_end;
use crate::pipeline::Storage;
use crate::report::{Body, GameRecord, Record};

/// What shows that a file is not what it was taken for, so that rewriting it would do harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("it holds no games")]
    NoGames,
    #[error("it holds binary data")]
    BinaryData,
    #[error("some of it is not text in its encoding")]
    Undecodable,
}

/// What rewriting did to some of a file, or to all of it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Changes {
    pub(crate) is_changed: bool,
    /// The code page from which some of it was converted.
    pub(crate) code_page: Option<&'static str>,
    pub(crate) refusal: Option<Refusal>,
}

impl Changes {
    pub(crate) fn add(&mut self, later: Self) {
        self.is_changed |= later.is_changed;
        self.code_page = self.code_page.or(later.code_page);
        self.refusal = self.refusal.or(later.refusal);
    }
}

/// What a reader should be told about a record that was rewritten.
pub(crate) enum Remarks<'a> {
    Findings(Vec<Finding>),
    Repaired(&'a SuggestedRepair),
}

pub(crate) struct RewrittenBatch {
    rewriter: Rewriter,
    pub(crate) text: Vec<u8>,
    pub(crate) changes: Changes,
}

impl RewrittenBatch {
    pub(crate) fn new(options: RewriteOptions) -> Self {
        Self {
            rewriter: Rewriter::new(options),
            text: Vec::new(),
            changes: Changes::default(),
        }
    }

    pub(crate) fn add<'a>(&mut self, record: &Record<'a>) -> Remarks<'a> {
        let mut start = self.text.len();
        let remarks = self.rewrite(record);

        // A `%` makes an escape only at the start of a line.
        let (earlier, new_text) = self.text.split_at(start);
        if new_text.starts_with(b"%") && earlier.last().is_some_and(|&last| !is_line_end(last)) {
            self.text.insert(start, b'\n');
            start += 1;
        }
        self.changes.add(changes(record, &self.text[start..]));
        remarks
    }

    fn rewrite<'a>(&mut self, record: &Record<'a>) -> Remarks<'a> {
        match record.body {
            Body::Game(game) => return self.rewrite_game(game),
            Body::Prose(findings) => {
                let has_errors = findings.iter().any(Finding::is_error);
                let prose = record.source.text.decode(record.span);
                rewrite_prose(&mut self.text, &prose, has_errors);
            }
            Body::Unplayed(..) | Body::Position { .. } | Body::Unread(_) | Body::BadEnd { .. } => {
                self.text.extend_from_slice(record.bytes());
            }
        }
        Remarks::Findings(record.findings().to_vec())
    }

    fn rewrite_game<'a>(&mut self, game: GameRecord<'a>) -> Remarks<'a> {
        let findings = &game.verdict.findings;
        match self.rewriter.rewrite(&mut self.text, game.checked()) {
            Rewritten::Standard => Remarks::Findings(left_after_rewriting(findings)),
            Rewritten::Repaired(repair) => Remarks::Repaired(repair),
            Rewritten::Unchanged => Remarks::Findings(findings.clone()),
        }
    }
}

/// The warnings that rewriting hides or cannot mend.
pub(super) fn left_after_rewriting(findings: &[Finding]) -> Vec<Finding> {
    let left = findings
        .iter()
        .filter(|finding| finding.impact() != Impact::Form);
    left.map(|finding| Finding {
        severity: Severity::Warning,
        ..finding.clone()
    })
    .collect()
}

fn changes(record: &Record<'_>, new_text: &[u8]) -> Changes {
    let source = record.source;
    let is_utf8 = str::from_utf8(record.bytes()).is_ok();
    Changes {
        is_changed: new_text != record.bytes() || source.input.storage == Storage::Transcoded,
        code_page: (!is_utf8).then(|| source.text.code_page.0.name()),
        refusal: refusal(record),
    }
}

pub(super) fn refusal(record: &Record<'_>) -> Option<Refusal> {
    let bytes = record.bytes();
    let is_transcoded = record.source.input.storage == Storage::Transcoded;
    if matches!(record.body, Body::BadEnd { fault, .. } if fault.means_no_games()) {
        Some(Refusal::NoGames)
    } else if bytes.contains(&0) {
        Some(Refusal::BinaryData)
    } else if is_transcoded && memmem::find(bytes, "\u{FFFD}".as_bytes()).is_some() {
        Some(Refusal::Undecodable)
    } else {
        None
    }
}
