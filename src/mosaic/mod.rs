//! Handing a kernel to a TPU, and opening one that was handed over.
//!
//! [`to_stablehlo`] gives a whole program for PJRT, which calls the kernel.
//!
//! XLA takes a kernel as the `backend_config` of a `tpu_custom_call`: JSON that holds the
//! [serialized](serialize) module as bytecode. [`to_backend_config`] makes one,
//! [`from_backend_config`] opens one, and [`find_kernels`] finds those in a dump of a whole model.
//!
//! ```
//! use smalti::mosaic::{self, CallOptions};
//!
//! let cx = &mut smalti::context();
//! let module = smalti::parse_module(cx, "func.func @main() { return }")?; // or from `tpu::kernel`
//! let config = mosaic::to_backend_config(cx, module, &CallOptions::new())?;
//!
//! let opened = mosaic::from_backend_config(cx, &config)?;
//! assert!(opened.display(cx).to_string().contains("func.func @main"));
//! # use smalti::Print;
//! # Ok::<(), smalti::Diagnostic>(())
//! ```

mod call;
mod dump;
mod needs;
mod object;
mod options;
mod read;
mod stablehlo;
mod write;

pub use dump::find_kernels;
pub use options::{CallOptions, CostEstimate, OperandMemory, SparseCoreTiling};
pub use read::{EmbeddedKernel, from_backend_config};
pub use stablehlo::{array_type, to_stablehlo};
pub use write::to_backend_config;

#[doc(inline)]
pub use crate::dialects::tpu::serde::{Version, deserialize, is_serialized, serialize};

/// What an error in the JSON calls it.
const CONFIG: &str = "the `backend_config`";
