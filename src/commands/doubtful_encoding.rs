//! Reports or drops an input that looks like another code page than the assumed one.

use crate::lint::Code;
use crate::pipeline::{EncodingDoubt, Input, InputId};
use crate::query::{BatchOutput, Diagnostics, Job, OnDoubtfulEncoding};

/// Follows the batches of a run in order, and says once of each input that it is in doubt.
#[derive(Default)]
pub(super) struct DoubtfulInputs {
    /// The input of the latest batch.
    current: Option<InputId>,
    /// The latest input that was in doubt.
    doubted: Option<InputId>,
}

impl DoubtfulInputs {
    /// Returns true if the output of this batch must be dropped.
    pub(super) fn drops<T>(&mut self, batch: &BatchOutput<T>, job: &Job) -> bool {
        let input = &batch.input;
        let has_begun = self.current.replace(input.id) == Some(input.id);
        if let Some(doubt) = &batch.encoding_doubt
            && self.doubted.replace(input.id) != Some(input.id)
        {
            match job.on_doubtful_encoding {
                OnDoubtfulEncoding::Warn => warn(input, doubt, job),
                OnDoubtfulEncoding::LeaveOut => {
                    report_left_out(input, doubt, has_begun, &job.diagnostics);
                }
                OnDoubtfulEncoding::ShowFindings => {}
            }
        }
        job.on_doubtful_encoding == OnDoubtfulEncoding::LeaveOut && self.doubted == Some(input.id)
    }
}

fn report_left_out(
    input: &Input,
    doubt: &EncodingDoubt,
    has_begun: bool,
    diagnostics: &Diagnostics,
) {
    // A stream shows its code page only where it stops being UTF-8. The run then fails, so that no file holds a part.
    if has_begun {
        return diagnostics.fail(&format!("cannot write the rest of {}: {doubt}", input.name));
    }
    diagnostics.found_bad_input();
    diagnostics.found_errors();
    diagnostics.note(&format!("left out {}: {doubt}", input.name));
}

fn warn(input: &Input, doubt: &EncodingDoubt, job: &Job) {
    let rules = job.settings.rules.for_path(input.path.as_deref());
    if rules.is_on(Code::UnknownEncoding) {
        let warning = format!(
            "warning: the names in {} may be garbled: {doubt}",
            input.name
        );
        job.diagnostics.note(&warning);
    }
}
