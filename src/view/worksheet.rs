//! Cases as a teacher hands them out.

use std::collections::HashSet;

use super::page::{Location, Page};
use super::problems::OtherProblems;
use super::wording;
use crate::puzzle::Question;
use crate::report::{Entry, Findings};
use crate::text::phrase::count;

/// A question, and all that must stay off its page. Even a name can give an answer away.
pub(crate) struct Card<'a> {
    pub(crate) number: usize,
    pub(crate) question: &'a Question,
    pub(crate) answer: String,
    /// Has a riddle's level.
    pub(crate) remark: Option<&'a str>,
    pub(crate) location: Location<'a>,
    pub(crate) description: Option<&'a str>,
    pub(crate) working: &'a [String],
}

pub(crate) fn cards(findings: Findings<'_>) -> Vec<Card<'_>> {
    let mut cards = Vec::new();
    for entry in findings.entries() {
        if let (Some(question), Some(answered)) = (question(entry), entry.case.answered()) {
            let answer = answered.answer.read::<String>();
            cards.push(Card {
                number: cards.len() + 1,
                question,
                answer: answer.unwrap_or_else(|_| wording::value(Some(&answered.answer))),
                remark: answered.remark.as_deref().filter(|_| question.key.is_none()),
                location: entry.into(),
                description: entry.case.description.as_deref(),
                working: question.key.as_deref().unwrap_or(entry.case.working()),
            });
        }
    }
    cards
}

/// Returns a question's introduction, with an example whose code is none of the sheet's `codes`.
pub(crate) fn introduction<'a>(question: &'a Question, codes: &HashSet<&str>) -> Vec<&'a str> {
    let example = question.examples.iter().find(|example| !codes.contains(example.code.as_str()));
    question
        .introduction
        .iter()
        .chain(example.map(|example| &example.text))
        .map(String::as_str)
        .collect()
}

/// Returns what the teacher should know, and the pupils need not.
pub(crate) fn caveats(findings: Findings<'_>) -> Page<'_> {
    let (mut page, entries) = (Page::default(), findings.entries());
    page.add_problems(&entries, OtherProblems::InRows);
    let (unworded, invalid): (Vec<Entry<'_>>, Vec<_>) = entries
        .iter()
        .filter(|&&entry| question(entry).is_none())
        .partition(|entry| entry.case.answered().is_some());
    let invalid = invalid.len();
    if invalid > 0 {
        page.notes
            .push(format!("Not on the worksheet: {}.", count(invalid, "invalid case")).into());
    }
    if !unworded.is_empty() {
        let cases = count(unworded.len(), "case");
        let mut files = Vec::from_iter(unworded.iter().map(|entry| entry.file.path()));
        files.dedup();
        let lead =
            format!("Not on the worksheet, for lack of a question with one answer: {cases} in ");
        page.notes.push(wording::name_files(&lead, files).words("."));
    }
    page
}

fn question(entry: Entry<'_>) -> Option<&Question> {
    entry.case.lesson()?.question.as_ref()
}
