//! The memref dialect.

mod access;
mod source;
mod view;

pub use access::Access;
#[cfg(feature = "tpu")]
pub use access::broadcast_mask;
use smalti_dialects::memref::*;
use smalti_interpreter::Sharing;
use smalti_ir::{DYNAMIC, Type};
#[cfg(feature = "tpu")]
pub use source::{Run, Source};
pub use view::{Places, View, contiguous};

use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings
        .with(|p, op: LoadOp| {
            let cx = p.cx();
            Access::new(p, op.memref(cx), op.indices(cx), op.result(cx))?.load(
                p,
                op.result(cx),
                None,
            )
        })
        .with(|p, op: StoreOp| {
            let cx = p.cx();
            Access::new(p, op.memref(cx), op.indices(cx), op.value(cx))?.store(p, op.value(cx))
        })
        .with(copy)
        .with(|p, op: AllocOp| allocate(p, op.memref(p), op.dynamic_sizes(p.cx()), false))
        .with(|p, op: AllocaOp| allocate(p, op.memref(p), op.dynamic_sizes(p.cx()), true))
        .with(|p, op: DeallocOp| {
            let memref = p.slot(op.memref(p));
            p.step(move |m| {
                let array = m.object::<View>(memref)?.array();
                m.memory().free(array)
            });
            Ok(())
        })
        .with(cast)
        .with(|p, op: MemorySpaceCastOp| identity(p, op))
        .with(dim)
        .with(|p, op: RankOp| {
            let inner = inner_shape(p, op.memref(p).ty(p))?.len();
            p.compute(op, move |m, [memref]| {
                Ok(Datum::splat((m.object_in::<View>(memref)?.shape().len() - inner) as u64))
            })
        })
}

/// A memref of vectors is a view with their dimensions after its own.
fn inner_shape(p: &Preparer<'_>, memref: Type) -> Result<Vec<usize>> {
    Ok(p.shaped_type(memref.element_or_self(p))?.shape)
}

fn rank_at_run_time(p: &Preparer<'_>, memref: Type) -> Result<usize> {
    Ok(memref.shape_or_empty(p).len() + inner_shape(p, memref)?.len())
}

/// The shape of a memref type, with a value for each `?`.
pub struct Sizes {
    known: Vec<i64>,
    dynamic: Indices,
}

impl Sizes {
    pub fn new(p: &mut Preparer<'_>, memref: Type, dynamic: &[Value]) -> Result<Self> {
        let mut known = memref.shape_or_empty(p).to_vec();
        let unknown = known.iter().filter(|&&size| size == DYNAMIC).count();
        ensure!(unknown == dynamic.len(), "it must have a size for each `?` of its result");
        known.extend(inner_shape(p, memref)?.iter().map(|&size| size as i64));
        Ok(Self { known, dynamic: Indices::new(p, dynamic)? })
    }

    pub fn get(&self, m: &Machine<'_>) -> Result<Vec<usize>, Fault> {
        let mut dynamic = self.dynamic.get(m)?.into_iter();
        let size = |&known: &i64| {
            let size = if known == DYNAMIC { dynamic.next().unwrap_or(0) } else { known };
            usize::try_from(size)
                .map_err(|_| Fault::new(FaultKind::OutOfBounds, format!("a size is {size}")))
        };
        self.known.iter().map(size).collect()
    }
}

/// What reports call the memory that an op allocates.
pub fn buffer_name(cx: &smalti_ir::Context, op: Op, noun: &str) -> String {
    match op.location(cx).position(cx) {
        Some(position) => format!("the {noun} from line {}", position.line()),
        None => format!("a {noun} from `{}`", op.name(cx).display(cx)),
    }
}

fn allocate(
    p: &mut Preparer<'_>,
    memref: Value,
    dynamic_sizes: &[Value],
    is_on_stack: bool,
) -> Result<()> {
    let ty = memref.ty(p);
    let (element, sizes) =
        (p.shaped_type(ty.element_or_self(p))?.element, Sizes::new(p, ty, dynamic_sizes)?);
    let (name, result) =
        (buffer_name(p, fitting(memref.defining_op(p))?, "buffer"), p.slot(memref));
    p.step(move |m| {
        let shaped = Shaped::new(element, sizes.get(m)?);
        m.count_work(shaped.count() / 64)?;
        let array = m.memory().allocate(name.clone(), shaped, Sharing::Shared)?;
        if is_on_stack {
            m.free_on_return(array);
        }
        let view = View::of_array(m, array);
        m.set(result, Datum::of_object(view));
        Ok(())
    });
    Ok(())
}

fn copy(p: &mut Preparer<'_>, op: CopyOp) -> Result<()> {
    let (source, target) = (p.slot(op.source(p)), p.slot(op.target(p)));
    p.step(move |m| {
        let (source, target) = (m.object::<View>(source)?, m.object::<View>(target)?);
        if source.shape() != target.shape() {
            let message = format!(
                "it copies the shape {:?} to the shape {:?}",
                source.shape(),
                target.shape()
            );
            return Err(Fault::new(FaultKind::OutOfBounds, message));
        }
        let contents = source.read_all(m)?;
        target.write_all(m, &contents)
    });
    Ok(())
}

/// What the new type claims of the sizes is checked.
fn cast(p: &mut Preparer<'_>, op: CastOp) -> Result<()> {
    let ty = op.dest(p).ty(p);
    let (claimed, inner) = (ty.shape(p).map(<[i64]>::to_vec), inner_shape(p, ty)?.len());
    p.compute(op, move |m, [memref]| {
        let shape = m.object_in::<View>(memref)?.shape();
        let fits = |claimed: &Vec<i64>| {
            claimed.len() + inner == shape.len()
                && claimed
                    .iter()
                    .zip(&shape)
                    .all(|(&claimed, &size)| claimed == DYNAMIC || claimed == size as i64)
        };
        if !claimed.as_ref().is_none_or(fits) {
            return Err(Fault::new(
                FaultKind::Assert,
                format!("the memref has the shape {shape:?}, and not that of its new type"),
            ));
        }
        Ok(memref.clone())
    })
}

fn dim(p: &mut Preparer<'_>, op: DimOp) -> Result<()> {
    let inner = inner_shape(p, op.source(p).ty(p))?.len();
    p.compute(op, move |m, [memref, index]| {
        m.require_defined(index, None, "the index")?;
        let shape = m.object_in::<View>(memref)?.shape();
        match shape[..shape.len() - inner].get(index.lane::<u64>(0) as usize) {
            Some(&size) => Ok(Datum::splat(size as u64)),
            None => Err(Fault::new(
                FaultKind::OutOfBounds,
                format!("the memref has no dimension {}", index.lane::<i64>(0)),
            )),
        }
    })
}
