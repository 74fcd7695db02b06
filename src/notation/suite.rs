//! The counts that a perft suite gives after each FEN.

/// Reads the `;D1 20 ;D2 400` of a line, as pairs of depth and count.
pub(crate) fn expected_counts(line: &str) -> Result<Vec<(u8, u128)>, String> {
    let mut words = line
        .split(|letter: char| letter == ';' || letter == ',' || letter.is_whitespace())
        .filter(|word| !word.is_empty());

    let mut counts = Vec::new();
    while let Some(word) = words.next() {
        let Some(depth) = read_depth(word) else {
            continue;
        };
        let Some(Ok(count)) = words.next().map(str::parse) else {
            return Err(format!("a whole number must follow `{word}`"));
        };
        counts.push((depth, count));
    }

    if counts.is_empty() {
        return Err("no count follows the FEN; expected `;D1 20 ;D2 400`".into());
    }
    Ok(counts)
}

/// Reads `D2`.
fn read_depth(word: &str) -> Option<u8> {
    word.strip_prefix('D')?.parse().ok()
}
