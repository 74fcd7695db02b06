//! Rewrites the records of a batch as standard PGN, and notes what stands against replacing their file.

use crate::edit::{Layout, Loss, RewriteOptions, Rewriter, Rewritten, loss_in_transcoding};
use crate::lint::{Finding, Impact, Severity, SuggestedRepair};
use crate::pgn::is_line_end;
use crate::report::{Body, GameRecord, Record};

/// What shows that replacing a file would do harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("it holds no games")]
    NoGames,
    #[error(transparent)]
    Loss(Loss),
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
#[derive(Default)]
pub(crate) struct Remarks<'a> {
    pub(crate) findings: Vec<Finding>,
    pub(crate) repair: Option<&'a SuggestedRepair>,
    /// Why its bytes were left as they are.
    pub(crate) loss: Option<Loss>,
}

pub(crate) struct RewrittenBatch {
    rewriter: Rewriter,
    /// The new text of the record in hand.
    record_text: Vec<u8>,
    layout: Layout,
    pub(crate) text: Vec<u8>,
    pub(crate) changes: Changes,
}

impl RewrittenBatch {
    pub(crate) fn new(options: RewriteOptions) -> Self {
        Self {
            rewriter: Rewriter::new(options),
            record_text: Vec::new(),
            layout: options.layout,
            text: Vec::new(),
            changes: Changes::default(),
        }
    }

    pub(crate) fn add<'a>(&mut self, record: &Record<'a>) -> Remarks<'a> {
        self.record_text.clear();
        let mut remarks = Remarks {
            findings: record.findings().to_vec(),
            loss: loss_in_transcoding(record.source.text, record.span),
            repair: None,
        };
        let is_rewritten = match record.body {
            _ if remarks.loss.is_some() => false,
            Body::Game(game) => self.rewrite_game(game, &mut remarks),
            Body::Prose(_) => self.rewrite_prose(record, &mut remarks),
            Body::Unplayed(..) | Body::Position { .. } | Body::Unread(_) | Body::BadEnd { .. } => {
                false
            }
        };

        let new_text = if is_rewritten {
            &self.record_text
        } else {
            record.bytes()
        };
        // A `%` makes an escape only at the start of a line.
        if self.layout == Layout::Standard
            && new_text.starts_with(b"%")
            && self.text.last().is_some_and(|&last| !is_line_end(last))
        {
            self.text.push(b'\n');
        }
        self.text.extend_from_slice(new_text);
        self.changes
            .add(changes(record, new_text, remarks.loss, self.layout));
        remarks
    }

    /// Says whether it has written the game.
    fn rewrite_game<'a>(&mut self, game: GameRecord<'a>, remarks: &mut Remarks<'a>) -> bool {
        match self.rewriter.rewrite(&mut self.record_text, game.checked()) {
            Rewritten::Standard => leave_out_mended(&mut remarks.findings),
            Rewritten::ResultFilledIn => {
                remarks.findings.retain(|finding| !finding.is_error());
                leave_out_mended(&mut remarks.findings);
            }
            Rewritten::Repaired(repair) => {
                remarks.findings.clear();
                remarks.repair = Some(repair);
            }
            Rewritten::Unchanged => {}
            Rewritten::Refused(loss) => remarks.loss = Some(loss),
        }
        remarks.loss.is_none()
    }

    /// Says whether it has written the prose.
    fn rewrite_prose(&mut self, record: &Record<'_>, remarks: &mut Remarks<'_>) -> bool {
        let has_errors = remarks.findings.iter().any(Finding::is_error);
        let written = self.rewriter.rewrite_prose(
            &mut self.record_text,
            record.source.text,
            record.span,
            has_errors,
        );
        remarks.loss = written.err();
        remarks.loss.is_none()
    }
}

/// Leaves the warnings that rewriting hides or cannot mend.
pub(super) fn leave_out_mended(findings: &mut Vec<Finding>) {
    findings.retain(|finding| finding.impact() != Impact::Form);
    for finding in findings {
        finding.severity = Severity::Warning;
    }
}

fn changes(record: &Record<'_>, new_text: &[u8], loss: Option<Loss>, layout: Layout) -> Changes {
    let text = record.source.text;
    let has_no_games = matches!(record.body, Body::BadEnd { fault, .. } if fault.means_no_games());
    let asks_for_utf8 = layout == Layout::Standard;
    let is_changed = new_text != record.bytes() || (asks_for_utf8 && text.is_transcoded);
    let is_converted = asks_for_utf8
        && is_changed
        && !record.bytes().is_ascii()
        && str::from_utf8(record.bytes()).is_err();
    Changes {
        is_changed,
        code_page: is_converted.then(|| text.code_page.0.name()),
        refusal: if has_no_games {
            Some(Refusal::NoGames)
        } else {
            loss.map(Refusal::Loss)
        },
    }
}
