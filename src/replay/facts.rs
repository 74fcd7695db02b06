//! All that is known of a game once it has been played through.

use super::language::{Letters, Reading};
use super::move_error::MoveError;
use super::played::Played;
use super::reason::{Evidence, Reason};
use super::repair::Repair;
use super::setup::Setup;
use super::steps::{Step, with_variations};
use crate::chess::{
    Ending, GameState, Language, Move, Ply, SearchDepth, Speller, UciCastling, repetition,
};
use crate::pgn::{Damage, DamageKind, Game, GameKind, MissingMarker, Outcome, Span, TokenKind};

/// The code of the finding for a pass in the mainline. A game that waives it may pass.
pub(crate) const NULL_MOVE_CODE: &str = "null-move";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ReplayOptions {
    pub(crate) letters: Letters,
    /// How hard to look for proof that a side cannot mate.
    pub(crate) search_depth: SearchDepth,
    pub(crate) finds_repairs: bool,
    /// Whether only chess and Chess960 are replayed.
    pub(crate) skips_variants: bool,
    /// Whether a pass in the mainline is played, and is no error.
    pub(crate) plays_null_moves: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Replay {
    pub(crate) kind: GameKind,
    /// Whether the game was not replayed because of its kind.
    pub(crate) is_skipped: bool,
    pub(crate) setup: Setup,
    /// The options that the game was replayed with.
    pub(crate) options: ReplayOptions,
    /// The piece letters that were found.
    pub(crate) reading: Reading,
    pub(super) played: Played,

    pub(crate) missing_marker: Option<MissingMarker>,
    /// The opening brace of a comment that has lost its closing one.
    pub(crate) lost_brace: Option<Span>,
    /// Whether the whole mainline is known and legal.
    pub(crate) is_complete: bool,
    /// The repairs for the error that stopped the mainline, best first.
    pub(crate) repairs: Vec<Repair>,
    /// The result as the game records it.
    pub(crate) result: Outcome,
    /// The ending, such as mate or a repetition, in the last position that was reached.
    pub(crate) ending: Ending,
    pub(crate) reason: Reason,
    pub(crate) evidence: Evidence,
    /// Whether the game was won on time, by resignation or the like, by a side that provably cannot mate.
    pub(crate) winner_cannot_mate: bool,
}

/// The replay of a game that was not played.
impl Default for Replay {
    fn default() -> Self {
        Self {
            kind: GameKind::Chess,
            is_skipped: false,
            setup: Setup::default(),
            options: ReplayOptions::default(),
            reading: Reading::default(),
            played: Played::default(),

            missing_marker: None,
            lost_brace: None,
            is_complete: false,
            repairs: Vec::new(),
            result: Outcome::Unknown,
            ending: Ending::None,
            reason: Reason::Unknown,
            evidence: Evidence::None,
            winner_cannot_mate: false,
        }
    }
}

impl Replay {
    /// Forgets the game, and keeps the storage.
    pub(super) fn clear(&mut self) {
        let mut played = std::mem::take(&mut self.played);
        played.clear();
        *self = Self {
            played,
            ..Self::default()
        };
    }

    /// Every position of the mainline up to any error in it, the first included. There is none if the
    /// game could not be set up.
    pub(crate) fn states(&self) -> &[GameState] {
        &self.played.states
    }

    /// The moves between those positions.
    pub(crate) fn moves(&self) -> &[Move] {
        &self.played.moves
    }

    /// How many half-moves of the mainline could be played.
    pub(crate) fn ply_count(&self) -> usize {
        self.moves().len()
    }

    /// Whether the game was replayed by the rules of a variant.
    pub(crate) fn is_variant(&self) -> bool {
        self.kind.variant().is_some() && !self.is_skipped
    }

    /// How UCI writes castling in this game.
    pub(crate) fn uci_castling(&self) -> UciCastling {
        let castling = self
            .start()
            .map(|start| start.uci_castling(self.kind.is_chess960()));
        castling.unwrap_or_default()
    }

    /// Whether the token with this index could not be played, or said something untrue.
    pub(crate) fn has_error_at(&self, token: usize) -> bool {
        self.errors().iter().any(|error| error.token == token)
    }

    /// Whether every move number in the text is sure to be that of its move.
    pub(crate) fn has_true_numbers(&self) -> bool {
        self.setup.has_move_number && self.errors().is_empty()
    }

    pub(crate) fn start(&self) -> Option<GameState> {
        self.states().first().copied()
    }

    pub(crate) fn end(&self) -> Option<GameState> {
        self.states().last().copied()
    }

    /// Each mainline move with the states before and after it.
    pub(crate) fn mainline(&self) -> impl Iterator<Item = (&GameState, Move, &GameState)> {
        let steps = self.states().array_windows().zip(self.moves());
        steps.map(|([before, after], &played)| (before, played, after))
    }

    /// Every move that was played in a variation, in the order of the text. The `previous` of each counts
    /// among these, and is `None` where the mainline leads to the move.
    pub(crate) fn variation_steps(&self) -> &[Step] {
        &self.played.variation_steps
    }

    /// Every half-move, in the order of the text, so that each comes after the one that leads to it.
    pub(crate) fn steps(&self, game: &Game<'_>) -> Vec<Step> {
        with_variations(self.mainline_steps(game), self.variation_steps())
    }

    pub(crate) fn mainline_steps(&self, game: &Game<'_>) -> Vec<Step> {
        let mut steps = Vec::new();
        let moves = self.mainline().zip(game.mainline_words());
        for (index, ((&before, played, _), (token, _))) in moves.enumerate() {
            steps.push(Step {
                ply: Ply::new(before, played),
                number: index + 1,
                previous: index.checked_sub(1),
                is_mainline: true,
                token,
            });
        }
        steps
    }

    /// The errors in moves and move numbers, in the order of the text.
    pub(crate) fn errors(&self) -> &[MoveError] {
        &self.played.errors
    }

    /// The tokens of unreadable words in lines that had already stopped.
    pub(crate) fn later_words(&self) -> &[usize] {
        &self.played.later_words
    }

    /// A speller for the piece letters that the user expects.
    pub(crate) fn speller(&self) -> Speller {
        Speller::in_language(self.options.letters.named())
    }

    /// A speller for the piece letters that the game uses.
    pub(crate) fn own_speller(&self) -> Speller {
        Speller::in_language(self.reading.language)
    }

    /// The first move that shows piece letters which are neither English nor the expected ones.
    pub(crate) fn first_foreign_move(&self, game: &Game<'_>) -> Option<Span> {
        let language = self.reading.language;
        if language == Language::English || language == self.options.letters.named() {
            return None;
        }
        let mut pairs = self.reading.tokens(game.tokens).iter().zip(game.tokens);
        let (foreign, _) = pairs.find(|(foreign, english)| foreign != english)?;
        Some(foreign.span)
    }

    /// A language other than that of the reading in which the game has other moves, unless the user has
    /// named the letters.
    pub(crate) fn rival_language(&self) -> Option<Language> {
        self.reading
            .rival
            .filter(|_| !matches!(self.options.letters, Letters::Only(_)))
    }

    /// Whether the text stops in the middle of the game.
    pub(crate) fn is_cut(&self) -> bool {
        self.missing_marker
            .is_some_and(|why| why != MissingMarker::LeftOut)
    }

    /// The offset from which errors only follow from damage to the text: a conflict, zero bytes, moves hidden in a
    /// comment, or a word that is cut off at the end.
    pub(crate) fn damaged_from(&self, game: &Game<'_>) -> Option<usize> {
        let is_cause = |damage: &&Damage| {
            matches!(damage.kind, DamageKind::MergeMarker | DamageKind::ZeroBytes)
        };
        let causes = game
            .damage
            .iter()
            .filter(is_cause)
            .map(|damage| damage.span);
        if let Some(first) = causes.chain(self.lost_brace).map(Span::start).min() {
            // The word that the damage has cut into is part of it.
            let cut_word = game.tokens.iter().find(|token| token.span.end() == first);
            return Some(cut_word.map_or(first, |word| word.span.start()));
        }
        let last = game.tokens.last()?;
        let is_stump = matches!(last.kind, TokenKind::Number { .. }) || game.ends_inside_word();
        (game.marker().is_none() && is_stump).then_some(last.span.start())
    }

    /// The result and the reason that the last position of a complete game forces without a claim.
    pub(crate) fn forced_result(&self) -> Option<(Outcome, Reason)> {
        if !self.is_complete {
            return None;
        }
        let end = self.states().last()?;
        if self.ending == Ending::VariantEnd {
            let result = end.winner().map_or(Outcome::Draw, Outcome::win_for);
            return Some((result, Reason::VariantEnd));
        }
        Reason::forced_by(self.ending, end.turn())
    }

    /// The result that mate, stalemate or a dead position gives.
    pub(crate) fn final_result(&self) -> Option<Outcome> {
        let (due, _) = self.forced_result()?;
        // Play past a repetition or the 75th move is common, and is not held against the result.
        let is_final = !matches!(
            self.ending,
            Ending::FivefoldRepetition | Ending::SeventyFiveMoves
        );
        is_final.then_some(due)
    }

    /// The result that `final_result` gives, if the game records another.
    pub(crate) fn overruled_result(&self) -> Option<Outcome> {
        let due = self.final_result()?;
        (self.result != due && self.result != Outcome::Unknown).then_some(due)
    }

    /// If the game ends in a repetition, the half-moves after which that position occurred; 0 is the start.
    pub(crate) fn repeated_at(&self) -> Vec<usize> {
        match self.ending {
            Ending::ThreefoldRepetition | Ending::FivefoldRepetition => {
                self.occurrences_of(self.ply_count())
            }
            _ => Vec::new(),
        }
    }

    /// The half-moves up to this one after which its position occurred, in order.
    pub(crate) fn occurrences_of(&self, ply: usize) -> Vec<usize> {
        let mut plies: Vec<usize> = repetition::occurrences(&self.states()[..=ply]).collect();
        plies.reverse();
        plies
    }
}
