//! Takes one game through its replay: setting up, playing, and saying how it ended.

use super::facts::Replay;
use super::language::{Letters, play_in_best_language};
use super::played::Movetext;
use super::reason::{Evidence, Reason};
use super::repair::find_repairs;
use super::setup::{Setup, Variant};
use super::stated::stated_reason;
use crate::chess::{Ending, MateSearch, Position, SearchDepth};
use crate::names::Named;
use crate::notation::Language;
use crate::pgn::{Game, Outcome, Vocabulary};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ReplayOptions {
    pub(crate) letters: Letters,
    /// How hard to look for proof that a side cannot mate.
    pub(crate) search_depth: SearchDepth,
    pub(crate) finds_repairs: bool,
}

/// Text with no tags is a game only if it starts with a legal first move.
#[inline]
pub(crate) fn is_game(game: &Game<'_>, vocabulary: &mut Vocabulary) -> bool {
    game.has_tag_section() || starts_with_legal_move(game, vocabulary)
}

fn starts_with_legal_move(game: &Game<'_>, vocabulary: &mut Vocabulary) -> bool {
    let Some(first) = game
        .tokens
        .iter()
        .find(|token| token.kind.is_move_or_word())
    else {
        return false;
    };
    Language::ALL.iter().any(|&language| {
        let written = vocabulary.read(game.text, first.span, language);
        written.is_some_and(|written| written.resolve(&Position::START).is_ok())
    })
}

/// Replays one game after another, in the same storage.
pub(crate) struct Replayer {
    options: ReplayOptions,
    replay: Replay,
}

impl Replayer {
    pub(crate) fn new(options: ReplayOptions) -> Self {
        Self {
            options,
            replay: Replay::default(),
        }
    }

    pub(crate) fn replay(&mut self, game: &Game<'_>, vocabulary: &mut Vocabulary) -> &Replay {
        self.replay.clear();
        self.replay.letters = self.options.letters;
        self.replay.result = game.result();
        self.replay.variant = Variant::of(game);
        if self.replay.variant == Variant::Other || game.is_too_large() {
            return &self.replay;
        }

        self.replay.setup = Setup::of_game(game, self.replay.variant);
        if let Some(start) = self.replay.setup.state {
            let english = Movetext {
                text: game.text,
                tokens: game.tokens,
                language: Language::English,
                start,
                has_move_number: self.replay.setup.has_move_number,
            };
            self.play(game, &english, vocabulary);
            self.conclude(game);
        }
        &self.replay
    }

    fn play(&mut self, game: &Game<'_>, english: &Movetext<'_>, vocabulary: &mut Vocabulary) {
        let replay = &mut self.replay;
        replay.reading = play_in_best_language(
            english,
            self.options.letters,
            vocabulary,
            &mut replay.played,
        );
        if !game.has_whole_movetext() {
            return;
        }

        replay.is_complete = !replay.played.has_mainline_stopped;
        if !replay.is_complete && self.options.finds_repairs {
            let movetext = replay.reading.movetext(english);
            replay.repairs = find_repairs(
                game,
                &movetext,
                &replay.played,
                replay.speller(),
                vocabulary,
            );
        }
    }

    /// Says what holds in the last position, and why the game ended.
    fn conclude(&mut self, game: &Game<'_>) {
        let replay = &mut self.replay;
        let Some(last) = replay.end() else { return };
        let mut mate_search = MateSearch::new(last.position, self.options.search_depth);
        replay.ending = Ending::of(replay.states(), |color| mate_search.can_mate(color));
        if !replay.is_complete {
            return;
        }

        (replay.reason, replay.evidence) = explain_result(game, replay);
        if let Some(winner) = replay.result.winner()
            && matches!(replay.reason, Reason::TimeForfeit | Reason::Resignation)
            && replay.overruled_result().is_none()
        {
            replay.winner_cannot_mate = mate_search.can_mate(winner) == Some(false);
        }
    }
}

/// The first source that explains the result of a complete game: the board, its words, or custom.
fn explain_result(game: &Game<'_>, replay: &Replay) -> (Reason, Evidence) {
    let result = replay.result;
    if result == Outcome::Unknown {
        return (Reason::Unfinished, Evidence::None);
    }
    if let Some((forced, reason)) = replay.forced_result()
        && forced == result
    {
        return (reason, Evidence::Board);
    }
    if let Some(reason) = stated_reason(game, result) {
        return (reason, Evidence::Stated);
    }

    match (result, replay.ending) {
        (Outcome::Draw, Ending::ThreefoldRepetition) => {
            (Reason::ThreefoldRepetition, Evidence::Board)
        }
        (Outcome::Draw, Ending::FiftyMoves) => (Reason::FiftyMoves, Evidence::Board),
        (Outcome::Draw, _) => (Reason::Agreement, Evidence::Presumed),
        _ if replay.moves().is_empty() => (Reason::Forfeit, Evidence::Presumed),
        _ => (Reason::Resignation, Evidence::Presumed),
    }
}
