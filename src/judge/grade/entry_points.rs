//! Where a source has its `main` and its function `solution`.

use super::call::Call;
use super::languages::Builtin;
use super::tokens::{is_in_word, tokens};

/// No list of parameters is longer, and no class is deeper. This keeps the reading linear.
const MAX_PARAMETER_TOKENS: usize = 200;
const MAX_DEPTH: usize = 16;

/// Where a source can be entered. Classes are named as their language's tools want them, and the
/// name is empty outside any class.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct EntryPoints {
    /// The name that `javac` needs the file to have, after its public class.
    pub(super) java_file: String,
    /// No `main` is static, in a class, and has a parameter, as older versions of Java demand.
    pub(super) needs_java_25: bool,
    /// The class of `main`.
    pub(super) main: Option<String>,
    /// The class of a `solution` that takes the kind's arguments.
    pub(super) function: Option<String>,
    /// The source has a `solution` that plays a game through `submit`, whichever kind is graded.
    pub(super) plays: bool,
    /// The byte offsets at which the source defines a `submit` of its own, for its author's tests.
    pub(super) own_submits: Vec<usize>,
}

impl EntryPoints {
    pub(super) fn of(language: Builtin, source: &str, call: &Call) -> Self {
        let tokens = tokens(language, source);
        let package: String = match &tokens[..] {
            ["package", rest @ ..] => {
                rest.iter().copied().take_while(|&token| token != ";").chain(["."]).collect()
            }
            _ => String::new(),
        };
        let name = |classes: &[&str]| match language {
            // Since Java 25, a method outside any class belongs to one that is named after the file.
            Builtin::Java if classes.is_empty() => "Main".to_owned(),
            Builtin::Java => format!("{package}{}", classes.join("$")),
            _ => classes.join("::"),
        };

        // For each open brace, the class that it began.
        let mut scopes: Vec<Option<&str>> = Vec::new();
        let classes =
            |scopes: &[_]| Vec::from_iter(scopes.iter().take(MAX_DEPTH).copied().flatten());
        let (mut opening, mut is_public, mut public) = (None, false, None);
        let (mut mains, mut function): (Vec<Vec<&str>>, _) = (Vec::new(), None);
        let (mut plays, mut has_classic_main, mut own_submits) = (false, false, Vec::new());
        let links_submit = matches!(language, Builtin::C | Builtin::Cpp)
            && tokens.windows(3).any(
                |near| matches!(near, [before, "submit", "("] if !matches!(*before, "." | ">")),
            );
        for index in 0..tokens.len() {
            let (before, rest) = tokens.split_at(index);
            match rest {
                ["{", ..] => scopes.push(opening.take()),
                ["}", ..] => drop(scopes.pop()),
                [";", ..] => opening = None,
                // In C++ that `class` was a template's parameter, or a returned type.
                ["(", ..] if language == Builtin::Cpp => opening = None,
                ["public", ..] if scopes.is_empty() => is_public = true,
                [keyword, class, ..]
                    if begins_class(language, keyword) && class.starts_with(is_in_word) =>
                {
                    opening = Some(*class);
                    if std::mem::take(&mut is_public) {
                        public = public.or(opening);
                    }
                }
                ["main", "(", ..] if language != Builtin::Java || before.ends_with(&["void"]) => {
                    mains.push(classes(&scopes));
                    let is_static = before.iter().rev().take(4).any(|&token| token == "static");
                    has_classic_main |=
                        is_static && !scopes.is_empty() && rest.get(2) != Some(&")");
                }
                [submit @ "submit", after @ ..]
                    if links_submit
                        && scopes.is_empty()
                        && parameters(language, before, after).is_some() =>
                {
                    own_submits.push(submit.as_ptr().addr() - source.as_ptr().addr());
                }
                ["solution", after @ ..] => {
                    let Some(list) = parameters(language, before, after) else { continue };
                    let suits = |call: &Call| {
                        call.parameters(language).is_some_and(|count| takes(list, count))
                    };
                    plays |= suits(&Call::WithSubmit) && (links_submit || list.contains(&"submit"));
                    let mut owner = classes(&scopes);
                    if let [.., class, ":", ":"] = before {
                        owner.push(class);
                    }
                    if function.is_none() && suits(call) {
                        function = Some(name(&owner));
                    }
                }
                _ => {}
            }
        }
        let main =
            mains.iter().min_by_key(|classes| (classes.len(), classes.first() != public.as_ref()));
        let file = match main.map(|classes| classes.first().copied()) {
            Some(None) => None,
            Some(outermost) => public.or(outermost),
            None => public,
        };
        Self {
            java_file: format!("{}.java", file.unwrap_or("Main")),
            needs_java_25: language == Builtin::Java && main.is_some() && !has_classic_main,
            main: main.map(|classes| name(classes)),
            function,
            plays,
            own_submits,
        }
    }
}

/// Returns whether a source in any language is meant as a function. It is if its `solution` takes
/// `submit`, or if nothing calls `solution` and there is no `main`.
pub(super) fn is_a_function(source: &str) -> bool {
    let tokens = tokens(Builtin::C, source);
    let has_function = |name| tokens.windows(2).any(|pair| pair == [name, "("]);
    let mentions = tokens.iter().filter(|&&token| token == "solution").count();
    if mentions == 1 && has_function("solution") && !has_function("main") {
        return true;
    }
    for index in 0..tokens.len() {
        let near = &tokens[index..tokens.len().min(index + MAX_PARAMETER_TOKENS)];
        if let ["solution", "(", rest @ ..] = near
            && until_closed(rest).is_some_and(|list| list.contains(&"submit"))
        {
            return true;
        }
    }
    false
}

fn begins_class(language: Builtin, word: &str) -> bool {
    match language {
        Builtin::Java => matches!(word, "class" | "interface" | "enum" | "record"),
        Builtin::Cpp => matches!(word, "class" | "struct" | "namespace"),
        Builtin::JavaScript => word == "class",
        _ => false,
    }
}

/// Returns the tokens of the parameters, if the name between `before` and `after` is being defined.
fn parameters<'a>(
    language: Builtin,
    before: &[&str],
    after: &'a [&'a str],
) -> Option<&'a [&'a str]> {
    let after = &after[..after.len().min(MAX_PARAMETER_TOKENS)];
    match (language, after) {
        (Builtin::Python, ["(", rest @ ..]) if before.ends_with(&["def"]) => {
            let list = until_closed(rest)?;
            Some(if let ["self" | "cls", ",", others @ ..] = list { others } else { list })
        }
        (Builtin::Python, ["=", "lambda", rest @ ..]) => rest.split(|&token| token == ":").next(),
        (Builtin::JavaScript, ["=", value @ ..]) => {
            match value.strip_prefix(&["async"]).unwrap_or(value) {
                ["(", rest @ ..]
                | ["function", "(", rest @ ..]
                | ["function", _, "(", rest @ ..] => until_closed(rest),
                [only, "=", ">", ..] => Some(std::slice::from_ref(only)),
                _ => None,
            }
        }
        (Builtin::JavaScript | Builtin::C | Builtin::Cpp | Builtin::Java, ["(", rest @ ..]) => {
            let list = until_closed(rest)?;
            let has_body = matches!(
                rest[list.len() + 1..],
                ["{" | "const" | "noexcept" | "throws", ..] | ["-", ">", ..]
            );
            has_body.then_some(list)
        }
        _ => None,
    }
}

fn until_closed<'a>(tokens: &'a [&'a str]) -> Option<&'a [&'a str]> {
    let mut depth = 1;
    for (index, &token) in tokens.iter().enumerate() {
        depth = depth + usize::from(token == "(") - usize::from(token == ")");
        if depth == 0 {
            return Some(&tokens[..index]);
        }
    }
    None
}

/// Returns whether a function with these parameters can be called with so many arguments.
fn takes(parameters: &[&str], arguments: usize) -> bool {
    let (mut required, mut optional) = (0, 0);
    for parameter in one_by_one(parameters) {
        match parameter {
            [] | ["void"] | ["/"] => {}
            // In Python, what follows these is given by name.
            ["*"] | ["*", "*", ..] => break,
            // `*args` and `...args` take any number.
            ["*" | ".", ..] => return required <= arguments,
            _ if parameter.contains(&"=") => optional += 1,
            _ => required += 1,
        }
    }
    (required..=required + optional).contains(&arguments)
}

/// Splits a list at the commas that are inside no brackets.
fn one_by_one<'a>(parameters: &'a [&'a str]) -> impl Iterator<Item = &'a [&'a str]> {
    let mut depth = 0;
    parameters.split(move |&token| {
        match token {
            "(" | "[" | "{" | "<" => depth += 1,
            ")" | "]" | "}" | ">" => depth -= 1,
            _ => {}
        }
        token == "," && depth == 0
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::grade::call::{Parameter, Shape};

    #[test]
    fn the_names_for_java_come_from_the_code_alone() {
        let sources = [
            ("public final class 풀이 { MAIN }", "풀이.java", Some("풀이")),
            ("package a.b;\nclass Util {} class Run { MAIN }", "Run.java", Some("a.b.Run")),
            (
                "public class Solution { public class Inner {} } class Main { MAIN }",
                "Solution.java",
                Some("Main"),
            ),
            ("class A { static class B { MAIN } }", "A.java", Some("A$B")),
            ("class A { MAIN } public class B { MAIN }", "B.java", Some("B")),
            (
                "// public class A {\n/* class B */ class C { char c = '{'; String s = \"\\\"{\"; MAIN }",
                "C.java",
                Some("C"),
            ),
            ("public class A {} void main() {}", "Main.java", Some("Main")),
            ("public class /*", "Main.java", None),
        ];
        for (source, file, main) in sources {
            let source = source.replace("MAIN", "public static void main(String[] a) {}");
            let entry_points = EntryPoints::of(Builtin::Java, &source, &Call::WithSubmit);
            assert_eq!(
                (entry_points.java_file.as_str(), entry_points.main.as_deref()),
                (file, main)
            );
        }
    }

    #[test]
    fn a_function_is_one_that_is_defined_and_takes_the_arguments() {
        use Builtin::{Cpp, Java, JavaScript, Python};
        let sources = [
            (Python, "def solution(x: int, y: dict[int, int], debug=False,):", Some("")),
            (Python, "class A:\n def solution(self, x, y):", Some("")),
            (Python, "solution = lambda x, y: 0", Some("")),
            (Python, "def solution(*scores):", Some("")),
            (Python, "def solution(x, y, /, *, debug=False, **rest):", Some("")),
            (Python, "def solution(x, *, y=0):", None),
            (
                JavaScript,
                "s = s.replace(/\\/*[/*]/, 4 / 2 / 1); function solution(x, y) {}",
                Some(""),
            ),
            (Python, "def solution():", None),
            (Python, "def solution(n, x, y):", None),
            (Python, "# def solution(x, y):\n'''\ndef solution(x, y):'''\nsolution(1, 2)", None),
            (JavaScript, "s.split(/'/);\nconst solution = async ([x, _], y) => 0", Some("")),
            (JavaScript, "class A { solution(x, y) {} }", Some("A")),
            (JavaScript, "if (solution(1, 2)) {} let solution = x => 0", None),
            (Cpp, "int m[1'000]; template <class T> T solution(map<T, T> x, T y) {}", Some("")),
            (
                Cpp,
                "struct A { int solution(int, int); }; int A::solution(int x, int y) {}",
                Some("A"),
            ),
            (
                Java,
                "package p; class A { class B { int solution(long x, long y) throws E {} } }",
                Some("p.A$B"),
            ),
        ];
        for (language, source, owner) in sources {
            let call = Call::WithArguments(
                ["x", "y"].map(|name| Parameter { name, shape: Shape::Integer }).into(),
            );
            assert_eq!(
                EntryPoints::of(language, source, &call).function.as_deref(),
                owner,
                "{source}"
            );
        }
    }
}
