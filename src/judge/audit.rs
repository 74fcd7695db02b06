//! Holds a game's recorded result against its other result and against the board.

use super::finding::quote;
use super::slips::move_between;
use super::verdict::describe_repetition;
use super::{Code, Evidence, Finding, Reason, Verdict, reason};
use crate::chess::{Bitboard, Color, Ending, MateSearch, State, first_automatic_draw, repetition};
use crate::notation::MoveNumber;
use crate::pgn::{Date, Game, KnownTag, Outcome, Span};

/// Article 9.6 came into force in July 2014.
const FIRST_DAY_OF_AUTOMATIC_DRAWS: Date = Date::new(2014, 7, 1);

/// What the Result tag says, if it can be read.
#[inline]
pub(super) fn tag_result(game: &Game<'_>) -> Option<Outcome> {
    match game.raw_value(KnownTag::Result)? {
        b"1-0" => Some(Outcome::WhiteWins),
        b"0-1" => Some(Outcome::BlackWins),
        b"1/2-1/2" => Some(Outcome::Draw),
        _ => Outcome::from_tag(&game.value(KnownTag::Result)?),
    }
}

/// Whether the tag and the marker disagree. `board` is the result that the final position forces, if it does.
#[inline]
pub(super) fn mismatch(
    game: &Game<'_>,
    tag_result: Option<Outcome>,
    board: Option<(Outcome, Reason)>,
) -> Option<Finding> {
    let ((marker, span), tag) = (game.marker()?, game.tag(KnownTag::Result)?);
    if tag_result == Some(marker) {
        return None;
    }
    let message = format!(
        "the moves end with {marker}, but the Result tag says \"{}\"",
        quote(&game.value_of(tag))
    );
    let help = match (board, tag_result) {
        (Some((result, reason)), _) => {
            format!("the game ends in {reason}, so both should be {result}")
        }
        (None, Some(Outcome::Unknown) | None) => {
            format!("if the game was finished, the tag should be {marker} too")
        }
        (None, Some(_)) => "the board does not settle it, so check the score sheet".to_owned(),
    };
    Some(Finding::new(Code::ResultMismatch, span, message).with_help(help))
}

/// The audit of a game whose mainline replayed to its end.
pub(super) struct Audit<'a> {
    pub(super) game: &'a Game<'a>,
    pub(super) verdict: &'a Verdict,
    /// The states of the mainline.
    pub(super) line: &'a [State],
}

impl Audit<'_> {
    /// The gravest thing that is wrong with the result.
    pub(super) fn finding(&self, mate_search: &mut MateSearch) -> Option<Finding> {
        if self.verdict.result == Outcome::Unknown {
            return None;
        }
        self.against_board().or_else(|| {
            let winner = self.verdict.result.winner()?;
            self.winner_without_mate(winner, mate_search)
                .or_else(|| self.played_past_draw())
        })
    }

    fn last(&self) -> &State {
        &self.line[self.line.len() - 1]
    }

    fn finding_at_result(
        &self,
        code: Code,
        truth: &str,
        due: Outcome,
        marked: Bitboard,
    ) -> Finding {
        let (game, result) = (self.game, self.verdict.result);
        let marker = game
            .marker()
            .filter(|&(marker, _)| marker == result)
            .map(|(_, span)| span);
        let span: Span = marker
            .or(game.tag(KnownTag::Result).map(|tag| tag.value))
            .unwrap_or(game.content());
        let message = format!("the result is {result}, but {truth}, so it should be {due}");
        Finding::new(code, span, message).with_board(*self.last(), marked)
    }

    fn against_board(&self) -> Option<Finding> {
        let (position, ending) = (&self.last().position, self.verdict.ending);
        let (due, _) =
            reason::forced_by(ending, position).filter(|&(due, _)| due != self.verdict.result)?;
        let (loser, king) = (
            position.turn(),
            position.board().king(position.turn()).bit(),
        );
        let (truth, marked) = match ending {
            Ending::Checkmate => (
                format!("{loser} is checkmated (article 5.1.1)"),
                king | position.checkers(),
            ),
            Ending::Stalemate => (format!("{loser} is stalemated (article 5.2.1)"), king),
            Ending::InsufficientMaterial => (
                "neither side has the material to mate (article 5.2.2)".into(),
                Bitboard::EMPTY,
            ),
            Ending::DeadPosition => (
                "no series of legal moves can mate (article 5.2.2)".into(),
                Bitboard::EMPTY,
            ),
            _ => return None,
        };
        Some(self.finding_at_result(Code::WrongResult, &truth, due, marked))
    }

    fn winner_without_mate(&self, winner: Color, mate_search: &mut MateSearch) -> Option<Finding> {
        let (how, article) = match (self.verdict.reason, self.verdict.evidence) {
            (Reason::TimeForfeit, _) => ("wins on time", "6.9"),
            (Reason::Resignation, Evidence::Stated) => ("wins by resignation", "5.1.2"),
            (Reason::Resignation, _) => ("presumably wins by resignation or on time", "5.1.2"),
            _ => return None,
        };
        if mate_search.can_mate(winner) != Some(false) {
            return None;
        }
        let pieces = self.last().position.board().side(winner);
        let (code, lack) = match pieces.has_several() {
            true => (
                Code::WinnerCannotMate,
                "though no series of legal moves lets that side mate",
            ),
            false if self.verdict.reason == Reason::TimeForfeit => {
                (Code::WrongResult, "with a lone king")
            }
            false => (Code::WinnerCannotMate, "with a lone king"),
        };
        Some(self.finding_at_result(
            code,
            &format!("{winner} {how} {lack} (article {article})"),
            Outcome::Draw,
            pieces,
        ))
    }

    fn played_past_draw(&self) -> Option<Finding> {
        let (ply, ending) = first_automatic_draw(self.line)?;
        // A date with no month might be from either half of its year, and gets the benefit of the doubt.
        if self
            .game
            .date()
            .is_some_and(|date| date.first_day() < FIRST_DAY_OF_AUTOMATIC_DRAWS)
        {
            return None;
        }
        let drawn = &self.line[..=ply];
        let when = match drawn {
            [.., before, after] => format!(
                "after {} {}",
                MoveNumber::next(before),
                move_between(before, after)
            ),
            _ => "in its first position".to_owned(),
        };
        let (rule, help) = if ending == Ending::FivefoldRepetition {
            let mut plies: Vec<usize> = repetition::occurrences(drawn).collect();
            plies.reverse();
            (
                "fivefold repetition (article 9.6.1)",
                describe_repetition(drawn, &plies),
            )
        } else {
            (
                "the 75-move rule (article 9.6.2)",
                "each side had made 75 moves with no capture or pawn move".to_owned(),
            )
        };
        let truth = format!("the game was drawn {when} by {rule}");
        let finding =
            self.finding_at_result(Code::PlayedPastDraw, &truth, Outcome::Draw, Bitboard::EMPTY);
        Some(
            Finding {
                ply: Some(ply),
                ..finding
            }
            .with_board(drawn[ply], Bitboard::EMPTY)
            .with_help(help),
        )
    }
}
