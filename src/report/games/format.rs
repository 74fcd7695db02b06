//! The formats in which games are written.

use std::io;

use super::book::{self, BookWriter};
use super::bulletin::PageEntry;
use crate::base::named::named_enum;
use crate::chess::notation::find_operation;
use crate::chess::play::GameState;
use crate::edit::inspect_tree;
use crate::identity::duplicates::DistinctPositions;
use crate::pgn::{self, GameTree, PgnStyle};
use crate::report::ply_choice::PlyChoice;
use crate::stats::events::EventEntry;

named_enum! {
    pub(crate) enum GameFormat {
        /// The export format of the PGN standard.
        Pgn = "pgn",
        /// A line for each game that has moves: its mainline, separated by spaces.
        Moves = "moves",
        /// A FEN for each position.
        Fen = "fen",
        /// An EPD line for each position: its FEN without the counters.
        Epd = "epd",
        /// An opening book of the mainlines, with each move weighted by its number of games.
        Polyglot = "polyglot",
        /// One page on which the games can be played through. A `PageWriter` puts it together.
        Html = "html",
    }
}

/// The choices that go into writing a game in some format.
#[derive(Clone, Copy, Default)]
pub(crate) struct FormatOptions {
    pub(crate) style: PgnStyle,
    /// The one position to write of each game, or `None` for all.
    pub(crate) ply: Option<PlyChoice>,
    pub(crate) is_distinct: bool,
    /// The number of games in which a move must have been played to go into a book.
    pub(crate) min_games: u32,
    /// Whether a page has standings.
    pub(crate) has_standings: bool,
}

impl GameFormat {
    /// Adds one game to the output, on a worker.
    pub(crate) fn write(self, out: &mut Vec<u8>, tree: &GameTree, options: &FormatOptions) {
        match self {
            Self::Pgn => pgn::write_game(out, tree, options.style),
            Self::Moves => write_moves(out, tree, options.style),
            Self::Fen => write_positions(out, tree, options.ply, GameState::write_fen),
            Self::Epd => write_positions(out, tree, options.ply, GameState::write_epd),
            Self::Polyglot => book::write_moves(out, tree),
            Self::Html => {
                let mut entry = PageEntry::of(tree, options.style);
                if options.has_standings {
                    entry.for_standings = inspect_tree(tree, EventEntry::of).flatten();
                }
                entry.write(out);
            }
        }
    }

    /// Makes the aggregator of a format whose games depend on each other. With `None`, what workers write is final.
    pub(crate) fn new_aggregator(self, options: &FormatOptions) -> Option<Box<dyn Aggregator>> {
        match self {
            Self::Polyglot => Some(Box::new(BookWriter::new(options.min_games))),
            Self::Fen | Self::Epd if options.is_distinct => {
                Some(Box::new(DistinctPositions::default()))
            }
            _ => None,
        }
    }

    /// Whether the format shows tags, comments and variations too.
    pub(crate) fn shows_whole_games(self) -> bool {
        matches!(self, Self::Pgn | Self::Html)
    }

    /// Adds a line for a position that was read as such, if this is a format of positions. Returns whether it is.
    pub(crate) fn write_position(
        self,
        out: &mut Vec<u8>,
        state: &GameState,
        has_counters: bool,
        operations: &str,
    ) -> bool {
        match self {
            Self::Fen => state.write_fen(out),
            Self::Epd => {
                state.write_epd(out);
                write_operations(out, state, has_counters, operations);
            }
            _ => return false,
        }
        out.push(b'\n');
        true
    }
}

/// Writes the operations of a line as they were, after any counters that its FEN had.
fn write_operations(out: &mut Vec<u8>, state: &GameState, has_counters: bool, operations: &str) {
    for (opcode, counter) in [
        ("hmvc", state.halfmove_clock()),
        ("fmvn", state.move_number().number),
    ] {
        if has_counters && find_operation(operations, opcode).is_none() {
            out.extend(format!(" {opcode} {counter};").bytes());
        }
    }
    let operations = if out.ends_with(b";") {
        operations.trim_start_matches([';', ' '])
    } else {
        operations
    };
    if !operations.is_empty() {
        out.push(b' ');
        out.extend(operations.bytes());
    }
}

fn write_moves(out: &mut Vec<u8>, tree: &GameTree, style: PgnStyle) {
    let start = out.len();
    let speller = style.speller(tree);
    for ply in tree.mainline() {
        ply.write(out, style.notation, speller);
        out.push(b' ');
    }
    if let Some(last_space) = out[start..].last_mut() {
        *last_space = b'\n';
    }
}

/// Writes a line for each chosen position of the mainline.
fn write_positions(
    out: &mut Vec<u8>,
    tree: &GameTree,
    choice: Option<PlyChoice>,
    write_state: fn(&GameState, &mut Vec<u8>),
) {
    let write_line = |state: GameState| {
        if tree
            .matches
            .as_ref()
            .is_none_or(|matches| matches.has_position(&state))
        {
            write_state(&state, out);
            out.push(b'\n');
        }
    };
    let chosen = match choice {
        None => return tree.states().for_each(write_line),
        Some(PlyChoice::After(plies)) => tree.states().nth(plies),
        Some(PlyChoice::Last) => tree.states().next_back(),
        Some(PlyChoice::Match) => tree.found,
    };
    chosen.into_iter().for_each(write_line);
}

/// A callback that writes part of the final output.
pub(crate) type Print<'a> = &'a mut dyn FnMut(&[u8]) -> io::Result<()>;

/// Sees what the workers wrote for each game, in the order of the input.
pub(crate) trait Aggregator: Send {
    /// Takes what a worker wrote for one or more whole games.
    fn add(&mut self, written: &[u8], print: Print<'_>) -> io::Result<()>;

    /// Prints all that had to wait for the last game.
    fn finish(&mut self, _: Print<'_>) -> io::Result<()> {
        Ok(())
    }
}
