//! The glyphs that annotators put after a move, and their numbers as NAGs (numeric annotation glyphs).

const GLYPHS: &[(&str, u8)] = &[
    ("!", 1),
    ("?", 2),
    ("!!", 3),
    ("!!!", 3),
    ("‼", 3),
    ("??", 4),
    ("???", 4),
    ("⁇", 4),
    ("!?", 5),
    ("⁉", 5),
    ("?!", 6),
    ("⁈", 6),
    ("□", 7),
    ("=", 10),
    ("∞", 13),
    ("~", 13),
    ("+=", 14),
    ("+/=", 14),
    ("⩲", 14),
    ("=+", 15),
    ("=/+", 15),
    ("⩱", 15),
    ("+/-", 16),
    ("±", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+-", 18),
    ("-+", 19),
    ("+--", 20),
    ("--+", 21),
    ("⨀", 22),
    ("⊙", 22),
    ("○", 26),
    ("⟳", 32),
    ("↑", 36),
    ("→", 40),
    ("=/∞", 44),
    ("=∞", 44),
    ("∞/=", 44),
    ("∞=", 44),
    ("©", 44),
    ("⯹", 44),
    ("⇆", 132),
    ("⇄", 132),
    ("⨁", 138),
    ("⊕", 138),
    ("∆", 140),
    ("Δ", 140),
    ("∇", 141),
    ("⌓", 142),
    (">=", 142),
    ("≥", 142),
    ("<=", 143),
    ("≤", 143),
    ("RR", 145),
    ("TN", NOVELTY),
];

/// The NAG for a novelty. It is also written `N`, which only its place tells from a knight that has lost its square.
pub(crate) const NOVELTY: u8 = 146;

/// Whether a NAG is one of `!`, `?`, `!!`, `??`, `!?` and `?!`, which judge the move itself.
pub(crate) fn is_move_glyph(nag: u8) -> bool {
    (1..=6).contains(&nag)
}

/// The NAG of a glyph such as `!?`, or of `$14`. The word must already have been through `fold`.
pub(super) fn read_nag(word: &str) -> Option<u8> {
    if let Some(number) = word.strip_prefix('$') {
        return number.parse().ok();
    }
    let (_, nag) = GLYPHS.iter().find(|(glyph, _)| *glyph == word)?;
    Some(*nag)
}

/// The usual glyph for a NAG, if it has one.
pub(crate) fn glyph_of_nag(nag: u8) -> Option<&'static str> {
    // Several NAGs share a glyph, such as those that say the same of White and of Black.
    let nag = match nag {
        11 | 12 => 10,
        8 | 23 | 27 | 33 | 37 | 41 | 45 | 133 | 139 => nag - 1,
        136 | 137 => 138,
        _ => nag,
    };
    let (glyph, _) = GLYPHS.iter().find(|&&(_, number)| number == nag)?;
    Some(glyph)
}

/// Whether this character is a whole glyph that no move can contain.
pub(super) fn is_nag_symbol(letter: char) -> bool {
    let may_be_in_move = letter.is_ascii() && !matches!(letter, '!' | '?' | '~');
    !may_be_in_move && read_nag(letter.encode_utf8(&mut [0; 4])).is_some()
}
