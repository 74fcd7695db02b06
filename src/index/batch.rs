//! What a worker makes of one batch of games, for the index.

use super::keys::{pawn_structure, structure_key};
use super::lists::ListsBuilder;
use super::mainline::write_mainline;
use super::rows::{FewestPieces, GameBrief};
use crate::chess::{Cpu, GameState};
use crate::lint::CheckedGame;
use crate::pgn::{Eco, KnownTag, Location, Span, Text, is_certain_start};
use crate::pipeline::{Bookmark, Excerpt};

/// The tags whose text is stored.
pub(super) const NAME_TAGS: [KnownTag; 3] = [KnownTag::White, KnownTag::Black, KnownTag::Event];

#[derive(Default)]
pub(crate) struct IndexBatch {
    pub(super) games: Vec<BatchGame>,
    pub(super) mainlines: ListsBuilder,
    pub(super) structures: Vec<Structure>,
    /// Room for the half-move at which each structure of one game starts.
    structure_starts: Vec<u32>,
    /// The values of [`NAME_TAGS`], of one game after another.
    pub(super) names: String,
    pub(super) excerpts: Vec<BatchExcerpt>,
    /// Whether some of the text cannot be found again by an offset and a line.
    pub(crate) lacks_places: bool,
}

pub(super) struct BatchGame {
    pub(super) number: u64,
    pub(super) brief: GameBrief,
    pub(super) eco: Option<Eco>,
    pub(super) fewest: FewestPieces,
    /// The length of each of its names.
    pub(super) name_bytes: [Option<u32>; 3],
    pub(super) structures: u32,
    /// The index of its excerpt.
    pub(super) excerpt: usize,
}

/// A pawn structure, and for how many positions in a row a game has it.
#[derive(Clone, Copy)]
pub(super) struct Structure {
    pub(super) key: u32,
    pub(super) positions: u32,
}

pub(super) struct BatchExcerpt {
    pub(super) excerpt: Excerpt,
    /// Whether it holds text that is no game. Every run must read that, since it may have findings.
    pub(super) has_prose: bool,
}

impl IndexBatch {
    /// Adds the next span of a text, which starts at `start` in its file. The span is a game, or else prose.
    pub(crate) fn add_span(
        &mut self,
        text: Text<'_>,
        start: Bookmark,
        span: Span,
        locate: impl FnOnce() -> Location,
    ) {
        if self.excerpts.is_empty() || is_certain_start(text, span.start()) {
            let location = locate();
            self.lacks_places |= location.column != 1;
            let start = Bookmark {
                offset: start.offset + span.start() as u64,
                line: location.line,
                records: start.records + self.games.len() as u64,
            };
            self.excerpts.push(BatchExcerpt {
                excerpt: Excerpt {
                    start,
                    bytes: 0,
                    records: 0,
                },
                has_prose: false,
            });
        }
        self.last_excerpt().excerpt.bytes += (span.end() - span.start()) as u64;
    }

    /// Says that the last span is prose.
    pub(crate) fn add_prose(&mut self) {
        self.last_excerpt().has_prose = true;
    }

    /// Says that the last span is this game.
    pub(crate) fn add_game(&mut self, checked: CheckedGame<'_>, number: u64) {
        let CheckedGame { game, replay, .. } = checked;
        self.last_excerpt().excerpt.records += 1;
        let name_bytes = NAME_TAGS.map(|tag| {
            let name = game.written_value_of(game.tag(tag)?);
            self.names.push_str(&name);
            Some(name.len() as u32)
        });
        let structures_before = self.structures.len();
        let fewest = Cpu::chosen().run(
            #[inline(always)]
            || {
                let adds_pieces =
                    write_mainline(&mut self.mainlines.items, replay.start(), replay.moves());
                add_structures(
                    &mut self.structures,
                    &mut self.structure_starts,
                    replay.states(),
                );
                FewestPieces::of(replay, adds_pieces)
            },
        );
        self.mainlines.end_list();
        self.games.push(BatchGame {
            number,
            brief: GameBrief::of(checked),
            eco: game.eco(),
            fewest,
            name_bytes,
            structures: (self.structures.len() - structures_before) as u32,
            excerpt: self.excerpts.len() - 1,
        });
    }

    fn last_excerpt(&mut self) -> &mut BatchExcerpt {
        self.excerpts.last_mut().expect("a span was added")
    }
}

/// Adds the pawn structures of a line.
#[inline(always)]
fn add_structures(all: &mut Vec<Structure>, starts: &mut Vec<u32>, states: &[GameState]) {
    let Some(first) = states.first() else { return };
    // A change cannot be predicted, so the loop has no branch for it.
    starts.resize(starts.len().max(states.len() + 1), 0);
    let mut count = 1;
    let mut current = pawn_structure(first.board());
    for (ply, state) in states.iter().enumerate() {
        let structure = pawn_structure(state.board());
        starts[count] = ply as u32;
        count += usize::from(((structure[0] ^ current[0]) | (structure[1] ^ current[1])).any());
        current = structure;
    }
    starts[count] = states.len() as u32;
    all.extend(
        starts[..=count]
            .array_windows()
            .map(|&[start, end]| Structure {
                key: structure_key(pawn_structure(states[start as usize].board())),
                positions: end - start,
            }),
    );
}
