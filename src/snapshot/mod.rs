//! Locking results in snapshot files, as the commands `check` and `accept` do.
//!
//! ```
//! use puzzlebox::Registry;
//! use puzzlebox::snapshot::{self, Options, SnapshotStatus};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! # let folder = tempfile::tempdir()?;
//! # let (puzzles, snapshots) = (folder.path().join("puzzles"), folder.path().join("snapshots"));
//! # std::fs::create_dir(&puzzles)?;
//! std::fs::write(puzzles.join("a.toml"), "type = 'turn_game'\nx = 7\ny = 14")?;
//! let (registry, options) = (Registry::builtin(), Options::new(puzzles, snapshots));
//!
//! let review = snapshot::check(&registry, &options)?;
//! assert_eq!(review.snapshots()[0].status(), SnapshotStatus::New);
//!
//! snapshot::accept(&registry, &options)?;
//! assert!(snapshot::check(&registry, &options)?.is_success());
//! # Ok(())
//! # }
//! ```

mod accept;
mod agenda;
mod approval;
mod base;
mod body;
mod changes;
mod check;
mod checkout;
mod edit;
mod expects;
mod git;
mod header;
mod hunks;
mod layout;
mod locks;
mod options;
mod orphans;
mod pairing;
mod prune;
mod solved;
mod stored;
mod unsolved;
mod updater;
#[cfg(feature = "insta")]
pub(crate) mod verbatim;
mod writer;
mod wrong_root;

pub(crate) use self::accept::Accepting;
pub use self::accept::accept;
pub(crate) use self::approval::{Approval, Reviewer};
pub use self::check::check;
pub(crate) use self::check::check_with_progress;
pub(crate) use self::hunks::hunks_of_new;
pub(crate) use self::options::BaseRequest;
pub use self::options::Options;

pub use crate::report::{Acceptance, Action, Review, SnapshotResult, SnapshotStatus, Update};
