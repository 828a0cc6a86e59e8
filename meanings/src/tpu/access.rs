//! Loads and stores.

use std::rc::Rc;

use smalti_dialects::tpu::*;
use smalti_dialects::vector::CombiningKind;
use smalti_interpreter::coordinates;

use crate::memref::{Access, Places, View};
use crate::numeric::{Along, Combiner};
use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    let meanings = meanings
        .with(|p, op: VectorLoadOp| {
            let cx = p.cx();
            let access = Access::new(p, op.base(cx), op.indices(cx), op.result(cx))?
                .masked(p, op.mask(cx))?;
            spaced(access, op.strides(cx))?.load(p, op.result(cx), None)
        })
        .with(|p, op: VectorStoreOp| {
            let cx = p.cx();
            let access = Access::new(p, op.base(cx), op.indices(cx), op.value(cx))?
                .masked(p, op.mask(cx))?;
            let access = spaced(access, op.strides(cx))?;
            store(p, move |m| access.locate(m), op.value(cx), op.add(cx))
        })
        .with(|p, op: StridedLoadOp| {
            let cx = p.cx();
            spaced(Access::new(p, op.base(cx), op.indices(cx), op.result(cx))?, op.strides(cx))?
                .load(p, op.result(cx), None)
        })
        .with(|p, op: StridedStoreOp| {
            let cx = p.cx();
            spaced(Access::new(p, op.base(cx), op.indices(cx), op.value(cx))?, op.strides(cx))?
                .store(p, op.value(cx))
        })
        .with(|p, op: LoadOp| {
            let cx = p.cx();
            let access = Access::new(p, op.base(cx), op.indices(cx), op.result(cx))?;
            by_sublane(p, access, op.sublane_mask(cx), op.sublane_stride(cx))?.load(
                p,
                op.result(cx),
                None,
            )
        })
        .with(|p, op: StoreOp| {
            let cx = p.cx();
            let access = Access::new(p, op.base(cx), op.indices(cx), op.value(cx))?
                .masked(p, op.mask(cx))?;
            let access = by_sublane(p, access, op.sublane_mask(cx), op.sublane_stride(cx))?;
            store(p, move |m| access.locate(m), op.value(cx), op.add(cx))
        })
        .with(|p, op: LoadSublanesOp| {
            let cx = p.cx();
            let access = Access::new(p, op.base(cx), op.indices(cx), op.result(cx))?;
            let access = by_computed_sublane(p, access, op.sublane_mask(cx), op.sublane_stride(cx));
            access?.load(p, op.result(cx), None)
        })
        .with(|p, op: StoreSublanesOp| {
            let cx = p.cx();
            let access = Access::new(p, op.base(cx), op.indices(cx), op.value(cx))?
                .masked(p, op.mask(cx))?;
            let access =
                by_computed_sublane(p, access, op.sublane_mask(cx), op.sublane_stride(cx))?;
            store(p, move |m| access.locate(m), op.value(cx), op.add(cx))
        });
    of_sparse_core(meanings)
}

fn of_sparse_core(meanings: Meanings) -> Meanings {
    meanings
        .with(|p, op: VectorLoadIdxOp| {
            let cx = p.cx();
            let locate = scattered(p, op.base(cx), op.indices(cx), op.mask(cx), op.result(cx))?;
            load(p, locate, op.result(cx))
        })
        .with(|p, op: VectorStoreIdxOp| {
            let cx = p.cx();
            let locate = scattered(p, op.base(cx), op.indices(cx), op.mask(cx), op.value(cx))?;
            store(p, locate, op.value(cx), op.add(cx))
        })
        .with(fetch_and_add)
        .with(|p, op: VectorExpandLoadOp| {
            let cx = p.cx();
            let locate = gapless(
                p,
                op.base(cx),
                op.indices(cx),
                op.mask(cx),
                op.result(cx),
                op.expand_dim(cx),
            )?;
            load(p, locate, op.result(cx))
        })
        .with(|p, op: VectorCompressStoreOp| {
            let cx = p.cx();
            let locate = gapless(
                p,
                op.base(cx),
                op.indices(cx),
                op.mask(cx),
                op.value(cx),
                op.compress_dim(cx),
            )?;
            store(p, locate, op.value(cx), op.add(cx))
        })
        .with(|p, op: ExpandLoadVregOp| {
            let cx = p.cx();
            let locate = gapless(p, op.base(cx), op.indices(cx), op.mask(cx), op.result(cx), 0)?;
            load(p, locate, op.result(cx))
        })
        .with(|p, op: CompressStoreVregOp| {
            let cx = p.cx();
            let locate = gapless(p, op.base(cx), op.indices(cx), op.mask(cx), op.value(cx), 0)?;
            store(p, locate, op.value(cx), op.add(cx))
        })
}

/// Finds the elements that an op's lanes go with.
trait Locate: Fn(&mut Machine<'_>) -> Result<(Rc<View>, Places), Fault> + 'static {}

impl<F: Fn(&mut Machine<'_>) -> Result<(Rc<View>, Places), Fault> + 'static> Locate for F {}

fn spaced(mut access: Access, strides: &[i32]) -> Result<Access> {
    ensure!(
        strides.is_empty() || strides.len() == access.block.len(),
        "it must have a stride for each dimension"
    );
    for (axis, &stride) in access.block.iter_mut().zip(strides) {
        axis.stride = stride.into();
    }
    Ok(access)
}

fn by_sublane(
    p: &mut Preparer<'_>,
    access: Access,
    sublanes: &[bool],
    stride: i32,
) -> Result<Access> {
    let access = with_row_stride(access, stride);
    if sublanes.iter().all(|&takes_part| takes_part) {
        return Ok(access);
    }
    let rows = Datum::from(sublanes.to_vec());
    mask_rows(p, access, sublanes.len(), move |_| Ok(rows.clone()))
}

fn by_computed_sublane(
    p: &mut Preparer<'_>,
    access: Access,
    sublanes: Value,
    stride: i32,
) -> Result<Access> {
    let (count, rows) = (p.shaped(sublanes)?.count(), p.slot(sublanes));
    mask_rows(p, with_row_stride(access, stride), count, move |m| {
        let rows = m.get(rows).clone();
        m.require_defined(&rows, None, "the sublane mask")?;
        Ok(rows)
    })
}

/// The sublanes of a register are its first dimension.
fn with_row_stride(mut access: Access, stride: i32) -> Access {
    if let [rows, _, ..] = &mut access.block[..] {
        rows.stride = stride.into();
    }
    access
}

/// Narrows the access to those of its `count` rows that `rows` picks.
fn mask_rows(
    p: &mut Preparer<'_>,
    mut access: Access,
    count: usize,
    rows: impl Fn(&mut Machine<'_>) -> Result<Datum, Fault> + 'static,
) -> Result<Access> {
    let shape: Vec<_> = access.block.iter().map(|axis| axis.size).collect();
    ensure!(shape.first() == Some(&count), "its mask must have an entry for each row");
    let spread = fitting(Selection::broadcast(&[count, 1], &[count, shape[1..].iter().product()]))?;
    let (given, both) = (access.mask, p.temporary());
    p.step(move |m| {
        let rows = spread.apply(&rows(m)?);
        let given = given.map_or(Datum::splat(true), |given| m.get(given).clone());
        m.set(both, Datum::select(&rows, &given, &Datum::splat(false), 1));
        Ok(())
    });
    access.mask = Some(both);
    Ok(access)
}

/// Each lane has its own index in every dimension.
fn scattered(
    p: &mut Preparer<'_>,
    base: Value,
    indices: &[Value],
    mask: Option<Value>,
    value: Value,
) -> Result<impl Locate + use<>> {
    let lanes = p.shaped(value)?;
    ensure!(
        indices.len() == base.ty(p).shape_or_empty(p).len(),
        "it must have indices for each dimension"
    );
    for &index in indices {
        ensure!(
            p.shaped(index)?.shape == lanes.shape,
            "its indices must have the shape of its value"
        );
    }
    let mask = mask.map(|mask| crate::memref::broadcast_mask(p, mask, &lanes.shape)).transpose()?;
    let (base, indices) = (p.slot(base), slots(p, indices));
    Ok(move |m: &mut Machine<'_>| {
        let (view, mask) = (m.object::<View>(base)?, mask.map(|mask| m.get(mask).clone()));
        let indices: Vec<_> = indices.iter().map(|&index| m.get(index).clone()).collect();
        for index in &indices {
            m.require_defined(index, mask.as_ref(), "an index")?;
        }
        let position = |lane| indices.iter().map(|index| index.lane::<i32>(lane).into()).collect();
        let places = view.points(m, lanes.count(), mask.as_ref(), position)?;
        Ok((view, places))
    })
}

/// Along one dimension, the lanes in which the mask is set go with consecutive elements.
fn gapless(
    p: &mut Preparer<'_>,
    base: Value,
    indices: &[Value],
    mask: Value,
    value: Value,
    dimension: i32,
) -> Result<impl Locate + use<>> {
    let (lanes, dimension) = (p.shaped(value)?, fitting(usize::try_from(dimension).ok())?);
    let (along, rank) = (Along::new(&lanes.shape, dimension)?, base.ty(p).shape_or_empty(p).len());
    ensure!(indices.len() == rank && lanes.shape.len() <= rank, "its shapes do not fit");
    ensure!(
        p.shaped_type(base.ty(p).element_or_self(p))?.element == lanes.element,
        "its element types differ"
    );
    let mask = crate::memref::broadcast_mask(p, mask, &lanes.shape)?;
    let (base, start) = (p.slot(base), Indices::new(p, indices)?);
    Ok(move |m: &mut Machine<'_>| {
        let (view, start, mask) = (m.object::<View>(base)?, start.get(m)?, m.get(mask).clone());
        let mut set_before = vec![0; lanes.count()];
        for line in 0..along.outer * along.inner {
            for index in 1..along.size {
                let previous = along.lane(line, index - 1);
                set_before[along.lane(line, index)] =
                    set_before[previous] + usize::from(mask.lane::<bool>(previous));
            }
        }
        let places = view.points(m, lanes.count(), Some(&mask), |lane| {
            let (mut position, mut within) = (start.clone(), coordinates(&lanes.shape, lane));
            within[dimension] = set_before[lane];
            for (index, within) in position.iter_mut().rev().zip(within.iter().rev()) {
                *index = index.saturating_add(*within as i64);
            }
            position
        })?;
        Ok((view, places))
    })
}

fn load(p: &mut Preparer<'_>, locate: impl Locate, result: Value) -> Result<()> {
    let result = p.slot(result);
    p.step(move |m| {
        let ((view, places), rest) = (locate(m)?, m.undefined("where the lane was masked off"));
        let loaded = view.read(m, &places, &rest)?;
        m.set(result, loaded);
        Ok(())
    });
    Ok(())
}

fn store(p: &mut Preparer<'_>, locate: impl Locate, value: Value, adds: bool) -> Result<()> {
    let (adder, value) =
        (Combiner::new(CombiningKind::Add, p.shaped(value)?.element)?, p.slot(value));
    p.step(move |m| {
        let ((view, places), value) = (locate(m)?, m.get(value).clone());
        if !adds {
            return view.write(m, &places, &value);
        }
        // A run at a time, since two of them may hold the same element.
        for run in places.runs {
            let part = value.gather(run.lane..run.lane + run.count);
            let places =
                Places { runs: vec![crate::memref::Run { lane: 0, ..run }], lanes: run.count };
            let old = view.read(m, &places, &Datum::default())?;
            view.write(m, &places, &adder.apply(&old, &part))?;
        }
        Ok(())
    });
    Ok(())
}

fn fetch_and_add(p: &mut Preparer<'_>, op: VectorLoadStoreIdxAddOp) -> Result<()> {
    let cx = p.cx();
    let locate = scattered(p, op.base(cx), op.indices(cx), op.mask(cx), op.value(cx))?;
    let adder = Combiner::new(CombiningKind::Add, p.shaped(op.value(cx))?.element)?;
    let (value, result) = (p.slot(op.value(cx)), p.slot(op.result(cx)));
    p.step(move |m| {
        let ((view, places), value) = (locate(m)?, m.get(value).clone());
        let mut found = m.undefined("where the lane was masked off");
        // A run at a time, since a lane must find what the lanes before it have added.
        for run in places.runs {
            let places = Places { runs: vec![run], lanes: places.lanes };
            found = view.read(m, &places, &found)?;
            view.write(m, &places, &adder.apply(&found, &value))?;
        }
        m.set(result, found);
        Ok(())
    });
    Ok(())
}
