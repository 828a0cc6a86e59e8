//! Kernels as Rust expressions, which read as Triton and Pallas do in Python.
//!
//! Start from `triton::kernel` or `tpu::kernel`. This level holds what both share: an [`Expr`] has
//! the operators, casts, math and reductions, and a [`Kernel`] the constants and the control flow.
//!
//! - Rust numbers take the type of the expression that they meet, if they fit in it.
//! - Shapes broadcast as NumPy's do.
//! - Of two types, the narrower is widened if that loses nothing and keeps its kind: signed,
//!   unsigned or float. Any other mix is an error, until [`Expr::to`] says what is meant.
//! - Nothing returns a `Result` and nothing panics. The first mistake is kept, with its Rust line,
//!   and is what the function that started the kernel returns.

#[cfg(feature = "tpu")]
#[doc(inline)]
pub use smalti_kernel::pallas;
#[doc(inline)]
pub use smalti_kernel::{
    BF16, BOOL, Bundle, DType, Expr, F8E4M3FN, F8E5M2, F16, F32, F64, I8, I16, I32, I64, Kernel,
    Operand, Operands, Shape, Target, U8, U16, U32, U64,
};
