use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};

use super::palette::Palette;
use crate::diagnostic::{Diagnostic, Excerpt};
use crate::text::printable::printable;

/// Draws a diagnostic as a compiler would. `origin` names its file, and `note` is one more line.
pub(crate) fn render(
    diagnostic: &Diagnostic,
    origin: &str,
    note: Option<&str>,
    palette: Palette,
) -> String {
    let title = Level::ERROR.primary_title(printable(diagnostic.message()));
    let excerpt = diagnostic.excerpt.as_deref();
    let group = match excerpt {
        None => title.element(Origin::path(origin)),
        Some(Excerpt { position, text, mark }) => title.element(
            Snippet::source(text)
                .path(origin)
                .line_start(position.line)
                .annotation(AnnotationKind::Primary.span(mark.clone())),
        ),
    };
    let group = group
        .elements(note.map(|note| Level::NOTE.message(note)))
        .elements(diagnostic.help().map(|help| Level::HELP.message(printable(help))));
    let renderer = match palette {
        Palette::Plain => Renderer::plain(),
        Palette::Coloured => Renderer::styled(),
    };
    // The excerpt is already cut to size.
    let drawn = renderer.term_width(1_000).render(&[group]);
    let drawn = match excerpt {
        Some(excerpt) => with_column(&drawn, excerpt.position.column).unwrap_or(drawn),
        // Without a line number the renderer leaves no margin.
        None => drawn.replace('\n', "\n "),
    };
    drawn + "\n"
}

/// The renderer counts the column in the excerpt, which may be the middle of its line. It ends
/// the second line of the drawing.
fn with_column(drawn: &str, column: usize) -> Option<String> {
    let (end, _) = drawn.match_indices('\n').nth(1)?;
    let (start, _) = drawn[..end].rsplit_once(':')?;
    Some(format!("{start}:{column}{}", &drawn[end..]))
}
