//! The two ops of the rocdl dialect that TTGIR for AMD GPUs holds. Both steer scheduling.

use smalti_ir::dialect::*;
use smalti_ir::interfaces::NameInBrackets;

/// A part of the rocdl dialect.
pub static DIALECT: Dialect =
    Dialect::new("rocdl").with_ops(&[OPS]).with_attributes(&[ATTRIBUTES]).partial();

enums! {
    /// Kinds of instruction.
    flags SchedGroupMask: i32 separator "|" {
        NONE = 0 => "none",
        /// Any that neither touches memory nor has another effect.
        NON_MEM_NON_SIDEEFFECT = 1 => "non_mem_non_sideeffect",
        /// Arithmetic in each lane.
        VALU = 2 => "valu",
        /// Arithmetic that a warp does once.
        SALU = 4 => "salu",
        /// Products of matrices.
        MFMA_WMMA = 8 => "mfma_wmma",
        /// Accesses to global memory.
        ALL_VMEM = 16 => "all_vmem",
        VMEM_READ = 32 => "vmem_read",
        VMEM_WRITE = 64 => "vmem_write",
        /// Accesses to shared memory.
        ALL_DS = 128 => "all_ds",
        DS_READ = 256 => "ds_read",
        DS_WRITE = 512 => "ds_write",
        TRANSCENDENTAL = 1024 => "transcendental",
        /// Copies between global and shared memory.
        LDSDMA = 2048 => "ldsdma",
        ALL = 4095 => "all",
    }
}

attributes! {
    /// Kinds of instruction, as in `#rocdl<sched_group_mask valu|salu>`.
    struct SchedGroupMaskAttr = "rocdl.sched_group_mask" {
        fields { value: SchedGroupMask }
        interfaces { NameInBrackets }
        format "$value"
    }
}

ops! {
    /// Sets how much the hardware prefers this warp to the others that are ready.
    op SetPrioOp = "rocdl.s.setprio" {
        attributes { priority: i16 }
        format "$priority attr-dict"
    }

    /// Keeps the compiler from moving instructions past it.
    op SchedBarrierOp = "rocdl.sched.barrier" {
        attributes {
            /// The kinds that may pass even so: a [`SchedGroupMaskAttr`], or its bits in an `i32`, as
            /// older releases write it.
            mask: Attr,
        }
        format "custom<mask>($mask) attr-dict"
        verify_signature verify_mask
    }
}

fn verify_mask(cx: &Context, op: SchedBarrierOp) -> Result<()> {
    let mask = op.mask(cx);
    ensure!(
        SchedGroupMaskAttr::accepts(cx, mask) || i32::accepts(cx, mask),
        "the mask must be a `#rocdl<sched_group_mask …>` or an `i32`, but is `{}`",
        mask.display(cx)
    );
    Ok(())
}

/// `valu|salu` or `6`
mod mask {
    use super::*;

    pub fn parse(p: &mut dyn OpParser, field: AttrField) -> Result<()> {
        if p.at_integer() {
            let bits = i32::parse_attr(p)?;
            return p.set_property(field, bits);
        }
        let value = ParameterValue::parse(p)?;
        p.set_property(field, SchedGroupMaskAttr { value })
    }

    pub fn print(cx: &Context, out: &mut dyn OpPrinter, op: Op, field: AttrField) {
        if let Some(SchedGroupMaskAttr { value }) = op.property_as(cx, field) {
            value.print(cx, out);
        } else if let Some(bits) = op.property_as::<i32>(cx, field) {
            out.write_integer(bits.into());
        }
    }
}
