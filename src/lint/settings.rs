//! Which findings are reported, and how severely.

use serde::{Deserialize, Serialize};

use super::rule::{Group, Severity};
use super::rules::Code;
use crate::base::{Named, named_enum, unknown};
use crate::chess::Color;

/// The severity of each rule that is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RuleSet([Option<Severity>; Code::ALL.len()]);

impl Default for RuleSet {
    fn default() -> Self {
        let mut rules = Self([None; Code::ALL.len()]);
        rules.select_group(Group::Default);
        rules
    }
}

impl RuleSet {
    /// The codes whose findings make a game invalid.
    pub(crate) fn errors(&self) -> Vec<Code> {
        let codes = Code::ALL.iter().copied();
        codes
            .filter(|&code| self.0[code as usize] == Some(Severity::Error))
            .collect()
    }

    /// Whether any rule that usually warns is an error.
    pub(crate) fn denies_any(&self) -> bool {
        self.errors()
            .iter()
            .any(|code| code.rule().severity == Severity::Warning)
    }

    /// The severity at which a rule is reported, or `None` if the rule is off.
    pub(super) fn severity(&self, code: Code) -> Option<Severity> {
        self.0[code as usize]
    }

    pub(crate) fn is_on(&self, code: Code) -> bool {
        self.severity(code).is_some()
    }

    pub(crate) fn select(&mut self, code: Code) {
        self.0[code as usize].get_or_insert(code.rule().severity);
    }

    pub(crate) fn select_group(&mut self, group: Group) {
        for &code in Code::ALL {
            if code.rule().group == group {
                self.select(code);
            }
        }
    }

    pub(crate) fn ignore(&mut self, code: Code) {
        self.0[code as usize] = None;
    }

    /// Reports the code as an error.
    pub(crate) fn deny(&mut self, code: Code) {
        self.0[code as usize] = Some(Severity::Error);
    }
}

/// One finding code, or a word that stands for many: `warnings` or `all`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub(crate) enum Codes {
    One(Code),
    Warnings,
    All,
}

impl Codes {
    pub(crate) fn words() -> Vec<&'static str> {
        [Code::NAMES, &["warnings", "all"]].concat()
    }

    fn covers_as_word(self, code: Code) -> bool {
        match self {
            Self::One(_) => false,
            Self::Warnings => code.rule().severity == Severity::Warning,
            Self::All => true,
        }
    }
}

impl TryFrom<String> for Codes {
    type Error = String;

    fn try_from(word: String) -> Result<Self, String> {
        match (word.as_str(), Code::from_name(&word)) {
            (_, Some(code)) => Ok(Self::One(code)),
            ("warnings", _) => Ok(Self::Warnings),
            ("all", _) => Ok(Self::All),
            _ => Err(unknown("code", &word, Self::words())),
        }
    }
}

impl From<Codes> for &str {
    fn from(codes: Codes) -> Self {
        match codes {
            Codes::One(code) => code.name(),
            Codes::Warnings => "warnings",
            Codes::All => "all",
        }
    }
}

named_enum! {
    /// A colour as a setting names it.
    pub(crate) enum Side {
        White = "white",
        Black = "black",
    }
}

impl From<Side> for Color {
    fn from(side: Side) -> Self {
        match side {
            Side::White => Self::White,
            Side::Black => Self::Black,
        }
    }
}

/// What one source of settings says about the rules.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RuleChoice {
    pub(crate) groups: Vec<Group>,
    pub(crate) select: Vec<Codes>,
    pub(crate) ignore: Vec<Codes>,
    pub(crate) deny: Vec<Codes>,
    /// The side whose moves are a repertoire.
    pub(crate) repertoire: Option<Side>,
}

impl RuleChoice {
    /// Whether it selects or denies this code by name, and not through `warnings` or `all`.
    pub(crate) fn asks_for(&self, code: Code) -> bool {
        self.select.contains(&Codes::One(code)) || self.deny.contains(&Codes::One(code))
    }

    /// Applies the groups, and any `warnings` or `all` that is selected or ignored.
    pub(crate) fn apply_groups(&self, rules: &mut RuleSet) {
        for &group in &self.groups {
            rules.select_group(group);
        }
        if self.repertoire.is_some() {
            rules.select_group(Group::Repertoire);
        }
        for code in covered_by_words(&self.select) {
            rules.select(code);
        }
        for code in covered_by_words(&self.ignore) {
            rules.ignore(code);
        }
    }

    /// Applies the codes that are named, which outrank the groups, `warnings` and `all`.
    pub(crate) fn apply_codes(&self, rules: &mut RuleSet) {
        for code in named(&self.select) {
            rules.select(code);
        }
        for code in named(&self.deny) {
            rules.deny(code);
        }
        for code in named(&self.ignore) {
            rules.ignore(code);
        }
    }

    /// Applies a denied `warnings` or `all`. That switches no rule on, so it comes after all other settings.
    pub(crate) fn deny_words(&self, rules: &mut RuleSet) {
        for code in covered_by_words(&self.deny) {
            if rules.is_on(code) {
                rules.deny(code);
            }
        }
    }
}

fn named(list: &[Codes]) -> impl Iterator<Item = Code> {
    list.iter().filter_map(|codes| match codes {
        Codes::One(code) => Some(*code),
        Codes::Warnings | Codes::All => None,
    })
}

fn covered_by_words(list: &[Codes]) -> impl Iterator<Item = Code> {
    let is_covered = |&code: &Code| list.iter().any(|codes| codes.covers_as_word(code));
    Code::ALL.iter().copied().filter(is_covered)
}
