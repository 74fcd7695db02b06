use fastrand::Rng;
use proptest::prelude::*;

use super::{Collector, Grouping, OpeningNames, Request, Standings, Stats, branches};
use crate::names::Named;
use crate::pipeline::{Origin, Record};
use crate::report::Palette;
use crate::report::stats::Format;
use crate::testing::{in_memory, random_archive, seeded, survey};

fn everything() -> Collector {
    let request = Request {
        by: Grouping::ALL.iter().copied().collect(),
        depth: Some(4),
        standings: true,
        openings: None,
    };
    Collector {
        request,
        openings: None,
    }
}

fn collect(
    collector: &Collector,
    origin: Origin,
    shard: Option<String>,
    most_rows: usize,
) -> Stats {
    let mut survey = survey(vec![origin], 2, 2000);
    (survey.reading.shard, survey.numbers_shards) =
        (shard.map(|shard| shard.parse().unwrap()), false);
    let mut total = Stats::new(collector.request.clone());
    let add = |record: &Record<'_>, stats: &mut Stats| {
        record
            .game()
            .into_iter()
            .for_each(|game| collector.add(stats, game.game, game.verdict));
    };
    let absorb = |chunk: crate::pipeline::Chunk<Stats>| {
        total.absorb(chunk.output, most_rows);
        Ok(())
    };
    survey.run(add, absorb).unwrap();
    total
}

fn stats(pgn: &str) -> Stats {
    collect(&everything(), in_memory(pgn), None, usize::MAX)
}

fn json(stats: &Stats) -> String {
    Format::Json.render(stats, None, Palette::default())
}

fn saved_and_merged(parts: impl IntoIterator<Item = Stats>) -> Stats {
    let mut total = Stats::new(everything().request);
    parts.into_iter().for_each(|part| {
        total.absorb(
            Stats::from_json(json(&part).as_bytes()).unwrap(),
            usize::MAX,
        )
    });
    total
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn any_split_merged_equals_the_whole(seed: u64, count in 1..6usize) {
        let (games, mut rng) = (random_archive(seed, 40), Rng::with_seed(seed));
        let mut parts = vec![String::new(); count];
        games.iter().for_each(|game| parts[rng.usize(..count)].push_str(game));
        let whole = json(&stats(&games.concat()));
        prop_assert_eq!(json(&saved_and_merged(parts.iter().map(|part| stats(part)))), &*whole);

        let shard = |index| collect(&everything(), in_memory(games.concat()), Some(format!("{index}/{count}")), usize::MAX);
        prop_assert_eq!(json(&saved_and_merged((1..=count).map(shard))), whole);
    }
}

/// Games of one event, each as `round white black result`. A result in brackets is a forfeit.
fn event(games: &[&str]) -> Stats {
    let game = |line: &&str| {
        let [round, white, black, result] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let movetext = result
            .strip_prefix('(')
            .map_or(format!("1. e4 {result}"), |forfeit| {
                forfeit.replace(')', "")
            });
        format!(
            "[Event \"E\"][Round \"{round}\"][White \"{white}\"][Black \"{black}\"] {movetext}\n"
        )
    };
    stats(&games.iter().map(game).collect::<String>())
}

/// Rank, name, points, Buchholz and Sonneborn-Berger.
fn table<'a>(standings: &Standings<'a>) -> Vec<(usize, &'a str, f64, f64, f64)> {
    let row = |player: &super::Standing<'a>| {
        let [points, buchholz] =
            [player.half_points, player.buchholz_halves].map(|halves| halves as f64 / 2.0);
        (
            player.rank,
            player.name,
            points,
            buchholz,
            player.sonneborn_berger_quarters as f64 / 4.0,
        )
    };
    standings.players.iter().map(row).collect()
}

#[test]
fn a_round_robin_is_ranked_by_points_and_then_sonneborn_berger() {
    let stats = event(&[
        "1 A D 1-0",
        "1 B C 1-0",
        "2 D C 0-1",
        "2 A B 1-0",
        "3 B D 1-0",
        "3 C A 1/2",
    ]);
    let standings = Standings::of(stats.tournaments.ranked()[0].1);
    // A beat B (2) and D (0) and drew with C (1.5): 2.75. B beat C and D: 1.5. C beat D and drew with A (2.5): 1.25.
    let expected = [
        (1, "A", 2.5, 3.5, 2.75),
        (2, "B", 2.0, 4.0, 1.5),
        (3, "C", 1.5, 4.5, 1.25),
        (4, "D", 0.0, 6.0, 0.0),
    ];
    assert_eq!(
        (
            table(&standings),
            standings.is_round_robin,
            standings.remarks
        ),
        (expected.to_vec(), true, vec![])
    );
}

#[test]
fn a_swiss_counts_a_forfeit_as_a_game_against_the_players_own_score() {
    let stats = event(&[
        "1 A D 1-0",
        "1 B E 1/2",
        "1 C F (1-0)",
        "2 C A 0-1",
        "2 D B 0-1",
        "2 E F 1-0",
    ]);
    let standings = Standings::of(stats.tournaments.ranked()[0].1);
    // C has a dummy with 1 point in the place of F, and A with 2. F has a dummy with 0, and E with 1.5.
    let expected = [
        (1, "A", 2.0, 1.0, 1.0),
        (2, "B", 1.5, 1.5, 0.75),
        (2, "E", 1.5, 1.5, 0.75),
        (4, "C", 1.0, 3.0, 1.0),
        (5, "D", 0.0, 3.5, 0.0),
        (6, "F", 0.0, 1.5, 0.0),
    ];
    assert_eq!(
        (table(&standings), standings.is_round_robin),
        (expected.to_vec(), false)
    );
}

#[test]
fn an_arbiter_is_told_of_a_double_pairing_and_of_a_name_spelt_twice() {
    let stats = event(&[
        "1.1 Müller,Jan Berg 1-0",
        "1.2 Berg Cole 1-0",
        "2.1 Cole Mueller,J 0-1",
    ]);
    let remarks = Standings::of(stats.tournaments.ranked()[0].1).remarks;
    assert_eq!(
        remarks[0],
        "Berg plays twice in round 1, against Müller,Jan and Cole"
    );
    assert_eq!(
        remarks[1],
        "\"Müller,Jan\" and \"Mueller,J\" may be one player"
    );
}

#[test]
fn performance_is_the_average_opponent_plus_fides_difference() {
    let game = |rating, result| format!("[White \"A\"][BlackElo \"{rating}\"] 1. e4 {result}\n");
    let stats = stats(
        &[
            game("2000", "1-0"),
            game("2100", "1-0"),
            game("2200", "1-0"),
            game("2300", "0-1"),
            game("-", "0-1"),
        ]
        .concat(),
    );
    let score = stats.groups[&Grouping::Player].get("A").unwrap();
    assert_eq!(
        (score.games, score.share(), score.performance()),
        (5, Some(0.6), Some(2150 + 193))
    );
}

#[test]
fn the_tree_merges_transpositions_and_takes_names_by_position() {
    let mut names = OpeningNames::default();
    names
        .read(b"eco\tname\tpgn\nD02\tKnight line\t1. d4 d5 2. Nf3\n")
        .unwrap();
    let collector = Collector {
        openings: Some(names),
        ..everything()
    };
    let stats = collect(
        &collector,
        in_memory("1. d4 d5 2. Nf3 1-0 1. d4 d5 2. Nf3 1-0 1. Nf3 d5 2. d4 0-1"),
        None,
        usize::MAX,
    );
    let ends = branches(&stats.tree, 99)
        .into_iter()
        .filter(|branch| branch.line.len() == 3);
    let found: Vec<_> = ends
        .map(|branch| {
            (
                branch.played,
                branch.score.games,
                branch.is_transposition,
                branch.name,
            )
        })
        .collect();
    assert_eq!(
        found,
        [
            (2, 3, false, Some("D02 Knight line")),
            (1, 3, true, Some("D02 Knight line"))
        ]
    );
    assert_eq!(
        stats.groups[&Grouping::Opening]
            .get("D02 Knight line")
            .unwrap()
            .games,
        3
    );
}

#[test]
fn past_its_limit_a_table_keeps_the_common_rows_and_says_how_far_off_they_may_be() {
    let pgn: String = (0..2000)
        .map(|index| format!("[White \"Often\"]\n[Black \"P{index}\"]\n\n1. e4 *\n\n"))
        .collect();
    let stats = collect(&everything(), in_memory(pgn), None, 100);
    let table = &stats.groups[&Grouping::Player];
    assert!(table.ranked().len() <= 100 && table.undercount > 0);
    assert_eq!(
        (table.ranked()[0].1.games, stats.totals.games),
        (2000, 2000)
    );
    assert!(json(&stats).contains("approximate"));
}
