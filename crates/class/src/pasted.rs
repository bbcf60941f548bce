//! Code that a student has pasted into a site's editor, which hands it on as HTML.

use itertools::Itertools;
use quick_xml::{Reader, events::Event};

/// What Moodle and Canvas call the file.
pub(crate) const NAMES: [&str; 2] = ["onlinetext.html", "text.html"];
const LINE_BREAKS: [&str; 6] = ["br", "div", "li", "p", "pre", "tr"];
/// These hold the site's own words. Canvas heads the page with the names of the assignment and the student.
const OF_THE_SITE: [&str; 3] = ["h1", "style", "title"];

/// The text of `html`, with its indentation and without its blank lines.
pub(crate) fn text(html: &str) -> String {
    let mut reader = Reader::from_str(html);
    let config = reader.config_mut();
    config.check_end_names = false;
    config.allow_unmatched_ends = true;
    config.allow_dangling_amp = true;

    let mut escaped = String::new();
    let mut is_shown = true;
    while let Ok(event) = reader.read_event() {
        let (tag, is_start) = match &event {
            Event::Start(tag) | Event::Empty(tag) => (tag.name(), true),
            Event::End(tag) => (tag.name(), false),
            Event::Text(text) if is_shown => {
                escaped += text;
                continue;
            }
            Event::GeneralRef(name) if is_shown => {
                escaped.extend(["&", name, ";"]);
                continue;
            }
            Event::Eof => break,
            _ => continue,
        };
        if OF_THE_SITE.contains(&tag.as_ref()) {
            is_shown = !is_start;
        } else if LINE_BREAKS.contains(&tag.as_ref()) {
            escaped.push('\n');
        }
    }
    let text = html_escape::decode_html_entities(&escaped).replace('\u{a0}', " ");
    text.lines().filter(|line| !line.trim().is_empty()).join("\n") + "\n"
}
