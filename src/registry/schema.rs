//! The JSON Schema of puzzle files, for editors.

use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, Transform};
use schemars::{Schema, SchemaGenerator};
use serde_json::{Map, Value, json};

use super::kind::Schemas;
use super::{RegisteredKind, Registry};
use crate::document::keys::{CASE, DESCRIPTION, EXPECT, MAX_CASES, NAME, TYPE};
use crate::text::program;

impl Registry {
    /// Returns a draft-07 schema. It requires no input, because a case may inherit any.
    pub(crate) fn schema(&self) -> Value {
        let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
        let mut generator = settings.into_generator();
        let kinds: Map<String, Value> = self
            .kinds
            .iter()
            .map(|kind| (kind.name.to_owned(), keys_of(kind, &mut generator)))
            .collect();
        let every_key = every_key(&kinds);
        let mut definitions = generator.take_definitions(false);
        definitions.extend(kinds);

        let each =
            |rule: fn(&RegisteredKind) -> Value| self.kinds.iter().map(rule).collect::<Vec<_>>();
        let by_own_type = each(|kind| json!({ "if": has_type(kind), "then": reference(kind) }));
        let by_default_type = each(|kind| {
            let case = json!({ "if": { "required": [TYPE] }, "else": reference(kind) });
            json!({ "if": has_type(kind), "then": { "properties": { CASE: { "items": case } } } })
        });
        let spellings = each(|kind| json!({ "pattern": spellings(kind.name) }));
        let names = json!({ "enum": self.names().collect::<Vec<_>>() });
        let type_key = json!({
            "description": "The kind of puzzle.",
            "type": "string",
            "anyOf": ([vec![names], spellings].concat()),
        });

        // Taplo follows neither `if` nor `allOf` when it completes keys. This allows any table,
        // and shows it every kind's keys.
        let to_complete = [each(reference), vec![json!({ "additionalProperties": true })]].concat();

        // Tombi completes the keys under `properties`.
        let properties = |case: Value| {
            let mut keys = every_key.clone();
            keys[TYPE] = type_key.clone();
            keys[CASE] = case;
            keys
        };
        let cases = json!({
            "description": "Many cases, with the keys at the top as their defaults.",
            "type": "array",
            "minItems": 1,
            "maxItems": MAX_CASES,
            "items": {
                "type": "object",
                "properties": properties(json!(false)),
                "allOf": by_own_type,
                "anyOf": to_complete,
            },
        });

        let mut schema = schemars::json_schema!({
            "$schema": "http://json-schema.org/draft-07/schema#",
            "title": format!("{} puzzle file", program()),
            "type": "object",
            "properties": properties(cases),
            "anyOf": to_complete,
            "if": { "required": [CASE] },
            "then": {
                "properties": { EXPECT: false },
                "anyOf": each(reference),
                "allOf": by_default_type,
                "if": { "required": [TYPE] },
                "else": { "properties": { CASE: { "items": { "required": [TYPE] } } } },
            },
            "else": { "required": [TYPE], "allOf": by_own_type },
            "definitions": definitions,
        });
        RecursiveTransform(allow_other_keys).transform(&mut schema);
        RecursiveTransform(allow_any_spelling).transform(&mut schema);
        generator.transforms_mut().for_each(|transform| transform.transform(&mut schema));
        schema.to_value()
    }
}

/// Spells out that other keys are allowed, which is the default. Otherwise Tombi warns about each
/// key that a part of the schema does not list.
fn allow_other_keys(schema: &mut Schema) {
    if let Some(rules) = schema.as_object_mut()
        && ["properties", "required", "allOf", "if"].iter().any(|&rule| rules.contains_key(rule))
    {
        rules.entry("additionalProperties").or_insert(true.into());
    }
}

/// Lets a value that is one of some names be spelt as freely as `type`. The names stay for an editor to
/// offer.
fn allow_any_spelling(schema: &mut Schema) {
    let Some(Value::Array(choices)) = schema.get("oneOf") else { return };
    let names: Option<Vec<&str>> = choices.iter().map(|choice| choice["const"].as_str()).collect();
    let is_word = |name: &&str| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let Some(names) = names.filter(|names| names.iter().all(is_word)) else { return };
    let mut any_of = choices.clone();
    any_of.extend(names.iter().map(|name| json!({ "type": "string", "pattern": spellings(name) })));
    schema.remove("oneOf");
    schema.insert("anyOf".to_owned(), any_of.into());
}

/// Returns the keys that a table of this kind may have.
fn keys_of(kind: &RegisteredKind, generator: &mut SchemaGenerator) -> Value {
    let described = kind.schemas.map(|schemas| schemas(generator));
    let (inputs, mut expect) = match described {
        Some(Schemas { mut input, answer }) => (input.remove("properties"), answer),
        None => (None, true.into()),
    };
    expect.insert("description".to_owned(), json!("The answer. Another one fails the case."));

    let is_open = inputs.is_none();
    let mut keys = inputs.unwrap_or_else(|| json!({}));
    keys[TYPE] = json!(true);
    keys[CASE] = json!(true);
    keys[NAME] = json!({ "type": "string", "description": "A name, unique within the file." });
    keys[DESCRIPTION] = json!({ "type": "string", "description": "Any text." });
    keys[EXPECT] = expect.to_value();
    json!({ "description": kind.summary, "properties": keys, "additionalProperties": is_open })
}

/// Returns the keys of all kinds, each allowing any value.
fn every_key(kinds: &Map<String, Value>) -> Value {
    let tables = kinds.values().filter_map(|kind| kind["properties"].as_object());
    tables.flat_map(Map::keys).map(|key| (key.clone(), json!({}))).collect()
}

fn reference(kind: &RegisteredKind) -> Value {
    json!({ "$ref": format!("#/definitions/{}", kind.name) })
}

fn has_type(kind: &RegisteredKind) -> Value {
    json!({ "required": [TYPE], "properties": { TYPE: { "pattern": spellings(kind.name) } } })
}

/// Returns a pattern for a name in any letter case, with `-` or a space for `_`.
fn spellings(name: &str) -> String {
    let class = |c: char| match c {
        '_' => "[-_ ]".to_owned(),
        _ => format!("[{}{}]", c.to_ascii_lowercase(), c.to_ascii_uppercase()),
    };
    format!("^{}$", name.chars().map(class).collect::<String>())
}
