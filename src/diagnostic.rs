//! An error with its location in a text.

use std::fmt;
use std::ops::Range;

use crate::puzzle::InputError;
use crate::text::printable::{printable, printable_line};

/// What is wrong with a file, where, and how to fix it. It outlives the file's text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Diagnostic {
    message: String,
    pub(crate) help: Option<String>,
    /// Whether the case only ran out of time.
    pub(crate) is_timeout: bool,
    pub(crate) excerpt: Option<Box<Excerpt>>,
}

impl Diagnostic {
    /// Returns the cause.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Returns how to fix the file.
    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }

    /// Returns the line, counted from 1, unless the error concerns the file as a whole.
    pub fn line(&self) -> Option<usize> {
        self.excerpt.as_ref().map(|excerpt| excerpt.position.line)
    }

    /// Returns the column, counted from 1 in characters.
    pub fn column(&self) -> Option<usize> {
        self.excerpt.as_ref().map(|excerpt| excerpt.position.column)
    }

    pub(crate) fn unlocated(error: InputError) -> Self {
        Self {
            message: error.message,
            help: error.help,
            is_timeout: error.is_timeout,
            excerpt: None,
        }
    }
}

/// Formats as `line 2, column 5: the value is missing`, with the help on a second line.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(excerpt) = &self.excerpt {
            write!(f, "line {}, column {}: ", excerpt.position.line, excerpt.position.column)?;
        }
        f.write_str(&printable(&self.message))?;
        match &self.help {
            Some(help) => write!(f, "\nhelp: {}", printable(help)),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Diagnostic {}

/// The part of a line around a fault, safe to print.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Excerpt {
    pub(crate) position: Position,
    pub(crate) text: String,
    /// The bytes of `text` to underline.
    pub(crate) mark: Range<usize>,
}

/// A line and a column, both counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) line: usize,
    pub(crate) column: usize,
}

impl Position {
    const START: Self = Self { line: 1, column: 1 };

    fn after(self, bytes: &[u8]) -> Self {
        bytes.iter().fold(self, |Self { line, column }, byte| match byte {
            b'\n' => Self { line: line + 1, column: 1 },
            // These continue a character that is already counted.
            0x80..0xc0 => Self { line, column },
            _ => Self { line, column: column + 1 },
        })
    }
}

/// A text in which the position of any byte is found in constant time, however long its lines are.
pub(crate) struct Source<'a> {
    pub(crate) text: &'a str,
    /// The position after each `STRIDE` bytes.
    checkpoints: Vec<Position>,
}

const STRIDE: usize = 256;
/// The most characters that an excerpt shows before a mark, in it, and after it.
const CONTEXT: usize = 48;

impl<'a> Source<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        let strides = text.as_bytes().chunks_exact(STRIDE);
        let checkpoints = strides.scan(Position::START, |position, stride| {
            *position = position.after(stride);
            Some(*position)
        });
        Self { text, checkpoints: checkpoints.collect() }
    }

    pub(crate) fn position(&self, offset: usize) -> Position {
        let strides = offset / STRIDE;
        let checkpoint = self.checkpoints[..strides].last().unwrap_or(&Position::START);
        checkpoint.after(&self.text.as_bytes()[strides * STRIDE..offset])
    }

    /// Locates an error at some bytes of the text. Only their first line is marked.
    pub(crate) fn diagnose(&self, span: Range<usize>, error: InputError) -> Diagnostic {
        let start = self.text.floor_char_boundary(span.start);
        let end = self.text.ceil_char_boundary(span.end).max(start);
        let before = tail_of_last_line(&self.text[..start]);
        let marked = head_of_first_line(&self.text[start..end]);
        let after = head_of_first_line(&self.text[start + marked.len()..]);

        let cut_before = !matches!(self.text.as_bytes()[..start - before.len()], [] | [.., b'\n']);
        let beyond = &self.text.as_bytes()[start + marked.len() + after.len()..];
        let cut_after = !matches!(beyond, [] | [b'\r' | b'\n', ..]);
        let ellipsis = |cut| if cut { "…" } else { "" };

        // Escaping changes lengths, so the mark is measured on what is shown.
        let shown = |parts: &[&str]| printable_line(&parts.concat());
        let excerpt = Excerpt {
            position: self.position(start),
            text: shown(&[ellipsis(cut_before), before, marked, after, ellipsis(cut_after)]),
            mark: shown(&[ellipsis(cut_before), before]).len()
                ..shown(&[ellipsis(cut_before), before, marked]).len(),
        };
        Diagnostic { excerpt: Some(Box::new(excerpt)), ..Diagnostic::unlocated(error) }
    }
}

/// Returns the first characters of the text's first line.
fn head_of_first_line(text: &str) -> &str {
    let chars = text.chars().take(CONTEXT).take_while(|c| !matches!(c, '\r' | '\n'));
    &text[..chars.map(char::len_utf8).sum()]
}

/// Returns the last characters of the text's last line.
fn tail_of_last_line(text: &str) -> &str {
    let chars = text.chars().rev().take(CONTEXT).take_while(|&c| c != '\n');
    &text[text.len() - chars.map(char::len_utf8).sum::<usize>()..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_match_counting_from_the_top() {
        let text = format!("{}\r\n{}\n\nx = 7", "야구 ".repeat(200), "é".repeat(300));
        let source = Source::new(&text);
        for (offset, _) in text.char_indices() {
            let lines: Vec<&str> = text[..offset].split('\n').collect();
            let column = lines.last().unwrap().chars().count() + 1;
            assert_eq!(source.position(offset), Position { line: lines.len(), column });
        }
    }

    #[test]
    fn any_span_marks_whole_characters() {
        let text = "a\t##[야\u{1b}\r\n구";
        for start in 0..text.len() + 2 {
            for end in 0..text.len() + 2 {
                let diagnostic = Source::new(text).diagnose(start..end, InputError::new(""));
                let excerpt = diagnostic.excerpt.unwrap();
                assert!(excerpt.text.get(excerpt.mark).is_some());
                assert!(!excerpt.text.contains(['\u{1b}', '\n']) && !excerpt.text.contains("##["));
            }
        }
    }
}
