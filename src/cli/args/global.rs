//! The flags that every command has.

use std::path::{Path, PathBuf};

use clap::{ArgAction, Args, ColorChoice, ValueHint};

use crate::cli::console::Console;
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
        Console::new(color, self.quiet, self.threads.unwrap_or(0).into())
    }
}

#[derive(Args)]
pub(crate) struct OutputArgs {
    /// Write to a file; its ending chooses the format, and .zst or .gz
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
