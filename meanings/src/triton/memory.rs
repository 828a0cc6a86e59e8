//! Pointer arithmetic, and plain loads and stores.

use smalti_dialects::triton::*;
use smalti_interpreter::{Order, Span};

use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings.with(addptr).with(load).with(store)
}

fn addptr(p: &mut Preparer<'_>, op: AddPtrOp) -> Result<()> {
    let size = fitting(super::pointee_size(p, op.ptr(p).ty(p)))? as i64;
    let (shape, width) = (result_of(p, op)?.shape, p.shaped(op.offset(p))?.width());
    p.compute(op, move |_, [pointer, offset]| {
        if (pointer.count().is_some() || offset.count().is_some())
            && let (Some(pointer), Some(offset)) =
                (pointer.progression(64), offset.progression(width))
            && let Some(moved) =
                offset.resized(64, true).and_then(|offset| pointer.plus(&offset, size, &shape))
        {
            return Ok(moved.into());
        }
        Ok(Datum::map([pointer, offset], 64, |[pointer, offset]: [u64; 2]| {
            pointer.wrapping_add(sign_extend(offset, width).wrapping_mul(size) as u64)
        }))
    })
}

/// The pointers of an access, its mask, and the lanes that it reads or writes.
pub struct Pointers {
    addresses: Slot,
    mask: Option<Slot>,
    pub shaped: Shaped,
}

impl Pointers {
    pub fn new(p: &mut Preparer<'_>, pointers: Value, mask: Option<Value>) -> Result<Self> {
        let pointee = fitting(pointers.ty(p).element_or_self(p).cast::<PointerType>(p))?.pointee;
        let shaped = Shaped::new(p.shaped_type(pointee)?.element, p.shaped(pointers)?.shape);
        Ok(Self { addresses: p.slot(pointers), mask: mask.map(|mask| p.slot(mask)), shaped })
    }

    pub fn spans(&self, m: &Machine<'_>) -> Result<Vec<Span>, Fault> {
        m.spans(m.get(self.addresses), self.mask.map(|mask| m.get(mask)), &self.shaped)
    }

    /// A fault if a lane of `value` that is not masked off is undefined.
    pub fn require_defined(&self, m: &Machine<'_>, value: Slot) -> Result<(), Fault> {
        m.require_defined(m.get(value), self.mask.map(|mask| m.get(mask)), "the value")
    }

    /// What the lanes hold that read nothing.
    pub fn masked_lanes(&self, m: &mut Machine<'_>) -> Datum {
        match self.mask {
            Some(mask) if m.get(mask).as_splat() != Some(true) => {
                m.undefined("where the lane is masked off, and has no `other`")
            }
            _ => Datum::default(),
        }
    }
}

fn load(p: &mut Preparer<'_>, op: LoadOp) -> Result<()> {
    if PointerType::block(p, op.ptr(p).ty(p)).is_some() {
        return super::block_pointer::load(p, op);
    }
    let pointers = Pointers::new(p, op.ptr(p), op.mask(p))?;
    let (other, result) = (op.other(p).map(|other| p.slot(other)), p.slot(op.result(p)));
    let is_volatile = op.is_volatile(p);
    p.step(move |m| {
        let spans = pointers.spans(m)?;
        let rest = match other {
            Some(other) => m.get(other).clone(),
            None => pointers.masked_lanes(m),
        };
        // To the hardware, a volatile load is an atomic one that orders nothing.
        let loaded = if is_volatile {
            m.atomic_read(&spans, &pointers.shaped, &rest, Order::RELAXED)?
        } else {
            m.read(&spans, &pointers.shaped, &rest)?
        };
        m.set(result, loaded);
        Ok(())
    });
    Ok(())
}

fn store(p: &mut Preparer<'_>, op: StoreOp) -> Result<()> {
    if PointerType::block(p, op.ptr(p).ty(p)).is_some() {
        return super::block_pointer::store(p, op);
    }
    let (pointers, value) = (Pointers::new(p, op.ptr(p), op.mask(p))?, p.slot(op.value(p)));
    p.step(move |m| m.write(&pointers.spans(m)?, &pointers.shaped, &m.get(value).clone()));
    Ok(())
}
