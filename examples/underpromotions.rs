//! Lists the underpromotions in the games on standard input, and what is wrong with any game.
//!
//!     cargo run --example underpromotions < testdata/games.pgn

use std::io;

use chesstool::{Game, Games, ReadError, Role};

fn main() -> Result<(), ReadError> {
    for game in Games::new(io::stdin().lock()) {
        match game {
            Ok(game) => report(&game),
            Err(ReadError::OutsideGame(finding)) => eprintln!("{finding}"),
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

#[expect(clippy::print_stdout, reason = "this is a program of its own")]
fn report(game: &Game) {
    for finding in game.findings() {
        eprintln!("{finding}");
    }

    let white = game.tag("White").unwrap_or("?");
    let black = game.tag("Black").unwrap_or("?");
    for (position, played) in game.positions().zip(game.moves()) {
        if played.promotion().is_some_and(|role| role != Role::Queen) {
            println!("{white} - {black}: {played} in {position}");
        }
    }
}
