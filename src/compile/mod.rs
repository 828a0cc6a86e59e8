//! Compiling a Triton kernel with the Triton that is installed, from a `build.rs` or at run time.
//!
//! A [`Compiler`] gives a [`CompiledKernel`], which has the code and all that a launch needs.
//! `docs/shipping.md` is the guide.

mod child;
mod compiled;
mod constants;
mod entry;
mod failure;
mod reply;
mod target;

use std::ffi::OsString;
use std::sync::OnceLock;

use self::child::{Job, Python};
pub use self::compiled::{CompiledKernel, Parameter, Role, Scratch, TensorMap};
use self::entry::Entry;
use self::target::Target;
use crate::builtin::ModuleOp;
use crate::dialects::__private::TritonVersion;
use crate::{Context, PrintOptions, Release, Result, ensure};

/// The most threads that a block can have, on NVIDIA's GPUs and on AMD's.
const MOST_THREADS: u32 = 1024;

/// Hands modules to the installed Triton, which runs in a child process and needs no GPU.
///
/// ```no_run
/// use smalti::triton::{self, *};
///
/// let cx = &mut smalti::context();
/// let module = triton::kernel(cx, "clear", [ptr(F32)], |k, [x]| {
///     (x + k.arange(0..256)).store(0.0);
/// })?;
/// let kernel = Compiler::new("cuda:90")?.num_warps(8).compile(cx, module)?;
/// assert_eq!((kernel.name.as_str(), kernel.threads), ("clear", 256));
/// # Ok::<(), smalti::Diagnostic>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Compiler {
    target: Target,
    num_warps: u32,
    num_stages: Option<u32>,
    python: Python,
    /// What the installed Triton is, once it has been asked.
    release: OnceLock<Release>,
}

impl Compiler {
    /// A compiler for a target that is spelled as in Triton's IR: `cuda:90` for a compute capability,
    /// or `hip:gfx942`.
    ///
    /// # Errors
    ///
    /// If `target` has neither form. Whether Triton knows it shows only in [`compile`](Self::compile).
    pub fn new(target: &str) -> Result<Self> {
        let target = Target::parse(target)?;
        let python = Python::from_environment();
        Ok(Self { target, num_warps: 4, num_stages: None, python, release: OnceLock::new() })
    }

    /// How many warps run each program: a power of two, and 4 by default.
    pub fn num_warps(self, num_warps: u32) -> Self {
        Self { num_warps, ..self }
    }

    /// How many stages the pipeline of a loop has. The default is Triton's for the target.
    pub fn num_stages(self, num_stages: u32) -> Self {
        Self { num_stages: Some(num_stages), ..self }
    }

    /// The Python that has Triton, as a path or a name to look up in `PATH`. It is a program, and no
    /// command line. The default is the variable `SMALTI_PYTHON`, or else `python3`.
    pub fn python(mut self, program: impl Into<OsString>) -> Self {
        self.python.program = program.into();
        self.release.take();
        self
    }

    /// Sets a variable for Triton, such as `TRITON_CACHE_DIR`. It inherits all the others.
    pub fn env(mut self, name: impl Into<OsString>, value: impl Into<OsString>) -> Self {
        self.python.variables.push((name.into(), value.into()));
        self.release.take();
        self
    }

    /// Asks the installed Triton for its version, such as `3.9.0`.
    ///
    /// # Errors
    ///
    /// If there is no Python, or it has no Triton.
    pub fn triton_version(&self) -> Result<String> {
        let finished = Job::new()?.run(&self.python, &[])?;
        finished.triton_version()
    }

    /// Compiles the kernel in `module`, which is its one public `tt.func`. All of Triton's pipeline
    /// runs, as it does for a kernel that is written in Python. It gets a copy that is converted
    /// for its [`Release`], for which the first call asks.
    ///
    /// # Errors
    ///
    /// If the module is not valid, if Triton is missing, or if it lacks an op, refuses the kernel or
    /// aborts. The error is at the line that Triton blames, and at the kernel's if it blames none.
    pub fn compile(&self, cx: &Context, module: ModuleOp) -> Result<CompiledKernel> {
        let most_warps = MOST_THREADS / self.target.warp_size();
        ensure!(
            self.num_warps.is_power_of_two() && self.num_warps <= most_warps,
            "`num_warps` must be a power of two up to {most_warps}, but is {}",
            self.num_warps
        );
        module.verify(cx)?;
        let entry = Entry::of(cx, module)?;
        // Without aliases, a line that Triton cannot parse still shows where its op came from.
        let options = PrintOptions::new().locations(true).local_scope(true);
        let text = self
            .release()?
            .print(cx, module, options)
            .map_err(|error| error.at(entry.position.clone()))?;

        let job = Job::new()?;
        job.write_module(&text)?;
        let finished = job.run(&self.python, &self.arguments())?;
        let triton_version = finished.triton_version()?;
        if !finished.status.success() {
            let error = failure::explain(cx, module, &text, &finished);
            let error = error
                .with_note(format_args!("Triton {triton_version} compiled for {}", self.target));
            return Err(error.at(entry.position));
        }
        let kernel = reply::read_kernel(&finished, &entry, &self.target, triton_version);
        kernel.map_err(|error| error.at(entry.position))
    }

    fn release(&self) -> Result<Release> {
        if let Some(&release) = self.release.get() {
            return Ok(release);
        }
        let release = format!("triton-{}", nearest_version(&self.triton_version()?)).parse()?;
        Ok(*self.release.get_or_init(|| release))
    }

    /// What `driver.py` takes.
    fn arguments(&self) -> Vec<String> {
        let mut arguments = vec![
            format!("--target={}", self.target),
            format!("--warp-size={}", self.target.warp_size()),
            format!("--num-warps={}", self.num_warps),
        ];
        if let Some(num_stages) = self.num_stages {
            arguments.push(format!("--num-stages={num_stages}"));
        }
        arguments
    }
}

/// The newest release that is not after `version`, or else the oldest. A version that has no numbers
/// is taken for a build of today's sources.
fn nearest_version(version: &str) -> TritonVersion {
    fn numbers(version: &str) -> Option<(u32, u32)> {
        let mut parts = version.split(|letter: char| !letter.is_ascii_digit());
        Some((parts.next()?.parse().ok()?, parts.next()?.parse().ok()?))
    }

    let installed = numbers(version).unwrap_or((u32::MAX, 0));
    let mut nearest = TritonVersion::ALL[0];
    for &known in TritonVersion::ALL {
        if numbers(&known.to_string()) <= Some(installed) {
            nearest = known;
        }
    }
    nearest
}
