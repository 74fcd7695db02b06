//! `legal-moves` and `position`: print an answer for each position, as soon as its line is read.

use std::num::NonZero;
use std::sync::Arc;

use super::Notes;
use super::driver::Visitor;
use super::output::Output;
use crate::analysis::Tablebases;
use crate::base::{Result, ensure};
use crate::chess::{GameState, Language, Notation, Speller, Square};
use crate::lint::{Finding, check_typed_move};
use crate::pipeline::Origin;
use crate::query::{Body, Job, Record};
use crate::replay::{TypedMoveError, play_words};
use crate::report::Palette;
use crate::report::findings::FindingFormat;
use crate::report::positions::{
    BoardFormat, Description, ListFormat, MoveExplanation, MoveLister, Subject, push_bare_fen,
};

/// Finds the position that a line of input means: that of its FEN, after any moves.
pub(crate) struct MoveFollower {
    /// The moves that are played from every position, after those on its line.
    pub(crate) moves: Option<String>,
    pub(crate) language: Language,
    /// Whether castling in UCI is always the king taking its rook.
    pub(crate) is_chess960: bool,
}

impl MoveFollower {
    /// Plays the moves on a record's line and then those of the flag. `None` without moves or a position.
    #[inline]
    fn follow(&self, record: &Record<'_>) -> Option<Result<Vec<GameState>, TypedMoveError>> {
        let Body::Position { start, moves, .. } = record.body else {
            return None;
        };
        let start = *start?;
        if moves.is_none() && self.moves.is_none() {
            return None;
        }
        let own_moves = moves.map(|span| record.source.text.decode(span));
        let flag_moves = self.moves.as_deref().unwrap_or_default();
        let words = format!("{} {flag_moves}", own_moves.unwrap_or_default());
        Some(play_words(start, &words, self.language))
    }

    /// A speller for the moves that are played after `line`.
    pub(super) fn speller(&self, line: &[GameState]) -> Speller {
        let castling = line
            .first()
            .map(|start| start.uci_castling(self.is_chess960));
        Speller {
            language: self.language,
            castling: castling.unwrap_or_default(),
        }
    }
}

/// The work that a command does for each position.
pub(super) trait Answer: Sync {
    /// The output to which the answers of one batch are added.
    type Output: Default + Send;

    fn add(
        &self,
        subject: Subject<'_>,
        follower: &MoveFollower,
        output: &mut Self::Output,
        notes: &mut Notes,
    );
}

impl<A: Answer> Visitor for (&A, &MoveFollower) {
    type Output<'a>
        = A::Output
    where
        Self: 'a;

    fn new_output(&self) -> A::Output {
        A::Output::default()
    }

    fn visit_record(&self, record: &Record<'_>, output: &mut A::Output, notes: &mut Notes) {
        let (answer, follower) = *self;
        let findings = record.findings();
        if !record.is_position() {
            return notes.report(record, findings, FindingFormat::Full);
        }
        let mut show = |line: &[GameState], findings: &[Finding]| {
            let subject = Subject {
                record,
                line,
                findings,
            };
            answer.add(subject, follower, output, notes);
        };
        let start = record.position().map_or(&[][..], std::slice::from_ref);
        match follower.follow(record) {
            None => show(start, findings),
            Some(Ok(line)) => show(&line, findings),
            Some(Err(error)) => {
                let mut findings = findings.to_vec();
                findings.push(check_typed_move(&error, record.span));
                show(&[], &findings);
            }
        }
    }
}

/// Gives the text of the answers to `print`, as soon as each line is read.
fn print_answers(
    answer: &impl Answer<Output = String>,
    mut job: Job,
    follower: &MoveFollower,
    print: &mut (dyn FnMut(&str) -> Result<()> + Send),
) -> Result<()> {
    job.settings.reading.answers_each_line = true;
    // A bar would only be in the way of someone who types positions, or of a program that does.
    job.measures_reading = !matches!(job.origins[..], [Origin::StandardInput]);
    job.run(&(answer, follower), |batch| print(&batch.output))?;
    Ok(())
}

/// How `legal-moves` lists the moves of a position.
pub(crate) struct MoveListing {
    pub(crate) format: ListFormat,
    pub(crate) notation: Notation,
    pub(crate) only_counts: bool,
    /// The square of the one piece whose moves are wanted.
    pub(crate) from: Option<Square>,
}

impl MoveListing {
    pub(crate) fn run(&self, job: Job, follower: &MoveFollower, out: &mut Output) -> Result<()> {
        print_answers(self, job, follower, &mut |text| out.print(text))
    }
}

impl Answer for MoveListing {
    type Output = String;

    fn add(
        &self,
        subject: Subject<'_>,
        follower: &MoveFollower,
        text: &mut String,
        notes: &mut Notes,
    ) {
        let lister = MoveLister {
            subject,
            from: self.from,
        };
        if self.format == ListFormat::Jsonl {
            lister.push_json(text, follower.speller(subject.line));
            return notes.count(subject.findings);
        }
        if self.only_counts {
            lister.push_count(text);
        } else {
            lister.push_list(text, self.notation, follower.speller(subject.line));
        }
        text.push('\n');
        notes.report(subject.record, subject.findings, FindingFormat::Full);
    }
}

/// How `position` shows a position.
pub(crate) struct BoardDisplay {
    pub(crate) format: BoardFormat,
    pub(crate) is_flipped: bool,
    /// A move whose legality is to be explained.
    pub(crate) why: Option<String>,
    pub(crate) tablebases: Option<Arc<Tablebases>>,
    pub(crate) palette: Palette,
}

impl BoardDisplay {
    /// The batch size. The search for a mate can take seconds, so batches are small and all threads get some.
    const BATCH_BYTES: usize = 512;

    pub(crate) fn run(
        &self,
        mut job: Job,
        follower: &MoveFollower,
        out: &mut Output,
    ) -> Result<()> {
        job.settings.reading.batch_bytes = Self::BATCH_BYTES;
        if self.format == BoardFormat::Svg {
            return self.print_only_picture(job, follower, out);
        }
        print_answers(self, job, follower, &mut |text| out.print(text))
    }

    /// Prints the picture of the one position in the input. Two pictures in a row would be no SVG file.
    fn print_only_picture(
        &self,
        mut job: Job,
        follower: &MoveFollower,
        out: &mut Output,
    ) -> Result<()> {
        // Under a limit, each position is delivered on its own.
        job.limit = NonZero::new(2);
        let mut pictures = Vec::new();
        print_answers(self, job, follower, &mut |text| {
            if !text.is_empty() {
                pictures.push(text.to_owned());
            }
            Ok(())
        })?;
        ensure!(
            pictures.len() <= 1,
            Usage,
            "an SVG file holds one picture, but there are several positions; give one at a time"
        );
        out.print(&pictures.concat())
    }
}

impl Answer for BoardDisplay {
    type Output = String;

    fn add(
        &self,
        subject: Subject<'_>,
        follower: &MoveFollower,
        text: &mut String,
        notes: &mut Notes,
    ) {
        let word = self.why.as_deref();
        let why = word.and_then(|word| MoveExplanation::new(subject, word, follower.language));
        if why.as_ref().is_some_and(|why| !why.legal) {
            notes.count_error();
        }
        let tablebases = self.tablebases.as_deref();
        let describe = || Description::new(subject, why.as_ref(), tablebases, self.is_flipped);
        match self.format {
            BoardFormat::Text => describe().push_text(text, self.palette),
            BoardFormat::Svg => describe().push_svg(text),
            BoardFormat::Jsonl => describe().push_json(text),
            BoardFormat::Fen => push_bare_fen(text, subject),
        }
        if self.format == BoardFormat::Jsonl {
            notes.count(subject.findings);
        } else {
            notes.report(subject.record, subject.findings, FindingFormat::Full);
        }
    }
}
