//! Random games, and archives of them.

use chesstool::Position;
use fastrand::Rng;

pub(crate) struct Game {
    /// In SAN.
    moves: Vec<String>,
    pub(crate) last_position: Position,
}

/// How an archive writes its games.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    Tournament,
    /// As older archives: `1.e4`, and lines that end in CRLF.
    Tight,
    /// As Lichess, with a clock time after each move.
    Online,
    /// As broadcasts and chess.com: `1...`, `{[%clk 0:04:59]}`, and CRLF even within comments.
    Broadcast,
    /// With a score, a depth and a time after each move.
    EngineMatch,
    /// With one move that is almost surely illegal.
    Broken,
    /// With figurines, colons for captures and zeros for castling.
    NonStandard,
}

pub(crate) fn random_game(rng: &mut Rng) -> Game {
    let mut position = Position::default();
    let mut moves = Vec::new();
    for _ in 0..rng.usize(30..140) {
        let Some(played) = random_move(rng, &position) else {
            break;
        };
        position = position.play(&played).expect("a legal move");
        moves.push(played);
    }
    Game {
        moves,
        last_position: position,
    }
}

/// Captures are favoured, as players favour them. There is no mate, since every game is given as drawn.
fn random_move(rng: &mut Rng, position: &Position) -> Option<String> {
    let mut legal = position.legal_moves();
    legal.retain(|played| !played.ends_with('#'));

    let captures: Vec<&String> = legal.iter().filter(|played| played.contains('x')).collect();
    if let Some(capture) = rng.choice(captures)
        && rng.u8(..3) == 0
    {
        return Some(capture.clone());
    }
    rng.choice(legal)
}

/// Each game as PGN.
pub(crate) fn archive(rng: &mut Rng, games: &[Game], style: Style) -> Vec<String> {
    let mut archive = Vec::new();
    for game in games {
        let moves = written_moves(rng, game, style);
        let tags = random_tags(rng);
        let movetext = movetext(rng, &moves, style);
        let text = format!("{tags}\n{movetext}1/2-1/2\n\n");
        archive.push(match style {
            Style::Tight | Style::NonStandard => text.replace(". ", ".").replace('\n', "\r\n"),
            Style::Broadcast => text.replace('\n', "\r\n"),
            _ => text,
        });
    }
    archive
}

fn written_moves(rng: &mut Rng, game: &Game, style: Style) -> Vec<String> {
    let mut moves = game.moves.clone();
    match style {
        Style::Broken => {
            if let Some(played) = rng.choice(&mut moves) {
                *played = "Ke3".into();
            }
        }
        Style::NonStandard => {
            for played in &mut moves {
                *played = played.replace('N', "♘").replace('x', ":").replace('O', "0");
            }
        }
        _ => {}
    }
    moves
}

fn random_tags(rng: &mut Rng) -> String {
    let white = rng.u16(..);
    let black = rng.u16(..);
    let rating = rng.u32(1000..2800);
    let event = rng.u8(..20);
    let day = rng.u8(1..29);
    let round = rng.u8(1..10);
    let eco = rng.u8(..100);
    format!(
        r#"[Event "Open {event}"]
[Site "Somewhere"]
[Date "2025.06.{day:02}"]
[Round "{round}"]
[White "Player {white}"]
[Black "Player {black}"]
[Result "1/2-1/2"]
[WhiteElo "{rating}"]
[BlackElo "{rating}"]
[ECO "B{eco:02}"]
[Opening "Some opening"]
[WhiteFideId "{white}"]
[BlackFideId "{black}"]
[EventDate "2025.06.01"]
"#
    )
}

fn movetext(rng: &mut Rng, moves: &[String], style: Style) -> String {
    let mut text = String::new();
    for (ply, played) in moves.iter().enumerate() {
        let number = ply / 2 + 1;
        let is_white = ply % 2 == 0;
        let seconds = rng.u8(..60);

        let dots = if is_white { "." } else { "..." };
        let gap = if ply % 12 == 11 { '\n' } else { ' ' };

        let written = match style {
            Style::Online => format!("{number}{dots} {played} {{ [%clk 0:04:{seconds:02}] }} "),
            Style::Broadcast => {
                format!("{number}{dots} {played} {{[%clk{gap}0:04:{seconds:02}]}} ")
            }
            Style::EngineMatch => {
                format!("{number}{dots} {played} {{+0.{seconds:02}/18 1.{seconds}s}}{gap}")
            }
            _ if is_white => format!("{number}. {played} "),
            _ => format!("{played}{gap}"),
        };
        text.push_str(&written);
    }
    text
}
