//! The one writer of TOML. Snapshots depend on its key order, spacing and quoting byte for byte,
//! which a general serializer does not promise from one version to the next.

use std::borrow::Cow;

use indexmap::IndexMap;
use serde_json::value::RawValue;

use crate::text::printable::is_hazard;
use crate::value::Json;

/// Lists in a puzzle file wrap at this width.
const WIDTH: usize = 100;

/// The outermost layer of a JSON value.
enum Node<'a> {
    Null,
    /// A number, a boolean or plain text, which TOML spells as JSON does.
    Literal(&'a str),
    Text(String),
    List(&'a str),
    Table(IndexMap<String, &'a RawValue>),
}

impl<'a> Node<'a> {
    fn of(json: &'a str) -> Self {
        let node = match json.as_bytes().first() {
            Some(b'"') if !json.bytes().all(|c| c.is_ascii_graphic() && c != b'\\') => {
                serde_json::from_str(json).map(Self::Text)
            }
            Some(b'[') => Ok(Self::List(json)),
            Some(b'{') => serde_json::from_str(json).map(|mut table: IndexMap<_, &RawValue>| {
                // TOML has no null: an absent value is an absent key.
                table.retain(|_, value| value.get() != "null");
                Self::Table(table)
            }),
            Some(b'n') => Ok(Self::Null),
            _ => Ok(Self::Literal(json)),
        };
        node.unwrap_or(Self::Literal(json))
    }

    fn write(&self, out: &mut String) {
        match self {
            Self::Literal(literal) => out.push_str(literal),
            Self::Text(text) => write_string(out, text),

            // Most lists hold only numbers and codes, and differ from JSON in spacing alone.
            Self::List(json) if is_numeric(json) => out.push_str(&json.replace(',', ", ")),
            Self::List(json) => {
                out.push('[');
                for (index, item) in items(json).iter().enumerate() {
                    out.push_str(if index == 0 { "" } else { ", " });
                    Node::of(item.get()).write(out);
                }
                out.push(']');
            }
            Self::Table(table) if !table.is_empty() => {
                for (index, (name, value)) in table.iter().enumerate() {
                    out.push_str(if index == 0 { "{ " } else { ", " });
                    out.extend([&key(name), " = "]);
                    Node::of(value.get()).write(out);
                }
                out.push_str(" }");
            }
            Self::Table(_) | Self::Null => out.push_str("{}"),
        }
    }

    fn inline(&self) -> String {
        let mut out = String::new();
        self.write(&mut out);
        out
    }
}

fn items(list: &str) -> Vec<&RawValue> {
    serde_json::from_str(list).unwrap_or_default()
}

/// Returns whether a list has nothing in it but lists, whole numbers and strings of digits.
fn is_numeric(list: &str) -> bool {
    let mut is_in_string = false;
    for byte in list.bytes() {
        match byte {
            b'"' => is_in_string = !is_in_string,
            b'0'..=b'9' => {}
            b'[' | b']' | b',' | b'-' if !is_in_string => {}
            _ => return false,
        }
    }
    true
}

/// Returns a value on one line.
pub(crate) fn inline(value: &Json) -> String {
    Node::of(value.text()).inline()
}

/// Returns a string in double quotes, on one line.
pub(crate) fn string(text: &str) -> String {
    let mut out = String::new();
    write_string(&mut out, text);
    out
}

/// Writes the line `name = "text"`.
pub(crate) fn text_line(out: &mut String, name: &str, text: &str) {
    out.extend([name, " = "]);
    write_string(out, text);
    out.push('\n');
}

/// Writes `name = value`, or a line `name.key = value` for each key of a table.
pub(crate) fn dotted(out: &mut String, name: &str, value: &Json) {
    match Node::of(value.text()) {
        Node::Null => {}
        Node::Table(table) if !table.is_empty() => {
            for (inner, value) in table {
                out.extend([name, ".", &key(&inner), " = "]);
                Node::of(value.get()).write(out);
                out.push('\n');
            }
        }
        node => out.extend([name, " = ", &node.inline(), "\n"]),
    }
}

/// Writes a case's inputs and its `expect` as a person would, with long lists wrapped.
pub(crate) fn case_keys(out: &mut String, input: &Json, expect: Option<&Json>) {
    if let Node::Table(table) = Node::of(input.text()) {
        for (name, value) in table {
            let node = Node::of(value.get());
            let line = format!("{} = {}\n", key(&name), node.inline());
            match node {
                Node::List(json) if line.len() > WIDTH => wrapped(out, &key(&name), &items(json)),
                _ => out.push_str(&line),
            }
        }
    }
    if let Some(expect) = expect {
        out.extend(["expect = ", &inline(expect), "\n"]);
    }
}

fn wrapped(out: &mut String, name: &str, items: &[&RawValue]) {
    out.extend([name, " = ["]);
    let mut column = WIDTH;
    for item in items {
        let item = format!(" {},", Node::of(item.get()).inline());
        if column + item.len() > WIDTH {
            out.push_str("\n ");
            column = 1;
        }
        out.push_str(&item);
        column += item.len();
    }
    out.push_str("\n]\n");
}

fn key(name: &str) -> Cow<'_, str> {
    if is_bare(name) { name.into() } else { string(name).into() }
}

fn is_bare(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|c| c.is_ascii_alphanumeric() || matches!(c, b'_' | b'-'))
}

fn write_string(out: &mut String, text: &str) {
    out.push('"');
    for c in text.chars() {
        match c {
            '"' | '\\' | '\n' | '\r' | '\t' => out.extend(c.escape_default()),
            _ if is_hazard(c) => out.push_str(&format!("\\u{:04X}", u32::from(c))),
            _ => out.push(c),
        }
    }
    out.push('"');
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;
    use crate::seeded;

    #[test]
    fn nested_values_stay_on_their_keys_line() {
        let tables = json!([{ "c": 1.5, "d": null }, {}]);
        let value = json!({ "a b": tables, "e": null, "f": [[], [true]], "g": [1, "2,3"] });
        let mut out = String::new();
        dotted(&mut out, "v", &Json::of(&value).unwrap());
        assert_eq!(out, "v.\"a b\" = [{ c = 1.5 }, {}]\nv.f = [[], [true]]\nv.g = [1, \"2,3\"]\n");
    }

    proptest! {
        #![proptest_config(seeded(256))]



        #[test]
        fn any_string_reads_back_from_one_line(chars in any::<Vec<char>>()) {
            let text = String::from_iter(chars);
            let line = format!("name = {}", inline(&Json::of(&text).unwrap()));
            prop_assert!(!line.contains(is_hazard));
            let table: toml::Table = toml::from_str(&line).unwrap();
            prop_assert_eq!(table["name"].as_str(), Some(text.as_str()));
        }
    }
}
