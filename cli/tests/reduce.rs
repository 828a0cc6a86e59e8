//! `smalti-reduce`. Its commands here are those of a POSIX shell.
#![cfg(unix)]

use std::fs;
use std::io::Read;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use smalti::bytecode::{self, WriteOptions};
use smalti::mosaic;
use smalti::prelude::*;

const INPUT: &str = "func.func @f(%x: f32) -> f32 {
  %0 = math.log %x : f32
  %1 = math.exp %0 : f32
  %2 = math.sin %1 : f32
  return %2 : f32
}";

const SMALL: &str =
    "module {\n  func.func @f(%arg0: f32) {\n    %0 = math.exp %arg0 : f32\n    return\n  }\n}\n";

/// Passes on the input, fails on an empty module, and hangs in a child once `math.sin` is gone.
const HANGS: &str = "grep -q math.exp $0 || exit 1; grep -q math.sin $0 && exit 0
    sleep 1000 >alive & wait";

/// A folder with the input `in.ttir`, and `tmp` for the command's temporary files.
struct Folder(PathBuf);

impl Folder {
    fn new(name: &str, input: impl AsRef<[u8]>) -> Self {
        let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("reduce").join(name);
        _ = fs::remove_dir_all(&path);
        fs::create_dir_all(path.join("tmp")).unwrap();
        fs::write(path.join("in.ttir"), input).unwrap();
        Self(path)
    }

    fn command(&self, flags: &str, test: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_smalti-reduce"));
        command.current_dir(&self.0).env("TMPDIR", self.0.join("tmp"));
        command.arg("in.ttir").args(flags.split_whitespace()).arg("--").args(test);
        command
    }

    /// Returns the standard error.
    #[track_caller]
    fn run(&self, flags: &str, test: &[&str], status: i32) -> String {
        let output = self.command(flags, test).output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(status), "{errors}");
        assert_eq!(output.stdout, b"");
        self.assert_clean();
        errors
    }

    fn assert_clean(&self) {
        assert_eq!(fs::read_dir(self.0.join("tmp")).unwrap().count(), 0);
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }

    /// The pipe that the child in [`HANGS`] holds open for as long as it lives.
    fn pipe(&self) -> PathBuf {
        let pipe = self.0.join("alive");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        pipe
    }
}

#[track_caller]
fn assert_holds(text: &str, part: &str) {
    assert!(text.contains(part), "`{part}` is not in\n{text}");
}

#[test]
fn it_reduces_and_shows_progress_but_not_the_commands_output() {
    let folder = Folder::new("plain", INPUT);
    let test =
        "echo noise; echo noise >&2; cat; case $0 in *.ttir) grep -q math.exp $0;; *) false; esac";
    let errors = folder.run("-o small", &["sh", "-c", test], 0);
    assert_eq!(folder.read("small"), SMALL);
    assert_eq!(folder.read("in.ttir"), INPUT);
    assert_holds(&errors, "try 0: 6 ops");
    assert_holds(&errors, "done: `small` has 4 of 6 ops");
    assert!(!errors.contains("noise"), "{errors}");
}

#[test]
fn the_output_may_be_the_input() {
    let folder = Folder::new("in-place", INPUT);
    folder.run("-o in.ttir", &["grep", "-q", "math.exp"], 0);
    assert_eq!(folder.read("in.ttir"), SMALL);
}

#[test]
fn locations_stay_while_the_command_needs_them() {
    let folder = Folder::new("locations", INPUT.replace("%0 : f32", "%0 : f32 loc(\"k.py\":7:1)"));
    folder.run("-o small", &["grep", "-q", "k.py"], 0);
    assert_holds(&folder.read("small"), "loc(\"k.py\":7:1)");
    folder.run("-o small", &["grep", "-q", "math.exp"], 0);
    assert_eq!(folder.read("small"), SMALL);
}

#[test]
fn bytecode_and_payloads_stay_what_they_are() {
    let cx = &mut smalti::context();
    let plain = smalti::parse_module(cx, INPUT).unwrap();
    let payload = mosaic::serialize(cx, plain, mosaic::Version::new(15).unwrap()).unwrap();
    for (module, version) in [(plain, bytecode::LATEST_VERSION), (payload, 0)] {
        let input = bytecode::write(cx, module, WriteOptions::new().version(version)).unwrap();
        let folder = Folder::new("bytecode", &input);
        folder.run("-o small", &["grep", "-q", "exp"], 0);
        let output = fs::read(folder.0.join("small")).unwrap();
        assert_eq!(output[..5], input[..5]);
        let mut small = bytecode::read(cx, &output).unwrap();
        if module == payload {
            assert_eq!(small.attr(cx, "stable_mosaic.version").unwrap().as_integer(cx), Some(15));
            small = mosaic::deserialize(cx, small).unwrap();
            small.remove_attr(cx, "stable_mosaic.version").unwrap();
        }
        assert_eq!(small.display(cx).to_string().trim_end(), SMALL.trim_end());
    }
}

#[test]
fn unregistered_ops_need_the_flag() {
    let folder = Folder::new("unregistered", "\"my.a\"() : () -> ()\n\"my.b\"() : () -> ()");
    assert_holds(&folder.run("-o small", &["grep", "-q", "my.b"], 1), "in.ttir:1:");
    let flags = "-o small --allow-unregistered-dialect --mlir-print-op-generic";
    folder.run(flags, &["grep", "-q", "my.b"], 0);
    assert_eq!(
        folder.read("small"),
        "\"builtin.module\"() ({\n  \"my.b\"() : () -> ()\n}) : () -> ()\n"
    );
}

#[test]
fn what_cannot_work_is_an_error_that_writes_nothing() {
    let folder = Folder::new("errors", format!("// remark\n{INPUT}"));
    let errors = folder.run("-o small", &["sh", "-c", "echo the cause >&2; exit 3"], 1);
    for part in ["not interesting", "exit status: 3", "the cause"] {
        assert_holds(&errors, part);
    }
    assert_holds(&folder.run("-o small", &["grep", "-q", "remark"], 1), "the file's own bytes");
    assert_holds(&folder.run("-o small", &["./missing"], 1), "cannot run `./missing`");
    assert_holds(
        &folder.run("-o small --timeout 0.05", &["sh", "-c", "sleep 1000"], 1),
        "--timeout",
    );
    assert_holds(&folder.run("-o small --timeout 0", &["true"], 2), "seconds above 0");
    assert_holds(&folder.run("-o tmp", &["true"], 1), "regular file");
    assert!(!folder.0.join("small").exists());
}

#[test]
fn a_command_that_takes_anything_gets_a_warning_and_cannot_destroy_the_input() {
    let folder = Folder::new("anything", INPUT);
    assert_holds(
        &folder.run("-o small", &["true"], 0),
        "warning: the command exits with 0 on an empty",
    );
    assert_eq!(folder.read("small"), "module {\n}\n");
    folder.run("-o in.ttir", &["true"], 1);
    assert_eq!(folder.read("in.ttir"), INPUT);
}

#[test]
fn a_try_that_hangs_is_killed_with_its_children_and_rejected() {
    let folder = Folder::new("timeout", INPUT);
    let pipe = folder.pipe();
    // Only one try hangs, so that the limit can be generous.
    let test = HANGS.replace("sleep", "mkdir once || exit 1; sleep");
    let mut command = folder.command("-o small --timeout 3", &["sh", "-c", &test]);
    let reducer = command.stderr(Stdio::piped()).spawn().unwrap();
    // This ends when the child does.
    assert_eq!(fs::read(pipe).unwrap(), b"");
    let output = reducer.wait_with_output().unwrap();
    assert!(output.status.success());
    assert_holds(&String::from_utf8_lossy(&output.stderr), "timed out");
    assert_holds(&folder.read("small"), "math.sin");
}

#[test]
fn a_signal_leaves_the_best_module_and_nothing_else() {
    for (signal, status) in [(Signal::INT, 130), (Signal::TERM, 143)] {
        let folder = Folder::new("signal", INPUT);
        let pipe = folder.pipe();
        let mut command = folder.command("-o small --timeout 1000", &["sh", "-c", HANGS]);
        let mut reducer = command.stderr(Stdio::null()).spawn().unwrap();
        // Opening waits for the child to start, and reading for it to end.
        let mut alive = fs::File::open(pipe).unwrap();
        kill_process(Pid::from_child(&reducer), signal).unwrap();
        assert_eq!(alive.read(&mut [0]).unwrap(), 0);
        assert_eq!(reducer.wait().unwrap().code(), Some(status));
        let small = folder.read("small");
        assert_holds(&small, "math.exp");
        // The function's result was dropped before the first try that hangs.
        assert_holds(&small, "return\n");
        folder.assert_clean();
    }
}
