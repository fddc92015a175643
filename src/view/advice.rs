//! What to do about a wrong `expect`.

use super::page::Page;
use crate::report::{Cause, NextCommands, Report};
use crate::text::phrase::count;

impl<'a> Page<'a> {
    /// Offers `--update-expect` for the cases whose inputs changed, and for no others. Returns
    /// whether it did.
    pub(super) fn advise_on_expects(
        &mut self,
        report: &Report,
        next_commands: &'a NextCommands,
    ) -> bool {
        if let confirmed @ 1.. = report.failed_by(Cause::NewProgram) {
            let cases = count(confirmed, "failed case");
            let advice = format!(
                "The inputs of {cases} are as they were locked, so the program changed. A person \
                 confirmed each `expect`: look for the fault in the program first."
            );
            self.add_advice(advice, None);
        }

        let outdated = report.failed_by(Cause::NewInputs);
        let (how, command) = if outdated == report.summary().failed {
            ("correct the `expect`s and lock the results", &next_commands.update_expect)
        } else {
            ("correct only those `expect`s", &next_commands.update_some_expects)
        };
        let (1.., Some(command)) = (outdated, command) else { return false };
        let cases = count(outdated, "failed case");
        let lead =
            format!("The inputs of {cases} are new. If the new answers are right, {how} with:");
        self.add_advice(lead, Some(command));
        true
    }
}
