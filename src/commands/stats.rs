//! `stats`: counts the chosen games, adds up saved counts, or proposes spellings of names.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};

use super::Notes;
use super::driver::Visitor;
use crate::cli::console::Console;
use crate::identity::players::{Appearance, Spellings};
use crate::pipeline::{Origin, SideFile};
use crate::query::Job;
use crate::query::record::{GameRecord, Record};
use crate::report::stats::{StatsFormat, StatsReport};
use crate::report::{Formulas, Style, printable, spellings_as_csv};
use crate::stats::events::InputPlace;
use crate::stats::{Collector, Grouping, LoadError, SavedShard, Stats, check_shards};
use crate::web;
use crate::web::stats::PageHeader;

impl Visitor for Collector {
    type Output<'a> = Stats;

    fn new_output(&self) -> Stats {
        Stats::default()
    }

    fn visit_game(&self, _: &Record<'_>, game: GameRecord<'_>, stats: &mut Stats, _: &mut Notes) {
        let place = InputPlace {
            input: &game.source.input.name,
            number: game.number,
        };
        self.add(stats, game.checked(), place, game.found.copied());
    }

    fn visit_record(&self, record: &Record<'_>, stats: &mut Stats, notes: &mut Notes) {
        if record.game().is_none() {
            stats.add_findings(record.findings());
            notes.report_briefly(record);
        }
    }
}

/// Counts the job's games. Each table is exact up to `max_rows`.
pub(crate) fn count_games(
    mut job: Job,
    collector: &Collector,
    max_rows: usize,
    console: &mut Console,
) -> Result<Stats> {
    let request = &collector.request;
    // Other shards must be read for a sample, which needs true game numbers, and for a match's first game.
    job.options.skips_other_shards = !job.options.selection.is_sampled() && !request.matches;
    if request.depth.is_some() {
        job.chess_only.push("the opening tree".into());
    }
    if collector.openings.is_some() && request.by.contains(&Grouping::Opening) {
        job.chess_only.push("the list of openings".into());
    }

    let mut total = Stats::new(request.clone());
    total.shard = job.settings.reading.shard.map(|shard| SavedShard {
        number: shard.index + 1,
        count: shard.count,
        input_bytes: job.origins.iter().map(Origin::size).sum(),
    });
    job.run(collector, console, |batch, _| {
        total
            .absorb(batch.output, max_rows)
            .map_err(io::Error::other)
    })?;
    Ok(total)
}

/// Gathers the players of each game.
struct PlayerCollector;

impl Visitor for PlayerCollector {
    type Output<'a> = Vec<Appearance>;

    fn new_output(&self) -> Vec<Appearance> {
        Vec::new()
    }

    fn visit_game(
        &self,
        _: &Record<'_>,
        game: GameRecord<'_>,
        players: &mut Vec<Appearance>,
        _: &mut Notes,
    ) {
        players.extend(Appearance::of_both(game.game).into_iter().flatten());
    }
}

/// Prints a proposed spelling for each name of a player who has several.
pub(crate) fn print_spellings(job: &Job, formulas: Formulas, console: &mut Console) -> Result<()> {
    let mut spellings = Spellings::default();
    job.run(&PlayerCollector, console, |batch, _| {
        for player in batch.output {
            spellings.add(&player, &());
        }
        Ok(())
    })?;
    Ok(console.print(&spellings_as_csv(&spellings.proposals(), formulas))?)
}

/// Adds up files that were saved with `--format json`.
pub(crate) fn merge_saved(paths: &[PathBuf], max_rows: usize) -> Result<Stats> {
    let mut total: Option<Stats> = None;
    let mut shards = Vec::new();
    let mut files = BTreeSet::new();
    for path in paths {
        let part = load(path)?;
        ensure!(
            files.insert(path.canonicalize().unwrap_or_else(|_| path.clone())),
            "cannot merge: {} is given more than once",
            path.display()
        );
        shards.extend(part.shard);
        let total = total.get_or_insert_with(|| Stats::new(part.request.clone()));
        ensure!(
            total.request.counts_the_same_as(&part.request),
            "cannot merge {} and {}: they differ in --by, --depth, --standings, --match, --openings, --book or the player of --by side",
            paths[0].display(),
            path.display()
        );
        total.request.show_events_as(&part.request);
        total
            .request
            .player
            .take_if(|own| part.request.player.as_ref() != Some(own));
        total.absorb(part, max_rows)?;
    }
    check_shards(&shards)?;
    Ok(total.unwrap_or_default())
}

fn load(path: &Path) -> Result<Stats> {
    let name = path.display();
    let json = SideFile::Statistics.read(path)?;
    Stats::from_json(&json).map_err(|error| match error {
        LoadError::Malformed(cause) => {
            let why = "it is not the output of `stats --format json`";
            anyhow!("cannot merge {name}: {why}: {cause}")
        }
        LoadError::UnsupportedVersion { found, supported } => anyhow!(
            "cannot merge {name}: it has format version {found}, \
             and this release reads up to {supported}; upgrade chesstool"
        ),
    })
}

/// How statistics are shown.
pub(crate) struct Presentation {
    pub(crate) format: StatsFormat,
    /// Limits the rows of each ranked table.
    pub(crate) top: Option<usize>,
    pub(crate) style: Style,
    pub(crate) header: PageHeader,
}

/// Prints statistics, and notes what they lack.
pub(crate) fn print_stats(
    stats: &Stats,
    presentation: &Presentation,
    console: &mut Console,
) -> Result<()> {
    let Presentation {
        format,
        top,
        style,
        ref header,
    } = *presentation;
    let report = StatsReport::new(stats, format, top);
    let text = match format {
        StatsFormat::Text => report.text(style.palette),
        StatsFormat::Json => report.json(),
        StatsFormat::Csv => report.csv(style.formulas),
        StatsFormat::Html => web::stats::render(header, &report),
    };
    console.print(&text)?;

    let mut notes = report.omissions();
    match format {
        // The reader has the same notes on the screen already.
        StatsFormat::Text if console.prints_to_terminal() => notes.clear(),
        StatsFormat::Html => notes.extend(report.advice()),
        _ => {}
    }
    for note in notes {
        console.note(&format!("note: {}\n", printable(&note)));
    }
    if format == StatsFormat::Json
        && let Err(error) = SideFile::Statistics.check_size(text.len())
    {
        console.note(&format!(
            "warning: --merge cannot read this output: {error}\n"
        ));
    }
    Ok(())
}
