//! All that is known of a game once it has been played through.

use std::sync::Arc;

use super::language::{Letters, Reading};
use super::move_error::MoveError;
use super::played::Played;
use super::reason::{Evidence, Reason};
use super::repair::Repair;
use super::setup::{Setup, Variant};
use crate::chess::{Ending, Move, State, repetition};
use crate::notation::{Language, MoveNumber, Notation, Speller};
use crate::pgn::{
    Damage, DamageKind, Game, MissingMarker, Outcome, Ply, Span, Token, TokenKind, format_ply,
};
use crate::variant::VariantGame;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Replay {
    pub(crate) variant: Variant,
    pub(crate) setup: Setup,
    /// The piece letters that were expected.
    pub(crate) letters: Letters,
    /// Those that were found.
    pub(crate) reading: Reading,
    pub(super) played: Played,
    /// In place of the states and moves of chess, of which a game of a variant has none.
    pub(crate) variant_game: Option<Arc<VariantGame>>,
    pub(crate) missing_marker: Option<MissingMarker>,
    /// The opening brace of a comment that has lost its closing one.
    pub(crate) lost_brace: Option<Span>,
    /// Whether the whole mainline is known and legal.
    pub(crate) is_complete: bool,
    /// For the error that stopped the mainline, best first.
    pub(crate) repairs: Vec<Repair>,
    /// As the game records it.
    pub(crate) result: Outcome,
    /// What holds in the last position that was reached.
    pub(crate) ending: Ending,
    pub(crate) reason: Reason,
    pub(crate) evidence: Evidence,
    /// Whether the game was won off the board by a side that is proved unable to mate.
    pub(crate) winner_cannot_mate: bool,
}

/// The replay of a game that was not played.
impl Default for Replay {
    fn default() -> Self {
        Self {
            variant: Variant::Chess,
            setup: Setup::default(),
            letters: Letters::Detect,
            reading: Reading::default(),
            played: Played::default(),
            variant_game: None,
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
    pub(crate) fn states(&self) -> &[State] {
        &self.played.states
    }

    /// The moves between those positions.
    pub(crate) fn moves(&self) -> &[Move] {
        &self.played.moves
    }

    /// How many half-moves of the mainline could be played, by any rules.
    pub(crate) fn ply_count(&self) -> usize {
        match &self.variant_game {
            Some(game) => game.mainline().count(),
            None => self.moves().len(),
        }
    }

    /// Whether the token with this index could not be played, or said something untrue.
    pub(crate) fn has_error_at(&self, token: usize) -> bool {
        let in_variant = self.variant_game.iter().flat_map(|game| &game.errors);
        let mut tokens = self
            .errors()
            .iter()
            .map(|error| error.token)
            .chain(in_variant.map(|error| error.token));
        tokens.any(|faulty| faulty == token)
    }

    /// The number and the SAN of what was played for each of the game's tokens, by any rules.
    pub(crate) fn spelt_moves(
        &self,
        game: &Game<'_>,
        speller: Speller,
    ) -> Vec<Option<(MoveNumber, String)>> {
        let Some(variant_game) = &self.variant_game else {
            let spell = |ply: Ply| (MoveNumber::next(&ply.before), format_ply(&ply, speller));
            return self
                .plies_by_token(game)
                .map(|(_, ply)| ply.map(spell))
                .collect();
        };
        let mut moves = vec![None; game.tokens.len()];
        for ply in &variant_game.plies {
            let before = variant_game.before(ply);
            let san = before.spell(ply.played, Notation::San, speller.language);
            moves[ply.token] = Some((before.move_number(), san));
        }
        moves
    }

    pub(crate) fn start(&self) -> Option<State> {
        self.states().first().copied()
    }

    pub(crate) fn end(&self) -> Option<State> {
        self.states().last().copied()
    }

    /// Each mainline move with the states before and after it.
    pub(crate) fn mainline(&self) -> impl Iterator<Item = (&State, Move, &State)> {
        let steps = self.states().array_windows().zip(self.moves());
        steps.map(|([before, after], &played)| (before, played, after))
    }

    /// Each of the game's tokens, with its half-move if it is a move that was played.
    pub(crate) fn plies_by_token<'a>(
        &self,
        game: &Game<'a>,
    ) -> impl Iterator<Item = (&'a Token, Option<Ply>)> {
        let mut mainline = self.mainline();
        let mut variations = self.played.variation_plies.iter().peekable();
        let mut depth = 0usize;
        game.tokens.iter().enumerate().map(move |(index, token)| {
            let mut ply = None;
            match token.kind {
                TokenKind::OpenVariation => depth += 1,
                TokenKind::CloseVariation => depth = depth.saturating_sub(1),
                TokenKind::Move(_) | TokenKind::Word if depth == 0 => {
                    ply = mainline.next().map(|(&before, played, _)| Ply {
                        before,
                        played: Some(played),
                    });
                }
                _ => {
                    ply = variations
                        .next_if(|(token, _)| *token == index)
                        .map(|&(_, ply)| ply);
                }
            }
            (token, ply)
        })
    }

    /// Every move that was played in a variation, with the index of its token.
    pub(crate) fn variation_plies(&self) -> &[(usize, Ply)] {
        &self.played.variation_plies
    }

    /// In the order of the text.
    pub(crate) fn errors(&self) -> &[MoveError] {
        &self.played.errors
    }

    /// The tokens of unreadable words in lines that had already stopped.
    pub(crate) fn later_words(&self) -> &[usize] {
        &self.played.later_words
    }

    /// Writes moves as the reader expects them.
    pub(crate) fn speller(&self) -> Speller {
        Speller::in_language(self.letters.named())
    }

    /// Writes moves as the game does.
    pub(crate) fn own_speller(&self) -> Speller {
        Speller::in_language(self.reading.language)
    }

    /// The first move that shows piece letters which are neither English nor the expected ones.
    pub(crate) fn first_foreign_move(&self, game: &Game<'_>) -> Option<Span> {
        let language = self.reading.language;
        if language == Language::English || language == self.letters.named() {
            return None;
        }
        let mut pairs = self.reading.tokens(game.tokens).iter().zip(game.tokens);
        let (foreign, _) = pairs.find(|(foreign, english)| foreign != english)?;
        Some(foreign.span)
    }

    /// Whether two languages, neither of them expected, give the game different moves.
    pub(crate) fn is_language_in_doubt(&self, game: &Game<'_>) -> bool {
        self.reading.rival.is_some() && self.first_foreign_move(game).is_some()
    }

    /// Whether the text stops in the middle of the game.
    pub(super) fn is_cut(&self) -> bool {
        self.missing_marker
            .is_some_and(|why| why != MissingMarker::LeftOut)
    }

    /// The offset from which errors only follow from damage to the text: a conflict, zero bytes, moves
    /// hidden in a comment, or the stump of a word at a cut.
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
        let Some(end) = self.variant_game.as_deref().map(VariantGame::end) else {
            return Reason::forced_by(self.ending, self.states().last()?.position.turn());
        };
        if self.ending == Ending::VariantEnd {
            return Some((
                end.winner().map_or(Outcome::Draw, Outcome::win_for),
                Reason::VariantEnd,
            ));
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

    /// That result, if the game records another.
    pub(crate) fn overruled_result(&self) -> Option<Outcome> {
        let due = self.final_result()?;
        (self.result != due && self.result != Outcome::Unknown).then_some(due)
    }

    /// If a game of chess ends in a repetition, the half-moves after which that position stood; 0 is the start.
    pub(crate) fn repeated_at(&self) -> Vec<usize> {
        if self.variant_game.is_some()
            || !matches!(
                self.ending,
                Ending::ThreefoldRepetition | Ending::FivefoldRepetition
            )
        {
            return Vec::new();
        }
        self.occurrences_of(self.moves().len())
    }

    /// The half-moves up to this one after which its position stood, in order.
    pub(crate) fn occurrences_of(&self, ply: usize) -> Vec<usize> {
        let mut plies: Vec<usize> = repetition::occurrences(&self.states()[..=ply]).collect();
        plies.reverse();
        plies
    }
}
