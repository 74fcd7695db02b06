//! How inputs are read.

use std::num::NonZero;
use std::path::PathBuf;
use std::str::FromStr;

use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

use super::progress::Progress;

#[derive(Clone)]
pub(crate) struct ReadOptions {
    pub(crate) threads: NonZero<usize>,
    /// The encoding of text that is neither UTF-8 nor UTF-16.
    pub(crate) encoding: Option<&'static Encoding>,
    /// Whether a regular file's code page is judged before its first batch, which costs a quick pass over it.
    pub(crate) judges_encoding_first: bool,
    pub(crate) shard: Option<Shard>,
    /// The path under which standard input is reported and configured.
    pub(crate) stdin_name: Option<PathBuf>,
    pub(crate) progress: Progress,
    /// The approximate size of a batch.
    pub(crate) batch_bytes: usize,
    /// Whether a batch ends as soon as it holds a line, since the writer may be waiting for that line's answer.
    pub(crate) answers_each_line: bool,
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self {
            threads: NonZero::<usize>::MIN,
            encoding: None,
            judges_encoding_first: false,
            shard: None,
            stdin_name: None,
            progress: Progress::default(),
            // Large enough that taking a batch costs little, small enough that its tokens stay in the cache.
            batch_bytes: 256 << 10,
            answers_each_line: false,
        }
    }
}

/// The part of the input that one run of `--shard I/N` works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Shard {
    /// The 0-based number of the shard.
    pub(crate) index: u32,
    pub(crate) count: u32,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some((number, count)) = text.split_once('/')
            && let Ok(number) = number.parse::<u32>()
            && let Ok(count) = count.parse()
            && (1..=count).contains(&number)
        {
            return Ok(Self {
                index: number - 1,
                count,
            });
        }
        Err("expected I/N with I from 1 to N, such as 2/8")
    }
}
