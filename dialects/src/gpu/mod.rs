//! The one op of the gpu dialect that Triton kernels hold.

use smalti_ir::dialect::*;

/// A part of the gpu dialect.
pub static DIALECT: Dialect =
    Dialect::new("gpu").with_ops(&[OPS]).with_types(&[TYPES]).with_attributes(&[ENUMS]).partial();

enums! {
    /// A kind of memory on a GPU.
    enum AddressSpace: "gpu.address_space" {
        /// What all threads share.
        Global = 1 => "global",
        /// What the threads of one workgroup share.
        Workgroup = 2 => "workgroup",
        /// What one thread has to itself.
        Private = 3 => "private",
        /// What all threads can read and none can write.
        Constant = 4 => "constant",
    }

    /// The threads that meet at a barrier.
    enum BarrierScope: "gpu.barrier_scope" {
        /// A warp, or wavefront.
        Subgroup = 1 => "subgroup",
        /// A thread block.
        Workgroup = 2 => "workgroup",
        /// Workgroups that are scheduled together.
        Cluster = 3 => "cluster",
    }
}

types! {
    /// A barrier at which only some subgroups of a workgroup meet.
    struct NamedBarrierType = "gpu.named_barrier";
}

const NAMED_BARRIER: TypeConstraint =
    TypeConstraint::new("`!gpu.named_barrier`", |cx, ty| ty.is::<NamedBarrierType>(cx));

ops! {
    /// Waits until all threads of the scope are here, and see what the others wrote before.
    op BarrierOp = "gpu.barrier" {
        operands { named_barrier?: NAMED_BARRIER }
        attributes {
            /// The memories whose writes become visible, if not all.
            address_spaces?: Vec<AddressSpace>,
            scope: BarrierScope = BarrierScope::Workgroup,
        }
        format "oilist(`named` `(` $named_barrier `:` type($named_barrier) `)` \
                | `memfence` $address_spaces | `scope` $scope) attr-dict"
        verify verify_barrier
        canonicalize { erase_repeated_barrier }
    }
}

fn verify_barrier(cx: &Context, op: BarrierOp) -> Result<()> {
    ensure!(
        op.named_barrier(cx).is_none() || op.scope(cx) == BarrierScope::Workgroup,
        "the scope of a named barrier must be `workgroup`, but is `{}`",
        op.scope(cx)
    );
    Ok(())
}

/// Erases a barrier that directly follows an equal one. A named barrier stays, since other subgroups
/// may count how often it is reached.
fn erase_repeated_barrier(r: &mut Rewriter, op: BarrierOp) -> Result<()> {
    let is_alike = |other: BarrierOp| {
        other.named_barrier(r).is_none() && other.properties(r) == op.properties(r)
    };
    let repeats = op.previous(r).and_then(|previous| previous.cast(r)).is_some_and(is_alike);
    if repeats && op.named_barrier(r).is_none() { r.erase(op) } else { Ok(()) }
}
