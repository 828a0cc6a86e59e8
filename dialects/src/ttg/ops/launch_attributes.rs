//! Where the attributes that describe a kernel's launch may stand.

use smalti_ir::builtin::ModuleOp;
use smalti_ir::dialect::*;

use crate::triton::FuncOp;

/// Checks a discardable attribute whose name starts with `ttg.`. Triton's passes leave many others, which
/// may stand anywhere.
pub fn verify_attribute(cx: &Context, op: Op, attribute: NamedAttr) -> Result<()> {
    let name = attribute.name.as_bytes(cx);
    let shown = || String::from_utf8_lossy(name);
    match name {
        b"ttg.num-ctas" | b"ttg.target" | b"ttg.threads-per-warp" => {
            ensure!(op.is::<ModuleOp>(cx), "only a module can have `{}`", shown());
        }
        b"ttg.num-warps" => ensure!(
            op.is::<ModuleOp>(cx) || op.is::<FuncOp>(cx),
            "only a module or a `tt.func` can have `{}`",
            shown()
        ),
        _ => {}
    }
    Ok(())
}
