//! Finds the games that have a fuller copy. That copy may come last, so it takes a pass of its own.

use std::fs::File;
use std::io::{self, Read};

use rustc_hash::FxHashSet;

use super::pass::{BatchOutput, Pass};
use crate::lint::{Duplicates, Fingerprint};
use crate::pipeline::{InputId, Origin, ScratchFile};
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

/// The games that have a copy which is fuller, or as full and earlier.
#[derive(Default)]
pub(crate) struct SpareCopies(FxHashSet<GameId>);

impl SpareCopies {
    /// Looks among the games that the selection matches.
    pub(crate) fn find(pass: Pass<'_>, selection: &Selection) -> io::Result<Self> {
        let add_fingerprint =
            |record: &Record<'_>, fingerprints: &mut Vec<(GameId, Fingerprint)>| {
                if let Some(game) = record.game()
                    && selection.matches(game.checked(), game.number)
                    && let Some(fingerprint) = Fingerprint::of(game.game, game.replay)
                {
                    fingerprints.push((GameId::of(&game), fingerprint));
                }
            };

        let mut seen = Duplicates::default();
        let mut spare = FxHashSet::default();
        pass.run(Vec::new, add_fingerprint, |batch: BatchOutput<_>| {
            for (id, fingerprint) in batch.output {
                if let Some(earlier) = seen.add(fingerprint, id) {
                    spare.insert(if earlier.is_shorter {
                        earlier.place
                    } else {
                        id
                    });
                }
            }
            Ok(())
        })?;
        Ok(Self(spare))
    }

    pub(crate) fn contains(&self, record: &GameRecord<'_>) -> bool {
        self.0.contains(&GameId::of(record))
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
