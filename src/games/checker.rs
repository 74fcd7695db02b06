//! Checks one batch, and shows each stretch of it as a [`Record`].

use std::sync::Arc;

use super::syntax::{ChessSyntax, Wanted, position_lines};
use crate::chess::Cpu;
use crate::config::Settings;
use crate::lint::{
    Finding, InputFault, Place, PlacedGame, RuleSet, RulesAcrossGames, Verdict, check_game,
    check_input, check_neighbours, check_position, check_prose,
};
use crate::pgn::{Extent, Game, Location, Parser, RosterTags, Span, Text};
use crate::pipeline::{Batch, Buffer, Content, End, InOrder, MAX_UNIT_BYTES, Unit};
use crate::replay::{Replay, Replayer, Setup, is_game};
use crate::report::{Body, GameRecord, Record, Source};

type Show<'a> = &'a mut dyn FnMut(&Record<'_>);

/// Says whether the game with this number in its file is worth a replay.
pub(super) type ReplayTest = Box<dyn Fn(&Game<'_>, u64) -> bool + Send + Sync>;

/// What all the checkers of one pass go by.
pub(crate) struct Checks {
    settings: Settings,
    pub(crate) syntax: ChessSyntax,
    across_games: RulesAcrossGames,
    /// Whether line and game numbers must be right in a shard too, for which it has to read the text
    /// of the other shards.
    numbers_shards: bool,
    /// It is not asked while games are compared, as that takes all of them.
    pub(super) replay_test: Option<ReplayTest>,
    /// Only a check of whole files does, since a shard does not know the neighbours of its first game.
    compares_neighbours: bool,
}

impl Checks {
    pub(crate) fn new(settings: Settings, wanted: Wanted) -> Self {
        Self {
            syntax: ChessSyntax {
                wanted,
                code_page: settings.code_page(),
            },
            across_games: RulesAcrossGames::start(&settings.rules.for_path(None)),
            numbers_shards: true,
            replay_test: None,
            compares_neighbours: false,
            settings,
        }
    }

    pub(crate) fn with_neighbour_rules(self) -> Self {
        Self {
            compares_neighbours: true,
            ..self
        }
    }

    /// For a command that shows no line or game numbers, and so can skip the other shards.
    pub(super) fn without_numbering_shards(self) -> Self {
        Self {
            numbers_shards: false,
            ..self
        }
    }

    /// For a command to which one game does not matter for another.
    pub(super) fn without_rules_across_games(self) -> Self {
        Self {
            across_games: RulesAcrossGames::default(),
            ..self
        }
    }

    pub(super) fn compares_games(&self) -> bool {
        !self.across_games.is_empty()
    }
}

/// What each batch learns from those before it.
#[derive(Default)]
pub(crate) struct Sequence {
    progress: InOrder<InputProgress>,
    comparing: InOrder<()>,
}

/// How far an input has come.
#[derive(Clone, Copy, Default)]
struct InputProgress {
    location: Location,
    games: u64,
    /// The roster tags of the last of them.
    last_roster: RosterTags,
    /// It holds positions, or has a finding that explains a lack of games.
    needs_no_games: bool,
}

/// A batch with its text and its place.
struct PlacedBatch<'a> {
    batch: &'a Batch,
    source: Source<'a>,
    rules: RuleSet,
    /// The roster tags of each of its games, if they are held against their neighbours'.
    rosters: Option<Vec<RosterTags>>,
    before: InputProgress,
    after: InputProgress,
}

impl PlacedBatch<'_> {
    /// For the game that has this number in its input.
    fn verdict(&self, number: u64, game: &Game<'_>, replay: &Replay) -> Verdict {
        let mut verdict = check_game(game, replay, &self.rules);
        if let Some(neighbours) = self.neighbours_with_more_tags(number) {
            verdict.add(check_neighbours(game, neighbours), game, &self.rules);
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
        let after = rosters
            .get(index + 1)
            .copied()
            .or_else(|| self.first_roster_after())?;
        Some([before, after])
    }

    /// The roster tags of the first game of the next batch.
    fn first_roster_after(&self) -> Option<RosterTags> {
        let preview = Text {
            bytes: &self.batch.preview,
            ..self.source.text
        };
        let mut parser = Parser::default();
        parser.parse(preview);
        let first = parser
            .parsed
            .games(preview)
            .find(|game| is_game(game, &mut parser.vocabulary))?;
        Some(first.roster_tags())
    }
}

/// Checks batch after batch, in the same storage.
pub(crate) struct BatchChecker {
    parser: Parser,
    replayer: Replayer,
}

impl BatchChecker {
    pub(crate) fn new(checks: &Checks) -> Self {
        Self {
            parser: Parser::default(),
            replayer: Replayer::new(checks.settings.replay),
        }
    }

    pub(crate) fn check(
        &mut self,
        checks: &Checks,
        sequence: &Sequence,
        batch: &mut Batch,
        buffer: &mut Buffer,
        show: Show<'_>,
    ) {
        if batch.is_ours || checks.numbers_shards || checks.compares_games() {
            batch.fetch(buffer);
        } else {
            batch.content = Content::Skipped;
            buffer.clear();
        }

        let text = Text {
            is_transcoded: batch.input.storage.is_transcoded,
            ..checks.syntax.text(buffer.filled())
        };
        let placed = self.parse_and_place(checks, sequence, batch, text);
        if checks.compares_games() {
            self.show_compared_games(&placed, checks, sequence, show);
        } else if batch.is_ours {
            self.show_games(&placed, checks, show);
        }
        if batch.is_ours {
            show_other_text(&placed, checks, show);
            show_end(&placed, checks, show);
        }
        if batch.content == Content::Whole(Unit::Record) {
            let games = placed.after.games - placed.before.games;
            checks
                .settings
                .reading
                .progress
                .add_items(games as usize, "games");
        }
    }

    /// Learns the batch's first line and game number straight after lexing, so that no worker waits
    /// for another's replay.
    fn parse_and_place<'a>(
        &mut self,
        checks: &Checks,
        sequence: &Sequence,
        batch: &'a Batch,
        text: Text<'a>,
    ) -> PlacedBatch<'a> {
        let rules = checks.settings.rules.for_path(batch.input.path.as_deref());
        let holds_games = batch.content == Content::Whole(Unit::Record);
        self.parser
            .parse(if holds_games { text } else { Text::new(&[]) });

        let mut rosters = Vec::new();
        let mut needs_no_games = match batch.content {
            Content::Whole(Unit::Record) => false,
            Content::Whole(Unit::Line) => position_lines(text).next().is_some(),
            Content::Oversize | Content::Skipped => true,
        };
        for game in self.parser.parsed.games(text) {
            if is_game(&game, &mut self.parser.vocabulary) {
                rosters.push(game.roster_tags());
            } else {
                needs_no_games |= check_prose(&game, &rules).iter().any(Finding::is_error);
            }
        }

        let extent = Extent::of(text, 0..text.len());
        let (before, after) = sequence.progress.take_turn(batch.index, |progress| {
            let before = if batch.is_first {
                InputProgress::default()
            } else {
                *progress
            };
            *progress = InputProgress {
                location: extent.after(before.location),
                games: before.games + rosters.len() as u64,
                last_roster: rosters.last().copied().unwrap_or(before.last_roster),
                needs_no_games: before.needs_no_games || needs_no_games,
            };
            (before, *progress)
        });
        PlacedBatch {
            batch,
            source: Source::new(&batch.input, text, before.location),
            rules,
            rosters: checks.compares_neighbours.then_some(rosters),
            before,
            after,
        }
    }

    fn show_games(&mut self, placed: &PlacedBatch<'_>, checks: &Checks, show: Show<'_>) {
        let Parser { parsed, vocabulary } = &mut self.parser;
        let mut number = placed.before.games;
        for game in parsed.games(placed.source.text) {
            if is_game(&game, vocabulary) {
                number += 1;
                if checks
                    .replay_test
                    .as_ref()
                    .is_some_and(|test| !test(&game, number))
                {
                    show_unplayed(placed, number, &game, show);
                    continue;
                }
                let replay = self.replayer.replay(&game, vocabulary);
                let verdict = placed.verdict(number, &game, replay);
                show_game(placed, number, &game, replay, &verdict, show);
            } else {
                show_prose(placed, &game, show);
            }
        }
    }

    /// Keeps the whole batch until its turn has come to be compared with the games before it.
    fn show_compared_games(
        &mut self,
        placed: &PlacedBatch<'_>,
        checks: &Checks,
        sequence: &Sequence,
        show: Show<'_>,
    ) {
        let Parser { parsed, vocabulary } = &mut self.parser;
        let mut segments = Vec::new();
        for game in parsed.games(placed.source.text) {
            let replay =
                is_game(&game, vocabulary).then(|| self.replayer.replay(&game, vocabulary).clone());
            segments.push((game, replay));
        }

        let file: Arc<str> = placed.batch.input.name.as_str().into();
        let mut games = Vec::new();
        for (game, replay) in &segments {
            if let Some(replay) = replay {
                let line = placed.source.locate(game.content().start()).line;
                games.push(PlacedGame {
                    game,
                    replay,
                    place: Place {
                        file: Arc::clone(&file),
                        line,
                    },
                });
            }
        }
        let summaries = checks.across_games.summarise(&games);
        let findings_by_game = sequence
            .comparing
            .take_turn(placed.batch.index, |()| summaries.compare());
        if !placed.batch.is_ours {
            return;
        }

        let mut findings_by_game = findings_by_game.into_iter();
        let mut number = placed.before.games;
        for (game, replay) in &segments {
            if let Some(replay) = replay {
                number += 1;
                let mut verdict = placed.verdict(number, game, replay);
                verdict.add(
                    findings_by_game.next().unwrap_or_default(),
                    game,
                    &placed.rules,
                );
                show_game(placed, number, game, replay, &verdict, show);
            } else {
                show_prose(placed, game, show);
            }
        }
    }
}

fn show_game(
    placed: &PlacedBatch<'_>,
    number: u64,
    game: &Game<'_>,
    replay: &Replay,
    verdict: &Verdict,
    show: Show<'_>,
) {
    let source = &placed.source;
    let record = GameRecord {
        source,
        number,
        game,
        replay,
        verdict,
    };
    show(&Record {
        source,
        span: game.span(),
        body: Body::Game(record),
    });
}

fn show_unplayed(placed: &PlacedBatch<'_>, number: u64, game: &Game<'_>, show: Show<'_>) {
    show(&Record {
        source: &placed.source,
        span: game.span(),
        body: Body::Unplayed(game, number),
    });
}

fn show_prose(placed: &PlacedBatch<'_>, prose: &Game<'_>, show: Show<'_>) {
    let findings = check_prose(prose, &placed.rules);
    show(&Record {
        source: &placed.source,
        span: prose.span(),
        body: Body::Prose(&findings),
    });
}

/// Shows a batch that holds no games.
fn show_other_text(placed: &PlacedBatch<'_>, checks: &Checks, show: Show<'_>) {
    let source = &placed.source;
    let text = source.text;
    let span = Span::new(0, text.len());
    match placed.batch.content {
        Content::Whole(Unit::Record) => {}
        Content::Whole(Unit::Line) if checks.syntax.wanted != Wanted::Games => {
            let count = show_positions(placed, show);
            checks
                .settings
                .reading
                .progress
                .add_items(count, "positions");
        }
        Content::Whole(Unit::Line) | Content::Skipped => {
            if text.len() > 0 {
                show(&Record {
                    source,
                    span,
                    body: Body::Unread(&[]),
                });
            }
        }
        Content::Oversize => {
            let fault = InputFault::Oversize(MAX_UNIT_BYTES);
            let findings = check_input(&fault, Span::at(text.skip_space(0)), &placed.rules);
            show(&Record {
                source,
                span,
                body: Body::Unread(&findings),
            });
        }
    }
}

/// Says how many there were.
fn show_positions(placed: &PlacedBatch<'_>, show: Show<'_>) -> usize {
    let source = &placed.source;
    let mut count = 0;
    Cpu::chosen().run(
        #[inline(always)]
        || {
            for span in position_lines(source.text) {
                let setup = Setup::of_line(source.text, span);
                let findings = check_position(&setup, &placed.rules);
                let body = Body::Position {
                    state: setup.state.as_ref(),
                    findings: &findings,
                };
                show(&Record { source, span, body });
                count += 1;
            }
        },
    );
    count
}

/// Shows what is wrong with the input as a whole, if this batch ends it.
fn show_end(placed: &PlacedBatch<'_>, checks: &Checks, show: Show<'_>) {
    let Some(fault) = fault_at_end(placed, checks.syntax.wanted) else {
        return;
    };
    let source = &placed.source;
    let end = Span::at(source.text.len());
    // A finding about the whole input points at its start, if this batch holds that.
    let place = if fault.means_no_games() && placed.batch.is_first {
        Span::at(0)
    } else {
        end
    };
    let findings = check_input(&fault, place, &placed.rules);
    show(&Record {
        source,
        span: end,
        body: Body::BadEnd {
            fault,
            findings: &findings,
        },
    });
}

fn fault_at_end<'a>(placed: &'a PlacedBatch<'_>, wanted: Wanted) -> Option<InputFault<'a>> {
    let batch = placed.batch;
    let lacks_games = placed.after.games == 0 && !placed.after.needs_no_games;
    match batch.end.as_ref()? {
        End::Complete if wanted == Wanted::Games && batch.content == Content::Whole(Unit::Line) => {
            Some(InputFault::HoldsPositions)
        }
        End::Complete if lacks_games && wanted != Wanted::Positions => Some(InputFault::NoGames {
            text: placed.source.text,
            is_whole_input: batch.is_first,
        }),
        End::Complete | End::Failed(_) => None,
        End::EmptyDirectory => Some(InputFault::EmptyDirectory),
        End::EmptyZip => Some(InputFault::EmptyZip),
        End::Damaged(why) => Some(InputFault::DamagedArchive(why)),
    }
}
