//! What a Java source must be called, and which of its classes starts the program.

/// The names that `javac` and `java` need.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Names {
    /// Of the public class, which the file must be named after.
    pub(super) file: String,
    /// With its package.
    pub(super) main_class: String,
}

pub(super) fn names(source: &str) -> Names {
    let tokens = tokens(source);
    let (mut package, mut public, mut main, mut current) = (String::new(), None, None, None);
    let (mut depth, mut is_public) = (0_usize, false);
    for index in 0..tokens.len() {
        match (depth, &tokens[index..]) {
            (_, ["{", ..]) => depth += 1,
            (_, ["}", ..]) => depth = depth.saturating_sub(1),
            (0, ["package", rest @ ..]) if index == 0 => {
                package =
                    rest.iter().copied().take_while(|&token| token != ";").chain(["."]).collect();
            }
            (0, ["public", ..]) => is_public = true,
            (0, ["class" | "interface" | "enum" | "record", name, ..])
                if name.starts_with(is_in_word) =>
            {
                current = Some(*name);
                if is_public {
                    public = public.or(current);
                }
                is_public = false;
            }
            (1, ["void", "main", "(", ..]) if main.is_none() || current == public => main = current,
            _ => {}
        }
    }
    let file = public.or(main).unwrap_or("Main");
    Names { file: format!("{file}.java"), main_class: package + main.unwrap_or(file) }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '$')
}

/// Words, and each other character by itself, outside comments and literals.
fn tokens(mut rest: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        if let Some((opening, closing)) =
            SKIPPED.iter().find(|(opening, _)| rest.starts_with(opening))
        {
            rest = after(&rest[opening.len()..], closing, first != '/');
            continue;
        }
        let word_end = rest.find(|c| !is_in_word(c)).unwrap_or(rest.len());
        let (token, later) = rest.split_at(word_end.max(first.len_utf8()));
        if !first.is_whitespace() {
            tokens.push(token);
        }
        rest = later;
    }
    tokens
}

fn after<'a>(text: &'a str, closing: &str, has_escapes: bool) -> &'a str {
    let mut chars = text.chars();
    loop {
        if let Some(rest) = chars.as_str().strip_prefix(closing) {
            return rest;
        }
        match chars.next() {
            Some('\\') if has_escapes => chars.next(),
            None => return "",
            other => other,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_names_come_from_the_code_alone() {
        let main = "public static void main(String[] a) {}";
        let sources = [
            (format!("public final class 풀이 {{ {main} }}"), "풀이.java", "풀이"),
            (
                format!("package a.b;\nclass Util {{}} class Run {{ {main} }}"),
                "Run.java",
                "a.b.Run",
            ),
            (
                format!(
                    "public class Solution {{ public class Inner {{}} }} class Main {{ {main} }}"
                ),
                "Solution.java",
                "Main",
            ),
            (
                format!(
                    "// public class A {{\n/* class B */ class C {{ char c = '{{'; String s = \"\\\"{{\"; {main} }}"
                ),
                "C.java",
                "C",
            ),
            ("public class /*".to_owned(), "Main.java", "Main"),
        ];
        for (source, file, main_class) in sources {
            assert_eq!(
                names(&source),
                Names { file: file.to_owned(), main_class: main_class.to_owned() }
            );
        }
    }
}
