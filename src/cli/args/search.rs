//! The flags that choose games by a position in them.

use std::num::NonZero;

use anyhow::{Result, ensure};
use clap::{Args, ValueHint};

use super::values::one_of;
use crate::analysis::Judgement;
use crate::replay::Lines;
use crate::select::{
    Bounds, Material, MoveGlob, Party, Pattern, PositionTest, Search, WantedPosition,
};

pub(crate) const SEARCH_HEADING: &str = "Position selectors (all must hold in one position)";

#[derive(Args)]
#[command(next_help_heading = SEARCH_HEADING)]
pub(crate) struct SearchArgs {
    /// The position is this FEN, or the one after these moves
    #[arg(long, value_name = "FEN", value_hint = ValueHint::Other)]
    position: Vec<WantedPosition>,
    #[arg(long, value_name = "TERMS", value_hint = ValueHint::Other)]
    #[arg(help = "Pieces on squares, such as 'Pd4 !P[ce][2-7] .d5'")]
    pattern: Vec<Pattern>,
    #[arg(help = "Exactly these pieces, such as KRPvKR or 'KQP*vKRRP*'")]
    #[arg(long, value_name = "PIECES", value_hint = ValueHint::Other)]
    material: Vec<Material>,
    /// The next move matches this pattern, such as Bxh7 or '*=N'
    #[arg(long = "move", value_name = "GLOB", value_hint = ValueHint::Other)]
    next_move: Vec<MoveGlob>,
    /// The next move is an inaccuracy, mistake or blunder, by its %eval
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = one_of::<Judgement>(), hide_possible_values = true)]
    judgement: Vec<Judgement>,

    /// This side is to move: white, black, player or opponent
    #[arg(long, value_name = "SIDE", value_parser = one_of::<Party>(), hide_possible_values = true)]
    pub(super) to_move: Option<Party>,
    /// The position comes after this many half-moves, such as 20..60
    #[arg(long, value_name = "RANGE")]
    at: Vec<Bounds<u32>>,
    /// The selectors hold for N positions in a row
    #[arg(long = "for", value_name = "N", value_parser = read_length)]
    length: Option<NonZero<usize>>,
    /// Also match with the board flipped and the colours swapped
    #[arg(long, alias = "either-color")]
    either_colour: bool,
    /// Search variations too, and include them in move rows and opening trees
    #[arg(long)]
    variations: bool,
}

fn read_length(text: &str) -> Result<NonZero<usize>, &'static str> {
    text.parse()
        .map_err(|_| "expected a number of positions, such as 6")
}

impl SearchArgs {
    pub(crate) fn lines(&self) -> Lines {
        if self.variations {
            Lines::All
        } else {
            Lines::Mainline
        }
    }

    pub(crate) fn search(&self) -> Result<Option<Search>> {
        let length = self.length.unwrap_or(NonZero::<usize>::MIN);
        ensure!(
            self.to_move.is_none() || length.get() == 1,
            "--to-move cannot hold for {length} positions in a row, since the sides take turns"
        );
        let clauses = vec![
            clause_of(&self.at, PositionTest::At),
            clause_of(self.to_move.as_slice(), PositionTest::ToMove),
            clause_of(&self.judgement, PositionTest::Judgement),
            clause_of(&self.position, PositionTest::Position),
            clause_of(&self.pattern, PositionTest::Pattern),
            clause_of(&self.material, PositionTest::Material),
            clause_of(&self.next_move, PositionTest::Move),
        ];

        let search = Search::new(clauses, length, self.lines());
        ensure!(
            search.is_some() || (self.length.is_none() && !self.either_colour),
            "--for and --either-colour need something to look for, as in --material KRPvKR --for 6"
        );
        Ok(if self.either_colour {
            search.map(Search::for_either_color)
        } else {
            search
        })
    }
}

/// A clause with a test for each value of a flag.
pub(super) fn clause_of<V: Clone, T>(values: &[V], test: impl Fn(V) -> T) -> Vec<T> {
    values.iter().cloned().map(test).collect()
}
