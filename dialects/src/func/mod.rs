//! The func dialect: functions, and calls of them.
//!
//! ```
//! # use smalti::prelude::*;
//! use smalti::FunctionType;
//! use smalti::dialects::{arith, func};
//!
//! # let cx = &mut smalti::context();
//! # let module = ModuleOp::new(cx, Location::UNKNOWN);
//! # let b = &mut Builder::at_end(cx, module.body(cx));
//! let signature = FunctionType::new(&[Type::F32], &[Type::F32]);
//! func::func("square", &signature).body(|b, x| Ok(vec![arith::mulf(x[0], x[0]).build(b)?])).build(b)?;
//! func::func("main", &signature)
//!     .body(|b, x| Ok(func::call(x, "square", &[Type::F32]).build(b)?.results(b).collect()))
//!     .build(b)?;
//! module.verify(b)?;
//! # Ok::<(), Diagnostic>(())
//! ```

mod call_indirect;
pub mod function_like;
pub mod function_syntax;

use smalti_ir::dialect::*;

/// The func dialect.
pub static DIALECT: Dialect = Dialect::new("func").with_ops(&[OPS]);

const FUNCTION: TypeConstraint =
    TypeConstraint::new("a function", |cx, ty| ty.as_function(cx).is_some());

ops! {
    /// A named function. Without a body it declares one that is defined elsewhere.
    op FuncOp = "func.func" {
        attributes {
            sym_name: SymbolName,
            function_type: &FunctionType,
            sym_visibility?: &str,
            /// A dictionary for each input.
            arg_attrs?: Vec<Dictionary>,
            /// A dictionary for each result.
            res_attrs?: Vec<Dictionary>,
            /// Whether calls of the function must stay calls.
            no_inline?: (),
            /// A description of the target. No dialect here has an attribute that is one.
            dlti?: Attr,
        }
        regions { body: any_blocks(function_like::input_types) -> ReturnOp }
        traits { IsolatedFromAbove, Symbol, AutomaticAllocationScope }
        interfaces { Callable::new(FuncOp::BODY), INLINABLE, StoredAsAttributes::new(&[FuncOp::DLTI]) }
        default_dialect "func"
        syntax function_syntax
        verify verify_dlti
        verify function_like::verify_function
        verify_regions verify_returns
    }

    /// Ends a function, whose results are the operands.
    op ReturnOp = "func.return" {
        operands { values*: ANY }
        traits { Pure, ReturnLike }
        parents { FuncOp }
        format "attr-dict ($values^ `:` type($values))?"
    }

    /// Calls a function by its name.
    op CallOp = "func.call" {
        operands { arguments*: ANY }
        results { outputs*: ANY }
        attributes {
            callee: FlatSymbolRef,
            /// A dictionary for each argument.
            arg_attrs?: Vec<Dictionary>,
            /// A dictionary for each result.
            res_attrs?: Vec<Dictionary>,
            /// Whether this call must stay a call.
            no_inline?: (),
        }
        interfaces { Call::new(CallOp::ARGUMENTS) }
        format "$callee `(` $arguments `)` prop-dict attr-dict \
                `:` functional-type($arguments, $outputs)"
        verify_symbol_uses function_like::verify_call::<FuncOp>
    }

    /// Calls a function that is given as a value.
    op CallIndirectOp = "func.call_indirect" {
        operands { callee: FUNCTION, arguments*: ANY }
        results { outputs*: ANY }
        attributes {
            /// A dictionary for each argument.
            arg_attrs?: Vec<Dictionary>,
            /// A dictionary for each result.
            res_attrs?: Vec<Dictionary>,
        }
        syntax call_indirect
        verify verify_call_indirect
        canonicalize { call_directly }
        builder_results callee_results
    }

    /// A named function as a value.
    op ConstantOp = "func.constant" {
        results { result: ANY }
        attributes { value: FlatSymbolRef }
        traits { Pure, ConstantLike }
        result_name "f"
        format "attr-dict $value `:` type($result)"
        verify_symbol_uses verify_constant
    }
}

const INLINABLE: Inlinable = Inlinable::new(
    |cx, call, callee| [call, callee].iter().all(|op| op.attr(cx, "no_inline").is_none()),
    function_like::build_branch,
);

fn verify_dlti(cx: &Context, function: FuncOp) -> Result<()> {
    match function.dlti(cx) {
        Some(dlti) => bail!("`dlti` must describe a target, but is `{}`", dlti.display(cx)),
        None => Ok(()),
    }
}

/// The function checks its returns, because those of other dialects may end it too.
fn verify_returns(cx: &Context, function: FuncOp) -> Result<()> {
    for block in function.body(cx).blocks(cx) {
        if let Some(last) = block.last_op(cx)
            && last.has_traits(cx, Traits::ReturnLike)
        {
            function_like::verify_return(cx, last)?;
        }
    }
    Ok(())
}

fn callee_results(cx: &mut dyn TypeInterner, call: CallIndirectOp) -> Result<Vec<Type>> {
    Ok(call.callee(cx).ty(cx).as_function(cx).map_or(Vec::new(), |ty| ty.results.to_vec()))
}

fn verify_call_indirect(cx: &Context, call: CallIndirectOp) -> Result<()> {
    let Some(callee) = call.callee(cx).ty(cx).as_function(cx) else { return Ok(()) };
    function_like::verify_call_types(cx, *call, call.arguments(cx), callee)
}

/// A call of a `func.constant` is a call by name.
fn call_directly(r: &mut Rewriter, call: CallIndirectOp) -> Result<()> {
    let callee = call.callee(r).defining_op(r).and_then(|op| op.cast::<ConstantOp>(r));
    let Some(callee) = callee.map(|callee| callee.value(r)) else { return Ok(()) };
    let arguments = call.arguments(r).to_vec();
    call.set_operands(r, &arguments)?;
    call.set_attr(r, "callee", callee)?;
    let name = OpName::of(r, CallOp::spec())?;
    call.set_name(r, name)
}

fn verify_constant(cx: &Context, op: ConstantOp, symbols: &mut SymbolTables) -> Result<()> {
    let function: FuncOp = function_like::resolve(cx, *op, op.value(cx), symbols)?;
    let wanted: Option<Type> = function.property_as(cx, FuncOp::FUNCTION_TYPE);
    let found = op.result(cx).ty(cx);
    if let Some(wanted) = wanted
        && wanted != found
    {
        bail!(
            "the result must have the function's type, `{}`, but is `{}`",
            wanted.display(cx),
            found.display(cx)
        );
    }
    Ok(())
}
