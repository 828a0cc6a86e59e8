//! Building a kernel to run it.

use smalti::prelude::*;
pub use smalti::run::{Argument, FaultKind, Tolerance, bf16, compare};
use smalti::run::{Launch, Tpu};
pub use smalti::tpu::*;

pub use crate::printing::{assert_holds, mistake, tpu_mistake};

/// The elements of a vector register.
pub const TILE: [i64; 2] = [8, 128];

pub struct Built {
    cx: Context,
    module: ModuleOp,
    pub text: String,
}

impl Built {
    #[track_caller]
    pub fn new(build: impl FnOnce(&mut Context) -> Result<ModuleOp>) -> Self {
        let mut cx = smalti::context();
        let module = build(&mut cx).unwrap();
        let text = module.display(&cx).to_string();
        println!("\n{text}");
        Self { cx, module, text }
    }

    pub fn launch(&self) -> Launch<'_, Tpu> {
        smalti::run::tpu(&self.cx, self.module)
    }
}

#[track_caller]
pub fn on_grid<const N: usize>(
    name: &str,
    grid: [GridAxis; N],
    body: impl for<'k> FnOnce(Kernel<'k>, [Expr<'k>; N]),
) -> Built {
    Built::new(|cx| kernel(cx, name, grid, body))
}

#[track_caller]
pub fn once(name: &str, body: impl FnOnce(Kernel<'_>)) -> Built {
    on_grid(name, [], |k, []| body(k))
}

/// A row-major matrix.
pub fn matrix<T>(rows: i32, columns: i32, element: impl Fn(i32, i32) -> T) -> Vec<T> {
    (0..rows * columns).map(|n| element(n / columns, n % columns)).collect()
}

/// A row-major matrix whose elements count from 0.
pub fn counting(rows: i32, columns: i32) -> Vec<i32> {
    (0..rows * columns).collect()
}
