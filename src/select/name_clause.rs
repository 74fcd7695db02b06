//! The tests of names, put to a name on its own, so that an index can run them once for each different one.

use super::game_test::TextTest;
use crate::pgn::{KnownTag, NameTable};

/// A clause that needs one of some names in White or Black, or else in Event.
#[derive(Clone, Copy)]
pub(crate) struct NameClause<'a>(pub(super) &'a [TextTest]);

impl NameClause<'_> {
    pub(crate) fn is_of_players(self) -> bool {
        !matches!(self.0, [TextTest::Event(_), ..])
    }

    /// Whether the clause may hold in a game because of this name, as the text has it.
    pub(crate) fn may_hold_for(self, written: &str, names: Option<&NameTable>) -> bool {
        self.distinct_tests().any(|test| match test {
            TextTest::Event(phrase) => phrase.is_in(written),
            _ => test
                .name()
                .is_some_and(|name| name.fits(NameTable::renamed(names, written), names)),
        })
    }

    /// Those of some names, as the text has them, that a run would mention in a note: other spellings, and with
    /// `wants_partial` one that matches in part.
    pub(crate) fn near_misses<'n>(
        self,
        written: impl Iterator<Item = &'n str>,
        names: Option<&NameTable>,
        mut wants_partial: bool,
    ) -> Vec<&'n str> {
        let wanted = Vec::from_iter(self.distinct_tests().filter_map(TextTest::name));
        let is_near_miss = |&written: &&str| {
            let name = NameTable::renamed(names, written);
            // One name that matches in part is enough for the hint about whole words.
            let is_first_partial =
                wants_partial && wanted.iter().any(|wanted| wanted.matches_in_part(name));
            wants_partial &= !is_first_partial;
            let is_near = is_first_partial || wanted.iter().any(|wanted| wanted.is_like(name));
            is_near && !self.may_hold_for(written, names)
        };
        written.filter(is_near_miss).collect()
    }

    /// `--player` tests each name twice, for White and then for Black. This gives it once.
    fn distinct_tests(&self) -> impl Iterator<Item = &TextTest> {
        let is_for_black = |test: &TextTest| matches!(test, TextTest::Player(KnownTag::Black, _));
        let is_for_both = !self.0.iter().all(is_for_black);
        self.0
            .iter()
            .filter(move |test| !(is_for_both && is_for_black(test)))
    }
}
