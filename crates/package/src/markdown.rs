//! A statement's Markdown as HTML and as LaTeX.

use itertools::Itertools;
use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd, html::push_html};

/// Markdown that shows `text` as it is. A blank line in it starts a paragraph.
pub(crate) fn of_plain_text(text: &str) -> String {
    let escaped = |character| match character {
        '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '#' | '&' | '~' => {
            format!("\\{character}")
        }
        _ => character.into(),
    };
    let paragraph =
        |text: &str| text.split_whitespace().join(" ").chars().map(escaped).join("") + "\n\n";
    text.split("\n\n").map(paragraph).collect()
}

/// As HTML. The headings are `h3`, since the problem's title stands above them.
pub(crate) fn to_html(markdown: &str) -> String {
    let lowered = events(markdown).map(|event| match event {
        Event::Start(Tag::Heading { id, classes, attrs, .. }) => {
            Event::Start(Tag::Heading { level: HeadingLevel::H3, id, classes, attrs })
        }
        Event::End(TagEnd::Heading(_)) => Event::End(TagEnd::Heading(HeadingLevel::H3)),
        other => other,
    });
    html_of(lowered)
}

/// The HTML before the first heading, and then that under each heading.
pub(crate) fn html_sections(markdown: &str) -> Vec<String> {
    let events: Vec<_> = events(markdown).collect();
    let under_its_heading = |section: &[Event]| {
        let heading = section.iter().position(|it| matches!(it, Event::End(TagEnd::Heading(_))));
        html_of(section[heading.map_or(0, |end| end + 1)..].iter().cloned())
    };
    let sections = events.split(|event| matches!(event, Event::Start(Tag::Heading { .. })));
    sections.map(under_its_heading).collect()
}

/// As LaTeX. Of any markup but headings, paragraphs and code, only the text is kept.
pub(crate) fn to_latex(markdown: &str) -> String {
    let latex = |event| match event {
        Event::Start(Tag::Heading { .. }) => "\\section*{".into(),
        Event::End(TagEnd::Heading(_)) => "}\n\n".into(),
        Event::End(TagEnd::Paragraph | TagEnd::Item) => "\n\n".into(),
        Event::Code(code) => format!("\\texttt{{{}}}", escape_latex(&code)),
        Event::Text(text) => escape_latex(&text),
        Event::SoftBreak | Event::HardBreak => "\n".into(),
        _ => String::new(),
    };
    events(markdown).map(latex).collect()
}

pub(crate) fn escape_latex(text: &str) -> String {
    let escaped = |character| match character {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{character}"),
        '\\' => "\\textbackslash{}".into(),
        '^' => "\\textasciicircum{}".into(),
        '~' => "\\textasciitilde{}".into(),
        _ => character.into(),
    };
    text.chars().map(escaped).collect()
}

/// A tag in the text stays text.
fn events(markdown: &str) -> impl Iterator<Item = Event<'_>> {
    Parser::new(markdown).map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        other => other,
    })
}

fn html_of<'a>(events: impl Iterator<Item = Event<'a>>) -> String {
    let mut html = String::new();
    push_html(&mut html, events);
    html
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "A <b> wall is `#`.\n\n## Input\n\nRead `<` or `\\`.\n";

    #[test]
    fn tags_and_symbols_stay_text_in_html() {
        let story = "<p>A &lt;b&gt; wall is <code>#</code>.</p>\n";
        let input = "<p>Read <code>&lt;</code> or <code>\\</code>.</p>\n";
        assert_eq!(html_sections(TEXT), [story, input]);
        assert_eq!(to_html(TEXT), format!("{story}<h3>Input</h3>\n{input}"));
    }

    #[test]
    fn a_teachers_text_stays_text() {
        let html = to_html(&of_plain_text("# Due\n===\n\n[a](javascript:b) <i>*c*"));
        assert_eq!(html, "<p># Due ===</p>\n<p>[a](javascript:b) &lt;i&gt;*c*</p>\n");
    }

    #[test]
    fn symbols_stay_text_in_latex() {
        let expected = "A <b> wall is \\texttt{\\#}.\n\n\\section*{Input}\n\n\
                        Read \\texttt{<} or \\texttt{\\textbackslash{}}.\n\n";
        assert_eq!(to_latex(TEXT), expected);
    }
}
