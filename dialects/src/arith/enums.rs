//! Predicates, flags and modes.

use smalti_ir::dialect::*;

enums! {
    /// How `arith.cmpi` compares. The orderings read the bits as signed or as unsigned.
    enum CmpIPredicate: i64 {
        /// Equal.
        Eq = 0 => "eq",
        /// Not equal.
        Ne = 1 => "ne",
        /// Less, signed.
        Slt = 2 => "slt",
        /// Less or equal, signed.
        Sle = 3 => "sle",
        /// Greater, signed.
        Sgt = 4 => "sgt",
        /// Greater or equal, signed.
        Sge = 5 => "sge",
        /// Less, unsigned.
        Ult = 6 => "ult",
        /// Less or equal, unsigned.
        Ule = 7 => "ule",
        /// Greater, unsigned.
        Ugt = 8 => "ugt",
        /// Greater or equal, unsigned.
        Uge = 9 => "uge",
    }

    /// How `arith.cmpf` compares. Where an operand is NaN, the ordered predicates (`o…`) are false
    /// and the unordered ones (`u…`) are true.
    enum CmpFPredicate: i64 {
        /// False for all operands.
        AlwaysFalse = 0 => "false",
        /// Equal.
        Oeq = 1 => "oeq",
        /// Greater.
        Ogt = 2 => "ogt",
        /// Greater or equal.
        Oge = 3 => "oge",
        /// Less.
        Olt = 4 => "olt",
        /// Less or equal.
        Ole = 5 => "ole",
        /// Less or greater.
        One = 6 => "one",
        /// Neither operand is NaN.
        Ord = 7 => "ord",
        /// Equal, or NaN.
        Ueq = 8 => "ueq",
        /// Greater, or NaN.
        Ugt = 9 => "ugt",
        /// Greater or equal, or NaN.
        Uge = 10 => "uge",
        /// Less, or NaN.
        Ult = 11 => "ult",
        /// Less or equal, or NaN.
        Ule = 12 => "ule",
        /// Less or greater, or NaN.
        Une = 13 => "une",
        /// An operand is NaN.
        Uno = 14 => "uno",
        /// True for all operands.
        AlwaysTrue = 15 => "true",
    }

    /// Which float an inexact result becomes.
    enum RoundingMode: i32 {
        /// The nearest, and of two the one whose last bit is 0.
        ToNearestEven = 0 => "to_nearest_even",
        /// The next below.
        Downward = 1 => "downward",
        /// The next above.
        Upward = 2 => "upward",
        /// The next that is smaller in magnitude.
        TowardZero = 3 => "toward_zero",
        /// The nearest, and of two the one that is larger in magnitude.
        ToNearestAway = 4 => "to_nearest_away",
    }

    /// How an atomic update combines the stored value with a new one. But for `Assign`, each case
    /// stands for an op of this dialect.
    enum AtomicRMWKind: i64 {
        AddF = 0 => "addf",
        AddI = 1 => "addi",
        AndI = 2 => "andi",
        /// The new value replaces the stored one.
        Assign = 3 => "assign",
        MaximumF = 4 => "maximumf",
        MaxNumF = 5 => "maxnumf",
        MaxS = 6 => "maxs",
        MaxU = 7 => "maxu",
        MinimumF = 8 => "minimumf",
        MinNumF = 9 => "minnumf",
        MinS = 10 => "mins",
        MinU = 11 => "minu",
        MulF = 12 => "mulf",
        MulI = 13 => "muli",
        OrI = 14 => "ori",
        XOrI = 15 => "xori",
    }

    /// The liberties that a compiler may take with a float op, as in `#arith.fastmath<nnan,ninf>`.
    flags FastMathFlags: "arith.fastmath" separator "," {
        /// The op follows IEEE 754.
        NONE = 0 => "none",
        /// Operands may be regrouped, as if the op were associative.
        REASSOC = 1 => "reassoc",
        /// No operand or result is NaN.
        NNAN = 2 => "nnan",
        /// No operand or result is infinite.
        NINF = 4 => "ninf",
        /// The sign of a zero does not matter.
        NSZ = 8 => "nsz",
        /// A division may become a product with the reciprocal.
        ARCP = 16 => "arcp",
        /// The op may be fused with another, and so round only once.
        CONTRACT = 32 => "contract",
        /// A function such as `exp` may be approximated.
        AFN = 64 => "afn",
        /// All of these.
        FAST = 127 => "fast",
    }

    /// The overflows that make an integer op's result poison, as in `#arith.overflow<nsw, nuw>`.
    flags IntegerOverflowFlags: "arith.overflow" separator ", " {
        /// The result wraps around.
        NONE = 0 => "none",
        /// The result fits, with the operands read as signed.
        NSW = 1 => "nsw",
        /// The result fits, with the operands read as unsigned.
        NUW = 2 => "nuw",
    }
}
