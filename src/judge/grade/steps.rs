//! The files and the commands that turn one source into a program.

use std::borrow::Cow;
use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::path::Path;

use super::call::Call;
use super::entry_points::EntryPoints;
use super::languages::{Builtin, Language, Tools};
use super::toolbox::Toolbox;
use crate::project::Recipe;
use crate::puzzle::Form;

/// Stands for the folder in which a solution was built.
const DIR: &str = "{dir}";

const JUDGE: &str = "-O2 -DONLINE_JUDGE -DBOJ";
const SANITIZE: &str = "-g -fsanitize=address,undefined -fno-sanitize-recover=all";

/// How to build and start a solution. The files have fixed names, so that no tool meets a name that
/// it dislikes.
pub(super) struct Steps<'a> {
    pub(super) files: Vec<BuildFile<'a>>,
    /// Tried in turn until one works. For a script, a build only checks the syntax.
    pub(super) builds: Vec<Vec<OsString>>,
    pub(super) run: Vec<OsString>,
    /// What a user can do if a tool is missing.
    pub(super) advice: String,
}

/// A file for the folder in which a solution is built.
pub(super) struct BuildFile<'a> {
    pub(super) name: String,
    pub(super) content: Cow<'a, [u8]>,
}

/// A solution's file, with what is known of it before it is built.
pub(super) struct SourceFile<'a> {
    pub(super) language: Language<'a>,
    pub(super) tools: Tools<'a>,
    pub(super) bytes: &'a [u8],
    /// With replacement characters where the bytes are not UTF-8.
    pub(super) text: &'a str,
    pub(super) entry_points: EntryPoints,
    pub(super) call: &'a Call,
}

impl<'a> Steps<'a> {
    pub(super) fn of(
        source: &SourceFile<'a>,
        form: Form,
        folder: &Path,
        toolbox: &Toolbox<'_>,
    ) -> Self {
        let extension = &source.language.extension;
        let mut steps = match source.tools {
            Tools::Builtin(language) => Self::builtin(language, source, form, toolbox),
            Tools::Recipe(Recipe { build, run }) => {
                let words = |words: &[String]| Vec::from_iter(words.iter().map(OsString::from));
                Self {
                    files: entry_files(source, extension, form),
                    builds: if build.is_empty() { Vec::new() } else { vec![words(build)] },
                    run: words(run),
                    advice: format!(
                        "Install it, or mend [languages.{extension}] in .puzzlebox.toml"
                    ),
                }
            }
        };
        for word in steps.builds.iter_mut().flatten().chain(&mut steps.run) {
            if let Some(text) = word.to_str() {
                *word = Vec::from_iter(text.split(DIR).map(OsStr::new)).join(folder.as_os_str());
            }
        }
        // Two standards are one command once the user has chosen their own.
        steps.builds.dedup();
        steps
    }

    fn builtin(
        language: Builtin,
        source: &SourceFile<'a>,
        form: Form,
        toolbox: &Toolbox<'_>,
    ) -> Self {
        let tool = toolbox.tool(language);
        let own_name = if form == Form::Function { "function" } else { "solution" };
        let binary = format!("solution{EXE_SUFFIX}");
        let compile = |file: &str, flags: &str| tool.with(&format!("{file} -o {binary} {flags}"));
        let run_binary = vec![format!("{DIR}/{binary}").into()];
        let judge = if toolbox.sanitize { format!("{JUDGE} {SANITIZE}") } else { JUDGE.to_owned() };
        let (files, builds, run) = match language {
            Builtin::C => {
                let builds = ["gnu11", "gnu2x"].map(|standard| {
                    compile("solution.c", &format!("{judge} -include old-c.h -std={standard} -lm"))
                });
                let mut files = entry_files(source, "c", form);
                files.push(BuildFile::of("old-c.h", include_str!("supplied/old-c.h")));
                (files, builds.into(), run_binary)
            }
            Builtin::Cpp => {
                let mut files = entry_files(source, "cpp", form);
                // It is searched last, so a system that has this header uses its own.
                files.push(BuildFile::of(
                    "supplied/bits/stdc++.h",
                    include_str!("supplied/stdc++.h"),
                ));
                let access = if form == Form::Function { " -fno-access-control" } else { "" };
                let builds = ["gnu++17", "gnu++20", "gnu++2b"].map(|standard| {
                    compile(
                        "solution.cpp",
                        &format!("{judge} -std={standard} -idirafter supplied{access}"),
                    )
                });
                (files, builds.into(), run_binary)
            }
            Builtin::Rust => (
                entry_files(source, "rs", form),
                vec![compile("solution.rs", "-O --edition=2021")],
                run_binary,
            ),
            Builtin::Python => {
                let mut files = entry_files(source, "py", form);
                files.push(BuildFile::of(
                    "check-syntax.py",
                    include_str!("supplied/check-syntax.py"),
                ));
                (
                    files,
                    vec![tool.with(&format!("check-syntax.py {own_name}.py"))],
                    tool.with("{dir}/solution.py"),
                )
            }
            Builtin::JavaScript => {
                let mut files = entry_files(source, "js", form);
                files.push(BuildFile::of("stdin.cjs", include_str!("supplied/stdin.cjs")));
                // Node must stop short of the real end of the stack.
                let stack = toolbox.machine.stack_bytes / 1_024 * 9 / 10;
                let run =
                    format!("--stack-size={stack} --require {DIR}/stdin.cjs {DIR}/solution.js");
                let mut checks = vec![tool.with(&format!("--check {own_name}.js"))];
                if form == Form::Function {
                    // Node before version 20.19 knows a module only by its extension.
                    files.push(BuildFile::of("function.mjs", source.text));
                    checks.push(tool.with("--check function.mjs"));
                }
                (files, checks, tool.with(&run))
            }
            Builtin::Java => {
                let EntryPoints { java_file, main, function, .. } = &source.entry_points;
                // javac refuses a byte order mark, and a comment in another encoding.
                let mut files = vec![BuildFile::of(java_file, source.text)];
                let start = match (form, function) {
                    (Form::Function, Some(owner)) => {
                        files.push(BuildFile::of(
                            "PuzzleboxCall.java",
                            include_str!("supplied/PuzzleboxCall.java"),
                        ));
                        format!("PuzzleboxCall {owner}")
                    }
                    _ => main.clone().unwrap_or_default(),
                };
                let names = Vec::from_iter(files.iter().map(|file| file.name.as_str())).join(" ");
                let light = "-XX:+UseSerialGC -XX:-UsePerfData";
                // One file is compiled before the slower, optimising tier would pay off.
                let javac = "-XX:TieredStopAtLevel=1 -m jdk.compiler/com.sun.tools.javac.Main -encoding UTF-8 -d .";
                let run = format!("{light} -Xss512m -DONLINE_JUDGE=1 -DBOJ=1 -cp {DIR} {start}");
                (files, vec![tool.with(&format!("{light} {javac} {names}"))], tool.with(&run))
            }
        };
        Self {
            files,
            builds,
            run,
            advice: format!("Install it, or name another in {}", tool.variable),
        }
    }
}

/// `solution.EXT` is always what starts. For a function it is our caller, so a recipe runs both.
fn entry_files<'a>(source: &SourceFile<'a>, extension: &str, form: Form) -> Vec<BuildFile<'a>> {
    let file = |stem: &str, content| BuildFile { name: format!("{stem}.{extension}"), content };
    let is_game = matches!(source.call, Call::WithSubmit);
    let caller = match (form, source.language.builtin) {
        (Form::Function, Some(Builtin::Python)) => include_str!("supplied/call.py"),
        (Form::Function, Some(Builtin::JavaScript)) => include_str!("supplied/call.js"),
        (Form::Function, Some(Builtin::C)) if is_game => include_str!("supplied/play.c"),
        (Form::Function, Some(Builtin::C)) => include_str!("supplied/call.c"),
        (Form::Function, Some(Builtin::Cpp)) if is_game => include_str!("supplied/play.cpp"),
        (Form::Function, Some(Builtin::Cpp)) => include_str!("supplied/call.cpp"),
        _ => return vec![file("solution", source.bytes.into())],
    };
    let owner = source.entry_points.function.as_deref().unwrap_or_default();
    let arguments = source.call.arguments_in_c().unwrap_or_default().join(", ");
    let caller = caller
        .replace("EXTENSION", extension)
        .replace("ARGUMENTS", &arguments)
        .replace("OWNER", owner);
    vec![file("solution", caller.into_bytes().into()), file("function", without_own_submit(source))]
}

/// Renames each `submit` that a source defines, so that its calls reach the judge's.
fn without_own_submit<'a>(source: &SourceFile<'a>) -> Cow<'a, [u8]> {
    if source.entry_points.own_submits.is_empty() {
        return source.bytes.into();
    }
    let (mut text, mut copied) = (String::new(), 0);
    for &offset in &source.entry_points.own_submits {
        text += &source.text[copied..offset];
        text += "unused_";
        copied = offset;
    }
    (text + &source.text[copied..]).into_bytes().into()
}

impl<'a> BuildFile<'a> {
    fn of(name: &str, text: &'a str) -> Self {
        Self { name: name.to_owned(), content: text.as_bytes().into() }
    }
}
