//! The dialect's enums.

use smalti_ir::dialect::*;

enums! {
    /// How soon the accessed data should leave one level of the cache. The spellings are those of PTX.
    enum CacheEvictionPriority: i32 {
        /// No hint is given.
        None = 0 => "none",
        EvictNormal = 1 => "evict_normal",
        /// Data that is cached already keeps the priority that it has.
        EvictUnchanged = 2 => "evict_unchanged",
        EvictFirst = 3 => "evict_first",
        EvictLast = 4 => "evict_last",
        /// The data is not put into the cache at all.
        NoAllocate = 5 => "no_allocate",
    }

    /// What `ttng.packed_arith` computes.
    enum PackedArithOpKind: i32 {
        Add = 0 => "add",
        Sub = 1 => "sub",
        Mul = 2 => "mul",
        /// `a * b + c`
        Fma = 3 => "fma",
        Min = 4 => "min",
        Max = 5 => "max",
    }

    /// What `ttng.tmem_load` makes of each row while it loads it.
    enum TMEMLoadReduceModifier: "ttng.redOp" { Min = 1 => "min", Max = 2 => "max" }

    /// The accesses to tensor memory that `ttng.tmem_wait` waits for.
    enum TMEMWaitKind: i32 { Load = 0 => "load", Store = 1 => "store" }

    /// The order in which blocks of 128 by 4 scales follow one another in tensor memory.
    enum TensorMemoryScalesBlockRepOrder: "ttng.blockRepOrder" {
        /// Down the rows first.
        MnThenK = 0 => "mnThenK",
        /// Along the contracted dimension first.
        KThenMn = 1 => "kThenMn",
    }
}
