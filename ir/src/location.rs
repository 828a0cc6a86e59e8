//! Where IR came from.

use std::borrow::Cow;
use std::fmt;

use crate::asm::{AsmWriterExt, Spelled, spell_location};
use crate::context::ContextId;
use crate::context::interner::{Extent, Interner};
use crate::{Attr, Context, Identifier, Result, SourcePosition};

/// The source of an op or a block argument. Equal locations have equal handles.
///
/// A `file:line:col` of ordinary size is packed into the handle itself, and costs neither a lookup
/// nor memory. All others are interned.
///
/// ```
/// # use smalti::prelude::*;
/// use smalti::Identifier;
///
/// # let cx = &mut smalti::context();
/// let (file, name) = (Identifier::new(cx, "k.py"), Identifier::new(cx, "sum"));
/// let place = Location::file(cx, file, 7, 4);
/// let named = Location::named(cx, name, place)?;
/// assert_eq!(named.display(cx).to_string(), r#"loc("sum"("k.py":7:4))"#);
/// # Ok::<(), Diagnostic>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Location(u64);

/// What a [`Location`] is made of.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum LocationKind {
    /// `unknown`
    Unknown,
    /// `"file":line:column`
    File { file: Identifier, line: u32, column: u32 },
    /// A stretch of a file.
    FileRange { file: Identifier, range: SourceRange },
    /// `"name"(child)`
    Name { name: Identifier, child: Location },
    /// `callsite(callee at caller)`
    CallSite { callee: Location, caller: Location },
    /// `fused<metadata>[parts]`
    Fused { parts: Box<[Location]>, metadata: Option<Attr> },
}

/// A stretch of a file. MLIR tells these forms apart even where they cover the same text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum SourceRange {
    /// `line`
    Line(u32),
    /// `line:column to :end_column`
    Columns { line: u32, column: u32, end_column: u32 },
    /// `line:column to end_line:end_column`
    Lines { line: u32, column: u32, end_line: u32, end_column: u32 },
}

impl SourceRange {
    /// The first line and column.
    pub fn start(self) -> (u32, u32) {
        match self {
            Self::Line(line) => (line, 0),
            Self::Columns { line, column, .. } | Self::Lines { line, column, .. } => (line, column),
        }
    }

    /// The last line and column.
    pub fn end(self) -> (u32, u32) {
        match self {
            Self::Line(line) => (line, 0),
            Self::Columns { line, end_column, .. } => (line, end_column),
            Self::Lines { end_line, end_column, .. } => (end_line, end_column),
        }
    }
}

const PACKED: u64 = 1 << 63;
const COLUMN_BITS: u32 = 16;
const LINE_BITS: u32 = 26;
const FILE_BITS: u32 = 63 - LINE_BITS - COLUMN_BITS;

impl Location {
    /// The location of IR that has no known source.
    pub const UNKNOWN: Self = Self(0);

    pub(crate) fn constants() -> Interner<LocationKind> {
        let mut locations = Interner::with_capacity(1);
        locations.insert(LocationKind::Unknown, Self::leaf_extent());
        locations
    }

    fn leaf_extent() -> Extent {
        Extent::EMPTY.nested_in_location().expect("one level is within the limits")
    }

    /// `"file":line:column`
    #[inline]
    pub fn file(cx: &mut Context, file: Identifier, line: u32, column: u32) -> Self {
        let index = file.id() as u64;
        if index >> FILE_BITS == 0 && line >> LINE_BITS == 0 && column >> COLUMN_BITS == 0 {
            let position = u64::from(line) << COLUMN_BITS | u64::from(column);
            return Self(PACKED | index << (LINE_BITS + COLUMN_BITS) | position);
        }
        Self::intern(cx, LocationKind::File { file, line, column }, Self::leaf_extent())
    }

    /// The Rust line that called this function, or the outermost `#[track_caller]` function.
    #[inline]
    #[track_caller]
    pub fn caller(cx: &mut Context) -> Self {
        Self::of_rust(cx, std::panic::Location::caller())
    }

    /// A place in Rust source.
    #[inline]
    pub(crate) fn of_rust(
        cx: &mut Context,
        caller: &'static std::panic::Location<'static>,
    ) -> Self {
        let file = match cx.last_rust_file {
            Some((name, file)) if std::ptr::eq(name, caller.file()) => file,
            _ => Identifier::new(cx, caller.file()),
        };
        cx.last_rust_file = Some((caller.file(), file));
        Self::file(cx, file, caller.line(), caller.column())
    }

    /// A stretch of a file.
    pub fn file_range(cx: &mut Context, file: Identifier, range: SourceRange) -> Self {
        Self::intern(cx, LocationKind::FileRange { file, range }, Self::leaf_extent())
    }

    /// `"name"(child)`
    pub fn named(cx: &mut Context, name: Identifier, child: Self) -> Result<Self> {
        let extent = child.extent(cx).nested_in_location()?;
        Ok(Self::intern(cx, LocationKind::Name { name, child }, extent))
    }

    /// `callsite(callee at caller)`
    pub fn call_site(cx: &mut Context, callee: Self, caller: Self) -> Result<Self> {
        let mut extent = callee.extent(cx);
        extent.add(caller.extent(cx));
        let extent = extent.nested_in_location()?;
        Ok(Self::intern(cx, LocationKind::CallSite { callee, caller }, extent))
    }

    /// One location that stands for several. Repeated and unknown parts are dropped, fused parts
    /// with the same metadata are flattened, and a lone part without metadata is returned as it is.
    pub fn fused(cx: &mut Context, parts: &[Self], metadata: Option<Attr>) -> Result<Self> {
        let mut kept = indexmap::IndexSet::<Self, foldhash::fast::RandomState>::default();
        for &part in parts {
            match &*part.kind(cx) {
                LocationKind::Unknown => {}
                LocationKind::Fused { parts, metadata: inner } if *inner == metadata => {
                    kept.extend(parts.iter().copied());
                }
                _ => _ = kept.insert(part),
            }
        }
        if kept.is_empty() {
            kept.insert(Self::UNKNOWN);
        }
        if kept.len() == 1 && metadata.is_none() {
            return Ok(kept[0]);
        }
        let mut extent = metadata.map_or(Extent::EMPTY, |metadata| metadata.extent(cx));
        for part in &kept {
            extent.add(part.extent(cx));
        }
        let kind = LocationKind::Fused { parts: kept.into_iter().collect(), metadata };
        Ok(Self::intern(cx, kind, extent.nested_in_location()?))
    }

    fn intern(cx: &mut Context, kind: LocationKind, extent: Extent) -> Self {
        Self(cx.locations.insert(kind, extent) as u64)
    }

    pub(crate) fn extent(self, cx: &Context) -> Extent {
        match self.0 & PACKED {
            0 => cx.locations.facts(self.0 as usize),
            _ => Self::leaf_extent(),
        }
    }

    /// What the location is made of.
    #[inline]
    pub fn kind(self, cx: &Context) -> Cow<'_, LocationKind> {
        if self.0 & PACKED == 0 {
            return Cow::Borrowed(cx.locations.key(self.0 as usize));
        }
        let field = |shift: u32, bits: u32| (self.0 >> shift) as u32 & ((1 << bits) - 1);
        Cow::Owned(LocationKind::File {
            file: Identifier::at(
                ContextId::ANY,
                field(LINE_BITS + COLUMN_BITS, FILE_BITS) as usize,
            ),
            line: field(COLUMN_BITS, LINE_BITS),
            column: field(0, COLUMN_BITS),
        })
    }

    /// The first answer that `pick` gives for this location or one inside it, outermost first.
    pub fn find_map<T>(
        self,
        cx: &Context,
        mut pick: impl FnMut(&LocationKind) -> Option<T>,
    ) -> Option<T> {
        let mut pending = smallvec::SmallVec::<[Self; 8]>::from_slice(&[self]);
        // Parts are shared, so a long search must not go through them again.
        let (mut steps, mut seen) = (0, foldhash::HashSet::default());
        while let Some(location) = pending.pop() {
            steps += 1;
            if steps > 64 && !seen.insert(location) {
                continue;
            }
            let kind = location.kind(cx);
            if let Some(found) = pick(&kind) {
                return Some(found);
            }
            match &*kind {
                LocationKind::Name { child, .. } => pending.push(*child),
                LocationKind::CallSite { callee, caller } => pending.extend([*caller, *callee]),
                LocationKind::Fused { parts, .. } => pending.extend(parts.iter().rev().copied()),
                _ => {}
            }
        }
        None
    }

    /// The first place in a file that the location mentions.
    pub fn position(self, cx: &Context) -> Option<SourcePosition> {
        let (file, (line, column)) = self.find_map(cx, |kind| match *kind {
            LocationKind::File { file, line, column } => Some((file, (line, column))),
            LocationKind::FileRange { file, range } => Some((file, range.start())),
            _ => None,
        })?;
        Some(SourcePosition::new(file.to_string_lossy(cx), line, column))
    }

    /// The stretch that starts at [`Location::position`], if that is more than a point.
    pub(crate) fn range(self, cx: &Context) -> Option<SourceRange> {
        self.find_map(cx, |kind| match *kind {
            LocationKind::File { .. } => Some(None),
            LocationKind::FileRange { range, .. } => Some(Some(range)),
            _ => None,
        })?
    }

    /// Displays the location as `loc(…)`.
    pub fn display(self, cx: &Context) -> impl fmt::Display {
        Spelled::new(cx, move |out| {
            out.write("loc(");
            spell_location(cx, out, self);
            out.write(")");
        })
    }
}
