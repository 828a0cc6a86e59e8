//! Tensor descriptors.

use smalti_dialects::triton::*;
use smalti_dialects::vector::CombiningKind;
use smalti_interpreter::{Order, Span, coordinates};
use smalti_ir::Signedness;

use super::atomic::{Update, combining};
use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings
        .with(make)
        .with(|p, op: DescriptorLoadOp| {
            Blocks::at(p, op.desc(p), op.indices(p.cx()))?.load(p, op.result(p))
        })
        .with(|p, op: DescriptorStoreOp| {
            Blocks::at(p, op.desc(p), op.indices(p.cx()))?.store(p, op.src(p))
        })
        .with(|p, op: DescriptorGatherOp| {
            Blocks::rows(p, op.desc(p), op.x_offsets(p), op.y_offset(p))?.load(p, op.result(p))
        })
        .with(|p, op: DescriptorScatterOp| {
            Blocks::rows(p, op.desc(p), op.x_offsets(p), op.y_offset(p))?.store(p, op.src(p))
        })
        .with(reduce)
}

/// What a `!tt.tensordesc` is at run time.
pub struct Descriptor {
    pub base: u64,
    pub shape: Vec<i64>,
    /// In elements.
    pub strides: Vec<i64>,
    pub pads_with_nan: bool,
}

impl Descriptor {
    /// Adds the spans of a block, for the lanes from `first_lane` on. What lies outside the tensor
    /// that is described, in a dimension that `is_clipped`, gets none. Whether the rest fits its array
    /// is checked on access.
    pub fn add_block(
        &self,
        m: &Machine<'_>,
        spans: &mut Vec<Span>,
        block: &Shaped,
        start: &[i64],
        first_lane: usize,
        is_clipped: impl Fn(usize) -> bool,
    ) -> Result<(), Fault> {
        let (size, last) = (block.element.size(), start.len() - 1);
        let (columns, outer) = (block.shape[last], &block.shape[..last]);
        let mut inside = 0..columns as i64;
        if is_clipped(last) {
            inside.start = (-start[last]).max(0);
            inside.end = self.shape[last].saturating_sub(start[last]).min(inside.end);
        }
        'rows: for row in 0..outer.iter().product() {
            let mut offset = 0i64;
            for (dimension, within) in coordinates(outer, row).into_iter().enumerate() {
                let index = start[dimension] + within as i64;
                if is_clipped(dimension) && !(0..self.shape[dimension]).contains(&index) {
                    continue 'rows;
                }
                offset = offset.wrapping_add(index.wrapping_mul(self.strides[dimension]));
            }
            let run = if self.strides[last] == 1 {
                inside.end.saturating_sub(inside.start).max(1) as usize
            } else {
                1
            };
            for column in inside.clone().step_by(run) {
                let element =
                    offset.wrapping_add((start[last] + column).wrapping_mul(self.strides[last]));
                let address = self.base.wrapping_add(element.wrapping_mul(size as i64) as u64);
                m.span(address, first_lane + row * columns + column as usize, run)?
                    .append_to(spans, size);
            }
        }
        Ok(())
    }
}

fn make(p: &mut Preparer<'_>, op: MakeTensorDescOp) -> Result<()> {
    let cx = p.cx();
    let rank = fitting(op.result(cx).ty(cx).cast::<TensorDescType>(cx))?.shape.len();
    ensure!(
        op.shape(cx).len() == rank && op.strides(cx).len() == rank,
        "it must have a size and a stride for each dimension of its block"
    );
    let (shape, strides) = (Indices::new(p, op.shape(cx))?, Indices::new(p, op.strides(cx))?);
    let (base, result) = (p.slot(op.base(cx)), p.slot(op.result(cx)));
    let pads_with_nan = op.padding(cx) == PaddingOption::PadNan;
    p.step(move |m| {
        let (base, shape, strides) =
            (m.scalar(base, "the address")?, shape.get(m)?, strides.get(m)?);
        m.set(result, Datum::of_object(Descriptor { base, shape, strides, pads_with_nan }));
        Ok(())
    });
    Ok(())
}

/// The operands that say which blocks an op reads or writes.
struct Blocks {
    descriptor: Slot,
    block: Shaped,
    indices: Indices,
    /// For a gather or a scatter, the first index of each block, which `indices` then lacks.
    rows: Option<(Slot, Shaped)>,
    /// All the lanes.
    shaped: Shaped,
}

impl Blocks {
    fn new(
        p: &mut Preparer<'_>,
        descriptor: Value,
        rows: Option<Value>,
        indices: &[Value],
    ) -> Result<Self> {
        let ty = fitting(descriptor.ty(p).cast::<TensorDescType>(p))?;
        let block = Shaped::new(p.shaped_type(ty.element)?.element, naturals(&ty.shape)?);
        let given = indices.len() + usize::from(rows.is_some());
        ensure!(
            given == block.shape.len() && given != 0,
            "it must have an index for each dimension of the block"
        );
        let rows =
            rows.map(|rows| p.shaped(rows).map(|shaped| (p.slot(rows), shaped))).transpose()?;
        let shaped = Shaped::new(
            block.element,
            [rows.as_ref().map_or(1, |(_, rows)| rows.count()), block.count()],
        );
        Ok(Self {
            descriptor: p.slot(descriptor),
            block,
            indices: Indices::new(p, indices)?,
            rows,
            shaped,
        })
    }

    fn at(p: &mut Preparer<'_>, descriptor: Value, indices: &[Value]) -> Result<Self> {
        Self::new(p, descriptor, None, indices)
    }

    fn rows(p: &mut Preparer<'_>, descriptor: Value, rows: Value, column: Value) -> Result<Self> {
        Self::new(p, descriptor, Some(rows), &[column])
    }

    fn spans(&self, m: &Machine<'_>) -> Result<Vec<Span>, Fault> {
        let (descriptor, start) = (m.object::<Descriptor>(self.descriptor)?, self.indices.get(m)?);
        let mut spans = Vec::new();
        let Some((rows, shaped)) = &self.rows else {
            descriptor.add_block(m, &mut spans, &self.block, &start, 0, |_| true)?;
            return Ok(spans);
        };
        m.require_defined(m.get(*rows), None, "the index of a row")?;
        for block in 0..shaped.count() {
            let start = [sign_extend(m.get(*rows).lane(block), shaped.width()), start[0]];
            let first_lane = block * self.block.count();
            descriptor.add_block(m, &mut spans, &self.block, &start, first_lane, |_| true)?;
        }
        Ok(spans)
    }

    fn load(self, p: &mut Preparer<'_>, result: Value) -> Result<()> {
        let result = p.slot(result);
        let nan = format_of(self.block.element).map_or(0, |format| format.encode(f64::NAN));
        p.step(move |m| {
            let padding =
                if m.object::<Descriptor>(self.descriptor)?.pads_with_nan { nan } else { 0 };
            let loaded = m.read(&self.spans(m)?, &self.shaped, &Datum::splat(padding))?;
            m.set(result, loaded);
            Ok(())
        });
        Ok(())
    }

    fn store(self, p: &mut Preparer<'_>, value: Value) -> Result<()> {
        let value = p.slot(value);
        p.step(move |m| m.write(&self.spans(m)?, &self.shaped, &m.get(value).clone()));
        Ok(())
    }
}

fn reduce(p: &mut Preparer<'_>, op: DescriptorReduceOp) -> Result<()> {
    use {CombiningKind as Kind, DescriptorReduceKind::*};
    let cx = p.cx();
    let (blocks, value) = (Blocks::at(p, op.desc(cx), op.indices(cx))?, p.slot(op.src(cx)));
    let element = blocks.block.element;
    let declared = fitting(op.desc(cx).ty(cx).cast::<TensorDescType>(cx))?.element;
    let (least, greatest) = match declared.signedness(cx) {
        None if declared.is_float(cx) => (Kind::MinNumF, Kind::MaxNumF),
        Some(Signedness::Unsigned) => (Kind::MinUI, Kind::MaxUI),
        _ => (Kind::MinSI, Kind::MaxSI),
    };
    let update: Update = match op.kind(cx) {
        Add => combining(Kind::Add, element)?,
        Min => combining(least, element)?,
        Max => combining(greatest, element)?,
        And => combining(Kind::And, element)?,
        Or => combining(Kind::Or, element)?,
        Xor => combining(Kind::Xor, element)?,
        Inc => Box::new(|old, limit| if old >= limit { 0 } else { old + 1 }),
        Dec => Box::new(|old, limit| if old == 0 || old > limit { limit } else { old - 1 }),
        _ => bail!("its kind of update has no meaning"),
    };
    p.step(move |m| {
        let (spans, value) = (blocks.spans(m)?, m.get(value).clone());
        if !value.is_defined() {
            // Lanes that are clipped may be undefined.
            let mut is_used = vec![false; blocks.shaped.count()];
            for span in &spans {
                is_used[span.lane..][..span.count].fill(true);
            }
            m.require_defined(&value, Some(&is_used.into()), "the value")?;
        }
        let combine = |lane, old| Some(update(old, value.lane(lane)));
        m.atomic_update(&spans, &blocks.shaped, &Datum::default(), Order::RELAXED, combine)
            .map(drop)
    });
    Ok(())
}
