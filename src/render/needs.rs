//! What must be worked out for an output.

use super::{Format, Output};
use crate::registry::{Needs, Working};
use crate::view::{Depth, Listing, Lists};

impl Output {
    pub(crate) fn needs(self, lists: Lists) -> Needs {
        match self.format {
            Format::Json => {
                let working = if self.explains { Working::All } else { Working::None };
                Needs { detail: true, working, ..Needs::default() }
            }
            Format::Junit => Needs::default(),
            Format::Worksheet => {
                Needs { working: Working::All, question: true, ..Needs::default() }
            }
            _ => of_page(self.depth(), lists),
        }
    }
}

fn of_page(depth: Depth, lists: Lists) -> Needs {
    let working = match depth.listing {
        Listing::Everything => Working::All,
        _ if !depth.explains => Working::None,
        Listing::Usual => Working::All,
        Listing::Problems => Working::OfFailed,
    };
    let (opens, remark) = (depth.opens(), depth.lists_all(lists));
    Needs { input: opens, detail: opens, remark, working, ..Needs::default() }
}
