//! Several expressions that travel together.

use smalti_ir::Value;

use crate::Expr;
use crate::emitter::Term;

/// What a loop carries or a branch gives: `()`, an [`Expr`], an array of bundles, or a tuple of two to
/// six. This trait is sealed.
#[expect(private_bounds)]
pub trait Bundle<'k, T>: Copy + Terms {}

pub(crate) trait Terms: Copy {
    /// Visits each term, in order.
    fn for_each_term(&mut self, visit: &mut dyn FnMut(&mut Term));
}

impl<'k, T> Bundle<'k, T> for Expr<'k, T> {}

impl<T> Terms for Expr<'_, T> {
    fn for_each_term(&mut self, visit: &mut dyn FnMut(&mut Term)) {
        visit(&mut self.term);
    }
}

impl<'k, T, B: Bundle<'k, T>, const N: usize> Bundle<'k, T> for [B; N] {}

impl<B: Terms, const N: usize> Terms for [B; N] {
    fn for_each_term(&mut self, visit: &mut dyn FnMut(&mut Term)) {
        self.iter_mut().for_each(|each| each.for_each_term(visit));
    }
}

impl<T> Bundle<'_, T> for () {}

impl Terms for () {
    fn for_each_term(&mut self, _: &mut dyn FnMut(&mut Term)) {}
}

macro_rules! tuples {
    ($(($($part:ident $index:tt),*))*) => {$(
        impl<'k, T, $($part: Bundle<'k, T>),*> Bundle<'k, T> for ($($part,)*) {}

        impl<$($part: Terms),*> Terms for ($($part,)*) {
            fn for_each_term(&mut self, visit: &mut dyn FnMut(&mut Term)) {
                $(self.$index.for_each_term(visit);)*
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

pub(crate) fn terms(mut bundle: impl Terms) -> Vec<Term> {
    let mut terms = Vec::new();
    bundle.for_each_term(&mut |term| terms.push(*term));
    terms
}

/// A bundle like `model`, of other values. Past their end, as after a mistake, it keeps its own.
pub(crate) fn refill<B: Terms>(mut model: B, values: impl IntoIterator<Item = Value>) -> B {
    let mut values = values.into_iter();
    model.for_each_term(&mut |term| term.value = values.next().unwrap_or(term.value));
    model
}
