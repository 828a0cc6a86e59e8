//! Tensor descriptors.

use smalti_dialects::triton::{self as tt, TensorDescType};
use smalti_ir::{Number, Result, Signedness, Type, Value, ensure};

use super::{Expr, Kernel, Triton};
use crate::dtype::Class;
use crate::emitter::{Emitter, Input, Term, constant_integer};
use crate::operand::ToInput;
use crate::{DType, I32, I64, Operand, Operands};

/// An array in global memory that is read and written a block at a time, by the GPU's copy engine.
/// What lies beyond the array reads as zero, and is not written.
///
/// It needs cuda:90 or later. For other GPUs, Triton turns descriptors into pointers in a stage that
/// it skips when it is given text.
#[derive(Clone, Copy, Debug)]
pub struct Descriptor<'k>(Expr<'k>);

impl<'k> Kernel<'k> {
    /// Describes the array at `base`. `shape` and `strides` count elements. There can be up to five
    /// axes. The last stride must be the constant 1, and the last size of `block` 16 bytes or more.
    ///
    /// `base`, the other strides, and the last offset of each access must be multiples of 16 bytes.
    /// That is checked for those that are constants.
    ///
    /// ```
    /// # use smalti::triton::{self, *};
    /// # triton::kernel(&mut smalti::context(), "k", [ptr(F16), I32, I32], |k, [x, m, n]| {
    /// let matrix = k.descriptor(x, (m, n), (n, 1), [64, 64]);
    /// let corner = (k.program_id(X) * 64, k.program_id(Y) * 64);
    /// matrix.store(corner, matrix.load(corner) * 2.0);
    /// # })?;
    /// # Ok::<(), smalti::Diagnostic>(())
    /// ```
    #[track_caller]
    pub fn descriptor(
        self,
        base: Expr<'k>,
        shape: impl Operands<'k, Triton>,
        strides: impl Operands<'k, Triton>,
        block: impl AsRef<[i64]>,
    ) -> Descriptor<'k> {
        Descriptor(self.make(|e| {
            let (dtype, block) = (base.dtype().pointee()?, block.as_ref());
            let signedness = if dtype.class() == Class::Signed {
                Signedness::Signed
            } else {
                Signedness::Unsigned
            };
            let element = match dtype.is_integer() {
                true => Type::integer_with(e.b, dtype.width(), signedness)?,
                false => dtype.scalar_type(),
            };
            e.make_type(block, dtype)?;
            check_block(block, dtype)?;
            let base = e.coerce(base.input(), base.dtype(), &[])?;
            let ty = TensorDescType::new(block.to_vec(), element).intern(e.b)?;
            let shape = one_for_each_axis(e, shape, I32, block.len(), "sizes")?;
            check_strides(e, &strides.inputs(), dtype)?;
            let strides = one_for_each_axis(e, strides, I64, block.len(), "strides")?;
            let value = tt::make_tensor_descriptor(base.value, &shape, &strides, ty).build(e)?;
            Ok(Term { value, dtype })
        }))
    }
}

impl<'k> Descriptor<'k> {
    /// The block whose first element is at `offsets`.
    #[track_caller]
    pub fn load(self, offsets: impl Operands<'k, Triton>) -> Expr<'k> {
        self.0.k.make(|e| {
            let offsets = self.offsets(e, offsets)?;
            Ok(Term { value: tt::descriptor_load(self.value(), &offsets).build(e)?, ..self.0.term })
        })
    }

    /// Writes the block whose first element is at `offsets`.
    #[track_caller]
    pub fn store(self, offsets: impl Operands<'k, Triton>, value: impl Operand<'k, Triton>) {
        self.0.k.step(|e| {
            let (block, offsets) = (self.block(e)?, self.offsets(e, offsets)?);
            let value = e.coerce(value.input(), self.0.dtype(), &block)?.value;
            tt::descriptor_store(self.value(), value, &offsets).build(e)
        });
    }

    /// The value in the IR, for typed builders.
    pub fn value(self) -> Value {
        self.0.value()
    }

    fn block(self, e: &Emitter<'_, '_>) -> Result<Vec<i64>> {
        let ty = e.type_of(self.value())?.cast::<TensorDescType>(e);
        Ok(ty.map_or(Vec::new(), |ty| ty.shape))
    }

    fn offsets(
        self,
        e: &mut Emitter<'_, '_>,
        given: impl Operands<'k, Triton>,
    ) -> Result<Vec<Value>> {
        let offsets = one_for_each_axis(e, given, I32, self.block(e)?.len(), "offsets")?;
        if let Some(last) = offsets.last().and_then(|&last| constant_integer(e, last)) {
            check_aligned("the last offset", last, self.0.dtype())?;
        }
        Ok(offsets)
    }
}

/// The copy engine moves whole units of this many bytes.
const ALIGNMENT: i128 = 16;

fn bytes(count: i128, dtype: DType) -> i128 {
    count * i128::from(dtype.width() / 8)
}

fn check_aligned(noun: &str, count: i128, dtype: DType) -> Result<()> {
    let bytes = bytes(count, dtype);
    ensure!(
        bytes % ALIGNMENT == 0,
        "{noun} must be a multiple of {ALIGNMENT} bytes, but {count} of `{dtype}` make {bytes}"
    );
    Ok(())
}

fn check_block(block: &[i64], dtype: DType) -> Result<()> {
    let rank = block.len();
    ensure!((1..=5).contains(&rank), "a descriptor has 1 to 5 axes, but the block has {rank}");
    check_aligned("the block's last size", block[rank - 1].into(), dtype)
}

fn check_strides(e: &Emitter<'_, '_>, strides: &[Input], dtype: DType) -> Result<()> {
    for (axis, &stride) in strides.iter().enumerate() {
        let constant = match stride {
            Input::Literal(Number::Integer(stride), _) => Some(stride),
            Input::Literal(..) => None,
            Input::Term(term) => {
                e.type_of(term.value)?;
                constant_integer(e, term.value)
            }
        };
        if axis + 1 == strides.len() {
            // Triton never reads this operand, so any other stride would pass for 1.
            ensure!(constant == Some(1), "the last stride must be the constant 1");
        } else if let Some(constant) = constant {
            check_aligned("each stride but the last", constant, dtype)?;
        }
    }
    Ok(())
}

fn one_for_each_axis<'k>(
    e: &mut Emitter<'_, '_>,
    given: impl Operands<'k, Triton>,
    dtype: DType,
    rank: usize,
    noun: &str,
) -> Result<Vec<Value>> {
    let inputs = given.inputs();
    ensure!(
        inputs.len() == rank,
        "the block has {rank} axes, but there are {} {noun}",
        inputs.len()
    );
    e.scalars(inputs, dtype)
}
