//! One pass over the inputs: every game and position is judged, and shown to a command as a [`Record`].

use std::io;
use std::sync::Arc;

use super::batch::{Batch, Buffer, Content, End};
use super::source::{Extent, Source};
use super::splitter::MAX_GAME_BYTES;
use super::turnstile::Turnstile;
use super::{Body, GameRecord, Input, Location, Origin, ReadOptions, Record, Wanted, workers};
use crate::judge::{
    Code, Duplicates, Finding, Fingerprint, Options, Referee, Rules, Verdict, judge_position,
    judge_prose,
};
use crate::pgn::{Game, Parser, Span, Text};

pub(crate) struct Survey<'a> {
    pub(crate) origins: Vec<Origin>,
    pub(crate) reading: ReadOptions,
    pub(crate) judging: Options,
    pub(crate) rules_for: Box<dyn Fn(&Input) -> Rules + Sync + 'a>,
    /// Whether `duplicate-game` is on for any input.
    pub(crate) finds_duplicates: bool,
    /// Whether line and game numbers must be right in a shard too, for which it has to read the other shards' text.
    pub(crate) numbers_shards: bool,
}

/// What a command made of one batch.
pub(crate) struct Chunk<T> {
    pub(crate) output: T,
    pub(crate) input: Arc<Input>,
    pub(crate) is_first: bool,
    pub(crate) is_last: bool,
    /// Why the input could not be read to its end, in the system's words.
    pub(crate) failure: Option<String>,
}

/// How far the current input has come.
#[derive(Clone, Copy, Default)]
struct Tally {
    location: Location,
    /// Games, or positions.
    items: u64,
    /// Something has been reported that explains a lack of games, or that some were not counted.
    is_excused: bool,
}

/// Where a game was first seen.
#[derive(Clone)]
struct Place {
    input: Arc<Input>,
    line: u64,
}

#[derive(Default)]
struct Shared {
    tally: Turnstile<Tally>,
    duplicates: Turnstile<Duplicates<Place>>,
}

struct Worker<'a> {
    survey: &'a Survey<'a>,
    shared: &'a Shared,
    parser: Parser,
    referee: Referee,
    /// The rules of the input with this ordinal.
    rules: Option<(u64, Rules)>,
}

impl Survey<'_> {
    /// With the default rules, and no search for repairs.
    pub(crate) fn new(origins: Vec<Origin>, reading: ReadOptions) -> Self {
        let (judging, rules_for) = (
            Options {
                suggests_repairs: false,
                ..Options::default()
            },
            Box::new(|_: &Input| Rules::default()),
        );
        Self {
            origins,
            reading,
            judging,
            rules_for,
            finds_duplicates: false,
            numbers_shards: true,
        }
    }

    /// Shows every record to `render` on some worker, and gives each batch's output to `deliver` in input order.
    pub(crate) fn run<T: Default + Send>(
        &self,
        render: impl Fn(&Record<'_>, &mut T) + Sync,
        mut deliver: impl FnMut(Chunk<T>) -> io::Result<()> + Send,
    ) -> io::Result<()> {
        let (shared, render) = (&Shared::default(), &render);
        let new_worker = || {
            let (parser, referee) = (Parser::default(), Referee::new(self.judging));
            let mut worker = Worker {
                survey: self,
                shared,
                parser,
                referee,
                rules: None,
            };
            move |mut batch: Batch, buffer: &mut Buffer| {
                let mut output = T::default();
                worker.work(&mut batch, buffer, &mut |record| {
                    render(record, &mut output)
                });
                let is_last = batch.piece.end.is_some();
                let failure = if let Some(End::Failed(why)) = batch.piece.end {
                    Some(why)
                } else {
                    None
                };
                Chunk {
                    output,
                    input: batch.input,
                    is_first: batch.is_first && batch.is_ours,
                    is_last,
                    failure,
                }
            }
        };
        // A worker can fail to fetch its text after the reader has moved on. The input ends there all the same.
        let mut failed_input = None;
        let outcome = workers::run(
            &self.origins,
            &self.reading,
            new_worker,
            |chunk: Chunk<T>| {
                if failed_input == Some(chunk.input.ordinal) {
                    return Ok(());
                }
                failed_input = chunk.failure.as_ref().map(|_| chunk.input.ordinal);
                deliver(chunk)
            },
        );
        self.reading.progress.finish();
        outcome
    }
}

type Show<'a> = &'a mut dyn FnMut(&Record<'_>);

impl Worker<'_> {
    fn work(&mut self, batch: &mut Batch, buffer: &mut Buffer, show: Show<'_>) {
        if batch.is_ours || self.survey.numbers_shards || self.survey.finds_duplicates {
            batch.piece.fetch(buffer);
        } else {
            batch.piece.content = Content::Skipped;
            buffer.clear();
        }
        let text = Text {
            bytes: buffer.filled(),
            code_page: self.survey.reading.code_page(),
        };
        let (content, rules) = (batch.piece.content, self.rules_for(&batch.input));

        self.parser.parse(if content == Content::Games {
            text
        } else {
            Text { bytes: &[], ..text }
        });
        let (mut items, mut is_excused) =
            (0, matches!(content, Content::Oversize | Content::Skipped));
        for game in self.parser.parsed.games(text) {
            if Referee::is_game(&game, &mut self.parser.vocabulary) {
                items += 1;
            } else {
                is_excused |= judge_prose(&game, &rules).iter().any(Finding::is_error);
            }
        }
        items += usize::from(content == Content::Positions && lines(text).next().is_some());
        let extent = Extent::of(text, 0..text.len());
        let (before, after) = self.shared.tally.pass(batch.index, |tally| {
            let before = if batch.is_first {
                Tally::default()
            } else {
                *tally
            };
            let (location, is_excused) = (
                extent.after(before.location),
                before.is_excused || is_excused,
            );
            *tally = Tally {
                location,
                items: before.items + items as u64,
                is_excused,
            };
            (before, *tally)
        });

        let source = Source::new(&batch.input, text, before.location);
        let mut ignore = |_: &Record<'_>| {};
        let show: Show<'_> = if batch.is_ours { show } else { &mut ignore };
        if batch.is_ours || self.survey.finds_duplicates {
            self.show_games(batch, &source, before.items, &rules, show);
        }
        if batch.is_ours {
            self.show_rest(batch, &source, after, &rules, show);
        }
        if content == Content::Games {
            self.survey.reading.progress.add_items(items, "games");
        }
    }

    fn rules_for(&mut self, input: &Input) -> Rules {
        self.rules.take_if(|(ordinal, _)| *ordinal != input.ordinal);
        self.rules
            .get_or_insert_with(|| (input.ordinal, (self.survey.rules_for)(input)))
            .1
    }

    fn show_games(
        &mut self,
        batch: &Batch,
        source: &Source<'_>,
        games_before: u64,
        rules: &Rules,
        show: Show<'_>,
    ) {
        let Parser {
            parsed, vocabulary, ..
        } = &mut self.parser;
        let judged = parsed.games(source.text).map(|game| {
            let verdict = Referee::is_game(&game, vocabulary)
                .then(|| self.referee.judge(&game, vocabulary, rules));
            (game, verdict)
        });
        let mut number = games_before;
        let mut show_one = |(game, verdict): (Game<'_>, Option<Verdict>)| match &verdict {
            Some(verdict) => {
                number += 1;
                show(&Record {
                    source,
                    span: game.span(),
                    body: Body::Game(GameRecord {
                        source,
                        number,
                        game: &game,
                        verdict,
                    }),
                });
            }
            None => show(&Record {
                source,
                span: game.span(),
                body: Body::Prose(&judge_prose(&game, rules)),
            }),
        };
        if !self.survey.finds_duplicates {
            return judged.for_each(show_one);
        }

        let mut judged: Vec<_> = judged.collect();
        let prints: Vec<_> = judged
            .iter()
            .map(|(game, verdict)| {
                let place = Place {
                    input: Arc::clone(&batch.input),
                    line: source.locate(game.content().start()).line,
                };
                Some((Fingerprint::of(game, verdict.as_ref()?)?, place))
            })
            .collect();
        let twins: Vec<_> = self.shared.duplicates.pass(batch.index, |seen| {
            prints
                .into_iter()
                .map(|print| print.and_then(|(print, place)| seen.admit(print, place)))
                .collect()
        });
        for ((game, verdict), twin) in judged.iter_mut().zip(twins) {
            if let (Some(verdict), Some(twin)) = (verdict, twin) {
                verdict.add(twin.findings(
                    game,
                    &format!("{}:{}", twin.place.input.name, twin.place.line),
                    rules,
                ));
            }
        }
        judged.into_iter().for_each(&mut show_one);
    }

    /// Shows all that is not a game or prose. `tally` includes this batch.
    fn show_rest(
        &self,
        batch: &Batch,
        source: &Source<'_>,
        tally: Tally,
        rules: &Rules,
        show: Show<'_>,
    ) {
        let text = source.text;
        let show_unread = |show: Show<'_>, span, finding: Option<Finding>| {
            let mut findings = Vec::from_iter(finding);
            rules.apply(&mut findings);
            show(&Record {
                source,
                span,
                body: Body::Unread(&findings),
            });
        };
        let (whole, end) = (Span::new(0, text.len()), Span::new(text.len(), text.len()));
        match batch.piece.content {
            Content::Games => {}
            Content::Positions => self.show_positions(source, rules, show),
            Content::Skipped if text.len() == 0 => {}
            Content::Skipped => show_unread(show, whole, None),
            Content::Oversize => {
                let start = text.skip_space(0);
                let message = format!(
                    "this game or line is longer than {} MiB, so it is not checked",
                    MAX_GAME_BYTES >> 20
                );
                let finding = Finding::new(Code::LimitExceeded, Span::new(start, start), message);
                show_unread(show, whole, Some(finding));
            }
        }

        // A finding about the whole input points at its start, if this batch holds that.
        let start = if batch.is_first { Span::default() } else { end };
        let lacks_games = tally.items == 0
            && !tally.is_excused
            && self.survey.reading.wanted != Wanted::Positions;
        let finding = match &batch.piece.end {
            Some(End::Complete) if lacks_games => {
                Finding::new(Code::NoGames, start, why_no_games(text, batch.is_first))
            }
            Some(End::Unusable(why)) => {
                Finding::new(Code::NoGames, start, format!("no games: {why}"))
            }
            Some(End::Damaged(why)) => Finding::new(
                Code::DamagedArchive,
                end,
                format!("the archive is cut short or corrupt here: {why}"),
            )
            .with_help(
                "the games before this point were checked; fetch the file again for the rest",
            ),
            _ => return,
        };
        show_unread(show, end, Some(finding));
    }

    fn show_positions(&self, source: &Source<'_>, rules: &Rules, show: Show<'_>) {
        let mut count = 0;
        self.survey.judging.cpu.run(
            #[inline(always)]
            || {
                for span in lines(source.text) {
                    show(&Record {
                        source,
                        span,
                        body: Body::Position(&judge_position(source.text, span, rules)),
                    });
                    count += 1;
                }
            },
        );
        self.survey.reading.progress.add_items(count, "positions");
    }
}

/// The lines that are neither blank nor `#` comments.
#[inline(always)]
fn lines(text: Text<'_>) -> impl Iterator<Item = Span> {
    let mut at = 0;
    let lines = std::iter::from_fn(move || {
        let start = text.skip_space(at);
        at = text.line_end(start);
        (start < text.len()).then(|| Span::new(start, at))
    });
    lines.filter(move |line| text.bytes[line.start()] != b'#')
}

fn why_no_games(text: Text<'_>, is_whole_input: bool) -> &'static str {
    match text.bytes[text.skip_space(0)..] {
        [] if is_whole_input => "no games: the input is empty",
        [b'<', ..] if is_whole_input => {
            "no games: this looks like a web page, perhaps the error page of a download"
        }
        _ if text.bytes.starts_with(b"version https://git-lfs") => {
            "no games: this is a Git LFS pointer; run `git lfs pull`"
        }
        _ => "no games: nothing here is a tag or a first move",
    }
}
