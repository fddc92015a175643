use super::console::Console;
use super::exit::{Exit, Fatal};
use crate::registry::Registry;

pub(super) fn execute(registry: &Registry, console: &Console) -> Result<Exit, Fatal> {
    console.finish(format!("{:#}\n", registry.schema()))
}
