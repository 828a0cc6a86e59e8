//! The constraints and rules that the ops on memdescs share.

use smalti_ir::dialect::*;

use crate::ttg::{AsyncTokenType, Layout, LayoutKind, MemDescType};

pub const MEMDESC: TypeConstraint = MemDescType::CONSTRAINT;
pub const ASYNC_TOKEN: TypeConstraint = AsyncTokenType::CONSTRAINT;

/// A type rule, so that no format has to spell the type of a token.
pub fn async_token(cx: &mut dyn TypeInterner) -> Result<Type> {
    AsyncTokenType.intern(cx)
}

/// The type of a value that its op declares as a memdesc.
pub fn memdesc_of(cx: &Context, value: Value) -> Result<MemDescType> {
    match value.ty(cx).cast(cx) {
        Some(memdesc) => Ok(memdesc),
        None => bail!("`{}` is not a memdesc", value.ty(cx).display(cx)),
    }
}

pub fn check_mutable(memdesc: &MemDescType) -> Result<()> {
    ensure!(memdesc.mutable, "it writes to a memdesc that is not `mutable`");
    Ok(())
}

pub fn check_same_element(cx: &Context, memdesc: &MemDescType, tensor: Type) -> Result<()> {
    let element = tensor.element_or_self(cx);
    ensure!(
        element == memdesc.element,
        "the memdesc holds `{}`, but the tensor holds `{}`",
        memdesc.element.display(cx),
        element.display(cx)
    );
    Ok(())
}

/// For an op that moves all of `tensor` to or from all of `memdesc`.
pub fn check_same_contents(cx: &Context, memdesc: &MemDescType, tensor: Type) -> Result<()> {
    check_same_element(cx, memdesc, tensor)?;
    let shape = tensor.shape_or_empty(cx);
    ensure!(
        shape == memdesc.shape,
        "the memdesc has the shape {:?}, but the tensor has {shape:?}",
        memdesc.shape
    );
    Ok(())
}

/// For an op that allocates `memdesc`, and fills it with `contents` if there are any.
pub fn check_allocation(
    cx: &Context,
    memdesc: &MemDescType,
    contents: Option<Value>,
) -> Result<()> {
    ensure!(
        memdesc.shape == memdesc.alloc_shape,
        "the result must be all of its allocation, but is {:?} of {:?}",
        memdesc.shape,
        memdesc.alloc_shape
    );
    let Some(contents) = contents else {
        ensure!(memdesc.mutable, "memory that starts without contents must be `mutable`");
        return Ok(());
    };
    check_same_contents(cx, memdesc, contents.ty(cx))
}

pub fn is_shared(cx: &Context, memdesc: &MemDescType) -> bool {
    Layout::of(cx, memdesc.encoding).is_some_and(|layout| layout.kind() == LayoutKind::Shared)
}

pub fn check_shared(cx: &Context, memdesc: &MemDescType) -> Result<()> {
    ensure!(
        is_shared(cx, memdesc),
        "the memdesc must be in shared memory, but is in `{}`",
        memdesc.memory_space.display(cx)
    );
    Ok(())
}

/// The shape of the view, as the size that counts buffers if it has one, and the sizes that its layout
/// covers.
pub fn split_shape<'a>(cx: &Context, memdesc: &'a MemDescType) -> (&'a [i64], &'a [i64]) {
    let rank = memdesc.buffer_shape(cx).len();
    memdesc.shape.split_at(memdesc.shape.len().saturating_sub(rank))
}

/// Whether the view leaves out a part of each buffer that it covers.
pub fn is_part_of_buffer(cx: &Context, memdesc: &MemDescType) -> bool {
    split_shape(cx, memdesc).1 != memdesc.buffer_shape(cx)
}

/// A tensor goes to or comes from one buffer, and never several.
pub fn check_layout_rank(cx: &Context, memdesc: &MemDescType, tensor: Type) -> Result<()> {
    let (wanted, found) = (memdesc.buffer_shape(cx).len(), tensor.shape_or_empty(cx).len());
    ensure!(
        found == wanted,
        "the tensor must have the rank of the memdesc's layout, {wanted}, but has {found}"
    );
    Ok(())
}
