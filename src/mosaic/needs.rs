//! What XLA must be told about a kernel, because it does not look inside.

use crate::builtin::ModuleOp;
use crate::dialects::func::FuncOp;
use crate::dialects::tpu::{
    CoreType, DimensionSemantics, EnqueueDmaOp, GetBarrierSemaphoreOp, SemaphoreSignalOp,
};
use crate::{Context, DYNAMIC, Op, Result, WalkOrder, match_op};

pub(super) struct Needs {
    pub other_devices: bool,
    /// The first op that asks for the barrier semaphore.
    pub barrier: Option<Op>,
    pub sparse_core: bool,
    /// The size of the grid's `core_parallel` dimension.
    pub cores: Option<i64>,
}

impl Needs {
    /// `module` must be valid.
    pub fn of(cx: &Context, module: ModuleOp) -> Result<Self> {
        let ops = || module.walk(cx, WalkOrder::Pre);
        let functions: Vec<_> = ops().filter(|op| op.is::<FuncOp>(cx)).collect();
        if functions.is_empty() {
            return Err(module.error(cx, "it holds no `func.func`, and so no TPU kernel"));
        }
        let on_sparse_core = |function: Op| {
            let core = function.attr(cx, CoreType::ATTRIBUTE_NAME);
            Ok(core.and_then(|core| core.cast(cx)).map(CoreType::is_sparse_core))
        };
        let sparse_core = agreed(cx, &functions, on_sparse_core, "TensorCore or SparseCore")?;
        let cores = |function| core_count(cx, function);
        Ok(Self {
            other_devices: ops().any(|op| reaches_other_device(cx, op)),
            barrier: ops().find(|op| op.is::<GetBarrierSemaphoreOp>(cx)),
            sparse_core: sparse_core == Some(true),
            cores: agreed(cx, &functions, cores, "the number of cores")?,
        })
    }
}

fn reaches_other_device(cx: &Context, op: Op) -> bool {
    match_op!(cx, op, {
        dma: EnqueueDmaOp => dma.device_id(cx).is_some(),
        signal: SemaphoreSignalOp => signal.device_id(cx).is_some(),
        _ => false,
    })
}

/// What `ask` gives for the functions that have an answer. It is an error if two differ.
fn agreed<T: Copy + PartialEq>(
    cx: &Context,
    functions: &[Op],
    ask: impl Fn(Op) -> Result<Option<T>>,
    subject: &str,
) -> Result<Option<T>> {
    let mut first = None;
    for &function in functions {
        let Some(answer) = ask(function)? else { continue };
        if first.is_some_and(|first| first != answer) {
            let message = format!("a kernel's functions must agree on {subject}");
            return Err(function.error(cx, message));
        }
        first = Some(answer);
    }
    Ok(first)
}

fn core_count(cx: &Context, function: Op) -> Result<Option<i64>> {
    let (Some(bounds), Some(semantics)) =
        (function.attr(cx, "iteration_bounds"), function.attr(cx, "dimension_semantics"))
    else {
        return Ok(None);
    };
    let grid = (bounds.cast::<&[i64]>(cx).zip(semantics.cast::<Vec<DimensionSemantics>>(cx)))
        .filter(|(bounds, semantics)| bounds.len() == semantics.len());
    let Some((bounds, semantics)) = grid else {
        let message = "`iteration_bounds` and `dimension_semantics` must list the same dimensions";
        return Err(function.error(cx, message));
    };
    let mut sizes = (bounds.iter().zip(semantics))
        .filter_map(|(&size, kind)| (kind == DimensionSemantics::CoreParallel).then_some(size));
    match (sizes.next(), sizes.next()) {
        (size, None) if size != Some(DYNAMIC) => Ok(size),
        _ => {
            Err(function.error(cx, "a grid can have one `core_parallel` dimension, of static size"))
        }
    }
}
