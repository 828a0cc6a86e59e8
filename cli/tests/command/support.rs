//! Running the command.

use std::ffi::OsStr;
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_smalti-opt");
pub const VALID: &str = "%0 = arith.constant 1 : i32\n";
pub const PRINTED: &str = "module {\n  %c1_i32 = arith.constant 1 : i32\n}\n\n";
pub const INVALID: &str = "%0 = arith.constant 1.0 : f32\n%1 = arith.addi %0, %0 : f32\n";

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
        let status = output.status.code().expect("a signal ended the command");
        Self { status, stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl Outcome {
    #[track_caller]
    pub fn printed(self) -> String {
        assert_eq!((self.status, &*self.stderr), (0, ""));
        self.stdout
    }

    #[track_caller]
    pub fn refusal(self) -> String {
        assert_eq!((self.status, &*self.stdout), (1, ""), "{}", self.stderr);
        self.stderr
    }

    /// It must fail with one line, which holds `part`.
    #[track_caller]
    pub fn says(self, part: &str) {
        let error = self.refusal();
        assert!(error.contains(part) && error.lines().count() == 1, "{error}");
    }
}

pub fn run_os(arguments: &[impl AsRef<OsStr>], stdin: impl AsRef<[u8]>) -> Outcome {
    let mut child = Command::new(PROGRAM)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The command may end without reading.
    _ = child.stdin.take().unwrap().write_all(stdin.as_ref());
    child.wait_with_output().unwrap().into()
}

pub fn run(arguments: &[&str], stdin: impl AsRef<[u8]>) -> Outcome {
    run_os(arguments, stdin)
}

#[track_caller]
pub fn printed(arguments: &[&str], stdin: &str) -> String {
    run(arguments, stdin).printed()
}

#[track_caller]
pub fn refusal(arguments: &[&str], stdin: &str) -> String {
    run(arguments, stdin).refusal()
}

/// A folder with nothing in it.
pub fn scratch_folder(name: &str) -> PathBuf {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    _ = fs::remove_dir_all(&path);
    fs::create_dir_all(&path).unwrap();
    path
}

pub fn scratch_file(name: &str, content: &str) -> String {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, content).unwrap();
    path.to_string_lossy().into_owned()
}
