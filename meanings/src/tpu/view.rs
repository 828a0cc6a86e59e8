//! Views of memrefs.

use std::rc::Rc;

use smalti_dialects::tpu::*;
use smalti_interpreter::{Axis, row_major_strides};
use smalti_ir::DYNAMIC;

use super::derived::Change;
use super::system::with_system;
use crate::memref::{Sizes, View};
use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings
        .with(slice)
        .with(shared_slice)
        .with(|p, op: MemRefSqueezeOp| reshaping(p, *op, squeeze))
        .with(|p, op: MemRefReshapeOp| reshaping(p, *op, reshape))
        .with(|p, op: MemRefPadOp| reshaping(p, *op, pad))
        .with(bitcast)
        .with(|p, op: EraseLayoutOp| identity(p, op))
        .with(|p, op: AnnotateOp| identity(p, op))
        .with(|p, op: MemRefMemorySpaceIsOp| {
            let wanted = op.memory_space(p).space;
            p.compute(op, move |m, [memref]| {
                let array = m.object_in::<View>(memref)?.array();
                with_system(m, |_, system| Ok(Datum::splat(system.space(array) == wanted)))
            })
        })
}

impl View {
    /// The box that begins at `start`. If that is not within the view, to access it is a fault.
    pub fn slice(&self, m: &mut Machine<'_>, start: &[i64], sizes: &[usize]) -> Self {
        let mut slice = self.clone();
        let mut is_inside = start.len() == self.axes.len() && sizes.len() == start.len();
        for ((axis, &start), &size) in slice.axes.iter_mut().zip(start).zip(sizes) {
            is_inside &=
                usize::try_from(start).is_ok_and(|start| start.saturating_add(size) <= axis.size);
            slice.offset = slice.offset.wrapping_add(start.wrapping_mul(axis.stride));
            axis.size = size;
        }
        if !is_inside && !sizes.contains(&0) && slice.fault.is_none() {
            let fault = self.outside(m, format!("the slice of {sizes:?} at {start:?}"));
            slice.fault = Some(Rc::new(fault.located(m.cx(), m.op(), Some(m.program_id()))));
        }
        slice
    }
}

fn slice(p: &mut Preparer<'_>, op: MemRefSliceOp) -> Result<()> {
    let cx = p.cx();
    let (start, sizes) = (
        Indices::new(p, op.offsets(cx))?,
        Sizes::new(p, op.result(cx).ty(cx), op.dynamic_sizes(cx))?,
    );
    let (input, result) = (p.slot(op.input(cx)), p.slot(op.result(cx)));
    p.step(move |m| {
        let (mut start, sizes) = (start.get(m)?, sizes.get(m)?);
        // A memref of vectors has more dimensions here than it has offsets.
        start.resize(sizes.len(), 0);
        let slice = m.object::<View>(input)?.slice(m, &start, &sizes);
        m.set(result, Datum::of_object(slice));
        Ok(())
    });
    Ok(())
}

fn shared_slice(p: &mut Preparer<'_>, op: SharedMemRefSliceOp) -> Result<()> {
    let sizes = naturals(op.result(p).ty(p).shape_or_empty(p))?;
    let stripe = *fitting(sizes.last())?;
    p.compute(op, move |m, [input]| {
        let subcore = with_system(m, |m, system| Ok(system.core(m).id.subcore))?;
        let mut start = vec![0; sizes.len()];
        start[sizes.len() - 1] = subcore.saturating_mul(stripe) as i64;
        Ok(Datum::of_object(m.object_in::<View>(input)?.slice(m, &start, &sizes)))
    })
}

/// Gives a view the shape of a type, which may have `?`s. `None` says that it cannot have it.
type Reshaping = fn(&View, &[i64]) -> Option<Result<View, Fault>>;

fn reshaping(p: &mut Preparer<'_>, op: Op, reshape: Reshaping) -> Result<()> {
    let shape = fitting(op.results(p).get(0))?.ty(p).shape_or_empty(p).to_vec();
    p.compute(op, move |m, [input]| {
        let view = m.object_in::<View>(input)?;
        let Some(reshaped) = reshape(&view, &shape) else {
            let message = format!(
                "the memref has the shape {:?}, which does not suit the result",
                view.shape()
            );
            return Err(Fault::new(FaultKind::OutOfBounds, message));
        };
        Ok(Datum::of_object(reshaped?))
    })
}

fn squeeze(view: &View, shape: &[i64]) -> Option<Result<View, Fault>> {
    // A `?` may be 1 too, so dimensions are dropped only as long as some have to be.
    let mut to_drop = view.axes.len().checked_sub(shape.len())?;
    let (mut axes, mut wanted) = (Vec::new(), shape.iter().peekable());
    for &axis in &view.axes {
        if axis.size == 1 && to_drop > 0 && wanted.peek().is_none_or(|&&size| size != 1) {
            to_drop -= 1;
        } else {
            let &size = wanted.next()?;
            if size != DYNAMIC && size != axis.size as i64 {
                return None;
            }
            axes.push(axis);
        }
    }
    Some(Ok(View { axes, ..view.clone() }))
}

fn reshape(view: &View, shape: &[i64]) -> Option<Result<View, Fault>> {
    let reshaped = Shaped::new(view.element, crate::launch::implied_shape(shape, view.count())?);
    if reshaped.count() != view.count() {
        return None;
    }
    let is_packed = |(axis, stride): (&Axis, i64)| axis.size == 1 || axis.stride == stride;
    if view.axes.iter().zip(row_major_strides(&view.shape())).all(is_packed) {
        let axes = View::dense(view.source.clone(), &reshaped).axes;
        return Some(Ok(View { axes, ..view.clone() }));
    }
    Some(view.derive(Change::Reshape, &reshaped))
}

fn pad(view: &View, shape: &[i64]) -> Option<Result<View, Fault>> {
    let size =
        |(&size, axis): (&i64, &Axis)| if size == DYNAMIC { axis.size } else { size as usize };
    let padded =
        Shaped::new(view.element, shape.iter().zip(&view.axes).map(size).collect::<Vec<_>>());
    let is_countable = padded.count() <= u32::MAX as usize;
    (shape.len() == view.axes.len() && is_countable)
        .then(|| view.derive(Change::Pad(padded.shape.clone()), &padded))
}

fn bitcast(p: &mut Preparer<'_>, op: MemRefBitcastOp) -> Result<()> {
    let [from, to] =
        [op.input(p), op.result(p)].map(|memref| p.shaped_type(memref.ty(p).element_or_self(p)));
    let (from, to) = (from?, to?);
    let (old, new) = (from.width() as usize, to.width() as usize);
    let is_plain = from.shape.is_empty() && to.shape.is_empty();
    ensure!(
        is_plain && (old == new || (old.is_power_of_two() && new.is_power_of_two())),
        "its element types have no common fields"
    );
    p.compute(op, move |m, [input]| {
        let view = m.object_in::<View>(input)?;
        if old == new {
            return Ok(Datum::of_object(View { element: to.element, ..View::clone(&view) }));
        }
        let mut shape = view.shape();
        if let [.., rows, _] = &mut shape[..] {
            *rows = *rows * old / new;
        }
        Ok(Datum::of_object(
            view.derive(Change::Bitcast(to.width()), &Shaped::new(to.element, shape))?,
        ))
    })
}
