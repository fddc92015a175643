//! From a puzzle file's text to its cases, with every value still tied to its place.

mod case;
mod deserializer;
pub(crate) mod keys;
mod mismatch;
mod syntax;

use std::collections::{HashMap, HashSet};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

pub(crate) use self::case::Case;
use self::keys::{CASE, EXPECT, Entry, TYPE};
use crate::diagnostic::{Diagnostic, Source};
use crate::puzzle::InputError;
use crate::text::phrase::{count, number, quoted};
use crate::text::program;

pub(crate) const MAX_CASES: usize = 100_000;
/// The most bytes in a file with its defaults written out in every case.
const MAX_EXPANDED_BYTES: usize = 32 << 20;

pub(crate) struct Document<'a> {
    source: Source<'a>,
    top: DeTable<'a>,
}

impl<'a> Document<'a> {
    pub(crate) fn parse(text: &'a str) -> Result<Self, Diagnostic> {
        let source = Source::new(text);
        match DeTable::parse(text) {
            Ok(top) => Ok(Self { source, top: top.into_inner() }),
            Err(error) => Err(syntax::diagnose(&source, &error)),
        }
    }

    /// The file itself as one case, or else its `[[case]]` tables.
    pub(crate) fn cases(&self) -> Result<Vec<Case<'_>>, Diagnostic> {
        let Some(first_key) = self.top.keys().next() else {
            let error = InputError::new("the file is empty").help(format!(
                "give it a `type` and inputs; `{} kinds` has an example of each kind",
                program()
            ));
            return Err(self.source.diagnose(0..0, error));
        };
        let whole = Case::new(&self.source, &self.top, first_key.span());
        let Some(list) = self.top.get(CASE) else { return Ok(vec![whole]) };

        whole.check_labels().map_err(|error| whole.diagnose(error))?;
        if let Some((key, _)) = self.top.get_key_value(EXPECT) {
            let error = InputError::new("`expect` stands at the top of a file with cases")
                .help(format!("move it into the case that it belongs to; {FIRST_CASE}"));
            return Err(self.source.diagnose(key.span(), error));
        }
        let tables = self.case_tables(list)?;
        self.check_defaults(&tables)?;

        let mut first_with_name = HashMap::new();
        let mut cases = Vec::with_capacity(tables.len());
        for (table, number) in tables.iter().zip(1..) {
            let mut case = Case::new(&self.source, table.get_ref(), table.span());
            case.defaults = Some(&self.top);
            case.number = Some(number);
            if let Some(name) = case.name() {
                let first = *first_with_name.entry(name).or_insert(number);
                case.namesake = (first != number).then_some(first);
            }
            cases.push(case);
        }
        Ok(cases)
    }

    fn case_tables<'t>(
        &self,
        list: &'t Spanned<DeValue<'a>>,
    ) -> Result<Vec<Spanned<&'t DeTable<'a>>>, Diagnostic> {
        let refuse = |at: &Spanned<DeValue<'_>>, message: &str, help: &str| {
            self.source.diagnose(at.span(), InputError::new(message).help(help))
        };
        let items = match list.get_ref() {
            DeValue::Array(items) if !items.is_empty() => items,
            DeValue::Array(_) => return Err(refuse(list, "the list of cases is empty", HEADER)),
            DeValue::Table(_) => {
                return Err(refuse(list, "`case` is one table, not a list", HEADER));
            }
            _ => return Err(refuse(list, "`case` is not a list of tables", HEADER)),
        };
        if let Some(excess) = items.get(MAX_CASES) {
            let (found, most) = (count(items.len(), "case"), number(MAX_CASES));
            return Err(refuse(
                excess,
                &format!("{found} are more than the limit of {most}"),
                SPLIT,
            ));
        }
        let table = |item: &'t Spanned<DeValue<'a>>| match item.get_ref() {
            DeValue::Table(table) => Ok(Spanned::new(item.span(), table)),
            _ => Err(refuse(item, "this case is not a table", HEADER)),
        };
        items.iter().map(table).collect()
    }

    /// Refuses a default that no case uses, and defaults that multiply past the limit.
    fn check_defaults(&self, cases: &[Spanned<&DeTable<'_>>]) -> Result<(), Diagnostic> {
        let mut replaced: HashMap<&str, usize> = HashMap::new();
        let inheritable: HashSet<&str> = keys::defaults(&self.top).map(Entry::name).collect();
        for key in cases.iter().flat_map(|case| case.get_ref().keys()) {
            if let Some(key) = inheritable.get(key.get_ref().as_ref()) {
                *replaced.entry(key).or_default() += 1;
            }
        }

        let mut expanded = self.source.text.len();
        for default in keys::defaults(&self.top) {
            let users = cases.len() - replaced.get(default.name()).unwrap_or(&0);
            expanded = expanded.saturating_add(users.saturating_mul(default.size()));
            let error = if users == 0 && default.name() != TYPE {
                InputError::new(format!("no case uses the default {}", quoted(default.name())))
                    .help(format!("every case replaces it, so remove it; {FIRST_CASE}"))
            } else if expanded > MAX_EXPANDED_BYTES {
                let limit = format!("the limit of {} MiB", MAX_EXPANDED_BYTES >> 20);
                InputError::new(format!(
                    "with its defaults in every case, the file is over {limit}"
                ))
                .help(SPLIT)
            } else {
                continue;
            };
            return Err(self.source.diagnose(default.key.span(), error));
        }
        Ok(())
    }
}

const HEADER: &str = "begin each case with the line `[[case]]`, in double brackets";
const FIRST_CASE: &str = "if the top is a case too, put `[[case]]` above its inputs";
pub(crate) const SPLIT: &str = "split the cases between several files";
