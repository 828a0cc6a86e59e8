//! The arrays of a run, and the checks on every access to them.
//!
//! Invariants: an [`ArrayId`] is never reused, so a late access can name the array that was freed. And
//! whatever a waiting program may be waiting for must raise `Memory::version`, or that program is not
//! resumed, and the run ends in a false deadlock.

mod access;
mod atomic;
mod buffer;
mod clock;
mod history;
mod origins;
mod races;
mod shadow;

pub use access::{FinalChecks, Span};
pub use atomic::Order;
use buffer::Buffer;
pub use buffer::Sharing;
pub(crate) use buffer::{decode, encode};
pub use clock::Clock;
use history::History;
pub use history::Program;
pub(crate) use history::Thread;
pub use origins::Origin;
pub(crate) use origins::{Cause, Origins};
use shadow::Shadow;

use crate::{Fault, FaultKind, Shaped};

/// An array of a run: an argument, or a buffer that was allocated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ArrayId(u32);

/// Arrays lie this many bits apart in a made-up address space. No ordinary offset leads from one to
/// the next, so a stray pointer still tells which array it left.
const SPACING_BITS: u32 = 44;

impl ArrayId {
    /// The address of the array's first byte.
    pub fn address(self) -> u64 {
        (u64::from(self.0) + 1) << SPACING_BITS
    }
}

/// The arrays of a run, with what is known about each of their elements.
pub struct Memory {
    buffers: Vec<Buffer>,
    history: History,
    pub(crate) origins: Origins,
    pub(crate) checks_races: bool,
    pub(crate) checks_undefined: bool,
    /// Grows whenever something happens that a waiting program may be waiting for.
    pub(crate) version: u64,
    used: usize,
    limit: usize,
}

impl Memory {
    pub(crate) fn new(limit: usize) -> Self {
        Self {
            buffers: Vec::new(),
            history: History::default(),
            origins: Origins::default(),
            checks_races: true,
            checks_undefined: true,
            version: 0,
            used: 0,
            limit,
        }
    }

    /// Counts `bytes` against the limit.
    pub(crate) fn reserve(&mut self, bytes: usize) -> Result<(), Fault> {
        let needed = self.used.saturating_add(bytes);
        if needed.saturating_add(self.history.footprint()) > self.limit.min(isize::MAX as usize) {
            let message =
                format!("the run needs more memory than its limit of {} bytes", self.limit);
            return Err(Fault::new(FaultKind::Limit, message));
        }
        self.used = needed;
        Ok(())
    }

    /// Checks the limit again, after the history of accesses may have grown.
    fn check_limit(&mut self) -> Result<(), Fault> {
        self.reserve(0)
    }

    pub(crate) fn release(&mut self, bytes: usize) {
        self.used -= bytes;
    }

    /// Adds an array with the given contents. `argument` is its position, if it is one.
    pub(crate) fn insert(
        &mut self,
        name: String,
        argument: Option<usize>,
        shaped: Shaped,
        bytes: Vec<u8>,
        sharing: Sharing,
    ) -> ArrayId {
        self.buffers.push(Buffer {
            name,
            argument,
            cell_shift: shaped.element.size().ilog2(),
            shaped,
            bytes,
            sharing,
            must_be_defined: false,
            is_written: false,
            is_freed: false,
            origins: None,
            history: None,
            released: Vec::new(),
        });
        ArrayId(self.buffers.len() as u32 - 1)
    }

    /// A new array whose contents are undefined. Reports call it `name`.
    pub fn allocate(
        &mut self,
        name: String,
        shaped: Shaped,
        sharing: Sharing,
    ) -> Result<ArrayId, Fault> {
        let size = shaped.count().saturating_mul(shaped.element.size());
        // The record of an array outlives it, so that a late access can be named.
        self.reserve(size.saturating_add(size_of::<Buffer>() + name.len()))?;
        let array = self.insert(name, None, shaped, zeroed(size)?, sharing);
        self.make_undefined(array, "which nothing had written");
        Ok(array)
    }

    /// Frees an array that [`Memory::allocate`] made. Any later access to it is a fault.
    pub fn free(&mut self, array: ArrayId) -> Result<(), Fault> {
        let buffer = &mut self.buffers[array.0 as usize];
        if buffer.is_freed || buffer.argument.is_some() {
            let problem = if buffer.is_freed { "was freed before" } else { "was not allocated" };
            let message = format!("it frees {}, which {problem}", buffer.name);
            return Err(Fault::new(FaultKind::OutOfBounds, message));
        }
        self.used -= std::mem::take(&mut buffer.bytes).len();
        (buffer.is_freed, buffer.origins, buffer.history) = (true, None, None);
        buffer.released = Vec::new();
        Ok(())
    }

    /// Makes all of an array undefined. `reason` follows its name in reports: "which nothing had
    /// written".
    pub fn make_undefined(&mut self, array: ArrayId, reason: &'static str) {
        self.taint(array, reason, FaultKind::UndefinedValue);
    }

    pub(crate) fn is_checked(&self, kind: FaultKind) -> bool {
        if kind == FaultKind::Race { self.checks_races } else { self.checks_undefined }
    }

    /// What reports call an array.
    pub fn name(&self, array: ArrayId) -> &str {
        &self.buffers[array.0 as usize].name
    }

    /// The element type and the shape of an array.
    pub fn shaped(&self, array: ArrayId) -> &Shaped {
        &self.buffers[array.0 as usize].shaped
    }

    /// An access outside an array, as a fault that names the argument, and the element if the
    /// access has one.
    pub fn out_of_bounds(&self, array: ArrayId, index: Option<i64>, message: String) -> Fault {
        let argument = self.buffers[array.0 as usize].argument;
        Fault::new(FaultKind::OutOfBounds, message).at_element(argument, index)
    }

    pub(crate) fn take_bytes(&mut self, array: ArrayId) -> Vec<u8> {
        std::mem::take(&mut self.buffers[array.0 as usize].bytes)
    }

    /// The array that is nearest to an address, and how many bytes from its start that lies.
    #[inline]
    pub fn locate(&self, address: u64) -> Option<(ArrayId, i64)> {
        let nearest = address.wrapping_add(1 << (SPACING_BITS - 1)) >> SPACING_BITS;
        let array = ArrayId(nearest.checked_sub(1)? as u32);
        self.buffers.get(array.0 as usize)?;
        Some((array, address.wrapping_sub(array.address()) as i64))
    }
}

/// Zeros that cost nothing until they are touched, or an error where the system has no room.
pub(crate) fn zeroed(size: usize) -> Result<Vec<u8>, Fault> {
    bytemuck::allocation::try_zeroed_vec(size).map_err(|()| {
        Fault::new(FaultKind::Limit, format!("the system has no room for {size} bytes"))
    })
}

/// What only a launcher does to memory.
pub trait MemoryInternals {
    /// Like [`Memory::make_undefined`], for contents whose use is a fault of another kind.
    fn taint(&mut self, array: ArrayId, reason: &'static str, kind: FaultKind);

    /// Makes it a fault to store an undefined lane in an array.
    fn require_defined_stores(&mut self, array: ArrayId);

    /// Forgets who has touched an array, as if its contents had always been there.
    fn forget_accesses(&mut self, array: ArrayId);

    /// Whether anything has been stored in an array.
    fn is_written(&self, array: ArrayId) -> bool;
}

impl MemoryInternals for Memory {
    fn taint(&mut self, array: ArrayId, reason: &'static str, kind: FaultKind) {
        if self.is_checked(kind) {
            let origin = self.origins.intern(Cause { op: None, array: Some(array), reason, kind });
            let buffer = &mut self.buffers[array.0 as usize];
            buffer.origins = Some(Shadow::new(buffer.cell_count(), origin.number()));
        }
    }

    fn require_defined_stores(&mut self, array: ArrayId) {
        self.buffers[array.0 as usize].must_be_defined = true;
    }

    fn forget_accesses(&mut self, array: ArrayId) {
        self.buffers[array.0 as usize].history = None;
    }

    fn is_written(&self, array: ArrayId) -> bool {
        self.buffers[array.0 as usize].is_written
    }
}
