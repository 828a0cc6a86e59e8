//! The enums of the dialects have the numbers and the spellings that MLIR gives them.

use smalti::dialects::{arith, tpu, triton};

/// Declares a test for each enum, from all of its cases.
macro_rules! cases {
    ($($test:ident: $ty:ty { $($case:ident = $value:literal $text:literal),* $(,)? })*) => {$(
        #[test]
        fn $test() {
            $(
                assert_eq!(<$ty>::$case.value(), $value);
                assert_eq!(<$ty>::from_value($value), Some(<$ty>::$case));
                assert_eq!(<$ty>::$case.to_string(), $text);
                assert_eq!($text.parse(), Ok(<$ty>::$case));
            )*
            assert_eq!(<$ty>::from_value(1 << 20), None);
            assert!("unheard_of".parse::<$ty>().is_err());
        }
    )*};
}

cases! {
    triton_rmw_op: triton::RMWOp {
        And = 1 "and", Or = 2 "or", Xor = 3 "xor", Add = 4 "add", FAdd = 5 "fadd", Max = 6 "max",
        Min = 7 "min", UMax = 8 "umax", UMin = 9 "umin", Xchg = 10 "exch",
    }
    triton_cache_modifier: triton::CacheModifier {
        None = 1 "none", Ca = 2 "ca", Cg = 3 "cg", Wb = 4 "wb", Cs = 5 "cs", Wt = 6 "wt",
        Cv = 7 "cv",
    }
    triton_descriptor_reduce_kind: triton::DescriptorReduceKind {
        Add = 1 "add", Min = 2 "min", Max = 3 "max", Inc = 4 "inc", Dec = 5 "dec", And = 6 "and",
        Or = 7 "or", Xor = 8 "xor",
    }
    triton_eviction_policy: triton::EvictionPolicy {
        Normal = 1 "evict_normal", EvictFirst = 2 "evict_first", EvictLast = 3 "evict_last",
    }
    triton_input_precision: triton::InputPrecision {
        Tf32 = 0 "tf32", Tf32x3 = 1 "tf32x3", Ieee = 2 "ieee", Bf16x3 = 3 "bf16x3",
        Bf16x6 = 4 "bf16x6",
    }
    triton_mem_semantic: triton::MemSemantic {
        Relaxed = 1 "relaxed", Acquire = 2 "acquire", Release = 3 "release",
        AcquireRelease = 4 "acq_rel",
    }
    triton_mem_sync_scope: triton::MemSyncScope {
        Gpu = 1 "gpu", Cta = 2 "cta", System = 3 "sys",
    }
    triton_padding_option: triton::PaddingOption {
        PadZero = 1 "zero", PadNan = 2 "nan",
    }
    triton_program_id_dim: triton::ProgramIDDim {
        X = 0 "x", Y = 1 "y", Z = 2 "z",
    }
    triton_propagate_nan: triton::PropagateNan {
        None = 0 "none", All = 0xFFFF "all",
    }
    triton_rounding_mode: triton::RoundingMode {
        Rtz = 0 "rtz", Rtne = 1 "rtne",
    }
    triton_scale_dot_elem_type: triton::ScaleDotElemType {
        E4M3 = 0 "e4m3", E5M2 = 1 "e5m2", E2M3 = 2 "e2m3", E3M2 = 3 "e3m2", E2M1 = 4 "e2m1",
        Bf16 = 5 "bf16", Fp16 = 6 "fp16",
    }
}

cases! {
    tpu_contract_precision: tpu::ContractPrecision {
        Bf16 = 0 "bf16", Fp32 = 1 "fp32", Bf16x3 = 2 "bf16x3",
    }
    tpu_rounding_mode: tpu::RoundingMode {
        TowardsZero = 0 "towards_zero", ToNearestEven = 1 "to_nearest_even",
    }
    tpu_reduction_kind: tpu::ReductionKind {
        Sum = 0 "sum", Max = 1 "max", Min = 2 "min", ArgMax = 3 "arg_max", ArgMin = 4 "arg_min",
        FindFirstSet = 5 "find_first_set", MaxF = 6 "maxf", MinF = 7 "minf", MaxSI = 8 "maxsi",
        MinSI = 9 "minsi", MaxUI = 10 "maxui", MinUI = 11 "minui",
    }
    tpu_pack_format: tpu::PackFormat {
        Compressed = 0 "compressed", Interleaved = 1 "interleaved",
    }
    tpu_core_type: tpu::CoreType {
        TensorCore = 0 "tc", ScalarSubcore = 1 "sc_scalar_subcore",
        VectorSubcore = 2 "sc_vector_subcore",
    }
    tpu_dimension_semantics: tpu::DimensionSemantics {
        Parallel = 0 "parallel", Arbitrary = 1 "arbitrary", CoreParallel = 2 "core_parallel",
        SubcoreParallel = 3 "subcore_parallel",
    }
    tpu_pipeline_mode: tpu::PipelineMode {
        Synchronous = 1 "synchronous", DoubleBuffered = 2 "double_buffered",
    }
    tpu_revisit_mode: tpu::RevisitMode {
        Immediate = 0 "immediate", Any = 1 "any",
    }
    tpu_memory_space: tpu::MemorySpace {
        Any = 0xFFFF_FFFF "any", Vmem = 0 "vmem", Smem = 1 "smem", Hbm = 2 "hbm", Cmem = 3 "cmem",
        SemaphoreMem = 4 "semaphore_mem", VmemShared = 5 "vmem_shared", Host = 6 "host",
    }
}

cases! {
    arith_cmp_i_predicate: arith::CmpIPredicate {
        Eq = 0 "eq", Ne = 1 "ne", Slt = 2 "slt", Sle = 3 "sle", Sgt = 4 "sgt", Sge = 5 "sge",
        Ult = 6 "ult", Ule = 7 "ule", Ugt = 8 "ugt", Uge = 9 "uge",
    }
    arith_cmp_f_predicate: arith::CmpFPredicate {
        AlwaysFalse = 0 "false", Oeq = 1 "oeq", Ogt = 2 "ogt", Oge = 3 "oge", Olt = 4 "olt",
        Ole = 5 "ole", One = 6 "one", Ord = 7 "ord", Ueq = 8 "ueq", Ugt = 9 "ugt", Uge = 10 "uge",
        Ult = 11 "ult", Ule = 12 "ule", Une = 13 "une", Uno = 14 "uno", AlwaysTrue = 15 "true",
    }
    arith_rounding_mode: arith::RoundingMode {
        ToNearestEven = 0 "to_nearest_even", Downward = 1 "downward", Upward = 2 "upward",
        TowardZero = 3 "toward_zero", ToNearestAway = 4 "to_nearest_away",
    }
    arith_atomic_rmw_kind: arith::AtomicRMWKind {
        AddF = 0 "addf", AddI = 1 "addi", AndI = 2 "andi", Assign = 3 "assign",
        MaximumF = 4 "maximumf", MaxNumF = 5 "maxnumf", MaxS = 6 "maxs", MaxU = 7 "maxu",
        MinimumF = 8 "minimumf", MinNumF = 9 "minnumf", MinS = 10 "mins", MinU = 11 "minu",
        MulF = 12 "mulf", MulI = 13 "muli", OrI = 14 "ori", XOrI = 15 "xori",
    }
    arith_fast_math_flags: arith::FastMathFlags {
        NONE = 0 "none", REASSOC = 1 "reassoc", NNAN = 2 "nnan", NINF = 4 "ninf", NSZ = 8 "nsz",
        ARCP = 16 "arcp", CONTRACT = 32 "contract", AFN = 64 "afn", FAST = 127 "fast",
    }
    arith_integer_overflow_flags: arith::IntegerOverflowFlags {
        NONE = 0 "none", NSW = 1 "nsw", NUW = 2 "nuw",
    }
}

#[test]
fn flags_combine_with_the_separator_of_their_enum() {
    let finite = arith::FastMathFlags::NNAN | arith::FastMathFlags::NINF;
    assert_eq!((finite.value(), finite.to_string().as_str()), (6, "nnan,ninf"));
    assert_eq!("nnan,ninf".parse(), Ok(finite));

    let exact = arith::IntegerOverflowFlags::NSW | arith::IntegerOverflowFlags::NUW;
    assert_eq!((exact.value(), exact.to_string().as_str()), (3, "nsw, nuw"));
    assert_eq!("nsw, nuw".parse(), Ok(exact));
}

#[test]
fn an_unknown_spelling_is_told_the_known_ones() {
    let error = "rtn".parse::<triton::RoundingMode>().unwrap_err().to_string();
    assert!(error.contains("rtz") && error.contains("rtne"), "{error}");
}
