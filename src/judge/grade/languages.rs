//! Which files are sources, and in which language.

use std::path::Path;

use indexmap::IndexMap;

use crate::project::Recipe;
use crate::text::phrase::list;
use crate::text::printable::printable;

/// A language that needs no recipe.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Builtin {
    Python,
    JavaScript,
    C,
    Cpp,
    Java,
    Rust,
}

const BUILTIN: [(&str, Builtin); 8] = [
    ("py", Builtin::Python),
    ("js", Builtin::JavaScript),
    ("c", Builtin::C),
    ("cc", Builtin::Cpp),
    ("cpp", Builtin::Cpp),
    ("cxx", Builtin::Cpp),
    ("java", Builtin::Java),
    ("rs", Builtin::Rust),
];

/// Extensions of files that are surely meant as solutions, and so are not passed over.
const WELL_KNOWN: [&str; 31] = [
    "cjs", "clj", "cs", "dart", "erl", "ex", "exs", "f90", "fs", "go", "groovy", "hs", "jl", "kt",
    "lisp", "lua", "mjs", "ml", "nim", "pas", "php", "pl", "r", "rb", "rkt", "scala", "scm",
    "swift", "ts", "vb", "zig",
];

/// The built-in languages, and those of a project.
#[derive(Default)]
pub(crate) struct Languages {
    recipes: IndexMap<String, Recipe>,
}

/// What is known of one file's language.
pub(super) struct Language<'a> {
    /// In lower case.
    pub(super) extension: String,
    pub(super) builtin: Option<Builtin>,
    pub(super) recipe: Option<&'a Recipe>,
}

/// What builds and runs a source.
#[derive(Clone, Copy)]
pub(super) enum Tools<'a> {
    Builtin(Builtin),
    Recipe(&'a Recipe),
}

impl<'a> Language<'a> {
    /// Returns the project's recipe if there is one, and else ours.
    pub(super) fn tools(&self) -> Option<Tools<'a>> {
        self.recipe.map(Tools::Recipe).or(self.builtin.map(Tools::Builtin))
    }
}

impl Languages {
    pub(crate) fn new(recipes: IndexMap<String, Recipe>) -> Self {
        let recipes =
            recipes.into_iter().map(|(extension, recipe)| (extension.to_lowercase(), recipe));
        Self { recipes: recipes.collect() }
    }

    pub(crate) fn has_source(&self, path: &Path) -> bool {
        let Language { extension, builtin, recipe } = self.of(path);
        builtin.is_some() || recipe.is_some() || WELL_KNOWN.contains(&extension.as_str())
    }

    /// Lists the extensions that can be built, as in ".py, .js or .rs".
    pub(crate) fn extensions(&self) -> String {
        let mut extensions = Vec::from(BUILTIN.map(|(extension, _)| extension));
        for extension in self.recipes.keys() {
            if !extensions.contains(&extension.as_str()) {
                extensions.push(extension);
            }
        }
        list(extensions.iter().map(|extension| format!(".{}", printable(extension))), "or")
    }

    pub(super) fn of(&self, path: &Path) -> Language<'_> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let builtin = BUILTIN.iter().find(|(known, _)| *known == extension);
        Language {
            builtin: builtin.map(|&(_, language)| language),
            recipe: self.recipes.get(&extension),
            extension,
        }
    }

    /// Returns what to tell of a file that is neither a program nor a source that can be built.
    pub(super) fn advice(&self, path: &Path) -> String {
        if !self.has_source(path) {
            return format!("Give an executable, or a file that ends in {}", self.extensions());
        }
        let extension = self.of(path).extension;
        let steps = match extension.as_str() {
            "go" => GO.to_owned(),
            "kt" => KOTLIN.to_owned(),
            _ => format!(
                "build = [\"COMPILER\", \"solution.{extension}\"]  # if it needs one\n\
                 run = [\"PROGRAM\", \"{{dir}}/FILE\"]"
            ),
        };
        format!(
            "No recipe builds .{extension} files. Add one to .puzzlebox.toml:\n[languages.{extension}]\n{steps}"
        )
    }
}

const GO: &str = r#"build = ["go", "build", "-o", "solution", "solution.go"]
run = ["{dir}/solution"]"#;

const KOTLIN: &str = r#"build = ["kotlinc", "solution.kt", "-include-runtime", "-d", "solution.jar"]
run = ["java", "-jar", "{dir}/solution.jar"]"#;
