//! The job of a program that uses the library: a function of its own on each chosen game.

use super::driver::Visitor;
use super::notes::Notes;
use crate::base::Result;
use crate::query::{GameRecord, Job, Record};

/// Adds the values of a record to a list.
type MapRecord<'a, T> = &'a (dyn Fn(&Record<'_>, &mut Vec<T>) + Sync);

impl<T: Send> Visitor for MapRecord<'_, T> {
    type Output<'a>
        = Vec<T>
    where
        Self: 'a;

    fn new_output(&self) -> Vec<T> {
        Vec::new()
    }

    fn visit_game(
        &self,
        record: &Record<'_>,
        _: GameRecord<'_>,
        values: &mut Vec<T>,
        _: &mut Notes,
    ) {
        self(record, values);
    }

    fn visit_record(&self, record: &Record<'_>, values: &mut Vec<T>, _: &mut Notes) {
        if record.game_number().is_none() {
            self(record, values);
        }
    }
}

/// Maps each chosen game, and each record that is no game, on the workers. `deliver` gets the values in input order.
pub(crate) fn map_records<T: Send>(
    job: &Job,
    map: MapRecord<'_, T>,
    mut deliver: impl FnMut(Vec<T>) -> Result<()> + Send,
) -> Result<()> {
    job.run(&map, |batch| deliver(batch.output)).map(drop)
}
