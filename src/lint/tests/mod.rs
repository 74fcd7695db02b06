mod duplicates;
mod moves;
mod repairs;
mod results;
mod rules;

/// A game from a FEN, or from the start if that is empty.
fn game(fen: &str, movetext: &str) -> String {
    format!("[FEN \"{fen}\"]\n\n{movetext}\n")
}
