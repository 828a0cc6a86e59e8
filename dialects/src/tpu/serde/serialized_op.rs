//! Reading and editing ops in serialized form.
//!
//! Hazard: these ops have no declaration, so the verifier has checked neither their operands nor their
//! attributes. Typed views would panic on them.

use std::ops::Deref;

use smalti_ir::dialect::*;

use super::PREFIX;

pub(super) const SEGMENTS: &str = "operandSegmentSizes";

/// An op in serialized form, or a plain one on its way from or to another release's text. It may come
/// from a damaged file, so every read is checked.
#[derive(Clone, Copy)]
pub(super) struct SerializedOp(pub Op);

impl Deref for SerializedOp {
    type Target = Op;

    fn deref(&self) -> &Op {
        &self.0
    }
}

impl SerializedOp {
    /// Renames `op`, which is called `name`.
    pub fn from_plain(cx: &mut Context, op: Op, name: &str) -> Result<Self> {
        let name = serialized_name(cx, name)?;
        op.set_name(cx, name).map(|()| Self(op))
    }

    /// The name without the prefix of the serialized form.
    pub fn plain_name(self, cx: &Context) -> String {
        let name = self.name(cx).identifier(cx).to_string_lossy(cx);
        name.strip_prefix(PREFIX).unwrap_or(&name).to_owned()
    }

    /// Makes this the op of another name. It stays serialized, or plain.
    pub fn rename(self, cx: &mut Context, name: &str) -> Result<()> {
        let name = self.name_in_same_form(cx, name)?;
        self.set_name(cx, name)
    }

    fn name_in_same_form(self, cx: &mut Context, name: &str) -> Result<OpName> {
        if self.spec(cx).is_some() { OpName::new(cx, name) } else { serialized_name(cx, name) }
    }

    pub fn required<'cx, T: FromAttr<'cx>>(self, cx: &'cx Context, name: &str) -> Result<T> {
        let Some(attr) = self.attr(cx, name) else { bail!("the attribute `{name}` is required") };
        let Some(value) = attr.cast(cx) else { bail!("`{name}` cannot be `{}`", attr.display(cx)) };
        Ok(value)
    }

    /// An attribute of any integer type.
    pub fn integer(self, cx: &Context, name: &str) -> Result<i64> {
        let value = self.required::<Attr>(cx, name)?.as_integer(cx);
        value.ok_or_else(|| Diagnostic::new(format_args!("`{name}` must be an integer")))
    }

    /// The type of the first operand.
    pub fn input_vector(self, cx: &Context) -> Result<Type> {
        let ty = self.operands(cx).first().map(|input| input.ty(cx)).filter(|ty| ty.is_vector(cx));
        ty.ok_or_else(|| Diagnostic::new("the first operand must be a vector"))
    }

    /// The only operand and the only result.
    pub fn unary(self, cx: &Context) -> Result<(Value, Value)> {
        match (self.operands(cx), self.results(cx).get(0), self.results(cx).len()) {
            (&[input], Some(result), 1) => Ok((input, result)),
            _ => bail!("the op must have one operand and one result"),
        }
    }

    /// The operands, in exactly `count` groups.
    pub fn segments(self, cx: &Context, count: usize) -> Result<Vec<Vec<Value>>> {
        let sizes: &[i32] = self.required(cx, SEGMENTS)?;
        let mut rest = self.operands(cx);
        let mut segments = Vec::new();
        for &size in sizes {
            let Ok(size) = usize::try_from(size) else { break };
            let Some(segment) = rest.split_off(..size) else { break };
            segments.push(segment.to_vec());
        }
        ensure!(
            sizes.len() == count && segments.len() == count && rest.is_empty(),
            "`{SEGMENTS}` must split the operands into {count} groups"
        );
        Ok(segments)
    }

    pub fn set_segments(self, cx: &mut Context, segments: &[Vec<Value>]) -> Result<()> {
        let sizes: Vec<_> = segments.iter().map(|segment| segment.len() as i32).collect();
        self.set_operands(cx, &segments.concat())?;
        self.set_attr(cx, SEGMENTS, &sizes[..])
    }

    /// Puts a new op just before this one, with the same location. Returns it and its result.
    pub fn prepend(
        self,
        cx: &mut Context,
        name: &str,
        operands: &[Value],
        result: Type,
    ) -> Result<(Op, Value)> {
        let state = OpState::new(self.name_in_same_form(cx, name)?, self.location(cx));
        let op = state.operands(operands).result_types(&[result]).create(cx)?;
        op.move_to(cx, InsertionPoint::Before(*self))?;
        Ok((op, op.results(cx).get(0).expect("it was made with a result")))
    }
}

fn serialized_name(cx: &mut Context, name: &str) -> Result<OpName> {
    OpName::new(cx, [PREFIX, name].concat())
}
