//! Where typed builders put their ops.

mod draft;
mod placement;
mod regions;

use std::fmt;
use std::ops::{Deref, DerefMut};

pub use draft::Draft;
pub use regions::{DraftRegion, RegionBody};

use crate::{
    Attr, AttrKind, Block, Context, InsertionPoint, Location, Result, Type, TypeInterner, TypeKind,
};

/// A place in the IR at which ops are built, one after another.
///
/// Each op has a function in its dialect's module, named as the op is. It takes the required parts,
/// methods on what it returns set the optional ones, and `build` makes the op and gives its result,
/// or its view if it has no single result or has regions.
///
/// ```
/// # use smalti::{Builder, Context, Location, Type, builtin};
/// let cx = &mut Context::with_dialects(&[]);
/// let module = builtin::module(|_| Ok(())).sym_name("top").build(&mut Builder::detached(cx))?;
/// let b = &mut Builder::at_end(cx, module.body(cx));
/// let cast = builtin::unrealized_conversion_cast(&[], &[Type::F32]).build(b)?;
/// assert_eq!(cast.parent_op(b), Some(*module));
/// # Ok::<(), smalti::Diagnostic>(())
/// ```
///
/// `build` checks the op. If that fails, the error names the op and the Rust line, and the IR is as
/// it was. Only the uses of symbols, which may be defined later, and dominance between the blocks of
/// one region are left for [`Op::verify`](crate::Op::verify). What an op asks of its regions, such as
/// the types that a function returns, is checked when that op is built, and not again as more is
/// added to them.
///
/// A builder dereferences to its [`Context`], so it can be passed wherever one is wanted.
pub struct Builder<'cx> {
    cx: &'cx mut Context,
    point: Option<InsertionPoint>,
    location: Option<Location>,
}

impl<'cx> Builder<'cx> {
    /// Builds at `point`.
    pub fn new(cx: &'cx mut Context, point: InsertionPoint) -> Self {
        let mut builder = Self::detached(cx);
        builder.set_insertion_point(point);
        builder
    }

    /// Builds at the end of `block`, but before its terminator if it has one.
    pub fn at_end(cx: &'cx mut Context, block: Block) -> Self {
        // An erased block is reported by the first op that is built in it.
        let terminator = if block.is_erased(cx) { None } else { block.terminator(cx) };
        Self::new(cx, terminator.map_or(InsertionPoint::End(block), InsertionPoint::Before))
    }

    /// Builds ops that are in no block, as a top-level module is.
    pub fn detached(cx: &'cx mut Context) -> Self {
        Self { cx, point: None, location: None }
    }

    /// Where the next op goes, unless the builder is detached.
    pub fn insertion_point(&self) -> Option<InsertionPoint> {
        self.point
    }

    /// Goes on at `point`.
    pub fn set_insertion_point(&mut self, point: InsertionPoint) {
        // Held by what follows it, so that each op lands after the one before.
        self.point = Some(match point.resolve(self.cx) {
            Ok((_, Some(next))) => InsertionPoint::Before(next),
            Ok((block, None)) => InsertionPoint::End(block),
            Err(_) => point,
        });
    }

    /// Gives the ops that follow `location`, or for `None` the Rust line that builds each.
    pub fn set_location(&mut self, location: impl Into<Option<Location>>) {
        self.location = location.into();
    }

    /// The location that an op built by the caller gets.
    #[inline]
    #[track_caller]
    pub fn location(&mut self) -> Location {
        match self.location {
            Some(location) => location,
            None => Location::caller(self.cx),
        }
    }

    /// Adds a block with arguments of these types at the end of the region being built. The builder
    /// stays where it is.
    #[track_caller]
    pub fn append_block(&mut self, arguments: &[Type]) -> Result<Block> {
        let location = self.location();
        let here = self.point.map(|point| point.resolve(self.cx)).transpose();
        let here = here.map_err(|error| error.at(location.position(self.cx)))?;
        let Some(region) = here.and_then(|(block, _)| block.parent_region(self.cx)) else {
            let error = crate::Diagnostic::new("the builder is in no region to add a block to");
            return Err(error.at(location.position(self.cx)));
        };
        let block = region.append_block(self.cx);
        for &ty in arguments {
            block.add_argument(self.cx, ty, location);
        }
        Ok(block)
    }
}

impl Deref for Builder<'_> {
    type Target = Context;

    #[inline]
    fn deref(&self) -> &Context {
        self.cx
    }
}

impl DerefMut for Builder<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Context {
        self.cx
    }
}

impl crate::Sealed for Builder<'_> {}

impl TypeInterner for Builder<'_> {
    fn context(&self) -> &Context {
        self.cx
    }

    fn intern_type(&mut self, kind: TypeKind) -> Result<Type> {
        self.cx.intern_type(kind)
    }

    fn intern_attr(&mut self, kind: AttrKind) -> Result<Attr> {
        self.cx.intern_attr(kind)
    }
}

impl fmt::Debug for Builder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Builder").field("point", &self.point).finish_non_exhaustive()
    }
}
