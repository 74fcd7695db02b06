//! Finds the games that `--unique` leaves out. The most complete of several duplicates may come last, so
//! this takes a pass of its own.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::base::{Error, Result};
use crate::identity::{DistinctPositions, DuplicateIndex, EarlierGame, Fingerprint};
use crate::pipeline::{Input, InputId, Origin, ScratchFile};
use crate::query::{BatchOutput, GameRecord, Job, Record};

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

/// A game's id, with the input and line that a note about it points to.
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

/// The games that have a duplicate which is more complete, or as complete and earlier.
#[derive(Default)]
pub(super) struct Duplicates {
    left_out: FxHashSet<GameId>,
    /// The input and line of each position that came before.
    repeated_lines: FxHashSet<(InputId, u64)>,
    /// A message for each pair of duplicates that disagree, and so are both kept.
    conflicts: Vec<String>,
    /// The temporary copies of piped inputs, which must last until the second pass is over.
    spooled_pipes: Vec<ScratchFile>,
}

impl Duplicates {
    /// Finds the duplicates among the games that the selection matches, and prepares the job for its second pass.
    pub(super) fn find(job: &mut Job) -> Result<Self> {
        let mut found = Self::default();
        for origin in &mut job.origins {
            let name = origin.name();
            let spooled = spool_pipe(origin)
                .map_err(Error::writing(format!("a temporary copy of {name}")))?;
            found.spooled_pipes.extend(spooled);
        }

        // A game's duplicate may be in any shard.
        let shard = job.settings.reading.shard.take();
        found.search(job)?;
        job.settings.reading.shard = shard;

        for conflict in &found.conflicts {
            job.diagnostics.note(conflict);
        }
        Ok(found)
    }

    fn search(&mut self, job: &Job) -> Result<()> {
        let selection = &job.options.selection;
        let add_fingerprint =
            |record: &Record<'_>, (fingerprints, positions): &mut (Vec<_>, Vec<_>)| {
                if let Some(state) = record.position()
                    && !record.has_errors()
                    && job.matches_position(record)
                {
                    positions.push((state.key(), record.line()));
                }
                if let Some(game) = record.game()
                    && selection.matches(game.checked(), game.number)
                    && let Some(fingerprint) = Fingerprint::of(game.game, game.replay)
                {
                    fingerprints.push((fingerprint, GameId::of(&game), game.line()));
                }
            };

        let mut seen = DuplicateIndex::default();
        let mut seen_positions = DistinctPositions::default();
        job.pass().run(
            Default::default,
            add_fingerprint,
            |batch: BatchOutput<_>| {
                let (fingerprints, positions) = batch.output;
                for (position, line) in positions {
                    if !seen_positions.is_new(position) {
                        self.repeated_lines.insert((batch.input.id, line));
                    }
                }
                for (fingerprint, id, line) in fingerprints {
                    let input = Arc::clone(&batch.input);
                    self.add(&mut seen, fingerprint, &PlacedId { id, input, line });
                }
                ControlFlow::Continue(())
            },
        )?;

        // Repeat on the remaining games, so that a second run of `--unique` would remove nothing more.
        while seen.may_hide_duplicates() {
            self.conflicts.clear();
            for (fingerprint, game) in std::mem::take(&mut seen).into_remaining() {
                self.add(&mut seen, fingerprint, &game);
            }
        }
        Ok(())
    }

    fn add(
        &mut self,
        seen: &mut DuplicateIndex<PlacedId>,
        fingerprint: Fingerprint,
        game: &PlacedId,
    ) {
        match seen.add(fingerprint, game.clone()) {
            Some(EarlierGame::AsComplete(_)) => {
                self.left_out.insert(game.id);
            }
            Some(EarlierGame::LessComplete(earlier)) => {
                self.left_out.extend(earlier.iter().map(|game| game.id));
            }
            Some(EarlierGame::Conflicting(earlier, conflict)) => self.conflicts.push(format!(
                "{game}: kept both games: this game came before, at {earlier}, but {conflict}"
            )),
            Some(EarlierGame::Complementary(_)) | None => {}
        }
    }

    pub(super) fn count(&self) -> u64 {
        (self.left_out.len() + self.repeated_lines.len()) as u64
    }

    pub(super) fn contains_position(&self, record: &Record<'_>) -> bool {
        !self.repeated_lines.is_empty()
            && self
                .repeated_lines
                .contains(&(record.source.input.id, record.line()))
    }

    pub(super) fn contains_game(&self, record: &GameRecord<'_>) -> bool {
        self.left_out.contains(&GameId::of(record))
    }
}

/// Copies a pipe to a temporary file and points `origin` at it. The file lasts as long as the result.
fn spool_pipe(origin: &mut Origin) -> io::Result<Option<ScratchFile>> {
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
