//! Kernels for Triton. Start with [`kernel`].
//!
//! The module is made to be imported whole, with `use smalti::triton::{self, *}`. No name in it is
//! also in the prelude. The methods of an [`Expr`] and a [`Kernel`] are listed with the types that
//! these name. `X`, `Y` and `Z` are here too, as the cases of [`ProgramIDDim`].

#[doc(inline)]
pub use smalti_kernel::triton::*;

#[cfg(feature = "compile")]
#[doc(no_inline)]
pub use crate::compile::Compiler;
