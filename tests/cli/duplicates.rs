//! `filter --unique`: which games are copies of each other.

use crate::support::{game, run_with_input};

const MOVES: &str = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5";

fn unique(games: &str) -> String {
    run_with_input(".", "filter --unique", games).out
}

#[test]
fn games_that_their_tags_tell_apart_are_no_duplicates() {
    for pair in [
        ["Round=2.3", "Round=2.5"],
        [
            "Site=https://lichess.org/aaaaaaaa",
            "Site=https://lichess.org/bbbbbbbb",
        ],
        [
            "Link=https://chess.com/game/1",
            "Link=https://chess.com/game/2",
        ],
        ["UTCTime=10:00:00", "UTCTime=11:00:00"],
        ["White=Smith, John", "White=Smith, Joan"],
        ["White=Smith, Paul", "White=Smith, Paula"],
    ] {
        let games = pair
            .map(|tag| game(MOVES, "1-0", &[tag, "Black=Berg"]))
            .concat();
        assert_eq!(unique(&games), games);
    }
}

#[test]
fn forms_of_one_first_name_still_make_duplicates() {
    for pair in [
        ["White=Smith, Yuri", "White=Smith, Yury"],
        ["White=Smith, Victor", "White=Smith, Viktor"],
        ["White=Smith, John", "White=Smith,J"],
    ] {
        let games = pair.map(|tag| game(MOVES, "1-0", &[tag, "Black=Berg"]));
        assert_eq!(unique(&games.concat()), games[0]);
    }
}

#[test]
fn a_copy_stays_if_it_has_a_comment_variation_or_result_of_its_own() {
    let copy = |rest: &str, result| {
        game(
            &format!("{MOVES} {rest}"),
            result,
            &["White=Adler", "Black=Berg"],
        )
    };
    for games in [
        copy("{one}", "*") + &copy("{two}", "*"),
        copy("(6... d6)", "*") + &copy("7. Bb3", "*"),
        copy("$1", "*") + &copy("", "1-0"),
    ] {
        assert_eq!(unique(&games), games);
    }
    assert_eq!(
        unique(&(copy("{a\nnote}", "*") + &copy("{ a note } 7. Bb3 $1", "*"))),
        copy("{ a note } 7. Bb3 $1", "*")
    );
}
