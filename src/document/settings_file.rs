//! Reading a TOML file that holds settings and no puzzle.

use serde::de::DeserializeOwned;

use super::case::{Case, PieceTable};
use super::deserializer::TableDeserializer;
use super::pieces::piece::Piece;
use super::{keys, syntax};
use crate::diagnostic::{Diagnostic, Source};
use crate::puzzle::InputError;

/// Reads a file of settings as strictly as a case, and with the same messages.
pub(crate) fn read_settings<T: DeserializeOwned>(
    text: &str,
    check: fn(&T) -> Result<(), InputError>,
) -> Result<T, Diagnostic> {
    let (source, piece) = (Source::new(text), Piece::default());
    let table = piece.parse(text).map_err(|error| syntax::diagnose(&source, &error))?;
    let settings = T::deserialize(TableDeserializer { entries: keys::entries(&table), taken: &[] })
        .map_err(InputError::from);
    let checked = settings.and_then(|settings| check(&settings).map(|()| settings));
    checked.map_err(|error| {
        Case::new(&source, PieceTable { table: &table, piece: &piece }, 0..0).diagnose(error)
    })
}
