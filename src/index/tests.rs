//! An index against a scan, under edits of the file and damage to the index.

use std::fs;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::select::Selector;
use crate::testing::fuzzing::indexes::{answers, build_index};
use crate::testing::{apply_damage, archive, damage, fuzzing, seeded};

const QUESTIONS: &[&[(Selector, &str)]] = &[
    &[(Selector::Valid, "")],
    &[(Selector::Invalid, "")],
    &[(Selector::Player, "Player 3"), (Selector::Result, "win")],
    &[
        (Selector::Player, "Player 1"),
        (Selector::Opponent, "Player 2"),
    ],
    &[(Selector::Event, "Cup 1"), (Selector::Date, "2021..")],
    &[(Selector::Eco, "B01"), (Selector::Rating, "1500..")],
    &[(Selector::Position, "startpos")],
    &[(Selector::Position, "1. e4")],
    &[(Selector::Position, "1. Nf3"), (Selector::EitherColour, "")],
    &[(Selector::Position, "1. a3"), (Selector::Variations, "")],
    &[(Selector::Material, "KR*B*N*P*vKQ*R*B*N*P*")],
    &[(Selector::Pattern, "Pe[45] pd[45]"), (Selector::For, "3")],
    &[
        (Selector::Move, "O-O*"),
        (Selector::Player, "Player 2"),
        (Selector::ToMove, "player"),
    ],
];

#[derive(Clone, Debug)]
enum Edit {
    Append(String),
    /// Cuts the text, so that what is appended next goes on within a game.
    Truncate(Index),
    Overwrite(Vec<(Index, u8)>),
    UpdateIndex,
}

fn edit() -> impl Strategy<Value = Edit> {
    prop_oneof![
        2 => Just(Edit::UpdateIndex),
        2 => archive(1..=40).prop_map(|games| Edit::Append(games.concat())),
        1 => select(&["}", "1-0", "2. Nf3 *\n", "Prose.\n\n", "{ lost\n", "[Event \"x\"]\n"][..]).prop_map(|text| Edit::Append(text.into())),
        1 => any::<Index>().prop_map(Edit::Truncate),
        1 => damage(select(&b"{}()[]\"\n *x\xE9"[..]), 1..=30).prop_map(Edit::Overwrite),
    ]
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn an_index_answers_as_a_scan_does_whatever_happens_to_the_file(games in archive(1..=200), edits in vec(edit(), 0..6)) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.pgn");
        let mut text = games.concat().into_bytes();
        fs::write(&path, &text).unwrap();
        for (step, edit) in [Edit::UpdateIndex].into_iter().chain(edits).enumerate() {
            match &edit {
                Edit::Append(more) => text.extend(more.bytes()),
                Edit::Truncate(end) => text.truncate(end.index(text.len()) + 1),
                Edit::Overwrite(damage) => apply_damage(&mut text, damage),
                Edit::UpdateIndex => build_index(&path),
            }
            if !matches!(edit, Edit::UpdateIndex) {
                fs::write(&path, &text).unwrap();
            }
            for question in QUESTIONS.iter().skip(step % 2).step_by(2) {
                prop_assert_eq!(answers(&path, question, false), answers(&path, question, true), "{:?}", question);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_change_to_an_index_causes_a_panic_and_no_damage_a_wrong_answer(input in vec(any::<u8>(), 4..40)) {
        fuzzing::index(&input);
    }
}
