//! A case's inputs in a few words: what they are, or what changed inside them.

use indexmap::IndexMap;
use serde_json::Value;

use super::wording::{SHORT, brief, in_contrast};
use crate::text::printable::clipped;
use crate::value::Json;

type Inputs = IndexMap<String, Value>;

/// Lists the inputs, as in `x: 7, y: 14`.
pub(super) fn describe(input: Option<&Json>) -> String {
    brief(&entries(&keys(input)))
}

/// Says which inputs changed, as in `y: 14 to 13` or `items #28 value: 623 to 624`.
pub(super) fn difference(old: Option<&Json>, new: Option<&Json>) -> String {
    let (old, new) = (keys(old), keys(new));
    let mut parts = Vec::new();
    for key in new.keys().chain(old.keys().filter(|&key| !new.contains_key(key))) {
        compare(key, old.get(key), new.get(key), &mut parts);
    }
    if parts.is_empty() { "another type".to_owned() } else { brief(&parts.join(", ")) }
}

/// Says what changed inside an answer, if that is a list or a table.
pub(super) fn inside_answer(old: Option<&Json>, new: Option<&Json>) -> Option<String> {
    let [old, new] = [old?, new?].map(|answer| answer.read().map(without_nulls));
    let (old, new, mut parts) = (old.ok()?, new.ok()?, Vec::new());
    if !(new.is_array() || new.is_object()) {
        return None;
    }
    compare("answer", Some(&old), Some(&new), &mut parts);
    Some(brief(&parts.join(", ")))
}

/// Adds a part for each difference between two versions of the value called `name`.
fn compare(name: &str, old: Option<&Value>, new: Option<&Value>, parts: &mut Vec<String>) {
    match (old, new) {
        _ if old == new => {}
        (Some(Value::Array(old)), Some(Value::Array(new))) => compare_lists(name, old, new, parts),
        (Some(Value::Object(old)), Some(Value::Object(new))) => {
            for key in new.keys().chain(old.keys().filter(|&key| !new.contains_key(key))) {
                compare(&format!("{name} {key}"), old.get(key), new.get(key), parts);
            }
        }
        _ => parts.push(replaced(name, old, new)),
    }
}

fn compare_lists(name: &str, old: &[Value], new: &[Value], parts: &mut Vec<String>) {
    let start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let from_the_end = old[start..].iter().rev().zip(new[start..].iter().rev());
    let end = from_the_end.take_while(|(old, new)| old == new).count();
    let (old, new) = (&old[start..old.len() - end], &new[start..new.len() - end]);
    for offset in 0..old.len().max(new.len()) {
        let item = format!("{name} #{}", start + offset + 1);
        match (old.get(offset), new.get(offset)) {
            (Some(old), None) => parts.push(format!("{item}: {} removed", bare(old))),
            (None, Some(new)) => parts.push(format!("{item}: {} added", bare(new))),
            (Some(old), Some(new)) if old != new && is_tuple(old) && is_tuple(new) => {
                parts.push(replaced(&item, Some(old), Some(new)));
            }
            (old, new) => compare(&item, old, new, parts),
        }
    }
}

/// Returns whether a value is a list that reads best as a whole, such as the clue `123 1 1`.
fn is_tuple(value: &Value) -> bool {
    value.is_array() && bare(value).len() <= SHORT
}

fn replaced(name: &str, old: Option<&Value>, new: Option<&Value>) -> String {
    let [old, new] = [old, new].map(|value| value.map_or("default".to_owned(), bare));
    // A long old value would push the new one out of sight.
    let [old, new] = in_contrast(old, new).map(|text| clipped(&text, 2 * SHORT).into_owned());
    format!("{name}: {old} to {new}")
}

fn keys(input: Option<&Json>) -> Inputs {
    let keys: Inputs = input.and_then(|input| input.read().ok()).unwrap_or_default();
    let present = keys.into_iter().filter(|(_, value)| !value.is_null());
    present.map(|(key, value)| (key, without_nulls(value))).collect()
}

/// Drops the keys that a snapshot has no line for.
fn without_nulls(value: Value) -> Value {
    if let Value::Object(table) = value {
        let present = table.into_iter().filter(|(_, value)| !value.is_null());
        present.map(|(key, value)| (key, without_nulls(value))).collect()
    } else if let Value::Array(items) = value {
        items.into_iter().map(without_nulls).collect()
    } else {
        value
    }
}

fn entries<'a>(table: impl IntoIterator<Item = (&'a String, &'a Value)>) -> String {
    let entries = table.into_iter().map(|(key, value)| format!("{key}: {}", bare(value)));
    Vec::from_iter(entries).join(", ")
}

/// Writes a value without the quotes and brackets that a narrow column has no room for.
fn bare(value: &Value) -> String {
    match value {
        Value::String(text) if !text.is_empty() => text.clone(),
        Value::Array(items) if !items.is_empty() => {
            let gap = if items[0].is_array() { " / " } else { " " };
            Vec::from_iter(items.iter().map(bare)).join(gap)
        }
        Value::Object(table) => format!("({})", entries(table)),
        Value::Null | Value::Bool(_) | Value::Number(_) | Value::String(_) | Value::Array(_) => {
            value.to_string()
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_difference_leads_to_the_value_that_changed() {
        let said = |old: Value, new: Value| {
            difference(Some(&Json::of(&old).unwrap()), Some(&Json::of(&new).unwrap()))
        };
        let items = |odd: u32| {
            let value = |number| if number == 28 { odd } else { number };
            json!({"items": Vec::from_iter((1..40).map(|n| json!({"weight": n, "value": value(n)})))})
        };
        assert_eq!(said(items(623), items(624)), "items #28 value: 623 to 624");

        let grid = |last: u32| json!({"grid": [[1, 2], [100, 200, 300, 400, 500, last]]});
        assert_eq!(said(grid(1), grid(2)), "grid #2 #6: 1 to 2");
        let clues = |balls: u32| json!({"clues": [["123", 1, balls]]});
        assert_eq!(said(clues(1), clues(0)), "clues #1: 123 1 1 to 123 1 0");
        assert_eq!(
            said(json!({"bag": {"size": 1}}), json!({"bag": {"size": 2, "lid": null}})),
            "bag size: 1 to 2"
        );
        let text = |end: &str| json!({"text": format!("{} {end}", "word ".repeat(80))});
        assert_eq!(said(text("cat"), text("car")), "text: …cat to …car");
    }
}
