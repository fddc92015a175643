//! What a row opens to, and what a message holds.

use maud::{Markup, html};

use super::working::{self, Folds};
use crate::render::cut;
use crate::render::diff::{self, LineKind};
use crate::render::message::{self, Length};
use crate::render::screen::Screen;
use crate::report::Hunk;
use crate::text::printable::printable_line;
use crate::view::{Block, Keep};

/// Draws blocks, with about `most` bytes of the text of each.
pub(super) fn draw(blocks: &[Block<'_>], most: usize) -> Markup {
    html! {
        @for block in blocks {
            @match block {
                Block::Diagnostic { .. } => (verbatim(&message::draw_block(block, Length::Whole, Screen::default()))),
                Block::Text { title, text, keep } => {
                    @if !title.is_empty() { h3 { (title) } }
                    (log(text, *keep, most))
                }
                Block::Working(lines) => {
                    h3 { "working" }
                    (working::draw(&cut::tree(lines, most), Folds::Closed))
                }
                Block::Diff(hunks) => (draw_diff(hunks, most)),
                Block::Aside { title, text } => { h3 { (title) } p { (text) } }
            }
        }
    }
}

/// Draws a text. If it is a long log, its error comes first, and the rest is folded.
fn log(text: &str, keep: Keep, most: usize) -> Markup {
    let whole = verbatim(&cut::to_bytes(text, keep, most));
    match cut::error_in(text, keep) {
        Some(error) => html! {
            (verbatim(&cut::to_bytes(&error, keep, most)))
            details.log { summary { "Log" } (whole) }
        },
        None => whole,
    }
}

fn verbatim(text: &str) -> Markup {
    html! { pre { (Vec::from_iter(text.lines().map(printable_line)).join("\n")) } }
}

fn draw_diff(hunks: &[Hunk], most: usize) -> Markup {
    let class = |kind| match kind {
        LineKind::Heading => Some("neutral"),
        LineKind::Both => None,
        LineKind::Old => Some("bad"),
        LineKind::New => Some("good"),
    };
    html! {
        pre.diff {
            @for line in diff::lines_within(hunks, most) {
                span class=[class(line.kind)] {
                    @for words in line.words() {
                        @if words.is_changed { mark { (words.text) } } @else { (words.text) }
                    }
                }
            }
        }
    }
}
