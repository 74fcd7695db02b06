//! Finds the games that have a fuller copy. That copy may come last, so it takes a pass of its own.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::pass::{BatchOutput, Pass};
use crate::duplicates::{DuplicateIndex, EarlierGame, Fingerprint};
use crate::pipeline::{Input, InputId, Origin, ScratchFile};
use crate::report::{GameRecord, Record};
use crate::select::Selection;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct GameId {
    input: InputId,
    number: u64,
}

impl GameId {
    fn of(record: &GameRecord<'_>) -> Self {
        Self {
            input: record.source.input.id,
            number: record.number,
        }
    }
}

/// A game, and where a note about it points.
#[derive(Clone)]
struct PlacedId {
    id: GameId,
    input: Arc<Input>,
    line: u64,
}

impl fmt::Display for PlacedId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}", self.input.name, self.line)
    }
}

/// The games that have a copy which is fuller, or as full and earlier.
#[derive(Default)]
pub(crate) struct SpareCopies {
    spare: FxHashSet<GameId>,
    /// A sentence for each pair of copies that disagree, and so are both kept.
    pub(crate) conflicts: Vec<String>,
}

impl SpareCopies {
    /// Looks among the games that the selection matches.
    pub(crate) fn find(pass: Pass<'_>, selection: &Selection) -> io::Result<Self> {
        let add_fingerprint = |record: &Record<'_>, fingerprints: &mut Vec<_>| {
            if let Some(game) = record.game()
                && selection.matches(game.checked(), game.number)
                && let Some(fingerprint) = Fingerprint::of(game.game, game.replay)
            {
                fingerprints.push((fingerprint, GameId::of(&game), game.line()));
            }
        };

        let mut found = Self::default();
        let mut seen = DuplicateIndex::default();
        pass.run(Vec::new, add_fingerprint, |batch: BatchOutput<_>| {
            for (fingerprint, id, line) in batch.output {
                let input = Arc::clone(&batch.input);
                found.add(&mut seen, fingerprint, &PlacedId { id, input, line });
            }
            Ok(())
        })?;

        // What a second run would find is found now.
        while seen.may_hide_duplicates() {
            found.conflicts.clear();
            for (fingerprint, game) in std::mem::take(&mut seen).into_remaining() {
                found.add(&mut seen, fingerprint, &game);
            }
        }
        Ok(found)
    }

    fn add(
        &mut self,
        seen: &mut DuplicateIndex<PlacedId>,
        fingerprint: Fingerprint,
        game: &PlacedId,
    ) {
        match seen.add(fingerprint, game.clone()) {
            Some(EarlierGame::AsComplete(_)) => {
                self.spare.insert(game.id);
            }
            Some(EarlierGame::Shorter(earlier)) => {
                self.spare.extend(earlier.iter().map(|game| game.id));
            }
            Some(EarlierGame::Conflicting(earlier, conflict)) => self.conflicts.push(format!(
                "{game}: kept both copies: this game came before, at {earlier}, but {conflict}"
            )),
            None => {}
        }
    }

    pub(crate) fn contains(&self, record: &GameRecord<'_>) -> bool {
        self.spare.contains(&GameId::of(record))
    }
}

/// Copies a pipe to a temporary file, which takes its place for as long as the result is kept.
pub(crate) fn make_rereadable(origin: &mut Origin) -> io::Result<Option<ScratchFile>> {
    let mut pipe: Box<dyn Read> = match origin {
        Origin::StandardInput => Box::new(io::stdin()),
        Origin::File(path) if path.exists() && !path.is_file() => Box::new(File::open(path)?),
        _ => return Ok(None),
    };
    let (copy, mut file) = ScratchFile::create_private()?;
    io::copy(&mut pipe, &mut file)?;
    *origin = Origin::Copy {
        name: origin.name(),
        path: copy.path().to_owned(),
    };
    Ok(Some(copy))
}
