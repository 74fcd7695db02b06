//! File names made from text that cannot be trusted. They are the same on every system.

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

const REPLACEMENT: char = '_';

/// Makes text safe as part of a file name: not empty, hidden, a flag, a device or a path to another folder.
pub(crate) fn harmless_name(text: &str, max_bytes: usize) -> String {
    let mut name: String = text.trim().chars().map(harmless_letter).collect();
    name.truncate(name.floor_char_boundary(max_bytes));
    // Windows drops these silently.
    name.truncate(name.trim_end_matches(['.', ' ']).len());

    if name.starts_with(['.', '-', '~']) {
        name.remove(0);
        name.insert(0, REPLACEMENT);
    }
    if name.is_empty() || is_device(&name) {
        name.insert(0, REPLACEMENT);
    }
    name
}

fn harmless_letter(letter: char) -> char {
    let is_reserved = r#"/\:*?"<>|"#.contains(letter);
    let turns_text = matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    if is_reserved || turns_text || letter.is_control() {
        REPLACEMENT
    } else {
        letter
    }
}

/// Whether Windows treats the name as a device, which it does whatever extension follows.
fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name);
    let stem = stem.trim_end().to_ascii_uppercase();
    match stem.strip_prefix("COM").or(stem.strip_prefix("LPT")) {
        Some(port) => port.chars().count() == 1 && port.chars().all(char::is_numeric),
        None => ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&stem.as_str()),
    }
}

/// Hands out names that differ even where the file system ignores case and the encoding of accents.
#[derive(Default)]
pub(crate) struct DistinctNames {
    /// How often each name was asked for, after case folding and normalisation.
    uses: FxHashMap<String, u64>,
}

impl DistinctNames {
    /// Reserves the name with no suffix if that is free, else with `~2`, `~3` and so on.
    pub(crate) fn claim(&mut self, with_suffix: impl Fn(&str) -> String) -> String {
        let wanted = with_suffix("");
        let mut name = wanted.clone();
        let mut uses = self.count_use(&wanted);
        while uses > 1 {
            name = with_suffix(&format!("~{uses}"));
            if self.count_use(&name) == 1 {
                break;
            }
            uses = self.count_use(&wanted);
        }
        name
    }

    fn count_use(&mut self, name: &str) -> u64 {
        let folded = name.to_lowercase().to_uppercase().nfd().collect();
        let uses = self.uses.entry(folded).or_default();
        *uses += 1;
        *uses
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hostile_text_gives_a_harmless_name() {
        for (text, name) in [
            ("../../x", "_._.._x"),
            ("..", "_"),
            ("C:\\x", "C__x"),
            ("con", "_con"),
            ("LPT1 .txt", "_LPT1 .txt"),
            ("Comet", "Comet"),
            ("-rf", "_rf"),
            ("a\u{1B}[2J\0", "a_[2J_"),
            ("Réti, R.", "Réti, R"),
            ("aéééééééé", "aééééé"),
        ] {
            assert_eq!(harmless_name(text, 12), name);
        }
    }

    #[test]
    fn names_that_a_file_system_could_confuse_get_a_number() {
        let mut names = DistinctNames::default();
        let claimed = ["é~2", "é", "É", "e\u{301}", "é~3", "e"]
            .map(|name| names.claim(|suffix| format!("{name}{suffix}")));
        assert_eq!(claimed, ["é~2", "é", "É~3", "e\u{301}~4", "é~3~2", "e"]);
    }
}
