//! An index never changes an answer, and no index makes a run panic.

use std::fs;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use tempfile::TempDir;

use crate::base::Result;
use crate::chess::Speller;
use crate::commands::{explore, explored_position, map_records, update_index};
use crate::index::{index_folder, tamper};
use crate::query::{Diagnostics, Job, Message, Query, QueryInput, Record, Reporter};
use crate::report::Style;
use crate::report::explorer::ExplorerFormat;
use crate::select::Selector;

/// Games that fill every part of a segment: a common position, names, a start of its own, a variant, and prose.
const SAMPLE: &str = "\
[White \"Tal\"]\n[Event \"Cup\"]\n[WhiteElo \"2700\"]\n\n1. e4 d5 2. e5 f5 3. exf6 Nc6 4. fxg7 Bd7 5. gxh8=Q e6 6. Nf3 Qe7 7. a3 O-O-O 1-0\n\n\
[Variant \"Crazyhouse\"]\n[White \"Keres\"]\n\n1. e4 d5 2. exd5 Qxd5 3. P@e4 *\n\nSome prose.\n\n\
[FEN \"4k3/8/8/8/8/8/4P3/4K2R w K - 0 1\"]\n[Black \"Tal\"]\n\n1. O-O Kd7 (1... Ke7) 2. e4 *\n\n";
const FILLER: &str = "[White \"A\"]\n[Black \"B\"]\n\n1. Nf3 Nf6 2. Ng1 Ng8 *\n\n";

const QUESTIONS: [&[(Selector, &str)]; 6] = [
    &[],
    &[(Selector::Position, "1. e4 d5")],
    &[(Selector::Player, "Tal"), (Selector::Event, "Cup")],
    &[(Selector::Position, "1. Nf3"), (Selector::White, "A")],
    &[(Selector::Material, "KRPvK"), (Selector::Variations, "")],
    &[(Selector::Move, "P@*")],
];

struct Silence;

impl Reporter for Silence {
    fn report(&self, _: Message<'_>) {}
}

/// The input is two flags, and then changes to the bytes of an index. Damage leaves every answer as it is. A forged
/// index may give any, but no panic.
pub fn index(input: &[u8]) {
    static ORIGINAL: LazyLock<TempDir> = LazyLock::new(|| {
        let folder = tempfile::tempdir().unwrap();
        let games = folder.path().join("games.pgn");
        fs::write(&games, [SAMPLE, &FILLER.repeat(30), SAMPLE].concat()).unwrap();
        build_index(&games);
        folder
    });
    let [flags, changes @ ..] = input else { return };
    let (is_in_manifest, forges) = (flags & 1 == 1, flags & 2 == 2);
    let changes = changes.as_chunks().0.iter();
    let changes =
        Vec::from_iter(changes.map(|&[high, low, bits]| (u16::from_be_bytes([high, low]), bits)));

    let copy = tempfile::tempdir().unwrap();
    let [original, games] = [&*ORIGINAL, &copy].map(|folder| folder.path().join("games.pgn"));
    fs::copy(&original, &games).unwrap();
    let index = index_folder(&games, false);
    fs::create_dir(&index).unwrap();
    for entry in fs::read_dir(index_folder(&original, false))
        .unwrap()
        .flatten()
    {
        fs::copy(entry.path(), index.join(entry.file_name())).unwrap();
    }
    tamper(&index, &changes, is_in_manifest, forges);

    for question in QUESTIONS {
        let indexed = answers(&games, question, false);
        assert!(!indexed.contains("panic"), "{indexed}");
        assert!(
            forges || indexed == answers(&games, question, true),
            "{question:?}"
        );
    }
    build_index(&games);
}

fn job(query: &Query) -> Job {
    Job::new(query, &Diagnostics::new(Arc::new(Silence))).unwrap()
}

fn query_of(path: &Path) -> Query {
    Query {
        inputs: vec![QueryInput::Path(path.to_owned())],
        threads: 1,
        ..Query::default()
    }
}

pub(crate) fn build_index(path: &Path) {
    update_index(job(&query_of(path)), path).unwrap();
}

/// The games that some selectors choose, the findings between games, and what `explore` says if it takes the selectors.
pub(crate) fn answers(path: &Path, selectors: &[(Selector, &str)], no_index: bool) -> String {
    let mut query = Query {
        no_index,
        ..query_of(path)
    };
    for &(selector, value) in selectors {
        query.selectors.add(selector, value);
    }
    let describe = |record: &Record<'_>, lines: &mut Vec<String>| {
        if record.game().is_some() || !record.findings().is_empty() {
            let (text, codes) = (
                record.bytes().escape_ascii(),
                record.findings().iter().map(|finding| finding.code),
            );
            lines.push(format!(
                "{:?} at {}: {text} {:?}\n",
                record.game_number(),
                record.line(),
                Vec::from_iter(codes)
            ));
        }
    };
    let mut chosen = String::new();
    let outcome = map_records(&job(&query), &describe, |lines| {
        chosen.extend(lines);
        Ok(())
    });
    format!("{chosen}{outcome:?}\n{:?}", explored(query))
}

fn explored(mut query: Query) -> Result<String> {
    let line = explored_position(&mut query)?;
    let exploration = explore(job(&query), &line, 3)?;
    Ok(exploration.render(ExplorerFormat::Json, Style::default(), Speller::default()))
}
