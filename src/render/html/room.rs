//! Keeps the page under 5 MB, and notes what that leaves out.

use crate::text::phrase::count;

/// The rest of 5 MB is for the style, the script and the totals.
const MAX_BYTES: usize = 4_800_000;
/// The most that the tags around one item, and around one of its lines, take.
const ITEM_BYTES: usize = 400;
const LINE_BYTES: usize = 30;
/// The most for one text, so that one huge diff does not crowd out the others.
const MAX_TEXT_BYTES: usize = 30_000;

/// A part of the page.
pub(super) trait Item {
    fn texts(&self) -> Vec<&str>;
}

pub(super) struct Room {
    bytes: usize,
    pub(super) left_out: Vec<String>,
}

impl Room {
    pub(super) fn new() -> Self {
        Self { bytes: MAX_BYTES, left_out: Vec::new() }
    }

    /// The first items that fit into `percent` of the room that is left. Only those are made.
    pub(super) fn take<S, T: Item>(
        &mut self,
        noun: &str,
        percent: usize,
        sources: Vec<S>,
        make: impl Fn(S) -> T,
    ) -> Vec<T> {
        let (total, must_stay) = (sources.len(), self.bytes / 100 * (100 - percent));
        let mut items = Vec::new();
        for item in sources.into_iter().map(make) {
            let bytes = ITEM_BYTES + item.texts().into_iter().map(escaped_bytes).sum::<usize>();
            if self.bytes < must_stay + bytes {
                let more = count(total - items.len(), &format!("more {noun}"));
                self.left_out
                    .push(format!("Left out to stay under 5 MB: {more}. The JSON report has all."));
                break;
            }
            self.bytes -= bytes;
            items.push(item);
        }
        items
    }
}

fn escaped_bytes(text: &str) -> usize {
    let bytes = |byte| match byte {
        b'\n' => LINE_BYTES,
        b'<' | b'>' | b'&' | b'"' | b'\'' => "&#38;".len(),
        _ => 1,
    };
    text.bytes().map(bytes).sum()
}

/// The beginning of a long text, with a last line that says how much follows.
pub(super) fn shortened(text: &str) -> String {
    let text = text.trim_end();
    let (kept, cut) = text.split_at(text.floor_char_boundary(MAX_TEXT_BYTES));
    if cut.is_empty() {
        text.to_owned()
    } else {
        format!("{kept}\n… left out: {}", count(cut.len(), "more byte"))
    }
}
