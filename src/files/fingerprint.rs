//! A hash of a file's bytes.

use sha1_smol::{Digest, Sha1};

/// The name that git gives a file's bytes. It tells whether two files hold the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Fingerprint(Digest);

impl Fingerprint {
    /// Hashes the parts as one file.
    pub(crate) fn of(parts: &[&[u8]]) -> Self {
        let length: usize = parts.iter().map(|part| part.len()).sum();
        let mut hash = Sha1::from(format!("blob {length}\0"));
        for part in parts {
            hash.update(part);
        }
        Self(hash.digest())
    }

    /// Returns whether git calls these bytes `id`. In a SHA-256 repository it never does, which
    /// only makes a comparison slower.
    pub(crate) fn is_blob(self, id: &str) -> bool {
        id.parse() == Ok(self.0)
    }
}
