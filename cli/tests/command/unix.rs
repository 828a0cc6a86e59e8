//! Links, permissions, devices and pipes.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

use crate::support::*;

/// Runs `script` in `folder`, beside an `in.mlir`. `"$0"` is the command.
fn shell(folder: &Path, script: &str) -> Outcome {
    fs::write(folder.join("in.mlir"), VALID).unwrap();
    Command::new("sh").args(["-c", script, PROGRAM]).current_dir(folder).output().unwrap().into()
}

fn names_in(folder: &Path) -> Vec<String> {
    let name = |entry: io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string().unwrap();
    let mut names: Vec<_> = fs::read_dir(folder).unwrap().map(name).collect();
    names.sort();
    names
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let closed = || io::pipe().unwrap().1;
    let (valid, invalid) = (scratch_file("pipe.mlir", VALID), scratch_file("bad.mlir", INVALID));
    let command = |arguments: &[&str]| {
        let mut command = Command::new(PROGRAM);
        command.args(arguments);
        command
    };
    for argument in [&valid, "--help", "--version", "--show-dialects"] {
        Outcome::from(command(&[argument]).stdout(closed()).output().unwrap()).printed();
    }
    Outcome::from(command(&[&invalid]).stderr(closed()).output().unwrap()).refusal();
    let chatty = [&valid, "--symbol-dce", "--mlir-print-ir-after-all", "--mlir-timing"];
    assert_eq!(
        Outcome::from(command(&chatty).stderr(closed()).output().unwrap()).printed(),
        PRINTED
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_one_line() {
    let folder = &scratch_folder("full");
    for flags in ["in.mlir", "in.mlir --emit-bytecode", "--help"] {
        shell(folder, &format!(r#""$0" {flags} >/dev/full"#))
            .says("cannot write to standard output");
    }
    shell(folder, r#""$0" in.mlir -o /dev/full"#).says("cannot write `/dev/full`");
    assert_eq!(shell(folder, r#""$0" missing 2>/dev/full"#).refusal(), "");
}

#[test]
fn a_write_that_fails_half_way_leaves_the_old_file_and_no_other() {
    let folder = &scratch_folder("half");
    let long = format!("module attributes {{a.b = \"{}\"}} {{}}", "x".repeat(100_000));
    fs::write(folder.join("long.mlir"), &long).unwrap();
    for output in ["long.mlir", "new.mlir"] {
        let script = format!(r#"trap "" XFSZ; ulimit -f 8; "$0" long.mlir -o {output}"#);
        shell(folder, &script).says("cannot write");
    }
    assert_eq!(fs::read_to_string(folder.join("long.mlir")).unwrap(), long);
    assert_eq!(names_in(folder), ["in.mlir", "long.mlir"]);
}

#[test]
fn a_draft_that_a_killed_run_left_is_no_obstacle() {
    let folder = &scratch_folder("draft");
    shell(folder, r#"touch .smalti-$$-0.tmp; exec "$0" in.mlir -o out"#).printed();
    assert_eq!(fs::read_to_string(folder.join("out")).unwrap(), PRINTED);
}

#[test]
fn links_stay_links() {
    let folder = &scratch_folder("links");
    fs::create_dir(folder.join("sub")).unwrap();
    let links =
        [("../in.mlir", "sub/old"), ("sub/old", "twice"), ("made", "sub/new"), ("loop", "loop")];
    for (target, link) in &links {
        symlink(target, folder.join(link)).unwrap();
    }
    for (link, file) in [("twice", "in.mlir"), ("sub/new", "sub/made")] {
        shell(folder, &format!(r#""$0" in.mlir -o {link}"#)).printed();
        assert_eq!(fs::read_to_string(folder.join(file)).unwrap(), PRINTED);
    }
    shell(folder, r#""$0" in.mlir -o loop"#).says("cannot write `loop`");
    assert!(links.iter().all(|(_, link)| folder.join(link).is_symlink()));
}

#[test]
fn the_old_permissions_are_kept_and_obeyed() {
    let path = scratch_folder("permissions").join("out").to_string_lossy().into_owned();
    fs::write(&path, "").unwrap();
    fs::set_permissions(&path, Permissions::from_mode(0o640)).unwrap();
    printed(&["-o", &path], VALID);
    assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o640);

    fs::set_permissions(&path, Permissions::from_mode(0o440)).unwrap();
    // Root may write to anything.
    let may_write = fs::write(&path, PRINTED).is_ok();
    assert_eq!(run(&["-o", &path], VALID).status == 0, may_write);
}

#[test]
fn devices_and_descriptors_are_written_in_place() {
    let folder = &scratch_folder("devices");
    assert_eq!(printed(&["-o", "/dev/null"], VALID), "");
    assert_eq!(printed(&["-o", "/dev/stdout"], VALID), PRINTED);
    let script = r#"{ echo a; "$0" in.mlir -o /dev/stdout; echo b; } >out
        "$0" in.mlir -o /dev/fd/3 3>>out; "$0" in.mlir -o /dev/stderr 2>>out; cat out"#;
    assert_eq!(shell(folder, script).printed(), format!("a\n{PRINTED}b\n{PRINTED}{PRINTED}"));
}

#[test]
fn a_file_past_the_limit_is_not_read() {
    let path = scratch_file("sparse.mlir", "");
    fs::File::create(&path).unwrap().set_len(1 << 32).unwrap();
    let outcome = run(&[&path], "");
    fs::remove_file(&path).unwrap();
    outcome.says("the limit is 4 GiB");
}

#[test]
#[cfg(target_os = "linux")]
fn paths_need_not_be_utf8() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let path = scratch_folder("latin1").join(OsStr::from_bytes(b"caf\xE9.mlir"));
    fs::write(&path, VALID).unwrap();
    run_os(&[path.as_path(), Path::new("-o"), &path], "").printed();
    assert_eq!(fs::read_to_string(&path).unwrap(), PRINTED);
    for flag in [&b"-o=caf\xE9.mlir"[..], b"--\xFF"] {
        run_os(&[OsStr::from_bytes(flag)], VALID).says("is not UTF-8");
    }
}
