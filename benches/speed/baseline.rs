//! What a Rust programmer would write instead: pgn-reader's own loop.

use std::fs::File;
use std::hint::black_box;
use std::ops::ControlFlow;

use pgn_reader::{Reader, SanPlus, Visitor};
use shakmaty::san::San;
use shakmaty::{Chess, Position as _};

use crate::timing::best_time;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Baseline {
    /// Plays the mainlines with shakmaty.
    Play,
    /// Has no board.
    ParseOnly,
}

impl Baseline {
    pub(crate) fn time(mut self, path: &str) -> Option<f64> {
        best_time(|| {
            let Ok(file) = File::open(path) else {
                return false;
            };
            Reader::new(file).visit_all_games(&mut self).is_ok()
        })
    }
}

impl Visitor for Baseline {
    type Tags = ();
    type Movetext = Chess;
    type Output = ();

    fn begin_tags(&mut self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<(), Chess> {
        ControlFlow::Continue(Chess::default())
    }

    fn san(&mut self, position: &mut Chess, word: SanPlus) -> ControlFlow<()> {
        // Without `black_box`, a move that is not played might not be parsed either.
        if black_box(word).san != San::Null && *self == Self::Play {
            let played = word.san.to_move(position).expect("a legal move");
            position.play_unchecked(played);
        }
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, _: Chess) {}
}
