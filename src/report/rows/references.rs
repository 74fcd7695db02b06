//! What some columns look a game up in.

use std::sync::Arc;

use super::value::Value;
use crate::play::GameState;
use crate::tablebases::Tablebases;

/// The columns that are looked up, which no format has unless they are named.
pub(super) const LOOKED_UP: &[&str] = &["tablebase"];

#[derive(Default)]
pub(crate) struct References {
    pub(crate) tablebases: Option<Arc<Tablebases>>,
}

impl References {
    /// The result of best play in a position.
    pub(super) fn tablebase<'a>(&self, state: Option<&GameState>) -> Value<'a> {
        let result = self
            .tablebases
            .as_ref()
            .zip(state)
            .and_then(|(tables, state)| tables.result(state));
        Value::or_null(result, Value::name)
    }
}
