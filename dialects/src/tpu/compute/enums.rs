//! The enums of the ops that compute.

use smalti_ir::dialect::*;

enums! {
    /// How exactly the matrix unit multiplies `f32` inputs.
    enum ContractPrecision: "tpu.contract_precision" {
        /// One pass, over inputs rounded to `bf16`.
        Bf16 = 0 => "bf16",
        /// As many passes as full `f32` precision takes.
        Fp32 = 1 => "fp32",
        /// Three `bf16` passes.
        Bf16x3 = 2 => "bf16x3",
        /// Nine `bf16` passes. It is new in jaxlib 0.12.2.
        Bf16x9 = 3 => "bf16x9",
    }

    /// Where a conversion puts a value that its result type cannot hold exactly.
    enum RoundingMode: "tpu.rounding_mode" {
        /// At the neighbour of smaller magnitude.
        TowardsZero = 0 => "towards_zero",
        /// At the nearer neighbour, and at the even one in a tie.
        ToNearestEven = 1 => "to_nearest_even",
    }

    /// How a reduction or a scan combines elements.
    enum ReductionKind: "tpu.reduction_kind" {
        /// The sum. For a mask, the number of set elements.
        Sum = 0 => "sum",
        /// What older releases wrote for any maximum. No op takes it now.
        Max = 1 => "max",
        /// What older releases wrote for any minimum. No op takes it now.
        Min = 2 => "min",
        /// The index of the largest element.
        ArgMax = 3 => "arg_max",
        /// The index of the smallest element.
        ArgMin = 4 => "arg_min",
        /// The index of a mask's first set element.
        FindFirstSet = 5 => "find_first_set",
        /// The largest float.
        MaxF = 6 => "maxf",
        /// The smallest float.
        MinF = 7 => "minf",
        /// The largest integer, read as signed.
        MaxSI = 8 => "maxsi",
        /// The smallest integer, read as signed.
        MinSI = 9 => "minsi",
        /// The largest integer, read as unsigned.
        MaxUI = 10 => "maxui",
        /// The smallest integer, read as unsigned.
        MinUI = 11 => "minui",
    }

    /// How the elements of several vregs are arranged once they are packed into one.
    enum PackFormat: "tpu.pack_format" {
        /// Each source fills a run of rows, one source after the other.
        Compressed = 0 => "compressed",
        /// Each 32-bit word takes its subelements from the sources in turn.
        Interleaved = 1 => "interleaved",
    }

    /// Which two of a word's four bytes an interleaved unpacking to 16 bits takes.
    enum SubelementPairing: "tpu.subelement_pairing" {
        /// Every other one.
        Strided = 0 => "strided",
        /// Two neighbours.
        Contiguous = 1 => "contiguous",
    }
}
