//! Errors, warnings and notes on standard error, with the user's text made harmless.

use std::io::{self, Write};

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};
use lockstep_puzzle::AnyPuzzle;
use lockstep_render::escape;
use lockstep_service::{Note, Notice, Place};
use lockstep_words::say;

use crate::{
    App, advice,
    failure::{Failure, Reason},
    locale, progress,
    terminal::wants_color,
};

/// How much of a long line is shown after the column in question.
const CONTEXT: usize = 60;

pub(crate) fn line(text: &str) {
    write(&escape(text));
}

pub(crate) fn note(puzzle: AnyPuzzle, note: &Note) {
    let locale = locale::of_errors();
    let notice = note.notice(puzzle, locale);
    if notice.place.is_some() {
        show(Level::WARNING.with_name(say!(locale, "warning")), &notice);
    } else {
        line(&notice.message);
    }
}

pub(crate) fn failure(app: App, failure: &Failure) {
    let locale = locale::of_errors();
    let notice = match failure.reason.as_deref() {
        Some(Reason::Service(error)) => &advice::notice(app, locale, error),
        Some(Reason::Own(notice)) => notice,
        None => return,
    };
    show(Level::ERROR.with_name(say!(locale, "error")), notice);
}

fn show(level: Level, Notice { message, help, place, .. }: &Notice) {
    let group = Group::with_title(level.primary_title(escape(message)));
    write(&render(group.elements(place.as_ref().map(snippet)), help));
}

fn snippet(
    Place { name, line, column, text, .. }: &Place,
) -> Snippet<'static, Annotation<'static>> {
    let part = |skip, take| {
        escape(&text.chars().skip(skip).take(take).collect::<String>().replace('\t', " "))
    };
    let before = part(0, column - 1);
    let culprit = part(column - 1, 1);
    let after = part(*column, CONTEXT);
    let source = format!("{before}{culprit}{after}\n");
    let mark = AnnotationKind::Primary.span(before.len()..before.len() + culprit.len());
    Snippet::source(source).path(escape(name)).line_start(*line).annotation(mark)
}

fn render(group: Group, help: &str) -> String {
    let level = Level::HELP.with_name(say!(locale::of_errors(), "help"));
    let help = (!help.is_empty()).then(|| level.message(escape(help)));
    let renderer = if wants_color(&io::stderr()) { Renderer::styled() } else { Renderer::plain() };
    renderer.render(&[group.elements(help)])
}

/// If standard error is closed, there is nobody to tell.
fn write(text: &str) {
    progress::clear();
    _ = writeln!(io::stderr(), "{text}");
}
