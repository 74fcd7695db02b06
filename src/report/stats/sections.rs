//! Lays statistics out as tables.

use std::fmt::Display;

use indicatif::HumanCount;

use super::section::{Cell, Column, Plot, Section};
use super::{timeline, tournaments};
use crate::judge::Evidence;
use crate::names::Named;
use crate::pgn::Outcome;
use crate::report::findings::summary::validity;
use crate::stats::{
    Branch, Counts, Grouping, LENGTH_STEP, RATING_STEP, Score, Stats, Totals, branches,
};

/// Rows of a ranked table in the overview, and of one that was asked for.
const OVERVIEW_ROWS: usize = 10;
const REQUESTED_ROWS: usize = 20;
/// Games of more half-moves than this share the last class.
const LONGEST_CLASS: u32 = 200;

pub(super) fn white_score(totals: &Totals) -> Option<f64> {
    let [wins, draws, losses] = [Outcome::WhiteWins, Outcome::Draw, Outcome::BlackWins]
        .map(|result| totals.results.get(&result) as f64);
    Some((wins + draws / 2.0) / (wins + draws + losses)).filter(|share| share.is_finite())
}

/// The figures that head a report, each with its label.
pub(super) fn headline(stats: &Stats) -> Vec<(&'static str, String)> {
    let totals = &stats.totals;
    let mut figures = vec![(
        "Games",
        format!("{} ({})", HumanCount(totals.games), validity(totals)),
    )];
    figures
        .extend(white_score(totals).map(|share| ("White's score", Cell::Share(share).display())));
    if totals.valid > 0 {
        figures.push((
            "Average length",
            format!(
                "{:.1} moves",
                stats.plies as f64 / totals.valid as f64 / 2.0
            ),
        ));
    }
    if let (Some((&first, _)), Some((&last, _))) =
        (stats.dates.iter().next(), stats.dates.iter().next_back())
    {
        let until = if first == last {
            String::new()
        } else {
            format!(" to {}", timeline::date_label(last))
        };
        figures.push(("Dates", timeline::date_label(first) + &until));
    }
    figures
}

pub(super) fn overview(stats: &Stats, top: Option<usize>) -> Vec<Section> {
    let Stats { totals, .. } = stats;
    let draws = totals
        .draws_by_reason()
        .into_iter()
        .map(|(reason, evidence, count)| (format!("{reason} ({evidence})"), count));
    let lengths = classes(&stats.lengths, 2 * LENGTH_STEP, LONGEST_CLASS).map(|(least, count)| {
        match least / 2 {
            moves if least == LONGEST_CLASS => (format!("{moves}+"), count),
            moves => (format!("{moves}-{}", moves + LENGTH_STEP - 1), count),
        }
    });
    let ratings = classes(&stats.ratings, RATING_STEP, 5000)
        .map(|(least, count)| (format!("{least}-{}", least + RATING_STEP - 1), count));
    let presumed = stats.evidence.get(&Evidence::Presumed);
    let guesses = Vec::from_iter((presumed > 0).then(|| {
        format!(
            "{} of the resignations, agreements and forfeits are only presumed",
            HumanCount(presumed)
        )
    }));
    let mut sections = vec![
        counted("results", "Results", Plot::Bars, totals.results.iter()),
        counted("draws", "Draws by reason", Plot::Bars, draws),
        Section {
            notes: guesses,
            ..counted(
                "reasons",
                "Why games ended",
                Plot::Bars,
                stats.reasons.commonest_first(),
            )
        },
        counted(
            "evidence",
            "How that is known",
            Plot::Bars,
            stats.evidence.iter(),
        ),
        counted(
            "endings",
            "Endings on the board",
            Plot::Bars,
            stats.endings.commonest_first(),
        ),
        counted(
            "findings",
            "Findings",
            Plot::Bars,
            stats.findings.commonest_first(),
        ),
        counted("lengths", "Length in moves", Plot::Histogram, lengths),
        counted(
            "ratings",
            "Ratings, two to a game",
            Plot::Histogram,
            ratings,
        ),
        counted(
            "dates",
            "Games over time",
            Plot::Histogram,
            timeline::steps(&stats.dates),
        ),
    ];
    // A tag that no game has makes a table of one unknown row.
    let is_informative =
        |section: &Section| section.rows.len() != 1 || section.rows[0][0].plain() != "?";
    let groups = [Grouping::TimeControl, Grouping::Opening]
        .map(|by| grouped(stats, by, Some(top.unwrap_or(OVERVIEW_ROWS))));
    sections.extend(groups.into_iter().filter(is_informative));
    sections
}

pub(super) fn requested(stats: &Stats, top: Option<usize>) -> Vec<Section> {
    let rows = |by: Grouping| top.or((!by.is_scale()).then_some(REQUESTED_ROWS));
    let mut sections: Vec<Section> = stats
        .request
        .by
        .iter()
        .map(|&by| grouped(stats, by, rows(by)))
        .collect();
    sections.extend(
        stats
            .request
            .depth
            .map(|_| tree(stats, top.unwrap_or(2 * REQUESTED_ROWS))),
    );
    if stats.request.standings {
        sections.extend(tournaments::sections(stats, top));
    }
    sections
}

/// The counts in classes of one width, from the first that is used to the last, with no gaps.
fn classes(counts: &Counts<u32>, width: u32, last: u32) -> impl Iterator<Item = (u32, u64)> {
    let class = move |value: u32| value.min(last) / width;
    let ends = counts.iter().next().zip(counts.iter().next_back());
    ends.into_iter()
        .flat_map(move |((&least, _), (&most, _))| class(least)..=class(most))
        .map(move |index| {
            let members = counts.iter().filter(|&(&value, _)| class(value) == index);
            (
                index * width,
                members.fold(0u64, |sum, (_, count)| sum.saturating_add(count)),
            )
        })
}

fn counted(
    id: &'static str,
    title: &str,
    plot: Plot,
    counts: impl IntoIterator<Item = (impl Display, u64)>,
) -> Section {
    let counts: Vec<_> = counts.into_iter().collect();
    let total: f64 = counts.iter().map(|(_, count)| *count as f64).sum();
    let row = |(name, count): (_, u64)| {
        vec![
            Cell::Text(format!("{name}")),
            Cell::Count(count),
            Cell::share(Some(count as f64 / total)),
        ]
    };
    let columns = vec![
        Column::new("name", ""),
        Column::new("games", "Games"),
        Column::new("share", "Share"),
    ];
    Section {
        id,
        title: title.into(),
        columns,
        rows: counts.into_iter().map(row).collect(),
        plot,
        notes: Vec::new(),
    }
}

fn score_columns(whose: &str) -> [Column; 5] {
    let outcomes = if whose == "Score" {
        ["Won", "Drawn", "Lost"]
    } else {
        ["1-0", "1/2", "0-1"]
    };
    let [wins, draws, losses] = [
        ("wins", outcomes[0]),
        ("draws", outcomes[1]),
        ("losses", outcomes[2]),
    ]
    .map(|(key, heading)| Column::new(key, heading));
    [
        wins,
        draws,
        losses,
        Column::new("score", whose),
        Column::new("draw_rate", "Draws"),
    ]
}

fn score_cells(score: &Score) -> [Cell; 5] {
    let [wins, draws, losses] = [score.wins, score.draws, score.losses].map(Cell::Count);
    [
        wins,
        draws,
        losses,
        Cell::share(score.share()),
        Cell::share(score.draw_rate()),
    ]
}

/// Says so if a table is not exact.
pub(super) fn approximation(undercount: u64) -> Option<String> {
    (undercount > 0).then(|| {
        format!("approximate: past --max-keys the rarest rows were dropped, so a row may lack up to {undercount} of its games")
    })
}

fn grouped(stats: &Stats, by: Grouping, top: Option<usize>) -> Section {
    let table = stats.groups.get(&by);
    let mut ranked = table.map(|table| table.ranked()).unwrap_or_default();
    let known = ranked.len();
    ranked.truncate(top.unwrap_or(known));
    if by.is_scale() {
        ranked.sort_by_key(|&(name, _)| (name == "?", name.len(), name));
    }
    let mut columns = vec![Column::new("name", ""), Column::new("games", "Games")];
    columns.extend(score_columns(if by == Grouping::Player {
        "Score"
    } else {
        "White"
    }));
    columns.extend((by == Grouping::Player).then(|| Column::new("performance", "Perf")));
    let row = |&(name, score): &(&str, &Score)| {
        let performance = (by == Grouping::Player).then(|| Cell::number(score.performance()));
        [Cell::Text(name.into()), Cell::Count(score.games)]
            .into_iter()
            .chain(score_cells(score))
            .chain(performance)
            .collect()
    };
    let mut notes = Vec::from_iter(approximation(table.map_or(0, |table| table.undercount)));
    notes.extend((ranked.len() < known).then(|| {
        format!(
            "the {} with most games of {}; --top shows more",
            ranked.len(),
            HumanCount(known as u64)
        )
    }));
    let title = format!("By {}", by.name().replace('-', " "));
    Section {
        id: by.name(),
        title,
        columns,
        rows: ranked.iter().map(row).collect(),
        plot: Plot::Bars,
        notes,
    }
}

fn tree(stats: &Stats, rows: usize) -> Section {
    let mut columns = vec![
        Column {
            key: None,
            heading: Some(String::new()),
        },
        Column {
            key: Some("name"),
            heading: None,
        },
    ];
    columns.extend([
        Column::new("games", "Games"),
        Column::new("played", "This way"),
    ]);
    columns.extend(
        score_columns("White")
            .into_iter()
            .skip(3)
            .chain([Column::new("opening", "Opening")]),
    );
    let row = |Branch {
                   line,
                   played,
                   score,
                   name,
                   is_transposition,
                   ..
               }: Branch<'_>| {
        let (indent, last) = ("  ".repeat(line.len() - 1), &line[line.len() - 1]);
        let shown = format!(
            "{indent}{last}{}",
            if is_transposition {
                " (transposes)"
            } else {
                ""
            }
        );
        let counts = [
            Cell::Text(shown),
            Cell::Text(line.join(" ")),
            Cell::Count(score.games),
            Cell::Count(played),
        ];
        let name = name.map_or(Cell::Empty, |name| Cell::Text(name.into()));
        counts
            .into_iter()
            .chain(score_cells(&score).into_iter().skip(3))
            .chain([name])
            .collect()
    };
    let mut notes = Vec::from_iter(approximation(stats.tree.undercount));
    notes.push(
        "Games counts all that reached the position, by any order of moves; This way, those that came by this move"
            .into(),
    );
    let rows = branches(&stats.tree, rows).into_iter().map(row).collect();
    Section {
        id: "tree",
        title: "Opening tree".into(),
        columns,
        rows,
        plot: Plot::Bars,
        notes,
    }
}
