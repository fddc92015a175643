//! A message as text, for a terminal and for the formats that quote one.

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};

use super::palette::{FRAME, NEUTRAL, Palette, STRONG, style_of};
use super::screen::Screen;
use super::{cut, diff};
use crate::diagnostic::{Diagnostic, Excerpt};
use crate::text::printable::{printable, printable_line};
use crate::view::{Block, Message, wording};

/// How much of a long text is drawn.
#[derive(Clone, Copy)]
pub(super) enum Length {
    /// The lines of a log that matter most, and about this many bytes of each block.
    Short(usize),
    Whole,
}

impl Length {
    pub(super) const SHORT: Self = Self::Short(usize::MAX);
}

/// Returns lines that each end in a newline.
pub(super) fn draw(message: &Message<'_>, length: Length, screen: Screen) -> String {
    let Message { label, headline, location, blocks } = message;
    let palette = screen.palette;
    let (label, path) =
        (palette.paint(style_of(label.tone).bold(), label.word), wording::path(location.path));
    let mut text = match &blocks[..] {
        [] if headline.is_empty() => format!("{label}: {path}\n"),
        [] if path.is_empty() => format!("{label}: {headline}\n"),
        [] => format!("{label}: {path}: {headline}\n"),
        [Block::Diagnostic { .. }, ..] => String::new(),
        _ => {
            // A long headline goes on in the next lines, indented.
            let wrapped = screen.paragraph(&format!("{}: {headline}", message.label.word), "  ");
            let headline = wrapped.trim_end().strip_prefix(message.label.word).unwrap_or(headline);
            let (headline, arrow) = (palette.paint(STRONG, headline), palette.paint(FRAME, "-->"));
            let line = location.line.map(|line| format!(":{line}")).unwrap_or_default();
            format!("{label}{headline}\n {arrow} {path}{line}\n")
        }
    };
    for block in blocks {
        text += &draw_block(block, length, screen);
    }
    text
}

pub(super) fn draw_block(block: &Block<'_>, length: Length, screen: Screen) -> String {
    let palette = screen.palette;
    let most = if let Length::Short(most) = length { most } else { usize::MAX };
    match block {
        Block::Diagnostic { path, diagnostic: error, note } => {
            diagnostic(error, &wording::path(path), note.as_deref(), palette)
        }
        Block::Text { title, text, keep } => match length {
            Length::Short(_) => {
                quote(title, &cut::to_bytes(&cut::shorten(text, *keep), *keep, most), palette)
            }
            Length::Whole => quote(title, text, palette),
        },
        Block::Working(lines) => screen.working(&cut::tree(lines, most), 2),
        Block::Diff(hunks) => diff::draw(hunks, most, palette),
        Block::Aside { title, text } => {
            format!("{}: {text}\n", palette.paint(NEUTRAL.bold(), title))
        }
    }
}

/// Returns someone's text behind a gutter, so that no line begins with it.
pub(super) fn quote(mut title: &str, text: &str, palette: Palette) -> String {
    let width = if title.is_empty() { 1 } else { 10 };
    let mut quoted = String::new();
    for line in text.lines() {
        let gutter = palette.paint(FRAME, format_args!("{title:>width$} |"));
        quoted += format!("{gutter} {}", printable_line(line)).trim_end();
        quoted += "\n";
        title = "";
    }
    quoted
}

/// Draws a diagnostic as a compiler would. `origin` names its file, and `note` is one more line.
pub(crate) fn diagnostic(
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
