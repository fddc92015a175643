//! The formats as the command line names them.

use std::fmt;

use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::render::Format;

/// A mirror of [`Format`], so that clap stays out of the public API. The conversions in both
/// directions make the compiler keep the two in step.
#[derive(Clone, Copy, ValueEnum)]
pub(super) enum FormatName {
    Text,
    Json,
    Junit,
    Markdown,
    Github,
    Html,
    Worksheet,
}

impl From<FormatName> for Format {
    fn from(name: FormatName) -> Self {
        match name {
            FormatName::Text => Self::Text,
            FormatName::Json => Self::Json,
            FormatName::Junit => Self::Junit,
            FormatName::Markdown => Self::Markdown,
            FormatName::Github => Self::Github,
            FormatName::Html => Self::Html,
            FormatName::Worksheet => Self::Worksheet,
        }
    }
}

impl From<Format> for FormatName {
    fn from(format: Format) -> Self {
        match format {
            Format::Text => Self::Text,
            Format::Json => Self::Json,
            Format::Junit => Self::Junit,
            Format::Markdown => Self::Markdown,
            Format::Github => Self::Github,
            Format::Html => Self::Html,
            Format::Worksheet => Self::Worksheet,
        }
    }
}

impl fmt::Display for FormatName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.to_possible_value().as_ref().map_or("", PossibleValue::get_name))
    }
}

impl FormatName {
    /// The help does not offer `worksheet`, but the parser takes it, so that the error can say where it works.
    pub(super) fn parser_without_worksheet() -> impl TypedValueParser<Value = Self> {
        let offer =
            |name: &Self| Some(name.to_possible_value()?.hide(matches!(name, Self::Worksheet)));
        PossibleValuesParser::new(Self::value_variants().iter().filter_map(offer))
            .try_map(|name| Self::from_str(&name, false))
    }

    /// Returns the extension by which `--report` chooses this format, if it can.
    pub(super) fn extension(self) -> Option<&'static str> {
        match self {
            Self::Text => Some("txt"),
            Self::Json => Some("json"),
            Self::Junit => Some("xml"),
            Self::Markdown => Some("md"),
            Self::Html => Some("html"),
            Self::Github | Self::Worksheet => None,
        }
    }
}
