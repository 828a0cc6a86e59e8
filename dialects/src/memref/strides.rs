//! A memref's layout, read as an offset and a stride for each dimension.

use std::borrow::Cow;

use smalti_ir::affine::{AffineExpr, AffineExprKind, AffineOperator};
use smalti_ir::dialect::*;

/// Where the elements of a memref lie, counted in elements. Any number may be [`DYNAMIC`].
pub(crate) struct Strides<'cx> {
    pub strides: Cow<'cx, [i64]>,
    pub offset: i64,
}

impl<'cx> Strides<'cx> {
    /// The strides of a ranked memref, if an element's place is linear in its indices.
    pub fn of(cx: &'cx Context, memref: Type) -> Option<Self> {
        let shape = memref.shape(cx)?;
        let Some(layout) = memref.layout(cx) else { return Some(Self::row_major(shape)) };
        match layout.kind(cx) {
            AttrKind::StridedLayout { strides, offset } => {
                Some(Self { strides: Cow::Borrowed(strides), offset: *offset })
            }
            AttrKind::AffineMap(map) => {
                let &[place] = map.results() else { return None };
                let mut linear = Self { strides: vec![0; shape.len()].into(), offset: 0 };
                linear.add(cx, place, 1).map(|()| linear)
            }
            _ => None,
        }
    }

    fn row_major(shape: &[i64]) -> Self {
        let mut strides = vec![0; shape.len()];
        let mut running = 1;
        for (stride, &size) in strides.iter_mut().zip(shape).rev() {
            *stride = running;
            running = if size > 0 { product(running, size) } else { DYNAMIC };
        }
        Self { strides: strides.into(), offset: 0 }
    }

    /// Adds `factor * expr`, unless it divides.
    fn add(&mut self, cx: &Context, expr: AffineExpr, factor: i64) -> Option<()> {
        let (total, term) = match expr.kind(cx) {
            AffineExprKind::Constant(value) => (&mut self.offset, product(factor, value)),
            AffineExprKind::Symbol(_) => (&mut self.offset, DYNAMIC),
            AffineExprKind::Dimension(index) => {
                (self.strides.to_mut().get_mut(index as usize)?, factor)
            }
            AffineExprKind::Binary(AffineOperator::Add, lhs, rhs) => {
                return self.add(cx, lhs, factor).and_then(|()| self.add(cx, rhs, factor));
            }
            AffineExprKind::Binary(AffineOperator::Mul, lhs, rhs) => {
                let (term, scale) = if rhs.is_symbolic(cx) { (lhs, rhs) } else { (rhs, lhs) };
                let scale = scale.as_constant(cx).unwrap_or(DYNAMIC);
                return self.add(cx, term, product(factor, scale));
            }
            AffineExprKind::Binary(..) => return None,
        };
        *total = combine(*total, term, i64::checked_add);
        Some(())
    }
}

/// What overflows is as unknown as what is dynamic.
fn combine(a: i64, b: i64, operation: fn(i64, i64) -> Option<i64>) -> i64 {
    operation(a, b).filter(|_| a != DYNAMIC && b != DYNAMIC).unwrap_or(DYNAMIC)
}

fn product(a: i64, b: i64) -> i64 {
    combine(a, b, i64::checked_mul)
}

/// How many numbers the layout of `memref` leaves to be given at run time.
pub(super) fn symbol_count(cx: &Context, memref: Type) -> usize {
    match memref.layout(cx).map(|layout| layout.kind(cx)) {
        Some(AttrKind::StridedLayout { strides, offset }) => {
            strides.iter().chain([offset]).filter(|&&number| number == DYNAMIC).count()
        }
        Some(AttrKind::AffineMap(map)) => map.symbols() as usize,
        _ => 0,
    }
}
