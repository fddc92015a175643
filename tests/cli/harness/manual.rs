//! The examples in the manual.

use std::fs;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use super::project::REPOSITORY;

/// The fenced blocks of a page that are in one language.
pub fn blocks(page: &str, language: &str) -> Vec<String> {
    let text = fs::read_to_string(format!("{REPOSITORY}/{page}")).unwrap();
    let events: Vec<Event<'_>> = Parser::new(&text).collect();
    let block = |pair: &[Event<'_>]| match pair {
        [Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(tag))), Event::Text(code)]
            if **tag == *language =>
        {
            Some(code.to_string())
        }
        _ => None,
    };
    events.windows(2).filter_map(block).collect()
}
