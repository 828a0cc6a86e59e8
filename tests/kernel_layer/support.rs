//! Ways to look at what a kernel becomes.

use smalti::kernel::DType;
use smalti::prelude::*;
use smalti::{tpu, triton};

/// The kernel's text, which must read back the same.
#[track_caller]
pub fn printed(build: impl FnOnce(&mut Context) -> Result<ModuleOp>) -> String {
    let cx = &mut smalti::context();
    let text = build(cx).unwrap().display(cx).to_string();
    let read = smalti::parse_module(cx, &text).unwrap();
    assert_eq!(read.display(cx).to_string(), text);
    // With `--nocapture`, this is the text to hand to the real compilers.
    println!("{text}");
    text
}

#[track_caller]
pub fn on_triton<const N: usize>(
    parameters: [DType; N],
    body: impl for<'k> FnOnce(triton::Kernel<'k>, [triton::Expr<'k>; N]),
) -> String {
    printed(|cx| triton::kernel(cx, "test", parameters, body))
}

#[track_caller]
pub fn on_tpu(body: impl FnOnce(tpu::Kernel<'_>)) -> String {
    printed(|cx| tpu::kernel(cx, "test", [], |k, []| body(k)))
}

/// `parts` must be in `text`, in this order.
#[track_caller]
pub fn assert_holds(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| match rest.split_once(part) {
        Some((_, after)) => after,
        None => panic!("`{part}` is missing, or out of order, in\n{text}"),
    });
}

pub struct Mistake(Diagnostic);

#[track_caller]
pub fn mistake(build: impl FnOnce(&mut Context) -> Result<ModuleOp>) -> Mistake {
    Mistake(build(&mut smalti::context()).unwrap_err())
}

#[track_caller]
pub fn triton_mistake<const N: usize>(
    parameters: [DType; N],
    body: impl for<'k> FnOnce(triton::Kernel<'k>, [triton::Expr<'k>; N]),
) -> Mistake {
    mistake(|cx| triton::kernel(cx, "test", parameters, body))
}

#[track_caller]
pub fn tpu_mistake(body: impl for<'k> FnOnce(tpu::Kernel<'k>, tpu::Expr<'k>)) -> Mistake {
    mistake(|cx| tpu::kernel(cx, "test", [tpu::parallel(4)], |k, [i]| body(k, i)))
}

impl Mistake {
    /// The error must say `message`, and point at the place in the caller's file where `code` starts.
    #[track_caller]
    pub fn is(self, code: &str, message: &str) {
        assert_eq!(self.0.message(), message);
        let position = self.0.position().expect("the error has no position");
        assert_eq!(position.file(), std::panic::Location::caller().file());
        let source = std::fs::read_to_string(position.file()).unwrap();
        let line = source.lines().nth(position.line() as usize - 1).unwrap();
        let blamed: String = line.chars().skip(position.column() as usize - 1).collect();
        assert!(blamed.starts_with(code), "expected `{code}` to be blamed, but got `{blamed}`");
    }
}
