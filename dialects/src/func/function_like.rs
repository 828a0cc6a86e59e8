//! The rules that functions, calls and returns have in every dialect, for use in declarations.
//! `func` and `tt` are declared with them, and [`function_syntax`](super::function_syntax) has the
//! custom form.
//!
//! | Op | Must have | Takes from here |
//! |---|---|---|
//! | Function | One region, the trait `Symbol`, the interface [`Callable`], and the attributes below | [`input_types`], [`verify_function`], and [`build_branch`] to be [`Inlinable`] |
//! | Return | The trait `ReturnLike`, and the function as its parent | [`verify_return`] |
//! | Call | The interface [`Call`], and `callee: FlatSymbolRef` | [`verify_call`] |
//!
//! ```
//! use smalti::dialect::*;
//! use smalti::dialects::func::{function_like, function_syntax};
//!
//! ops! {
//!     op FuncOp = "toy.func" {
//!         attributes {
//!             sym_name: SymbolName,
//!             function_type: &FunctionType,
//!             sym_visibility?: &str,
//!             arg_attrs?: Vec<Dictionary>,
//!             res_attrs?: Vec<Dictionary>,
//!         }
//!         regions { body: any_blocks(function_like::input_types) }
//!         traits { IsolatedFromAbove, Symbol }
//!         interfaces { Callable::new(FuncOp::BODY) }
//!         syntax function_syntax
//!         verify function_like::verify_function
//!     }
//! }
//! # fn main() {}
//! ```

use smalti_ir::dialect::*;

pub(super) const ARG_ATTRS: &str = "arg_attrs";
pub(super) const RES_ATTRS: &str = "res_attrs";

/// The attributes that the rules and the syntax read, and so that every function must declare.
const ATTRIBUTES: [&str; 5] = ["sym_name", "function_type", "sym_visibility", ARG_ATTRS, RES_ATTRS];

/// The type of a function of any dialect.
pub fn type_of(cx: &Context, function: Op) -> Option<&FunctionType> {
    function.attr(cx, "function_type")?.cast(cx)
}

/// The types that a builder gives the arguments of the body:
/// `regions { body: any_blocks(function_like::input_types) }`.
pub fn input_types(cx: &Context, function: Op, _region: usize) -> Vec<Type> {
    type_of(cx, function).map_or(Vec::new(), |ty| ty.inputs.to_vec())
}

/// Builds the `cf.br` that a return becomes when a function of several blocks is inlined. It is for
/// [`Inlinable::new`].
pub fn build_branch(b: &mut Builder<'_>, target: Block, values: &[Value]) -> Result<()> {
    crate::cf::br(values, target).build(b).map(drop)
}

pub(super) fn body_of(cx: &Context, function: Op) -> Option<Region> {
    function.interface::<Callable>(cx)?.body(cx, function)
}

/// The attributes of each input or result, and then empty ones without end.
pub(super) fn slot_attributes<'cx>(
    cx: &'cx Context,
    function: Op,
    name: &str,
) -> impl Iterator<Item = Dictionary> + Clone + use<'cx> {
    let list: &[Attr] = function.attr(cx, name).and_then(|list| list.cast(cx)).unwrap_or_default();
    list.iter()
        .map(|each| each.cast(cx).unwrap_or_default())
        .chain(std::iter::repeat(Dictionary::EMPTY))
}

/// Checks a function's entry block, and the attributes of its inputs and results, against its type.
pub fn verify_function(cx: &Context, function: Op) -> Result<()> {
    verify_declaration(cx, function)?;
    let Some(ty) = type_of(cx, function) else {
        bail!("`function_type` must be a function type");
    };
    verify_slot_attributes(cx, function, ARG_ATTRS, ty.inputs.len(), "argument")?;
    verify_slot_attributes(cx, function, RES_ATTRS, ty.results.len(), "result")?;
    let Some(entry) = body_of(cx, function).and_then(|body| body.entry_block(cx)) else {
        return Ok(());
    };
    ensure!(
        entry.argument_types(cx).eq(ty.inputs.iter().copied()),
        "the entry block must take the function's inputs, {}, but takes {}",
        TypeList::new(cx, ty.inputs.iter().copied()),
        TypeList::new(cx, entry.argument_types(cx)),
    );
    Ok(())
}

/// Without this check, an op that lacks one of these parts would verify, and then print as text that
/// does not read back.
fn verify_declaration(cx: &Context, function: Op) -> Result<()> {
    let spec = function.spec(cx);
    for name in ATTRIBUTES {
        ensure!(
            spec.is_some_and(|spec| spec.property_names().any(|declared| declared == name)),
            "a function must declare the attribute `{name}`"
        );
    }
    ensure!(function.regions(cx).len() == 1, "a function must declare exactly one region");
    ensure!(
        function.interface::<Callable>(cx).is_some(),
        "a function must declare the interface `Callable`"
    );
    Ok(())
}

fn verify_slot_attributes(
    cx: &Context,
    function: Op,
    name: &str,
    count: usize,
    noun: &str,
) -> Result<()> {
    let Some(list) = function.attr(cx, name).and_then(|list| list.cast::<&[Attr]>(cx)) else {
        return Ok(());
    };
    ensure!(
        list.len() == count,
        "`{name}` needs one dictionary for each {noun}, {count}, but has {}",
        list.len()
    );
    for (index, attributes) in slot_attributes(cx, function, name).take(count).enumerate() {
        for attribute in attributes.entries(cx) {
            let name = attribute.name.to_string_lossy(cx);
            ensure!(
                name.contains('.'),
                "the attribute `{name}` of {noun} #{index} needs a dialect's prefix, as in \
                 `my.{name}`"
            );
        }
    }
    Ok(())
}

/// Checks the operands of `terminator` against the results of the function that directly holds it.
/// In any other op it passes, so declare the terminator's `parents`.
pub fn verify_return(cx: &Context, terminator: Op) -> Result<()> {
    let Some(ty) = terminator.parent_op(cx).and_then(|function| type_of(cx, function)) else {
        return Ok(());
    };
    let returned = terminator.operands(cx).iter().map(|value| value.ty(cx));
    if returned.clone().eq(ty.results.iter().copied()) {
        return Ok(());
    }
    Err(terminator.error(
        cx,
        format_args!(
            "it must return the function's results, {}, but returns {}",
            TypeList::new(cx, ty.results.iter().copied()),
            TypeList::new(cx, returned),
        ),
    ))
}

/// Looks up the function that `user` refers to as `name`. It is an error if there is no such symbol,
/// or if it is not an `F`.
pub fn resolve<F: OpView>(
    cx: &Context,
    user: Op,
    FlatSymbolRef(name): FlatSymbolRef,
    symbols: &mut SymbolTables,
) -> Result<F> {
    let Some(symbol) = symbols.lookup(cx, user, name) else {
        bail!("there is no function `@{}` here", name.to_string_lossy(cx));
    };
    match symbol.cast(cx) {
        Some(function) => Ok(function),
        None => bail!(
            "`@{}` must be a `{}`, but is a `{}`",
            name.to_string_lossy(cx),
            F::spec().name(),
            symbol.name(cx).display(cx)
        ),
    }
}

/// Checks that a call names a function of the kind `F`, and agrees with that function's type:
/// `verify_symbol_uses function_like::verify_call::<FuncOp>`.
pub fn verify_call<F: OpView>(cx: &Context, call: Op, symbols: &mut SymbolTables) -> Result<()> {
    let Some(interface) = call.interface::<Call>(cx) else {
        bail!("a call must declare the interface `Call`");
    };
    let Some(callee) = interface.callee(cx, call) else {
        bail!("a call must name its function in the attribute `callee`");
    };
    let function: Op = resolve::<F>(cx, call, FlatSymbolRef(callee), symbols)?.into();
    let Some(ty) = type_of(cx, function) else { return Ok(()) };
    verify_call_types(cx, call, interface.arguments(cx, call), ty).map_err(|error| {
        error.with_note_at(function.location(cx).position(cx), "the callee is defined here")
    })
}

/// Checks the arguments and results of a call against its callee's type. [`verify_call`] does this
/// for a call by name.
pub fn verify_call_types(
    cx: &Context,
    call: Op,
    arguments: &[Value],
    callee: &FunctionType,
) -> Result<()> {
    let passed = arguments.iter().map(|value| value.ty(cx));
    ensure!(
        passed.clone().eq(callee.inputs.iter().copied()),
        "the callee takes {}, but is passed {}",
        TypeList::new(cx, callee.inputs.iter().copied()),
        TypeList::new(cx, passed),
    );
    ensure!(
        call.results(cx).types(cx).eq(callee.results.iter().copied()),
        "the callee returns {}, but the call gives {}",
        TypeList::new(cx, callee.results.iter().copied()),
        TypeList::new(cx, call.results(cx).types(cx)),
    );
    Ok(())
}
