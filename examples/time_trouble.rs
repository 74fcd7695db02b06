//! Counts a player's blunders with little time left and with more, in files or folders of any size, on all cores.
//!
//!     cargo run --release --example time_trouble -- NAME games.pgn.zst

use std::error::Error;
use std::time::Duration;

use chesstool::{Color, Game, Judgement, Query};

const LITTLE_TIME: Duration = Duration::from_secs(30);

/// For each blunder of a side, whether it was made in time trouble.
fn blunders(game: &Game, side: Color) -> Result<Vec<bool>, chesstool::Error> {
    let moves = game.tree()?.mainline().into_iter();
    let blunders =
        moves.filter(|each| each.color == side && each.judgement == Some(Judgement::Blunder));
    Ok(blunders
        .filter_map(|each| Some(each.clock? < LITTLE_TIME))
        .collect())
}

fn report(player: &str, paths: &[String]) -> Result<String, Box<dyn Error>> {
    let query = Query::new(paths)
        .select("valid", "")?
        .select("has", "evals")?;
    let mut all = Vec::new();
    for (selector, side) in [("white", Color::White), ("black", Color::Black)] {
        let games = query.clone().select(selector, player)?;
        for found in games.map(move |game| blunders(&game, side))? {
            all.extend(found??);
        }
    }
    let hurried = all.iter().filter(|&&is_hurried| is_hurried).count();
    Ok(format!(
        "{hurried} of {} blunders were made with under 30 seconds left",
        all.len()
    ))
}

#[expect(clippy::print_stdout, reason = "this is a program of its own")]
fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (player, paths) = arguments
        .split_first()
        .ok_or("give a player's name, and files")?;
    println!("{}", report(player, paths)?);
    Ok(())
}

#[test]
fn only_the_players_own_blunders_count() -> Result<(), Box<dyn Error>> {
    let moves = "1. e4 {[%eval 0.2] [%clk 0:01:00]} e5 {[%eval 0.2] [%clk 0:01:00]} \
        2. Ba6 {[%eval -4] [%clk 0:00:20]} h6 {[%eval 0.5] [%clk 0:00:50]} *";
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(
        &file,
        format!(
            "[White \"Morphy\"]\n{moves}\n[Black \"Morphy\"]\n{moves}\n[White \"Tal\"]\n{moves}"
        ),
    )?;
    let report = report("morphy", &[file.path().display().to_string()])?;
    assert_eq!(
        report,
        "1 of 2 blunders were made with under 30 seconds left"
    );
    Ok(())
}
