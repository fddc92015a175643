//! What a text is drawn for: how wide it may be, and whether it has colours.

use super::palette::{FAINT, Palette};
use crate::text::printable::printable_line;

/// A terminal, or a file or a pipe that stands in for one.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Screen {
    pub(crate) palette: Palette,
    /// In columns.
    pub(crate) width: usize,
}

impl Default for Screen {
    fn default() -> Self {
        Self { palette: Palette::Plain, width: 80 }
    }
}

impl Screen {
    /// Returns lines behind a gutter. Long ones go on under their own beginning.
    pub(super) fn working(self, lines: &[String], indent: usize) -> String {
        let gutter = format!("{:indent$}{}", "", self.palette.paint(FAINT, "|"));
        let mut text = String::new();
        for line in lines.iter().flat_map(|lines| lines.split('\n')).map(printable_line) {
            let hanging = " ".repeat(hanging_indent(&line).min(self.width / 2));
            for part in wrap(&line, self.width - indent - 2, &hanging) {
                text += format!("{gutter} {part}").trim_end();
                text.push('\n');
            }
        }
        text
    }

    pub(super) fn paragraph(self, text: &str, hanging: &str) -> String {
        wrap(text, self.width, hanging)
            .iter()
            .map(|line| without_workflow_command(line) + "\n")
            .collect()
    }
}

/// Returns where a long line of a working goes on: after its number or dash, or inside its
/// indentation.
pub(super) fn hanging_indent(line: &str) -> usize {
    let text = line.trim_start_matches(' ');
    let after_number = text.trim_start_matches(|c: char| c.is_ascii_digit());
    match after_number.strip_prefix(". ") {
        Some(item) => line.len() - item.len(),
        None if text.len() < line.len() => line.len() - text.len() + 2,
        None => 0,
    }
}

/// Breaks a line only at spaces, so that a path or a flag stays whole.
fn wrap(line: &str, width: usize, hanging: &str) -> Vec<String> {
    let options = textwrap::Options::new(width)
        .subsequent_indent(hanging)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(line, options).into_iter().map(Into::into).collect()
}

/// Returns a line that may begin with a user's text. GitHub's runner obeys one that begins with
/// `::`.
pub(super) fn without_workflow_command(line: &str) -> String {
    if line.trim_start().starts_with("::") {
        line.replacen("::", ":\\:", 1)
    } else {
        line.to_owned()
    }
}
