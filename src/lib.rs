//! MLIR's IR in pure Rust, with the arith, tpu and Triton dialects.
//!
//! ```
//! use smalti::prelude::*;
//!
//! let cx = &mut smalti::context();
//! let module = smalti::parse_module(cx, r#"%one = "arith.constant"() <{value = 1 : i32}> : () -> i32"#)?;
//! assert_eq!(module.display(cx).to_string(), "module {\n  %c1_i32 = arith.constant 1 : i32\n}");
//! # Ok::<(), Diagnostic>(())
//! ```
//!
//! A [`Context`] owns everything. [`Op`], [`Value`], [`Type`] and the rest are small `Copy` handles,
//! whose methods take the context. The ops are in [`dialects`], each with a typed [`Builder`].
//! `triton::kernel` and `tpu::kernel` write kernels as expressions, `run` runs them on the CPU, and
//! [`dialect`] has what it takes to declare ops of your own.
//!
//! # Stability
//!
//! A program that uses what these pages show keeps working with every later version. Hidden items and
//! the `smalti-*` crates are not for direct use. The wording of errors may change, and a wrong result
//! may be corrected.

#[cfg(feature = "compile")]
pub mod compile;
pub mod dialect;
pub mod extract;
#[cfg(any(feature = "compile", feature = "tpu"))]
mod json;
#[cfg(any(feature = "tpu", feature = "triton"))]
pub mod kernel;
#[cfg(feature = "tpu")]
pub mod mosaic;
pub mod opt;
mod release;
mod round_trip;
#[cfg(feature = "run")]
pub mod run;
pub mod spec;
#[cfg(feature = "testing")]
pub mod testing;
#[cfg(feature = "triton")]
pub mod triton;

#[doc(inline)]
pub use smalti_bytecode as bytecode;
#[doc(inline)]
pub use smalti_dialects as dialects;
#[doc(inline)]
pub use smalti_ir::{
    ApFloat, ApInt, Attr, AttrKind, Blob, Block, Builder, Context, DYNAMIC, Dense, DenseArray,
    DenseElements, Diagnostic, DiagnosticKind, Dictionary, Dominance, Element, ElementLayout,
    Equivalence, FlatSymbolRef, FloatKind, Folded, FromAttr, FunctionType, Identifier, Index,
    InsertionPoint, IntoAttr, IrMapping, Location, LocationKind, NamedAttr, Note, Number, Op,
    OpName, OpState, OpView, Region, Resource, Result, ResultRange, Rewriter, Rounding, Scalar,
    Severity, Signed, Signedness, SourcePosition, SourceRange, SymbolName, SymbolRef, SymbolTable,
    SymbolTables, Type, TypeInterner, TypeKind, Typed, Unsigned, Use, Value, ValueKind, Visibility,
    Walk, WalkOrder, affine, bail, builtin, constraints, ensure, interfaces, limits, match_op,
};
#[cfg(feature = "tpu")]
#[doc(inline)]
pub use smalti_kernel::tpu;
#[doc(inline)]
pub use smalti_passes as passes;
#[doc(inline)]
pub use smalti_printer::{
    AsmState, OpDisplay, Print, PrintOptions, PrintValue, Source, parse_attr, parse_module,
    parse_op, parse_type,
};

pub use self::release::Release;

/// What smalti's commands need from this crate, and users must not touch.
#[doc(hidden)]
pub mod __private {
    pub use crate::opt::shared::*;
}

/// A context that knows every dialect of [`dialects`].
pub fn context() -> Context {
    let mut cx = Context::with_dialects(dialects::DIALECTS);
    cx.explain_missing_dialects(dialects::__private::MISSING_DIALECTS);
    cx
}

/// Reads and verifies a module from text or from bytecode, whichever `source` holds.
pub fn read_module<'a>(
    cx: &mut Context,
    source: impl Into<Source<'a>>,
) -> Result<builtin::ModuleOp> {
    let source = source.into();
    if bytecode::is_bytecode(source.text()) {
        return bytecode::read(cx, source.text());
    }
    parse_module(cx, source)
}

/// The names that most programs use: `use smalti::prelude::*`.
pub mod prelude {
    pub use crate::builtin::ModuleOp;
    pub use crate::{
        Attr, Block, Builder, Context, Diagnostic, FromAttr, InsertionPoint, IntoAttr, Location,
        Op, OpView, Print, PrintOptions, Region, Result, Rewriter, Type, Value, WalkOrder,
    };
}

/// Compiles and runs the code in the docs.
#[cfg(all(doctest, feature = "run", feature = "tpu", feature = "triton"))]
mod docs {
    #[doc = include_str!("../README.md")]
    struct Readme;
    #[doc = include_str!("../docs/kernels.md")]
    struct Kernels;
    #[doc = include_str!("../docs/triton-language.md")]
    struct TritonLanguage;
    #[doc = include_str!("../docs/pallas-language.md")]
    struct PallasLanguage;
    #[doc = include_str!("../docs/running.md")]
    struct Running;
    #[doc = include_str!("../docs/transforming.md")]
    struct Transforming;
    #[doc = include_str!("../docs/diagnostics.md")]
    struct Diagnostics;
    #[doc = include_str!("../docs/analyses.md")]
    struct Analyses;
    #[cfg(feature = "triton-gpu")]
    #[doc = include_str!("../docs/layouts.md")]
    struct Layouts;
    #[doc = include_str!("../docs/handing-over.md")]
    struct HandingOver;
    #[cfg(feature = "compile")]
    #[doc = include_str!("../docs/shipping.md")]
    struct Shipping;
    #[doc = include_str!("../docs/own-dialect.md")]
    struct OwnDialect;
    #[doc = include_str!("../docs/functions-and-folds.md")]
    struct FunctionsAndFolds;
    #[cfg(feature = "testing")]
    #[doc = include_str!("../docs/testing.md")]
    struct Testing;
}
