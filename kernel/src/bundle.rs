//! Several expressions that travel together.

use smalti_ir::{Result, Value, ensure};

use crate::emitter::Term;
use crate::{Expr, Target};

/// What a loop carries or a branch gives: `()`, an [`Expr`], a [`list`](crate::Kernel::list) of
/// them, an array of bundles, or a tuple of two to six. This trait is sealed.
#[expect(private_bounds)]
pub trait Bundle<'k, T>: Copy + Terms {}

pub(crate) trait Terms: Copy {
    /// Visits each term, in order.
    fn for_each_term(&mut self, visit: &mut dyn FnMut(&mut Term));

    /// Appends the length of each list. The rest of a bundle's structure is fixed by its Rust type.
    fn list_lengths(&self, _: &mut Vec<usize>) {}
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
        for each in self {
            each.for_each_term(visit);
        }
    }

    fn list_lengths(&self, lengths: &mut Vec<usize>) {
        for each in self {
            each.list_lengths(lengths);
        }
    }
}

impl<'k, T: Target> Bundle<'k, T> for &'k [Expr<'k, T>] {}

impl<'k, T: Target> Terms for &'k [Expr<'k, T>] {
    fn for_each_term(&mut self, visit: &mut dyn FnMut(&mut Term)) {
        // A list is shared, so a change to it makes a new one.
        let mut visited = self.to_vec();
        for each in &mut visited {
            visit(&mut each.term);
        }
        if visited.iter().zip(*self).any(|(new, old)| new.term != old.term) {
            *self = visited[0].k.list(visited);
        }
    }

    fn list_lengths(&self, lengths: &mut Vec<usize>) {
        lengths.push(self.len());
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

            fn list_lengths(&self, lengths: &mut Vec<usize>) {
                $(self.$index.list_lengths(lengths);)*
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

/// A copy of `model` that holds `values`, in order. If they run out, as after a mistake, the remaining
/// terms keep the values that they have.
pub(crate) fn refill<B: Terms>(mut model: B, values: impl IntoIterator<Item = Value>) -> B {
    let mut values = values.into_iter();
    model.for_each_term(&mut |term| term.value = values.next().unwrap_or(term.value));
    model
}

/// Two bundles that stand for one another must have lists of the same lengths.
pub(crate) fn check_lengths<B: Terms>(a: B, b: B, first: &str, second: &str) -> Result<()> {
    let (mut a_lengths, mut b_lengths) = (Vec::new(), Vec::new());
    a.list_lengths(&mut a_lengths);
    b.list_lengths(&mut b_lengths);
    for (a, b) in a_lengths.into_iter().zip(b_lengths) {
        ensure!(a == b, "{first} a list of {a}, but {second} a list of {b}");
    }
    Ok(())
}
