//! Questions to print, and then their answers on pages of their own.

use std::collections::HashSet;
use std::io::{self, Write};

use maud::{Markup, PreEscaped, html};

use super::{MAX_BYTES, document, working};
use crate::puzzle::Question;
use crate::render::cut;
use crate::render::room::{self, DrawnItem, DrawnRow, List};
use crate::report::Findings;
use crate::text::phrase::count;
use crate::text::printable::printable_line;
use crate::view::worksheet::{self, Card};
use crate::view::{Prose, Turn};

/// No page is wider than this.
const MAX_BOXES: usize = 40;
/// If a clue has more symbols than this, two questions do not fit side by side.
const NARROW: usize = 4;
/// The markup around a question and its answer takes at most this many bytes.
const FRAME_BYTES: usize = 300;

/// A card as it will stand on its two pages.
struct DrawnCard<'a> {
    card: &'a Card<'a>,
    item: DrawnItem,
}

pub(crate) fn write(findings: Findings<'_>, out: &mut dyn Write) -> io::Result<()> {
    let cards = worksheet::cards(findings);
    let drawn = draw_while_there_is_room(&cards);
    let bare =
        drawn.iter().filter(|one| one.item.row.has_details && one.item.details.is_none()).count();
    let mut notes = Vec::from_iter(worksheet::caveats(findings).notes.iter().map(Prose::plain));
    let left_out = [(cards.len() - drawn.len(), "more question"), (bare, "working")];
    for (number, noun) in left_out.into_iter().filter(|&(number, _)| number > 0) {
        let rest = count(number, noun);
        notes.push(format!(
            "Left out, to keep this page under 5 MB: {rest}. Split the cases into several files."
        ));
    }
    let body = html! {
        @for note in &notes { p.note { (note) } }
        (questions(&drawn))
        // Browsers cannot start a section on a new sheet. With a page between, it never shares one.
        section #spare {
            p { "The answers follow. This page keeps them off the back of the questions." }
            @for note in &notes { p { (note) } }
        }
        section #answers {
            h1 { "Answers" }
            p.key { @for DrawnCard { card, .. } in &drawn { span { (card.number) ". " b { (printable_line(&card.answer)) } } " " } }
            .workings { @for one in &drawn { (answer(one.card, one.item.details.as_deref().unwrap_or_default())) } }
        }
    };
    let style = concat!(include_str!("worksheet.css"), include_str!("working.css"));
    document("Worksheet", style, body, out)
}

fn draw_while_there_is_room<'a>(cards: &'a [Card<'a>]) -> Vec<DrawnCard<'a>> {
    let row = |index: usize| {
        let (card, Question { rules, introduction, .. }) = (&cards[index], cards[index].question);
        let mut frame = answer(card, "").0.len() + card.answer.len() + FRAME_BYTES;
        if index == 0 || !go_together(cards[index - 1].question, card.question) {
            frame += rules.len() + introduction.concat().len() + 2 * FRAME_BYTES;
        }
        DrawnRow { text: question(card).0, frame, has_details: !card.working.is_empty() }
    };
    let details = |index: usize, most| {
        working::draw(&cut::tree(cards[index].working, most), working::Folds::Open).0
    };
    let list = List {
        noun: "question",
        is_in_json: false,
        turns: Turn::of_each(&vec![0; cards.len()]),
        row: Box::new(row),
        details: Box::new(details),
    };
    let items = room::share(MAX_BYTES, &[list]).into_iter().flat_map(|list| list.items);
    cards.iter().zip(items).map(|(card, item)| DrawnCard { card, item }).collect()
}

/// The questions are in tables, because a browser repeats the head of a table on each page.
fn questions(drawn: &[DrawnCard<'_>]) -> Markup {
    let codes = drawn.iter().filter_map(|one| one.card.question.code.as_deref()).collect();
    let mut told = HashSet::new();
    html! {
        table #questions role="presentation" {
            thead { tr { td { header { h1 { "Worksheet" } span.blank { "Name" } span.blank.short { "Date" } } } } }
            @for alike in drawn.chunk_by(|one, next| go_together(one.card.question, next.card.question)) {
                @let rules = &alike[0].card.question.rules;
                @let introduction = worksheet::introduction(alike[0].card.question, &codes);
                @let side_by_side = if alike.iter().any(|one| is_wide(one.card.question)) { 1 } else { 2 };
                tr { td {
                    @if told.insert(introduction.clone()) {
                        .introduction { @for paragraph in introduction { p { (paragraph) } } }
                    }
                    table.cards role="presentation" {
                        thead { tr { td.rules colspan=(side_by_side) { (printable_line(rules)) } } }
                        @for row in alike.chunks(side_by_side) { tr { @for one in row { (PreEscaped(&one.item.row.text)) } } }
                    }
                } }
            }
        }
    }
}

fn go_together(one: &Question, next: &Question) -> bool {
    one.rules == next.rules && one.introduction == next.introduction
}

fn is_wide(question: &Question) -> bool {
    question.clues.iter().any(|clue| clue.symbols.chars().count() > NARROW)
}

fn question(Card { number, question, .. }: &Card<'_>) -> Markup {
    html! {
        td.card {
            h2 {
                (number)
                span.strip { @for symbol in question.strip.chars() { span { (symbol) } } }
            }
            ol {
                @for clue in &question.clues {
                    li {
                        span.boxes { @for symbol in printable_line(&clue.symbols).chars() { span { (symbol) } } }
                        span { (printable_line(&clue.words)) }
                    }
                }
            }
            p.ask {
                span { (printable_line(&question.ask)) }
                @if question.boxes == 0 {
                    span.blank.short {}
                } @else {
                    span.boxes { @for _ in 0..question.boxes.min(MAX_BOXES) { span {} } }
                }
            }
        }
    }
}

/// Draws an answer. `working` is markup already.
fn answer(card: &Card<'_>, working: &str) -> Markup {
    html! {
        article {
            h2 {
                (card.number) ". " (printable_line(&card.answer))
                @if let Some(remark) = card.remark { " " small { "(" (printable_line(remark)) ")" } }
                @if card.location.name.is_some() { " " small { (card.location.case()) } }
            }
            @if let Some(description) = card.description { p { i { (printable_line(description)) } } }
            (PreEscaped(working))
        }
    }
}
