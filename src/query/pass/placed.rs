//! A batch with its line and game numbers, which it learns from the batches before it.

use crate::lint::{JudgedRules, RuleSet, Verdict, check_encoding, check_game, check_neighbours};
use crate::pgn::{Game, Location, Parser, RosterTags, Text};
use crate::pipeline::{Batch, Bookmark, EncodingDoubt, InOrder};
use crate::query::record::{Record, Source};
use crate::replay::{Replay, is_game};

/// A callback that takes each record of a batch.
pub(super) type Visit<'a> = &'a mut dyn FnMut(&Record<'_>);

/// What each batch learns from those before it.
#[derive(Default)]
pub(crate) struct SharedState {
    pub(super) progress: InOrder<InputProgress>,
    pub(super) comparing: InOrder<()>,
}

/// What has been read of an input so far.
#[derive(Clone, Copy, Default)]
pub(super) struct InputProgress {
    pub(super) location: Location,
    pub(super) games: u64,
    /// The Seven Tag Roster tags that the last game has.
    pub(super) last_roster: RosterTags,
    /// Whether a lack of games needs no finding, as the input holds positions or an error explains it.
    pub(super) absence_is_explained: bool,
}

impl InputProgress {
    pub(super) fn at(bookmark: Bookmark) -> Self {
        Self {
            location: Location {
                line: bookmark.line,
                column: 1,
            },
            games: bookmark.records,
            ..Self::default()
        }
    }
}

/// A batch with its text, its rules, and the progress of its input before and after it.
pub(super) struct PlacedBatch<'a> {
    pub(super) batch: &'a Batch,
    pub(super) source: Source<'a>,
    pub(super) rules: RuleSet,
    pub(super) encoding_doubt: Option<EncodingDoubt>,
    /// The roster tags of each game in the batch, if games are compared with their neighbours.
    pub(super) rosters: Option<Vec<RosterTags>>,
    pub(super) before: InputProgress,
    pub(super) after: InputProgress,
}

impl PlacedBatch<'_> {
    /// Runs the rules on a game. `number` is its number in the input.
    pub(super) fn verdict(
        &self,
        number: u64,
        game: &Game<'_>,
        replay: &Replay,
        judged: &JudgedRules,
    ) -> Verdict {
        let mut verdict = check_game(game, replay, &self.rules);
        if let Some(neighbours) = self.neighbours_with_more_tags(number) {
            verdict.add(check_neighbours(game, neighbours), game, &self.rules);
        }
        if let Some(doubt) = &self.encoding_doubt {
            verdict.add(check_encoding(game, doubt.likely), game, &self.rules);
        }
        if !judged.is_empty() {
            verdict.add(judged.check(game, replay, &self.rules), game, &self.rules);
        }
        verdict
    }

    /// The roster tags of the games on both sides, if the one before has any that this game lacks.
    fn neighbours_with_more_tags(&self, number: u64) -> Option<[RosterTags; 2]> {
        let rosters = self.rosters.as_ref()?;
        let index = (number - self.before.games - 1) as usize;
        let before = index
            .checked_sub(1)
            .map_or(self.before.last_roster, |previous| rosters[previous]);
        if before.without(rosters[index]).is_empty() {
            return None;
        }
        let next = rosters.get(index + 1).copied();
        Some([before, next.or_else(|| self.first_roster_after())?])
    }

    /// The roster tags of the first game of the next batch.
    fn first_roster_after(&self) -> Option<RosterTags> {
        let preview = Text {
            bytes: &self.batch.preview,
            ..self.source.text
        };
        let mut parser = Parser::default();
        parser.parse(preview);
        let mut games = parser.parsed.games(preview);
        let first = games.find(|game| is_game(game, &mut parser.vocabulary))?;
        Some(first.roster_tags())
    }
}
