//! The Parquet type and the encoding of each field.

use std::sync::Arc;

use parquet::basic::{Compression, LogicalType, Repetition, Type as PhysicalType, ZstdLevel};
use parquet::errors::Result;
use parquet::file::properties::{EnabledStatistics, WriterProperties};
use parquet::schema::types::{ColumnPath, Type};

use crate::report::rows::field::Field;
use crate::report::rows::leaf::Kind;

pub(super) fn of_fields(fields: &[Field]) -> Result<Type> {
    let mut types = Vec::new();
    for field in fields {
        types.push(Arc::new(of_field(field.name(), field.kind())?));
    }
    Type::group_type_builder("schema")
        .with_fields(types)
        .build()
}

fn of_field(name: &str, kind: Kind) -> Result<Type> {
    let item = |name| single(name, kind, Repetition::REQUIRED);
    match kind {
        Kind::Integers | Kind::Findings | Kind::Words => {
            collection(name, LogicalType::List, "list", vec![item("element")?])
        }
        Kind::Tags => collection(
            name,
            LogicalType::Map,
            "key_value",
            vec![item("key")?, item("value")?],
        ),
        _ => single(name, kind, Repetition::OPTIONAL),
    }
}

/// The primitive type of a kind. For a list or a map, that is the type of its items.
fn single(name: &str, kind: Kind, repetition: Repetition) -> Result<Type> {
    let (physical, logical) = match kind {
        Kind::Bool => (PhysicalType::BOOLEAN, None),
        Kind::Integer | Kind::Integers => (PhysicalType::INT64, None),
        Kind::Decimal => (PhysicalType::DOUBLE, None),
        Kind::Date => (PhysicalType::INT32, Some(LogicalType::Date)),
        Kind::Word | Kind::Words | Kind::Fen | Kind::Text | Kind::Findings | Kind::Tags => {
            (PhysicalType::BYTE_ARRAY, Some(LogicalType::String))
        }
    };
    Type::primitive_type_builder(name, physical)
        .with_logical_type(logical)
        .with_repetition(repetition)
        .build()
}

/// The type of a list or a map, with the three levels and the inner names that Parquet requires.
fn collection(
    name: &str,
    logical: LogicalType,
    entry_name: &str,
    parts: Vec<Type>,
) -> Result<Type> {
    let entry = Type::group_type_builder(entry_name)
        .with_repetition(Repetition::REPEATED)
        .with_fields(parts.into_iter().map(Arc::new).collect())
        .build()?;
    Type::group_type_builder(name)
        .with_logical_type(Some(logical))
        .with_repetition(Repetition::REQUIRED)
        .with_fields(vec![Arc::new(entry)])
        .build()
}

pub(super) fn properties(fields: &[Field]) -> WriterProperties {
    // Page indexes are off, since they would stay in memory until the file ends.
    let mut builder = WriterProperties::builder()
        .set_compression(Compression::ZSTD(ZstdLevel::default()))
        .set_statistics_enabled(EnabledStatistics::Chunk)
        .set_offset_index_disabled(true);

    for field in fields {
        let path = ColumnPath::from(field.name());
        // Few FENs repeat, so a dictionary would not help.
        if field.kind() == Kind::Fen {
            builder = builder.set_column_dictionary_enabled(path.clone(), false);
        }
        // The minimum and maximum of these columns would rule out no row group, and are slow to compute.
        if field.move_getter().is_some() && matches!(field.kind(), Kind::Word | Kind::Fen) {
            builder = builder.set_column_statistics_enabled(path, EnabledStatistics::None);
        }
    }
    builder.build()
}
