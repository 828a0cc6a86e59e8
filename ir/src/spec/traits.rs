//! Facts that a declaration states in a word.

macro_rules! trait_set {
    ($(#[$doc:meta])* $name:ident($bits:ty) { $($(#[$each:meta])* $member:ident = $value:expr;)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct $name($bits);

        #[expect(non_upper_case_globals, reason = "these are MLIR's names for its traits")]
        impl $name {
            $($(#[$each])* pub const $member: Self = Self($value);)*

            /// No trait.
            pub const NONE: Self = Self(0);

            /// The traits of both sets.
            #[must_use]
            pub const fn union(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }

            /// Whether this set has every trait of `other`.
            #[inline]
            pub const fn contains(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }

            /// Whether this set has any trait of `other`.
            #[inline]
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let mut set = f.debug_set();
                $(if self.contains(Self::$member) {
                    set.entry(&format_args!(stringify!($member)));
                })*
                set.finish()
            }
        }

        impl std::ops::BitOr for $name {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                self.union(other)
            }
        }
    };
}

trait_set! {
    /// A set of op traits. The verifier checks those that are rules, and passes rely on the rest.
    Traits(u64) {
        /// The op neither reads nor writes memory, and has no other effect.
        NoMemoryEffect = 1 << 0;
        /// Running the op where it would not have run is harmless: it cannot trap or hang.
        AlwaysSpeculatable = 1 << 1;
        /// `NoMemoryEffect` and `AlwaysSpeculatable`.
        Pure = 0b11;
        /// The op has the effects of the ops in its regions.
        RecursiveMemoryEffects = 1 << 2;
        /// The op is speculatable if the ops in its regions are.
        RecursivelySpeculatable = 1 << 3;
        /// The order of the operands does not matter.
        Commutative = 1 << 4;
        /// `f(f(x))` is `f(x)`, and `f(x, x)` is `x`.
        Idempotent = 1 << 5;
        /// `f(f(x))` is `x`.
        Involution = 1 << 6;
        /// The op has no operands, and its one result is its first property.
        ConstantLike = 1 << 7;
        /// The op ends a block.
        Terminator = 1 << 8;
        /// The op is a terminator that hands its operands to its parent.
        ReturnLike = 1 << 9 | 1 << 8;
        /// The op's blocks need no terminator.
        NoTerminator = 1 << 10;
        /// The op's regions use no value from outside.
        IsolatedFromAbove = 1 << 11;
        /// In the op's regions, a use may come before its definition.
        GraphRegions = 1 << 12;
        /// Each region has at most one block, which is empty only under `NoTerminator`.
        SingleBlock = 1 << 13;
        /// The regions take no arguments.
        NoRegionArguments = 1 << 14;
        /// The op holds symbols, each under its own name.
        SymbolTable = 1 << 15;
        /// The op defines the symbol in its `sym_name`, if it has one.
        Symbol = 1 << 16;
        /// Stack allocations in the op's regions end with them.
        AutomaticAllocationScope = 1 << 17;
        /// The op applies to each element, so all its vectors or tensors have one shape.
        Elementwise = 1 << 18;
        /// Operands and results have one type, up to sizes that are not known.
        SameOperandsAndResultType = 1 << 19;
        /// The operands have one type.
        SameTypeOperands = 1 << 20;
        /// Operands and results have one shape.
        SameOperandsAndResultShape = 1 << 21;
        /// The operands have one shape.
        SameOperandsShape = 1 << 22;
        /// Operands and results have one element type.
        SameOperandsAndResultElementType = 1 << 23;
        /// The operands have one element type.
        SameOperandsElementType = 1 << 24;
        /// The variadic operand fields share the operands evenly, so their sizes are not stored.
        SameVariadicOperandSize = 1 << 25;
        /// The sizes of the operand fields are stored, even if only one can vary.
        AttrSizedOperandSegments = 1 << 26;
        /// Results print under the names of their fields.
        NamedResults = 1 << 27;
        /// The op may define values of type `token`.
        TokenProducer = 1 << 28;
        /// The op may use values of type `token`.
        TokenConsumer = 1 << 29;
        /// `infer` gives the usual result types, but others are valid too: the op's `verify` decides.
        InferredResultsAreDefaults = 1 << 30;
        /// The op allocates on the stack, so the inliner does not move it into a loop.
        AutomaticAllocation = 1 << 31;
    }
}

trait_set! {
    /// A set of traits of a dialect's type.
    TypeTraits(u8) {
        /// A vector may hold the type.
        VectorElement = 1 << 0;
        /// A memref may hold the type.
        MemRefElement = 1 << 1;
    }
}
