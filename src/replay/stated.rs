//! Reads why a game ended from its Termination tag or its last comment. Free prose is never read.

use std::borrow::Cow;

use super::reason::Reason;
use super::wordings::{DEEDS, DRAWN_BY, Doer, PHRASES, WON_BY};
use crate::base::Named;
use crate::chess::Color;
use crate::pgn::{Game, KnownTag, Outcome, TokenKind, commands};

/// A statement longer than this is prose.
const MAX_STATEMENT_BYTES: usize = 160;

/// Where a statement comes from. A Termination tag is known to be one, so it is read more leniently.
#[derive(Clone, Copy, PartialEq, Eq)]
enum StatementSource {
    Tag,
    Comment,
}

/// The stated reason, if there is one that explains the result.
pub(super) fn stated_reason(game: &Game<'_>, result: Outcome) -> Option<Reason> {
    reason_in_tag(game, result).or_else(|| reason_in_last_comment(game, result))
}

fn reason_in_tag(game: &Game<'_>, result: Outcome) -> Option<Reason> {
    match game.raw_value(KnownTag::Termination)? {
        // These two make up nearly all of an online archive.
        b"Normal" => None,
        b"Time forfeit" => Reason::TimeForfeit.for_result(result),
        _ => {
            let reader = StatementReader {
                game,
                result,
                source: StatementSource::Tag,
            };
            reader.read(&game.value(KnownTag::Termination)?)
        }
    }
}

/// Reads a reason from the last comment. It tries the whole, its last clause, the last sentence of that, and what
/// follows a score.
fn reason_in_last_comment(game: &Game<'_>, result: Outcome) -> Option<Reason> {
    let prose = commands::without_commands(&last_comment(game)?);
    let whole = prose
        .trim_end_matches(|letter: char| letter == '.' || letter == '!' || letter.is_whitespace());
    let clause = whole.rsplit([',', ';']).next()?;
    let sentence = clause.rsplit(". ").next()?;

    let reader = StatementReader {
        game,
        result,
        source: StatementSource::Comment,
    };
    [whole, clause, sentence, after_score(whole)]
        .into_iter()
        .find_map(|statement| reader.read(statement))
}

/// The words after an engine's score and time, where Arena states the ending.
fn after_score(comment: &str) -> &str {
    let Some((_, after_slash)) = comment.split_once('/') else {
        return "";
    };
    after_slash.trim_start_matches(|letter: char| !letter.is_uppercase())
}

/// Whether a rules infraction is said to have been an illegal move, rather than cheating or the like.
pub(super) fn states_illegal_move(game: &Game<'_>) -> bool {
    let statements = [game.value(KnownTag::Termination), last_comment(game)];
    statements
        .iter()
        .flatten()
        .any(|statement| simplify(statement).contains("illegal move"))
}

/// The last comment after the mainline's last move that is more than a clock or the like.
fn last_comment<'a>(game: &Game<'a>) -> Option<Cow<'a, str>> {
    let mut depth = 0usize;
    for token in game.tokens.iter().rev() {
        match token.kind {
            TokenKind::CloseVariation => depth += 1,
            TokenKind::OpenVariation => depth = depth.saturating_sub(1),
            _ if depth > 0 => {}
            TokenKind::Move(_) | TokenKind::Word => return None,
            TokenKind::Comment if commands::has_only_commands(game.text.slice(token.span)) => {}
            TokenKind::Comment | TokenKind::LineComment => return game.comment(token),
            _ => {}
        }
    }
    None
}

struct StatementReader<'a> {
    game: &'a Game<'a>,
    result: Outcome,
    source: StatementSource,
}

impl StatementReader<'_> {
    fn read(&self, statement: &str) -> Option<Reason> {
        if statement.len() > MAX_STATEMENT_BYTES || !statement.contains(char::is_alphabetic) {
            return None;
        }
        // Lichess puts the result first. Cutechess and fastchess add a detail after a colon or in brackets.
        let statement = statement
            .trim_start()
            .trim_start_matches(self.result.name());
        let statement = statement.split(": ").next()?.split(" (").next()?;
        let words = simplify(statement.trim_end_matches('.'));

        let reason = self
            .read_bare_phrase(&words)
            .or_else(|| self.read_draw(&words))
            .or_else(|| self.read_win(&words))
            .or_else(|| self.read_deed(&words))?;
        reason.for_result(self.result)
    }

    /// Reads a phrase on its own, such as "Time forfeit". As a comment, "time" alone could mean anything.
    fn read_bare_phrase(&self, words: &str) -> Option<Reason> {
        if self.source == StatementSource::Comment && words == "time" {
            return None;
        }
        find_phrase(words)
    }

    /// Reads a statement such as "Draw by repetition".
    fn read_draw(&self, words: &str) -> Option<Reason> {
        if self.result != Outcome::Draw {
            return None;
        }
        DRAWN_BY
            .iter()
            .find_map(|opening| find_phrase(words.strip_prefix(opening)?))
    }

    /// Reads a statement such as "White won on time".
    fn read_win(&self, words: &str) -> Option<Reason> {
        let (name, phrase) = WON_BY.iter().find_map(|verb| words.rsplit_once(verb))?;
        let may_be_winner = self.may_be(name, Doer::Winner) || self.is_handle(name);
        if self.result == Outcome::Draw || !may_be_winner {
            return None;
        }
        find_phrase(phrase)
    }

    /// Reads a statement such as "Black resigns".
    fn read_deed(&self, mut words: &str) -> Option<Reason> {
        // FICS: "A ran out of time and B has no material to mate".
        if words.ends_with("to mate")
            && let Some((first_clause, _)) = words.split_once(" and ")
        {
            words = first_clause;
        }

        DEEDS.iter().find_map(|&(deed, reason, doer)| {
            let name = words.strip_suffix(deed)?;
            self.may_be(name, doer).then_some(reason)
        })
    }

    /// Whether the player of this name can be the winner or the loser, as `doer` asks, given the result.
    fn may_be(&self, name: &str, doer: Doer) -> bool {
        match (self.side_named(name), self.result.winner()) {
            (Some(side), Some(winner)) => (side == winner) == (doer == Doer::Winner),
            (Some(_), None) => true,
            (None, _) => {
                self.source == StatementSource::Tag
                    || (doer == Doer::LoserOrHandle && self.is_handle(name))
            }
        }
    }

    /// Whether a name is one word that names neither side, as a server's handle may be when the tags hold real names.
    fn is_handle(&self, name: &str) -> bool {
        !name.contains(' ') && self.side_named(name).is_none()
    }

    /// The side that `name` refers to, by colour, by full name or by surname.
    fn side_named(&self, name: &str) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| {
            let tag = color.pick(KnownTag::White, KnownTag::Black);
            let player = simplify(&self.game.value(tag).unwrap_or_default());
            let surname = player.split(',').next();
            name == color.lowercase_name() || name == player || Some(name) == surname
        })
    }
}

fn find_phrase(words: &str) -> Option<Reason> {
    let words = words.strip_prefix("the ").unwrap_or(words);
    let (_, reason) = PHRASES.iter().find(|(phrase, _)| *phrase == words)?;
    Some(*reason)
}

/// The text in lowercase, with single spaces between the words and no hyphens.
fn simplify(text: &str) -> String {
    let spaced = text.to_lowercase().replace('-', " ");
    let words: Vec<&str> = spaced.split_whitespace().collect();
    words.join(" ")
}
