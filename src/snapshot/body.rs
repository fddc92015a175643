use crate::emit;
use crate::outcome::FileResult;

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
                emit::text_line(&mut body, "name", name);
            }
            emit::text_line(&mut body, "type", kind);
            emit::dotted(&mut body, "input", &answered.input);
            emit::dotted(&mut body, "answer", &answered.answer);
            emit::dotted(&mut body, "detail", &answered.detail);
        }
        Some(body)
    }
}
