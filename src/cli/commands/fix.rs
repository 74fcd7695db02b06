//! `chesstool fix`.

use std::io;

use anyhow::{Result, ensure};
use clap::Args;
use memchr::memmem;

use crate::cli::args::{Global, OutputArgs};
use crate::cli::console::{Console, Exit};
use crate::cli::game_input::GameInput;
use crate::cli::joiner::Joiner;
use crate::cli::page::{self, Page};
use crate::cli::replacement::Replacement;
use crate::cli::rule_choice::RuleChoice;
use crate::judge::{Code, Finding, Letters, Rules, Severity};
use crate::pgn::is_line_end;
use crate::pipeline::{Body, Chunk, Origin, Record, Storage, Wanted};
use crate::report::diff::{self, Hunks};
use crate::report::findings::Short;
use crate::report::pgn::{Rewriter, Rewritten};
use crate::report::printable;

const EXAMPLES: &str = "\
A game with an error is passed through, changed only to UTF-8, and its findings go to standard error.

Examples:
  chesstool fix games.pgn > tidy.pgn
  chesstool fix --check .
  chesstool fix --repair --write games.pgn";

/// Rewrite games as standard PGN
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Fix {
    #[command(flatten)]
    output: OutputArgs,
    /// Only name the files that would change, and exit with 1 if any
    #[arg(long, conflicts_with_all = ["write", "diff"])]
    check: bool,
    /// Only show what would change, and exit with 1 if anything
    #[arg(long, conflicts_with = "write")]
    diff: bool,
    /// Replace each file with its rewritten text
    #[arg(long, conflicts_with = "output")]
    write: bool,
    /// Mend a broken game if one repair is clearly the best
    #[arg(long)]
    repair: bool,
    #[command(flatten)]
    input: GameInput,
}

/// A batch before and after. The old text is kept only for a diff.
#[derive(Default)]
struct Texts {
    old: Vec<u8>,
    new: Vec<u8>,
    is_changed: bool,
    /// The code page from which some of it was converted.
    code_page: Option<&'static str>,
    /// Why the file must not be replaced.
    objection: Option<&'static str>,
}

/// What is being done with the current input.
#[derive(Default)]
struct Delivery {
    is_changed: bool,
    code_page: Option<&'static str>,
    objection: Option<&'static str>,
    joiner: Joiner,
    hunks: Option<Hunks>,
    replacement: Option<io::Result<Replacement>>,
}

impl Fix {
    pub(super) fn run(&self, global: &Global, console: &mut Console) -> Result<()> {
        let mut survey =
            self.input
                .survey(Wanted::Games, RuleChoice::default(), global, console)?;
        let reads_pipe = survey
            .origins
            .iter()
            .any(|origin| matches!(origin, Origin::StandardInput));
        ensure!(
            !(self.write && reads_pipe),
            "--write needs files; without it, the games go to standard output"
        );
        Console::refuse_to_append_to(&survey.origins)?;
        console.open(&self.output, &survey.origins)?;
        if let Some(language) = self.input.named_language() {
            survey.judging.letters = Letters::Prefer(language);
        }
        (
            survey.judging.records_steps,
            survey.judging.suggests_repairs,
            survey.finds_duplicates,
        ) = (true, true, false);

        let (rewriter, short) = (
            Rewriter {
                options: survey.judging,
                applies_repairs: self.repair,
            },
            Short(console.error_palette),
        );
        let render = |record: &Record<'_>, page: &mut Page<Texts>| {
            let new = rewrite(&rewriter, record, page, &short);
            page.own.is_changed |= new != record.bytes();
            page.own.objection = page.own.objection.or_else(|| objection(record));
            // A `%` makes an escape only at the start of a line.
            if new.starts_with(b"%") && page.own.new.last().is_some_and(|&last| !is_line_end(last))
            {
                page.own.new.push(b'\n');
            }
            page.own.code_page = page.own.code_page.or(str::from_utf8(record.bytes())
                .err()
                .map(|_| record.source.text.code_page.0.name()));
            page.own.new.extend(new);
            page.own
                .old
                .extend(if self.diff { record.bytes() } else { &[] });
        };
        let mut delivery = Delivery::default();
        page::run(&survey, console, render, |console, chunk| {
            self.deliver(&mut delivery, console, &chunk)
        })?;
        Ok(())
    }

    fn deliver(
        &self,
        delivery: &mut Delivery,
        console: &mut Console,
        chunk: &Chunk<Page<Texts>>,
    ) -> io::Result<()> {
        let (
            Texts {
                old,
                new,
                is_changed,
                code_page,
                objection,
            },
            input,
        ) = (&chunk.output.own, &chunk.input);
        delivery.is_changed = delivery.is_changed && !chunk.is_first
            || *is_changed
            || input.storage == Storage::Transcoded;
        delivery.code_page = delivery
            .code_page
            .filter(|_| !chunk.is_first)
            .or(*code_page);
        delivery.objection = delivery
            .objection
            .filter(|_| !chunk.is_first)
            .or(*objection);
        if (self.check || self.diff) && delivery.is_changed {
            console.raise(Exit::InputHasErrors);
        }
        if self.check {
            let is_due = chunk.is_last && delivery.is_changed && delivery.objection.is_none();
            console.print(&if is_due {
                format!("would change {}\n", printable(&input.name))
            } else {
                String::new()
            })
        } else if self.diff {
            let (hunks, mut text) = (
                delivery
                    .hunks
                    .get_or_insert_with(|| Hunks::new(&input.name)),
                Vec::new(),
            );
            diff::compare(old, new)
                .into_iter()
                .for_each(|line| hunks.push(line, &mut text));
            delivery
                .hunks
                .take_if(|_| chunk.is_last)
                .iter_mut()
                .for_each(|hunks| hunks.flush(&mut text));
            console.print_data(&text)
        } else if self.write {
            replace(delivery, console, chunk);
            Ok(())
        } else {
            console.print_data(&delivery.joiner.join(input, new))
        }
    }
}

/// The new text of a record. What a reader should know about it goes to the page's notes.
fn rewrite(
    rewriter: &Rewriter,
    record: &Record<'_>,
    page: &mut Page<Texts>,
    short: &Short,
) -> Vec<u8> {
    let (mut new, mut findings) = (String::new(), record.findings().to_vec());
    match record.body {
        Body::Game(game) => match rewriter.game(&mut new, game.game, game.verdict) {
            // What is left is the warnings that rewriting hides or cannot mend.
            Rewritten::Standard => {
                findings.retain(|finding| {
                    finding.code != Code::ForeignNotation && !Rules::STRICT.contains(&finding.code)
                });
                findings
                    .iter_mut()
                    .for_each(|finding| finding.severity = Severity::Warning);
            }
            Rewritten::Repaired(repair) => {
                let (file, start) = (
                    printable(&record.source.input.name),
                    record.source.locate(repair.spans[0].start()),
                );
                page.notes += &format!(
                    "{file}:{}:{}: repaired: {}\n",
                    start.line,
                    start.column,
                    printable(&repair.description)
                );
                findings.clear();
            }
            Rewritten::Unchanged => {}
        },
        Body::Prose(_) => {
            Rewriter::prose(
                &mut new,
                &record.source.text.decode(record.span),
                findings.iter().any(Finding::is_error),
            );
        }
        Body::Unread(_) | Body::Position(_) => {
            page.note(record, &findings, short);
            return record.bytes().to_vec();
        }
    }
    page.note(record, &findings, short);
    new.into_bytes()
}

/// What in a record shows that the file is not what it was taken for, so that rewriting it would do harm.
fn objection(record: &Record<'_>) -> Option<&'static str> {
    let is_whole_file = matches!(record.body, Body::Unread(_));
    if is_whole_file
        && record
            .findings()
            .iter()
            .any(|finding| finding.code == Code::NoGames)
    {
        Some("it holds no games")
    } else if record.bytes().contains(&0) {
        Some("it holds binary data")
    } else if record.source.input.storage == Storage::Transcoded
        && memmem::find(record.bytes(), "\u{FFFD}".as_bytes()).is_some()
    {
        Some("some of it is not text in its encoding")
    } else {
        None
    }
}

/// A file that cannot be replaced is reported, and the others are still done.
fn replace(delivery: &mut Delivery, console: &mut Console, chunk: &Chunk<Page<Texts>>) {
    let input = &chunk.input;
    let is_wanted = !chunk.is_last || delivery.is_changed && chunk.failure.is_none();
    let draft = delivery.replacement.take();
    if !is_wanted {
        return;
    }
    let begin = || match &input.path {
        Some(path) if input.storage != Storage::Compressed => Replacement::begin(path),
        _ => Err(io::Error::other(
            "it is compressed; unpack it first, or write to another file with --output",
        )),
    };
    let draft = draft
        .unwrap_or_else(begin)
        .and_then(|mut draft| draft.write(&chunk.output.own.new).map(|()| draft));
    if !chunk.is_last {
        delivery.replacement = Some(draft);
    } else if let Some(objection) = delivery.objection {
        console.raise(Exit::InputHasErrors);
        console.note(&format!(
            "left {} as it was: {objection}\n",
            printable(&input.name)
        ));
    } else if let Err(error) = draft.and_then(Replacement::commit) {
        console.fail(&format!(
            "cannot rewrite {}, which is left as it was: {error}",
            input.name
        ));
    } else if !console.is_quiet {
        let conversion = delivery
            .code_page
            .map(|name| format!(", reading what was not UTF-8 as {name}"))
            .unwrap_or_default();
        console.note(&format!("rewrote {}{conversion}\n", printable(&input.name)));
    }
}
