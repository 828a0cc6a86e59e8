//! How a Triton kernel gets tensors in and out: through pointers, of which each program has its own part.

use super::maker::{Maker, Place};
use crate::dialects::arith;
use crate::dialects::triton::{self, PointerType, ProgramIDDim};
use crate::{Builder, Result, Type, Value};

impl Maker<'_> {
    /// A tensor of pointers into a new parameter. In a kernel, a tensor of numbers is loaded from one.
    pub(super) fn tensor_from_memory(&mut self, place: &mut Place, ty: Type) -> Option<Value> {
        if !ty.is_tensor(&self.cx) {
            return None;
        }
        self.attempt(place, |this, place| {
            let element = ty.element_or_self(&this.cx);
            if element.is::<PointerType>(&this.cx) {
                return this.addresses(place, ty);
            }
            if !this.generator.makes_kernels {
                return None;
            }
            let addresses = this.addresses_of(place, ty)?;
            let loaded = triton::load(addresses).build(&mut this.builder(place)).ok()?;
            place.values.push(loaded);
            Some(loaded)
        })
    }

    pub(super) fn store_to_memory(&mut self, place: &mut Place, value: Value) -> Option<()> {
        let addresses = self.addresses_of(place, value.ty(&self.cx))?;
        triton::store(addresses, value).build(&mut self.builder(place)).ok().map(drop)
    }

    /// Where to load or store a value of type `ty`.
    fn addresses_of(&mut self, place: &mut Place, ty: Type) -> Option<Value> {
        let pointer = PointerType::new(ty.element_or_self(&self.cx)).intern(&mut self.cx).ok()?;
        let is_tensor = ty.is_tensor(&self.cx);
        let pointers =
            if is_tensor { ty.with_element(&mut self.cx, pointer).ok()? } else { pointer };
        self.addresses(place, pointers)
    }

    fn addresses(&mut self, place: &mut Place, pointers: Type) -> Option<Value> {
        let base = self.new_parameter(place, pointers.element_or_self(&self.cx))?;
        let is_kernel = self.generator.makes_kernels;
        let addresses = spread(&mut self.builder(place), base, pointers, is_kernel).ok()?;
        if self.flag() {
            place.values.push(addresses);
        }
        Some(addresses)
    }
}

/// Consecutive addresses from `base` on.
fn spread(b: &mut Builder, mut base: Value, pointers: Type, is_kernel: bool) -> Result<Value> {
    let count = pointers.element_count(b).unwrap_or(1) as i32;
    if is_kernel {
        let program = triton::get_program_id(ProgramIDDim::X).build(b)?;
        let start = arith::muli(program, arith::constant(count).build(b)?).build(b)?;
        base = triton::addptr(base, start).build(b)?;
    }
    if !pointers.is_tensor(b) {
        return Ok(base);
    }
    let mut offsets = triton::make_range(0, count).build(b)?;
    let shaped = pointers.with_element(b, Type::I32)?;
    if offsets.ty(b) != shaped {
        offsets = triton::reshape(offsets, shaped).build(b)?;
    }
    let bases = triton::splat(base, pointers).build(b)?;
    triton::addptr(bases, offsets).build(b)
}
