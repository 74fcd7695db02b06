//! What a game says beyond its moves, in a form that shows whether another game says it too.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::pgn::{Game, TokenKind};

/// The sorted hashes of a game's comments, NAGs and moves in variations, each with its place in the game.
pub(super) struct Annotations(Box<[u32]>);

impl Annotations {
    pub(super) fn of(game: &Game<'_>) -> Self {
        let mut hashes = Vec::new();
        let mut plies = 0;
        let mut depth = 0usize;
        // A hash of the way to the current token: the mainline's length so far, and all variations since.
        let mut place = 0;
        for token in game.tokens {
            let text = || game.text.slice(token.span);
            match token.kind {
                TokenKind::Number { .. } => {}
                TokenKind::Move(_) | TokenKind::Word if depth == 0 => {
                    plies += 1;
                    place = plies;
                }
                TokenKind::Move(_) | TokenKind::Word => {
                    place = xxh3_64_with_seed(text(), place);
                    hashes.push(place);
                }
                TokenKind::OpenVariation => depth += 1,
                TokenKind::CloseVariation => {
                    depth = depth.saturating_sub(1);
                    place = if depth == 0 {
                        plies
                    } else {
                        place.rotate_left(1)
                    };
                }
                TokenKind::Nag(nag) => hashes.push(xxh3_64_with_seed(&[nag], place)),
                _ => hashes.push(hash_of_words(text(), place)),
            }
        }
        if game.uneven_half_points().is_some() || game.has_forfeit_mark() {
            hashes.push(hash_of_words(game.written_result().as_bytes(), u64::MAX));
        }

        let mut hashes: Box<[u32]> = hashes.into_iter().map(|hash| hash as u32).collect();
        hashes.sort_unstable();
        Self(hashes)
    }

    pub(super) fn includes(&self, other: &Self) -> bool {
        other
            .0
            .iter()
            .all(|hash| self.0.binary_search(hash).is_ok())
    }
}

/// Hashes a comment without its braces and white space, since copies are wrapped in other places.
fn hash_of_words(text: &[u8], seed: u64) -> u64 {
    let words = text.split(|byte| byte.is_ascii_whitespace() || matches!(byte, b'{' | b'}'));
    words
        .filter(|word| !word.is_empty())
        .fold(seed, |hash, word| xxh3_64_with_seed(word, hash))
}
