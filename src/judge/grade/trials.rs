//! Trivial sources of ours, which show whether a failure is the fault of the machine.
//!
//! A solution's own error says what it missed. A trial then shows whether the machine lacks that.

use super::entry_points::EntryPoints;
use super::languages::Builtin;
use super::tokens::is_in_word;

/// What every trial prints.
pub(super) const PRINTED: &str = "1";

/// A right program. If it fails, the machine lacks something that a solution needs.
pub(super) struct Trial {
    pub(super) source: String,
    /// What is wrong if it fails.
    pub(super) lack: String,
}

/// Returns a trial of the tool, and one of what a solution's build or run `said` that it missed.
pub(super) fn trials(language: Builtin, entry_points: &EntryPoints, said: &str) -> Vec<Trial> {
    let plain = match language {
        Builtin::Python => "print(1)",
        Builtin::JavaScript => "console.log(1)",
        Builtin::C | Builtin::Cpp => "#include <stdio.h>\nint main() { puts(\"1\"); }",
        Builtin::Java => {
            "class Main { public static void main(String[] a) { System.out.print(1); } }"
        }
        Builtin::Rust => "fn main() { print!(\"1\") }",
    };
    let of_tool = Trial::new(plain, "its tool fails even on a trivial program");
    let of_extra = match language {
        Builtin::Python => python_package(said, plain),
        Builtin::Cpp => cpp_header(said, plain),
        Builtin::Java => java_feature(said, entry_points, plain),
        Builtin::JavaScript | Builtin::C | Builtin::Rust => None,
    };
    [of_tool].into_iter().chain(of_extra).collect()
}

impl Trial {
    fn new(source: impl Into<String>, lack: impl Into<String>) -> Self {
        Self { source: source.into(), lack: lack.into() }
    }
}

/// The last line is the exception that ended the program. One that it caught is further up.
fn python_package(said: &str, plain: &str) -> Option<Trial> {
    let module = said.lines().last()?.strip_prefix("ModuleNotFoundError: No module named '")?;
    let package = module.split(|c| !is_in_word(c)).next().filter(|name| !name.is_empty())?;
    // A name that is nearly one of Python's own is the author's slip.
    let source = format!(
        "import difflib, sys\n\
         others = set(getattr(sys, 'stdlib_module_names', sys.modules)) - {{'{package}'}}\n\
         if not difflib.get_close_matches('{package}', others, cutoff=0.8): import {package}\n{plain}"
    );
    Some(Trial::new(source, format!("it imports {package}, which this Python lacks")))
}

/// A compiler quotes the line that it refuses. Standard headers have no extension.
fn cpp_header(said: &str, plain: &str) -> Option<Trial> {
    let is_quoted_header = |line: &str| {
        header_in(line.split_once("| ").map_or(line, |(_, code)| code)).map(str::to_owned)
    };
    // A missing header ends the build, so it is the last one to be quoted.
    let header = said.lines().rev().find_map(is_quoted_header)?;
    let mut usual = include_str!("supplied/stdc++.h").lines().filter_map(header_in);
    if usual.any(|known| strsim::osa_distance(known, &header) == 1) {
        return None;
    }
    let lack = format!("it includes <{header}>, which this compiler lacks");
    Some(Trial::new(format!("#include <{header}>\n{plain}"), lack))
}

fn header_in(line: &str) -> Option<&str> {
    let directive = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
    let (header, _) = directive.trim_start().strip_prefix('<')?.split_once('>')?;
    header.chars().all(is_in_word).then_some(header)
}

fn java_feature(said: &str, entry_points: &EntryPoints, plain: &str) -> Option<Trial> {
    let says = |texts: &[&str]| texts.iter().any(|text| said.contains(text));
    if let Some(package) = missing_junit(said) {
        let lack =
            "it holds tests, and their framework JUnit is missing. Move them to another file";
        Some(Trial::new(format!("import {package}.*;\n{plain}"), lack))
    } else if says(&["bad filename RelativeFile"]) {
        let lack = "it has a name that is not ASCII, and Java needs a locale such as `LC_ALL=C.UTF-8` for that";
        Some(Trial::new(format!("{plain} class 야구 {{}}"), lack))
    } else if entry_points.needs_java_25 && says(&REFUSALS_OF_A_NEW_MAIN) {
        Some(Trial::new("void main() { System.out.print(1); }", "its `main` needs Java 25"))
    } else {
        None
    }
}

/// What an older Java says of a `main` outside a class, or of one that is not as it used to be.
const REFUSALS_OF_A_NEW_MAIN: [&str; 4] = [
    "error: class, interface",
    "preview feature",
    "classes are not supported in",
    "Error: Main method",
];

fn missing_junit(said: &str) -> Option<&str> {
    let (_, rest) = said.split_once("error: package ")?;
    let (package, _) = rest.split_once(" does not exist")?;
    (package.starts_with("org.junit") && package.chars().all(|c| is_in_word(c) || c == '.'))
        .then_some(package)
}
