//! Rust closures on lanes, whatever their signature.

use std::rc::Rc;

use crate::{Element, ElementType};

/// The lanes of one operand or result that a [`Foreign`] closure takes or gives at a time: an
/// [`Element`], or an array of them for assembly that works on packed elements.
pub trait Group: Copy + 'static {
    /// The element type, and the number of lanes.
    const LAYOUT: (ElementType, usize);

    fn read(lanes: &[u64]) -> Self;
    fn write(self, lanes: &mut Vec<u64>);
}

impl<T: Element> Group for T {
    const LAYOUT: (ElementType, usize) = (T::TYPE, 1);

    fn read(lanes: &[u64]) -> Self {
        T::from_lane(lanes[0])
    }

    fn write(self, lanes: &mut Vec<u64>) {
        lanes.push(self.to_lane());
    }
}

impl<T: Element, const N: usize> Group for [T; N] {
    const LAYOUT: (ElementType, usize) = (T::TYPE, N);

    fn read(lanes: &[u64]) -> Self {
        std::array::from_fn(|lane| T::from_lane(lanes[lane]))
    }

    fn write(self, lanes: &mut Vec<u64>) {
        lanes.extend(self.map(T::to_lane));
    }
}

/// What a [`Foreign`] closure returns: a [`Group`], or a tuple of up to four.
pub trait Groups: 'static {
    const LAYOUTS: &[(ElementType, usize)];

    fn write_all(self, results: &mut [Vec<u64>]);
}

impl<G: Group> Groups for G {
    const LAYOUTS: &[(ElementType, usize)] = &[G::LAYOUT];

    fn write_all(self, results: &mut [Vec<u64>]) {
        self.write(&mut results[0]);
    }
}

macro_rules! tuples_of_groups {
    ($(($($group:ident $position:tt),*))*) => {$(
        impl<$($group: Group),*> Groups for ($($group,)*) {
            const LAYOUTS: &[(ElementType, usize)] = &[$($group::LAYOUT),*];

            fn write_all(self, _results: &mut [Vec<u64>]) {
                $(self.$position.write(&mut _results[$position]);)*
            }
        }
    )*};
}

tuples_of_groups!(() (A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3));

/// A closure that can stand in for an external function or for inline assembly, such as
/// `|x: f32| x.tanh()`.
///
/// It takes up to six operands, and returns one result or a tuple of up to four. Each is an
/// [`Element`], or an array of them for assembly that works on packed elements.
pub trait Foreign<Signature>: Erase<Signature> + 'static {}

impl<Signature, F: Erase<Signature> + 'static> Foreign<Signature> for F {}

/// Users cannot name this, which seals [`Foreign`].
pub trait Erase<Signature> {
    fn erase(self) -> Closure;
}

/// Takes the lanes of each operand and the first lane of a group, and adds to each result.
type Call = dyn Fn(&[Vec<u64>], usize, &mut [Vec<u64>]);

/// A [`Foreign`] closure, whatever its signature.
#[derive(Clone)]
pub struct Closure {
    /// The element type of each operand, and how many lanes it takes at a time.
    pub operands: Vec<(ElementType, usize)>,
    /// The same for each result.
    pub results: &'static [(ElementType, usize)],
    /// Calls the closure for one group of lanes.
    pub call: Rc<Call>,
}

macro_rules! closures {
    ($(($($group:ident $position:tt),*))*) => {$(
        impl<F, R: Groups, $($group: Group),*> Erase<fn($($group),*) -> R> for F
        where
            F: Fn($($group),*) -> R + 'static,
        {
            fn erase(self) -> Closure {
                let call = move |_operands: &[Vec<u64>], _lane: usize, results: &mut [Vec<u64>]| {
                    self($($group::read(&_operands[$position][_lane..])),*).write_all(results);
                };
                Closure { operands: vec![$($group::LAYOUT),*], results: R::LAYOUTS, call: Rc::new(call) }
            }
        }
    )*};
}

closures!(() (A 0) (A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) (A 0, B 1, C 2, D 3, E 4));
closures!((A 0, B 1, C 2, D 3, E 4, G 5));
