//! Keeps other people's text from acting on a terminal, a CI runner or an XML reader.

use std::borrow::Cow;

/// GitHub's runner obeys a command that begins so anywhere in a line.
const WORKFLOW_COMMAND: &str = "##[";

/// Whether a character moves the cursor, reorders text or is forbidden in XML.
pub(crate) fn is_hazard(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// The text with `escape` applied to each hazard, and to the bracket that would open a command.
pub(crate) fn with_escapes(text: &str, escape: impl Fn(char) -> String) -> Cow<'_, str> {
    // Without an early exit, this check is vectorised.
    let is_plain =
        text.bytes().fold(true, |plain, c| plain & (c != b'#') & matches!(c, b' '..=b'~'));
    if is_plain {
        return Cow::Borrowed(text);
    }
    let mut shown = String::with_capacity(text.len());
    for (offset, c) in text.char_indices() {
        if is_hazard(c) || text[..offset + c.len_utf8()].ends_with(WORKFLOW_COMMAND) {
            shown.push_str(&escape(c));
        } else {
            shown.push(c);
        }
    }
    Cow::Owned(shown)
}

/// The text on one line, with every hazard written as an escape.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    with_escapes(text, |c| if c == '[' { "\\[".to_owned() } else { c.escape_default().to_string() })
}

/// Like [`printable`], for a line of a file or of a program's output, where a tab is layout.
pub(crate) fn printable_line(line: &str) -> String {
    printable(&line.replace('\t', "    ")).into_owned()
}

/// At most `most` characters of the text, and an ellipsis if there were more.
pub(crate) fn clipped(text: &str, most: usize) -> Cow<'_, str> {
    match text.char_indices().nth(most) {
        Some((end, _)) => Cow::Owned(format!("{}…", &text[..end])),
        None => Cow::Borrowed(text),
    }
}
