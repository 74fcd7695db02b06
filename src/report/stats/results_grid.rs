//! Each player's results in the standings: by opponent in a round robin, and by round in a Swiss.

use crate::report::table::ResultMark;
use crate::stats::events::{Encounter, Entrant, PairingSystem, Standings};

/// The maximum number of columns of results. A larger grid fits no screen.
pub(super) const MAX_COLUMNS: usize = 30;
/// The most games that a cell shows one by one. For a longer match, people are shown the points instead.
const MAX_GAMES_IN_CELL: usize = 12;
/// The text of a cell with no game.
pub(super) const NO_GAME: &str = ".";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum GridLayout {
    Crosstable,
    Rounds,
}

impl GridLayout {
    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Crosstable => {
                "Each numbered column is the player on that line, and holds a sign for each game against them: 1 won, ½ drawn, 0 lost, + and - a forfeit, * unfinished."
            }
            Self::Rounds => {
                "34w0 is a game against the player on line 34, with White (w) or Black (b), and its result: 1 won, ½ drawn, 0 lost, + and - a forfeit, * unfinished."
            }
        }
    }
}

pub(super) struct Grid<'a> {
    standings: &'a Standings<'a>,
    /// The grid's layout, or `None` if no layout suits the event.
    pub(super) layout: Option<GridLayout>,
    /// Each entrant's line in the table, from 1.
    numbers: Vec<usize>,
}

/// One cell of the grid: `full` for programs, and `shown` for people.
pub(super) struct GridCell {
    pub(super) full: String,
    pub(super) shown: Vec<ResultMark>,
}

impl<'a> Grid<'a> {
    pub(super) fn new(standings: &'a Standings<'a>) -> Self {
        let is_round_robin = standings.system == PairingSystem::RoundRobin;
        let layout = if is_round_robin && standings.lines.len() <= MAX_COLUMNS {
            Some(GridLayout::Crosstable)
        } else if (1..=MAX_COLUMNS).contains(&standings.rounds.len()) {
            Some(GridLayout::Rounds)
        } else {
            None
        };

        let mut numbers = vec![0; standings.lines.len()];
        for (line, number) in standings.lines.iter().zip(1..) {
            numbers[line.entrant] = number;
        }
        Self {
            standings,
            layout,
            numbers,
        }
    }

    pub(super) fn headings(&self) -> Vec<String> {
        let Standings { lines, rounds, .. } = self.standings;
        match self.layout {
            Some(GridLayout::Crosstable) => {
                (1..=lines.len()).map(|line| line.to_string()).collect()
            }
            Some(GridLayout::Rounds) => rounds.iter().map(|round| format!("R{round}")).collect(),
            None => Vec::new(),
        }
    }

    /// The cells of one player, who is given as an index among the entrants.
    pub(super) fn row(&self, player: usize) -> Vec<GridCell> {
        let Standings {
            entrants,
            lines,
            rounds,
            ..
        } = self.standings;
        let entrant = &entrants[player];
        match self.layout {
            Some(GridLayout::Crosstable) => lines
                .iter()
                .map(|line| match line.entrant {
                    opponent if opponent == player => GridCell::plain("x"),
                    opponent => self.against(entrant, opponent),
                })
                .collect(),
            Some(GridLayout::Rounds) => rounds
                .iter()
                .map(|&round| self.in_round(entrant, round))
                .collect(),
            None => Vec::new(),
        }
    }

    /// A player's cell for one round, such as `12w1`: the opponent's line, the player's colour, and the result.
    fn in_round(&self, entrant: &Entrant<'_>, round: u32) -> GridCell {
        let games = games_where(entrant, |game| game.round == Some(round));
        let describe = |game: &&Encounter<'_>| match game.opponent {
            Some(opponent) => {
                let colour = game.side.pick('w', 'b');
                format!("{}{colour}{}", self.numbers[opponent], result_char(game))
            }
            None => format!("bye{}", result_char(game)),
        };
        let marks = games.iter().map(|game| self.mark(game, describe(game)));
        GridCell::of_games(&games, ResultMark::listed(marks))
    }

    /// A player's cell for one opponent, with a result symbol for each of their games.
    fn against(&self, entrant: &Entrant<'_>, opponent: usize) -> GridCell {
        let games = games_where(entrant, |game| game.opponent == Some(opponent));
        let marks = games
            .iter()
            .map(|game| self.mark(game, result_char(game).to_string()));
        GridCell::of_games(&games, marks.collect())
    }

    fn mark(&self, game: &Encounter<'_>, text: String) -> ResultMark {
        ResultMark {
            text,
            opponent: game.opponent.map(|opponent| self.numbers[opponent]),
            game: game.game_number(),
        }
    }
}

impl GridCell {
    fn plain(text: &str) -> Self {
        Self {
            full: text.to_owned(),
            shown: vec![ResultMark::plain(text)],
        }
    }

    fn of_games(games: &[&Encounter<'_>], marks: Vec<ResultMark>) -> Self {
        let full = marks.iter().map(|mark| mark.text.as_str()).collect();
        match games.len() {
            0 => Self::plain(NO_GAME),
            1..=MAX_GAMES_IN_CELL => Self { full, shown: marks },
            count => {
                let half_points = games.iter().filter_map(|game| game.half_points).sum();
                let score = format!("{}/{count}", with_half(half_points));
                let shown = vec![ResultMark::plain(score)];
                Self { full, shown }
            }
        }
    }
}

fn games_where<'a>(
    entrant: &'a Entrant<'a>,
    is_wanted: impl Fn(&&Encounter<'_>) -> bool,
) -> Vec<&'a Encounter<'a>> {
    entrant.encounters.iter().filter(is_wanted).collect()
}

fn result_char(game: &Encounter<'_>) -> char {
    let is_forfeit = !game.was_played && game.opponent.is_some();
    match game.half_points {
        None => '*',
        Some(0) if is_forfeit => '-',
        Some(0) => '0',
        Some(1) => '½',
        Some(_) if is_forfeit => '+',
        Some(_) => '1',
    }
}

/// Formats half points as points, such as `3`, `2½` or `½`.
pub(super) fn with_half(half_points: u64) -> String {
    match (half_points / 2, half_points % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".to_owned(),
        (whole, _) => format!("{whole}½"),
    }
}
