//! Packing narrow elements into wide ones, and back.

use smalti_dialects::tpu::*;

use crate::numeric::convert::{between_floats, between_integers};
use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings
        .with(pack_elementwise)
        .with(unpack_elementwise)
        .with(pack_subelements)
        .with(unpack_subelements)
}

/// Rounds or widens floats, and truncates or extends integers.
fn resizing(
    from: ElementType,
    to: ElementType,
    is_signed: bool,
) -> Result<impl Fn(&Datum) -> Datum + use<>> {
    let formats = match (from.float_kind(), to.float_kind()) {
        (Some(from), Some(to)) => Some((FloatFormat::of(from), FloatFormat::of(to))),
        (None, None) => None,
        _ => bail!("it cannot turn {from} into {to}"),
    };
    Ok(move |x: &Datum| match formats {
        Some((from, to)) => between_floats(x, from, to, Rounding::NearestEven),
        None => between_integers(x, from.width(), to.width(), is_signed),
    })
}

fn pack_elementwise(p: &mut Preparer<'_>, op: PackElementwiseOp) -> Result<()> {
    let (width, field) = (same_count(p, *op)?.width(), p.shaped_type(op.target_type(p))?.element);
    let narrow = resizing(operand_of(p, op)?.element, field, true)?;
    let (sources, result) = (operand_slots(p, op), p.slot(op.output(p)));
    ensure!(
        sources.len() * field.width() as usize <= width as usize,
        "its sources do not fit in its result"
    );
    p.step(move |m| {
        let mut packed = Datum::default();
        for (&source, shift) in sources.iter().zip((0..).step_by(field.width() as usize)) {
            packed =
                Datum::map([&packed, &narrow(m.get(source))], width, |[packed, bits]: [u64; 2]| {
                    packed | bits << shift
                });
        }
        m.set(result, packed);
        Ok(())
    });
    Ok(())
}

fn unpack_elementwise(p: &mut Preparer<'_>, op: UnpackElementwiseOp) -> Result<()> {
    let field = p.shaped_type(op.source_type(p))?.element;
    let widen = resizing(field, same_count(p, *op)?.element, true)?;
    let shift = (op.index(p) as u32).saturating_mul(field.width());
    ensure!(shift < operand_of(p, op)?.width(), "its source has no such field");
    p.compute(op, move |_, [x]| {
        Ok(widen(&Datum::map([x], field.width(), |[bits]: [u64; 1]| bits >> shift)))
    })
}

/// Part `n` of a packed vector is its `n`th run of lanes if it is compressed, and else every lane
/// that is `n` modulo the number of parts.
fn pack_subelements(p: &mut Preparer<'_>, op: PackSubelementsOp) -> Result<()> {
    let (part, whole) = (operand_of(p, op)?, result_of(p, op)?);
    let (lanes, parts) = (part.count(), whole.count() / part.count());
    ensure!(parts * lanes == whole.count(), "its shapes do not fit");
    let mut sources = vec![None; parts];
    for (&source, position) in op.sources(p.cx()).iter().zip(naturals(op.positions(p))?) {
        ensure!(p.shaped(source)? == part, "its sources must have one type");
        *fitting(sources.get_mut(position))? = Some(p.slot(source));
    }
    let order = if op.pack_format(p) == PackFormat::Compressed { [0, 1] } else { [1, 0] };
    let arrange = fitting(Selection::transpose(&[parts, lanes], &order))?;
    let (narrow, result) = (resizing(part.element, whole.element, true)?, p.slot(op.output(p)));
    p.step(move |m| {
        let missing = m.undefined("where no source fills the part");
        let parts: Vec<_> = sources
            .iter()
            .map(|source| source.map_or(missing.clone(), |source| narrow(m.get(source))))
            .collect();
        m.set(result, arrange.apply(&Datum::concatenate(parts.iter().map(|part| (part, lanes)))));
        Ok(())
    });
    Ok(())
}

fn unpack_subelements(p: &mut Preparer<'_>, op: UnpackSubelementsOp) -> Result<()> {
    ensure!(
        op.subelement_pairing(p) != Some(SubelementPairing::Contiguous),
        "a `contiguous` pairing cannot be run"
    );
    let (whole, part, index) = (operand_of(p, op)?, result_of(p, op)?, op.index(p) as usize);
    let (lanes, parts) = (part.count(), whole.count() / part.count());
    ensure!(parts * lanes == whole.count(), "its shapes do not fit");
    let pick = fitting(match op.pack_format(p) {
        PackFormat::Compressed => Selection::slice(&[parts, lanes], &[index, 0], &[1, lanes]),
        _ => Selection::slice(&[lanes, parts], &[0, index], &[lanes, 1]),
    })?;
    let widen = resizing(whole.element, part.element, !op.unsigned_integers(p))?;
    p.compute(op, move |_, [x]| Ok(widen(&pick.apply(x))))
}
