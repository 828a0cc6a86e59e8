//! The caller's callbacks.

use smalti_interpreter::{Hooks, ProgramId};

type OnLine<'a> = Box<dyn FnMut(&str) + 'a>;

#[derive(Default)]
pub struct Callbacks<'a> {
    pub print: Option<OnLine<'a>>,
    /// The program to trace, and where its lines go.
    pub trace: Option<(Vec<usize>, OnLine<'a>)>,
    pub progress: Option<Box<dyn FnMut(u64, u64) + 'a>>,
}

impl Hooks for Callbacks<'_> {
    fn print(&mut self, line: &str) {
        match &mut self.print {
            Some(print) => print(line),
            // Only this macro is captured by `cargo test`.
            None => println!("{line}"),
        }
    }

    fn is_traced(&self, program: &dyn Fn() -> ProgramId) -> bool {
        let Some((wanted, _)) = &self.trace else { return false };
        let program = program();
        let matches =
            |(axis, &index): (usize, &usize)| index == wanted.get(axis).copied().unwrap_or(0);
        program.device().unwrap_or(0) == 0 && program.index().iter().enumerate().all(matches)
    }

    fn trace(&mut self, line: &str) {
        if let Some((_, show)) = &mut self.trace {
            show(line);
        }
    }

    fn progress(&mut self, done: u64, total: u64) {
        if let Some(report) = &mut self.progress {
            report(done, total);
        }
    }
}
