//! Proposes one spelling for each player.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::likeness::Name;
use super::spellings::{MAX_NAMESAKES, Spelling, Spellings};

impl<Place> Spellings<Place> {
    /// Each name that should give way, with the spelling proposed for it, in order of the latter.
    pub(crate) fn proposals(&self) -> Vec<(&str, &str)> {
        let mut by_player: BTreeMap<usize, Vec<&Spelling<Place>>> = BTreeMap::new();
        for spelling in self
            .spellings
            .iter()
            .filter(|spelling| !spelling.is_doubtful)
        {
            by_player.entry(spelling.player).or_default().push(spelling);
        }

        let mut proposals = Vec::new();
        for spellings in by_player.values() {
            let Some(best) = best_of(spellings) else {
                continue;
            };
            for Spelling { name, .. } in spellings {
                // One FIDE ID on names with nothing in common is more likely a wrong ID.
                if name.text != best.text && name.words.shares_a_word_with(&best.words) {
                    proposals.push((&*name.text, &*best.text));
                }
            }
        }
        proposals.sort_unstable_by_key(|&(from, to)| (to, from));
        proposals
    }
}

/// A name in full, then the one with most games, then one with its surname before a comma, then the first.
fn best_of<'a, Place>(spellings: &[&'a Spelling<Place>]) -> Option<&'a Name> {
    let rivals = &spellings[..spellings.len().min(MAX_NAMESAKES)];
    let best = rivals.iter().min_by_key(|spelling| {
        let name = &spelling.name;
        let is_short = rivals.iter().any(|other| name.is_short_for(&other.name));
        (is_short, Reverse(spelling.games), !name.text.contains(", "))
    })?;
    Some(&best.name)
}
