//! What the meanings of several dialects have in common.

pub use smalti_interpreter::{
    Datum, ElementType, Fault, FaultKind, FloatFormat, Machine, Meanings, Next, Preparer,
    Selection, Shaped, Slot, sign_extend,
};
pub use smalti_ir::{FloatKind, Op, Result, Rounding, Value, bail, ensure};

pub const F32: ElementType = ElementType::Float(FloatKind::F32);
#[cfg(any(feature = "tpu", feature = "triton"))]
pub const F64: ElementType = ElementType::Float(FloatKind::F64);

/// The lanes of an op's first result.
pub fn result_of(p: &Preparer<'_>, op: impl Into<Op>) -> Result<Shaped> {
    let Some(result) = op.into().results(p).get(0) else { bail!("it has no result") };
    p.shaped(result)
}

/// The lanes of an op's first operand.
pub fn operand_of(p: &Preparer<'_>, op: impl Into<Op>) -> Result<Shaped> {
    let Some(&operand) = op.into().operands(p).first() else { bail!("it has no operand") };
    p.shaped(operand)
}

/// The lanes of an op's first result, if all its operands and results have as many.
#[cfg(feature = "tpu")]
pub fn same_count(p: &Preparer<'_>, op: Op) -> Result<Shaped> {
    let result = result_of(p, op)?;
    for value in op.operands(p).iter().copied().chain(op.results(p)) {
        ensure!(p.shaped(value)?.count() == result.count(), "its shapes do not fit");
    }
    Ok(result)
}

pub fn operand_slots(p: &mut Preparer<'_>, op: impl Into<Op>) -> Vec<Slot> {
    slots(p, op.into().operands(p.cx()))
}

pub fn result_slots(p: &mut Preparer<'_>, op: impl Into<Op>) -> Vec<Slot> {
    p.slots(op.into().results(p.cx()))
}

pub fn slots(p: &mut Preparer<'_>, values: &[Value]) -> Vec<Slot> {
    p.slots(values.iter().copied())
}

/// The slots of the arguments of a region's first block.
pub fn argument_slots(p: &mut Preparer<'_>, region: smalti_ir::Region) -> Vec<Slot> {
    let cx = p.cx();
    slots(p, region.entry_block(cx).map_or(&[], |block| block.arguments(cx)))
}

pub fn format_of(element: ElementType) -> Result<FloatFormat> {
    let Some(kind) = element.float_kind() else {
        bail!("it works on floats, and not on {element}")
    };
    Ok(FloatFormat::of(kind))
}

/// The meaning of an op that changes nothing here, such as a barrier among a program's threads.
pub fn nothing<T>(_: &mut Preparer<'_>, _: T) -> Result<()> {
    Ok(())
}

/// The meaning of an op whose result has the bits of its operand, in the same order.
pub fn identity(p: &mut Preparer<'_>, op: impl Into<Op> + Copy) -> Result<()> {
    if let (Ok(from), Ok(to)) = (operand_of(p, op), result_of(p, op)) {
        ensure!(
            (from.count(), from.width()) == (to.count(), to.width()),
            "its result must have as many lanes as its operand, and as wide"
        );
        if to.shape.is_empty() {
            return p.compute(op, |_, [x]| {
                Ok(if x.count() == Some(1) { x.extract(0) } else { x.clone() })
            });
        }
    }
    p.compute(op, |_, [x]| Ok(x.clone()))
}

/// The meaning of an op that picks lanes of its operand. `None` says that its shapes do not fit.
pub fn rearrange(
    p: &mut Preparer<'_>,
    op: impl Into<Op> + Copy,
    selection: Option<Selection>,
) -> Result<()> {
    let result = result_of(p, op)?;
    let selection = fitting(selection)?;
    ensure!(selection.shape().iter().product::<usize>() == result.count(), "its shapes do not fit");
    p.compute(op, move |_, [x]| Ok(selection.apply(x)))
}

/// Verifiers leave some shapes unchecked, which then have no meaning.
pub fn fitting<T>(found: Option<T>) -> Result<T> {
    found.ok_or_else(|| {
        smalti_ir::Diagnostic::new("its shapes and attributes do not fit one another")
    })
}

/// Positions or sizes from an attribute.
pub fn naturals<T: Copy + TryInto<usize>>(numbers: &[T]) -> Result<Vec<usize>> {
    numbers.iter().map(|&number| fitting(number.try_into().ok())).collect()
}

/// The first lane of a mask that is defined and true.
pub fn first_true(mask: &Datum) -> Option<usize> {
    let lanes = mask.narrow_lanes(mask.count().unwrap_or(1));
    if lanes.iter().fold(0, |any, &next| any | next) == 0 {
        return None;
    }
    (0..lanes.len()).find(|&lane| lanes[lane] != 0 && mask.origin(lane).is_none())
}

/// `result`, undefined in the lanes where `is_poison`. `reason` is as for [`Machine::undefined`].
pub fn poisoned(
    m: &mut Machine<'_>,
    result: Datum,
    is_poison: &Datum,
    reason: &'static str,
) -> Datum {
    if first_true(is_poison).is_none() {
        return result;
    }
    let poison = Datum::select(is_poison, &m.undefined(reason), &Datum::default(), 32);
    result.undefined_like(&poison)
}

/// `result`, defined in the lanes where one operand is `absorber` and so decides it, however
/// undefined the other is. That is how `in_range & (loaded > 0)` is a sound mask.
pub fn defined_where_absorbed(result: Datum, operands: [&Datum; 2], absorber: u64) -> Datum {
    if result.is_defined() {
        return result;
    }
    let mut origins = result.origins();
    for operand in operands {
        let bits = operand.clone().with_origins(&Datum::default());
        let keep =
            |[origin, bits, own]: [u64; 3]| if bits == absorber && own == 0 { 0 } else { origin };
        origins = Datum::map([&origins, &bits, &operand.origins()], 32, keep);
    }
    result.with_origins(&origins)
}

/// The meaning of an op that stops the run if a lane of `condition` is false.
pub fn assertion(p: &mut Preparer<'_>, condition: Value, message: String) -> Result<()> {
    let has_lanes = p.shaped(condition)?.count() != 0;
    let condition = p.slot(condition);
    p.step(move |m| {
        m.require_defined(m.get(condition), None, "the condition")?;
        let is_false = Datum::map([m.get(condition)], 1, |[holds]: [bool; 1]| !holds);
        match first_true(&is_false) {
            Some(lane) if has_lanes => Err(Fault::new(FaultKind::Assert, &message).in_lane(lane)),
            _ => Ok(()),
        }
    });
    Ok(())
}

/// Integer operands that are read as signed, such as the indices of an access.
pub struct Indices(Vec<(Slot, u32)>);

impl Indices {
    pub fn new(p: &mut Preparer<'_>, values: &[Value]) -> Result<Self> {
        let index = |&value| Ok((p.slot(value), p.shaped(value)?.width()));
        values.iter().map(index).collect::<Result<_>>().map(Self)
    }

    pub fn get(&self, m: &Machine<'_>) -> Result<Vec<i64>, Fault> {
        self.0
            .iter()
            .map(|&(slot, width)| Ok(sign_extend(m.scalar(slot, "an index")?, width)))
            .collect()
    }
}
