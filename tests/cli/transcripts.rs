//! Runs every command that the manual and the help show. `TRYCMD=overwrite cargo test` records new output.

use crate::{faulty_engine, run, samples};

#[test]
fn transcripts_and_the_manual_show_what_the_command_prints() {
    trycmd::TestCases::new()
        .case("README.md")
        .case("docs/*.md")
        .case("tests/transcripts/*.md");
}

/// The arguments of the commands in a text that are shown without their output. GNU parallel's `{}` is filled in.
fn examples(text: &str) -> Vec<String> {
    let expand = |line: &str| -> Vec<String> {
        let (command, values) = line.split_once(" ::: ").unwrap_or((line, "once"));
        let arguments = command
            .trim_start()
            .trim_start_matches("parallel ")
            .strip_prefix("chesstool ");
        arguments
            .iter()
            .flat_map(|arguments| {
                values
                    .split(' ')
                    .map(|value| arguments.replace("{}", value))
            })
            .collect()
    };
    text.lines().flat_map(expand).collect()
}

fn assert_each_runs(examples: &[String]) -> usize {
    let folder = samples();
    let packed = zstd::encode_all(&crate::read(&folder, "games.pgn")[..], 1).unwrap();
    crate::write(&folder, "archive.pgn.zst", packed);
    let engine = shlex::try_quote(faulty_engine().to_str().unwrap())
        .unwrap()
        .into_owned();
    for example in examples {
        let example = example
            .split(" #")
            .next()
            .unwrap()
            .replace("./my-engine", &engine);
        let (arguments, target) = example.split_once(" > ").unwrap_or((&example, "output"));
        let found = run(&folder, arguments);
        assert!(found.code < 2, "chesstool {example}: {}", found.err);
        crate::write(&folder, target.trim(), found.out);
    }
    examples.len()
}

#[test]
fn every_example_in_the_help_runs() {
    let commands = [
        "",
        "validate",
        "replay",
        "stats",
        "fix",
        "filter",
        "legal-moves",
        "position",
        "perft",
        "explain",
        "completions",
    ];
    for command in commands {
        assert!(
            assert_each_runs(&examples(&run(".", &format!("{command} --help")).out)) >= 2,
            "{command}"
        );
    }
}

#[test]
fn every_example_in_the_manuals_shell_blocks_runs() {
    let pages = std::fs::read_dir("docs")
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain(["README.md".into()]);
    let text: String = pages
        .map(|page| std::fs::read_to_string(page).unwrap())
        .collect();
    let blocks = text
        .split("```sh\n")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap());
    assert!(
        blocks
            .map(|block| assert_each_runs(&examples(block)))
            .sum::<usize>()
            > 10
    );
}
