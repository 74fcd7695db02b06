//! Names that users see and type: those of enum variants in output, flags and stored files, and those
//! of columns.

/// A value with a name that users see and type.
pub(crate) trait Named: Copy + Send + Sync + 'static {
    /// Every value, in order of declaration.
    const ALL: &'static [Self];

    /// The name of every value, in the same order as `ALL`.
    const NAMES: &'static [&'static str];

    fn name(self) -> &'static str;

    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|value| value.name() == name)
    }

    /// Reads a name that a user has typed. The error says what is expected.
    fn parse(name: &str) -> Result<Self, String> {
        Self::from_name(name).ok_or_else(|| expected(name, Self::NAMES))
    }
}

/// Lists the names that `given` should be one of, or suggests one if they are many.
fn expected(given: &str, names: &[&str]) -> String {
    const MAX_NAMES_LISTED: usize = 12;
    if names.len() <= MAX_NAMES_LISTED {
        return format!("expected one of {}", names.join(", "));
    }
    unknown("name", given, names.iter().copied())
}

/// Builds the message that `given` is not one of the `known` names of its kind, suggesting one that is near.
pub(crate) fn unknown<'a>(
    kind: &str,
    given: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> String {
    /// Each of the two measures gives 1 for the same name.
    const MIN_LIKENESS: f64 = 1.0;

    let lower = given.to_lowercase();
    let likeness =
        |name: &str| strsim::sorensen_dice(&lower, name) + strsim::jaro_winkler(&lower, name);
    let nearest = known
        .into_iter()
        .max_by(|one, other| likeness(one).total_cmp(&likeness(other)));
    match nearest.filter(|name| likeness(name) >= MIN_LIKENESS) {
        Some(nearest) => format!("unknown {kind} `{given}`; did you mean `{nearest}`?"),
        None => format!("unknown {kind} `{given}`"),
    }
}

/// Implements `Display`, `FromStr` and serde's traits for a [`Named`] type.
macro_rules! impl_by_name {
    ($name:ident) => {
        const _: () = {
            use $crate::base::named::Named;

            impl std::fmt::Display for $name {
                fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                    formatter.pad(Named::name(*self))
                }
            }

            impl std::str::FromStr for $name {
                type Err = String;

                fn from_str(name: &str) -> Result<Self, String> {
                    Named::parse(name)
                }
            }

            impl serde::Serialize for $name {
                fn serialize<S: serde::Serializer>(
                    &self,
                    serializer: S,
                ) -> Result<S::Ok, S::Error> {
                    serializer.serialize_str(Named::name(*self))
                }
            }

            impl<'de> serde::Deserialize<'de> for $name {
                fn deserialize<D: serde::Deserializer<'de>>(
                    deserializer: D,
                ) -> Result<Self, D::Error> {
                    let name = String::deserialize(deserializer)?;
                    Self::from_name(&name)
                        .ok_or_else(|| serde::de::Error::unknown_variant(&name, Self::NAMES))
                }
            }
        };
    };
}
pub(crate) use impl_by_name;

/// Declares an enum with a name for each variant, and implements [`Named`] and the traits that follow from it.
macro_rules! named_enum {
    ($(#[$meta:meta])* $visibility:vis enum $name:ident { $($(#[$doc:meta])* $variant:ident = $text:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility enum $name {
            $($(#[$doc])* $variant,)*
        }

        impl $crate::base::named::Named for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),*];
            const NAMES: &'static [&'static str] = &[$($text),*];

            fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        $crate::base::named::impl_by_name!($name);
    };
}
pub(crate) use named_enum;

/// Declares an enum with a variant for each listed module. Each module describes itself in a constant
/// that has a field `name`.
macro_rules! registry {
    ($visibility:vis enum $name:ident of $entry:ident: $type:ty { $($variant:ident: $module:ident,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility enum $name {
            $($variant,)*
        }

        impl $name {
            $visibility fn entry(self) -> &'static $type {
                static ENTRIES: &[$type] = &[$($module::$entry),*];
                &ENTRIES[self as usize]
            }
        }

        impl $crate::base::named::Named for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),*];
            const NAMES: &'static [&'static str] = &[$($module::$entry.name),*];

            fn name(self) -> &'static str {
                self.entry().name
            }
        }

        $crate::base::named::impl_by_name!($name);
    };
}
pub(crate) use registry;

/// The index of the first column with this name, in any letter case.
pub(crate) fn find_column(header: &csv::StringRecord, name: &str) -> Option<usize> {
    header
        .iter()
        .position(|cell| cell.eq_ignore_ascii_case(name))
}
