//! Puts what the replay noted into words.

use super::finding::{list, quote};
use super::illegal::{explain, name_pieces};
use super::replay::{Replayed, Score, Slip, SlipKind, Unplayable};
use super::{Code, Finding, suggest};
use crate::chess::{Bitboard, Move, MoveKind, Position, Role, State};
use crate::notation::{
    Language, MoveNumber, Notation, Speller, Unresolved, WrittenMove, read_move, san,
};
use crate::pgn::{Span, TokenKind};

/// With no more legal moves than this, listing them all beats guessing.
const FEW_MOVES: usize = 4;

/// A finding for each slip, in order, and one for any unreadable words after them.
pub(super) fn findings(score: &Score<'_>, replayed: &Replayed, speller: Speller) -> Vec<Finding> {
    let mut findings: Vec<Finding> = replayed
        .slips
        .iter()
        .map(|slip| finding(score, slip, speller))
        .collect();
    let word = |&token: &usize| quote(&score.text.decode(score.tokens[token].span));
    let mut later = replayed.later_words.as_slice();
    if let [first, rest @ ..] = later
        && findings
            .iter()
            .all(|finding| finding.code != Code::UnreadableMove)
    {
        let message = format!("`{}` is not a move", word(first));
        findings.push(Finding::new(
            Code::UnreadableMove,
            score.tokens[*first].span,
            message,
        ));
        later = rest;
    }
    if let Some(finding) = findings
        .iter_mut()
        .find(|finding| finding.code == Code::UnreadableMove && !later.is_empty())
    {
        let mut words: Vec<String> = later
            .iter()
            .take(5)
            .map(|token| format!("`{}`", word(token)))
            .collect();
        words.extend(
            (later.len() > words.len()).then(|| format!("{} more", later.len() - words.len())),
        );
        finding.help.push(format!(
            "also unreadable in this game: {}",
            list(&words, "and")
        ));
    }
    findings
}

fn finding(score: &Score<'_>, slip: &Slip, speller: Speller) -> Finding {
    let span = score.tokens[slip.token].span;
    let word = quote(&score.text.decode(span));
    let attempt = Attempt {
        state: slip.state,
        word: &word,
        span,
        speller,
        is_in_variation: slip.is_in_variation,
    };
    let mut finding = match slip.kind {
        SlipKind::Unplayable(why) => attempt.unplayable(why),
        SlipKind::Number { expected } => {
            let expected = MoveNumber::next(&State {
                move_number: expected,
                ..slip.state
            });
            Finding::new(
                Code::MoveNumber,
                span,
                format!("`{word}` stands where `{expected}` is due"),
            )
            .with_help("moves may be missing or doubled before this point")
        }
        SlipKind::CheckMark(played) => attempt.false_check_mark(played),
        SlipKind::CaptureMark(played) => {
            let message = format!(
                "{} is marked as a capture, but {} is empty",
                attempt.label(),
                played.to
            );
            Finding::new(Code::WrongCaptureMark, span, message)
                .with_board(slip.state, squares_of(played))
        }
    };
    if finding.is_error() {
        finding.help.extend(hint_from_text(score, slip));
    }
    Finding {
        ply: Some(slip.ply),
        ..finding
    }
}

/// What the text around a failed move says about it.
fn hint_from_text(score: &Score<'_>, slip: &Slip) -> Option<String> {
    let word = score.text.slice(score.tokens[slip.token].span);
    let mut earlier = score.tokens[..slip.token]
        .iter()
        .rev()
        .take(3)
        .filter(|token| token.kind == TokenKind::Comment);
    if earlier.any(|comment| score.text.slice(comment.span)[1..].contains(&b'{')) {
        return Some("the comment before it holds another `{`, so a `}` may be missing".into());
    }
    if slip.kind == SlipKind::Unplayable(Unplayable::Unreadable)
        && read_move(&String::from_utf8_lossy(word), Language::English).is_some()
    {
        return Some(format!(
            "it has an English letter, but the game's other moves are {}",
            score.language.describe().0
        ));
    }
    if str::from_utf8(word).is_err() {
        return Some(
            "the text is not UTF-8; name its code page with `--encoding`, such as windows-1251"
                .into(),
        );
    }
    let mut words = score
        .tokens
        .iter()
        .filter(|token| token.kind.is_move_or_word());
    let could_be_king = word.starts_with(b"R")
        && score.language == Language::English
        && words.all(|token| {
            !score
                .text
                .slice(token.span)
                .iter()
                .any(|letter| b"KQBN".contains(letter))
        })
        && read_move(&String::from_utf8_lossy(word), Language::French)?
            .resolve(&slip.state.position)
            .is_ok();
    could_be_king
        .then(|| "in French, Spanish and Italian `R` is the king, and that move is legal: try `--lang fr`".into())
}

/// A word that was to be played in a position.
pub(super) struct Attempt<'a> {
    pub(super) state: State,
    pub(super) word: &'a str,
    pub(super) span: Span,
    pub(super) speller: Speller,
    pub(super) is_in_variation: bool,
}

impl Attempt<'_> {
    fn label(&self) -> String {
        let place = if self.is_in_variation {
            " (in a variation)"
        } else {
            ""
        };
        format!("{} {}{place}", MoveNumber::next(&self.state), self.word)
    }

    fn spell(&self, played: Move) -> String {
        self.speller
            .spell(Notation::San, &self.state.position, played)
    }

    fn finding(&self, code: Code, message: String, marked: Bitboard) -> Finding {
        Finding::new(code, self.span, message).with_board(self.state, marked)
    }

    pub(super) fn unplayable(&self, why: Unplayable) -> Finding {
        let (position, label) = (&self.state.position, self.label());
        match why {
            Unplayable::Unreadable => self.unreadable(),
            Unplayable::Null => {
                let message = format!(
                    "{label} is a null move, but {} may not pass in a game",
                    position.turn()
                );
                self.finding(Code::NullMove, message, Bitboard::EMPTY)
            }
            Unplayable::AfterEnd => {
                let end = if position.is_check() {
                    "checkmate"
                } else {
                    "stalemate"
                };
                let marked = position.checkers() | position.board().king(position.turn()).bit();
                self.finding(
                    Code::MoveAfterEnd,
                    format!("{label} comes after {end}, which ended the game"),
                    marked,
                )
            }
            Unplayable::Unresolved(written, Unresolved::Illegal, history) => {
                let explanation = explain(position, written, history);
                let message = format!("{label} is illegal: {}", explanation.reason);
                let finding = self.finding(Code::IllegalMove, message, explanation.marked);
                Finding {
                    cause: Some(explanation.cause),
                    help: self.alternatives(Some(written)),
                    ..finding
                }
            }
            Unplayable::Unresolved(written, problem, _) => self.incomplete(written, problem),
        }
    }

    fn unreadable(&self) -> Finding {
        let (word, number) = (self.word, MoveNumber::next(&self.state));
        let square = word
            .trim_end_matches(['+', '#'])
            .as_bytes()
            .last_chunk::<2>()
            .filter(|_| word.len() <= 7);
        let message = match square {
            _ if word == "}" => "this `}` closes no comment".to_owned(),
            Some(&[file @ b'a'..=b'z', rank @ b'0'..=b'9'])
                if file > b'h' || matches!(rank, b'0' | b'9') =>
            {
                format!(
                    "{number} {word} is not a move: there is no square {}{}",
                    file as char, rank as char
                )
            }
            _ => format!(
                "`{word}` is not a move; {} is to play move {}",
                self.state.position.turn(),
                self.state.move_number
            ),
        };
        let mut help = self.alternatives(None);
        if help.is_empty()
            && word.chars().nth(2).is_some()
            && !word.contains(|letter: char| letter.is_ascii_digit())
        {
            help.push("a remark belongs in braces, `{like this}`".into());
        }
        Finding {
            help,
            ..self.finding(Code::UnreadableMove, message, Bitboard::EMPTY)
        }
    }

    /// A move that does not say enough.
    fn incomplete(&self, written: WrittenMove, problem: Unresolved) -> Finding {
        let (position, label) = (&self.state.position, self.label());
        let moves = written.fitting_moves(position);
        let marked = moves.iter().fold(Bitboard::EMPTY, |marked, &played| {
            marked | squares_of(played)
        });
        let promote = |played: Move, role| match played.role == Role::Pawn
            && Bitboard::BACK_RANKS.contains(played.to)
        {
            true => self.spell(Move {
                kind: MoveKind::Promotion(role),
                ..played
            }),
            false => self.spell(played),
        };
        let (code, message, choices): (_, _, Vec<String>) = if problem == Unresolved::Ambiguous {
            let pieces = name_pieces(
                position.board(),
                moves.iter().map(|played| played.from).collect(),
            );
            let role = written
                .promotion
                .filter(|role| Role::PROMOTIONS.contains(role))
                .unwrap_or(Role::Queen);
            let choices = moves.iter().map(|&played| promote(played, role)).collect();
            (
                Code::AmbiguousMove,
                format!("{label} is ambiguous: {pieces} can each make it"),
                choices,
            )
        } else {
            let choices = moves
                .iter()
                .flat_map(|&played| Role::PROMOTIONS.map(|role| promote(played, role)))
                .collect();
            (
                Code::MissingPromotion,
                format!("{label} reaches the last rank but names no piece"),
                choices,
            )
        };
        self.finding(code, message, marked)
            .with_help(format!("write {}", list(&choices, "or")))
    }

    fn alternatives(&self, written: Option<WrittenMove>) -> Vec<String> {
        let position = &self.state.position;
        let legal = position.legal_moves();
        if written.is_some() && legal.len() <= FEW_MOVES {
            let moves: Vec<String> = legal.iter().map(|&played| self.spell(played)).collect();
            let verb = if moves.len() == 1 {
                "move is"
            } else {
                "moves are"
            };
            return vec![format!("the only legal {verb} {}", list(&moves, "and"))];
        }
        let likely = suggest::likely_moves(position, self.word, written, self.speller);
        Vec::from_iter(
            (!likely.is_empty()).then(|| format!("did you mean {}?", list(&likely, "or"))),
        )
    }

    fn false_check_mark(&self, played: Move) -> Finding {
        let (after, label): (Position, _) = (self.state.position.play(played), self.label());
        let message = match after.legal_moves().first().filter(|_| after.is_check()) {
            Some(&reply) => {
                let reply = self.speller.spell(Notation::San, &after, reply);
                format!(
                    "{label} is marked as mate, but is only check: {} can play {reply}",
                    after.turn()
                )
            }
            None => format!("{label} is marked as giving check, but gives none"),
        };
        self.finding(
            Code::WrongCheckMark,
            message,
            squares_of(played) | after.board().king(after.turn()).bit(),
        )
    }
}

fn squares_of(played: Move) -> Bitboard {
    played.from.bit() | played.destination().bit()
}

/// The move that leads from one state to the next, in SAN.
pub(super) fn move_between(before: &State, after: &State) -> String {
    let mut moves = before.position.legal_moves().into_iter();
    moves
        .find(|&played| before.play(played) == *after)
        .map(|played| san(&before.position, played))
        .unwrap_or_default()
}
