//! Tests of the built command.

mod analyse;
mod audit;
mod baseline;
mod config;
mod convert_edits;
mod convert_formats;
mod convert_runs;
mod endings;
mod engine;
mod filter;
mod fix;
mod formats;
mod judgements;
mod keep_layout;
mod limit_and_sample;
mod nothing_lost;
mod one_meaning;
mod outputs;
mod pages;
mod parquet_rows;
mod positions;
#[cfg(unix)]
mod progress;
mod right_answers;
mod rows;
mod safety;
mod same_meaning;
mod seams;
mod search;
mod shards;
mod sorting;
mod stats;
mod streams;
mod support;
mod transcripts;
mod variants;
