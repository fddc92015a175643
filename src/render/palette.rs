//! The colours of a terminal.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

use crate::view::Tone;

pub(crate) const GOOD: Style = AnsiColor::Green.on_default();
pub(crate) const BAD: Style = AnsiColor::Red.on_default();
pub(crate) const ALARM: Style = AnsiColor::BrightRed.on_default().bold();
const CAUTION: Style = AnsiColor::Yellow.on_default();
pub(crate) const NEUTRAL: Style = AnsiColor::Cyan.on_default();
pub(crate) const FRAME: Style = AnsiColor::BrightBlue.on_default().bold();
pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();

pub(crate) fn style_of(tone: Tone) -> Style {
    match tone {
        Tone::Bad => ALARM,
        Tone::Caution => CAUTION,
        Tone::Neutral => NEUTRAL,
        Tone::Good => GOOD,
    }
}

/// Colours text, or leaves it plain.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Palette {
    #[default]
    Plain,
    Coloured,
}

impl Palette {
    pub(crate) fn paint(self, style: Style, text: impl Display) -> String {
        match self {
            Self::Plain => text.to_string(),
            Self::Coloured => format!("{style}{text}{style:#}"),
        }
    }
}
