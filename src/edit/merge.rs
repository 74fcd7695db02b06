//! Merges games into one tree for each starting position. It must see every game of a run, in order.

use rustc_hash::FxHashMap;

use super::move_trie::{MoveTrie, TooDeep};
use super::tags::{mark_unfinished, needed_by_moves, update_ply_count};
use crate::base::Named;
use crate::chess::PositionKey;
use crate::pgn::{GameTree, KnownTag, Outcome};

#[derive(Default)]
pub(crate) struct Merger {
    /// One entry for each starting position, in the order in which they were first seen.
    merged: Vec<MergedGames>,
    index_by_start: FxHashMap<MergedStart, usize>,
}

#[derive(PartialEq, Eq, Hash)]
pub(crate) struct MergedStart {
    position: PositionKey,
    is_chess960: bool,
}

struct MergedGames {
    /// The start, and the tags on which the games agree. It has no moves.
    header: GameTree,
    moves: MoveTrie,
}

impl Merger {
    pub(crate) fn add(&mut self, game: &GameTree) {
        let start = MergedStart {
            position: game.start.key(),
            is_chess960: game.is_chess960,
        };
        let index = *self
            .index_by_start
            .entry(start)
            .or_insert(self.merged.len());

        match self.merged.get_mut(index) {
            Some(merged) => keep_shared_tags(&mut merged.header, game),
            None => {
                let mut header = GameTree::default();
                header.copy_header(game);
                self.merged.push(MergedGames {
                    header,
                    moves: MoveTrie::default(),
                });
            }
        }
        self.merged[index].moves.add(game);
    }

    pub(crate) fn into_trees(self) -> impl Iterator<Item = Result<GameTree, TooDeep>> {
        self.merged.into_iter().map(|merged| {
            let mut tree = merged.header;
            merged.moves.copy_into(&mut tree)?;
            update_ply_count(&mut tree);
            Ok(tree)
        })
    }
}

/// Keeps the tags that `game` shares. A roster tag that differs becomes unknown, and any other is dropped.
fn keep_shared_tags(header: &mut GameTree, game: &GameTree) {
    for tag in KnownTag::ROSTER {
        let name = tag.name();
        let unknown = tag.unknown_value();
        let value = header.tag(name);
        if value != game.tag(name) && value != Some(unknown) {
            header.update_tag(name, unknown);
        }
    }

    let needed = needed_by_moves(header);
    header.retain_tags(|name, value| {
        let is_in_roster = KnownTag::ROSTER.iter().any(|tag| tag.name() == name);
        let stays = is_in_roster || name == "PlyCount" || needed.contains(&name);
        stays || (name != "Termination" && game.tag(name) == Some(value))
    });

    // A tree of several games is not a single game, and has no result.
    if header.result != Outcome::Unknown {
        mark_unfinished(header);
    }
}
