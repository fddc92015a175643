//! Shares the bytes of a page among its lists, so that what matters least is left out first.
//!
//! 1. Rows come before details. Each sort gets its first ten before any gets more.
//! 2. In the same order, the rows get their details, with a short share for a long one.
//! 3. The long details divide what is left evenly.

use crate::text::phrase::count;
use crate::view::{LazyList, Turn};

const FIRST_ROUNDS: usize = 10;
/// Rows leave a twentieth of the page, so that even a crowded one tells its worst problems in full.
const KEPT_FOR_DETAILS: usize = 20;
/// The fewest bytes to which details are cut. Less would say nothing.
const SHORT_SHARE: usize = 4_000;

/// A list as a format would draw it.
pub(super) struct List<'p> {
    pub(super) noun: &'static str,
    pub(super) is_in_json: bool,
    pub(super) turns: Vec<Turn>,
    pub(super) row: Box<dyn Fn(usize) -> DrawnRow + 'p>,
    /// Takes an index, and the most bytes that each text in the details may have.
    pub(super) details: Box<dyn Fn(usize, usize) -> String + 'p>,
}

/// The part of an item that comes before any details. It may be empty.
pub(super) struct DrawnRow {
    pub(super) text: String,
    /// The bytes that the format will put around the text and the details.
    pub(super) frame: usize,
    pub(super) has_details: bool,
}

/// What a page has room for of one list.
#[derive(Default)]
pub(super) struct DrawnList {
    /// In the list's order.
    pub(super) items: Vec<DrawnItem>,
    pub(super) rows_left_out: usize,
    /// A sentence on what had no room.
    pub(super) left_out: Option<String>,
}

pub(super) struct DrawnItem {
    pub(super) row: DrawnRow,
    pub(super) details: Option<String>,
}

/// An item of one of the lists.
#[derive(Clone, Copy)]
struct Spot {
    list: usize,
    index: usize,
}

impl<'p> List<'p> {
    pub(super) fn new<T>(
        items: &'p LazyList<'_, T>,
        row: impl Fn(&T) -> DrawnRow + 'p,
        details: impl Fn(&T, usize) -> String + 'p,
    ) -> Self {
        Self {
            noun: items.noun,
            is_in_json: items.is_in_json,
            turns: items.turns(),
            row: Box::new(move |index| row(&items.get(index))),
            details: Box::new(move |index, most| details(&items.get(index), most)),
        }
    }

    /// Draws an item's details in at most `bytes`, if they can be cut so far.
    fn details_within(&self, index: usize, bytes: usize) -> Option<String> {
        // Markup and escapes make a text longer, by how much only drawing it shows.
        let mut most = bytes;
        while most > 0 {
            let text = (self.details)(index, most);
            if text.len() <= bytes {
                return Some(text);
            }
            most = (most as f64 * 0.9 * bytes as f64 / text.len() as f64) as usize;
        }
        None
    }

    fn finish(&self, items: Vec<Option<DrawnItem>>) -> DrawnList {
        let is_shown = |item: &DrawnItem| !item.row.text.is_empty() || item.details.is_some();
        let items = Vec::from_iter(items.into_iter().flatten().filter(is_shown));
        let rows_left_out = self.turns.len() - items.len();
        let bare = items.iter().filter(|item| item.row.has_details && item.details.is_none());
        let mut parts = Vec::new();
        if rows_left_out > 0 {
            parts.push(count(rows_left_out, &format!("more {}", self.noun)));
        }
        if let bare @ 1.. = bare.count() {
            parts.push(format!("the details of {}", count(bare, self.noun)));
        }
        let report = if self.is_in_json { "JSON" } else { "text" };
        let left_out = (!parts.is_empty()).then(|| {
            format!(
                "Left out: {}. The {report} report has them, with --explain.",
                parts.join(", and ")
            )
        });
        DrawnList { items, rows_left_out, left_out }
    }
}

/// Draws as much of the lists as fits in `bytes`. Earlier lists matter more.
pub(super) fn share(bytes: usize, lists: &[List<'_>]) -> Vec<DrawnList> {
    let mut items =
        Vec::from_iter(lists.iter().map(|list| Vec::from_iter(list.turns.iter().map(|_| None))));
    let (mut room, mut with_details) = (bytes, Vec::new());
    for spot @ Spot { list, index } in in_turn(lists) {
        let row = (lists[list].row)(index);
        let size = row.text.len() + row.frame;
        if size + bytes / KEPT_FOR_DETAILS > room {
            break;
        }
        room -= size;
        if row.has_details {
            with_details.push(spot);
        }
        items[list][index] = Some(DrawnItem { row, details: None });
    }
    for (Spot { list, index }, details) in share_details(room, lists, with_details) {
        if let Some(item) = &mut items[list][index] {
            item.details = Some(details);
        }
    }
    lists.iter().zip(items).map(|(list, items)| list.finish(items)).collect()
}

/// Returns all items, in the order in which they get room.
fn in_turn(lists: &[List<'_>]) -> impl Iterator<Item = Spot> {
    let mut turns = Vec::new();
    for (list, List { turns: own, .. }) in lists.iter().enumerate() {
        turns.extend(own.iter().map(|&turn| (list, turn)));
    }
    turns.sort_by_key(|(list, turn)| (turn.round >= FIRST_ROUNDS, *list, turn.sort));
    turns.into_iter().map(|(list, turn)| Spot { list, index: turn.index })
}

fn share_details(mut room: usize, lists: &[List<'_>], spots: Vec<Spot>) -> Vec<(Spot, String)> {
    let (mut drawn, mut long) = (Vec::new(), Vec::new());
    for spot in spots {
        let whole = (lists[spot.list].details)(spot.index, usize::MAX);
        let Some(left) = room.checked_sub(whole.len().min(SHORT_SHARE)) else { break };
        room = left;
        if whole.len() <= SHORT_SHARE {
            drawn.push((spot, whole));
        } else {
            long.push((spot, whole.len()));
        }
    }

    // The shortest go first, so that the others get what those do not need.
    long.sort_by_key(|&(_, size)| size);
    room += long.len() * SHORT_SHARE;
    for (done, &(spot, _)) in long.iter().enumerate() {
        let share = room / (long.len() - done);
        if let Some(details) = lists[spot.list].details_within(spot.index, share) {
            room -= details.len();
            drawn.push((spot, details));
        }
    }
    drawn
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A list with a row of 100 bytes for each sort that is given, and details of `size` bytes.
    fn list(sorts: Vec<u8>, size: fn(usize) -> usize) -> List<'static> {
        let turns = Turn::of_each(&sorts);
        let row = move |index: usize| DrawnRow {
            text: sorts[index].to_string(),
            frame: 99,
            has_details: true,
        };
        let details = move |index, most: usize| "x".repeat(size(index).min(most));
        List {
            noun: "case",
            is_in_json: true,
            turns,
            row: Box::new(row),
            details: Box::new(details),
        }
    }

    fn bytes(drawn: &DrawnList) -> Vec<usize> {
        drawn.items.iter().map(|item| item.details.as_ref().map_or(0, String::len)).collect()
    }

    #[test]
    fn a_rare_sort_gets_its_rows_behind_a_common_one() {
        let drawn = share(10_000, &[list([vec![0; 500], vec![1; 12]].concat(), |_| 50)]).remove(0);
        let rows = String::from_iter(drawn.items.iter().map(|item| item.row.text.as_str()));
        assert_eq!(rows, "0".repeat(85) + &"1".repeat(10));
        assert!(drawn.left_out.unwrap().contains("417 more cases, and the details of 85 cases"));
    }

    #[test]
    fn long_details_share_what_the_rows_and_the_short_ones_leave() {
        let drawn =
            share(100_400, &[list(vec![0; 4], |index| [900_000, 10, 9_990, 70_000][index])]);
        assert_eq!(bytes(&drawn[0]), [45_000, 10, 9_990, 45_000]);
        assert!(drawn[0].left_out.is_none());
    }
}
