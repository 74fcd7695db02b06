//! Finds the games that reach a position, and what they played there, without reading any text.

use super::catalog::{Catalog, Coverage, OriginRun, work_on};
use super::lists::{Lists, RowId};
use super::mainline::{END, decode_move, encode_move};
use super::narrow::{Question, SegmentSearch};
use super::pages::Damaged;
use super::rows::GameBrief;
use super::segment::{CountedVisits, OpenSegment, RowsWithMoves, keep};
use crate::chess::{GameState, Move};
use crate::pgn::NameTable;
use crate::pipeline::Origin;

/// A game's visit to a position.
#[derive(Clone, Copy)]
pub(crate) struct PositionVisit {
    /// The game's number in its file.
    pub(crate) number: u64,
    pub(crate) brief: GameBrief,
    /// A number that stands for [`PositionVisit::next_move`]. Its low 12 bits are the move's two squares.
    pub(crate) next_code: u16,
}

impl PositionVisit {
    pub(crate) fn new(number: u64, brief: GameBrief, next_move: Option<Move>) -> Self {
        Self {
            number,
            brief,
            next_code: next_move.map_or(END, encode_move),
        }
    }

    /// What the game played there, or `None` if it ended.
    #[inline]
    pub(crate) fn next_move(&self) -> Option<Move> {
        decode_move(self.next_code)
    }
}

/// The visits by consecutive games of one input.
pub(crate) struct SegmentVisits<'a> {
    /// The input's name.
    pub(crate) file: String,
    segment: &'a OpenSegment<'a>,
    own_run: &'a OriginRun,
    names: Option<&'a NameTable>,
    rows: &'a [RowId],
    next_moves: &'a [u16],
    briefs: &'a [GameBrief],
}

impl SegmentVisits<'_> {
    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = PositionVisit> {
        let games = self.rows.iter().zip(self.next_moves).zip(self.briefs);
        games.map(|((&row, &code), &brief)| PositionVisit {
            number: self.own_run.number_of(row),
            brief,
            next_code: code,
        })
    }

    /// The visits by games of chess, which are all that a book has.
    pub(crate) fn of_chess(&self) -> impl Iterator<Item = PositionVisit> {
        self.iter().filter(|visit| !visit.brief.is_variant())
    }

    /// Reads the White, Black and Event tags of one of the games.
    pub(crate) fn names_of(&self, number: u64) -> Result<[Option<String>; 3], Damaged> {
        let index = self
            .rows
            .partition_point(|&row| self.own_run.number_of(row) < number);
        let row = self.rows.get(index..=index).ok_or(Damaged)?;
        let [white, black, event] = self.segment.labels(row)?[0].names;
        let layout = self.segment.layout;
        let read = |names: Lists, index: Option<u32>| {
            let read =
                |index| String::from_utf8(names.read(&self.segment.file, index)?).or(Err(Damaged));
            index.map(read).transpose()
        };
        let renamed = |name: String| NameTable::renamed(self.names, &name).to_owned();
        Ok([
            read(layout.players, white)?.map(renamed),
            read(layout.players, black)?.map(renamed),
            read(layout.events, event)?,
        ])
    }
}

impl Catalog {
    /// Gives what `summarise` makes of the visits to a position, by the games that [`Catalog::unanswered`] leaves out.
    /// The selection must be one that headers decide.
    pub(crate) fn visits<T: Send>(
        &self,
        origins: &[Origin],
        position: &GameState,
        counted: CountedVisits,
        question: Question<'_>,
        summarise: &(dyn Fn(&SegmentVisits<'_>) -> Result<T, Damaged> + Sync),
    ) -> Result<Vec<T>, Damaged> {
        let by_segment = work_on(
            &self.tasks(Coverage::answered_games)?,
            question.threads,
            &|segment, runs| {
                let (found, briefs) =
                    chosen_visits(segment, segment.visits(position, counted)?, question)?;
                let of_run = |own_run: &OriginRun| {
                    let range = own_run.within(&found.rows);
                    (!range.is_empty()).then(|| {
                        summarise(&SegmentVisits {
                            file: origins[own_run.origin].name() + &own_run.run.member,
                            segment,
                            own_run,
                            names: question.names,
                            rows: &found.rows[range.clone()],
                            next_moves: &found.next_moves[range.clone()],
                            briefs: &briefs[range],
                        })
                    })
                };
                runs.iter()
                    .filter_map(of_run)
                    .collect::<Result<Vec<T>, Damaged>>()
            },
        )?;
        Ok(by_segment.into_iter().flatten().collect())
    }

    /// Whether [`Catalog::visits`] knows of every game of the origins.
    pub(crate) fn answers_all(&self) -> bool {
        let is_answered = |coverage: &Option<Coverage>| {
            coverage.as_ref().map(Coverage::answered_games) == Some(u64::MAX)
        };
        !self.coverages.is_empty() && self.coverages.iter().all(is_answered)
    }

    /// Whether [`Catalog::visits`] knows of any game.
    pub(crate) fn answers_any(&self) -> bool {
        self.coverages
            .iter()
            .flatten()
            .any(|coverage| coverage.answered_games() > 0)
    }

    /// The origins, and the ends of origins, that [`Catalog::visits`] knows nothing of.
    pub(crate) fn unanswered(&self, origins: &[Origin]) -> Vec<Origin> {
        let rest_of = |(origin, coverage): (&Origin, &Option<Coverage>)| match coverage {
            Some(coverage) if coverage.answered_games() == u64::MAX => None,
            Some(coverage) if coverage.answered_games() > 0 => {
                Some(coverage.only_tail(origin, coverage.file.tail?))
            }
            _ => Some(origin.clone()),
        };
        let coverages = self.coverages.iter().chain(std::iter::repeat(&None));
        origins.iter().zip(coverages).filter_map(rest_of).collect()
    }
}

fn chosen_visits(
    segment: &OpenSegment<'_>,
    mut found: RowsWithMoves,
    question: Question<'_>,
) -> Result<(RowsWithMoves, Vec<GameBrief>), Damaged> {
    if found.rows.is_empty() || !question.selection.tests_headers() {
        let briefs = segment.briefs(&found.rows)?;
        return Ok((found, briefs));
    }

    let search = SegmentSearch::new(segment, question)?;
    if let Some(named) = search.rows_by_names()? {
        found.keep(&are_among(&found.rows, &named));
    }
    let mut briefs = segment.briefs(&found.rows)?;
    let verdicts = search.test_headers(&found.rows, &briefs, true)?;
    found.keep(&verdicts);
    keep(&mut briefs, &verdicts);
    Ok((found, briefs))
}

/// Says of each of many rows whether it is among a few.
fn are_among(rows: &[RowId], few: &[RowId]) -> Vec<bool> {
    let mut verdicts = vec![false; rows.len()];
    for index in few.iter().filter_map(|row| rows.binary_search(row).ok()) {
        verdicts[index] = true;
    }
    verdicts
}

impl RowsWithMoves {
    fn keep(&mut self, verdicts: &[bool]) {
        keep(&mut self.rows, verdicts);
        keep(&mut self.next_moves, verdicts);
    }
}
