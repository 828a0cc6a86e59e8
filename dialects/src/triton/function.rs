//! Kernels, the functions that they call, and the calls.

use smalti_ir::builtin::ModuleOp;
use smalti_ir::dialect::*;

use super::rules::verify_sizes;
use crate::func::{function_like, function_syntax};

ops! {
    /// A kernel if it is public, and otherwise a function for kernels to call. Without a body it
    /// declares one that is defined elsewhere.
    op FuncOp = "tt.func" {
        attributes {
            sym_name: SymbolName,
            function_type: &FunctionType,
            sym_visibility?: &str,
            /// A dictionary for each input, with facts such as `tt.divisibility`.
            arg_attrs?: Vec<Dictionary>,
            /// A dictionary for each result.
            res_attrs?: Vec<Dictionary>,
        }
        regions { body: any_blocks(function_like::input_types) -> ReturnOp }
        traits { IsolatedFromAbove, Symbol, AutomaticAllocationScope }
        interfaces { Callable::new(FuncOp::BODY), INLINABLE }
        parents { ModuleOp }
        syntax function_syntax
        verify function_like::verify_function
    }

    /// Ends a function, whose results are the operands.
    op ReturnOp = "tt.return" {
        operands { srcs*: ANY }
        traits { Pure, ReturnLike }
        parents { FuncOp }
        format "attr-dict ($srcs^ `:` type($srcs))?"
        verify_signature verify_sizes
        verify function_like::verify_return
    }

    /// Calls a [`FuncOp`] by its name.
    op CallOp = "tt.call" {
        operands { arguments*: ANY }
        results { outputs*: ANY }
        attributes {
            callee: FlatSymbolRef,
            /// A dictionary for each argument.
            arg_attrs?: Vec<Dictionary>,
            /// A dictionary for each result.
            res_attrs?: Vec<Dictionary>,
        }
        interfaces { Call::new(CallOp::ARGUMENTS) }
        format "$callee `(` $arguments `)` attr-dict `:` functional-type($arguments, $outputs)"
        verify_signature verify_sizes
        verify_symbol_uses function_like::verify_call::<FuncOp>
    }
}

const INLINABLE: Inlinable = Inlinable::new(
    |cx, _, callee| callee.attr(cx, "noinline") != Some(Attr::TRUE),
    function_like::build_branch,
);
