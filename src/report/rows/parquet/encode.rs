//! Encodes batches as the compressed pages of one row group.

use std::sync::Arc;

use bytes::Bytes;
use parquet::column::writer::{ColumnCloseResult, ColumnWriter, get_column_writer};
use parquet::data_type::ByteArray;
use parquet::errors::Result;
use parquet::file::properties::WriterPropertiesPtr;
use parquet::file::writer::{SerializedPageWriter, TrackedWrite};
use parquet::schema::types::ColumnDescPtr;
use rayon::prelude::*;

use crate::pgn::Date;
use crate::report::rows::column_batch::ColumnBatch;
use crate::report::rows::leaf::{Leaf, Values};

pub(super) struct EncodedColumn {
    pub(super) pages: Bytes,
    pub(super) metadata: ColumnCloseResult,
}

pub(super) fn encode_row_group(
    batches: Vec<ColumnBatch>,
    columns: Vec<ColumnDescPtr>,
    properties: &WriterPropertiesPtr,
) -> Result<Vec<EncodedColumn>> {
    let mut leaves_by_column: Vec<Vec<Leaf>> = columns.iter().map(|_| Vec::new()).collect();
    for batch in batches {
        for (leaves, leaf) in leaves_by_column.iter_mut().zip(batch.leaves) {
            leaves.push(leaf);
        }
    }

    let columns = columns.into_par_iter().zip(leaves_by_column);
    columns
        .map(|(column, leaves)| encode_column(column, leaves, properties))
        .collect()
}

fn encode_column(
    column: ColumnDescPtr,
    leaves: Vec<Leaf>,
    properties: &WriterPropertiesPtr,
) -> Result<EncodedColumn> {
    let mut pages = TrackedWrite::new(Vec::new());
    let page_writer = Box::new(SerializedPageWriter::new(&mut pages));
    let mut writer = get_column_writer(column, Arc::clone(properties), page_writer);
    for leaf in leaves {
        write_leaf(&mut writer, leaf)?;
    }
    let metadata = writer.close()?;
    Ok(EncodedColumn {
        pages: pages.into_inner()?.into(),
        metadata,
    })
}

/// Writes one batch's part of a column, and returns the number of values written.
fn write_leaf(writer: &mut ColumnWriter<'_>, leaf: Leaf) -> Result<usize> {
    let definitions = Some(&leaf.definition_levels[..]);
    let repetitions = Some(&leaf.repetition_levels[..]).filter(|levels| !levels.is_empty());

    match (writer, leaf.values) {
        (ColumnWriter::BoolColumnWriter(writer), Values::Bools(values)) => {
            writer.write_batch(&values, definitions, repetitions)
        }
        (ColumnWriter::Int64ColumnWriter(writer), Values::Integers(values)) => {
            writer.write_batch(&values, definitions, repetitions)
        }
        (ColumnWriter::DoubleColumnWriter(writer), Values::Decimals(values)) => {
            writer.write_batch(&values, definitions, repetitions)
        }
        (ColumnWriter::Int32ColumnWriter(writer), Values::Dates(dates)) => {
            let days: Vec<i32> = dates.into_iter().map(Date::days_since_1970).collect();
            writer.write_batch(&days, definitions, repetitions)
        }
        (ColumnWriter::ByteArrayColumnWriter(writer), Values::Texts { bytes, ends }) => {
            writer.write_batch(&split_texts(bytes, &ends), definitions, repetitions)
        }
        _ => unreachable!("the schema and the batch come from the same fields"),
    }
}

fn split_texts(bytes: Vec<u8>, ends: &[usize]) -> Vec<ByteArray> {
    let bytes = Bytes::from(bytes);
    let mut start = 0;
    let mut texts = Vec::with_capacity(ends.len());
    for &end in ends {
        texts.push(bytes.slice(start..end).into());
        start = end;
    }
    texts
}
