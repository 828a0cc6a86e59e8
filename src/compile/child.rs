//! The child process, and the folder through which it is spoken to. `driver.py` lists the files.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::{env, fs};

use tempfile::TempDir;

use crate::{Diagnostic, Result};

const DRIVER: &str = include_str!("driver.py");
const HOW_TO_INSTALL: &str = "install Triton with `pip install triton`, \
     and name its Python with `SMALTI_PYTHON` or `Compiler::python`";
/// How much of the end of a log an error quotes, when nothing in it is recognized.
const QUOTED_LINES: usize = 10;

#[derive(Clone, Debug)]
pub(super) struct Python {
    pub program: OsString,
    pub variables: Vec<(OsString, OsString)>,
}

impl Python {
    pub fn from_environment() -> Self {
        let named = env::var_os("SMALTI_PYTHON").filter(|program| !program.is_empty());
        Self { program: named.unwrap_or_else(|| "python3".into()), variables: Vec::new() }
    }
}

/// One run of the driver, in a folder of its own.
pub(super) struct Job {
    folder: TempDir,
}

impl Job {
    pub fn new() -> Result<Self> {
        let mut builder = tempfile::Builder::new();
        builder.prefix("smalti-");
        // Python runs what it finds in this folder, so nobody else may write there.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.tempdir().map_err(|error| {
            Diagnostic::new(format_args!("cannot make a temporary folder for Triton: {error}"))
        })?;
        Ok(Self { folder })
    }

    pub fn write_module(&self, text: &str) -> Result<()> {
        self.write("kernel.ttir", text).map(drop)
    }

    fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.folder.path().join(name);
        match fs::write(&path, text) {
            Ok(()) => Ok(path),
            Err(error) => {
                Err(Diagnostic::new(format_args!("cannot write `{}`: {error}", path.display())))
            }
        }
    }

    /// Waits for the driver to end. No shell is involved.
    pub fn run(self, python: &Python, arguments: &[String]) -> Result<Finished> {
        let program = python.program.to_string_lossy().into_owned();
        let mut command = Command::new(&python.program);
        command.arg(self.write("driver.py", DRIVER)?).args(arguments);
        command.envs(python.variables.iter().cloned());
        // The first variable would drop the PTX. The second would override the target that was asked for.
        command.env_remove("TRITON_STORE_BINARY_ONLY").env_remove("TRITON_OVERRIDE_ARCH");
        // When ptxas fails, Triton leaves its input behind. Here it is found, and then removed.
        command.env("TMPDIR", self.folder.path());
        let output = command.output().map_err(|error| {
            Diagnostic::new(format_args!("cannot run `{program}`: {error}"))
                .with_note(HOW_TO_INSTALL)
        })?;
        let log = String::from_utf8_lossy(&output.stderr).into_owned();
        Ok(Finished { folder: self.folder, program, status: output.status, log })
    }
}

/// What a run of the driver left. Dropping it removes the folder.
pub(super) struct Finished {
    folder: TempDir,
    program: String,
    pub status: ExitStatus,
    /// Its standard error.
    pub log: String,
}

impl Finished {
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn read(&self, name: &str) -> Result<Vec<u8>> {
        fs::read(self.folder().join(name)).map_err(|error| {
            Diagnostic::new(format_args!("Triton ended well, but left no `{name}`: {error}"))
        })
    }

    pub fn read_text(&self, name: &str) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.read(name)?).into_owned())
    }

    /// What Python raised. There is none after an abort.
    pub fn exception(&self) -> Option<String> {
        self.read_text("exception").ok()
    }

    /// The version, or why the driver did not get as far as importing Triton.
    pub fn triton_version(&self) -> Result<String> {
        if let Ok(version) = self.read_text("version") {
            return Ok(version);
        }
        let reason = match self.exception() {
            Some(exception) => exception,
            None => format!("it ended with {}", self.status),
        };
        let error =
            Diagnostic::new(format_args!("`{}` cannot import Triton: {reason}", self.program));
        Err(self.quote_log(error).with_note(HOW_TO_INSTALL))
    }

    /// Adds the end of the log to `error`.
    pub fn quote_log(&self, error: Diagnostic) -> Diagnostic {
        let lines: Vec<_> = self.log.trim().lines().collect();
        if lines.is_empty() {
            return error;
        }
        let end = &lines[lines.len().saturating_sub(QUOTED_LINES)..];
        error.with_note(format_args!("the last that it printed was:\n{}", end.join("\n")))
    }
}
