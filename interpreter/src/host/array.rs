//! Arrays whose element type is known only at run time.

use std::fmt;

use smalti_ir::counted;

use crate::memory::{decode, encode, zeroed};
use crate::value::abridged;
use crate::{Datum, Element, ElementType, Fault, FaultKind, FloatFormat, Shaped};

/// An array of any element type, with a shape. It can hold the types that Rust lacks, such as the
/// 8-bit floats, and it is what a function's results come as.
///
/// ```
/// use smalti::FloatKind;
/// use smalti::run::{Array, ElementType};
///
/// let fp8 = ElementType::Float(FloatKind::F8E4M3FN);
/// let array = Array::from_f64s(fp8, &[2, 2], &[0.1, 1.0, 17.0, -448.0])?;
/// assert_eq!(array.to_f64s(), [0.1015625, 1.0, 16.0, -448.0]);
/// assert_eq!(array.to_string(), "2x2xf8E4M3FN [0.1015625, 1.0, 16.0, -448.0]");
/// # Ok::<(), smalti::run::Fault>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Array {
    pub(super) shaped: Shaped,
    pub(super) bytes: Vec<u8>,
}

impl Array {
    /// An array with these bytes: the elements in row-major order, each little-endian and in
    /// [`ElementType::size`] bytes.
    ///
    /// # Errors
    ///
    /// If their number does not suit the shape.
    pub fn from_bytes(
        element: ElementType,
        shape: &[usize],
        bytes: Vec<u8>,
    ) -> Result<Self, Fault> {
        let (shaped, size) = measure(element, shape)?;
        if bytes.len() != size {
            let message =
                format!("the shape {shape:?} of {element} takes {size} bytes, not {}", bytes.len());
            return Err(Fault::new(FaultKind::Argument, message));
        }
        Ok(Self { shaped, bytes })
    }

    /// An array whose bits are all zero.
    pub fn zeros(element: ElementType, shape: &[usize]) -> Result<Self, Fault> {
        let (shaped, size) = measure(element, shape)?;
        Ok(Self { shaped, bytes: zeroed(size)? })
    }

    /// An array of the values that are nearest to these. For integers, the fraction is cut off.
    pub fn from_f64s(element: ElementType, shape: &[usize], values: &[f64]) -> Result<Self, Fault> {
        let (shaped, _) = measure(element, shape)?;
        if values.len() != shaped.count() {
            let message = format!(
                "the shape {shape:?} has {}, not {}",
                counted(shaped.count(), "element"),
                values.len()
            );
            return Err(Fault::new(FaultKind::Argument, message));
        }
        let lanes = match element.float_kind().map(FloatFormat::of) {
            Some(format) => {
                Datum::from_bits(element.width(), values.iter().map(|&x| format.encode(x)))
            }
            None => Datum::from_bits(element.width(), values.iter().map(|&x| x as i64 as u64)),
        };
        Ok(Self::from_datum(shaped, &lanes))
    }

    /// An array of random values that depend only on `seed`: floats between -1 and 1, and integers
    /// from 0 to 7.
    pub fn random(element: ElementType, shape: &[usize], seed: u64) -> Result<Self, Fault> {
        const CHUNK: usize = 1 << 12;
        let mut array = Self::zeros(element, shape)?;
        let mut random = fastrand::Rng::with_seed(seed);
        let format = element.float_kind().map(FloatFormat::of);
        for bytes in array.bytes.chunks_mut(CHUNK * element.size()) {
            let mut words = vec![0u32; bytes.len() / element.size()];
            random.fill(bytemuck::cast_slice_mut(&mut words));
            let (count, words) = (words.len(), Datum::from(words));
            let lanes = match format {
                Some(format) => {
                    let to_unit = |[x]: [i32; 1]| (x >> 8) as f32 / (1 << 23) as f32;
                    format.narrow(&Datum::map([&words], 32, to_unit))
                }
                None => Datum::map([&words], element.width(), |[x]: [u32; 1]| x % 8),
            };
            store(&lanes, element, count, bytes);
        }
        Ok(array)
    }

    /// The type of the elements.
    pub fn element(&self) -> ElementType {
        self.shaped.element
    }

    /// The size of each dimension.
    pub fn shape(&self) -> &[usize] {
        &self.shaped.shape
    }

    /// The bytes, as [`Array::from_bytes`] takes them.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    fn lane(&self, index: usize) -> u64 {
        let (size, mut lane) = (self.element().size(), [0u64]);
        decode(&self.bytes[index * size..], size, &mut lane);
        lane[0] & self.element().ones()
    }

    /// The elements in row-major order.
    ///
    /// # Errors
    ///
    /// If they are no `T`s.
    pub fn to_vec<T: Element>(&self) -> Result<Vec<T>, Fault> {
        if !holds(T::TYPE, T::IS_UNSIGNED, self.element()) {
            let message = format!(
                "the elements are {}, not `{}`",
                self.element(),
                std::any::type_name::<T>()
            );
            return Err(Fault::new(FaultKind::Argument, message));
        }
        Ok((0..self.shaped.count()).map(|index| T::from_lane(self.lane(index))).collect())
    }

    /// The elements in row-major order. Integers are read as signed, but for those of one bit.
    pub fn to_f64s(&self) -> Vec<f64> {
        let (element, lanes) =
            (self.element(), (0..self.shaped.count()).map(|index| self.lane(index)));
        match element.float_kind().map(FloatFormat::of) {
            Some(format) => lanes.map(|bits| format.decode(bits)).collect(),
            None => {
                lanes.map(|bits| crate::sign_extend(bits, element.width().max(2)) as f64).collect()
            }
        }
    }
}

/// Whether elements of the type `given` can stand for those of `wanted`. `is_bits` says that they
/// are unsigned, and so may be the bits of a float.
pub(super) fn holds(given: ElementType, is_bits: bool, wanted: ElementType) -> bool {
    match (given, wanted) {
        (ElementType::Integer(_), ElementType::Integer(_)) => given.size() == wanted.size(),
        (ElementType::Integer(_), ElementType::Float(_)) => {
            is_bits && given.size() == wanted.size()
        }
        _ => given == wanted,
    }
}

/// The shape, and the bytes that it takes.
fn measure(element: ElementType, shape: &[usize]) -> Result<(Shaped, usize), Fault> {
    if !(1..=64).contains(&element.width()) {
        return Err(Fault::new(
            FaultKind::Argument,
            format_args!("{element} does not have 1 to 64 bits"),
        ));
    }
    let extent = shape.iter().try_fold(element.size(), |size, &next| size.checked_mul(next.max(1)));
    if extent.is_none_or(|extent| isize::try_from(extent).is_err()) {
        return Err(Fault::new(FaultKind::Limit, format_args!("the shape {shape:?} is too large")));
    }
    let shaped = Shaped::new(element, shape);
    let size = shaped.count() * element.size();
    Ok((shaped, size))
}

fn store(lanes: &Datum, element: ElementType, count: usize, bytes: &mut [u8]) {
    if element.width() <= 32 {
        encode(&lanes.narrow_lanes(count), element.size(), bytes);
    } else {
        encode(&lanes.lanes().words::<u64>(count), element.size(), bytes);
    }
}

impl<T: Element> From<&[T]> for Array {
    fn from(values: &[T]) -> Self {
        let mut bytes = vec![0; values.len() * T::TYPE.size()];
        encode(values, T::TYPE.size(), &mut bytes);
        Self { shaped: Shaped::new(T::TYPE, [values.len()]), bytes }
    }
}

/// The type, and the first and last few elements.
impl fmt::Display for Array {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for size in self.shape() {
            write!(f, "{size}x")?;
        }
        let show = |index| self.element().show(self.lane(index));
        if self.shape().is_empty() {
            return write!(f, "{} {}", self.element(), show(0));
        }
        write!(f, "{} {}", self.element(), abridged(self.shaped.count(), show))
    }
}

impl fmt::Debug for Array {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// How a launcher makes the results of a run.
pub trait ArrayInternals {
    /// The lanes of a value, whether they are defined or not.
    fn from_datum(shaped: Shaped, datum: &Datum) -> Self;
}

impl ArrayInternals for Array {
    fn from_datum(shaped: Shaped, datum: &Datum) -> Self {
        let mut bytes = vec![0; shaped.count() * shaped.element.size()];
        store(datum, shaped.element, shaped.count(), &mut bytes);
        Self { shaped, bytes }
    }
}
