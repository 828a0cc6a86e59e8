//! Atomics.

use smalti_dialects::triton::*;
use smalti_dialects::vector::CombiningKind;
use smalti_interpreter::Order;

use super::memory::Pointers;
use crate::numeric::Combiner;
use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings.with(load).with(store).with(poll).with(rmw).with(cas)
}

/// An atomic whose scope is its own thread block orders nothing for other programs.
fn order(semantics: MemSemantic, scope: MemSyncScope) -> Order {
    if scope == MemSyncScope::Cta {
        return Order::RELAXED;
    }
    match semantics {
        MemSemantic::Acquire => Order::ACQUIRE,
        MemSemantic::Release => Order::RELEASE,
        MemSemantic::AcquireRelease => Order::ACQUIRE_RELEASE,
        _ => Order::RELAXED,
    }
}

fn load(p: &mut Preparer<'_>, op: AtomicLoadOp) -> Result<()> {
    let (pointers, order) =
        (Pointers::new(p, op.ptr(p), op.mask(p))?, order(op.sem(p), op.scope(p)));
    let result = p.slot(op.result(p));
    p.step(move |m| {
        let (spans, rest) = (pointers.spans(m)?, pointers.masked_lanes(m));
        let loaded = m.atomic_read(&spans, &pointers.shaped, &rest, order)?;
        m.set(result, loaded);
        Ok(())
    });
    Ok(())
}

fn store(p: &mut Preparer<'_>, op: AtomicStoreOp) -> Result<()> {
    let (pointers, order) =
        (Pointers::new(p, op.ptr(p), op.mask(p))?, order(op.sem(p), op.scope(p)));
    let value = p.slot(op.value(p));
    p.step(move |m| {
        let spans = pointers.spans(m)?;
        pointers.require_defined(m, value)?;
        m.atomic_write(&spans, &pointers.shaped, &m.get(value).clone(), order)
    });
    Ok(())
}

fn poll(p: &mut Preparer<'_>, op: AtomicPollOp) -> Result<()> {
    let (pointers, order) = (Pointers::new(p, op.ptr(p), None)?, order(op.sem(p), op.scope(p)));
    let (expected, result, has_timeout) =
        (p.slot(op.expected(p)), p.slot(op.result(p)), op.timeout(p).is_some());
    // A lane that has seen its value is done, even if the value changes again.
    let has_seen = p.temporary();
    p.control(move |m| {
        let spans = pointers.spans(m)?;
        let found = m.atomic_read(&spans, &pointers.shaped, &Datum::default(), order)?;
        let seen = Datum::map(
            [&found, m.get(expected), m.get(has_seen)],
            1,
            |[a, b, before]: [u64; 3]| a == b || before != 0,
        );
        m.require_defined(&seen, None, "the value")?;
        if let Some(lane) = first_true(&Datum::map([&seen], 1, |[seen]: [bool; 1]| !seen)) {
            let show = |datum: &Datum| pointers.shaped.element.show(datum.lane(lane));
            let words =
                format!("for the value {}, and finds {}", show(m.get(expected)), show(&found));
            let wait = if has_timeout { m.wait_with_timeout() } else { Some(m.wait(words)) };
            if let Some(wait) = wait {
                m.set(has_seen, seen);
                return Ok(wait);
            }
        }
        m.set(has_seen, Datum::default());
        m.set(result, seen);
        Ok(Next::Continue)
    });
    Ok(())
}

/// What an element becomes, given its old bits and the operand's.
pub type Update = Box<dyn Fn(u64, u64) -> u64>;

pub fn combining(kind: CombiningKind, element: ElementType) -> Result<Update> {
    let combiner = Combiner::new(kind, element)?;
    Ok(Box::new(move |old, value| combiner.apply(&Datum::splat(old), &Datum::splat(value)).lane(0)))
}

fn rmw(p: &mut Preparer<'_>, op: AtomicRMWOp) -> Result<()> {
    let (pointers, order) =
        (Pointers::new(p, op.ptr(p), op.mask(p))?, order(op.sem(p), op.scope(p)));
    ensure!(result_of(p, op)? == pointers.shaped, "its result must have the type of its value");
    let (element, bits) = (pointers.shaped.element, ElementType::Integer(pointers.shaped.width()));
    let update: Update = match op.atomic_rmw_op(p) {
        RMWOp::And => combining(CombiningKind::And, bits)?,
        RMWOp::Or => combining(CombiningKind::Or, bits)?,
        RMWOp::Xor => combining(CombiningKind::Xor, bits)?,
        RMWOp::Add | RMWOp::FAdd => combining(CombiningKind::Add, element)?,
        RMWOp::Max if element != bits => combining(CombiningKind::MaxNumF, element)?,
        RMWOp::Min if element != bits => combining(CombiningKind::MinNumF, element)?,
        RMWOp::Max => combining(CombiningKind::MaxSI, bits)?,
        RMWOp::Min => combining(CombiningKind::MinSI, bits)?,
        RMWOp::UMax => combining(CombiningKind::MaxUI, bits)?,
        RMWOp::UMin => combining(CombiningKind::MinUI, bits)?,
        RMWOp::Xchg => Box::new(|_, value| value),
        _ => bail!("its kind of update has no meaning"),
    };
    let (value, result) = (p.slot(op.val(p)), p.slot(op.result(p)));
    p.step(move |m| {
        let (spans, rest) = (pointers.spans(m)?, pointers.masked_lanes(m));
        pointers.require_defined(m, value)?;
        let values = m.get(value).to_vec(pointers.shaped.count());
        let old = m.atomic_update(&spans, &pointers.shaped, &rest, order, |lane, old| {
            Some(update(old, values[lane]))
        })?;
        m.set(result, old);
        Ok(())
    });
    Ok(())
}

fn cas(p: &mut Preparer<'_>, op: AtomicCASOp) -> Result<()> {
    let (pointers, order) = (Pointers::new(p, op.ptr(p), None)?, order(op.sem(p), op.scope(p)));
    ensure!(result_of(p, op)? == pointers.shaped, "its result must have the type of its value");
    p.compute(op, move |m, [addresses, expected, value]| {
        let spans = m.spans(addresses, None, &pointers.shaped)?;
        m.require_defined(expected, None, "the value to compare with")?;
        m.require_defined(value, None, "the value")?;
        let swap = |lane, old| (old == expected.lane::<u64>(lane)).then(|| value.lane(lane));
        m.atomic_update(&spans, &pointers.shaped, &Datum::default(), order, swap)
    })
}
