//! Colour, and the other choices about an output that several formats share.

use std::fmt::Display;

use anstyle::AnsiColor;

use super::csv_writer::Formulas;
use crate::lint::Severity;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Palette {
    pub(crate) has_color: bool,
}

impl Palette {
    pub(super) fn paint(self, style: anstyle::Style, text: impl Display) -> String {
        if self.has_color {
            format!("{style}{text}{style:#}")
        } else {
            text.to_string()
        }
    }

    pub(super) fn bold(self, text: impl Display) -> String {
        self.paint(anstyle::Style::new().bold(), text)
    }

    pub(super) fn dim(self, text: impl Display) -> String {
        self.paint(anstyle::Style::new().dimmed(), text)
    }

    pub(super) fn accent(self, text: impl Display) -> String {
        self.paint(AnsiColor::Cyan.on_default(), text)
    }

    pub(crate) fn severity(self, severity: Severity, text: impl Display) -> String {
        let color = if severity == Severity::Error {
            AnsiColor::BrightRed
        } else {
            AnsiColor::Yellow
        };
        self.paint(color.on_default().bold(), text)
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Style {
    pub(crate) palette: Palette,
    pub(crate) formulas: Formulas,
}
