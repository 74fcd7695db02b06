//! The table of `stats --spellings`, which `--names` reads.

use super::csv_writer::{CsvWriter, Formulas};
use crate::identity::{Profile, Proposal};

const HEADER: [&str; 8] = [
    "from",
    "to",
    "from_games",
    "from_years",
    "from_rating",
    "to_games",
    "to_years",
    "to_rating",
];

/// Writes each name with its replacement, and the evidence by which a reader can judge the two.
pub(crate) fn spellings_as_csv(proposals: &[Proposal<'_>], formulas: Formulas) -> String {
    let mut writer = CsvWriter::new(formulas);
    writer.write_row(HEADER);
    for Proposal { from, to } in proposals {
        let figures = [evidence(from), evidence(to)].concat();
        let names = [&*from.name.text, &*to.name.text];
        writer.write_row(names.into_iter().chain(figures.iter().map(String::as_str)));
    }
    writer.take_text()
}

/// The games, the years and the mean rating of a spelling.
fn evidence(profile: &Profile) -> [String; 3] {
    let years = match &profile.years {
        None => String::new(),
        Some(years) if years.start() == years.end() => years.start().to_string(),
        Some(years) => format!("{}-{}", years.start(), years.end()),
    };
    let rating = profile.rating().map(|rating| rating.to_string());
    [profile.games.to_string(), years, rating.unwrap_or_default()]
}
