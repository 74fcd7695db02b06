//! All that `stats` learns of an archive. As JSON, this is the stored format that `--merge` reads.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::counts::merge_fields;
use super::grouping::rating;
use super::tournament::{self, Tournament};
use super::tree::{self, Node};
use super::{Counts, Grouping, Merge, OpeningNames, Score, Table, Totals};
use crate::chess::{Color, Ending};
use crate::judge::{Code, Evidence, Finding, Reason, Status, Verdict};
use crate::pgn::Game;

/// Raise this for any change that an older file cannot be read under, and teach [`Stats::from_json`] the old form.
const FORMAT_VERSION: u32 = 1;
/// The width in half-moves of a class of game lengths.
pub(crate) const LENGTH_STEP: u32 = 10;
/// The width of a class of ratings.
pub(crate) const RATING_STEP: u32 = 100;
/// These are cheap, and part of every overview.
const ALWAYS_GROUPED: [Grouping; 2] = [Grouping::Opening, Grouping::TimeControl];

/// What was asked for. Only statistics that answer the same request can be merged.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Request {
    pub(crate) by: BTreeSet<Grouping>,
    /// Of the opening tree, in half-moves.
    pub(crate) depth: Option<u8>,
    pub(crate) standings: bool,
    /// The checksum of the list of opening names.
    pub(crate) openings: Option<u32>,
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
    /// By date as the number YYYYMMDD, with 00 for an unknown month or day.
    pub(crate) dates: Counts<u32>,
    pub(crate) groups: BTreeMap<Grouping, Table<Score>>,
    pub(crate) tree: Table<Node>,
    pub(crate) tournaments: Table<Tournament>,
}

merge_fields!(Stats: totals, plies, endings, reasons, evidence, findings, lengths, ratings, dates, groups, tree, tournaments;
    keeping format_version, request);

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
        }
    }
}

impl Stats {
    /// Statistics of no games.
    pub(crate) fn new(request: Request) -> Self {
        let groups = ALWAYS_GROUPED
            .iter()
            .chain(&request.by)
            .map(|&grouping| (grouping, Table::default()))
            .collect();
        Self {
            request,
            groups,
            ..Self::default()
        }
    }

    pub(crate) fn from_json(json: &[u8]) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Version {
            format_version: u32,
        }
        let not_ours = |error| format!("it is not the output of `stats --format json`: {error}");
        match serde_json::from_slice::<Version>(json)
            .map_err(not_ours)?
            .format_version
        {
            FORMAT_VERSION => serde_json::from_slice(json).map_err(not_ours),
            other => Err(format!(
                "it has format version {other}, and this release reads {FORMAT_VERSION}; upgrade chesstool"
            )),
        }
    }

    /// Merges, and keeps each table within so many rows.
    pub(crate) fn absorb(&mut self, other: Self, most_rows: usize) {
        self.merge(other);
        self.groups
            .values_mut()
            .for_each(|table| table.shrink_to(most_rows));
        self.tree.shrink_to(most_rows);
        self.tournaments.shrink_to(most_rows);
    }

    /// Counts each code once among the findings of one game, or of one stretch between games.
    pub(crate) fn add_findings(&mut self, findings: &[Finding]) {
        for (index, finding) in findings.iter().enumerate() {
            if findings[..index]
                .iter()
                .all(|earlier| earlier.code != finding.code)
            {
                self.findings.add(finding.code);
            }
        }
    }
}

/// Adds games to statistics.
pub(crate) struct Collector {
    pub(crate) request: Request,
    pub(crate) openings: Option<OpeningNames>,
}

impl Collector {
    pub(crate) fn add(&self, stats: &mut Stats, game: &Game<'_>, verdict: &Verdict) {
        stats.totals.add(verdict);
        stats.add_findings(&verdict.findings);
        if self.request.standings {
            tournament::add(&mut stats.tournaments, game, verdict);
        }
        if verdict.status != Status::Valid {
            return;
        }
        stats.plies += verdict.moves.len() as u64;
        stats.endings.add(verdict.ending);
        stats.reasons.add(verdict.reason);
        stats.evidence.add(verdict.evidence);
        stats
            .lengths
            .add(verdict.moves.len() as u32 / LENGTH_STEP * LENGTH_STEP);
        for rating in Color::ALL.into_iter().filter_map(|side| rating(game, side)) {
            stats.ratings.add(rating / RATING_STEP * RATING_STEP);
        }
        if let Some(date) = game.date() {
            stats.dates.add(date.to_number());
        }
        let asked_for = self
            .request
            .by
            .iter()
            .filter(|grouping| !ALWAYS_GROUPED.contains(grouping));
        for &grouping in ALWAYS_GROUPED.iter().chain(asked_for) {
            grouping.add(
                stats.groups.entry(grouping).or_default(),
                game,
                verdict,
                self.openings.as_ref(),
            );
        }
        if let Some(depth) = self.request.depth {
            tree::add(
                &mut stats.tree,
                verdict,
                depth.into(),
                self.openings.as_ref(),
            );
        }
    }
}
