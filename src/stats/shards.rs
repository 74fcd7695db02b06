//! Checks that saved shards add up to whole inputs.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::{Result, fail};

/// The part of an input that some statistics count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedShard {
    /// The number of the shard, from 1.
    pub(crate) number: u32,
    pub(crate) count: u32,
    /// The size of the whole input, which tells it from others. It is unknown for a pipe.
    pub(crate) input_bytes: Option<u64>,
}

/// Fails unless the shards of each input are all there, once. Inputs of unknown size cannot be told apart,
/// so each of their shards must be there equally often.
pub(crate) fn check_shards(shards: &[SavedShard]) -> Result<()> {
    let mut inputs: BTreeMap<(u32, Option<u64>), BTreeMap<u32, usize>> = BTreeMap::new();
    for shard in shards {
        let times = inputs.entry((shard.count, shard.input_bytes)).or_default();
        *times.entry(shard.number).or_default() += 1;
    }

    for ((count, input_bytes), times) in inputs {
        if let Some(missing) = (1..=count).find(|number| !times.contains_key(number)) {
            fail!(Usage, "cannot merge: shard {missing}/{count} is missing");
        }
        let expected = if input_bytes.is_some() {
            1
        } else {
            times.values().copied().min().unwrap_or(1)
        };
        if let Some((repeated, _)) = times.iter().find(|&(_, &times)| times > expected) {
            fail!(
                Usage,
                "cannot merge: shard {repeated}/{count} is given more than once"
            );
        }
    }
    Ok(())
}
