//! What `accept --interactive` shows before each question.

use super::list::LazyList;
use super::page::Page;
use super::{Verbosity, problems, wording};
use crate::report::{Action, Proposal};

/// A `Prompt` is a page to look at, and the question about it.
pub(crate) struct Prompt<'a> {
    pub(crate) page: Page<'a>,
    pub(crate) question: String,
}

pub(crate) fn prompt(proposal: Proposal<'_>) -> Prompt<'_> {
    let mut page = Page::default();
    let question = match proposal {
        Proposal::Expect(entry) => {
            let messages = problems::message(entry).into_iter().collect();
            page.add_messages("", LazyList::new("problem", messages, Clone::clone), false);
            let answer = entry.case.answered().map(|answered| &answered.answer);
            format!("Write `expect = {}`?", wording::value(answer))
        }
        Proposal::Snapshot { update, changes } => {
            let groups = crate::report::group_changes(changes.iter().copied());
            page.add_changes(&groups, Verbosity::EVERY_ROW);
            page.warn_of_solver(&groups, "Find out which before you accept it.");
            let path = wording::path(&update.snapshot);
            let (verb, without_changes) = match update.action {
                Action::Kept | Action::Deleted => {
                    ("Delete", "Its puzzle file is gone, and other files have all its cases.")
                }
                Action::Created => ("Create", ""),
                Action::Updated | Action::Unchanged => (
                    "Update",
                    "No changed result can be shown. Names, order or the header differ, or the snapshot cannot be read.",
                ),
            };
            if changes.is_empty() {
                page.add_advice(without_changes, None);
            }
            page.add_messages(
                "",
                super::review::new_diffs(&groups, &mut Default::default()),
                false,
            );
            format!("{verb} {path}?")
        }
    };
    Prompt { page, question }
}
