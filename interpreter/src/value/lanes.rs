//! How the lanes of a value are stored.

use std::any::Any;
use std::borrow::Cow;
use std::rc::Rc;

use super::{Element, Progression};

/// The bits of each lane, with zeros above them. Neither the type nor the shape is stored: a step
/// has known both since it was prepared. Cloning shares the storage.
#[derive(Clone)]
pub(crate) enum Lanes {
    /// All lanes are alike, however many there are. A scalar is stored so too.
    Splat(u64),
    /// Invariant: it is not uniform.
    Progression(Rc<Progression>),
    /// Lanes of up to 32 bits.
    Narrow(Rc<Vec<u32>>),
    Wide(Rc<Vec<u64>>),
    /// Something that is not a number, such as a memref. Read as lanes, it is zero.
    Object(Rc<dyn Any>),
}

/// The storage of one lane.
pub(crate) trait Word: Element + bytemuck::Pod + PartialEq {
    fn stored(lanes: &Lanes) -> Option<&[Self]>;
    fn store(words: Vec<Self>) -> Lanes;
}

impl Word for u32 {
    fn stored(lanes: &Lanes) -> Option<&[Self]> {
        if let Lanes::Narrow(words) = lanes { Some(words) } else { None }
    }

    fn store(words: Vec<Self>) -> Lanes {
        Lanes::Narrow(Rc::new(words))
    }
}

impl Word for u64 {
    fn stored(lanes: &Lanes) -> Option<&[Self]> {
        if let Lanes::Wide(words) = lanes { Some(words) } else { None }
    }

    fn store(words: Vec<Self>) -> Lanes {
        Lanes::Wide(Rc::new(words))
    }
}

impl Lanes {
    /// The bits that every lane has, if they are stored once.
    #[inline]
    pub fn splat(&self) -> Option<u64> {
        match *self {
            Self::Splat(bits) => Some(bits),
            Self::Object(_) => Some(0),
            _ => None,
        }
    }

    /// The number of lanes, which a splat does not know.
    pub fn count(&self) -> Option<usize> {
        match self {
            Self::Splat(_) | Self::Object(_) => None,
            Self::Progression(progression) => Some(progression.count()),
            Self::Narrow(words) => Some(words.len()),
            Self::Wide(words) => Some(words.len()),
        }
    }

    /// Whether every lane surely fits in 32 bits.
    pub fn is_narrow(&self) -> bool {
        match self {
            Self::Splat(bits) => u32::try_from(*bits).is_ok(),
            Self::Progression(progression) => progression.width() <= 32,
            Self::Narrow(_) | Self::Object(_) => true,
            Self::Wide(_) => false,
        }
    }

    #[inline]
    pub fn get(&self, lane: usize) -> u64 {
        match self {
            Self::Splat(bits) => *bits,
            Self::Progression(progression) => progression.lane(lane),
            Self::Narrow(words) => words[lane].into(),
            Self::Wide(words) => words[lane],
            Self::Object(_) => 0,
        }
    }

    /// The lanes as a slice, which is borrowed if they are stored as that.
    pub fn words<W: Word>(&self, count: usize) -> Cow<'_, [W]> {
        if let Some(words) = W::stored(self) {
            return Cow::Borrowed(words);
        }
        Cow::Owned(match self {
            Self::Splat(_) | Self::Object(_) => vec![W::from_lane(self.get(0)); count],
            Self::Progression(progression) => progression.to_words(),
            Self::Narrow(words) => words.iter().map(|&bits| W::from_lane(bits.into())).collect(),
            Self::Wide(words) => words.iter().map(|&bits| W::from_lane(bits)).collect(),
        })
    }
}

impl From<Progression> for Lanes {
    fn from(progression: Progression) -> Self {
        if progression.is_uniform() {
            return Self::Splat(progression.start());
        }
        Self::Progression(Rc::new(progression))
    }
}

/// Lanes that are stored in different ways count as different.
impl PartialEq for Lanes {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Splat(a), Self::Splat(b)) => a == b,
            (Self::Progression(a), Self::Progression(b)) => a == b,
            (Self::Narrow(a), Self::Narrow(b)) => a == b,
            (Self::Wide(a), Self::Wide(b)) => a == b,
            (Self::Object(a), Self::Object(b)) => Rc::ptr_eq(a, b),
            _ => false,
        }
    }
}
