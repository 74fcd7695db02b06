//! A UCI engine with one fault, chosen by its argument, for the tests of `perft --engine`.

use std::io::{self, Write};

use shakmaty::fen::Fen;
use shakmaty::uci::UciMove;
use shakmaty::{CastlingMode, Chess, Move, MoveList, Position as _};

fn moves(position: &Chess, fault: &str) -> MoveList {
    let mut moves = position.legal_moves();
    moves.retain(|played| fault != "no-en-passant" || !played.is_en_passant());
    moves
}

fn perft(position: &Chess, depth: u32, fault: &str) -> u64 {
    let below = |&played: &Move| {
        let mut next = position.clone();
        next.play_unchecked(played);
        perft(&next, depth - 1, fault)
    };
    if depth == 0 {
        1
    } else {
        moves(position, fault).iter().map(below).sum()
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let fault = std::env::args().nth(1).unwrap_or_default();
    let (mut position, mut out) = (Chess::default(), io::stdout());
    for line in io::stdin().lines() {
        let line = line?;
        if line == "uci" {
            writeln!(out, "id name Faulty\nuciok")?;
        } else if let Some(setup) = line.strip_prefix("position fen ") {
            let (fen, played) = setup.split_once(" moves ").unwrap_or((setup, ""));
            position = fen.parse::<Fen>()?.into_position(CastlingMode::Standard)?;
            for word in played.split_whitespace() {
                position.play_unchecked(word.parse::<UciMove>()?.to_move(&position)?);
            }
        } else if let Some(depth) = line.strip_prefix("go perft ") {
            match fault.as_str() {
                "dies" => std::process::exit(3),
                "hangs" => continue,
                "babbles" => loop {
                    writeln!(out, "hello")?;
                },
                _ => divide(&position, depth.parse()?, &fault, &mut out)?,
            }
        }
    }
    Ok(())
}

fn divide(position: &Chess, depth: u32, fault: &str, out: &mut impl Write) -> io::Result<()> {
    let mut total = 0;
    for played in moves(position, fault) {
        let mut next = position.clone();
        next.play_unchecked(played);
        let count = perft(&next, depth - 1, fault) + u64::from(fault == "miscounts" && depth == 3);
        writeln!(out, "{}: {count}", played.to_uci(CastlingMode::Standard))?;
        total += count;
    }
    if fault == "always-castles" {
        writeln!(out, "e1g1: 1")?;
        total += 1;
    }
    writeln!(out, "\nNodes searched: {total}")
}
