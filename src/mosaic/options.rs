//! What a `backend_config` says beyond the kernel itself.

use super::Version;

/// The parts of a `backend_config` that do not follow from the module. Most are named as in
/// Pallas's `CompilerParams`.
#[derive(Clone, Debug, Default)]
pub struct CallOptions {
    /// The version to write, which the libtpu that compiles the kernel must know.
    pub version: Version,
    /// Picks the barrier semaphore. A kernel has one if and only if it uses `tpu.sem_barrier`.
    pub collective_id: Option<u32>,
    /// What XLA's scheduler should expect of the kernel.
    pub cost_estimate: Option<CostEstimate>,
    /// How much VMEM the kernel may use, in place of the chip's default.
    pub vmem_limit_bytes: Option<u64>,
    /// How much VMEM the compiler may keep for its own use.
    pub internal_scratch_in_bytes: Option<u64>,
    /// For each input, whether XLA may fuse what produces it into the kernel. Or empty.
    pub allow_input_fusion: Vec<bool>,
    /// For each input, where XLA must put it. Or empty.
    pub input_memories: Vec<Option<OperandMemory>>,
    /// For each output, where XLA must put it. Or empty.
    pub output_memories: Vec<Option<OperandMemory>>,
    /// Leaves out the checks that accesses are in bounds.
    pub disable_bounds_checks: bool,
    /// Leaves out the checks that semaphores end at zero.
    pub disable_semaphore_checks: bool,
    /// Leaves out the barrier between devices before a kernel that communicates.
    pub skip_device_barrier: bool,
    /// Runs layout inference on a SparseCore kernel. A TensorCore kernel always gets it.
    pub needs_layout_passes: bool,
    /// How a SparseCore kernel's operands are tiled.
    pub tiling: SparseCoreTiling,
}

/// The work that one call of a kernel does.
#[derive(Clone, Copy, Debug, Default)]
pub struct CostEstimate {
    /// Floating-point operations.
    pub flops: u64,
    /// Evaluations of functions such as `exp`.
    pub transcendentals: u64,
    /// Bytes read from and written to HBM.
    pub bytes_accessed: u64,
    /// Bytes sent to other devices.
    pub remote_bytes_transferred: u64,
}

/// A memory that XLA can be told to keep an input or an output in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OperandMemory {
    /// The device's main memory.
    Hbm = 0,
    /// The TensorCore's memory for vectors.
    Vmem = 1,
}

/// How the operands of a SparseCore kernel are tiled in HBM.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SparseCoreTiling {
    /// As the TensorCore tiles them.
    #[default]
    Compact,
    /// As suits the SparseCore.
    SparseCore,
}
