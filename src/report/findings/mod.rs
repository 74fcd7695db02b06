//! The formats of `validate`.

mod csv;
mod github;
mod gitlab;
mod jsonl;
mod junit;
mod sarif;
mod short;
pub(crate) mod summary;
mod text;

pub(super) use self::jsonl::Fields;
pub(crate) use self::short::Short;
pub(crate) use self::text::Full;
use super::Palette;
use crate::judge::Finding;
use crate::names::named_enum;
use crate::pgn::KnownTag;
use crate::pipeline::{Location, Record};

named_enum! {
    pub(crate) enum FormatName {
        /// `full` for the first findings, and `short` for the rest.
        Text = "text",
        Full = "full",
        Short = "short",
        Github = "github",
        Gitlab = "gitlab",
        Sarif = "sarif",
        Junit = "junit",
        Csv = "csv",
        Jsonl = "jsonl",
    }
}

impl FormatName {
    pub(crate) fn format(self, palette: Palette) -> Box<dyn Format> {
        match self {
            Self::Text | Self::Full => Box::new(Full(palette)),
            Self::Short => Box::new(Short(palette)),
            Self::Github => Box::new(github::Github),
            Self::Gitlab => Box::new(gitlab::Gitlab),
            Self::Sarif => Box::new(sarif::Sarif),
            Self::Junit => Box::new(junit::Junit),
            Self::Csv => Box::new(csv::Csv),
            Self::Jsonl => Box::new(jsonl::Jsonl),
        }
    }
}

/// How many findings a report holds.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Printed {
    pub(crate) errors: u64,
    pub(crate) warnings: u64,
}

/// A report is an opening, findings with a separator between them, and a closing.
pub(crate) trait Format: Sync {
    fn finding(&self, out: &mut String, diagnostic: &Diagnostic<'_>);

    /// `printed` is known only if [`Format::opens_with_counts`].
    fn opening(&self, _printed: Printed) -> String {
        String::new()
    }

    /// If so, the findings have to be held back until the end of the run.
    fn opens_with_counts(&self) -> bool {
        false
    }

    fn separator(&self) -> &'static str {
        ""
    }

    fn closing(&self) -> &'static str {
        ""
    }
}

/// A finding with its place in a file.
#[derive(Clone, Copy)]
pub(crate) struct Diagnostic<'a> {
    record: &'a Record<'a>,
    finding: &'a Finding,
    start: Location,
}

impl<'a> Diagnostic<'a> {
    pub(crate) fn new(record: &'a Record<'a>, finding: &'a Finding) -> Self {
        Self {
            record,
            finding,
            start: record.source.locate(finding.span.start()),
        }
    }

    fn file(&self) -> &'a str {
        &self.record.source.input.name
    }

    /// The path as CI services want it, with forward slashes and no `./`.
    fn repository_path(&self) -> String {
        self.file()
            .replace(std::path::MAIN_SEPARATOR, "/")
            .trim_start_matches("./")
            .to_owned()
    }

    /// Just after the text at fault.
    fn end(&self) -> Location {
        self.record.source.locate(self.finding.span.end())
    }

    fn tag(&self, name: KnownTag) -> Option<String> {
        const LONGEST: usize = 80;
        Some(
            self.record
                .game()?
                .game
                .given_value(name)?
                .chars()
                .take(LONGEST)
                .collect(),
        )
    }

    /// `game 3, Morphy - Anderssen, round 9`.
    fn game(&self) -> Option<String> {
        let mut parts = vec![format!("game {}", self.record.game()?.number)];
        let (white, black) = (self.tag(KnownTag::White), self.tag(KnownTag::Black));
        if white.is_some() || black.is_some() {
            parts.push(
                [white, black]
                    .map(|name| name.unwrap_or("?".into()))
                    .join(" - "),
            );
        }
        parts.extend(
            self.tag(KnownTag::Round)
                .map(|round| format!("round {round}")),
        );
        Some(parts.join(", "))
    }

    /// The message, the game and the help, a line each and safe to print.
    fn paragraph(&self) -> String {
        let help = help(self.finding).map(|help| format!("help: {help}"));
        let lines = [self.finding.message.clone()]
            .into_iter()
            .chain(self.game())
            .chain(help);
        lines
            .map(|line| super::printable(&line).into_owned())
            .collect::<Vec<_>>()
            .join("\n")
    }
}

/// The repairs in words, then the other help. A guess at the move itself adds nothing to a tested repair of it.
fn help(finding: &Finding) -> impl Iterator<Item = &str> {
    let is_repaired = finding
        .repairs
        .iter()
        .any(|repair| Some(repair.ply) == finding.ply || repair.is_clear_best);
    let other = finding
        .help
        .iter()
        .filter(move |help| !is_repaired || !help.starts_with("did you mean"));
    finding
        .repairs
        .iter()
        .map(|repair| &repair.description)
        .chain(other)
        .map(String::as_str)
}
