//! The compilers, interpreters and validator that some tests need.

use std::io::{Seek, Write};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, io};

use serde_json::{Value, json};

/// Python's own program, for tests that start it often. A version manager's script in its place
/// takes three times as long.
pub static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let asked = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    asked.map(|told| String::from_utf8_lossy(&told.stdout).trim().to_owned()).unwrap_or_default()
});

const VALIDATE: &str = "
import json, sys
try:
    from jsonschema import Draft7Validator as Validator
except ImportError:
    sys.exit()
schema, values = json.load(sys.stdin.buffer)
Validator.check_schema(schema)
print(json.dumps([Validator(schema).is_valid(value) for value in values]))
";

/// A missing tool skips its test and says so. In CI it fails the test.
pub fn has(tool: &str) -> bool {
    let is_there = Command::new(tool).arg("--version").output().is_ok();
    if !is_there {
        skip(tool);
    }
    is_there
}

/// Whether each value fits a schema, which must be valid draft-07. `None` skips the test.
///
/// Python's jsonschema decides. The Rust one would be a tenth of the time to build the tests.
pub fn fit_schema(schema: &Value, values: &[Value]) -> Option<Vec<bool>> {
    // A package of the system is only seen by the system's Python.
    for python in [&PYTHON, "/usr/bin/python3"] {
        let mut input = tempfile::tempfile().unwrap();
        input.write_all(json!([schema, values]).to_string().as_bytes()).unwrap();
        input.rewind().unwrap();
        let Ok(told) = Command::new(python).args(["-c", VALIDATE]).stdin(input).output() else {
            continue;
        };
        assert!(told.status.success(), "{}", String::from_utf8_lossy(&told.stderr));
        if !told.stdout.is_empty() {
            return Some(serde_json::from_slice(&told.stdout).unwrap());
        }
    }
    skip("Python's jsonschema");
    None
}

fn skip(missing: &str) {
    assert!(env::var_os("PUZZLEBOX_REQUIRE_TOOLS").is_none(), "{missing} is missing");
    // Not `eprintln!`, which the test runner would hide.
    let line = format!("skipped a test, because {missing} is missing\n");
    io::stderr().write_all(line.as_bytes()).unwrap();
}
