//! Jobs run from a plain query, with no command line.

use std::sync::{Arc, Mutex};

use serde_json::json;

use super::count_games;
use crate::base::{Error, lock};
use crate::query::{Diagnostics, Job, Message, Query, Reporter, RunStatus};
use crate::replay::Lines;
use crate::stats::Request;

#[derive(Default)]
struct Failures(Mutex<Vec<String>>);

impl Reporter for Failures {
    fn report(&self, message: Message<'_>) {
        if let Message::Failure(why) = message {
            lock(&self.0).push(why.to_owned());
        }
    }
}

fn query(json: &serde_json::Value) -> Query {
    // Writing it and reading it again must change nothing.
    let query: Query = serde_json::from_str(&json.to_string()).unwrap();
    serde_json::from_str(&serde_json::to_string(&query).unwrap()).unwrap()
}

#[test]
fn a_query_from_json_gives_statistics_and_its_failures_as_values() {
    let query = query(&json!({
        "inputs": [{ "path": "missing.pgn" }, { "text": { "name": "two", "text": "1. e4 1-0\n\n1. d4 0-1" } }],
        "selectors": { "result": ["1-0"], "valid": [] },
        "encoding": "latin-1",
        "rules": { "deny": ["null-move"], "ignore": ["warnings"] },
    }));
    let failures = Arc::new(Failures::default());
    let diagnostics = Diagnostics::new(failures.clone());
    let job = Job::new(&query, &diagnostics).unwrap();
    let stats = count_games(job, Request::default(), Lines::Mainline, 100).unwrap();

    assert_eq!(stats.totals.games, 1);
    assert_eq!(diagnostics.status(), RunStatus::Failed);
    assert!(lock(&failures.0)[0].starts_with("cannot read missing.pgn"));
}

#[test]
fn a_bad_selector_is_an_error_of_usage() {
    let query = query(&json!({ "selectors": { "limit": ["1", "2"] } }));
    let refused = Job::new(&query, &Diagnostics::new(Arc::new(Failures::default())));
    assert!(matches!(refused, Err(Error::Usage(why)) if why.contains("only one value")));
}
