use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};

use super::style::Palette;
use crate::diagnostic::Diagnostic;
use crate::printable::printable;

/// Draws a diagnostic as a compiler would. `origin` names its file, and `note` is one more line.
pub(crate) fn render(
    diagnostic: &Diagnostic,
    origin: &str,
    note: Option<&str>,
    palette: Palette,
) -> String {
    let title = Level::ERROR.primary_title(printable(diagnostic.message()));
    let origin = Origin::path(printable(origin));
    let group = match diagnostic.excerpt.as_deref() {
        None => title.element(origin),
        // The excerpt may be the middle of its line, so the column cannot be read off it.
        Some(excerpt) => title
            .element(origin.line(excerpt.position.line).char_column(excerpt.position.column))
            .element(
                Snippet::source(&excerpt.text)
                    .line_start(excerpt.position.line)
                    .annotation(AnnotationKind::Primary.span(excerpt.mark.clone())),
            ),
    };
    let group = group
        .elements(note.map(|note| Level::NOTE.message(printable(note))))
        .elements(diagnostic.help().map(|help| Level::HELP.message(printable(help))));
    let renderer = match palette {
        Palette::Plain => Renderer::plain(),
        Palette::Coloured => Renderer::styled(),
    };
    // The excerpt is already cut to size.
    renderer.term_width(1_000).render(&[group]) + "\n"
}
