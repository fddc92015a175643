//! Where a line may be cut without misleading its reader.

use std::ops::Range;

/// No integer type has more characters. A longer row of digits is cut like any text.
const MAX_NUMBER: usize = 40;
/// Texts whose common start is no longer than this show their difference in any column.
const MAX_COMMON_START: usize = 8;

/// Returns the bytes of each number in a text, such as `-1`, `5.213` or `1,296`.
pub(crate) fn numbers(text: &str) -> impl Iterator<Item = Range<usize>> {
    let bytes = text.as_bytes();
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    let is_part = move |at: usize| match bytes[at] {
        b'-' => is_digit(at + 1) && (at == 0 || !bytes[at - 1].is_ascii_alphanumeric()),
        b'.' | b',' => at > 0 && is_digit(at - 1) && is_digit(at + 1),
        _ => is_digit(at),
    };
    let mut end = 0;
    let runs = std::iter::from_fn(move || {
        let start = (end..bytes.len()).find(|&at| is_part(at))?;
        end = (start..bytes.len()).find(|&at| !is_part(at)).unwrap_or(bytes.len());
        Some(start..end)
    });
    runs.filter(|run| run.len() <= MAX_NUMBER)
}

/// Returns the number that a cut before this byte would go through, or else `at..at`.
pub(crate) fn number_around(text: &str, at: usize) -> Range<usize> {
    let mut begun = numbers(text).take_while(|number| number.start < at);
    begun.find(|number| at < number.end).unwrap_or(at..at)
}

/// Returns the bytes of `text` at which it first differs from `other`: a character, or a whole
/// number.
pub(crate) fn first_difference(text: &str, other: &str) -> Range<usize> {
    let same = text.bytes().zip(other.bytes()).take_while(|(one, other)| one == other).count();
    let at = text.floor_char_boundary(same);
    let start = number_around(text, at).start.min(number_around(other, at).start);
    start..number_around(text, text.ceil_char_boundary(at + 1)).end
}

/// Drops the long start that two different texts share, so that they still differ when cut.
pub(crate) fn from_first_difference(old: &str, new: &str) -> [String; 2] {
    let start = first_difference(old, new).start;
    if old == new || start <= MAX_COMMON_START {
        return [old, new].map(str::to_owned);
    }
    // The beginning of the word helps to find the spot, if it is near.
    let word = old[..start].rfind(' ').map(|space| space + 1);
    let start = word.filter(|word| start - word <= MAX_COMMON_START).unwrap_or(start);
    [old, new].map(|text| format!("…{}", &text[start..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_has_its_sign_and_its_separators() {
        let text = "a-1 [-20, 5.25] 1,296.";
        assert_eq!(
            Vec::from_iter(numbers(text).map(|at| &text[at])),
            ["1", "-20", "5.25", "1,296"]
        );
        assert_eq!([6, 8, 9].map(|at| number_around(text, at)), [5..8, 8..8, 9..9]);
    }

    #[test]
    fn long_texts_begin_where_they_differ() {
        let apart = from_first_difference("[100, 200, 300, 623, 7]", "[100, 200, 300, 624, 7]");
        assert_eq!(apart, ["…623, 7]", "…624, 7]"]);
        assert_eq!(from_first_difference("ééééééééé", "éééééééééa"), ["…", "…a"]);
        assert_eq!(from_first_difference("[1, 2]", "[1, 3]"), ["[1, 2]", "[1, 3]"]);
    }
}
