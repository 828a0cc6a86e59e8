//! The syntax of `func.call_indirect`: `%f(%x) arg_attrs = […], res_attrs = […] : (i32) -> f32`.

use smalti_ir::dialect::*;

use super::CallIndirectOp;

const CLAUSES: [(&str, AttrField); 2] =
    [("arg_attrs", CallIndirectOp::ARG_ATTRS), ("res_attrs", CallIndirectOp::RES_ATTRS)];

pub(super) fn parse(p: &mut dyn OpParser) -> Result<()> {
    p.parse_operand_into(CallIndirectOp::CALLEE)?;
    p.expect("(")?;
    p.parse_operands(CallIndirectOp::ARGUMENTS)?;
    p.expect(")")?;
    if CLAUSES.iter().any(|(name, _)| p.at(name)) {
        parse_clauses(p)?;
    }
    p.parse_attr_dict()?;
    p.expect(":")?;
    let start = p.position();
    let ty = p.parse_type()?;
    let Some(function) = ty.as_function(p.context()).cloned() else {
        let found = ty.display(p.context());
        return Err(p.error_at(start, format_args!("expected a function type, but got `{found}`")));
    };
    p.add_types(CallIndirectOp::CALLEE, [ty]);
    p.add_types(CallIndirectOp::ARGUMENTS, function.inputs);
    p.add_types(CallIndirectOp::OUTPUTS, function.results);
    Ok(())
}

fn parse_clauses(p: &mut dyn OpParser) -> Result<()> {
    let mut seen = Vec::new();
    p.parse_separated(|p| {
        let Some((name, field)) = CLAUSES.into_iter().find(|(name, _)| p.eat(name)) else {
            return Err(p.expected("`arg_attrs` or `res_attrs`"));
        };
        ensure!(!seen.contains(&field), "`{name}` is given twice");
        seen.push(field);
        p.expect("=")?;
        if !p.at("[") && !p.at("#") {
            return Err(p.expected("an array"));
        }
        let value = p.parse_attr()?;
        p.set_property_attr(field, value);
        Ok(())
    })
    .map(drop)
}

pub(super) fn print(cx: &Context, out: &mut dyn OpPrinter, call: CallIndirectOp) {
    out.write(" ");
    out.write_operand(call.callee(cx));
    out.write("(");
    out.write_operands(call.arguments(cx));
    out.write(")");
    let mut separator = " ";
    for (name, field) in CLAUSES {
        if let Some(value) = call.property(cx, field) {
            out.write(separator);
            out.write_named_attr(name.as_bytes(), value);
            separator = ", ";
        }
    }
    out.write_attr_dict(*call, &CLAUSES.map(|(_, field)| field));
    out.write(" : ");
    out.write_type(call.callee(cx).ty(cx));
}
