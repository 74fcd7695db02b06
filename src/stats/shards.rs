//! Checks that saved shards add up to whole inputs.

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
    let input_of = |shard: &SavedShard| (shard.count, shard.input_bytes);
    let mut shards = shards.to_vec();
    shards.sort_unstable_by_key(|shard| (input_of(shard), shard.number));
    shards
        .chunk_by(|one, next| input_of(one) == input_of(next))
        .try_for_each(check_input)
}

/// Checks the shards of one input, which are sorted by their numbers.
fn check_input(shards: &[SavedShard]) -> Result<()> {
    let count = shards[0].count;
    let find = |number: &u32| shards.binary_search_by_key(number, |shard| shard.number);
    if let Some(missing) = (1..=count).find(|number| find(number).is_err()) {
        fail!(Usage, "cannot merge: shard {missing}/{count} is missing");
    }

    let mut copies = shards.chunk_by(|one, next| one.number == next.number);
    let expected = match shards[0].input_bytes {
        Some(_) => 1,
        None => copies.clone().map(<[_]>::len).min().unwrap_or(1),
    };
    if let Some(too_many) = copies.find(|same| same.len() > expected) {
        let repeated = too_many[0].number;
        fail!(
            Usage,
            "cannot merge: shard {repeated}/{count} is given more than once"
        );
    }
    Ok(())
}
