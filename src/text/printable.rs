//! Keeps other people's text from acting on a terminal, a CI runner or an XML reader, and from
//! hiding from the person who reads it.

use std::borrow::Cow;

use super::cut::number_around;

/// GitHub's runner obeys a command that begins so anywhere in a line.
const WORKFLOW_COMMAND: &str = "##[";

/// Returns whether a character moves the cursor, reorders text or is forbidden in XML.
///
/// Snapshot bodies escape just these, so the set must never change.
pub(crate) fn is_hazard(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// Returns whether a character shows as nothing, or as a plain space. `before` is the text before
/// it.
fn is_invisible(before: &str, c: char) -> bool {
    match c {
        // Emoji and several scripts are written with joiners and variation selectors.
        '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' => {
            before.chars().next_back().is_none_or(|previous| previous.is_ascii())
        }
        '\u{a0}'
        | '\u{ad}'
        | '\u{34f}'
        | '\u{61c}'
        | '\u{115f}'
        | '\u{1160}'
        | '\u{17b4}'
        | '\u{17b5}'
        | '\u{180b}'..='\u{180f}'
        | '\u{2000}'..='\u{200f}'
        | '\u{202f}'
        | '\u{205f}'..='\u{206f}'
        | '\u{3164}'
        | '\u{feff}'
        | '\u{ffa0}'
        | '\u{fff0}'..='\u{fffb}'
        | '\u{1bca0}'..='\u{1bca3}'
        | '\u{1d173}'..='\u{1d17a}'
        | '\u{e0000}'..='\u{e0fff}' => true,
        _ => false,
    }
}

/// Returns whether text surely needs no escape.
fn is_plain(text: &[u8]) -> bool {
    // Without an early exit, this check is vectorised.
    text.iter().fold(true, |plain, &c| plain & (c != b'#') & matches!(c, b' '..=b'~'))
}

/// Returns the text with `escape` applied to each hazard, each invisible character, and the bracket
/// that would open a command.
pub(crate) fn with_escapes(text: &str, escape: impl Fn(char) -> String) -> Cow<'_, str> {
    if is_plain(text.as_bytes()) {
        return Cow::Borrowed(text);
    }
    let mut shown = String::with_capacity(text.len());
    for (offset, c) in text.char_indices() {
        let opens_command = text[..offset + c.len_utf8()].ends_with(WORKFLOW_COMMAND);
        if is_hazard(c) || is_invisible(&text[..offset], c) || opens_command {
            shown.push_str(&escape(c));
        } else {
            shown.push(c);
        }
    }
    Cow::Owned(shown)
}

/// Returns the text on one line, with an escape for all that could act or hide.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    with_escapes(text, escape)
}

/// Escapes a path as [`printable`] would, but a space of any width stays. Tools put such spaces
/// into the names of folders on purpose, and the path must stay one that can be copied.
pub(crate) fn printable_path(path: &str) -> Cow<'_, str> {
    with_escapes(
        path,
        |c| if c.is_whitespace() && !is_hazard(c) { c.to_string() } else { escape(c) },
    )
}

fn escape(c: char) -> String {
    if c == '[' { "\\[".to_owned() } else { c.escape_default().to_string() }
}

/// Escapes a line of a file or of a program's output as [`printable`] would, but a tab becomes
/// spaces.
pub(crate) fn printable_line(line: &str) -> String {
    printable(&line.replace('\t', "    ")).into_owned()
}

/// Returns at most `most` characters of the text, and an ellipsis if there were more. No number
/// is cut in two.
pub(crate) fn clipped(text: &str, most: usize) -> Cow<'_, str> {
    match text.char_indices().nth(most) {
        Some((end, _)) => Cow::Owned(format!("{}…", &text[..number_around(text, end).start])),
        None => Cow::Borrowed(text),
    }
}
