//! Comments on each move that took a minute or more, in variations too, and writes the games without their clocks.
//!
//!     cargo run --example mark_long_thinks < games.pgn

use std::error::Error;
use std::io::{self, Read, Write};

use chesstool::{AnnotatedMove, GameTree, Games, Strip};

fn mark(tree: &mut GameTree, line: &[AnnotatedMove]) -> Result<(), chesstool::Error> {
    for each in line {
        let minutes = each.time_spent.map_or(0, |spent| spent.as_secs() / 60);
        if minutes > 0 {
            tree.add_comment(each.id, &format!("Took {minutes} min."))?;
        }
        for variation in &each.variations {
            mark(tree, variation)?;
        }
    }
    Ok(())
}

fn rewrite(input: impl Read, output: &mut impl Write) -> Result<(), Box<dyn Error>> {
    for game in Games::new(input) {
        let mut tree = game?.tree()?;
        let mainline = tree.mainline();
        mark(&mut tree, &mainline)?;
        tree.strip(Strip::Clocks);
        tree.set_tag("Annotator", "mark_long_thinks")?;
        output.write_all(tree.to_pgn()?.as_bytes())?;
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    rewrite(io::stdin().lock(), &mut io::stdout().lock())
}

#[test]
fn long_thinks_are_marked_in_every_line() -> Result<(), Box<dyn Error>> {
    let pgn = "1. e4 {[%clk 0:10:00]} e5 2. Nf3 {[%clk 0:07:30] Sound.} (2. f4 {[%clk 0:09:00]}) *";
    let mut output = Vec::new();
    rewrite(pgn.as_bytes(), &mut output)?;
    let expected = "[Annotator \"mark_long_thinks\"]\n\n1. e4 e5 2. Nf3 {Sound.} {Took 2 min.} (2. f4 {Took 1 min.}) *\n\n";
    let output = String::from_utf8(output)?;
    assert!(output.ends_with(expected), "{output}");
    Ok(())
}
