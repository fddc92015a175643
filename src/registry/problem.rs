//! A problem of an online judge, which a kind stands for.

use std::fmt;

#[derive(Clone, Copy)]
pub(crate) struct Problem {
    site: &'static str,
    number: &'static str,
    /// A puzzle file with the problem's rules, if they are not the kind's usual ones.
    pub(crate) cases: Option<&'static str>,
}

impl Problem {
    pub(super) const fn new(site: &'static str, number: &'static str) -> Self {
        Self { site, number, cases: None }
    }

    pub(super) const fn with_cases(self, cases: &'static str) -> Self {
        Self { cases: Some(cases), ..self }
    }

    /// Returns whether a text is the problem's number, perhaps after some letters, as in `boj2503`.
    pub(super) fn is_called(&self, text: &str) -> bool {
        self.number.eq_ignore_ascii_case(text.trim_start_matches(|c: char| !c.is_ascii_digit()))
    }

    /// Returns the help for someone who wrote the problem's number in place of `kind`.
    pub(super) fn advice(&self, kind: &str) -> String {
        let own_rules = self.cases.map_or("", |_| ", but only `grade` knows that problem's rules");
        format!("the kind for {self} is `{kind}`{own_rules}")
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.site, self.number)
    }
}
