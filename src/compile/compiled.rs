//! What the compiler returns.

use std::fmt;

/// A kernel's code, and all that it takes to launch it. A program of the grid is one block.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CompiledKernel {
    /// The symbol to look up in the loaded module.
    pub name: String,
    /// What it was compiled for, such as `cuda:90`.
    pub target: String,
    /// The version of the Triton that compiled it.
    pub triton_version: String,
    /// The PTX, for a CUDA target.
    pub ptx: Option<String>,
    /// The cubin or the hsaco.
    pub binary: Vec<u8>,
    /// The size of a block, all along x. Warp specialization makes it more than `num_warps` says.
    pub threads: u32,
    /// The dynamic shared memory of a block, in bytes. CUDA allows more than 48 KiB only after the
    /// function's attribute `MAX_DYNAMIC_SHARED_SIZE_BYTES` is set.
    pub shared_memory: u32,
    /// The columns of tensor memory that a block takes, from compute capability 10 on.
    pub tensor_memory_columns: u32,
    /// What [`Role::GlobalScratch`] points to.
    pub global_scratch: Scratch,
    /// What [`Role::ProfileScratch`] points to.
    pub profile_scratch: Scratch,
    /// Every parameter of the entry, in order. The last are those that Triton adds.
    pub parameters: Vec<Parameter>,
    /// One for each parameter that is a [`Role::TensorMap`], in order.
    pub tensor_maps: Vec<TensorMap>,
}

/// Device memory that the launcher provides. A null pointer will do if the size is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scratch {
    /// The bytes for each program of the grid.
    pub size: usize,
    /// The alignment of the whole, in bytes.
    pub alignment: usize,
}

/// A parameter of the compiled entry.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parameter {
    /// What to pass.
    pub role: Role,
    /// Its type as Triton's IR spells it, such as `i32` or `!tt.ptr<f32>`.
    pub ty: String,
    /// Its size in bytes.
    pub size: usize,
}

/// What a [`Parameter`] stands for. The first number is the position of an argument of the `tt.func`.
///
/// An argument that is a descriptor becomes a tensor map where the GPU has those. Elsewhere it is
/// taken apart: the base, the sizes, the strides, and two flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// The argument itself.
    Argument(usize),
    /// A descriptor as a `CUtensorMap`, by value.
    TensorMap(usize),
    /// The address of a descriptor's tensor.
    DescriptorBase(usize),
    /// The size of a descriptor's tensor along an axis, which is the second number.
    DescriptorSize(usize, usize),
    /// The stride of a descriptor's tensor along an axis, in elements.
    DescriptorStride(usize, usize),
    /// Whether a descriptor pads with NaN, and not with zero. Triton has it from 3.5.
    DescriptorPadsWithNan(usize),
    /// Whether a descriptor rounds the `f32` that it loads to `tf32`. Triton has it from 3.7.
    DescriptorRoundsToTf32(usize),
    /// A pointer to [`CompiledKernel::global_scratch`].
    GlobalScratch,
    /// A pointer to [`CompiledKernel::profile_scratch`]. Triton has it from 3.5 on.
    ProfileScratch,
}

/// Displays as in the generated constants: `arg0`, `arg1.stride0`, `global_scratch`.
impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Argument(argument) => write!(f, "arg{argument}"),
            Self::TensorMap(argument) => write!(f, "arg{argument}.tensor_map"),
            Self::DescriptorBase(argument) => write!(f, "arg{argument}.base"),
            Self::DescriptorSize(argument, axis) => write!(f, "arg{argument}.size{axis}"),
            Self::DescriptorStride(argument, axis) => write!(f, "arg{argument}.stride{axis}"),
            Self::DescriptorPadsWithNan(argument) => write!(f, "arg{argument}.pads_with_nan"),
            Self::DescriptorRoundsToTf32(argument) => write!(f, "arg{argument}.rounds_to_tf32"),
            Self::GlobalScratch => f.write_str("global_scratch"),
            Self::ProfileScratch => f.write_str("profile_scratch"),
        }
    }
}

/// What Triton chose for a tensor map, which `cuTensorMapEncodeTiled` must be told.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TensorMap {
    /// The sizes of the box, the outermost first. CUDA takes them in the opposite order.
    pub box_shape: Vec<u32>,
    /// A `CUtensorMapSwizzle`.
    pub swizzle: u32,
    /// Whether the bytes are pairs of 4-bit floats that get padded in shared memory.
    pub is_fp4_padded: bool,
}
