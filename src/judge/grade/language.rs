//! How a source file of each language is built and run.

use std::env;
use std::ffi::OsString;
use std::path::{self, Path};

use super::java;
use crate::files::has_extension;
use crate::text::phrase::list;

#[derive(Debug, Clone, Copy)]
pub(super) enum Language {
    Python,
    JavaScript,
    C,
    Cpp,
    Java,
    Rust,
}

const EXTENSIONS: [(&str, Language); 7] = [
    ("py", Language::Python),
    ("js", Language::JavaScript),
    ("c", Language::C),
    ("cc", Language::Cpp),
    ("cpp", Language::Cpp),
    ("java", Language::Java),
    ("rs", Language::Rust),
];

/// The steps for one source, all inside its own folder.
pub(super) struct Recipe {
    /// What the copy of the source is called, and what it holds.
    pub(super) file: String,
    pub(super) source: Vec<u8>,
    /// For a script, this only checks the syntax.
    pub(super) build: Vec<OsString>,
    pub(super) run: Vec<OsString>,
}

/// A compiler or an interpreter.
pub(super) struct Tool {
    /// The environment variable that names another.
    pub(super) variable: &'static str,
    usual: &'static str,
}

pub(crate) fn is_source(path: &Path) -> bool {
    Language::of(path).is_some()
}

/// As in ".py, .js or .rs".
pub(crate) fn source_extensions() -> String {
    list(EXTENSIONS.map(|(extension, _)| format!(".{extension}")), "or")
}

impl Language {
    pub(super) fn of(path: &Path) -> Option<Self> {
        EXTENSIONS
            .iter()
            .find(|(extension, _)| has_extension(path, extension))
            .map(|&(_, language)| language)
    }

    pub(super) fn tool(self) -> Tool {
        let (variable, usual) = match self {
            Self::Python => ("PYTHON", if cfg!(windows) { "python" } else { "python3" }),
            Self::JavaScript => ("NODE", "node"),
            Self::C => ("CC", "cc"),
            Self::Cpp => ("CXX", "c++"),
            Self::Java => ("JAVA", "java"),
            Self::Rust => ("RUSTC", "rustc"),
        };
        Tool { variable, usual }
    }

    /// The copy has a fixed name, so that no tool meets a name that it dislikes.
    pub(super) fn recipe(self, mut source: Vec<u8>, folder: &Path, stack_bytes: u64) -> Recipe {
        let tool = |arguments: &str| {
            let mut words = self.tool().words();
            words.extend(arguments.split(' ').map(OsString::from));
            words
        };
        let binary = format!("solution{}", env::consts::EXE_SUFFIX);
        let compiled = |file: &str, flags: &str| {
            (
                file.to_owned(),
                tool(&format!("{file} -o {binary} {flags}")),
                vec![folder.join(&binary).into()],
            )
        };
        let (file, build, run) = match self {
            Self::C => compiled("solution.c", "-O2 -DONLINE_JUDGE -lm"),
            Self::Cpp => compiled("solution.cpp", "-O2 -DONLINE_JUDGE -std=gnu++20"),
            Self::Rust => compiled("solution.rs", "-O --edition=2021"),
            Self::Python => {
                ("solution.py".to_owned(), tool("-m py_compile solution.py"), tool("solution.py"))
            }
            // Node must stop short of the real end of the stack.
            Self::JavaScript => {
                let run = format!("--stack-size={} solution.js", stack_bytes / 1_024 * 9 / 10);
                ("solution.js".to_owned(), tool("--check solution.js"), tool(&run))
            }
            Self::Java => {
                // javac refuses a byte order mark, and a comment in another encoding.
                let text = encoding_rs::UTF_8.decode(&source).0.into_owned();
                let java::Names { file, main_class } = java::names(&text);
                source = text.into_bytes();
                let light = "-XX:+UseSerialGC -XX:-UsePerfData";
                let javac = "-m jdk.compiler/com.sun.tools.javac.Main -encoding UTF-8 -d .";
                let run = format!("{light} -Xss512m -DONLINE_JUDGE=1 -cp . {main_class}");
                let build = format!("{light} {javac} {file}");
                (file, tool(&build), tool(&run))
            }
        };
        Recipe { file, source, build, run }
    }
}

impl Tool {
    /// The variable names a program, or a program with flags, as in `CC="ccache gcc"`.
    pub(super) fn words(&self) -> Vec<OsString> {
        let chosen = env::var_os(self.variable).unwrap_or_default();
        let mut words: Vec<OsString> = match chosen.to_str() {
            Some(text) if !Path::new(text).is_file() => {
                text.split_whitespace().map(OsString::from).collect()
            }
            _ => vec![chosen],
        };
        match words.first_mut() {
            None => words.push(self.usual.into()),
            // The tool runs in another folder.
            Some(program) if Path::new(program).components().count() > 1 => {
                *program = path::absolute(&program).map_or_else(|_| program.clone(), Into::into);
            }
            Some(_) => {}
        }
        words
    }
}
