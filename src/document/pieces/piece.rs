//! Some stretches of a file that together are TOML, and can be parsed without the rest.

use std::borrow::Cow;
use std::ops::Range;

use rayon::prelude::*;
use toml::de::DeTable;
use toml_parser::parser::{RecursionGuard, ValidateWhitespace, parse_document};

/// Pieces that take more memory than this to parse are parsed one at a time.
const HEAVY_BYTES: usize = 16_000_000;
/// toml's own limit, which keeps its parser off the end of the stack.
const MAX_RECURSION: u32 = 80;

/// Some stretches of a file that together are valid TOML.
#[derive(Debug, Default)]
pub(in crate::document) struct Piece {
    /// In the file's order. A piece with none is the whole file.
    stretches: Vec<Stretch>,
    /// About how many bytes of memory parsing the piece takes.
    pub(in crate::document) cost: usize,
}

#[derive(Debug)]
struct Stretch {
    in_file: Range<usize>,
    /// Where the stretch begins in the piece's text.
    offset: usize,
}

pub(in crate::document) struct SyntaxError {
    pub(in crate::document) message: String,
    /// In bytes of the file, not of the piece.
    pub(in crate::document) span: Range<usize>,
    pub(in crate::document) stage: ParseStage,
}

/// toml checks the grammar of a whole text first, so an error there wins wherever it is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::document) enum ParseStage {
    Grammar,
    KeysAndValues,
}

impl Piece {
    pub(in crate::document) fn add(&mut self, in_file: Range<usize>) {
        match self.stretches.last_mut() {
            Some(last) if last.in_file.end == in_file.start => last.in_file.end = in_file.end,
            _ => self.stretches.push(Stretch { in_file, offset: self.len() }),
        }
    }

    /// Returns how many bytes the piece has.
    pub(in crate::document) fn len(&self) -> usize {
        self.stretches.last().map_or(0, |last| last.offset + last.in_file.len())
    }

    pub(in crate::document) fn text<'a>(&self, file: &'a str) -> Cow<'a, str> {
        match &self.stretches[..] {
            [] => file.into(),
            [only] => file[only.in_file.clone()].into(),
            many => many.iter().map(|stretch| &file[stretch.in_file.clone()]).collect(),
        }
    }

    /// Parses what [`Self::text`] gave.
    pub(in crate::document) fn parse<'a>(&self, text: &'a str) -> Result<DeTable<'a>, SyntaxError> {
        match DeTable::parse(text) {
            Ok(table) => Ok(table.into_inner()),
            Err(error) => Err(SyntaxError {
                message: error.message().to_owned(),
                span: self.in_file(error.span().unwrap_or(0..0)),
                stage: if is_grammatical(text) {
                    ParseStage::KeysAndValues
                } else {
                    ParseStage::Grammar
                },
            }),
        }
    }

    /// Returns where some bytes of the piece's text are in the file.
    pub(in crate::document) fn in_file(&self, span: Range<usize>) -> Range<usize> {
        let begun = self.stretches.partition_point(|stretch| stretch.offset <= span.start);
        let Some(stretch) = self.stretches[..begun].last() else { return span };
        let start = stretch.in_file.start + span.start - stretch.offset;
        start..start + span.len()
    }
}

fn is_grammatical(text: &str) -> bool {
    let source = toml_parser::Source::new(text);
    let (mut no_events, mut first_error) = ((), None);
    let mut receiver = ValidateWhitespace::new(&mut no_events, source);
    let mut receiver = RecursionGuard::new(&mut receiver, MAX_RECURSION);
    parse_document(&source.lex().into_vec(), &mut receiver, &mut first_error);
    first_error.is_none()
}

/// Whether the cases of a file may run at the same time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pace {
    /// Cases run on all threads, as far as memory allows.
    Parallel,
    OneByOne,
}

/// Maps each piece with its index.
pub(in crate::document) fn map_pieces<R: Send>(
    pieces: &[Piece],
    pace: Pace,
    map: impl Fn(usize, &Piece) -> R + Sync,
) -> Vec<R> {
    let map_if_light = |(index, piece): (usize, &Piece)| {
        (pace == Pace::Parallel && piece.cost <= HEAVY_BYTES).then(|| map(index, piece))
    };
    let light: Vec<Option<R>> = pieces.par_iter().enumerate().map(map_if_light).collect();
    let results = light.into_iter().enumerate();
    results.map(|(index, result)| result.unwrap_or_else(|| map(index, &pieces[index]))).collect()
}
