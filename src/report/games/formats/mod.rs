//! The registry of formats of games. Each has a file of its own, with a `FORMAT` in it.

mod epd;
mod fen;
mod html;
mod moves;
mod pgn;
mod polyglot;

use super::format::Format;
use crate::names::registry;

registry! {
    pub(crate) enum GameFormat of FORMAT: Format {
        Pgn: pgn,
        Moves: moves,
        Fen: fen,
        Epd: epd,
        Polyglot: polyglot,
        Html: html,
    }
}
