//! A source as words and signs, without its comments and literals.

use super::languages::Builtin;

/// A comment or a literal.
struct SkippedText {
    opening: &'static str,
    closing: &'static str,
    has_escapes: bool,
}

const fn raw(opening: &'static str, closing: &'static str) -> SkippedText {
    SkippedText { opening, closing, has_escapes: false }
}

const fn quoted(quote: &'static str) -> SkippedText {
    SkippedText { opening: quote, closing: quote, has_escapes: true }
}

const IN_PYTHON: &[SkippedText] =
    &[raw("#", "\n"), quoted("\"\"\""), quoted("'''"), quoted("\""), quoted("'")];
const IN_OTHERS: &[SkippedText] = &[
    raw("//", "\n"),
    raw("/*", "*/"),
    raw("R\"(", ")\""),
    quoted("\"\"\""),
    quoted("`"),
    quoted("\""),
    quoted("'"),
];

pub(super) fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '$')
}

/// Returns words, and each other character by itself.
pub(super) fn tokens(language: Builtin, mut rest: &str) -> Vec<&str> {
    let skipped = if language == Builtin::Python { IN_PYTHON } else { IN_OTHERS };
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        if let Some(skipped) = skipped.iter().find(|skipped| rest.starts_with(skipped.opening)) {
            rest = skipped.after(&rest[skipped.opening.len()..]);
            continue;
        }
        if language == Builtin::JavaScript && first == '/' && !ends_a_value(tokens.last().copied())
        {
            rest = after_regular_expression(&rest[1..]);
            continue;
        }
        // C++ writes 1'000.
        let goes_on = |c| is_in_word(c) || (c == '\'' && first.is_ascii_digit());
        let word_end = rest.find(|c| !goes_on(c)).unwrap_or(rest.len());
        let (token, later) = rest.split_at(word_end.max(first.len_utf8()));
        if !first.is_whitespace() {
            tokens.push(token);
        }
        rest = later;
    }
    tokens
}

/// After a value, a slash divides. Anywhere else in JavaScript it opens a regular expression.
fn ends_a_value(token: Option<&str>) -> bool {
    match token {
        None | Some("return" | "typeof" | "case") => false,
        Some(token) => token.starts_with(is_in_word) || matches!(token, ")" | "]"),
    }
}

fn after_regular_expression(text: &str) -> &str {
    let (mut chars, mut is_in_brackets) = (text.chars(), false);
    loop {
        match chars.next() {
            Some('\\') => drop(chars.next()),
            Some('[') => is_in_brackets = true,
            Some(']') => is_in_brackets = false,
            Some('/') if !is_in_brackets => return chars.as_str(),
            Some('\n') | None => return chars.as_str(),
            Some(_) => {}
        }
    }
}

impl SkippedText {
    fn after<'a>(&self, text: &'a str) -> &'a str {
        // A stray quote, as in a comment of another language, must not hide the lines after it.
        let ends_with_line = matches!(self.closing, "\"" | "'");
        let mut chars = text.chars();
        loop {
            if let Some(rest) = chars.as_str().strip_prefix(self.closing) {
                return rest;
            }
            match chars.next() {
                Some('\\') if self.has_escapes => chars.next(),
                Some('\n') if ends_with_line => return chars.as_str(),
                None => return "",
                other => other,
            };
        }
    }
}
