//! Runs `.mlir` files by their `// RUN:` lines, as LLVM's lit does, but in this process.

mod commands;
mod diff;
mod files;
mod runner;
mod script;
mod shell;
mod unused;

use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use libtest_mimic::{Arguments, Trial};

use crate::opt::Tool;
use crate::{Result, bail};

/// The `.mlir` files of a folder as tests. Each says in its `// RUN:` lines how it is checked, with your
/// [`Tool`] under its name, `FileCheck`, `diff`, `not`, `cat` and `echo`.
///
/// This is all of a test target that has `harness = false` in `Cargo.toml`:
///
/// ```no_run
/// # fn tool() -> smalti::opt::Tool { smalti::opt::Tool::new("my-opt", "1.0", smalti::context) }
/// fn main() -> std::process::ExitCode {
///     smalti::testing::TextTests::new(tool(), "tests/text").main()
/// }
/// ```
///
/// Files named `*.out.mlir` hold expected output, and are not tests. Nor are those in a folder `Inputs`.
#[derive(Clone, Debug)]
#[must_use]
pub struct TextTests {
    tool: Tool,
    folders: Vec<PathBuf>,
    bless: bool,
}

impl TextTests {
    /// The tests in `folder` and in the folders under it. Cargo runs tests in the root of their package,
    /// so a relative path starts there.
    pub fn new(tool: Tool, folder: impl Into<PathBuf>) -> Self {
        let bless = env::var_os("SMALTI_BLESS").is_some_and(|value| value == "1");
        Self { tool, folders: vec![folder.into()], bless }
    }

    /// Adds the tests in another folder.
    pub fn with_folder(mut self, folder: impl Into<PathBuf>) -> Self {
        self.folders.push(folder.into());
        self
    }

    /// Whether `diff` rewrites an expected-output file that differs. By default it does if the
    /// environment has `SMALTI_BLESS=1`.
    pub fn bless(self, bless: bool) -> Self {
        Self { bless, ..self }
    }

    /// Runs the tests as Rust's own harness would, by the arguments of the process. Each is named by its
    /// path.
    #[must_use]
    pub fn main(&self) -> ExitCode {
        let tests = Arc::new(self.clone());
        let mut trials = Vec::new();
        for (path, found) in self.files() {
            let name = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
            let tests = Arc::clone(&tests);
            trials.push(Trial::test(name, move || Ok(tests.run_one(&path, found)?)));
        }
        libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
    }

    /// Runs all the tests in turn, as from an ordinary `#[test]`. The error tells of each that fails.
    pub fn run(&self) -> Result<()> {
        let mut failures = Vec::new();
        for (path, found) in self.files() {
            if let Err(error) = self.run_one(&path, found) {
                failures.push(error.to_string());
            }
        }
        if !failures.is_empty() {
            bail!("{}", failures.join("\n\n"));
        }
        Ok(())
    }

    /// A folder that gives no tests stands in for them, with its error.
    fn files(&self) -> Vec<(PathBuf, Result<()>)> {
        let mut files = Vec::new();
        for folder in &self.folders {
            match files::tests_in(folder) {
                Ok(paths) => files.extend(paths.into_iter().map(|path| (path, Ok(())))),
                Err(error) => files.push((folder.clone(), Err(error))),
            }
        }
        files
    }

    fn run_one(&self, path: &Path, found: Result<()>) -> Result<()> {
        found?;
        runner::run_file(&self.tool, path, self.bless)
    }
}
