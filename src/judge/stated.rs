//! Reads why a game ended from the words that servers and match runners use for it. Free prose is never read.

use super::Reason;
use crate::chess::Color;
use crate::pgn::{Game, KnownTag, Outcome, TokenKind};

/// A last clause longer than this is prose.
const LONGEST_CLAUSE: usize = 160;

/// Wordings that stand alone, or after "Draw by" and its like.
const PHRASES: [(&str, Reason); 42] = [
    ("time forfeit", Reason::TimeForfeit),
    ("timeout", Reason::TimeForfeit),
    ("time", Reason::TimeForfeit),
    ("timeout vs insufficient material", Reason::TimeoutDraw),
    ("time and insufficient material", Reason::TimeoutDraw),
    ("both players ran out of time", Reason::TimeoutDraw),
    ("resignation", Reason::Resignation),
    ("agreement", Reason::Agreement),
    ("mutual agreement", Reason::Agreement),
    ("draw agreed", Reason::Agreement),
    ("adjudication", Reason::Adjudication),
    ("adjudicated", Reason::Adjudication),
    ("abandoned", Reason::Abandoned),
    ("game abandoned", Reason::Abandoned),
    ("abandonment", Reason::Abandoned),
    ("disconnection", Reason::Abandoned),
    ("stalled connection", Reason::Abandoned),
    ("death", Reason::Abandoned),
    ("emergency", Reason::Abandoned),
    ("rules infraction", Reason::RulesInfraction),
    ("illegal move", Reason::RulesInfraction),
    ("cheat detected", Reason::RulesInfraction),
    ("forfeit", Reason::Forfeit),
    ("default", Reason::Forfeit),
    ("checkmate", Reason::Checkmate),
    ("stalemate", Reason::Stalemate),
    ("insufficient material", Reason::InsufficientMaterial),
    ("insufficient mating material", Reason::InsufficientMaterial),
    (
        "neither player has mating material",
        Reason::InsufficientMaterial,
    ),
    ("dead position", Reason::DeadPosition),
    ("repetition", Reason::ThreefoldRepetition),
    ("threefold repetition", Reason::ThreefoldRepetition),
    ("3 fold repetition", Reason::ThreefoldRepetition),
    ("fivefold repetition", Reason::FivefoldRepetition),
    ("5 fold repetition", Reason::FivefoldRepetition),
    ("50 move rule", Reason::FiftyMoves),
    ("50 moves rule", Reason::FiftyMoves),
    ("fifty move rule", Reason::FiftyMoves),
    ("fifty moves rule", Reason::FiftyMoves),
    ("fifty moves", Reason::FiftyMoves),
    ("75 move rule", Reason::SeventyFiveMoves),
    ("seventy five moves", Reason::SeventyFiveMoves),
];

const DRAWN_BY: [&str; 6] = [
    "game drawn by ",
    "game drawn because ",
    "drawn by ",
    "draw by ",
    "game drawn ",
    "draw ",
];
const WON_BY: [&str; 6] = [
    " won by ",
    " wins by ",
    " won on ",
    " wins on ",
    " won ",
    " wins ",
];

/// What a player is said to have done, and whether that won.
const DEEDS: [(&str, Reason, bool); 13] = [
    (" resigns", Reason::Resignation, false),
    (" resigned", Reason::Resignation, false),
    (" forfeits on time", Reason::TimeForfeit, false),
    (" loses on time", Reason::TimeForfeit, false),
    (" lost on time", Reason::TimeForfeit, false),
    (" ran out of time", Reason::TimeForfeit, false),
    (" forfeits by disconnection", Reason::Abandoned, false),
    (" disconnects", Reason::Abandoned, false),
    (" left the game", Reason::Abandoned, false),
    ("'s connection stalls", Reason::Abandoned, false),
    (" makes an illegal move", Reason::RulesInfraction, false),
    (" checkmated", Reason::Checkmate, false),
    (" mates", Reason::Checkmate, true),
];

/// The stated reason, if there is one that explains the result.
pub(super) fn reason(game: &Game<'_>, result: Outcome) -> Option<Reason> {
    let from_tag = match game.raw_value(KnownTag::Termination) {
        // These two make up nearly all of an online archive.
        None | Some(b"Normal") => None,
        Some(b"Time forfeit") => fit(Reason::TimeForfeit, result),
        Some(_) => read(&game.value(KnownTag::Termination)?, game, result, true),
    };
    from_tag.or_else(|| {
        let after_last_move = game.tokens.iter().rev().take_while(|token| {
            !token.kind.is_move_or_word() && token.kind != TokenKind::CloseVariation
        });
        let mut comments =
            after_last_move.filter(|token| !is_one_command(game.text.slice(token.span)));
        let comment = without_commands(&comments.find_map(|token| game.comment(token))?);
        let comment = comment.trim_end_matches(|letter: char| {
            letter == '.' || letter == '!' || letter.is_whitespace()
        });
        let clause = comment.rsplit([',', ';']).next()?;
        let sentence = clause.rsplit(". ").next()?;
        [comment, clause, sentence]
            .into_iter()
            .find_map(|words| read(words, game, result, false))
    })
}

/// Whether a comment is only a clock or the like, as in `{ [%clk 0:01:00] }`.
fn is_one_command(comment: &[u8]) -> bool {
    let inside = comment[1..]
        .strip_suffix(b"}")
        .unwrap_or_default()
        .trim_ascii();
    inside.starts_with(b"[%") && memchr::memchr(b']', inside) == Some(inside.len() - 1)
}

fn without_commands(comment: &str) -> String {
    let mut parts = comment.split("[%");
    let before = parts.next().unwrap_or_default();
    parts.fold(before.to_owned(), |text, part| {
        text + part.split_once(']').map_or("", |(_, after)| after)
    })
}

/// Lower case, with single spaces between the words and no hyphens.
fn simplify(text: &str) -> String {
    let lower = text.to_lowercase();
    let words: Vec<&str> = lower
        .split(|letter: char| letter.is_whitespace() || letter == '-')
        .collect();
    words
        .into_iter()
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

fn read(words: &str, game: &Game<'_>, result: Outcome, is_tag: bool) -> Option<Reason> {
    if words.len() > LONGEST_CLAUSE || !words.contains(char::is_alphabetic) {
        return None;
    }
    // Lichess puts the result first, and cutechess and fastchess add a detail after a colon or in brackets.
    let words = words
        .trim_start()
        .trim_start_matches(result.to_string().as_str());
    let words = simplify(
        words
            .split(": ")
            .next()?
            .split(" (")
            .next()?
            .trim_end_matches('.'),
    );
    let phrase = |words: &str| {
        let words = words.strip_prefix("the ").unwrap_or(words);
        PHRASES
            .iter()
            .find(|(phrase, _)| *phrase == words)
            .map(|&(_, reason)| reason)
    };
    let is_player = |name: &str, has_won: bool| match (side_named(name, game), result.winner()) {
        (Some(color), Some(winner)) => (color == winner) == has_won,
        (Some(_), None) => true,
        (None, _) => is_tag,
    };

    let alone = || phrase(&words).filter(|_| is_tag || words != "time");
    let drawn = || {
        DRAWN_BY
            .iter()
            .find_map(|start| phrase(words.strip_prefix(start)?))
            .filter(|_| result == Outcome::Draw)
    };
    let won = || {
        let (name, how) = WON_BY.iter().find_map(|verb| words.rsplit_once(verb))?;
        phrase(how)
            .filter(|_| result != Outcome::Draw && (is_player(name, true) || is_handle(name, game)))
    };
    let done = || {
        // FICS: "A ran out of time and B has no material to mate".
        let words = words
            .split_once(" and ")
            .filter(|_| words.ends_with("to mate"))
            .map_or(&*words, |(first, _)| first);
        DEEDS.iter().find_map(|&(deed, reason, has_won)| {
            let name = words.strip_suffix(deed)?;
            (is_player(name, has_won) || deed.contains("forfeits") && is_handle(name, game))
                .then_some(reason)
        })
    };
    fit(alone().or_else(drawn).or_else(won).or_else(done)?, result)
}

/// One word that names neither side, as a server's handle may when the tags hold real names.
fn is_handle(name: &str, game: &Game<'_>) -> bool {
    !name.contains(' ') && side_named(name, game).is_none()
}

fn side_named(name: &str, game: &Game<'_>) -> Option<Color> {
    Color::ALL.into_iter().find(|color| {
        let player = simplify(
            &game
                .value(color.pick(KnownTag::White, KnownTag::Black))
                .unwrap_or_default(),
        );
        name == color.pick("white", "black")
            || name == player
            || player.split(',').next() == Some(name)
    })
}

/// The reason as it applies to this result, if it can explain it.
fn fit(reason: Reason, result: Outcome) -> Option<Reason> {
    match (reason, result == Outcome::Draw) {
        (Reason::TimeForfeit, true) => Some(Reason::TimeoutDraw),
        (Reason::Adjudication | Reason::Abandoned | Reason::RulesInfraction, _) => Some(reason),
        (
            Reason::TimeForfeit | Reason::Resignation | Reason::Forfeit | Reason::Checkmate,
            is_draw,
        ) => (!is_draw).then_some(reason),
        (_, is_draw) => is_draw.then_some(reason),
    }
}
