//! An op's parts by their declared fields. Typed views and the engines are built on these.

use std::ops::Range;

use smallvec::SmallVec;

use crate::spec::{
    AttrField, OperandField, OperandLayout, RegionField, ResultField, SuccessorField, ValueField,
};
use crate::{
    Attr, Block, Context, FromAttr, IntoAttr, Op, Region, Result, ResultRange, Type, Value, ensure,
};

/// Types that are rarely more than a few.
pub(crate) type Types = SmallVec<[Type; 4]>;

/// A copy of an op's property slots.
pub(crate) type Properties = SmallVec<[Option<Attr>; 8]>;

/// An op's parts by field, for code that serves several kinds of op. A view has a constant for each of
/// its fields, within the crate that declares it.
///
/// # Panics
///
/// These may panic on a field of another kind of op.
impl Op {
    /// Where a field's operands are among all. In a malformed op it may lie beyond them.
    #[inline]
    fn operand_range(self, cx: &Context, field: OperandField) -> Range<usize> {
        let Some(spec) = self.spec(cx) else { return 0..0 };
        match spec.operand_layout {
            OperandLayout::Fixed => field.index()..field.index() + 1,
            OperandLayout::Even => {
                crate::spec::even_range(spec.operands, field.index(), self.operands(cx).len())
            }
            OperandLayout::Segments(sizes) => self.segment_range(cx, sizes, field.index()),
        }
    }

    #[inline(never)]
    fn segment_range(self, cx: &Context, sizes: AttrField, index: usize) -> Range<usize> {
        let sizes: &[i32] = self.property_as(cx, sizes).unwrap_or_default();
        let size = |size: &i32| usize::try_from(*size).unwrap_or(0);
        let start = sizes.iter().take(index).map(size).sum();
        start..start + sizes.get(index).map_or(0, size)
    }

    /// The operands of one field.
    #[inline]
    pub fn operand_group(self, cx: &Context, field: OperandField) -> &[Value] {
        self.operands(cx).get(self.operand_range(cx, field)).unwrap_or_default()
    }

    /// Replaces the operands of one field, and keeps the segment sizes in step.
    pub fn set_operand_group(
        self,
        cx: &mut Context,
        field: OperandField,
        values: &[Value],
    ) -> Result<()> {
        self.check_live(cx)?;
        let range = self.operand_range(cx, field);
        let mut operands = self.operands(cx).to_vec();
        ensure!(
            range.end <= operands.len(),
            "this `{}` op lacks operands",
            self.name(cx).display(cx)
        );
        operands.splice(range, values.iter().copied());
        self.set_operands(cx, &operands)?;
        let Some(OperandLayout::Segments(slot)) = self.spec(cx).map(|spec| spec.operand_layout)
        else {
            return Ok(());
        };
        let mut sizes = self.property_as::<&[i32]>(cx, slot).unwrap_or_default().to_vec();
        if let Some(size) = sizes.get_mut(field.index()) {
            *size = values.len() as i32;
        }
        let sizes = sizes.as_slice().into_attr(cx)?;
        self.set_property(cx, slot, Some(sizes))
    }

    /// Like [`Op::set_operand_group`], but values of a type that the field does not admit are an error.
    pub(crate) fn set_operand_field(
        self,
        cx: &mut Context,
        field: OperandField,
        values: &[Value],
    ) -> Result<()> {
        self.check_live(cx)?;
        for &value in values {
            value.check_live(cx)?;
            if let Some(spec) = self.spec(cx) {
                crate::verifier::check_value(cx, spec, field.into(), value)
                    .map_err(|error| error.attributed_to(cx, self))?;
            }
        }
        self.set_operand_group(cx, field, values)
    }

    /// The results of one field.
    #[inline]
    pub fn result_group(self, cx: &Context, field: ResultField) -> ResultRange {
        if self.spec(cx).is_some_and(|spec| spec.results.len() == 1) {
            return self.results(cx);
        }
        self.result_group_among_several(cx, field)
    }

    fn result_group_among_several(self, cx: &Context, field: ResultField) -> ResultRange {
        let (results, spec) = (self.results(cx), self.spec(cx));
        if let Some(sizes) = spec.and_then(|spec| spec.result_segments) {
            return results.slice(self.segment_range(cx, sizes, field.index()));
        }
        let fields = spec.map_or(&[][..], |spec| spec.results);
        results.slice(crate::spec::even_range(fields, field.index(), results.len()))
    }

    /// The values of an operand or result field.
    #[inline]
    pub fn value_group(
        self,
        cx: &Context,
        field: ValueField,
    ) -> impl Iterator<Item = Value> + Clone {
        let (operands, results) = match field {
            ValueField::Operand(field) => (self.operand_group(cx, field), ResultRange::default()),
            ValueField::Result(field) => (&[][..], self.result_group(cx, field)),
        };
        operands.iter().copied().chain(results)
    }

    /// The regions of one field. Only the last field can have several.
    pub fn region_group(self, cx: &Context, field: RegionField) -> &[Region] {
        let variadic = self.spec(cx).is_some_and(|spec| spec.regions[field.index()].variadic);
        tail_group(self.regions(cx), field.index(), variadic)
    }

    /// The successors of one field. Only the last field can have several.
    pub fn successor_group(self, cx: &Context, field: SuccessorField) -> &[Block] {
        let variadic = self.spec(cx).is_some_and(|spec| spec.successors[field.index()].variadic);
        tail_group(self.successors(cx), field.index(), variadic)
    }

    /// One property.
    #[inline]
    pub fn property(self, cx: &Context, field: AttrField) -> Option<Attr> {
        self.properties(cx).get(field.index()).copied().flatten()
    }

    /// One property, as a Rust value.
    #[inline]
    pub fn property_as<'cx, T: FromAttr<'cx>>(
        self,
        cx: &'cx Context,
        field: AttrField,
    ) -> Option<T> {
        self.property(cx, field)?.cast(cx)
    }

    /// Unwraps a part that the declaration requires, for an accessor written by hand.
    ///
    /// # Panics
    ///
    /// If it is `None`, with a message that names the op.
    #[inline]
    #[track_caller]
    pub fn required<T>(self, cx: &Context, part: Option<T>) -> T {
        match part {
            Some(part) => part,
            None => self.malformed(cx),
        }
    }

    #[cold]
    #[track_caller]
    fn malformed(self, cx: &Context) -> ! {
        panic!(
            "this `{}` op does not match its declaration: verify it first",
            self.name(cx).display(cx)
        )
    }
}

fn tail_group<T>(all: &[T], index: usize, variadic: bool) -> &[T] {
    all.get(index..if variadic { all.len() } else { index + 1 }).unwrap_or_default()
}
