//! Block pointers, and the loads and stores through them.

use std::rc::Rc;

use smalti_dialects::triton::*;
use smalti_interpreter::{Order, Span};

use super::descriptor::Descriptor;
use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings.with(make).with(advance)
}

/// What a `!tt.ptr<tensor<…>>` is at run time.
struct BlockPointer {
    tensor: Rc<Descriptor>,
    /// They are given as `i32`, but Triton sums them in 64 bits.
    offsets: Vec<i64>,
}

fn make(p: &mut Preparer<'_>, op: MakeTensorPtrOp) -> Result<()> {
    let cx = p.cx();
    let (shape, strides) = (Indices::new(p, op.shape(cx))?, Indices::new(p, op.strides(cx))?);
    let offsets = Indices::new(p, op.offsets(cx))?;
    let (base, result) = (p.slot(op.base(cx)), p.slot(op.result(cx)));
    p.step(move |m| {
        let (base, shape, strides) =
            (m.scalar(base, "the address")?, shape.get(m)?, strides.get(m)?);
        let tensor = Rc::new(Descriptor { base, shape, strides, pads_with_nan: false });
        m.set(result, Datum::of_object(BlockPointer { tensor, offsets: offsets.get(m)? }));
        Ok(())
    });
    Ok(())
}

fn advance(p: &mut Preparer<'_>, op: AdvanceOp) -> Result<()> {
    let cx = p.cx();
    let steps = Indices::new(p, op.offsets(cx))?;
    let (pointer, result) = (p.slot(op.ptr(cx)), p.slot(op.result(cx)));
    p.step(move |m| {
        // Moving poison is harmless. Only an access through it is a fault.
        if !m.get(pointer).is_defined() {
            m.set(result, m.get(pointer).clone());
            return Ok(());
        }
        let old = m.object::<BlockPointer>(pointer)?;
        let mut offsets = steps.get(m)?;
        for (offset, &start) in offsets.iter_mut().zip(&old.offsets) {
            *offset = offset.wrapping_add(start);
        }
        m.set(result, Datum::of_object(BlockPointer { tensor: old.tensor.clone(), offsets }));
        Ok(())
    });
    Ok(())
}

/// The block that a load or a store moves.
struct Access {
    pointer: Slot,
    block: Shaped,
    /// For each dimension, whether `boundaryCheck` lists it.
    is_checked: Vec<bool>,
}

impl Access {
    fn new(p: &mut Preparer<'_>, pointer: Value, checked: Option<&[i32]>) -> Result<Self> {
        let block = p.shaped_type(fitting(PointerType::block(p, pointer.ty(p)))?)?;
        let mut is_checked = vec![false; block.shape.len()];
        for &dimension in checked.unwrap_or_default() {
            *fitting(is_checked.get_mut(dimension as usize))? = true;
        }
        Ok(Self { pointer: p.slot(pointer), block, is_checked })
    }

    fn spans(&self, m: &Machine<'_>) -> Result<Vec<Span>, Fault> {
        let pointer = m.object::<BlockPointer>(self.pointer)?;
        let is_checked = |dimension: usize| self.is_checked[dimension];
        let mut spans = Vec::new();
        pointer.tensor.add_block(m, &mut spans, &self.block, &pointer.offsets, 0, is_checked)?;
        Ok(spans)
    }
}

pub fn load(p: &mut Preparer<'_>, op: LoadOp) -> Result<()> {
    let cx = p.cx();
    let access = Access::new(p, op.ptr(cx), op.boundary_check(cx))?;
    let padding = op.padding(cx).map(|padding| match format_of(access.block.element) {
        Ok(format) if padding == PaddingOption::PadNan => format.encode(f64::NAN),
        _ => 0,
    });
    let (result, is_volatile) = (p.slot(op.result(cx)), op.is_volatile(cx));
    p.step(move |m| {
        let spans = access.spans(m)?;
        let lanes_read: usize = spans.iter().map(|span| span.count).sum();
        let rest = match padding {
            Some(bits) => Datum::splat(bits),
            None if lanes_read == access.block.count() => Datum::default(),
            None => m.undefined("where the block is out of bounds, and has no `padding`"),
        };
        let loaded = if is_volatile {
            m.atomic_read(&spans, &access.block, &rest, Order::RELAXED)?
        } else {
            m.read(&spans, &access.block, &rest)?
        };
        m.set(result, loaded);
        Ok(())
    });
    Ok(())
}

pub fn store(p: &mut Preparer<'_>, op: StoreOp) -> Result<()> {
    let cx = p.cx();
    let access = Access::new(p, op.ptr(cx), op.boundary_check(cx))?;
    let value = p.slot(op.value(cx));
    p.step(move |m| m.write(&access.spans(m)?, &access.block, &m.get(value).clone()));
    Ok(())
}
