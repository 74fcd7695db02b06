//! With default settings no game, row, note or file is lost, and nothing is passed over.

use std::io::{BufRead, BufReader};

use rustix::process::{Pid, Signal, kill_process};

use crate::support::{
    assert_contains, chesstool, compress, game, read, read_text, run, run_with_input, samples,
    write,
};

const MOVES: &str = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5";
const ILLEGAL: &str = "1. e4 e5 2. Ke3";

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

#[test]
fn input_without_games_or_without_its_end_replaces_no_output() {
    let archive = compress(game(MOVES, "*", &[]).repeat(9000).as_bytes());
    for input in [&b""[..], b"<html>404</html>", &archive[..archive.len() - 5]] {
        for command in [
            "convert -o old.pgn",
            "fix -o old.pgn",
            "filter --rest old.pgn",
            "stats -o old.txt",
        ] {
            let folder = tempfile::tempdir().unwrap();
            let name = command.rsplit(' ').next().unwrap();
            write(&folder, name, "old");
            assert_eq!(run_with_input(&folder, command, input).code, 1, "{command}");
            assert_eq!(read_text(&folder, name), "old", "{command}");
        }
    }
}

#[test]
fn the_ending_of_an_output_chooses_its_format_or_is_refused() {
    let folder = samples();
    for (command, ending, format) in [
        ("convert games.pgn", "bin", "polyglot"),
        ("convert games.pgn", "EPD", "epd"),
        ("stats games.pgn", "json", "json"),
        ("validate damaged.pgn", "xml", "junit"),
        ("position startpos", "svg", "svg"),
        ("perft 2", "jsonl", "jsonl"),
    ] {
        run(&folder, &format!("{command} -o named.{ending}"));
        run(
            &folder,
            &format!("{command} --format {format} -o flagged.pgn"),
        );
        assert_eq!(
            read(&folder, &format!("named.{ending}")),
            read(&folder, "flagged.pgn"),
            "{command}"
        );
    }
    for command in [
        "convert -o x.parquet",
        "replay -o x.xlsx",
        "fix -o x.html",
        "filter --split {Event}.csv",
        "filter --rest x.json",
        "filter -o x.tgz",
    ] {
        run(&folder, &format!("{command} games.pgn")).assert_failed_with("is named like");
    }
}

#[test]
fn a_new_baseline_keeps_the_entries_of_other_files_that_exist() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.pgn", "b.pgn", "gone.pgn"] {
        write(&folder, name, game(ILLEGAL, "*", &[]));
    }
    run(&folder, "validate --write-baseline known.jsonl .");
    std::fs::remove_file(folder.path().join("gone.pgn")).unwrap();
    write(&folder, "a.pgn", game(MOVES, "*", &[]));
    run(&folder, "validate --write-baseline known.jsonl a.pgn");
    let baseline = read_text(&folder, "known.jsonl");
    assert_eq!(
        ["a.pgn", "b.pgn", "gone.pgn"].map(|name| baseline.contains(name)),
        [false, true, false]
    );
}

#[test]
fn validate_checks_to_the_end_when_its_reader_has_gone() {
    let folder = tempfile::tempdir().unwrap();
    write(
        &folder,
        "games.pgn",
        game("1. e4+", "*", &[]).repeat(30_000) + &game(ILLEGAL, "*", &[]),
    );
    let mut child = chesstool(&folder, "validate games.pgn").spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap())
        .read_line(&mut String::new())
        .unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_side_file_past_its_limit_is_refused() {
    let folder = samples();
    write(&folder, "huge.toml", compress(&vec![b' '; 5 << 20]));
    run(&folder, "validate --config huge.toml games.pgn").assert_failed_with("limit of 4 MiB");
}

#[test]
fn a_shard_replaces_no_file_of_a_split() {
    let folder = samples();
    write(&folder, "out/1.pgn", "another shard's");
    run(
        &folder,
        "filter --shard 1/1 --split out/{n}.pgn --split-every 9 games.pgn",
    )
    .assert_failed_with("each shard needs");
    assert_eq!(read_text(&folder, "out/1.pgn"), "another shard's");
}

#[test]
fn shards_are_merged_only_if_each_is_there_once() {
    let folder = samples();
    for shard in 1..=3 {
        run(
            &folder,
            &format!("stats --shard {shard}/3 -o {shard}.json games.pgn"),
        );
    }
    write(&folder, "copy.json", read(&folder, "2.json"));
    assert_eq!(run(&folder, "stats --merge 3.json 1.json 2.json").code, 0);
    run(&folder, "stats --merge 1.json 3.json").assert_failed_with("shard 2/3 is missing");
    run(&folder, "stats --merge 1.json 2.json copy.json 3.json")
        .assert_failed_with("shard 2/3 is given more than once");
}

#[test]
fn standings_are_whole_or_refused() {
    let in_event = |number| {
        game(
            "1. e4",
            "1-0",
            &[
                &format!("Event={}{number}", "long ".repeat(100)),
                "White=A",
                "Black=B",
            ],
        )
    };
    let games: String = (0..40).map(in_event).collect();
    let whole = run_with_input(
        ".",
        "stats --standings --top 1 --max-keys 5 --format csv",
        &games,
    );
    assert_eq!(whole.out.matches("\nstandings,").count(), 80);
    run_with_input(".", "stats --standings --max-keys 3", &games)
        .assert_failed_with("raise --max-keys");
}

#[test]
fn what_a_table_lacks_is_told_on_standard_error_in_every_format() {
    for format in ["text", "csv", "json", "html"] {
        let told = run(
            "testdata",
            &format!("stats --by player --top 1 --format {format} games.pgn damaged.pgn"),
        )
        .err;
        assert_contains(&told, "By player: the 1 with most games");
        assert_contains(&told, "3 games with errors");
    }
}

#[test]
fn a_page_shows_no_folder() {
    let page = run(".", "stats --format html testdata/games.pgn").out;
    assert!(page.contains("games.pgn") && !page.contains("testdata"));
}

#[test]
fn a_named_folder_is_read_though_it_is_excluded() {
    for pattern in ["drafts", "drafts/**"] {
        let folder = tempfile::tempdir().unwrap();
        write(
            &folder,
            "chesstool.toml",
            format!("exclude = [\"{pattern}\", \"*.old.pgn\"]"),
        );
        write(&folder, "drafts/new.pgn", game(ILLEGAL, "*", &[]));
        write(&folder, "drafts/x.old.pgn", game(ILLEGAL, "*", &[]));
        assert_contains(&run(&folder, "validate drafts").out, "in 1 file");
        assert_eq!(
            ["validate .", "validate --force-exclude drafts"]
                .map(|command| run(&folder, command).code),
            [0, 0]
        );
    }
}

#[test]
fn an_empty_name_or_an_endless_glob_is_a_usage_error() {
    for selector in [
        "--player ''",
        "--event ' '",
        "--tag White~",
        &format!("--move {}", "{a,b}".repeat(5000)),
    ] {
        run("testdata", &format!("filter {selector} games.pgn")).assert_failed_with("expected");
    }
}

#[test]
fn an_opening_with_a_line_end_in_its_name_is_refused() {
    let folder = samples();
    write(
        &folder,
        "list.tsv",
        "eco\tname\tpgn\nB00\t\"King\nPawn\"\t1. e4\n",
    );
    run(
        &folder,
        "convert --add-tags opening --openings list.tsv games.pgn",
    )
    .assert_failed_with("list.tsv:2: expected a name on one line");
}

#[test]
fn a_database_gets_one_message_that_names_its_program() {
    for (name, program) in [("games.cbv", "ChessBase"), ("games.si4", "Scid")] {
        let folder = tempfile::tempdir().unwrap();
        write(
            &folder,
            name,
            (0..=255).cycle().take(50_000).collect::<Vec<u8>>(),
        );
        let report = run(&folder, &format!("validate -q --format short {name}")).out;
        assert_eq!(report.lines().count(), 1);
        assert_contains(&report, program);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn no_signal_that_can_be_caught_leaves_a_temporary_file() {
    for signal in [Signal::TERM, Signal::USR1, Signal::ALARM] {
        let folder = tempfile::tempdir().unwrap();
        let mut child = chesstool(&folder, "convert -o out.pgn").spawn().unwrap();
        let _open_input = child.stdin.take();
        let count_files = || folder.path().read_dir().unwrap().count();
        while count_files() == 0 {
            std::thread::yield_now();
        }
        kill_process(Pid::from_child(&child), signal).unwrap();
        child.wait().unwrap();
        assert_eq!(count_files(), 0);
    }
}
