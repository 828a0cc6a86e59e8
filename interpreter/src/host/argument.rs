//! The arguments of a run.

use std::fmt;

use smalti_ir::Number;

use super::Array;
use super::array::holds;
use crate::memory::{decode, encode};
use crate::{ArrayId, Datum, Element, ElementType, FloatFormat, Memory, Shaped, Sharing};

/// One argument of a kernel or a function. These convert to one:
///
/// - a number or a `bool`, for a scalar parameter that can hold it;
/// - `&` or `&mut` of a slice, a `Vec` or an array of [`Element`]s, or of an [`Array`]. A kernel
///   may write only to what is `&mut`. Unsigned integers may hold the bits of floats.
///
/// A run works on copies of slices, and writes them back when it ends, with a fault or without.
#[must_use]
pub struct Argument<'a> {
    source: Source<'a>,
    shape: Option<Vec<usize>>,
    is_undefined: bool,
}

enum Source<'a> {
    Number(Number),
    SameAs(usize),
    Array(Box<dyn Storage + 'a>, Sharing),
}

/// An array of the caller's.
trait Storage {
    /// The element type and shape, and whether the elements may be taken for bits.
    fn describe(&self) -> (Shaped, bool);
    fn lend(&mut self) -> Vec<u8>;
    fn take_back(&mut self, _bytes: Vec<u8>) {}
}

impl<T: Element> Storage for &[T] {
    fn describe(&self) -> (Shaped, bool) {
        (Shaped::new(T::TYPE, [self.len()]), T::IS_UNSIGNED)
    }

    fn lend(&mut self) -> Vec<u8> {
        let mut bytes = vec![0; self.len() * T::TYPE.size()];
        encode(self, T::TYPE.size(), &mut bytes);
        bytes
    }
}

impl<T: Element> Storage for &mut [T] {
    fn describe(&self) -> (Shaped, bool) {
        (&**self).describe()
    }

    fn lend(&mut self) -> Vec<u8> {
        (&**self).lend()
    }

    fn take_back(&mut self, bytes: Vec<u8>) {
        let size = T::TYPE.size();
        for (element, bytes) in self.iter_mut().zip(bytes.chunks_exact(size)) {
            let mut lane = [0u64];
            decode(bytes, size, &mut lane);
            *element = T::from_lane(lane[0]);
        }
    }
}

impl Storage for &Array {
    fn describe(&self) -> (Shaped, bool) {
        (self.shaped.clone(), false)
    }

    fn lend(&mut self) -> Vec<u8> {
        self.bytes.clone()
    }
}

impl Storage for &mut Array {
    fn describe(&self) -> (Shaped, bool) {
        (self.shaped.clone(), false)
    }

    fn lend(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.bytes)
    }

    fn take_back(&mut self, bytes: Vec<u8>) {
        self.bytes = bytes;
    }
}

/// What kind of thing an [`Argument`] is.
#[derive(Clone, Debug, PartialEq)]
pub enum Given {
    /// A number.
    Number(Number),
    /// The memory of the argument at this position.
    SameAs(usize),
    /// An array.
    Array {
        /// Its shape, unless it is a slice that was given none.
        shape: Option<Vec<usize>>,
        /// Its number of elements.
        count: usize,
        /// Whether the run may write to it.
        is_mutable: bool,
    },
}

impl<'a> Argument<'a> {
    fn new(source: Source<'a>) -> Self {
        Self { source, shape: None, is_undefined: false }
    }

    /// An [`Array`], which brings its shape, as a slice does not.
    fn of_array(array: impl Storage + 'a, sharing: Sharing) -> Self {
        let shape = Some(array.describe().0.shape.to_vec());
        Self { shape, ..Self::new(Source::Array(Box::new(array), sharing)) }
    }

    /// The same memory as the argument at `position`, which Rust would not lend twice.
    pub fn same_as(position: usize) -> Self {
        Self::new(Source::SameAs(position))
    }

    /// An array with a shape. A tensor descriptor and a TPU kernel's blocks need one, and reports
    /// use it to name elements.
    pub fn shaped(array: impl Into<Self>, shape: impl Into<Vec<usize>>) -> Self {
        Self { shape: Some(shape.into()), ..array.into() }
    }

    /// An array whose contents count as undefined, as those of fresh device memory are. A kernel
    /// that uses an element before it has written it is then at fault.
    pub fn undefined(array: impl Into<Self>) -> Self {
        Self { is_undefined: true, ..array.into() }
    }

    /// An input, as `&array` would be, but the run works on the array itself and not on a copy.
    pub fn read_only(array: &'a mut Array) -> Self {
        Self::of_array(array, Sharing::ReadOnly)
    }
}

/// How a launcher gets an [`Argument`] into a run, and out again.
pub trait ArgumentInternals {
    /// What kind of thing it is.
    fn given(&self) -> Given;

    /// The argument as a scalar of `element`, or the end of a sentence on why it is none.
    fn to_scalar(&self, element: ElementType) -> Result<Datum, String>;

    /// Puts the array in a run's memory, as elements of `element`. The error is the end of a
    /// sentence on why that cannot be. [`Self::take_back`] must follow a success.
    fn lend(
        &mut self,
        memory: &mut Memory,
        name: String,
        position: usize,
        element: ElementType,
        default_shape: Option<&[usize]>,
    ) -> Result<ArrayId, String>;

    /// Gives the caller what the run has made of the array that was lent.
    fn take_back(&mut self, memory: &mut Memory, array: ArrayId);
}

impl ArgumentInternals for Argument<'_> {
    fn given(&self) -> Given {
        match &self.source {
            Source::Number(number) => Given::Number(*number),
            Source::SameAs(position) => Given::SameAs(*position),
            Source::Array(storage, sharing) => Given::Array {
                shape: self.shape.clone(),
                count: storage.describe().0.count(),
                is_mutable: *sharing != Sharing::ReadOnly,
            },
        }
    }

    fn to_scalar(&self, element: ElementType) -> Result<Datum, String> {
        let Source::Number(number) = self.source else {
            return Err(format!("must be a number of type {element}, but is an array"));
        };
        let bits = match (element, number) {
            (ElementType::Float(kind), Number::Float(value)) => FloatFormat::of(kind).encode(value),
            (ElementType::Float(kind), Number::Integer(value)) => {
                FloatFormat::of(kind).encode(value as f64)
            }
            // Integers have no signedness, so either reading may fit.
            (ElementType::Integer(width), Number::Integer(value))
                if (-(1 << (width - 1))..1 << width).contains(&value) =>
            {
                value as u64 & element.ones()
            }
            _ => return Err(format!("must be a number of type {element}, but is {number}")),
        };
        Ok(Datum::splat(bits))
    }

    fn lend(
        &mut self,
        memory: &mut Memory,
        name: String,
        position: usize,
        element: ElementType,
        default_shape: Option<&[usize]>,
    ) -> Result<ArrayId, String> {
        let Source::Array(storage, sharing) = &mut self.source else {
            return Err(format!("must be an array of {element}, but is a number"));
        };
        let (own, is_bits) = storage.describe();
        if !holds(own.element, is_bits, element) {
            return Err(format!(
                "must be an array of {element}, but its elements are {}",
                own.element
            ));
        }
        let shaped =
            Shaped::new(element, self.shape.as_deref().or(default_shape).unwrap_or(&own.shape));
        let is_too_large =
            shaped.shape.iter().any(|&size| size > i32::MAX as usize) && own.count() == 0;
        if shaped.count() != own.count() || is_too_large {
            let verb = if self.shape.is_some() { "was given" } else { "must have" };
            return Err(format!(
                "{verb} the shape {:?}, but has {} elements",
                shaped.shape,
                own.count()
            ));
        }
        let array = memory.insert(name, Some(position), shaped, storage.lend(), *sharing);
        if self.is_undefined {
            memory.make_undefined(array, "which nothing had written");
        }
        Ok(array)
    }

    fn take_back(&mut self, memory: &mut Memory, array: ArrayId) {
        if let Source::Array(storage, _) = &mut self.source {
            storage.take_back(memory.take_bytes(array));
        }
    }
}

impl fmt::Debug for Argument<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.given().fmt(f)
    }
}

impl From<Number> for Argument<'_> {
    fn from(number: Number) -> Self {
        Self::new(Source::Number(number))
    }
}

macro_rules! number_arguments {
    ($variant:ident as $wide:ty: $($number:ty),*) => {$(
        impl From<$number> for Argument<'_> {
            fn from(number: $number) -> Self {
                Number::$variant(<$wide>::from(number)).into()
            }
        }
    )*};
}

number_arguments!(Integer as i128: bool, i8, u8, i16, u16, i32, u32, i64, u64);
number_arguments!(Float as f64: half::f16, half::bf16, f32, f64);

impl From<usize> for Argument<'_> {
    fn from(number: usize) -> Self {
        Number::Integer(number as i128).into()
    }
}

macro_rules! slice_arguments {
    ($($owner:ty $(where const $length:ident)?),*) => {$(
        impl<'a, T: Element $(, const $length: usize)?> From<&'a $owner> for Argument<'a> {
            fn from(values: &'a $owner) -> Self {
                Self::new(Source::Array(Box::new(&values[..]), Sharing::ReadOnly))
            }
        }

        impl<'a, T: Element $(, const $length: usize)?> From<&'a mut $owner> for Argument<'a> {
            fn from(values: &'a mut $owner) -> Self {
                Self::new(Source::Array(Box::new(&mut values[..]), Sharing::Shared))
            }
        }
    )*};
}

slice_arguments!([T], Vec<T>, [T; N] where const N);

impl<'a> From<&'a Array> for Argument<'a> {
    fn from(array: &'a Array) -> Self {
        Self::of_array(array, Sharing::ReadOnly)
    }
}

impl<'a> From<&'a mut Array> for Argument<'a> {
    fn from(array: &'a mut Array) -> Self {
        Self::of_array(array, Sharing::Shared)
    }
}

/// A list of arguments: a tuple of up to 24 things that convert to an [`Argument`], or a `Vec` of
/// them that is made at run time.
pub trait Arguments<'a> {
    /// The arguments, in order.
    fn into_arguments(self) -> Vec<Argument<'a>>;
}

impl<'a> Arguments<'a> for Vec<Argument<'a>> {
    fn into_arguments(self) -> Self {
        self
    }
}

impl<'a> Arguments<'a> for () {
    fn into_arguments(self) -> Vec<Argument<'a>> {
        Vec::new()
    }
}

macro_rules! tuple_arguments {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<'a, $first: Into<Argument<'a>>, $($rest: Into<Argument<'a>>),*> Arguments<'a>
            for ($first, $($rest,)*)
        {
            #[expect(non_snake_case, reason = "each value is named after its type")]
            fn into_arguments(self) -> Vec<Argument<'a>> {
                let ($first, $($rest,)*) = self;
                vec![$first.into(), $($rest.into()),*]
            }
        }

        tuple_arguments!($($rest)*);
    };
}

tuple_arguments!(A B C D E F G H I J K L M N O P Q R S T U V W X);
