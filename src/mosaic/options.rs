//! What a call says beyond the kernel itself.

use super::Version;

/// The parts of a call that do not follow from the module. Most are named as in Pallas's
/// `CompilerParams`.
///
/// ```
/// use smalti::mosaic::{CallOptions, CostEstimate, Version};
///
/// let options = CallOptions::new()
///     .version(Version::new(15)?)
///     .vmem_limit_bytes(64 << 20)
///     .cost_estimate(CostEstimate::new().flops(1 << 30).bytes_accessed(12 << 20));
/// # Ok::<(), smalti::Diagnostic>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct CallOptions {
    pub(super) version: Version,
    pub(super) collective_id: Option<u32>,
    pub(super) cost_estimate: Option<CostEstimate>,
    pub(super) vmem_limit_bytes: Option<u64>,
    pub(super) internal_scratch_in_bytes: Option<u64>,
    pub(super) allow_input_fusion: Vec<bool>,
    pub(super) input_memories: Vec<Option<OperandMemory>>,
    pub(super) output_memories: Vec<Option<OperandMemory>>,
    pub(super) disable_bounds_checks: bool,
    pub(super) disable_semaphore_checks: bool,
    pub(super) skip_device_barrier: bool,
    pub(super) skip_layout_passes: bool,
    pub(super) tiling: SparseCoreTiling,
    /// Pairs of an input and an output.
    pub(super) aliases: Vec<(usize, usize)>,
    pub(super) donate_aliased_inputs: bool,
    pub(super) has_side_effects: bool,
    pub(super) devices: Option<u32>,
}

impl CallOptions {
    /// [`Version::LATEST`], and Pallas's defaults for the rest.
    pub fn new() -> Self {
        Self::default()
    }

    /// The version to write, which the libtpu that compiles the kernel must know. The default rises
    /// as smalti follows JAX.
    pub fn version(self, version: Version) -> Self {
        Self { version, ..self }
    }

    /// Picks the barrier semaphore. A kernel has one if and only if it uses `tpu.sem_barrier`.
    pub fn collective_id(self, id: u32) -> Self {
        Self { collective_id: Some(id), ..self }
    }

    /// What XLA's scheduler should expect of the kernel.
    pub fn cost_estimate(self, cost: CostEstimate) -> Self {
        Self { cost_estimate: Some(cost), ..self }
    }

    /// How much VMEM the kernel may use, in place of the chip's default.
    pub fn vmem_limit_bytes(self, bytes: u64) -> Self {
        Self { vmem_limit_bytes: Some(bytes), ..self }
    }

    /// How much VMEM the compiler may keep for its own use.
    pub fn internal_scratch_in_bytes(self, bytes: u64) -> Self {
        Self { internal_scratch_in_bytes: Some(bytes), ..self }
    }

    /// For each input, whether XLA may fuse what produces it into the kernel.
    pub fn allow_input_fusion(self, inputs: impl IntoIterator<Item = bool>) -> Self {
        Self { allow_input_fusion: inputs.into_iter().collect(), ..self }
    }

    /// For each input, where XLA must put it, or `None` to let it choose.
    pub fn input_memories(self, inputs: impl IntoIterator<Item = Option<OperandMemory>>) -> Self {
        Self { input_memories: inputs.into_iter().collect(), ..self }
    }

    /// For each output, where XLA must put it, or `None` to let it choose.
    pub fn output_memories(self, outputs: impl IntoIterator<Item = Option<OperandMemory>>) -> Self {
        Self { output_memories: outputs.into_iter().collect(), ..self }
    }

    /// Leaves out the checks that accesses are in bounds.
    pub fn disable_bounds_checks(self, disable_bounds_checks: bool) -> Self {
        Self { disable_bounds_checks, ..self }
    }

    /// Leaves out the checks that semaphores end at zero.
    pub fn disable_semaphore_checks(self, disable_semaphore_checks: bool) -> Self {
        Self { disable_semaphore_checks, ..self }
    }

    /// Leaves out the barrier between devices before a kernel that communicates.
    pub fn skip_device_barrier(self, skip_device_barrier: bool) -> Self {
        Self { skip_device_barrier, ..self }
    }

    /// Whether a SparseCore kernel gets layout inference, as it does by default, here and in Pallas.
    /// A TensorCore kernel always gets it.
    pub fn needs_layout_passes(self, needs_layout_passes: bool) -> Self {
        Self { skip_layout_passes: !needs_layout_passes, ..self }
    }

    /// How a SparseCore kernel's operands are tiled.
    pub fn tiling(self, tiling: SparseCoreTiling) -> Self {
        Self { tiling, ..self }
    }
}

/// These have no place in a `backend_config`, so only [`to_stablehlo`](super::to_stablehlo) reads them.
impl CallOptions {
    /// Pairs of an input and the output that takes its memory, besides those that the kernel
    /// [declares](crate::tpu::Ref::output_aliasing).
    pub fn input_output_aliases(self, pairs: impl IntoIterator<Item = (usize, usize)>) -> Self {
        Self { aliases: pairs.into_iter().collect(), ..self }
    }

    /// Lets the program overwrite the caller's buffer of each aliased input, as `donate_argnums`
    /// does in JAX. Otherwise XLA first copies it.
    pub fn donate_aliased_inputs(self, donate_aliased_inputs: bool) -> Self {
        Self { donate_aliased_inputs, ..self }
    }

    /// Keeps XLA from dropping the call or merging it with an equal one.
    pub fn has_side_effects(self, has_side_effects: bool) -> Self {
        Self { has_side_effects, ..self }
    }

    /// How many devices run the kernel, each on arrays of its own. A kernel that talks to other
    /// devices must say.
    pub fn devices(self, count: u32) -> Self {
        Self { devices: Some(count), ..self }
    }
}

/// The work that one call of a kernel does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct CostEstimate {
    pub(super) flops: u64,
    pub(super) transcendentals: u64,
    pub(super) bytes_accessed: u64,
    pub(super) remote_bytes_transferred: u64,
}

impl CostEstimate {
    /// No work at all.
    pub fn new() -> Self {
        Self::default()
    }

    /// Floating-point operations.
    pub fn flops(self, flops: u64) -> Self {
        Self { flops, ..self }
    }

    /// Evaluations of functions such as `exp`.
    pub fn transcendentals(self, transcendentals: u64) -> Self {
        Self { transcendentals, ..self }
    }

    /// Bytes read from and written to HBM.
    pub fn bytes_accessed(self, bytes_accessed: u64) -> Self {
        Self { bytes_accessed, ..self }
    }

    /// Bytes sent to other devices.
    pub fn remote_bytes_transferred(self, remote_bytes_transferred: u64) -> Self {
        Self { remote_bytes_transferred, ..self }
    }
}

/// A memory that XLA can be told to keep an input or an output in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OperandMemory {
    /// The device's main memory.
    Hbm,
    /// The TensorCore's memory for vectors.
    Vmem,
}

/// How the operands of a SparseCore kernel are tiled in HBM.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SparseCoreTiling {
    /// As the TensorCore tiles them.
    #[default]
    Compact,
    /// As suits the SparseCore.
    SparseCore,
}
