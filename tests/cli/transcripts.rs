//! Runs every command that the manual and the help show. `TRYCMD=overwrite cargo test` records new output.

use std::fs;

use crate::support::{compress, faulty_engine, read, run, samples, write};

#[test]
fn transcripts_and_the_manual_show_what_the_command_prints() {
    // The cases run, and are compared with their output, when this value is dropped.
    trycmd::TestCases::new()
        .case("README.md")
        .case("docs/*.md")
        .case("tests/transcripts/*.md");
}

/// The arguments of the commands in a text that are shown without their output.
fn examples(text: &str) -> Vec<String> {
    text.lines().flat_map(examples_in_line).collect()
}

/// A line for GNU parallel gives an example for each value that fills its `{}`.
fn examples_in_line(line: &str) -> Vec<String> {
    let command = line.trim_start().trim_start_matches("parallel ");
    let Some(arguments) = command.strip_prefix("chesstool ") else {
        return Vec::new();
    };
    let Some((template, values)) = arguments.split_once(" ::: ") else {
        return vec![arguments.to_owned()];
    };
    values
        .split(' ')
        .map(|value| template.replace("{}", value))
        .collect()
}

/// Runs the examples in order in one folder, since one may read what another wrote.
fn assert_each_runs(examples: &[String]) {
    let folder = samples();
    write(
        &folder,
        "archive.pgn.zst",
        compress(&read(&folder, "games.pgn")),
    );
    let engine = faulty_engine();
    let engine = shlex::try_quote(engine.to_str().unwrap()).unwrap();

    for example in examples {
        let without_comment = example.split(" #").next().unwrap();
        let command = without_comment.replace("./my-engine", &engine);
        let (arguments, target) = command.split_once(" > ").unwrap_or((&command, "output"));

        let found = run(&folder, arguments);
        assert!(found.code < 2, "chesstool {command}: {}", found.err);
        write(&folder, target.trim(), found.out);
    }
}

#[test]
fn every_example_in_the_help_runs() {
    let commands = [
        "",
        "validate",
        "analyse",
        "replay",
        "stats",
        "fix",
        "filter",
        "convert",
        "legal-moves",
        "position",
        "perft",
        "explain",
        "completions",
    ];
    for command in commands {
        let help = run(".", &format!("{command} --help")).out;
        let examples = examples(&help);
        assert!(examples.len() >= 2, "{command}");
        assert_each_runs(&examples);
    }
}

fn manual() -> String {
    let mut text = fs::read_to_string("README.md").unwrap();
    for page in fs::read_dir("docs").unwrap() {
        let path = page.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "md") {
            text += &fs::read_to_string(path).unwrap();
        }
    }
    text
}

#[test]
fn every_example_in_the_manuals_shell_blocks_runs() {
    let mut count = 0;
    for after_fence in manual().split("```sh\n").skip(1) {
        let (block, _) = after_fence.split_once("```").unwrap();
        let examples = examples(block);
        assert_each_runs(&examples);
        count += examples.len();
    }
    assert!(count > 10, "only {count} examples were found");
}
