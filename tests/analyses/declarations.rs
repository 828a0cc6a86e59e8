//! Reading an op's declaration.

use smalti::dialects::{cf, func, scf};
use smalti::prelude::*;
use smalti::spec::FieldSpec;

/// The fields as `ops!` spells them.
fn spelled<F: Copy>(fields: impl Iterator<Item = FieldSpec<F>>) -> Vec<String> {
    let spell = |field: FieldSpec<F>| match (field.is_optional(), field.is_variadic()) {
        (true, _) => format!("{}?", field.name()),
        (_, true) => format!("{}*", field.name()),
        _ => field.name().to_owned(),
    };
    fields.map(spell).collect()
}

#[test]
fn each_kind_of_field_is_listed() {
    let (switch, branch) = (scf::IndexSwitchOp::spec(), cf::SwitchOp::spec());
    assert_eq!(spelled(switch.operand_fields()), ["arg"]);
    assert_eq!(spelled(switch.result_fields()), ["results*"]);
    assert_eq!(spelled(switch.region_fields()), ["default_region", "case_regions*"]);
    assert_eq!(spelled(branch.successor_fields()), ["default_destination", "case_destinations*"]);
    assert_eq!(
        spelled(branch.attr_fields()),
        ["case_values?", "case_operand_segments", "operandSegmentSizes"]
    );
    assert_eq!(switch.terminator(), Some(scf::YieldOp::spec()));
    assert!(func::ReturnOp::spec().parents().eq([func::FuncOp::spec()]));
}

#[test]
fn a_field_leads_to_its_rules_and_to_an_ops_values() -> Result<()> {
    let cx = &mut smalti::context();
    let text = "func.func @f(%c: i1, %x: f32) { cf.cond_br %c, ^a, ^b(%x : f32) {it} ^a: return ^b(%y: f32): return }";
    let module = smalti::parse_module(cx, text)?;
    let op = crate::labelled(cx, module, "it");
    let operands: Vec<_> = cf::CondBranchOp::spec().operand_fields().collect();
    let sizes: Vec<_> = operands.iter().map(|it| op.operand_group(cx, it.field()).len()).collect();
    assert_eq!(sizes, [1, 0, 1]);
    let condition = operands[0].constraint();
    assert!(condition.accepts(cx, Type::I1) && !condition.accepts(cx, Type::I32));

    let poison = smalti::dialects::ub::PoisonOp::spec();
    let value = poison.attr_fields().next().unwrap();
    assert!(value.has_default() && value.description().contains("#ub.poison"));
    assert!(poison.result_fields().all(|result| result.constraint().accepts(cx, Type::F32)));
    Ok(())
}
