//! Hints to LLVM's optimizations of a loop. A loop holds a [`LoopAnnotationAttr`] under the name
//! `llvm.loop_annotation`.
//!
//! A field whose name starts with `followup` holds the [`LoopAnnotationAttr`] for a loop that the
//! optimization leaves behind.

use smalti_ir::dialect::*;
use smalti_ir::interfaces::AttrAlias;

use super::loop_entries::*;

type Followup = Part<LoopAnnotationAttr>;

keyed_attributes! {
    /// All the hints on one loop.
    struct LoopAnnotationAttr = "llvm.loop_annotation", alias loop_annotation {
        /// Whether only the optimizations that a hint asks for may run.
        disable_nonforced: bool = "disableNonforced" as Switch,
        /// A [`LoopVectorizeAttr`].
        vectorize: Attr = "vectorize" as Part<LoopVectorizeAttr>,
        /// A [`LoopInterleaveAttr`].
        interleave: Attr = "interleave" as Part<LoopInterleaveAttr>,
        /// A [`LoopUnrollAttr`].
        unroll: Attr = "unroll" as Part<LoopUnrollAttr>,
        /// A [`LoopUnrollAndJamAttr`].
        unroll_and_jam: Attr = "unrollAndJam" as Part<LoopUnrollAndJamAttr>,
        /// A [`LoopLicmAttr`].
        licm: Attr = "licm" as Part<LoopLicmAttr>,
        /// A [`LoopDistributeAttr`].
        distribute: Attr = "distribute" as Part<LoopDistributeAttr>,
        /// A [`LoopPipelineAttr`].
        pipeline: Attr = "pipeline" as Part<LoopPipelineAttr>,
        /// A [`LoopPeeledAttr`].
        peeled: Attr = "peeled" as Part<LoopPeeledAttr>,
        /// A [`LoopUnswitchAttr`].
        unswitch: Attr = "unswitch" as Part<LoopUnswitchAttr>,
        /// Whether the loop is sure to end or to have an effect.
        must_progress: bool = "mustProgress" as Switch,
        /// Whether the loop has been vectorized already.
        is_vectorized: bool = "isVectorized" as Switch,
        /// Where the loop starts in its source, as a fused location.
        start_loc: Attr = "startLoc" as Place,
        /// Where it ends.
        end_loc: Attr = "endLoc" as Place,
        /// The [`AccessGroupAttr`]s whose accesses do not depend on those of other iterations.
        parallel_accesses: Vec<Attr> = "parallelAccesses" as Groups,
    }

    /// How several iterations become one on vectors.
    struct LoopVectorizeAttr = "llvm.loop_vectorize", alias loop_vectorize {
        disable: bool = "disable" as Switch,
        /// Whether the last iterations run under a mask, and not in a loop of their own.
        predicate_enable: bool = "predicateEnable" as Switch,
        /// Whether the vectors may be scalable.
        scalable_enable: bool = "scalableEnable" as Switch,
        /// The number of lanes, as an integer.
        width: Attr = "width" as Count,
        followup_vectorized: Attr = "followupVectorized" as Followup,
        followup_epilogue: Attr = "followupEpilogue" as Followup,
        followup_all: Attr = "followupAll" as Followup,
    }

    /// How many iterations the vectorizer runs side by side.
    struct LoopInterleaveAttr = "llvm.loop_interleave", alias loop_interleave {
        /// An integer, which must be given.
        count: Attr = "count" as RequiredCount,
    }

    /// How the body is repeated.
    struct LoopUnrollAttr = "llvm.loop_unroll", alias loop_unroll {
        disable: bool = "disable" as Switch,
        /// The number of copies, as an integer.
        count: Attr = "count" as Count,
        /// Whether a loop is left alone if its number of iterations is known only at run time.
        runtime_disable: bool = "runtimeDisable" as Switch,
        /// Whether no loop is to remain.
        full: bool = "full" as Switch,
        followup_unrolled: Attr = "followupUnrolled" as Followup,
        followup_remainder: Attr = "followupRemainder" as Followup,
        followup_all: Attr = "followupAll" as Followup,
    }

    /// How an outer loop is unrolled, with the copies of its inner loop made into one.
    struct LoopUnrollAndJamAttr = "llvm.loop_unroll_and_jam", alias loop_unroll_and_jam {
        disable: bool = "disable" as Switch,
        /// The number of copies, as an integer.
        count: Attr = "count" as Count,
        followup_outer: Attr = "followupOuter" as Followup,
        followup_inner: Attr = "followupInner" as Followup,
        followup_remainder_outer: Attr = "followupRemainderOuter" as Followup,
        followup_remainder_inner: Attr = "followupRemainderInner" as Followup,
        followup_all: Attr = "followupAll" as Followup,
    }

    /// Whether what is the same in each iteration moves out of the loop. Triton writes it for
    /// `tl.range(…, disable_licm=True)`.
    struct LoopLicmAttr = "llvm.loop_licm", alias loop_licm {
        disable: bool = "disable" as Switch,
        /// Whether it is forbidden to make a second loop for the case that pointers do not overlap.
        versioning_disable: bool = "versioningDisable" as Switch,
    }

    /// Whether the loop is split into several, each with a part of the body.
    struct LoopDistributeAttr = "llvm.loop_distribute", alias loop_distribute {
        disable: bool = "disable" as Switch,
        followup_coincident: Attr = "followupCoincident" as Followup,
        followup_sequential: Attr = "followupSequential" as Followup,
        followup_fallback: Attr = "followupFallback" as Followup,
        followup_all: Attr = "followupAll" as Followup,
    }

    /// Whether an iteration starts before the last has ended.
    struct LoopPipelineAttr = "llvm.loop_pipeline", alias loop_pipeline {
        disable: bool = "disable" as Switch,
        /// The cycles from one start to the next, as an integer.
        initiation_interval: Attr = "initiationinterval" as Count,
    }

    /// How many iterations have been taken out of the loop.
    struct LoopPeeledAttr = "llvm.loop_peeled", alias loop_peeled {
        /// An integer.
        count: Attr = "count" as Count,
    }

    /// Whether a branch in the body becomes a choice between two loops.
    struct LoopUnswitchAttr = "llvm.loop_unswitch", alias loop_unswitch {
        /// Whether that is forbidden for a condition that stays the same on only one of its paths.
        partial_disable: bool = "partialDisable" as Switch,
    }

    /// A name for a set of memory accesses.
    struct AccessGroupAttr = "llvm.access_group", alias access_group {
        /// A distinct attribute, which tells this group from others. It must be given.
        id: Attr = "id" as Identity,
    }
}
