//! The memories that a memref can lie in.

use smalti_ir::dialect::*;

use super::CoreType;

enums! {
    /// A kind of memory. A memref names its own with a [`MemorySpaceAttr`].
    enum MemorySpace: i32 {
        /// Left for the compiler to choose.
        Any = 0xFFFF_FFFF => "any",
        /// A core's memory for vectors.
        Vmem = 0 => "vmem",
        /// A core's memory for scalars.
        Smem = 1 => "smem",
        /// The device's main memory.
        Hbm = 2 => "hbm",
        /// The on-chip memory that some TensorCores have between HBM and VMEM.
        Cmem = 3 => "cmem",
        /// A core's memory for semaphores.
        SemaphoreMem = 4 => "semaphore_mem",
        /// The memory that a SparseCore's vector subcores share.
        VmemShared = 5 => "vmem_shared",
        /// The host's memory.
        Host = 6 => "host",
    }
}

attributes! {
    /// The memory space of a memref, as in `#tpu.memory_space<vmem, tc>`.
    struct MemorySpaceAttr = "tpu.memory_space" {
        fields {
            /// The kind of memory.
            space: MemorySpace,
            /// The kind of core that the memory belongs to. If unset, it is the one that uses it.
            core_type: Option<CoreType> = None,
        }
        syntax syntax
        verify verify_owner
    }
}

impl MemorySpaceAttr {
    /// The memory space of the memref type `ty`, if it has one of this dialect.
    pub fn of(cx: &Context, ty: Type) -> Option<Self> {
        ty.memory_space(cx)?.cast(cx)
    }
}

fn verify_owner(_: &Context, attr: &MemorySpaceAttr) -> Result<()> {
    let (space, Some(core)) = (attr.space, attr.core_type) else { return Ok(()) };
    let has_it = match space {
        MemorySpace::Smem | MemorySpace::SemaphoreMem => true,
        MemorySpace::Vmem => core != CoreType::ScalarSubcore,
        MemorySpace::Cmem => core == CoreType::TensorCore,
        MemorySpace::Any | MemorySpace::Hbm | MemorySpace::VmemShared | MemorySpace::Host => false,
    };
    ensure!(has_it, "the core `{core}` has no `{space}` of its own");
    Ok(())
}

/// Whether the memref type `ty` says that it lies in `space`, of whichever core.
pub(super) fn lies_in(cx: &Context, ty: Type, space: MemorySpace) -> bool {
    MemorySpaceAttr::of(cx, ty).is_some_and(|attr| attr.space == space)
}

/// The kind of core that owns `memref`, for an op that runs on `user`.
pub(super) fn owner(cx: &Context, memref: Value, user: CoreType) -> CoreType {
    MemorySpaceAttr::of(cx, memref.ty(cx)).and_then(|attr| attr.core_type).unwrap_or(user)
}

/// By hand, because MLIR reads a comma with no core after it.
mod syntax {
    use super::*;

    pub fn parse(p: &mut dyn AsmParser) -> Result<MemorySpaceAttr> {
        p.expect("<")?;
        let mut attr = MemorySpaceAttr::new(ParameterValue::parse(p)?);
        if p.eat(",") && !p.at(">") {
            attr.core_type = ParameterValue::parse(p)?;
        }
        p.expect(">").map(|()| attr)
    }

    pub fn print(cx: &Context, out: &mut dyn AsmWriter, attr: &MemorySpaceAttr) {
        out.write("<");
        ParameterValue::print(&attr.space, cx, out);
        if let Some(core) = attr.core_type {
            out.write(", ");
            ParameterValue::print(&core, cx, out);
        }
        out.write(">");
    }
}
