//! Names the likely cause of a TOML syntax error, where the parser sees only its effect.

use std::ops::Range;

use super::pieces::piece::SyntaxError;
use crate::diagnostic::{Diagnostic, Source};
use crate::puzzle::InputError;
use crate::text::phrase::quoted;

const PASTE: &str =
    "to paste lines, write the key, `= \"\"\"`, the lines, and `\"\"\"`, with no brackets";

pub(super) fn diagnose(source: &Source<'_>, error: &SyntaxError) -> Diagnostic {
    let fault = Fault::new(source, error);
    let causes = [
        not_text,
        pasted_line,
        bad_escape,
        lookalike,
        bad_number,
        repeated_key,
        no_value,
        bare_word,
        bare_lines,
    ];
    causes.iter().find_map(|cause| cause(&fault)).unwrap_or_else(|| {
        let help = if fault.message.contains("array") {
            "put commas between the items, and close each `[`, also one on an earlier line"
        } else {
            "a line is `key = value`, with text in double quotes and lists in brackets"
        };
        fault.blame(fault.span.clone(), fault.message, help)
    })
}

/// Where the parser stopped, and what it said.
struct Fault<'a> {
    source: &'a Source<'a>,
    message: &'a str,
    span: Range<usize>,
    line: Range<usize>,
}

impl<'a> Fault<'a> {
    fn new(source: &'a Source<'a>, error: &'a SyntaxError) -> Self {
        let text = source.text;
        let span = &error.span;
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |newline| start + newline);
        let end = text.ceil_char_boundary(span.end).clamp(start, line_end);
        Self { source, message: &error.message, span: start..end, line: line_start..line_end }
    }

    fn blame(&self, span: Range<usize>, message: &str, help: &str) -> Diagnostic {
        self.source.diagnose(span, InputError::new(message).help(help))
    }

    fn line(&self) -> &'a str {
        self.source.text[self.line.clone()].trim_end_matches('\r')
    }

    fn marked(&self) -> &'a str {
        &self.source.text[self.span.clone()]
    }

    /// Returns the bytes that the parser could not read, up to any quote. Where it marks none, they
    /// are the character on each side.
    fn stop(&self) -> Range<usize> {
        let Range { start, end } = self.span;
        if start < end {
            return start..self.marked().find(['"', '\'']).map_or(end, |quote| start + quote);
        }
        let text = self.source.text;
        let at = start.min(self.line.start + self.line().len());
        text.floor_char_boundary(at.saturating_sub(1)).max(self.line.start)
            ..text.ceil_char_boundary(at + 1)
    }

    /// Returns what follows the line's first `=`, up to a comment.
    fn value(&self) -> Option<Range<usize>> {
        let (key, rest) = self.line().split_once('=')?;
        let value = rest.split('#').next()?.trim_end();
        let end = self.line.start + key.len() + 1 + value.len();
        Some(end - value.trim_start().len()..end)
    }
}

fn not_text(fault: &Fault<'_>) -> Option<Diagnostic> {
    if let Some(nul) = fault.source.text.find('\0') {
        let message = "the file has NUL bytes, as UTF-16 without a byte order mark does";
        return Some(fault.blame(nul..nul + 1, message, "save it as UTF-8"));
    }
    let at = fault.line.start + fault.line().find('\r')?;
    let message = "a line ends in a carriage return alone";
    Some(fault.blame(at..at + 1, message, "save it with LF or CRLF line ends"))
}

fn pasted_line(fault: &Fault<'_>) -> Option<Diagnostic> {
    let begins =
        |marks: &[&str]| marks.iter().any(|mark| fault.line().trim_start().starts_with(mark));
    let (message, help) = if begins(&["```", "~~~"]) {
        (
            "this line is a Markdown code fence",
            "remove the fence above the puzzle and the one below",
        )
    } else if begins(&["<<<<<<<", "=======", ">>>>>>>"]) {
        (
            "this line is a merge conflict marker",
            "if each side added a case, keep both: git shows their `[[case]]` line only once, so write it again in place of `=======`. Then remove the markers",
        )
    } else if begins(&["//", ";", "/*"]) {
        ("this is not how a TOML comment begins", "begin it with `#`")
    } else {
        return None;
    };
    Some(fault.blame(fault.line.clone(), message, help))
}

/// Recognises a character that a word processor, a web page or an input method put in place of
/// plain ASCII, where the parser stopped.
fn lookalike(fault: &Fault<'_>) -> Option<Diagnostic> {
    let stop = fault.stop();
    // Any character may stand in a string, but a curly quote may have been meant to close it.
    let is_in_string = fault.message.starts_with("invalid") && fault.message.contains(" string");
    for (offset, c) in fault.source.text[stop.clone()].char_indices() {
        let (name, plain) = match c {
            '“' | '”' | '„' => ("a curly quote", Some('"')),
            '‘' | '’' => ("a curly quote", Some('\'')),
            _ if is_in_string => continue,
            '\u{a0}' | '\u{202f}' => ("a no-break space", Some(' ')),
            _ if c.is_whitespace() && !c.is_ascii() => ("a special space", Some(' ')),
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}' => {
                ("an invisible character", None)
            }
            '\u{2010}'..='\u{2015}' | '−' => ("a typographic dash", Some('-')),
            '！'..='～' => ("a full-width character", char::from_u32(u32::from(c) - 0xfee0)),
            _ => continue,
        };
        let help = match plain {
            Some(' ') => "replace it, and any like it, with a plain space".to_owned(),
            Some(plain) => format!("replace it, and any like it, with a plain `{plain}`"),
            None => "delete it, or type the line again".to_owned(),
        };
        let at = stop.start + offset;
        let message = format!("this is {name} (U+{:04X})", u32::from(c));
        return Some(fault.blame(at..at + c.len_utf8(), &message, &help));
    }
    None
}

fn bad_escape(fault: &Fault<'_>) -> Option<Diagnostic> {
    if !["escape", "unicode value", "invalid value, expected unicode"]
        .iter()
        .any(|cause| fault.message.contains(cause))
    {
        return None;
    }
    let text = fault.source.text;
    let backslash = fault.line.start + text[fault.line.start..fault.span.start].rfind('\\')?;
    let help = "write `\\\\` for a backslash, or use single quotes; `\\u` takes 4 hex digits, and `\\U` takes 8";
    Some(fault.blame(
        backslash..fault.span.end,
        "this backslash does not begin a valid escape",
        help,
    ))
}

fn bad_number(fault: &Fault<'_>) -> Option<Diagnostic> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|c| c.is_ascii_digit());
    if let Some(value) = fault.value() {
        let groups: Vec<&str> = fault.source.text[value.clone()].split([',', ' ', '\'']).collect();
        if groups.len() > 1 && groups.iter().all(|group| is_digits(group)) {
            let help = format!(
                "write {}, or put a list in brackets, or text in quotes",
                quoted(&groups.concat())
            );
            return Some(fault.blame(value, "a number cannot have commas or spaces in it", &help));
        }
    }
    if !fault.message.contains("leading zero") {
        return None;
    }
    let start =
        fault.source.text[..fault.span.start].trim_end_matches(|c: char| c.is_ascii_digit()).len();
    let digits = fault.source.text[start..].split(|c: char| !c.is_ascii_digit()).next()?;
    if digits.len() < 2 || !digits.starts_with('0') {
        return None;
    }
    let help =
        format!("drop the zero, or keep it by writing text: {}", quoted(&format!("\"{digits}\"")));
    Some(fault.blame(start..start + digits.len(), "a number cannot begin with a zero", &help))
}

fn repeated_key(fault: &Fault<'_>) -> Option<Diagnostic> {
    let help = if fault.line().trim_start().starts_with('[') {
        "begin every case with the line `[[case]]`, in double brackets"
    } else {
        "remove one, or put the line `[[case]]` above each case"
    };
    let message = format!("{} is given twice", quoted(fault.marked()));
    (fault.message == "duplicate key").then(|| fault.blame(fault.span.clone(), &message, help))
}

fn no_value(fault: &Fault<'_>) -> Option<Diagnostic> {
    fault.value().filter(|value| value.is_empty() && value.start <= fault.span.start)?;
    let next_line =
        fault.source.text[fault.line.end..].trim_start().lines().next().unwrap_or_default();
    let help =
        if is_pasted(next_line) { PASTE } else { "write it after the `=`, on the same line" };
    Some(fault.blame(fault.span.clone(), "the value is missing", help))
}

/// Recognises text without its quotes, which the parser may take for a bad number or boolean.
fn bare_word(fault: &Fault<'_>) -> Option<Diagnostic> {
    let value = fault.value().filter(|value| value.contains(&fault.span.start))?;
    let word = &fault.source.text[value.clone()];
    if !word.starts_with(char::is_alphabetic) || word.contains(['"', '=']) {
        return None;
    }
    let lower = word.to_lowercase();
    let fixed =
        if ["true", "false"].contains(&lower.as_str()) { lower } else { format!("\"{word}\"") };
    let message = format!("{} is not a number, `true`, `false` or text in quotes", quoted(word));
    Some(fault.blame(value, &message, &format!("write {}", quoted(&fixed))))
}

fn bare_lines(fault: &Fault<'_>) -> Option<Diagnostic> {
    is_pasted(fault.line().trim())
        .then(|| fault.blame(fault.line.clone(), "this line is not in quotes", PASTE))
}

/// Returns whether a line has several words, no sign of TOML, and does not begin as a key does.
fn is_pasted(line: &str) -> bool {
    line.starts_with(|c: char| c.is_ascii_digit() || c.is_ascii_uppercase())
        && line.contains(' ')
        && !line.contains(['=', '[', ']', '{', '"', '\'', '#'])
}
