//! The flags that every command has.

use std::num::NonZero;
use std::path::{Path, PathBuf};

use clap::{ArgAction, Args, ColorChoice, ValueHint};

use crate::console::Console;
use crate::names::Named;
use crate::pipeline::plain_extension;
use crate::report::{Formulas, Palette, Style};

#[derive(Args)]
#[command(next_help_heading = "General")]
pub(crate) struct Global {
    /// Number of threads [default: all cores]
    #[arg(short = 'j', long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(..=1024))]
    threads: Option<u16>,
    /// Use colour: auto, always or never
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        default_value = "auto",
        hide_default_value = true,
        hide_possible_values = true
    )]
    color: ColorChoice,
    /// Print no summary and no progress
    #[arg(short, long, global = true)]
    quiet: bool,
    /// Print help
    #[arg(short, long, global = true, action = ArgAction::HelpShort)]
    help: (),
}

impl Global {
    pub(crate) fn console(&self) -> Console {
        let color = (self.color != ColorChoice::Auto).then_some(self.color == ColorChoice::Always);
        Console::new(color, self.quiet, self.threads())
    }

    fn threads(&self) -> NonZero<usize> {
        let asked = NonZero::new(self.threads.unwrap_or(0).into());
        asked.unwrap_or_else(|| {
            std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN)
        })
    }
}

#[derive(Args)]
pub(crate) struct OutputArgs {
    /// Write to a file, compressed if it ends in .zst or .gz
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
}

impl OutputArgs {
    /// The file to write to, or `None` for standard output.
    pub(crate) fn file(&self) -> Option<&Path> {
        self.output
            .as_deref()
            .filter(|path| path.as_os_str() != "-")
    }

    /// Notes an extension that names another format. The format stays as it is, since scripts rely on that.
    pub(crate) fn note_if_misnamed<F: Named>(&self, format: F, console: &Console) {
        let written = format.name();
        if let Some(named) = self.extension()
            && F::from_name(&named).is_some()
            && named != written
        {
            console.advise(&format!("note: the output is named .{named} but written as {written}; for {named}, give --format {named}"));
        }
    }

    /// The extension of the file, before any suffix for compression.
    pub(crate) fn extension(&self) -> Option<String> {
        plain_extension(&self.file()?.to_string_lossy())
    }
}

#[derive(Args)]
pub(crate) struct CsvArgs {
    /// In CSV, do not put ' before text that looks like a formula
    #[arg(long)]
    no_formula_guard: bool,
}

impl CsvArgs {
    pub(crate) fn style(&self, palette: Palette) -> Style {
        let formulas = if self.no_formula_guard {
            Formulas::Unguarded
        } else {
            Formulas::Guarded
        };
        Style { palette, formulas }
    }
}
