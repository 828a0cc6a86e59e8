//! Products of matrices.

use ndarray::linalg::general_mat_mul;
use ndarray::{ArrayView2, ArrayViewMut2, LinalgScalar};

use super::convert;
use crate::support::*;

/// `c + a * b` for a batch of row-major matrices.
///
/// Floats are multiplied and summed in `f32`, or in `f64` if that is the accumulator's type, and
/// rounded to the accumulator once. Integers are signed, and wrap around.
#[derive(Clone, Copy)]
pub struct Matmul {
    batch: usize,
    rows: usize,
    depth: usize,
    columns: usize,
    /// The element types of `a`, `b` and `c`.
    elements: [ElementType; 3],
    formats: [Option<FloatFormat>; 3],
    /// The format in which floats are multiplied.
    working: FloatFormat,
}

impl Matmul {
    /// The sizes are those of the batch, the rows, the summed dimension and the columns.
    pub fn new(
        [batch, rows, depth, columns]: [usize; 4],
        elements: [ElementType; 3],
    ) -> Result<Self> {
        let formats = elements.map(|element| element.float_kind().map(FloatFormat::of));
        let are_factors_integers = formats[0].is_none() && formats[1].is_none();
        ensure!(formats[2].is_some() || are_factors_integers, "it cannot add floats to integers");
        let working = format_of(if elements[2] == F64 { F64 } else { F32 })?;
        Ok(Self { batch, rows, depth, columns, elements, formats, working })
    }

    pub fn apply(&self, m: &mut Machine<'_>, operands: [&Datum; 3]) -> Result<Datum, Fault> {
        let counts = [self.rows * self.depth, self.depth * self.columns, self.rows * self.columns];
        let counts = counts.map(|count| count * self.batch);
        let products = counts[2].saturating_mul(self.depth);
        if products == 0 {
            return Ok(operands[2].clone());
        }
        let Some(format) = self.formats[2] else {
            m.count_work(products)?;
            return Ok(self.with_origins(self.of_integers(operands, counts), operands));
        };
        m.count_work(products / 16)?;
        m.count_flops(products.saturating_mul(2));

        let [a, b, c] = [0, 1, 2].map(|n| self.to_working_format(operands[n], n));
        let sum = if self.working.kind() == FloatKind::F64 {
            Datum::from(self.of_floats::<f64>(
                &a.to_vec(counts[0]),
                &b.to_vec(counts[1]),
                c.to_vec(counts[2]),
            ))
        } else {
            let (a, b) = (a.narrow_lanes(counts[0]), b.narrow_lanes(counts[1]));
            let sum = self.of_floats::<f32>(
                bytemuck::cast_slice(&a),
                bytemuck::cast_slice(&b),
                c.to_vec(counts[2]),
            );
            format.narrow(&sum.into())
        };
        Ok(self.with_origins(sum, operands))
    }

    fn to_working_format(self, operand: &Datum, position: usize) -> Datum {
        let (working, width) = (self.working, self.elements[position].width());
        match self.formats[position] {
            Some(format) => {
                convert::between_floats(operand, format, working, Rounding::NearestEven)
            }
            None => Datum::map([operand], working.kind().width(), |[bits]| {
                working.encode(sign_extend(bits, width) as f64)
            }),
        }
    }

    fn of_floats<T: LinalgScalar>(&self, a: &[T], b: &[T], mut c: Vec<T>) -> Vec<T> {
        let Self { rows, depth, columns, .. } = *self;
        let factors = a.chunks_exact(rows * depth).zip(b.chunks_exact(depth * columns));
        for ((a, b), c) in factors.zip(c.chunks_exact_mut(rows * columns)) {
            let fits = "each chunk has the size of its matrix";
            let a = ArrayView2::from_shape((rows, depth), a).expect(fits);
            let b = ArrayView2::from_shape((depth, columns), b).expect(fits);
            let mut c = ArrayViewMut2::from_shape((rows, columns), c).expect(fits);
            general_mat_mul(T::one(), &a, &b, T::one(), &mut c);
        }
        c
    }

    fn of_integers(&self, operands: [&Datum; 3], counts: [usize; 3]) -> Datum {
        let Self { rows, depth, columns, .. } = *self;
        let [a, b, mut c] = [0, 1, 2].map(|n| {
            convert::between_integers(operands[n], self.elements[n].width(), 64, true)
                .to_vec::<u64>(counts[n])
        });
        for (row, (a_row, c_row)) in
            a.chunks_exact(depth).zip(c.chunks_exact_mut(columns)).enumerate()
        {
            let b = &b[row / rows * depth * columns..];
            for (&factor, b_row) in a_row.iter().zip(b.chunks_exact(columns)) {
                for (sum, &other) in c_row.iter_mut().zip(b_row) {
                    *sum = sum.wrapping_add(factor.wrapping_mul(other));
                }
            }
        }
        Datum::from_bits(self.elements[2].width(), c)
    }

    /// An undefined element spoils its row or its column, even times zero, since it may be NaN.
    fn with_origins(&self, sum: Datum, [a, b, c]: [&Datum; 3]) -> Datum {
        let Self { batch, rows, depth, columns, .. } = *self;
        if a.is_defined() && b.is_defined() {
            return sum.undefined_like(c);
        }
        let (mut of_rows, mut of_columns) = (vec![0u32; batch * rows], vec![0u32; batch * columns]);
        for (lane, &origin) in a.origins().narrow_lanes(batch * rows * depth).iter().enumerate() {
            if origin != 0 {
                of_rows[lane / depth] = origin;
            }
        }
        for (lane, &origin) in b.origins().narrow_lanes(batch * depth * columns).iter().enumerate()
        {
            if origin != 0 {
                of_columns[lane / (depth * columns) * columns + lane % columns] = origin;
            }
        }
        let mut origins = Vec::with_capacity(batch * rows * columns);
        for (row, &of_row) in of_rows.iter().enumerate() {
            let of_columns = &of_columns[row / rows * columns..][..columns];
            origins.extend(
                of_columns.iter().map(|&of_column| if of_row != 0 { of_row } else { of_column }),
            );
        }
        sum.with_origins(&origins.into()).undefined_like(c)
    }
}
