//! The flags that choose games, in every command that reads them and is no check.

use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::{Args, ValueHint};

use super::game::{GameArgs, Needs};
use super::names::NameArgs;
use super::position::files_of;
use super::rule::RuleArgs;
use super::search::{SearchArgs, clause_of};
use super::values::{count_of_games, one_of, some_words};
use crate::chess::play::Ending;
use crate::cli::console::Console;
use crate::lint::{Code, Codes, Status};
use crate::pgn::{Date, Eco, KnownTag, Round, Speed};
use crate::query::Job;
use crate::query::pass::Wanted;
use crate::replay::Reason;
use crate::select::{
    Bounds, Chance, Criteria, Feature, Name, Party, Phrase, ReplayTest, Sample, Search, Selection,
    SelectorContext, TagTest, TextTest, WantedResult,
};

pub(crate) const SELECTORS_HEADING: &str =
    "Selectors (all must hold; a repeated one needs only one of its values)";

// It has no flags of its own, since clap leaves the group of a struct empty if that flattens another.
#[derive(Args)]
pub(crate) struct Selectors {
    #[command(flatten)]
    games: GameSelectors,
    #[command(flatten)]
    pub(crate) positions: SearchArgs,
    #[command(flatten)]
    names: NameArgs,
}

#[derive(Args)]
#[command(next_help_heading = SELECTORS_HEADING)]
struct GameSelectors {
    /// Games without errors
    #[arg(long)]
    valid: bool,
    /// Games with errors
    #[arg(long)]
    invalid: bool,
    /// Games of a variant that was not replayed
    #[arg(long)]
    skipped: bool,
    /// Games with a finding of this code (see `chesstool explain`)
    #[arg(long, value_name = "CODE", value_delimiter = ',', value_parser = one_of::<Code>(), hide_possible_values = true)]
    code: Vec<Code>,
    /// Either player's name has these whole words; Kasp* is a prefix
    #[arg(long, value_name = "NAME", value_parser = some_words::<Name>)]
    player: Vec<Name>,
    /// White's name has these whole words
    #[arg(long, value_name = "NAME", value_parser = some_words::<Name>)]
    white: Vec<Name>,
    /// Black's name has these whole words
    #[arg(long, value_name = "NAME", value_parser = some_words::<Name>)]
    black: Vec<Name>,
    /// The event's name has these words
    #[arg(long, value_name = "NAME", value_parser = some_words::<Phrase>)]
    event: Vec<Phrase>,
    /// Played in 2024, 2024-05-01, 2020..2024-06, 2020.. and so on
    #[arg(long, value_name = "RANGE")]
    date: Vec<Bounds<Date>>,
    /// Played in round 3, 3..5 and so on; 3 includes boards such as 3.1
    #[arg(long, value_name = "RANGE", value_delimiter = ',')]
    round: Vec<Bounds<Round>>,

    /// Both players rated within 2000..2400, 2500.. or ..1500
    #[arg(long, value_name = "RANGE")]
    rating: Vec<Bounds<u32>>,
    /// Games of this many half-moves, such as ..40
    #[arg(long, value_name = "RANGE")]
    plies: Vec<Bounds<u32>>,
    /// The result: 1-0, 0-1, 1/2-1/2, *, or a --player's win, draw or loss
    #[arg(long, value_name = "RESULT", value_delimiter = ',', value_parser = one_of::<WantedResult>(), hide_possible_values = true)]
    result: Vec<WantedResult>,
    /// The state of the final position, such as checkmate or stalemate
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = one_of::<Ending>(), hide_possible_values = true)]
    ending: Vec<Ending>,
    /// Why the game ended, such as time-forfeit
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = one_of::<Reason>(), hide_possible_values = true)]
    reason: Vec<Reason>,
    /// Speed: ultrabullet, bullet, blitz, rapid, classical or correspondence
    #[arg(long, value_name = "CLASS", value_delimiter = ',', value_parser = one_of::<Speed>(), hide_possible_values = true)]
    speed: Vec<Speed>,
    /// The ECO tag is C42, B20..B99 and so on
    #[arg(long, value_name = "RANGE", value_delimiter = ',')]
    eco: Vec<Bounds<Eco>>,
    /// Games that have all of these: evals, clocks, comments, variations
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = one_of::<Feature>(), hide_possible_values = true)]
    has: Vec<Feature>,
    /// Test a tag: NAME, NAME=VALUE, NAME~WORDS, or with != < <= > >=
    #[arg(long, value_name = "TEST")]
    tag: Vec<TagTest>,
    /// A repertoire or reference to compare games with: PGN, or a Polyglot .bin
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    book: Option<PathBuf>,

    /// This side left the --book: white, black, player or opponent
    #[arg(long, value_name = "SIDE", value_parser = one_of::<Party>(), hide_possible_values = true)]
    left_by: Option<Party>,

    /// Choose each game with this probability, such as 0.01
    #[arg(long, value_name = "P")]
    sample: Option<Chance>,
    /// Random seed for --sample [default: 0]
    #[arg(long, value_name = "N", requires = "sample")]
    seed: Option<u64>,
    /// Choose the games that do not match
    #[arg(long)]
    invert: bool,
    /// Take only the first N chosen games
    #[arg(long, value_name = "N", value_parser = count_of_games)]
    limit: Option<NonZero<u64>>,
}

impl Selectors {
    /// The job of a command that works on the chosen games.
    pub(crate) fn job(
        &self,
        input: &GameArgs,
        rules: &RuleArgs,
        needs: Needs,
        console: &mut Console,
    ) -> Result<Job> {
        let selection = self.selection()?;
        // Asking for the games with a finding switches its rule on.
        let mut rules = rules.choice();
        rules
            .select
            .extend(self.games.code.iter().copied().map(Codes::One));

        let book_user = needs.book_user.or(self.games.left_by.map(|_| "--left-by"));
        let mut job = input.resolve(Needs { rules, ..needs }, console)?;
        job.options.selection = selection;
        self.names.apply(&mut job)?;
        self.read_book(book_user, &mut job, console)?;
        job.limit = self.games.limit;
        let endings = self
            .games
            .ending
            .iter()
            .filter(|ending| ending.is_chess_only());
        job.chess_only
            .extend(endings.map(|ending| format!("--ending {ending}")));
        Ok(job)
    }

    pub(crate) fn selection(&self) -> Result<Selection> {
        let parties = [self.games.left_by, self.positions.to_move];
        let needs_player = parties.into_iter().flatten().any(Party::needs_player)
            || self.games.result.iter().any(|result| result.needs_player());
        ensure!(
            !needs_player || self.player().is_some(),
            "win, loss, player and opponent need exactly one --player, as in --player morphy --result win"
        );
        Ok(self
            .games
            .selection(self.positions.search()?, self.player().cloned()))
    }

    /// The player, if exactly one is named.
    pub(crate) fn player(&self) -> Option<&Name> {
        match &self.games.player[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    pub(crate) fn has_book(&self) -> bool {
        self.games.book.is_some()
    }

    /// Reads the book, which must be named exactly if some flag or column uses it.
    fn read_book(&self, user: Option<&str>, job: &mut Job, console: &Console) -> Result<()> {
        match (&self.games.book, user) {
            (None, None) => {}
            (None, Some(user)) => bail!("{user} needs a book, as in --book repertoire.pgn"),
            (Some(_), None) => bail!(
                "nothing uses --book; add --left-by, `stats --by deviation`, `convert --comment book` or a column such as book_ply"
            ),
            (Some(path), Some(_)) => {
                let book = job.read_book(path, &files_of(Wanted::Games, path), console)?;
                job.options.selection.set_book(book);
                job.chess_only.push("--book".into());
            }
        }
        Ok(())
    }
}

impl GameSelectors {
    fn selection(&self, search: Option<Search>, player: Option<Name>) -> Selection {
        let criteria = Criteria {
            sample: self.sample.map(|chance| Sample {
                chance,
                seed: self.seed.unwrap_or_default(),
            }),
            text_clauses: self.text_clauses(),
            replay_clauses: vec![
                self.status_tests(),
                clause_of(&self.code, ReplayTest::Finding),
                clause_of(&self.ending, ReplayTest::Ending),
                clause_of(&self.reason, ReplayTest::Reason),
                clause_of(&self.plies, ReplayTest::Plies),
                clause_of(self.left_by.as_slice(), ReplayTest::LeftBy),
            ],
            search,
            shows_only_matches: false,
            context: SelectorContext { player, book: None },
        };
        Selection::new(criteria, self.invert)
    }

    fn text_clauses(&self) -> Vec<Vec<TextTest>> {
        let mut clauses = vec![
            clause_of(&self.result, TextTest::Result),
            clause_of(&self.rating, TextTest::Rating),
            clause_of(&self.date, TextTest::Date),
            clause_of(&self.round, TextTest::Round),
            clause_of(&self.eco, TextTest::Eco),
            clause_of(&self.speed, TextTest::Speed),
            KnownTag::PLAYERS
                .map(|tag| name_tests(&self.player, tag))
                .concat(),
            name_tests(&self.white, KnownTag::White),
            name_tests(&self.black, KnownTag::Black),
            clause_of(&self.event, TextTest::Event),
        ];

        let (comparisons, mut others): (Vec<_>, Vec<_>) =
            self.tag.iter().cloned().partition(TagTest::is_comparison);
        clauses.extend(
            comparisons
                .into_iter()
                .map(|test| vec![TextTest::Tag(test)]),
        );
        // The other tests of one tag are alternatives.
        others.sort_by(|one, other| one.name.cmp(&other.name));
        for same_tag in others.chunk_by(|one, other| one.name == other.name) {
            clauses.push(clause_of(same_tag, TextTest::Tag));
        }

        clauses.extend(self.has.iter().map(|&feature| vec![TextTest::Has(feature)]));
        clauses
    }

    fn status_tests(&self) -> Vec<ReplayTest> {
        let mut tests = Vec::new();
        for (is_wanted, status) in [
            (self.valid, Status::Valid),
            (self.invalid, Status::Invalid),
            (self.skipped, Status::Skipped),
        ] {
            if is_wanted {
                tests.push(ReplayTest::Status(status));
            }
        }
        tests
    }
}

fn name_tests(names: &[Name], tag: KnownTag) -> Vec<TextTest> {
    clause_of(names, |name| TextTest::Player(tag, name))
}

/// Fails unless the selectors look for a position, for a `flag` that shows the position found.
pub(crate) fn require_search(selection: &Selection, flag: &str) -> Result<()> {
    ensure!(
        selection.finds_positions(),
        "{flag} needs a position selector and no --invert, as in --material KRPvKR {flag}"
    );
    Ok(())
}

#[derive(Args)]
pub(crate) struct MatchingArgs {
    /// Write only the moves or positions where the position selectors hold
    #[arg(long)]
    pub(crate) matching: bool,
}

impl MatchingArgs {
    pub(crate) fn apply(&self, selection: &mut Selection) -> Result<()> {
        if self.matching {
            require_search(selection, "--matching")?;
            selection.show_only_matches();
        }
        Ok(())
    }
}
