//! Takes one game through its replay: setting up, playing, and saying how it ended.

use super::facts::{NULL_MOVE_CODE, Replay, ReplayOptions};
use super::language::play_in_best_language;
use super::lost_brace::find_lost_brace;
use super::played::Movetext;
use super::reason::{Evidence, Reason};
use super::repair::find_repairs;
use super::setup::Setup;
use super::stated::{stated_reason, states_illegal_move};
use crate::chess::{Color, Ending, GameState, Language, Variant};
use crate::pgn::{Date, Game, GameKind, MissingMarker, Outcome, Vocabulary};

/// The day from which resigning against a side that cannot mate is a draw (article 5.1.2).
const RESIGNATION_DRAWS_SINCE: Date = Date::new(2023, 1, 1);

/// Whether text is a game. Without tags, it is one only if it starts with a legal first move.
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
    vocabulary.is_first_move(game.text, first.span)
}

/// Replays one game after another, in the same storage.
pub(crate) struct Replayer {
    pub(crate) options: ReplayOptions,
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
        self.replay.options = self.options;
        self.replay.result = game.result();
        self.replay.kind = game.kind();
        self.replay.is_skipped = match self.replay.kind.variant() {
            Some(_) => self.options.skips_variants,
            None => self.replay.kind == GameKind::Other,
        };
        self.replay.missing_marker = game.why_no_marker();
        if game.is_too_large() || self.replay.is_skipped {
            return &self.replay;
        }

        self.replay.setup = Setup::of_game(game, self.replay.kind);
        if !self.replay.setup.repairs.is_empty()
            && let Some(setup) = Setup::of_untagged_chess960(game)
        {
            self.replay.setup = setup;
            self.replay.kind = GameKind::Chess960;
        }
        if let Some(start) = self.replay.setup.state {
            let english = Movetext {
                text: game.text,
                tokens: game.tokens,
                language: Language::English,
                start,
                has_move_number: self.replay.setup.has_move_number,
                plays_null_moves: self.options.plays_null_moves || game.waives(NULL_MOVE_CODE),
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
        let has_stopped = replay.played.has_mainline_stopped;
        if !is_text_whole(game, replay, has_stopped) {
            return;
        }

        replay.is_complete = !has_stopped;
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

    /// Records the ending in the last position, and why the game ended.
    fn conclude(&mut self, game: &Game<'_>) {
        let replay = &mut self.replay;
        let Some(last) = replay.end() else { return };
        let mut mate_search = last.mate_search(self.options.search_depth);
        let mut can_mate = |color| mate_search.as_mut()?.can_mate(color);
        replay.ending = Ending::of(replay.states(), &mut can_mate);
        if !replay.is_complete {
            if is_lost_by_last_move(game, replay) {
                (replay.reason, replay.evidence) = (Reason::RulesInfraction, Evidence::Stated);
            }
            return;
        }
        (replay.reason, replay.evidence) = explain_result(game, replay);
        if let Some(winner) = replay.result.winner()
            && winner_needs_mating_chances(game, replay)
            && replay.overruled_result().is_none()
        {
            replay.winner_cannot_mate =
                can_mate(winner) == Some(false) || is_lone_king_in_atomic(&last, winner);
        }
    }
}

/// Updates `lost_brace` and `missing_marker` from the play, and says whether no move is lost or hidden.
fn is_text_whole(game: &Game<'_>, replay: &mut Replay, has_stopped: bool) -> bool {
    replay.lost_brace = find_lost_brace(game, replay);
    // Nothing can follow a mate, so a text that stops there has lost no move.
    let is_won = |end: GameState| end.winner().is_some();
    if replay.is_cut()
        && !has_stopped
        && replay.end().is_some_and(is_won)
        && !game.ends_inside_word()
    {
        replay.missing_marker = Some(MissingMarker::LeftOut);
    }
    !replay.is_cut() && replay.lost_brace.is_none() && !game.has_hidden_moves()
}

/// Whether the Laws of the game's date make it a draw if the winner cannot mate.
fn winner_needs_mating_chances(game: &Game<'_>, replay: &Replay) -> bool {
    match replay.reason {
        Reason::TimeForfeit => true,
        Reason::RulesInfraction => states_illegal_move(game),
        // A resignation that is only presumed may have been a loss on time, but that is not known.
        Reason::Resignation => game
            .date()
            .is_none_or(|date| date.first_day() >= RESIGNATION_DRAWS_SINCE),
        _ => false,
    }
}

/// Why a complete game ended, from the first source that tells: the board, a statement, or the usual cause.
fn explain_result(game: &Game<'_>, replay: &Replay) -> (Reason, Evidence) {
    let result = replay.result;
    if result == Outcome::Unknown {
        return match game.uneven_half_points() {
            None => (Reason::Unfinished, Evidence::None),
            Some([0, 0]) if replay.ply_count() == 0 => (Reason::Forfeit, Evidence::Stated),
            // An arbiter has decided the game, and the result does not say why.
            Some(_) => (Reason::Unknown, Evidence::None),
        };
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
        _ if replay.ply_count() == 0 => (Reason::Forfeit, Evidence::Presumed),
        _ => (Reason::Resignation, Evidence::Presumed),
    }
}

/// Whether the game ends in an illegal move by which its player is said to have lost, as match runners record it.
fn is_lost_by_last_move(game: &Game<'_>, replay: &Replay) -> bool {
    let is_losers_turn = replay
        .end()
        .is_some_and(|end| replay.result.winner() == Some(!end.turn()));
    is_losers_turn
        && game.mainline_words().count() == replay.ply_count() + 1
        && stated_reason(game, replay.result) == Some(Reason::RulesInfraction)
        && states_illegal_move(game)
}

/// In atomic, Lichess gives a win on time to any side that has more than its king.
fn is_lone_king_in_atomic(state: &GameState, side: Color) -> bool {
    state.variant() == Some(Variant::Atomic) && !state.board().side(side).has_several()
}
