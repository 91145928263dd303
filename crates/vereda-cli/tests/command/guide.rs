//! The manual's examples print what it says they do.

use super::shell;

/// Runs each line that begins with `$` in the page's `console` blocks, all in one folder.
fn check(page: &str) {
    let folder = tempfile::tempdir().unwrap();
    let blocks = page.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let sessions: String = blocks.collect();
    assert!(sessions.starts_with("$ "));
    for example in sessions[2..].trim_end().split("\n$ ") {
        let (line, expected) = example.split_once('\n').unwrap_or((example, ""));
        assert_eq!(shell(&folder, &format!("({line}) 2>&1")).out.trim_end(), expected, "{line}");
    }
}

#[test]
fn rules() {
    check(include_str!("../../../../docs/rules.md"));
}

#[test]
fn command() {
    check(include_str!("../../../../docs/command.md"));
}

#[test]
fn meshes() {
    check(include_str!("../../../../docs/meshes.md"));
}

#[test]
fn files() {
    check(include_str!("../../../../docs/files.md"));
}
