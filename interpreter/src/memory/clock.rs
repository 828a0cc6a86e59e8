//! What has surely happened before.

use std::fmt;
use std::rc::Rc;

/// A stretch of one program's work, which ends when the program lets others see that it is done.
/// A copy that runs by itself, such as a DMA, is an epoch too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Epoch(pub u32);

/// The set of epochs that are known to have ended. It does the work of a vector clock.
///
/// A vector would have an entry for each program, so a grid that shares one counter would take
/// quadratic time. This is a binary trie whose nodes are shared between clocks: a copy is free, and
/// a join costs only as much as the two differ.
#[derive(Clone, Default)]
pub struct Clock(Option<Rc<Node>>);

/// The members among the `64 << height` epochs from `first`, which is a multiple of that number.
struct Node {
    first: u32,
    height: u32,
    members: Members,
}

enum Members {
    /// At height 0, a bit for each epoch.
    Bits(u64),
    /// The lower and the upper half. Neither is empty, and each may lie several levels down.
    Halves([Rc<Node>; 2]),
}

const LEAF_BITS: u32 = u64::BITS.ilog2();

impl Clock {
    pub(crate) fn contains(&self, Epoch(epoch): Epoch) -> bool {
        let Some(mut node) = self.0.as_ref() else { return false };
        while node.covers(epoch) {
            match &node.members {
                Members::Bits(bits) => return bits >> (epoch % u64::BITS) & 1 == 1,
                Members::Halves(halves) => node = &halves[node.half_of(epoch)],
            }
        }
        false
    }

    pub(crate) fn insert(&mut self, Epoch(epoch): Epoch) {
        let (first, bit) = (epoch - epoch % u64::BITS, 1 << (epoch % u64::BITS));
        self.join(&Self(Some(Rc::new(Node { first, height: 0, members: Members::Bits(bit) }))));
    }

    /// Adds all that `other` knows.
    pub fn join(&mut self, other: &Self) {
        match (&self.0, &other.0) {
            (Some(own), Some(other)) => self.0 = Some(union(own, other)),
            (None, other) => self.0 = other.clone(),
            (Some(_), None) => {}
        }
    }

    /// Whether it knows all that `other` knows.
    pub fn includes(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Some(own), Some(other)) => includes(own, other),
            (_, other) => other.is_none(),
        }
    }

    /// Whether one is a copy of the other. Equal clocks need not be.
    pub(crate) fn is_shared_with(&self, other: &Self) -> bool {
        self.0.as_ref().map(Rc::as_ptr) == other.0.as_ref().map(Rc::as_ptr)
    }
}

impl Node {
    fn covers(&self, epoch: u32) -> bool {
        u64::from(epoch ^ self.first) >> (self.height + LEAF_BITS) == 0
    }

    fn half_of(&self, epoch: u32) -> usize {
        (epoch >> (self.height + LEAF_BITS - 1) & 1) as usize
    }
}

fn includes(a: &Rc<Node>, b: &Rc<Node>) -> bool {
    if Rc::ptr_eq(a, b) {
        return true;
    }
    if a.height < b.height || !a.covers(b.first) {
        return false;
    }
    match (&a.members, &b.members) {
        (Members::Bits(of_a), Members::Bits(of_b)) => of_b & !of_a == 0,
        (Members::Halves(of_a), Members::Halves(of_b)) if a.height == b.height => {
            includes(&of_a[0], &of_b[0]) && includes(&of_a[1], &of_b[1])
        }
        (Members::Halves(of_a), _) => includes(&of_a[a.half_of(b.first)], b),
        (Members::Bits(_), Members::Halves(_)) => false,
    }
}

/// Gives back `a` or `b` itself where that is the union, which is what keeps the nodes shared.
/// The recursion is at most 26 deep.
fn union(a: &Rc<Node>, b: &Rc<Node>) -> Rc<Node> {
    if Rc::ptr_eq(a, b) {
        return a.clone();
    }
    if a.height < b.height {
        return union(b, a);
    }
    if !a.covers(b.first) {
        let height = (a.first ^ b.first).ilog2() + 1 - LEAF_BITS;
        let first = (u64::from(a.first) >> (height + LEAF_BITS) << (height + LEAF_BITS)) as u32;
        let halves =
            if a.first < b.first { [a.clone(), b.clone()] } else { [b.clone(), a.clone()] };
        return Rc::new(Node { first, height, members: Members::Halves(halves) });
    }
    let members = match (&a.members, &b.members) {
        (Members::Bits(of_a), Members::Bits(of_b)) => Members::Bits(of_a | of_b),
        (Members::Halves(of_a), Members::Halves(of_b)) if a.height == b.height => {
            Members::Halves([union(&of_a[0], &of_b[0]), union(&of_a[1], &of_b[1])])
        }
        (Members::Halves(of_a), _) => {
            let (mut halves, half) = (of_a.clone(), a.half_of(b.first));
            halves[half] = union(&halves[half], b);
            Members::Halves(halves)
        }
        (Members::Bits(_), Members::Halves(_)) => unreachable!("`a` is at least as high as `b`"),
    };
    for existing in [b, a] {
        let is_the_union = match (&existing.members, &members) {
            (Members::Bits(old), Members::Bits(new)) => old == new,
            (Members::Halves(old), Members::Halves(new)) => {
                Rc::ptr_eq(&old[0], &new[0]) && Rc::ptr_eq(&old[1], &new[1])
            }
            _ => false,
        };
        if is_the_union {
            return existing.clone();
        }
    }
    Rc::new(Node { first: a.first, height: a.height, members })
}

impl fmt::Debug for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Clock").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn clocks_hold_what_sets_hold() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut clocks = vec![(Clock::default(), BTreeSet::new()); 6];
        let mut seen = Vec::new();
        for _ in 0..1500 {
            let (own, other) = (random.usize(..6), clocks[random.usize(..6)].clone());
            let (clock, model) = &mut clocks[own];
            assert_eq!(clock.includes(&other.0), model.is_superset(&other.1));
            if random.u8(..4) == 0 {
                clock.join(&other.0);
                model.extend(other.1);
            } else {
                let epoch = random.u32(..) >> random.u32(..32);
                seen.extend([epoch, epoch ^ 1, epoch ^ 64]);
                clock.insert(Epoch(epoch));
                model.insert(epoch);
            }
        }
        for (clock, model) in &clocks {
            for epoch in &seen {
                assert_eq!(clock.contains(Epoch(*epoch)), model.contains(epoch));
            }
        }
    }
}
