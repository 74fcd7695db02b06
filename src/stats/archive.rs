//! All that is learnt of an archive. As JSON, this is the form in which statistics are saved to be merged later.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::counts::{Counts, Merge, merge_fields};
use super::events::{MovelessGames, Tournament};
use super::grouping::Grouping;
use super::move_quality::MoveQuality;
use super::request::Request;
use super::score::Score;
use super::summary::Totals;
use super::table::Table;
use super::tree::Node;
use crate::lint::{Code, Finding};
use crate::pgn::Date;
use crate::play::Ending;
use crate::replay::{Evidence, Reason};

/// Raise this for any change that an older release would misread, and teach [`Stats::from_json`] the old form.
const FORMAT_VERSION: u32 = 2;
/// The width in half-moves of a class of game lengths.
pub(crate) const LENGTH_STEP: u32 = 10;

/// Why saved statistics cannot be read.
#[derive(Debug)]
pub(crate) enum LoadError {
    /// The text is not JSON, or is JSON of something else.
    Malformed(serde_json::Error),
    /// A release with another format saved it.
    UnsupportedVersion { found: u32, supported: u32 },
}

/// Apart from `totals`, `findings` and `tournaments`, everything is of valid games.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Stats {
    format_version: u32,
    pub(crate) request: Request,
    #[serde(flatten)]
    pub(crate) totals: Totals,
    pub(crate) plies: u64,
    pub(crate) endings: Counts<Ending>,
    pub(crate) reasons: Counts<Reason>,
    pub(crate) evidence: Counts<Evidence>,
    /// Games with a finding of each code. A finding outside any game counts as one.
    pub(crate) findings: Counts<Code>,
    /// By the least number of half-moves in the class.
    pub(crate) lengths: Counts<u32>,
    /// Each player of each game, by the least rating in the class.
    pub(crate) ratings: Counts<u32>,
    /// By date in its saved form, which is that of [`Date::to_number`].
    dates: Counts<u32>,
    pub(crate) groups: BTreeMap<Grouping, Table<Score>>,
    pub(crate) tree: Table<Node>,
    pub(crate) tournaments: Table<Tournament>,
    /// Kept beside the table of players.
    #[serde(default, skip_serializing_if = "Table::is_blank")]
    pub(crate) moveless: Table<MovelessGames>,
    /// By player, beside that table too.
    #[serde(default, skip_serializing_if = "Table::is_blank")]
    pub(crate) move_quality: Table<MoveQuality>,
}

merge_fields!(
    Stats: totals, plies, endings, reasons, evidence, findings, lengths, ratings, dates, groups,
        tree, tournaments, moveless, move_quality;
    keeping format_version, request
);

impl Default for Stats {
    fn default() -> Self {
        Self {
            format_version: FORMAT_VERSION,
            request: Request::default(),
            totals: Totals::default(),
            plies: 0,
            endings: Counts::default(),
            reasons: Counts::default(),
            evidence: Counts::default(),
            findings: Counts::default(),
            lengths: Counts::default(),
            ratings: Counts::default(),
            dates: Counts::default(),
            groups: BTreeMap::new(),
            tree: Table::default(),
            tournaments: Table::default(),
            moveless: Table::default(),
            move_quality: Table::default(),
        }
    }
}

impl Stats {
    /// Statistics of no games.
    pub(crate) fn new(request: Request) -> Self {
        let mut groups = BTreeMap::new();
        for grouping in request.groupings() {
            groups.insert(grouping, Table::default());
        }
        Self {
            request,
            groups,
            ..Self::default()
        }
    }

    pub(crate) fn from_json(json: &[u8]) -> Result<Self, LoadError> {
        #[derive(Deserialize)]
        struct Header {
            format_version: u32,
        }

        // The version is read alone first, since the rest of another format may not parse.
        let header: Header = serde_json::from_slice(json).map_err(LoadError::Malformed)?;
        if !(1..=FORMAT_VERSION).contains(&header.format_version) {
            return Err(LoadError::UnsupportedVersion {
                found: header.format_version,
                supported: FORMAT_VERSION,
            });
        }

        let mut stats: Self = serde_json::from_slice(json).map_err(LoadError::Malformed)?;
        if stats.format_version == 1 {
            stats.tournaments.migrate_from_format_1();
        }
        stats.format_version = FORMAT_VERSION;
        Ok(stats)
    }

    /// Merges, and keeps each table within so many rows.
    pub(crate) fn absorb(&mut self, other: Self, max_rows: usize) {
        self.merge(other);

        for table in self.groups.values_mut() {
            table.shrink_to(max_rows);
        }
        self.tree.shrink_to(max_rows);
        self.tournaments.shrink_to(max_rows);
        self.moveless.shrink_to(max_rows);
        self.move_quality.shrink_to(max_rows);
    }

    /// Counts each code once among the findings of one game, or of one stretch between games.
    pub(crate) fn add_findings(&mut self, findings: &[Finding]) {
        for (index, finding) in findings.iter().enumerate() {
            let earlier = &findings[..index];
            let is_repeat = earlier.iter().any(|other| other.code == finding.code);
            if !is_repeat {
                self.findings.add(finding.code);
            }
        }
    }

    pub(super) fn add_date(&mut self, date: Date) {
        self.dates.add(date.to_number());
    }

    pub(crate) fn games_by_date(&self) -> Counts<Date> {
        self.dates.regroup(|&number| Date::from_number(number))
    }
}
