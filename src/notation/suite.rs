//! The counts that a perft suite gives after each FEN.

/// Reads the `;D1 20 ;D2 400` of a line, as pairs of depth and count.
pub(crate) fn expected_counts(line: &str) -> Result<Vec<(u8, u128)>, String> {
    let mut words = line
        .split(|letter: char| letter == ';' || letter == ',' || letter.is_whitespace())
        .filter(|word| !word.is_empty());
    let mut counts = Vec::new();
    while let Some(word) = words.next() {
        if let Some(depth) = word.strip_prefix('D').and_then(|depth| depth.parse().ok()) {
            let count = words.next().and_then(|count| count.parse().ok());
            counts.push((
                depth,
                count.ok_or_else(|| format!("a whole number must follow `{word}`"))?,
            ));
        }
    }
    if counts.is_empty() {
        Err("no count follows the FEN; expected `;D1 20 ;D2 400`".into())
    } else {
        Ok(counts)
    }
}
