//! Running the user's command on a candidate.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use signal_hook::consts::{SIGINT, SIGTERM};
use smalti::{Diagnostic, Result, bail};
use tempfile::TempDir;

/// How much of the end of the command's output an error shows.
const SHOWN_BYTES: u64 = 900;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Interesting,
    Failed(ExitStatus),
    TimedOut,
    Interrupted,
}

pub struct Judge<'a> {
    command: &'a [OsString],
    /// Holds the candidate and the command's output, and goes when this is dropped.
    folder: TempDir,
    candidate: PathBuf,
    /// The number of the signal that has asked us to stop, or 0.
    signal: Arc<AtomicUsize>,
}

impl<'a> Judge<'a> {
    /// Candidates get the extension of `input`, by which some compilers tell what a file holds.
    pub fn new(command: &'a [OsString], input: &Path) -> Result<Self> {
        let signal = Arc::new(AtomicUsize::new(0));
        for number in [SIGINT, SIGTERM] {
            signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)
                .map_err(|error| failure("handle signals", &error))?;
        }
        let folder = TempDir::with_prefix("smalti-reduce-")
            .map_err(|error| failure("make a temporary folder", &error))?;
        let extension = input.extension().unwrap_or("mlir".as_ref());
        let candidate = folder.path().join("candidate").with_extension(extension);
        Ok(Self { command, folder, candidate, signal })
    }

    /// The signal that has asked us to stop, if one has.
    pub fn signal(&self) -> Option<u8> {
        Some(self.signal.load(Ordering::Relaxed) as u8).filter(|&number| number != 0)
    }

    pub fn run(&self, candidate: &[u8], limit: Duration) -> Result<Verdict> {
        fs::write(&self.candidate, candidate)
            .map_err(|error| failure("write the candidate", &error))?;
        let mut child = self.start()?;
        let started = Instant::now();
        loop {
            let status =
                child.try_wait().map_err(|error| failure("wait for the command", &error))?;
            if let Some(status) = status {
                return Ok(if status.success() {
                    Verdict::Interesting
                } else {
                    Verdict::Failed(status)
                });
            }
            if self.signal().is_some() {
                kill(&mut child);
                return Ok(Verdict::Interrupted);
            }
            if started.elapsed() > limit {
                kill(&mut child);
                return Ok(Verdict::TimedOut);
            }
            // Short at first, so that a quick command is not kept waiting.
            let pause = started.elapsed() / 8;
            std::thread::sleep(pause.clamp(Duration::from_micros(200), Duration::from_millis(20)));
        }
    }

    fn start(&self) -> Result<Child> {
        let [program, arguments @ ..] = self.command else { bail!("there is no command") };
        // A file and not a pipe, which a child of the command could hold open.
        let (stdout, stderr) = File::create(self.log())
            .and_then(|log| Ok((log.try_clone()?, log)))
            .map_err(|error| failure("keep the command's output", &error))?;
        let mut command = Command::new(program);
        command.args(arguments).arg(&self.candidate);
        command.stdin(Stdio::null()).stdout(stdout).stderr(stderr);
        // In a group of its own, it can be killed with its children.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command.spawn().map_err(|error| failure(&format!("run `{}`", program.display()), &error))
    }

    fn log(&self) -> PathBuf {
        self.folder.path().join("output")
    }

    /// The end of what the last run printed.
    pub fn output(&self) -> io::Result<String> {
        let mut log = File::open(self.log())?;
        log.seek(SeekFrom::Start(log.metadata()?.len().saturating_sub(SHOWN_BYTES)))?;
        let mut bytes = Vec::new();
        log.take(SHOWN_BYTES).read_to_end(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).trim_end().to_owned())
    }
}

/// Errors are ignored, since they mean that it has just ended by itself.
fn kill(child: &mut Child) {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    }
    _ = child.kill();
    _ = child.wait();
}

fn failure(action: &str, error: &io::Error) -> Diagnostic {
    Diagnostic::new(format!("cannot {action}: {error}"))
}
