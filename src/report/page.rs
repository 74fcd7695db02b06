//! What the HTML pages share. Each is one file, and its policy lets it fetch nothing.

use maud::{DOCTYPE, PreEscaped, html};

use super::safe::printable;

pub(super) const CLOSING: &str = "</body></html>\n";
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

/// The start of a page, up to its heading. Its policy allows scripts only if it has a script of its own.
pub(super) fn opening(title: &str, style: &'static str, script: Option<&'static str>) -> String {
    let title = printable(title);
    let markup = html! {
        (DOCTYPE)
        (PreEscaped("<html lang=\"en\">"))
        head {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            meta http-equiv="Content-Security-Policy"
                content={ (POLICY) @if script.is_some() { "; script-src 'unsafe-inline'" } };
            title { (title) }
            style { (PreEscaped(include_str!("page.css"))) (PreEscaped(style)) }
            @if let Some(script) = script {
                // A module waits until the whole page is read.
                script type="module" { (PreEscaped(script)) }
            }
        }
        (PreEscaped("<body>"))
        h1 { bdi { (title) } }
    };
    markup.into_string()
}
