//! Taking vectors apart, and putting them together.

use smalti_dialects::vector::*;
use smalti_ir::DYNAMIC;

use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings
        .with(extract)
        .with(insert)
        .with(extract_slice)
        .with(insert_slice)
        .with(from_elements)
        .with(to_elements)
}

/// A position in the leading dimensions of a vector, of which some indices are operands.
struct Position {
    shape: Vec<usize>,
    known: Vec<i64>,
    dynamic: Vec<Slot>,
}

const OUTSIDE: &str = "where the position lies outside the vector";

impl Position {
    fn new(p: &mut Preparer<'_>, vector: Value, known: &[i64], dynamic: &[Value]) -> Result<Self> {
        Ok(Self {
            shape: p.shaped(vector)?.shape,
            known: known.to_vec(),
            dynamic: slots(p, dynamic),
        })
    }

    /// The lanes at the position, unless it lies outside the vector.
    fn lanes(&self, m: &Machine<'_>) -> Result<Option<std::ops::Range<usize>>, Fault> {
        let (mut dynamic, mut first) = (self.dynamic.iter(), 0);
        for (&known, &size) in self.known.iter().zip(&self.shape) {
            let mut index = known;
            if known == DYNAMIC
                && let Some(&slot) = dynamic.next()
            {
                index = m.scalar(slot, "an index")?;
            }
            if !(0..size as i64).contains(&index) {
                return Ok(None);
            }
            first = first * size + index as usize;
        }
        let count: usize = self.shape.iter().skip(self.known.len()).product();
        Ok(Some(first * count..(first + 1) * count))
    }
}

fn extract(p: &mut Preparer<'_>, op: ExtractOp) -> Result<()> {
    let cx = p.cx();
    let position =
        Position::new(p, op.source(cx), op.static_position(cx), op.dynamic_position(cx))?;
    let (source, result) = (p.slot(op.source(cx)), p.slot(op.result(cx)));
    p.step(move |m| {
        let part = match position.lanes(m)? {
            Some(lanes) if lanes.len() == 1 => m.get(source).extract(lanes.start),
            Some(lanes) => m.get(source).gather(lanes),
            None => m.undefined(OUTSIDE),
        };
        m.set(result, part);
        Ok(())
    });
    Ok(())
}

/// `whole`, which has `count` lanes, with the lanes of `part` at `positions`.
fn replaced(
    whole: &Datum,
    count: usize,
    part: &Datum,
    positions: impl ExactSizeIterator<Item = usize>,
) -> Datum {
    let both = Datum::concatenate([(whole, count), (part, positions.len())].into_iter());
    let mut picks: Vec<usize> = (0..count).collect();
    for (lane, position) in positions.enumerate() {
        picks[position] = count + lane;
    }
    both.gather(picks.iter().copied())
}

fn insert(p: &mut Preparer<'_>, op: InsertOp) -> Result<()> {
    let cx = p.cx();
    let position = Position::new(p, op.dest(cx), op.static_position(cx), op.dynamic_position(cx))?;
    let [part, whole, result] =
        [op.value_to_store(cx), op.dest(cx), op.result(cx)].map(|value| p.slot(value));
    // As in MLIR, the verifier compares only the ranks.
    let inner = position.shape.iter().skip(position.known.len());
    fitting(inner.eq(&operand_of(p, op)?.shape).then_some(()))?;
    let count = result_of(p, op)?.count();
    p.step(move |m| {
        let changed = match position.lanes(m)? {
            Some(lanes) => replaced(m.get(whole), count, m.get(part), lanes),
            None => m.undefined(OUTSIDE),
        };
        m.set(result, changed);
        Ok(())
    });
    Ok(())
}

fn extract_slice(p: &mut Preparer<'_>, op: ExtractStridedSliceOp) -> Result<()> {
    let (shape, mut start) = (operand_of(p, op)?.shape, naturals(&op.offsets(p))?);
    start.resize(shape.len(), 0);
    rearrange(p, op, Selection::slice(&shape, &start, &result_of(p, op)?.shape))
}

fn insert_slice(p: &mut Preparer<'_>, op: InsertStridedSliceOp) -> Result<()> {
    let (whole, part) = (result_of(p, op)?, operand_of(p, op)?.shape);
    let sizes = [vec![1; fitting(whole.shape.len().checked_sub(part.len()))?], part].concat();
    let slice = fitting(Selection::slice(&whole.shape, &naturals(&op.offsets(p))?, &sizes))?;
    p.compute(op, move |_, [part, dest]| {
        Ok(replaced(dest, whole.count(), part, slice.positions().into_iter()))
    })
}

fn from_elements(p: &mut Preparer<'_>, op: FromElementsOp) -> Result<()> {
    let (elements, result) = (operand_slots(p, op), p.slot(op.result(p)));
    p.step(move |m| {
        m.set(result, Datum::concatenate(elements.iter().map(|&element| (m.get(element), 1))));
        Ok(())
    });
    Ok(())
}

fn to_elements(p: &mut Preparer<'_>, op: ToElementsOp) -> Result<()> {
    let (source, elements) = (p.slot(op.source(p)), result_slots(p, op));
    p.step(move |m| {
        for (lane, &element) in elements.iter().enumerate() {
            m.set(element, m.get(source).extract(lane));
        }
        Ok(())
    });
    Ok(())
}
