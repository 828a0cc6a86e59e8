//! The lines that led to a mistake in a helper function.
//!
//! `#[track_caller]` gives one line only. The others are in the stack, which stable Rust shows only as
//! text, and only for a program with debug info. Text of any other form gives no notes.

use std::backtrace::Backtrace;

use smalti_ir::{Diagnostic, SourcePosition};

struct Frame<'a> {
    function: &'a str,
    position: Option<SourcePosition>,
}

impl Frame<'_> {
    /// Whether this is code of the kernel layer, or of Rust's library.
    fn is_library(&self) -> bool {
        let is_ours = self.function.trim_start_matches('<').starts_with("smalti_kernel::");
        let is_rusts = |position: &SourcePosition| {
            let file = position.file().replace('\\', "/");
            ["/library/core/", "/library/alloc/", "/library/std/"]
                .iter()
                .any(|at| file.contains(at))
        };
        is_ours || self.position.as_ref().is_none_or(is_rusts)
    }

    fn is_at(&self, wanted: &SourcePosition) -> bool {
        let name = |position: &SourcePosition| {
            position.file().rsplit(['/', '\\']).next().map(str::to_owned)
        };
        self.position
            .as_ref()
            .is_some_and(|at| at.line() == wanted.line() && name(at) == name(wanted))
    }
}

/// `error`, with a note for each call between the kernel's closure and the error's own line.
pub(crate) fn with_callers(mut error: Diagnostic) -> Diagnostic {
    let Some(position) = error.position() else { return error };
    for call in calls(&Backtrace::force_capture().to_string(), position) {
        error = error.with_note_at(call, "called from here");
    }
    error
}

fn calls(backtrace: &str, mistake: &SourcePosition) -> Vec<SourcePosition> {
    let frames = frames(backtrace);
    let is_root = |frame: &Frame<'_>| frame.function.starts_with("smalti_kernel::kernel::trace");
    let Some(root) = frames.iter().position(is_root) else { return Vec::new() };
    let mut users = frames[..root]
        .iter()
        .enumerate()
        .filter(|(_, frame)| !frame.is_library())
        .skip_while(|(_, frame)| !frame.is_at(mistake));

    let mut calls = Vec::new();
    let Some((mut callee_depth, mut callee)) = users.next() else { return calls };
    for (depth, frame) in users {
        // A closure that library code runs, such as a loop's body, is written right where it is
        // passed, so a note on that line would say nothing new.
        let is_in_place = callee.function.contains("{closure") && depth > callee_depth + 1;
        if !is_in_place {
            calls.extend(frame.position.clone());
        }
        (callee_depth, callee) = (depth, frame);
    }
    calls
}

/// Reads lines such as `12: name`, each with an optional `at file:line:column`, innermost first.
fn frames(backtrace: &str) -> Vec<Frame<'_>> {
    let mut frames: Vec<Frame<'_>> = Vec::new();
    for line in backtrace.lines().map(str::trim) {
        if let (Some(place), Some(frame)) = (line.strip_prefix("at "), frames.last_mut()) {
            frame.position = position(place);
        } else {
            let function = line.split_once(": ").map_or(line, |(_, function)| function);
            frames.push(Frame { function, position: None });
        }
    }
    frames
}

fn position(place: &str) -> Option<SourcePosition> {
    let (rest, column) = place.rsplit_once(':')?;
    let (file, line) = rest.rsplit_once(':')?;
    let file = file.strip_prefix("./").unwrap_or(file);
    Some(SourcePosition::new(file, line.parse().ok()?, column.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    const STACK: &str = "\
   0: smalti_kernel::kernel::FirstError::keep
             at /src/kernel/src/kernel.rs:40:9
   1: app::norm::{{closure}}
             at ./src/main.rs:5:20
   2: smalti_kernel::control::<impl smalti_kernel::kernel::Kernel<T>>::for_
             at /src/kernel/src/control.rs:90:9
   3: app::norm
             at ./src/main.rs:4:7
   4: core::array::<impl [T; N]>::map
             at /rustc/0/library/core/src/array/mod.rs:1:1
   5: app::main::{{closure}}
             at ./src/main.rs:12:17
   6: smalti_kernel::kernel::trace
             at /src/kernel/src/kernel.rs:55:5
   7: app::main
             at ./src/main.rs:10:5";

    #[test]
    fn only_calls_of_helpers_inside_the_kernel_are_noted() {
        let at = |line, column| SourcePosition::new("src/main.rs", line, column);
        assert_eq!(calls(STACK, &at(5, 20)), [at(12, 17)]);
        // A helper with `#[track_caller]` has had its caller blamed already.
        assert_eq!(calls(STACK, &at(12, 17)), []);
        assert_eq!(calls("unsupported backtrace", &at(5, 20)), []);
    }
}
