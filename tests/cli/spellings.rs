//! `stats --spellings` joins no two people.

use crate::support::{game, run_with_input};

/// The rows that are proposed for players who each have one game, with its year and their rating.
fn proposals(players: &[(&str, u32, u32)]) -> Vec<String> {
    let game_of = |&(name, year, rating): &(&str, u32, u32)| {
        let tags = [
            format!("White={name}"),
            format!("Date={year}.01.01"),
            format!("WhiteElo={rating}"),
        ];
        game("1. e4", "1-0", &tags.each_ref().map(String::as_str))
    };
    let rows_for = |games: String| run_with_input(".", "stats --spellings", games).out;
    let table = rows_for(players.iter().map(game_of).collect());
    assert_eq!(table, rows_for(players.iter().rev().map(game_of).collect()));
    table.lines().skip(1).map(String::from).collect()
}

#[test]
fn each_row_has_the_games_years_and_rating_of_both_names() {
    let rows = proposals(&[
        ("Berg, Boris", 1990, 2400),
        ("Berg, Boris", 1999, 2500),
        ("Berg,B", 2001, 2510),
    ]);
    assert_eq!(
        rows,
        [r#""Berg,B","Berg, Boris",1,2001,2510,2,1990-1999,2450"#]
    );
}

#[test]
fn two_full_names_never_meet_through_an_initial() {
    let rows = proposals(&[
        ("Berg, Boris", 1999, 2750),
        ("Berg,B", 2000, 2800),
        ("Berg,Bruno", 2013, 0),
    ]);
    assert_eq!(rows.len(), 1);
    assert!(rows[0].starts_with(r#""Berg,B","Berg, Boris","#));
    assert_eq!(
        proposals(&[
            ("Berg, Boris", 1999, 0),
            ("Berg,B", 2000, 0),
            ("Berg,Bruno", 2013, 0)
        ]),
        [""; 0]
    );
}

#[test]
fn a_shortened_name_joins_only_a_name_that_it_begins() {
    let rows = proposals(&[
        ("Berg, Boris", 1999, 2300),
        ("Berg,B", 2000, 2300),
        ("Berg,Br", 2001, 2300),
    ]);
    assert!(
        rows.iter().all(|row| !row.starts_with(r#""Berg,Br""#)),
        "{rows:?}"
    );
    assert_eq!(
        proposals(&[
            ("Berg,A", 2000, 2300),
            ("Berg", 2000, 2300),
            ("Berg,O", 2000, 2300)
        ]),
        [""; 0]
    );
}

#[test]
fn names_with_ratings_far_apart_in_one_year_stay_apart() {
    assert_eq!(
        proposals(&[("Berg, Boris", 2000, 2600), ("Boris Berg", 2000, 2150)]),
        [""; 0]
    );
    assert_eq!(
        proposals(&[("Berg, Boris", 2000, 2600), ("Boris Berg", 1990, 2150)]).len(),
        1
    );
}

/// The `from,to` part of the rows for names that differ in nothing but their spelling.
fn renamings(names: &[&str]) -> Vec<String> {
    let players = Vec::from_iter(names.iter().map(|&name| (name, 2000, 2300)));
    let names_in = |row: &String| row.replace(",1,2000,2300", "").replace('"', "");
    proposals(&players).iter().map(names_in).collect()
}

#[test]
fn a_generation_or_a_federation_marks_a_namesake() {
    for names in [
        &["Berg, Boris", "Berg,B jr"][..],
        &["Berg, Boris Sr", "Berg,B Jr."],
        &["Berg, Boris", "Berg,B SWE", "Berg,B NOR"],
        &["Berg,B SWE", "Berg,Bo SWE"],
        &["Berg, Boris", "Berg, B und Clark"],
    ] {
        assert_eq!(renamings(names), [""; 0]);
    }
    assert_eq!(
        renamings(&["Berg, Boris Jr", "Berg,B jr"]),
        ["Berg,B jr,Berg, Boris Jr"]
    );
}

#[test]
fn two_capitals_are_two_initials() {
    assert_eq!(
        renamings(&["Berg,BC", "Berg, B Carl"]),
        ["Berg,BC,Berg, B Carl"]
    );
    assert_eq!(renamings(&["Berg,BB", "Berg, B D."]), [""; 0]);
    assert_eq!(renamings(&["Berg,AH", "Berg,HA"]), [""; 0]);
}

#[test]
fn the_first_name_counts_after_a_long_surname_too() {
    assert_eq!(
        renamings(&[
            "De la Vega Ruiz,J",
            "De la Vega Ruiz,O",
            "De la Vega Ruiz, Oscar"
        ]),
        ["De la Vega Ruiz,O,De la Vega Ruiz, Oscar"]
    );
}

/// The spellings that are proposed for two names, whose games have these tags as well.
fn proposals_for_pair(names: [&str; 2], tags: [&str; 2]) -> String {
    let games = [0, 1].map(|index| {
        game(
            "1. e4",
            "1-0",
            &[
                &format!("White={}", names[index]),
                &format!("Black={index}"),
                tags[index],
            ],
        )
    });
    let table = run_with_input(".", "stats --spellings", games.concat()).out;
    let (_header, rows) = table.split_once('\n').unwrap();
    rows.to_owned()
}

#[test]
fn two_people_are_never_given_one_spelling() {
    for names in [
        ["Savicevic, Marko", "Kovacevic, Marko"],
        ["Petersen, Lars", "Peterson, Lars"],
        ["Lopez, R.", "Lopez Ramirez,N"],
        ["Berg,Boris:Clark,Carl", "Berg, Boris"],
        ["Martin, Thomas", "Thomas, Martin"],
        ["Garcia, Jose", "Garcia, Jose Luis"],
        ["Alpha 1.2", "Alpha 2.1"],
    ] {
        assert_eq!(
            proposals_for_pair(names, ["Event=A", "Event=B"]),
            "",
            "{names:?}"
        );
    }
    assert_eq!(
        proposals_for_pair(
            ["Kramer, Viktor", "Viktor Kramer"],
            ["Date=1862.??.??", "Date=2003.??.??"]
        ),
        ""
    );
}

#[test]
fn a_full_name_is_proposed_and_a_mistyped_letter_is_found_within_an_event() {
    assert_eq!(
        proposals_for_pair(["Van Dorn,L", "Van Dorn, Lukas"], ["Event=A", "Event=B"]),
        "\"Van Dorn,L\",\"Van Dorn, Lukas\",1,,,1,,\n"
    );
    let names = ["Kramer, Viktor", "Kraner, Viktor"];
    assert_eq!(
        proposals_for_pair(names, ["Round=1", "Round=2"]),
        "\"Kraner, Viktor\",\"Kramer, Viktor\",1,,,1,,\n"
    );
    assert_eq!(proposals_for_pair(names, ["Round=1", "Round=1"]), "");
}
