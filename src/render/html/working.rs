//! A kind's working, whose only structure is the indentation of its lines.

use maud::{Markup, PreEscaped, html};

use crate::render::cut::indent;
use crate::render::screen::hanging_indent;
use crate::text::printable::printable_line;

/// Deeper lines are drawn flat, so a working cannot exhaust the stack.
const MAX_DEPTH: usize = 32;
/// A tree of up to this many lines fits a page at full size.
const SHORT_TREE: usize = 60;
/// Two columns of this many small lines fit a page, one above the other.
const COLUMN_LINES: usize = 42;

/// Whether the branches of a tree are open when the page is loaded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Folds {
    Closed,
    Open,
}

pub(super) fn draw(working: &[String], folds: Folds) -> Markup {
    let lines =
        Vec::from_iter(working.iter().flat_map(|lines| lines.split('\n')).map(printable_line));
    html! { .working { (nested(&lines, folds, 0)) } }
}

/// An indented line that ends in a colon folds the deeper lines after it. A block with such lines is
/// a tree.
fn nested(mut lines: &[String], folds: Folds, nesting: usize) -> Markup {
    let mut drawn = String::new();
    while let [first, rest @ ..] = lines {
        let is_parent = first.ends_with(':') && nesting < MAX_DEPTH;
        let deeper =
            rest.iter().take_while(|line| is_parent && indent(line) > indent(first)).count();
        let (inner, later) = rest.split_at(deeper);
        let has_folds = || inner.iter().any(|line| line.ends_with(':'));
        lines = later;
        let part = if inner.is_empty() {
            line(first)
        } else if indent(first) > 0 {
            html! { details open[folds == Folds::Open] style={ "--at:" (indent(first)) ".5ch" } { summary { (line(first)) } (nested(inner, folds, nesting + 1)) } }
        } else {
            let is_long = has_folds() && inner.len() > SHORT_TREE;
            html! {
                (line(first))
                section.tree[has_folds()].long[is_long] { (nested(inner, folds, nesting + 1)) }
                @if is_long { (in_columns(inner)) }
            }
        };
        drawn += &part.0;
    }
    PreEscaped(drawn)
}

/// Draws a long tree again, for print. A browser's own columns could not repeat a branch at the top.
fn in_columns(lines: &[String]) -> Markup {
    let mut columns: Vec<Vec<Markup>> = Vec::new();
    let mut branches: Vec<&str> = Vec::new();
    for text in lines {
        branches.retain(|branch| indent(branch) < indent(text));
        if columns.last().is_none_or(|column| column.len() >= COLUMN_LINES) {
            let goes_on =
                |branch: &&str| html! { i { (branch.trim_end_matches(':')) " goes on:" } };
            columns.push(branches.iter().map(goes_on).collect());
        }
        if let Some(column) = columns.last_mut() {
            column.push(
                html! { @if indent(text) == indent(&lines[0]) { b { (text) } } @else { (text) } },
            );
        }
        if text.ends_with(':') && branches.len() < MAX_DEPTH {
            branches.push(text);
        }
    }
    html! { .columns { @for column in &columns { p { @for line in column { (line) "\n" } } } } }
}

/// A long line goes on under its own beginning.
fn line(text: &str) -> Markup {
    let hanging = hanging_indent(text);
    html! { div style=[(hanging > 0).then(|| format!("--hang:{hanging}ch"))] { (text) } }
}
