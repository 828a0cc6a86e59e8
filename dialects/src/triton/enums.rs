//! Triton's enums.

use smalti_ir::dialect::*;

enums! {
    /// How an atomic update combines the value in memory with its operand.
    enum RMWOp: i32 {
        And = 1 => "and",
        Or = 2 => "or",
        Xor = 3 => "xor",
        /// The sum of integers.
        Add = 4 => "add",
        /// The sum of floats.
        FAdd = 5 => "fadd",
        /// The greater, as signed integers.
        Max = 6 => "max",
        /// The lesser, as signed integers.
        Min = 7 => "min",
        /// The greater, as unsigned integers.
        UMax = 8 => "umax",
        /// The lesser, as unsigned integers.
        UMin = 9 => "umin",
        /// The operand, whatever was there.
        Xchg = 10 => "exch",
    }

    /// Which caches a load or a store goes through. The spellings are those of PTX.
    enum CacheModifier: i32 {
        /// The target's default.
        None = 1 => "none",
        /// A load that is cached at every level.
        Ca = 2 => "ca",
        /// An access that passes by the first level.
        Cg = 3 => "cg",
        /// A store that is written back later.
        Wb = 4 => "wb",
        /// An access to data that is used once.
        Cs = 5 => "cs",
        /// A store that is written through at once.
        Wt = 6 => "wt",
        /// A load that trusts no cached copy.
        Cv = 7 => "cv",
    }

    /// How `tt.descriptor_reduce` combines the values in memory with its operand.
    enum DescriptorReduceKind: i32 {
        Add = 1 => "add",
        Min = 2 => "min",
        Max = 3 => "max",
        /// Counts up, and wraps to zero after the operand.
        Inc = 4 => "inc",
        /// Counts down, and wraps to the operand after zero.
        Dec = 5 => "dec",
        And = 6 => "and",
        Or = 7 => "or",
        Xor = 8 => "xor",
    }

    /// How soon the accessed data should leave the cache, compared with other data.
    enum EvictionPolicy: i32 {
        Normal = 1 => "evict_normal",
        EvictFirst = 2 => "evict_first",
        EvictLast = 3 => "evict_last",
    }

    /// How exactly `tt.dot` multiplies `f32` elements.
    enum InputPrecision: i32 {
        /// One product of inputs that are cut to TF32.
        Tf32 = 0 => "tf32",
        /// Three TF32 products, which recover most of the lost bits.
        Tf32x3 = 1 => "tf32x3",
        /// Full precision.
        Ieee = 2 => "ieee",
        /// Three `bf16` products.
        Bf16x3 = 3 => "bf16x3",
        /// Six `bf16` products.
        Bf16x6 = 4 => "bf16x6",
    }

    /// How an atomic access orders the accesses around it.
    enum MemSemantic: i32 {
        Relaxed = 1 => "relaxed",
        Acquire = 2 => "acquire",
        Release = 3 => "release",
        AcquireRelease = 4 => "acq_rel",
    }

    /// The threads with which an atomic access synchronizes.
    enum MemSyncScope: i32 {
        /// Those of the device.
        Gpu = 1 => "gpu",
        /// Those of the thread block.
        Cta = 2 => "cta",
        /// Those of every device, and the host's.
        System = 3 => "sys",
    }

    /// What a load through a descriptor gives beyond the bounds of the tensor.
    enum PaddingOption: i32 { PadZero = 1 => "zero", PadNan = 2 => "nan" }

    /// An axis of the grid of programs.
    enum ProgramIDDim: i32 { X = 0 => "x", Y = 1 => "y", Z = 2 => "z" }

    /// Whether a NaN among the operands must make the result NaN.
    enum PropagateNan: i32 { None = 0 => "none", All = 0xFFFF => "all" }

    /// Where a float goes that the narrower type cannot hold.
    enum RoundingMode: i32 {
        /// Towards zero.
        Rtz = 0 => "rtz",
        /// To the nearest, and on a tie to the even one.
        Rtne = 1 => "rtne",
    }

    /// The float format in which `tt.dot_scaled` reads the bits of a matrix.
    enum ScaleDotElemType: i32 {
        E4M3 = 0 => "e4m3",
        E5M2 = 1 => "e5m2",
        E2M3 = 2 => "e2m3",
        E3M2 = 3 => "e3m2",
        /// Four bits, so that each element of the tensor holds two values.
        E2M1 = 4 => "e2m1",
        Bf16 = 5 => "bf16",
        Fp16 = 6 => "fp16",
    }

    /// The memory that a pointer points into.
    enum PtrAddrSpace: i32 {
        /// Where the hardware's tensor descriptors are kept.
        Descriptor = 0 => "descriptor",
        /// The device's main memory.
        Global = 1 => "global",
        /// Memory that does not change while the kernel runs.
        Constant = 4 => "constant",
    }
}
