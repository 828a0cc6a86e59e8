//! Loads and stores of a block, which ops of several dialects are.

use std::rc::Rc;

use smalti_interpreter::Axis;

use super::{Places, View, contiguous};
use crate::support::*;

/// The operands that say which elements an op reads or writes.
pub struct Access {
    base: Slot,
    indices: Indices,
    pub block: Vec<Axis>,
    pub mask: Option<Slot>,
}

impl Access {
    /// An access to as many elements as `value` has lanes, which lie side by side.
    pub fn new(p: &mut Preparer<'_>, base: Value, indices: &[Value], value: Value) -> Result<Self> {
        let lanes = p.shaped(value)?;
        let element = p.shaped_type(base.ty(p).element_or_self(p))?.element;
        ensure!(
            lanes.width() == element.width(),
            "the memref must hold elements as wide as those of the value"
        );
        let mut block = contiguous(&lanes.shape);
        // Leading dimensions of size 1 need no partner in the memref.
        let rank = super::rank_at_run_time(p, base.ty(p))?;
        while block.len() > rank && block[0].size == 1 {
            block.remove(0);
        }
        ensure!(block.len() <= rank, "the value must not have more dimensions than the memref");
        Ok(Self { base: p.slot(base), indices: Indices::new(p, indices)?, block, mask: None })
    }

    /// Leaves out the lanes in which `mask`, if there is one, is false.
    pub fn masked(self, p: &mut Preparer<'_>, mask: Option<Value>) -> Result<Self> {
        let Some(mask) = mask else { return Ok(self) };
        let shape: Vec<_> = self.block.iter().map(|axis| axis.size).collect();
        Ok(Self { mask: Some(broadcast_mask(p, mask, &shape)?), ..self })
    }

    pub fn locate(&self, m: &mut Machine<'_>) -> Result<(Rc<View>, Places), Fault> {
        let (view, start) = (m.object::<View>(self.base)?, self.indices.get(m)?);
        let mask = self.mask.map(|mask| m.get(mask).clone());
        let places = view.block(m, &start, &self.block, mask.as_ref())?;
        Ok((view, places))
    }

    /// Adds the step of a load. Lanes that are masked off come from `rest`, or are undefined.
    pub fn load(self, p: &mut Preparer<'_>, result: Value, rest: Option<Value>) -> Result<()> {
        let (result, rest) = (p.slot(result), rest.map(|rest| p.slot(rest)));
        p.step(move |m| {
            let (view, places) = self.locate(m)?;
            let rest = match rest {
                Some(rest) => m.get(rest).clone(),
                None if self.mask.is_some() => m.undefined("where the lane was masked off"),
                None => Datum::default(),
            };
            let loaded = view.read(m, &places, &rest)?;
            m.set(result, loaded);
            Ok(())
        });
        Ok(())
    }

    /// Adds the step of a store.
    pub fn store(self, p: &mut Preparer<'_>, value: Value) -> Result<()> {
        let value = p.slot(value);
        p.step(move |m| {
            let (view, places) = self.locate(m)?;
            view.write(m, &places, &m.get(value).clone())
        });
        Ok(())
    }
}

/// A slot that holds `mask` in `shape`, after a step that broadcasts it if need be.
pub fn broadcast_mask(p: &mut Preparer<'_>, mask: Value, shape: &[usize]) -> Result<Slot> {
    let (given, slot) = (p.shaped(mask)?, p.slot(mask));
    if given.count() == shape.iter().product() {
        return Ok(slot);
    }
    let (broadcast, whole) = (fitting(Selection::broadcast(&given.shape, shape))?, p.temporary());
    p.step(move |m| {
        m.set(whole, broadcast.apply(m.get(slot)));
        Ok(())
    });
    Ok(whole)
}
