//! A JSON object for each game or half-move.

use std::borrow::Cow;

use serde::{Serialize, Serializer};

use super::{HalfMove, Rows};
use crate::chess::Ending;
use crate::judge::{Evidence, Reason, Status};
use crate::notation::Fen;
use crate::pgn::Outcome;
use crate::pipeline::GameRecord;
use crate::report::findings::Fields;
use crate::report::json;

/// An object that keeps the order of its members.
struct Tags<'a>(Vec<(Cow<'a, str>, Cow<'a, str>)>);

impl Serialize for Tags<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

pub(super) fn game(out: &mut String, record: GameRecord<'_>) {
    #[derive(Serialize)]
    struct Row<'a> {
        file: &'a str,
        game: u64,
        line: u64,
        status: Status,
        tags: Tags<'a>,
        plies: usize,
        fen: Option<Fen>,
        result: Outcome,
        ending: Ending,
        reason: Reason,
        evidence: Evidence,
        #[serde(skip_serializing_if = "<[usize]>::is_empty")]
        repeated_at: &'a [usize],
        findings: Vec<Fields<'a>>,
    }
    let GameRecord {
        source,
        game,
        verdict,
        number,
    } = record;
    let mut tags = Tags(Vec::with_capacity(game.tags.len()));
    for tag in game.tags {
        let (name, value) = (game.decode(tag.name), game.value_of(tag));
        match tags.0.iter_mut().find(|(other, _)| *other == name) {
            Some((_, earlier)) => *earlier = value,
            None => tags.0.push((name, value)),
        }
    }
    let row = Row {
        file: &source.input.name,
        game: number,
        line: record.line(),
        status: verdict.status,
        tags,
        plies: verdict.moves.len(),
        fen: verdict.end.map(Fen),
        result: verdict.result,
        ending: verdict.ending,
        reason: verdict.reason,
        evidence: verdict.evidence,
        repeated_at: &verdict.repeated_at,
        findings: verdict
            .findings
            .iter()
            .map(|finding| Fields::new(finding, source.locate(finding.span.start())))
            .collect(),
    };
    json::push_line(out, &row);
}

pub(super) fn half_move(
    out: &mut String,
    rows: &Rows,
    record: GameRecord<'_>,
    half_move: &HalfMove,
) {
    #[derive(Serialize)]
    struct Row<'a> {
        file: &'a str,
        game: u64,
        #[serde(skip_serializing_if = "Option::is_none")]
        tags: Option<Tags<'a>>,
        #[serde(flatten)]
        half_move: &'a HalfMove,
    }
    let tags = rows.tags.as_ref().map(|names| {
        Tags(
            names
                .iter()
                .map(Cow::from)
                .zip(rows.tag_values(record))
                .collect(),
        )
    });
    json::push_line(
        out,
        &Row {
            file: &record.source.input.name,
            game: record.number,
            tags,
            half_move,
        },
    );
}
