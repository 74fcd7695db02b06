//! Another language's piece letters.

use crate::base::list;
use crate::chess::Speller;
use crate::lint::fixes::move_edits;
use crate::lint::rule::{Check, Example, Group, Impact, Rule, Severity, Stage};
use crate::lint::violation::Violation;
use crate::pgn::Game;
use crate::replay::Replay;

pub(super) const RULE: Rule = Rule {
    name: "foreign-notation",
    severity: Severity::Warning,
    group: Group::Default,
    impact: Impact::Form,
    stage: Stage::PieceLetters,
    checks: &[Check::Game(check)],
    summary: "Another language's piece letters",
    meaning: "The game replays only with piece letters other than English, which most programs \
              cannot read. Or it replays in two languages as different moves, as when `Pf3` may be a \
              pawn or a Dutch knight.",
    example: Example::Text("1. e4 e5 2. Sf3 Sc6 3. Lb5 *"),
    fix: "`chesstool fix` rewrites the game in English. `--lang` names the language and \
        silences the warning.",
};

fn check(game: &Game<'_>, replay: &Replay) -> Option<Violation> {
    let rival = replay.rival_language();
    let first_move = rival
        .filter(|_| replay.is_complete)
        .and_then(|_| game.mainline_words().next());
    let first_span = first_move.map(|(_, token)| token.span);
    let span = replay.first_foreign_move(game).or(first_span)?;
    let language = replay.reading.language;
    let (name, letters) = language.describe();
    let mut names = vec![name.to_owned()];
    for alike in &replay.reading.alike {
        names.push(alike.describe().0.to_owned());
    }

    let mut message = format!(
        "the piece letters are {} ({})",
        list(&names, "or"),
        letters.join(" ")
    );
    let help = match rival {
        Some(rival) => {
            message += &format!(", or else {}, which gives other moves", rival.describe().0);
            format!(
                "settle it with `--lang {language}` or `--lang {rival}`; in `fix` and `convert`, that is `--input-lang`"
            )
        }
        None => {
            format!("`chesstool fix` rewrites them in English; `--lang {language}` accepts them")
        }
    };
    let mut violation = Violation::new(span, message).with_help(help);
    if replay.is_complete && rival.is_none() {
        violation.edits = move_edits(game, replay, Speller::default());
    }
    Some(violation)
}
