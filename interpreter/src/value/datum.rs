//! A value at run time.

use std::any::Any;
use std::borrow::Cow;
use std::fmt;
use std::rc::Rc;

use super::{Element, Lanes, Progression, Word};
use crate::Origin;

/// What an SSA value holds at run time: the bits of each lane, and which lanes are undefined.
///
/// A datum knows neither its type nor its shape, which a meaning reads from the IR. A scalar is a
/// splat. Cloning is cheap, since it shares the lanes.
///
/// # Panics
///
/// A method that is given a lane or a number of lanes may panic if the datum has fewer.
#[derive(Clone, PartialEq)]
pub struct Datum {
    lanes: Lanes,
    /// For each lane, the [`Origin`] of its being undefined, or 0.
    /// Invariant: if this is present, some lane is undefined.
    origins: Option<Rc<Lanes>>,
}

impl Datum {
    /// A scalar, or any number of equal lanes.
    #[inline]
    pub fn splat(value: impl Element) -> Self {
        Lanes::Splat(value.to_lane()).into()
    }

    /// Any number of undefined lanes, of an origin that [`Datum::origin`] gave. A step makes lanes of a
    /// new origin with [`Machine::undefined`](crate::Machine::undefined).
    pub fn undefined(origin: Origin) -> Self {
        Self::splat(0u32).with_origins(&Self::splat(origin.number()))
    }

    /// Something that has no lanes, such as a memref. [`Datum::object`] gives it back.
    pub fn of_object(object: impl Any) -> Self {
        Lanes::Object(Rc::new(object)).into()
    }

    /// Lanes of `width` bits, each from the low bits of a `u64`.
    pub fn from_bits(width: u32, lanes: impl IntoIterator<Item = u64>) -> Self {
        let ones = crate::ElementType::Integer(width).ones();
        let lanes = lanes.into_iter().map(|bits| bits & ones);
        if width <= 32 {
            return u32::store(lanes.map(|bits| bits as u32).collect()).into();
        }
        u64::store(lanes.collect()).into()
    }

    pub(crate) fn lanes(&self) -> &Lanes {
        &self.lanes
    }

    /// One lane, whether it is defined or not.
    #[inline]
    pub fn lane<T: Element>(&self, lane: usize) -> T {
        T::from_lane(self.lanes.get(lane))
    }

    /// The value of every lane, if it is stored once and is defined.
    #[inline]
    pub fn as_splat<T: Element>(&self) -> Option<T> {
        if self.origins.is_some() {
            return None;
        }
        self.lanes.splat().map(T::from_lane)
    }

    /// How many lanes are stored, or `None` for a splat, which stands for any number.
    pub fn count(&self) -> Option<usize> {
        self.lanes.count().or_else(|| self.origins.as_ref()?.count())
    }

    /// All `count` lanes, whether they are defined or not.
    pub fn to_vec<T: Element>(&self, count: usize) -> Vec<T> {
        if T::TYPE.width() <= 32 {
            let words = self.lanes.words::<u32>(count);
            return words.iter().map(|&bits| T::from_lane(bits.into())).collect();
        }
        self.lanes.words::<u64>(count).iter().map(|&bits| T::from_lane(bits)).collect()
    }

    /// All `count` lanes of a type of up to 32 bits, without a copy where that can be.
    pub fn narrow_lanes(&self, count: usize) -> Cow<'_, [u32]> {
        self.lanes.words(count)
    }

    /// The lanes as a formula, if they are defined and known to be evenly spaced. `width` is that
    /// of their type.
    pub fn progression(&self, width: u32) -> Option<Cow<'_, Progression>> {
        match &self.lanes {
            _ if self.origins.is_some() => None,
            Lanes::Splat(bits) => Some(Cow::Owned(Progression::new(width, *bits, []))),
            Lanes::Progression(progression) => Some(Cow::Borrowed(progression)),
            _ => None,
        }
    }

    /// The object that [`Datum::of_object`] was given, if it is a `T`.
    pub fn object<T: Any>(&self) -> Option<Rc<T>> {
        match &self.lanes {
            Lanes::Object(object) if self.origins.is_none() => object.clone().downcast().ok(),
            _ => None,
        }
    }

    /// Whether every lane is defined.
    #[inline]
    pub fn is_defined(&self) -> bool {
        self.origins.is_none()
    }

    /// Why a lane is undefined, if it is.
    pub fn origin(&self, lane: usize) -> Option<Origin> {
        Origin::from_number(self.origins.as_ref()?.get(lane) as u32)
    }

    /// The first lane that is undefined, and why.
    pub fn first_undefined(&self) -> Option<(usize, Origin)> {
        let origins = self.origins.as_ref()?.words::<u32>(1);
        let lane = origins.iter().position(|&number| number != 0)?;
        Some((lane, self.origin(lane)?))
    }

    /// For each lane, the [number](Origin::number) of its origin, or 0 if it is defined. A meaning
    /// can compute with these as with any `u32` lanes, and then call [`Datum::with_origins`].
    pub fn origins(&self) -> Self {
        self.origins.as_deref().cloned().unwrap_or(Lanes::Splat(0)).into()
    }

    /// The same bits, undefined in just those lanes where `origins` is not 0.
    #[must_use]
    pub fn with_origins(self, origins: &Self) -> Self {
        let is_any_undefined = origins.narrow_lanes(1).iter().fold(0, |any, &next| any | next) != 0;
        Self { origins: is_any_undefined.then(|| Rc::new(origins.lanes.clone())), ..self }
    }

    /// The same bits, undefined also in the lanes in which `other` is.
    #[must_use]
    #[inline]
    pub fn undefined_like(self, other: &Self) -> Self {
        if other.origins.is_none() {
            return self;
        }
        if self.origins.is_none() {
            return Self { origins: other.origins.clone(), ..self };
        }
        let either = |[own, other]: [u32; 2]| if own == 0 { other } else { own };
        let origins = Self::map([&self.origins(), &other.origins()], 32, either);
        self.with_origins(&origins)
    }

    /// Moves the lanes with a function that looks only at their positions, so that what is
    /// undefined moves along with them.
    pub(super) fn rearranged(&self, rearrange: impl Fn(&Lanes) -> Lanes) -> Self {
        let moved = Self::from(rearrange(&self.lanes));
        match &self.origins {
            Some(origins) => moved.with_origins(&rearrange(origins).into()),
            None => moved,
        }
    }

    /// One lane as a scalar.
    #[must_use]
    pub fn extract(&self, lane: usize) -> Self {
        self.rearranged(|lanes| Lanes::Splat(lanes.get(lane)))
    }

    /// The lanes at `positions`, in that order.
    #[must_use]
    pub fn gather(&self, positions: impl Iterator<Item = usize> + Clone) -> Self {
        fn pick<W: Word>(lanes: &Lanes, positions: impl Iterator<Item = usize>) -> Lanes {
            let words = lanes.words::<W>(0);
            W::store(positions.map(|position| words[position]).collect())
        }
        self.rearranged(|lanes| match lanes.splat() {
            Some(bits) => Lanes::Splat(bits),
            None if lanes.is_narrow() => pick::<u32>(lanes, positions.clone()),
            None => pick::<u64>(lanes, positions.clone()),
        })
    }

    /// The lanes of several data, one after the other. Each comes with its number of lanes.
    pub fn concatenate<'a>(parts: impl Iterator<Item = (&'a Self, usize)> + Clone) -> Self {
        fn join<'a, W: Word>(parts: impl Iterator<Item = (&'a Lanes, usize)>) -> Datum {
            let mut words = Vec::new();
            for (lanes, count) in parts {
                match lanes.splat() {
                    Some(bits) => words.resize(words.len() + count, W::from_lane(bits)),
                    None => words.extend_from_slice(&lanes.words(count)),
                }
            }
            W::store(words).into()
        }
        let lanes = parts.clone().map(|(part, count)| (&part.lanes, count));
        let is_narrow = parts.clone().all(|(part, _)| part.lanes.is_narrow());
        let joined = if is_narrow { join::<u32>(lanes) } else { join::<u64>(lanes) };
        if parts.clone().all(|(part, _)| part.is_defined()) {
            return joined;
        }
        let origins: Vec<_> = parts.map(|(part, count)| (part.origins(), count)).collect();
        joined.with_origins(&join::<u32>(origins.iter().map(|(part, count)| (&part.lanes, *count))))
    }
}

impl Default for Datum {
    /// Zero in every lane.
    #[inline]
    fn default() -> Self {
        Self::splat(0u32)
    }
}

impl From<Lanes> for Datum {
    #[inline]
    fn from(lanes: Lanes) -> Self {
        Self { lanes, origins: None }
    }
}

impl From<Progression> for Datum {
    fn from(progression: Progression) -> Self {
        Lanes::from(progression).into()
    }
}

impl<T: Element> From<Vec<T>> for Datum {
    fn from(lanes: Vec<T>) -> Self {
        Self::from_bits(T::TYPE.width(), lanes.into_iter().map(T::to_lane))
    }
}

impl fmt::Debug for Datum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lane = |lane| match self.origin(lane) {
            Some(_) => "undefined".to_owned(),
            None => format!("{:#x}", self.lanes.get(lane)),
        };
        match self.count() {
            Some(count) => f.write_str(&super::abridged(count, lane)),
            None => f.write_str(&lane(0)),
        }
    }
}
