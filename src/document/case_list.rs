//! What must hold for the cases of a file taken together.

use std::collections::HashMap;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::case::{Case, PieceTable};
use super::keys::{self, CASE, EXPECT, NAME, SPLIT, TYPE};
use crate::diagnostic::{Diagnostic, Source};
use crate::puzzle::InputError;
use crate::text::phrase::quoted;

/// The most bytes in a file with its defaults written out in every case.
const MAX_EXPANDED_BYTES: usize = 32 << 20;

const HEADER: &str = "begin each case with the line `[[case]]`, in double brackets";
const FIRST_CASE: &str = "if the top is a case too, put `[[case]]` above its inputs";

/// What is remembered of a run of cases once its tables are dropped.
pub(super) struct PieceSummary {
    /// One for each case.
    names: Vec<Option<String>>,
    /// For each key at the top of the file, how many cases have their own.
    replaced: HashMap<String, usize>,
}

impl PieceSummary {
    pub(super) fn of(
        source: &Source<'_>,
        top: PieceTable<'_>,
        run: PieceTable<'_>,
    ) -> Result<Self, Diagnostic> {
        let mut summary = Self { names: Vec::new(), replaced: HashMap::new() };
        for case in case_tables(source, run)? {
            let name = case.get_ref().get(NAME).and_then(|name| name.get_ref().as_str());
            summary.names.push(name.map(str::to_owned));
            for key in keys::entries(case.get_ref()).map(|entry| entry.name()) {
                if top.table.contains_key(key) {
                    *summary.replaced.entry(key.to_owned()).or_default() += 1;
                }
            }
        }
        Ok(summary)
    }

    pub(super) fn cases(&self) -> usize {
        self.names.len()
    }
}

/// Checks the keys at the top of a file that has cases.
pub(super) fn check_top(whole: &Case<'_>) -> Result<(), Diagnostic> {
    whole.check_labels().map_err(|error| whole.diagnose(error))?;
    let Some((key, _)) = whole.own.table.get_key_value(EXPECT) else { return Ok(()) };
    let error = InputError::new("`expect` stands at the top of a file with cases")
        .help(format!("move it into the case that it belongs to; {FIRST_CASE}"));
    Err(whole.source.diagnose(whole.own.piece.in_file(key.span()), error))
}

/// Returns the tables in the list `case`.
pub(super) fn case_tables<'a>(
    source: &Source<'_>,
    keys: PieceTable<'a>,
) -> Result<Vec<Spanned<&'a DeTable<'a>>>, Diagnostic> {
    let refuse = |at: &Spanned<DeValue<'_>>, message: &str| {
        Err(source.diagnose(keys.piece.in_file(at.span()), InputError::new(message).help(HEADER)))
    };
    let Some(list) = keys.table.get(CASE) else { return Ok(Vec::new()) };
    let items = match list.get_ref() {
        DeValue::Array(items) if !items.is_empty() => items,
        DeValue::Array(_) => return refuse(list, "the list of cases is empty"),
        DeValue::Table(_) => return refuse(list, "`case` is one table, not a list"),
        _ => return refuse(list, "`case` is not a list of tables"),
    };
    let mut tables = Vec::with_capacity(items.len());
    for item in items {
        let DeValue::Table(table) = item.get_ref() else {
            return refuse(item, "this case is not a table");
        };
        tables.push(Spanned::new(item.span(), table));
    }
    Ok(tables)
}

/// Refuses a default that no case uses, and defaults that multiply past the limit.
pub(super) fn check_defaults(
    source: &Source<'_>,
    top: PieceTable<'_>,
    summaries: &[PieceSummary],
) -> Result<(), Diagnostic> {
    let cases: usize = summaries.iter().map(PieceSummary::cases).sum();
    let mut replaced: HashMap<&str, usize> = HashMap::new();
    for (key, times) in summaries.iter().flat_map(|summary| &summary.replaced) {
        *replaced.entry(key).or_default() += times;
    }

    let mut expanded = source.text.len();
    for default in keys::defaults(top.table) {
        let users = cases - replaced.get(default.name()).unwrap_or(&0);
        expanded = expanded.saturating_add(users.saturating_mul(default.size()));
        let error = if users == 0 && default.name() != TYPE {
            InputError::new(format!("no case uses the default {}", quoted(default.name())))
                .help(format!("every case replaces it, so remove it; {FIRST_CASE}"))
        } else if expanded > MAX_EXPANDED_BYTES {
            let limit = format!("the limit of {} MiB", MAX_EXPANDED_BYTES >> 20);
            InputError::new(format!("with its defaults in every case, the file is over {limit}"))
                .help(SPLIT)
        } else {
            continue;
        };
        return Err(source.diagnose(top.piece.in_file(default.key.span()), error));
    }
    Ok(())
}

/// Returns for each case the number of an earlier one with the same name.
pub(super) fn name_clashes(summaries: &[PieceSummary]) -> Vec<Option<usize>> {
    let mut first_with_name = HashMap::new();
    let mut name_clashes = Vec::new();
    for (name, number) in summaries.iter().flat_map(|summary| &summary.names).zip(1..) {
        let first = name.as_deref().map(|name| *first_with_name.entry(name).or_insert(number));
        name_clashes.push(first.filter(|&first| first != number));
    }
    name_clashes
}
