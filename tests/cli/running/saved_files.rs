//! However a file was saved, it gives the clean file's result or a message with the cause.

use serde_json::json;

use crate::harness::project::{Project, TURN_GAMES};

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn line_ends_and_byte_order_marks_change_nothing() {
    let clean = TURN_GAMES.replace("both score", "둘 다 득점");
    let project = Project::empty().with("puzzles/내 퍼즐/턴 게임.TOML", &clean);
    let expected = project.run("run --format json").exits(0).says("내 퍼즐/턴 게임.TOML").stdout;
    project.run("accept").exits(0);

    let variants = [
        clean.replace('\n', "\r\n").into_bytes(),
        clean.replacen('\n', "\r\n", 3).into_bytes(),
        clean.trim_end().into(),
        clean.replace("turn_game", "Turn-Game").into_bytes(),
        format!("\u{feff}{clean}").into_bytes(),
        utf16(&clean.replace('\n', "\r\n"), u16::to_le_bytes),
        utf16(&clean, u16::to_be_bytes),
    ];
    for variant in variants {
        project.write("puzzles/내 퍼즐/턴 게임.TOML", variant);
        assert_eq!(project.run("run --format json").stdout, expected);
        project.run("check").exits(0);
    }
}

#[test]
fn another_encoding_is_refused_at_its_first_bad_byte() {
    let cp949_comment = b"type = \"turn_game\"\nx = 7 # \xbe\xdf\xb1\xb8\ny = 14\n";
    let ran =
        Project::empty().with("a.toml", cp949_comment).run("run a.toml --format json").exits(1);
    let error = &ran.says("save the text as UTF-8").json()["results"][0]["error"];
    assert_eq!(
        json!([error["message"], error["line"], error["column"]]),
        json!(["these bytes are not UTF-8", 2, 9])
    );
}
