//! `explore`: what was played in one position. An index answers for the games that it holds, and the rest are read.

use super::Notes;
use super::driver::Visitor;
use crate::base::{Error, Merge, Result, ensure};
use crate::chess::GameState;
use crate::index::{CountedVisits, Damaged, GameBrief, PositionVisit, SegmentVisits};
use crate::lint::Status;
use crate::pgn::KnownTag;
use crate::query::{Body, GameRecord, Job, Query, Record};
use crate::report::explorer::Exploration;
use crate::select::{Selector, WantedPosition};
use crate::stats::Explorer;

/// The selectors that ask for other games than the valid ones in one position.
const REFUSED: [Selector; 12] = [
    Selector::Invalid,
    Selector::Skipped,
    Selector::Invert,
    Selector::Pattern,
    Selector::Material,
    Selector::Move,
    Selector::Judgement,
    Selector::ToMove,
    Selector::At,
    Selector::For,
    Selector::EitherColour,
    Selector::Variations,
];

#[derive(Clone, Copy)]
struct Exploring {
    position: GameState,
    max_top_games: usize,
}

/// The line to the position that a query asks for, or that position alone. The query is made to choose the games that
/// reach exactly it.
pub(crate) fn explored_position(query: &mut Query) -> Result<Vec<GameState>> {
    let selectors = &mut query.selectors;
    if let Some(selector) = REFUSED
        .into_iter()
        .find(|&selector| selectors.has(selector))
    {
        return Err(Error::Usage(format!(
            "explore counts the valid games in one position, and takes no --{selector}; pipe `chesstool filter --{selector}` into it"
        )));
    }
    let mut positions = selectors.values::<WantedPosition>(Selector::Position);
    let line = positions
        .next()
        .map_or(vec![GameState::START], |wanted| wanted.line);
    ensure!(
        positions.next().is_none(),
        Usage,
        "explore takes one --position"
    );
    drop(positions);

    let fens = Vec::from_iter(line.last().map(GameState::fen));
    selectors.0.insert(Selector::Position, fens);
    Ok(line)
}

/// Counts the job's valid games that reach the end of a line, each at its first visit.
pub(crate) fn explore(
    mut job: Job,
    line: &[GameState],
    max_top_games: usize,
) -> Result<Exploration> {
    let exploring = Exploring {
        position: *line.last().expect("a line has a position"),
        max_top_games,
    };
    let openings = job.read_openings()?.unwrap_or_default();
    job.options.skips_rules_across_games = !job.options.selection.asks_for_findings();

    let mut total = exploring.new_output();
    let is_for_index = job.options.selection.is_decided_by_headers()
        && job.limit.is_none()
        && !job.compares_with_other_games();
    if is_for_index {
        let catalog = job.catalog_of_verdicts();
        let count = |visits: &SegmentVisits<'_>| exploring.count_indexed(visits);
        let answer = catalog.visits(
            &job.origins,
            &exploring.position,
            CountedVisits::First,
            job.question(),
            &count,
        );
        if let Some(parts) = job.unless_damaged(&catalog, answer) {
            parts.into_iter().for_each(|part| total.merge(part));
            job.origins = catalog.unanswered(&job.origins);
        }
    }
    if !job.origins.is_empty() {
        job.run(&exploring, |batch| {
            total.merge(batch.output);
            Ok(())
        })?;
    }

    let book_moves = job
        .options
        .selection
        .book()
        .map(|book| book.moves_at(&exploring.position));
    job.failure().map_or(Ok(()), Err)?;
    Ok(Exploration {
        position: exploring.position,
        opening: openings
            .of_line(line)
            .and_then(|opening| Some(opening.name?.to_owned())),
        book_moves,
        tally: total,
    })
}

impl Exploring {
    fn count_indexed(&self, visits: &SegmentVisits<'_>) -> Result<Explorer, Damaged> {
        let mut explorer = self.new_output();
        for visit in visits
            .iter()
            .filter(|visit| visit.brief.status() == Some(Status::Valid))
        {
            explorer.add(&visits.file, visit);
        }
        for game in &mut explorer.top_games {
            let [white, black, _] = visits.names_of(game.visit.number)?;
            game.players = [white, black];
        }
        Ok(explorer)
    }
}

impl Visitor for Exploring {
    type Output<'a> = Explorer;

    const REPORTS_COUNT: bool = true;

    fn new_output(&self) -> Explorer {
        Explorer::new(self.position.turn(), self.max_top_games)
    }

    fn visit_game(
        &self,
        record: &Record<'_>,
        game: GameRecord<'_>,
        explorer: &mut Explorer,
        _: &mut Notes,
    ) {
        let Some(found) = game.found.filter(|_| game.verdict.status == Status::Valid) else {
            return;
        };
        let next_move = game.replay.moves().get(found.ply).copied();
        let visit = PositionVisit::new(game.number, GameBrief::of(game.checked()), next_move);
        if let Some(top) = explorer.add(&record.source.input.name, visit) {
            top.players = KnownTag::PLAYERS.map(|tag| game.game.value(tag).map(String::from));
        }
    }

    /// The findings of games and of the text between them are left to `validate`.
    fn visit_record(&self, record: &Record<'_>, _: &mut Explorer, notes: &mut Notes) {
        if let Body::BadEnd { .. } = record.body {
            notes.report_briefly(record);
        }
    }
}
