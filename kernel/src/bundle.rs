//! Several expressions that travel together.

use crate::Expr;

/// What a loop carries or a branch gives: `()`, an [`Expr`], or an array or tuple of bundles.
pub trait Bundle<'k, T>: Copy {
    /// Replaces each expression, in order.
    #[doc(hidden)]
    fn map_exprs(self, replace: &mut dyn FnMut(Expr<'k, T>) -> Expr<'k, T>) -> Self;
}

impl<'k, T> Bundle<'k, T> for Expr<'k, T> {
    fn map_exprs(self, replace: &mut dyn FnMut(Self) -> Self) -> Self {
        replace(self)
    }
}

impl<'k, T, B: Bundle<'k, T>, const N: usize> Bundle<'k, T> for [B; N] {
    fn map_exprs(self, replace: &mut dyn FnMut(Expr<'k, T>) -> Expr<'k, T>) -> Self {
        self.map(|each| each.map_exprs(replace))
    }
}

impl<'k, T> Bundle<'k, T> for () {
    fn map_exprs(self, _: &mut dyn FnMut(Expr<'k, T>) -> Expr<'k, T>) {}
}

macro_rules! tuples {
    ($(($($part:ident $index:tt),*))*) => {$(
        impl<'k, T, $($part: Bundle<'k, T>),*> Bundle<'k, T> for ($($part,)*) {
            fn map_exprs(self, replace: &mut dyn FnMut(Expr<'k, T>) -> Expr<'k, T>) -> Self {
                ($(self.$index.map_exprs(replace),)*)
            }
        }
    )*};
}
tuples! {
    (A 0, B 1)
    (A 0, B 1, C 2)
    (A 0, B 1, C 2, D 3)
    (A 0, B 1, C 2, D 3, E 4)
    (A 0, B 1, C 2, D 3, E 4, F 5)
}

pub(crate) fn terms<'k, T: 'k>(bundle: impl Bundle<'k, T>) -> Vec<crate::emitter::Term> {
    let mut terms = Vec::new();
    bundle.map_exprs(&mut |expr| {
        terms.push(expr.term);
        expr
    });
    terms
}

/// A bundle like `model`, of other values. Past their end, as after a mistake, it keeps its own.
pub(crate) fn refill<'k, T: 'k, B: Bundle<'k, T>>(
    model: B,
    values: impl IntoIterator<Item = smalti_ir::Value>,
) -> B {
    let mut values = values.into_iter();
    model.map_exprs(&mut |mut expr| {
        expr.term.value = values.next().unwrap_or(expr.term.value);
        expr
    })
}
