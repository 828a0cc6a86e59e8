//! The builtin dialect's ops.

use crate::dialect::*;

/// The builtin dialect, which every context has.
pub static DIALECT: Dialect = Dialect::new("builtin").with_ops(&[OPS]);

ops! {
    /// A container of other ops, and the table of the symbols that they define.
    op ModuleOp = "builtin.module" {
        attributes { sym_name?: SymbolName, sym_visibility?: &str }
        regions { body_region: one_block }
        traits { IsolatedFromAbove, NoRegionArguments, NoTerminator, GraphRegions, SymbolTable, Symbol }
        default_dialect "builtin"
        format "($sym_name^)? prop-dict attr-dict-with-keyword $body_region"
        verify verify_module
    }

    /// Stands for a conversion between types that is still to be made, and does nothing itself.
    op UnrealizedConversionCastOp = "builtin.unrealized_conversion_cast" {
        operands { inputs*: ANY }
        results { outputs*: ANY }
        traits { Pure }
        format "($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict"
        verify verify_cast
        fold fold_cast
    }
}

impl ModuleOp {
    /// An empty module.
    pub fn new(cx: &mut Context, location: Location) -> Self {
        let region = Region::new(cx);
        region.append_block(cx);
        let op = OpName::of(cx, Self::spec())
            .and_then(|name| OpState::new(name, location).regions(&[region]).create(cx));
        Self(op.expect("a module has no defaults to fail, and its region is new"))
    }

    /// The block that holds the module's ops.
    #[track_caller]
    pub fn body(self, cx: &Context) -> Block {
        self.required(cx, self.body_region(cx).entry_block(cx))
    }
}

fn verify_module(cx: &Context, module: ModuleOp) -> Result<()> {
    for attribute in module.discardable_attrs(cx).entries(cx) {
        let name = attribute.name.to_string_lossy(cx);
        ensure!(
            name.contains('.'),
            "the attribute `{name}` needs a dialect's prefix, as in `my.{name}`"
        );
    }
    Ok(())
}

fn verify_cast(cx: &Context, cast: UnrealizedConversionCastOp) -> Result<()> {
    ensure!(!cast.outputs(cx).is_empty(), "a cast needs at least one result");
    Ok(())
}

/// A cast goes if it changes no type, or if it undoes the whole of the cast before it.
fn fold_cast(cx: &mut Context, cast: UnrealizedConversionCastOp) -> Option<Vec<Value>> {
    let fits =
        |values: &[Value]| cast.outputs(cx).types(cx).eq(values.iter().map(|value| value.ty(cx)));
    let inputs = cast.inputs(cx);
    if fits(inputs) {
        return Some(inputs.to_vec());
    }
    let earlier: UnrealizedConversionCastOp = inputs.first()?.defining_op(cx)?.cast(cx)?;
    if earlier.outputs(cx).eq(inputs.iter().copied()) && fits(earlier.inputs(cx)) {
        return Some(earlier.inputs(cx).to_vec());
    }
    None
}
