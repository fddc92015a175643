//! What `accept --interactive` shows before each question.

use super::list::LazyList;
use super::page::Page;
use super::review::new_diffs;
use super::{Verbosity, change, problems, wording};
use crate::report::{Action, Change, ChangeGroup, Entry, Proposal, Update};
use crate::text::phrase::{capitalised, count, list};

/// A page to look at, and the question about it.
pub(crate) struct Prompt<'a> {
    pub(crate) page: Page<'a>,
    pub(crate) question: String,
}

pub(crate) fn prompt(proposal: Proposal<'_>) -> Prompt<'_> {
    match proposal {
        Proposal::Expect { entry, change } => on_expect(entry, change),
        Proposal::Snapshots { updates, changes } => on_snapshots(updates, changes),
    }
}

fn on_expect<'a>(entry: Entry<'a>, change: Option<&'a Change>) -> Prompt<'a> {
    let change = change.map(|change| change::message(&[change]));
    let messages = change.into_iter().chain(problems::message(entry)).collect();
    let mut page = Page::default();
    page.add_messages("", LazyList::new("problem", messages, Clone::clone), false);
    let answer = entry.case.answered().map(|answered| &answered.answer);
    Prompt { page, question: format!("Write `expect = {}`?", wording::value(answer)) }
}

fn on_snapshots<'a>(updates: &[&Update], changes: &[ChangeGroup<'a>]) -> Prompt<'a> {
    let mut page = Page::default();
    page.add_changes(changes, Verbosity::EVERY_ROW);
    page.warn_of_solver(changes, "Find out which before you accept it.");
    page.add_messages("", new_diffs(changes, &mut Default::default()), false);
    if changes.is_empty() {
        page.add_advice(why_no_change_is_shown(updates[0].action), None);
    }

    let mut deeds = Vec::new();
    for (action, verb) in
        [(Action::Created, "create"), (Action::Updated, "update"), (Action::Kept, "delete")]
    {
        match Vec::from_iter(updates.iter().filter(|update| update.action == action))[..] {
            [] => {}
            [one] => deeds.push(format!("{verb} {}", wording::path(&one.snapshot))),
            ref several => deeds.push(format!("{verb} {}", count(several.len(), "snapshot"))),
        }
    }
    Prompt { page, question: capitalised(&list(deeds, "and")) + "?" }
}

fn why_no_change_is_shown(action: Action) -> &'static str {
    if action == Action::Kept {
        "No case would be lost: other files have all those of what is gone."
    } else {
        "No changed result can be shown. Names, order or the header differ, or the snapshot cannot be read."
    }
}
