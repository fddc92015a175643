//! A Markdown page that stays under GitHub's limit, and keeps users' text inert.
//!
//! Users' text is only ever in code spans and fenced blocks. Backslashes would not do: GitHub
//! turns addresses, `@names` and `#numbers` into links after it has removed them.

use crate::text::phrase::count;

/// GitHub drops a job summary over 1 MiB. The rest is room for the notes on what is left out.
const MAX_BYTES: usize = 1_000_000;
/// The most for one fenced block, so that one huge diff does not crowd out the other problems.
const MAX_BLOCK_BYTES: usize = 50_000;

/// Adds items while the page has room, then says how many it had none for.
pub(super) fn fill<T>(
    page: &mut String,
    noun: &str,
    items: impl IntoIterator<Item = T>,
    mut render: impl FnMut(T) -> String,
) {
    let mut items = items.into_iter();
    while let Some(item) = items.next() {
        let text = render(item);
        if page.len() + text.len() > MAX_BYTES {
            *page += &left_out(1 + items.count(), noun);
            return;
        }
        *page += &text;
    }
}

pub(super) fn left_out(items: usize, noun: &str) -> String {
    format!("\nLeft out: {}. The JSON report has all.\n", count(items, &format!("more {noun}")))
}

/// Adds a part that a click opens. `summary` is our own text.
pub(super) fn fold(page: &mut String, summary: &str, content: impl FnOnce(&mut String)) {
    *page += &format!("\n<details><summary>{summary}</summary>\n");
    content(page);
    *page += "\n</details>\n";
}

/// A row of a table: a word of ours, then users' texts.
pub(super) fn row(word: &str, cells: &[String]) -> String {
    let mut row = format!("| {word} |");
    for cell in cells {
        // A bar ends a cell even inside a code span.
        row += &format!(" {} |", code(cell).replace('|', "\\|"));
    }
    row + "\n"
}

pub(super) fn code(line: &str) -> String {
    if line.trim().is_empty() {
        return String::new();
    }
    let ticks = "`".repeat(longest_backticks(line) + 1);
    let pad = if line.starts_with(['`', ' ']) || line.ends_with(['`', ' ']) { " " } else { "" };
    format!("{ticks}{pad}{line}{pad}{ticks}")
}

pub(super) fn fenced(language: &str, text: &str) -> String {
    let text = text.trim_end();
    let (kept, cut) = text.split_at(text.floor_char_boundary(MAX_BLOCK_BYTES));
    let fence = "`".repeat(longest_backticks(kept).max(2) + 1);
    let note = match cut.lines().count() {
        0 => String::new(),
        lines => format!("\nLeft out: the last {} of this.\n", count(lines, "line")),
    };
    format!("\n{fence}{language}\n{kept}\n{fence}\n{note}")
}

fn longest_backticks(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}
