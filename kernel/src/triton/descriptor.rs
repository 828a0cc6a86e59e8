//! Tensor descriptors.

use smalti_dialects::triton::{self as tt, DescriptorReduceKind, PaddingOption, TensorDescType};
use smalti_ir::{Number, Result, Signedness, Type, Value, ensure};

use super::{Expr, Kernel, Triton};
use crate::dtype::Class;
use crate::emitter::{Emitter, Input, Term, constant_integer};
use crate::operand::ToInput;
use crate::{BF16, DType, F16, F32, I32, I64, Operand, Operands, U32, U64};

/// An array in global memory that is read and written a block at a time, by the GPU's copy engine.
/// What lies beyond the array reads as zero, and is not written.
///
/// Only GPUs from cuda:90 on have that engine. For the others, Triton turns descriptors into pointers
/// in a stage that `triton::Compiler` runs, but that Triton skips when it is given a file. So a kernel
/// that is compiled without `triton::Compiler` needs cuda:90 or later.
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
        self.describe(base, shape, strides, block.as_ref(), PaddingOption::PadZero)
    }

    /// A [`descriptor`](Self::descriptor) of floats, for which what lies beyond the array reads as NaN.
    #[track_caller]
    pub fn descriptor_padded_with_nan(
        self,
        base: Expr<'k>,
        shape: impl Operands<'k, Triton>,
        strides: impl Operands<'k, Triton>,
        block: impl AsRef<[i64]>,
    ) -> Descriptor<'k> {
        self.describe(base, shape, strides, block.as_ref(), PaddingOption::PadNan)
    }

    #[track_caller]
    fn describe(
        self,
        base: Expr<'k>,
        shape: impl Operands<'k, Triton>,
        strides: impl Operands<'k, Triton>,
        block: &[i64],
        padding: PaddingOption,
    ) -> Descriptor<'k> {
        Descriptor(self.make(|e| {
            let dtype = base.dtype().pointee()?;
            if padding == PaddingOption::PadNan {
                ensure!(dtype.class() == Class::Float, "`{dtype}` has no NaN to pad with");
            }
            let signedness = if dtype.class() == Class::Signed {
                Signedness::Signed
            } else {
                Signedness::Unsigned
            };
            let element = if dtype.is_integer() {
                Type::integer_with(e.b, dtype.width(), signedness)?
            } else {
                dtype.scalar_type()
            };
            // Only to check that a block can be a tensor.
            e.make_type(block, dtype)?;
            check_block(block, dtype)?;
            let base = e.coerce(base.input(), base.dtype(), &[])?;
            let ty = TensorDescType::new(block.to_vec(), element).intern(e.b)?;
            let shape = one_for_each_axis(e, shape, I32, block.len(), "sizes")?;
            check_strides(e, &strides.inputs(), dtype)?;
            let strides = one_for_each_axis(e, strides, I64, block.len(), "strides")?;
            let op = tt::make_tensor_descriptor(base.value, &shape, &strides, ty).padding(padding);
            Ok(Term { value: op.build(e)?, dtype })
        }))
    }
}

macro_rules! reductions {
    ($($name:ident $kind:ident $dtypes:expr, $doc:literal;)*) => {$(
        #[doc = $doc]
        #[track_caller]
        pub fn $name(self, offsets: impl Operands<'k, Triton>, value: impl Operand<'k, Triton>) {
            self.reduce(DescriptorReduceKind::$kind, $dtypes, offsets, value.input());
        }
    )*};
}

// What the copy engine can add, compare, and combine bit by bit.
const ADDED: &[DType] = &[I32, U32, U64, F16, BF16, F32];
const COMPARED: &[DType] = &[I32, U32, I64, U64, F16, BF16];
const BITWISE: &[DType] = &[I32, U32, I64, U64];

impl<'k> Descriptor<'k> {
    /// The block whose first element is at `offsets`.
    #[track_caller]
    #[must_use]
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

    reductions! {
        atomic_add Add ADDED, "Atomically adds `value` to the block at `offsets`. It takes no `i64` or `f64`.";
        atomic_max Max COMPARED, "Atomically keeps the larger in the block at `offsets`. Floats must have 16 bits.";
        atomic_min Min COMPARED, "Atomically keeps the smaller in the block at `offsets`. Floats must have 16 bits.";
        atomic_and And BITWISE, "Atomically keeps the bits that `value` has too, in the block at `offsets`.";
        atomic_or Or BITWISE, "Atomically sets the bits of `value` in the block at `offsets`.";
        atomic_xor Xor BITWISE, "Atomically flips the bits of `value` in the block at `offsets`.";
    }

    #[track_caller]
    fn reduce(
        self,
        kind: DescriptorReduceKind,
        allowed: &[DType],
        offsets: impl Operands<'k, Triton>,
        value: Input,
    ) {
        self.0.k.step(|e| {
            let (dtype, block, offsets) =
                (self.0.dtype(), self.block(e)?, self.offsets(e, offsets)?);
            ensure!(
                allowed.contains(&dtype),
                "a descriptor's atomic `{kind}` takes one of {allowed:?}, not `{dtype}`"
            );
            let value = e.coerce(value, dtype, &block)?.value;
            tt::descriptor_reduce(self.value(), value, &offsets, kind).build(e)
        });
    }

    /// The `rows` of a matrix, from `column` on, through a descriptor whose block is one row of 32
    /// bytes or more. There must be 8 rows or more. It needs cuda:100.
    #[track_caller]
    #[must_use]
    pub fn gather(self, rows: Expr<'k>, column: impl Operand<'k, Triton>) -> Expr<'k> {
        self.0.k.make(|e| {
            let (rows, column, shape) = self.rows(e, rows.term, column.input())?;
            let ty = e.make_type(&shape, self.0.dtype())?;
            let value = tt::descriptor_gather(self.value(), rows, column, ty).build(e)?;
            Ok(Term { value, ..self.0.term })
        })
    }

    /// Writes `value` to where [`gather`](Self::gather) would read.
    #[track_caller]
    pub fn scatter(
        self,
        rows: Expr<'k>,
        column: impl Operand<'k, Triton>,
        value: impl Operand<'k, Triton>,
    ) {
        self.0.k.step(|e| {
            let (rows, column, shape) = self.rows(e, rows.term, column.input())?;
            let value = e.coerce(value.input(), self.0.dtype(), &shape)?.value;
            tt::descriptor_scatter(self.value(), rows, column, value).build(e)
        });
    }

    /// The operands of a gather or a scatter, and the shape of what it moves.
    fn rows(
        self,
        e: &mut Emitter<'_, '_>,
        rows: Term,
        column: Input,
    ) -> Result<(Value, Value, [i64; 2])> {
        let (block, shape) = (self.block(e)?, e.shape(rows)?);
        ensure!(matches!(block[..], [1, _]), "the block must be one row, but is {block:?}");
        ensure!(shape.len() == 1, "the rows need one axis, but have the shape {shape:?}");
        let (rows, column) = (e.coerce(rows.into(), I32, &shape)?, e.coerce(column, I32, &[])?);
        if let Some(column) = constant_integer(e, column.value) {
            check_aligned("the column", column, self.0.dtype())?;
        }
        Ok((rows.value, column.value, [shape[0], block[1]]))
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
