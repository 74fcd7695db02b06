//! Tests of the built command.

mod config;
mod endings;
mod engine;
mod filter;
mod fix;
mod formats;
mod limit_and_sample;
mod outputs;
mod positions;
#[cfg(unix)]
mod progress;
mod seams;
mod sorting;
mod stats;
mod streams;
mod support;
mod transcripts;
