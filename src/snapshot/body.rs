use crate::report::FileResult;
use crate::value::to_toml;

pub(super) const CASE_HEADER: &str = "[[case]]";

impl FileResult {
    /// The text that this file's snapshot locks, or `None` if it has an invalid case.
    ///
    /// `check` and `accept` use this very text, so a test can assert it with insta.
    pub fn snapshot_body(&self) -> Option<String> {
        let mut body = String::with_capacity(512);
        for case in &self.cases {
            let (answered, kind) = (case.answered()?, case.kind?);
            body.extend([if body.is_empty() { "" } else { "\n" }, CASE_HEADER, "\n"]);
            if let Some(name) = &case.name {
                to_toml::text_line(&mut body, "name", name);
            }
            to_toml::text_line(&mut body, "type", kind);
            to_toml::dotted(&mut body, "input", &answered.input);
            to_toml::dotted(&mut body, "answer", &answered.answer);
            to_toml::dotted(&mut body, "detail", &answered.detail);
        }
        Some(body)
    }
}
