//! What was played in one position: a tally for each move, and the games of the strongest players.

use std::cmp::Reverse;

use crate::base::Merge;
use crate::chess::{Color, Move};
use crate::index::PositionVisit;
use crate::pgn::Outcome;

/// There is a slot for each pair of squares.
const SLOTS: usize = 64 * 64;

pub(crate) struct Explorer {
    /// The side to move.
    mover: Color,
    moves: Vec<ExploredMove>,
    /// For each slot, the index that a move between those squares last had. It spares millions of searches.
    recent: [u8; SLOTS],
    /// The highest rated games, in order.
    pub(crate) top_games: Vec<TopGame>,
    max_top_games: usize,
    /// A game of less strength cannot be among them.
    least_strength: u64,
}

#[derive(Default)]
pub(crate) struct ExploredMove {
    /// It is `None` for the games that end in the position, or pass.
    played: Option<Move>,
    code: u16,
    /// The number of games with each [`Outcome`].
    results: [u64; 4],
    rating_sum: u64,
    rated_games: u64,
    /// It is 0 if no game has a date.
    last_year: u16,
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
            moves: Vec::new(),
            recent: [0; SLOTS],
            top_games: Vec::new(),
            max_top_games,
            least_strength: 0,
        }
    }

    /// Counts a game. Returns its entry among the top games, if it is one of them so far.
    #[inline(always)]
    pub(crate) fn add(&mut self, file: &str, visit: PositionVisit) -> Option<&mut TopGame> {
        let rating = visit.brief.rating(self.mover);
        let tally = self.tally_of(&visit);
        tally.results[visit.brief.result() as usize] += 1;
        tally.rating_sum += u64::from(rating.unwrap_or(0));
        tally.rated_games += u64::from(rating.is_some());
        tally.last_year = tally.last_year.max(visit.brief.year());
        if visit.brief.strength() < self.least_strength {
            return None;
        }
        self.offer(file, visit)
    }

    #[inline(always)]
    fn tally_of(&mut self, visit: &PositionVisit) -> &mut ExploredMove {
        let slot = usize::from(visit.next_code) % SLOTS;
        let mut index = usize::from(self.recent[slot]);
        if self
            .moves
            .get(index)
            .is_none_or(|tally| tally.code != visit.next_code)
        {
            index = self.find_or_add(visit.next_code, visit.next_move());
            self.recent[slot] = index as u8;
        }
        &mut self.moves[index]
    }

    #[cold]
    fn find_or_add(&mut self, code: u16, played: Option<Move>) -> usize {
        self.moves
            .iter()
            .position(|tally| tally.code == code)
            .unwrap_or_else(|| {
                self.moves.push(ExploredMove {
                    code,
                    played: played.filter(|&played| played != Move::NULL),
                    ..ExploredMove::default()
                });
                self.moves.len() - 1
            })
    }

    #[inline(never)]
    fn offer(&mut self, file: &str, visit: PositionVisit) -> Option<&mut TopGame> {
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
        if let Some(last) = self.top_games.get(self.max_top_games.wrapping_sub(1)) {
            self.least_strength = last.visit.brief.strength();
        }
        self.top_games.get_mut(index)
    }

    /// The number of games that reach the position, with those that end there.
    pub(crate) fn games(&self) -> u64 {
        self.moves.iter().map(ExploredMove::games).sum()
    }

    /// Each move with its tally, in no order.
    pub(crate) fn moves(&self) -> impl Iterator<Item = (Move, &ExploredMove)> {
        self.moves
            .iter()
            .filter_map(|tally| Some((tally.played?, tally)))
    }
}

impl Merge for Explorer {
    fn merge(&mut self, other: Self) {
        for added in other.moves {
            let index = self.find_or_add(added.code, added.played);
            let tally = &mut self.moves[index];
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
    /// The number of games, with those that have no result.
    pub(crate) fn games(&self) -> u64 {
        self.results.iter().sum()
    }

    /// How many games White won, were drawn, and Black won.
    pub(crate) fn results(&self) -> [u64; 3] {
        [Outcome::WhiteWins, Outcome::Draw, Outcome::BlackWins]
            .map(|outcome| self.results[outcome as usize])
    }

    pub(crate) fn last_year(&self) -> Option<u16> {
        Some(self.last_year).filter(|&year| year > 0)
    }

    /// The mean rating of those who played it and have one, rounded.
    pub(crate) fn mean_rating(&self) -> Option<u64> {
        (self.rating_sum + self.rated_games / 2).checked_div(self.rated_games)
    }
}
