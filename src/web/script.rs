//! Puts the ES modules of `scripts`, and their data, into a page.
//!
//! A page is one file, and a user's build has no bundler. So an import map gives each module a `data:` address.

use maud::{Markup, PreEscaped, html};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde::Serialize;
use serde_json::{Map, json};

use crate::report::json;

/// The characters that would end a `data:` address, or change its meaning.
const RESERVED: &AsciiSet = &CONTROLS.add(b'%').add(b'#');

/// A file of `scripts`, which others import as `chesstool/NAME`.
pub(super) struct Module {
    pub(super) name: &'static str,
    pub(super) source: &'static str,
}

macro_rules! module {
    ($name:literal) => {
        $crate::web::script::Module {
            name: $name,
            source: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/src/web/scripts/",
                $name
            )),
        }
    };
}
pub(super) use module;

/// The elements that run the first of these modules, once the whole page is read. It may import the others.
pub(super) fn modules(modules: &[Module]) -> Markup {
    let mut imports = Map::new();
    for module in modules {
        let source = utf8_percent_encode(module.source, RESERVED);
        let address = format!("data:text/javascript,{source}");
        imports.insert(format!("chesstool/{}", module.name), address.into());
    }
    html! {
        script type="importmap" { (as_json(&json!({ "imports": imports }))) }
        script type="module" { (PreEscaped(format!("import \"chesstool/{}\";", modules[0].name))) }
    }
}

/// An element that holds a value for a script to read.
pub(super) fn data(id: Option<&str>, value: &impl Serialize) -> Markup {
    html! { script type="application/json" id=[id] { (as_json(value)) } }
}

/// JSON in which no text can end its element.
fn as_json(value: &impl Serialize) -> Markup {
    PreEscaped(json::compact(value).replace('<', "\\u003c"))
}
