//! What was played in one position: a tally for each move, and the games of the strongest players.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::base::Merge;
use crate::chess::{Color, Move, MoveKey};
use crate::index::PositionVisit;
use crate::pgn::Outcome;

pub(crate) struct Explorer {
    /// The side to move.
    mover: Color,
    /// The number of games that reach the position, with those that end there.
    pub(crate) games: u64,
    /// The tallies by the codes of their moves.
    moves: FxHashMap<u16, ExploredMove>,
    /// The highest rated games, in order.
    pub(crate) top_games: Vec<TopGame>,
    max_top_games: usize,
}

pub(crate) struct ExploredMove {
    pub(crate) played: Move,
    /// The number of games with each [`Outcome`].
    results: [u64; 4],
    rating_sum: u64,
    rated_games: u64,
    pub(crate) last_year: Option<u16>,
}

pub(crate) struct TopGame {
    pub(crate) file: String,
    pub(crate) visit: PositionVisit,
    /// The White and Black tags, which whoever adds the game fills in.
    pub(crate) players: [Option<String>; 2],
}

/// Orders games by their ratings, and then by their places, so that no order of reading shows.
fn rank<'a>(file: &'a str, visit: &PositionVisit) -> (Reverse<u64>, &'a str, u64) {
    (Reverse(visit.brief.strength()), file, visit.number)
}

impl Explorer {
    pub(crate) fn new(mover: Color, max_top_games: usize) -> Self {
        Self {
            mover,
            games: 0,
            moves: FxHashMap::default(),
            top_games: Vec::new(),
            max_top_games,
        }
    }

    /// Counts a game. Returns its entry among the top games, if it is one of them so far.
    #[inline]
    pub(crate) fn add(&mut self, file: &str, visit: PositionVisit) -> Option<&mut TopGame> {
        self.games += 1;
        let key = MoveKey::new(0, visit.next_move);
        if let Some(played) = visit.next_move.filter(|_| key.code != MoveKey::NO_MOVE) {
            let tally = self
                .moves
                .entry(key.code)
                .or_insert_with(|| ExploredMove::new(played));
            let rating = visit.brief.rating(self.mover);
            tally.results[visit.brief.result() as usize] += 1;
            tally.rating_sum += u64::from(rating.unwrap_or(0));
            tally.rated_games += u64::from(rating.is_some());
            tally.last_year = tally
                .last_year
                .max(visit.brief.date().map(|date| date.year));
        }

        let is_full = self.top_games.len() == self.max_top_games;
        let outranks = |last: &TopGame| rank(file, &visit) < rank(&last.file, &last.visit);
        if is_full && !self.top_games.last().is_some_and(outranks) {
            return None;
        }
        self.insert(TopGame {
            file: file.to_owned(),
            visit,
            players: [None, None],
        })
    }

    fn insert(&mut self, game: TopGame) -> Option<&mut TopGame> {
        let new = rank(&game.file, &game.visit);
        let index = self
            .top_games
            .partition_point(|other| rank(&other.file, &other.visit) <= new);
        self.top_games.insert(index, game);
        self.top_games.truncate(self.max_top_games);
        self.top_games.get_mut(index)
    }

    /// The tally of each move, in no order.
    pub(crate) fn moves(&self) -> impl Iterator<Item = &ExploredMove> {
        self.moves.values()
    }
}

impl Merge for Explorer {
    fn merge(&mut self, other: Self) {
        self.games += other.games;
        for (code, added) in other.moves {
            let tally = self
                .moves
                .entry(code)
                .or_insert_with(|| ExploredMove::new(added.played));
            for (count, more) in tally.results.iter_mut().zip(added.results) {
                *count += more;
            }
            tally.rating_sum += added.rating_sum;
            tally.rated_games += added.rated_games;
            tally.last_year = tally.last_year.max(added.last_year);
        }
        for game in other.top_games {
            self.insert(game);
        }
    }
}

impl ExploredMove {
    fn new(played: Move) -> Self {
        Self {
            played,
            results: [0; 4],
            rating_sum: 0,
            rated_games: 0,
            last_year: None,
        }
    }

    /// The number of games, with those that have no result.
    pub(crate) fn games(&self) -> u64 {
        self.results.iter().sum()
    }

    /// How many games White won, were drawn, and Black won.
    pub(crate) fn results(&self) -> [u64; 3] {
        [Outcome::WhiteWins, Outcome::Draw, Outcome::BlackWins]
            .map(|outcome| self.results[outcome as usize])
    }

    /// The mean rating of those who played it and have one, rounded.
    pub(crate) fn mean_rating(&self) -> Option<u64> {
        (self.rating_sum + self.rated_games / 2).checked_div(self.rated_games)
    }
}
