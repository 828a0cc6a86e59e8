//! Scopes and their allocations, and what a core knows of itself.

use smalti_dialects::memref::AllocaOp;
use smalti_dialects::tpu::*;
use smalti_ir::{Region, WalkOrder};

use super::system::{Core, Declared, Site, with_system};
use crate::memref::{View, buffer_name};
use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings
        .with(scope)
        .with(|p, op: TraceOp| inline(p, *op, op.body_region(p)))
        .with(|p, op: AllocaSemaphoreOp| allocate(p, *op))
        .with(|p, op: DeviceIdOp| query(p, *op, |core| Some(core.id.device)))
        .with(|p, op: CoreIdOp| query(p, *op, |core| Some(core.id.core)))
        .with(|p, op: SubcoreIdOp| query(p, *op, |core| Some(core.id.subcore)))
        .with(|p, op: GetIterationBoundOp| {
            let axis = op.dim(p) as usize;
            query(p, *op, move |core| core.grid.get(axis).copied())
        })
        .with(assume_multiple)
        .with(nothing::<DelayOp>)
        .with(nothing::<RequestPStateOp>)
}

/// On a TPU, memory on the stack has a fixed address, by which other cores can reach it.
pub fn with_fixed_allocations(meanings: Meanings) -> Meanings {
    meanings.with(|p, op: AllocaOp| allocate(p, *op))
}

fn inline(p: &mut Preparer<'_>, op: Op, region: Region) -> Result<()> {
    let results = result_slots(p, op);
    ensure!(results.is_empty() || !region.is_empty(p), "it has results, but no body");
    p.region(region, &results)
}

fn declared_by(p: &Preparer<'_>, op: Op) -> Result<Declared> {
    let ty = fitting(op.results(p).get(0))?.ty(p);
    ensure!(ty.has_static_shape(p), "on a TPU, what it allocates must have a static shape");
    let inner = p.shaped_type(ty.element_or_self(p))?;
    let shaped =
        Shaped::new(inner.element, [naturals(ty.shape_or_empty(p))?, inner.shape].concat());
    let noun = if op.is::<AllocaSemaphoreOp>(p) { "semaphore" } else { "buffer" };
    Ok(Declared::new(p, Site::Allocation(op), buffer_name(p, op, noun), ty, shaped))
}

const UNWRITTEN: &str = "which nothing had written in this scope";

fn allocate(p: &mut Preparer<'_>, op: Op) -> Result<()> {
    let (declared, result) = (declared_by(p, op)?, result_slots(p, op)[0]);
    p.step(move |m| {
        m.count_work(declared.shaped.count() / 64)?;
        let array = with_system(m, |m, system| {
            let core = system.core(m).id;
            let array = system.buffer(m, core, &declared)?;
            if system.core(m).live.insert(array) {
                system.hold_vmem(m, declared.vmem_bytes() as i64);
            } else if declared.space != MemorySpace::VmemShared {
                // No scope has ended since the last time, as when there is none around the op.
                m.memory().make_undefined(array, UNWRITTEN);
            }
            Ok(array)
        })?;
        let view = View::of_array(m, array);
        m.set(result, Datum::of_object(view));
        Ok(())
    });
    Ok(())
}

/// Memory is wiped when its scope ends and not when it begins, since another core may write to it
/// before this one gets there.
fn scope(p: &mut Preparer<'_>, op: RegionOp) -> Result<()> {
    let cx = p.cx();
    inline(p, *op, op.body_region(cx))?;
    let (mut allocations, mut walk) = (Vec::new(), op.walk(cx, WalkOrder::Pre));
    while let Some(inner) = walk.next() {
        if inner != *op && inner.is::<RegionOp>(cx) {
            walk.skip_regions();
        } else if inner.is::<AllocaOp>(cx) || inner.is::<AllocaSemaphoreOp>(cx) {
            allocations.push(declared_by(p, inner)?);
        }
    }
    if allocations.is_empty() {
        return Ok(());
    }
    p.step(move |m| {
        with_system(m, |m, system| {
            for declared in &allocations {
                let array = system.own_buffer(m, declared.site, declared.space);
                let Some(array) = array.filter(|array| system.core(m).live.remove(array)) else {
                    continue;
                };
                system.hold_vmem(m, -(declared.vmem_bytes() as i64));
                system.require_zero(m, Some(array))?;
                if declared.space != MemorySpace::VmemShared {
                    m.memory().make_undefined(array, UNWRITTEN);
                }
            }
            Ok(())
        })
    });
    Ok(())
}

fn query(
    p: &mut Preparer<'_>,
    op: Op,
    ask: impl Fn(&Core) -> Option<usize> + 'static,
) -> Result<()> {
    p.compute(op, move |m, []| {
        let answer = with_system(m, |m, system| Ok(ask(system.core(m))))?;
        let answer = answer
            .ok_or_else(|| Fault::new(FaultKind::OutOfBounds, "the grid has no such axis"))?;
        Ok(Datum::splat(answer as u32))
    })
}

fn assume_multiple(p: &mut Preparer<'_>, op: AssumeMultipleOp) -> Result<()> {
    let (divisor, width) = (i64::from(op.multiple(p) as u32), result_of(p, op)?.width());
    p.compute(op, move |_, [value]| match value.as_splat().map(|bits| sign_extend(bits, width)) {
        Some(found) if found.checked_rem(divisor).unwrap_or(found) != 0 => Err(Fault::new(
            FaultKind::Assert,
            format!("the value is promised to be a multiple of {divisor}, but is {found}"),
        )),
        _ => Ok(value.clone()),
    })
}
