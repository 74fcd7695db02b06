//! `chesstool validate`.

use std::io::{self, BufRead, BufReader, Seek, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use anyhow::Result;
use clap::Args;
use tempfile::SpooledTempFile;

use crate::cli::args::{Global, OutputArgs};
use crate::cli::console::Console;
use crate::cli::game_input::{Effort, GameInput};
use crate::cli::page::{self, Page};
use crate::cli::rule_choice::RuleChoice;
use crate::cli::values::one_of;
use crate::pipeline::{Record, Wanted};
use crate::report::findings::{Diagnostic, Format, FormatName, Printed, Short, summary};
use crate::stats::{Merge, Summary};

const EXAMPLES: &str = "\
Examples:
  chesstool validate games.pgn
  chesstool validate --format github --deny warnings .
  chesstool validate --statistics --max-findings 0 archive.pgn.zst";

/// After so many findings in full, the default format goes on with a line for each.
const MAX_IN_FULL: u64 = 50;
/// A report that is held back goes to a temporary file once it is this large.
const MAX_HELD_IN_MEMORY: usize = 4 << 20;

/// Report everything that is wrong in PGN, FEN and EPD files
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Validate {
    /// text, full, short, github, gitlab, sarif, junit, csv or jsonl
    #[arg(long, value_name = "NAME", default_value = "text", value_parser = one_of::<FormatName>())]
    #[arg(hide_possible_values = true, hide_default_value = true)]
    format: FormatName,
    #[command(flatten)]
    output: OutputArgs,
    /// Count the findings by code
    #[arg(long)]
    statistics: bool,
    /// Print at most N findings; all are still counted
    #[arg(long, value_name = "N")]
    max_findings: Option<u64>,
    /// Do not search for the slip that broke a game
    #[arg(long)]
    no_repair: bool,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    rules: RuleChoice,
    #[command(flatten)]
    input: GameInput,
}

/// A finding in words. Only the printer knows its place in the run, and so which form it needs, if any.
struct Rendered {
    is_error: bool,
    text: String,
    one_line: String,
}

#[derive(Default)]
struct Gathered {
    summary: Summary,
    findings: Vec<Rendered>,
}

impl Validate {
    pub(super) fn run(&self, global: &Global, console: &mut Console) -> Result<()> {
        let mut survey = self
            .input
            .survey(Wanted::Either, self.rules.clone(), global, console)?;
        self.effort.apply(&mut survey);
        survey.judging.suggests_repairs = !self.no_repair && self.max_findings != Some(0);
        console.open(&self.output, &survey.origins)?;

        let (format, short) = (self.format.format(console.palette), Short(console.palette));
        let most = self.max_findings.unwrap_or(u64::MAX);
        let most_in_format = if self.format == FormatName::Text {
            most.min(MAX_IN_FULL)
        } else {
            most
        };
        let printed_so_far = AtomicU64::new(0);
        let render = |record: &Record<'_>, page: &mut Page<Gathered>| {
            page.own.summary.add(record);
            page.count(record.findings());
            for finding in record.findings() {
                // Its place in the run is at least this, so a form that is past its limit need not be made.
                let least_place = printed_so_far.load(Relaxed) + page.own.findings.len() as u64;
                if least_place >= most {
                    break;
                }
                let (diagnostic, mut text, mut one_line) = (
                    Diagnostic::new(record, finding),
                    String::new(),
                    String::new(),
                );
                if least_place < most_in_format {
                    format.finding(&mut text, &diagnostic);
                }
                if most_in_format < most {
                    short.finding(&mut one_line, &diagnostic);
                }
                page.own.findings.push(Rendered {
                    is_error: finding.is_error(),
                    text,
                    one_line,
                });
            }
        };

        let mut printer = Printer::begin(&*format, most, most_in_format, console)?;
        let (mut total, mut files) = (Summary::default(), 0);
        page::run(&survey, console, render, |console, chunk| {
            files += u64::from(chunk.is_last && chunk.failure.is_none());
            total.merge(chunk.output.own.summary);
            printer.print(&chunk.output.own.findings, console)?;
            printed_so_far.store(printer.count(), Relaxed);
            Ok(())
        })?;
        let (printed, was_shortened) = (printer.printed, printer.count() > most_in_format);
        printer.finish(console)?;

        let is_for_people = matches!(self.format, FormatName::Text | FormatName::Full);
        let palette = if is_for_people {
            console.palette
        } else {
            console.error_palette
        };
        let mut closing = String::from(if was_shortened && !console.is_quiet {
            "\n"
        } else {
            ""
        });
        if self.statistics || was_shortened && !console.is_quiet {
            closing += &summary::statistics(&total, palette);
        }
        if !console.is_quiet && files > 0 {
            closing += &summary::summary(&total, files, printed, palette);
        }
        if is_for_people {
            console.print(&closing)?;
        } else {
            console.note(&closing);
        }
        Ok(())
    }
}

/// Puts a report together from findings that come in order.
struct Printer<'a> {
    format: &'a dyn Format,
    most: u64,
    most_in_format: u64,
    printed: Printed,
    held_back: Option<SpooledTempFile>,
}

impl<'a> Printer<'a> {
    fn begin(
        format: &'a dyn Format,
        most: u64,
        most_in_format: u64,
        console: &mut Console,
    ) -> io::Result<Self> {
        let held_back = format
            .opens_with_counts()
            .then(|| SpooledTempFile::new(MAX_HELD_IN_MEMORY));
        if held_back.is_none() {
            console.print(&format.opening(Printed::default()))?;
        }
        Ok(Self {
            format,
            most,
            most_in_format,
            printed: Printed::default(),
            held_back,
        })
    }

    fn count(&self) -> u64 {
        self.printed.errors + self.printed.warnings
    }

    fn print(&mut self, findings: &[Rendered], console: &mut Console) -> io::Result<()> {
        let mut text = String::new();
        for finding in findings {
            match self.count() {
                place if place >= self.most => break,
                0 => text += &finding.text,
                place if place < self.most_in_format => {
                    text.extend([self.format.separator(), &finding.text])
                }
                place if place == self.most_in_format => {
                    text.extend([
                        "From here on, one line a finding; `--format full` shows them all as above.\n\n",
                        &finding.one_line,
                    ]);
                }
                _ => text += &finding.one_line,
            }
            *if finding.is_error {
                &mut self.printed.errors
            } else {
                &mut self.printed.warnings
            } += 1;
        }
        match &mut self.held_back {
            Some(file) => file.write_all(text.as_bytes()),
            None => console.print(&text),
        }
    }

    fn finish(self, console: &mut Console) -> io::Result<()> {
        if let Some(mut file) = self.held_back {
            console.print(&self.format.opening(self.printed))?;
            file.rewind()?;
            BufReader::new(file)
                .lines()
                .try_for_each(|line| console.print(&(line? + "\n")))?;
        }
        console.print(self.format.closing())
    }
}
