//! Matrix products.

use smalti_dialects::triton::*;

use crate::numeric::Matmul;
use crate::support::*;
use crate::vector::regroup_bits;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings.with(dot).with(dot_scaled)
}

/// The batch, the rows and the columns of a value.
fn matrix(shape: &[usize]) -> Result<[usize; 3]> {
    let (batch, &[rows, columns]) = fitting(shape.split_last_chunk())?;
    Ok([batch.iter().product(), rows, columns])
}

/// It multiplies at full precision, whatever `inputPrecision` allows.
fn dot(p: &mut Preparer<'_>, op: DotOp) -> Result<()> {
    let [a, b, c] = [p.shaped(op.a(p))?, p.shaped(op.b(p))?, p.shaped(op.c(p))?];
    let ([batch, rows, depth], [_, _, columns]) = (matrix(&a.shape)?, matrix(&c.shape)?);
    ensure!(
        matrix(&b.shape)? == [batch, depth, columns] && c.count() == batch * rows * columns,
        "its shapes do not fit"
    );
    let matmul = Matmul::new([batch, rows, depth, columns], [a.element, b.element, c.element])?;
    p.compute(op, move |m, operands| matmul.apply(m, operands))
}

fn dot_scaled(p: &mut Preparer<'_>, op: DotScaledOp) -> Result<()> {
    let cx = p.cx();
    let a = Factor::new(p, op.a(cx), op.a_elem_type(cx), op.lhs_k_pack(cx), op.a_scale(cx), false)?;
    let b = Factor::new(p, op.b(cx), op.b_elem_type(cx), op.rhs_k_pack(cx), op.b_scale(cx), true)?;
    let c = p.shaped(op.c(cx))?;
    let ([batch, rows, depth], [_, _, columns]) = (a.sizes, matrix(&c.shape)?);
    ensure!(
        b.sizes == [batch, depth, columns] && c.count() == batch * rows * columns,
        "its shapes do not fit"
    );
    let matmul = Matmul::new([batch, rows, depth, columns], [F32, F32, c.element])?;
    let (c, result) = (p.slot(op.c(cx)), p.slot(op.d(cx)));
    p.step(move |m| {
        let operands = [a.values(m), b.values(m), m.get(c).clone()];
        let sum = matmul.apply(m, operands.each_ref())?;
        m.set(result, sum);
        Ok(())
    });
    Ok(())
}

/// One factor of `tt.dot_scaled`.
struct Factor {
    slot: Slot,
    stored: Shaped,
    format: FloatFormat,
    /// Brings pairs of values that share a byte into row-major order, if they lie down a column.
    unpack: Option<Selection>,
    /// The batch, the rows and the columns, once unpacked.
    sizes: [usize; 3],
    scales: Option<Scales>,
}

struct Scales {
    slot: Slot,
    format: FloatFormat,
    /// These give each value of the factor its scale, one after the other.
    spread: Vec<Selection>,
}

impl Factor {
    fn new(
        p: &mut Preparer<'_>,
        value: Value,
        kind: ScaleDotElemType,
        is_packed_along_depth: bool,
        scales: Option<Value>,
        is_right: bool,
    ) -> Result<Self> {
        let format = FloatFormat::of(match kind {
            ScaleDotElemType::E4M3 => FloatKind::F8E4M3FN,
            ScaleDotElemType::E5M2 => FloatKind::F8E5M2,
            ScaleDotElemType::E2M3 => FloatKind::F6E2M3FN,
            ScaleDotElemType::E3M2 => FloatKind::F6E3M2FN,
            ScaleDotElemType::E2M1 => FloatKind::F4E2M1FN,
            ScaleDotElemType::Bf16 => FloatKind::BF16,
            ScaleDotElemType::Fp16 => FloatKind::F16,
            _ => bail!("its element type has no meaning"),
        });
        let stored = p.shaped(value)?;
        let size = ElementType::Float(format.kind()).size();
        ensure!(
            stored.width() as usize == 8 * size,
            "a factor of {} cannot hold {}",
            stored.element,
            format.kind()
        );

        let ([batch, mut rows, mut columns], mut unpack) = (matrix(&stored.shape)?, None);
        if kind == ScaleDotElemType::E2M1 {
            if is_packed_along_depth == is_right {
                unpack = Selection::transpose(&[batch * rows, columns, 2], &[0, 2, 1]);
                rows *= 2;
            } else {
                columns *= 2;
            }
        }
        let (kept, depth) = if is_right { (columns, rows) } else { (rows, columns) };
        let scales = scales
            .map(|scales| Scales::new(p, scales, [batch, kept, depth], is_right))
            .transpose()?;
        Ok(Self {
            slot: p.slot(value),
            stored,
            format,
            unpack,
            sizes: [batch, rows, columns],
            scales,
        })
    }

    /// The values as `f32`, each times its scale.
    fn values(&self, m: &Machine<'_>) -> Datum {
        let (stored, width) = (m.get(self.slot), self.format.kind().width());
        let mut bits = match width {
            4 => regroup_bits(stored, &self.stored, 4),
            _ => Datum::map([stored], width, |[bits]: [u32; 1]| bits),
        };
        if let Some(unpack) = &self.unpack {
            bits = unpack.apply(&bits);
        }
        let values = self.format.widen(&bits);
        let Some(scales) = &self.scales else { return values };
        let factors = scales
            .spread
            .iter()
            .fold(scales.format.widen(m.get(scales.slot)), |x, spread| spread.apply(&x));
        Datum::map([&values, &factors], 32, |[value, scale]: [f32; 2]| value * scale)
    }
}

impl Scales {
    /// The scales of both factors have a row for each row of `a` or column of `b`.
    fn new(
        p: &mut Preparer<'_>,
        value: Value,
        [batch, kept, depth]: [usize; 3],
        is_right: bool,
    ) -> Result<Self> {
        let shaped = p.shaped(value)?;
        let groups = shaped.count().checked_div(batch * kept).unwrap_or(0);
        ensure!(
            groups != 0 && depth.is_multiple_of(groups) && shaped.count() == batch * kept * groups,
            "its scales do not fit"
        );
        let mut spread = vec![fitting(Selection::broadcast(
            &[shaped.count(), 1],
            &[shaped.count(), depth / groups],
        ))?];
        if is_right {
            spread.push(fitting(Selection::transpose(&[batch, kept, depth], &[0, 2, 1]))?);
        }
        let kind = shaped.element.float_kind().unwrap_or(FloatKind::F8E8M0FNU);
        ensure!(kind != FloatKind::F64, "a scale has at most 32 bits");
        Ok(Self { slot: p.slot(value), format: FloatFormat::of(kind), spread })
    }
}
