//! The parts of custom forms that several ops share.

use smalti_ir::dialect::*;

/// Nothing, `[]` or `[%dependency]`. The brackets say that the op gives a token.
pub mod token {
    use super::*;

    pub fn parse(p: &mut dyn OpParser, dependency: OperandField, token: ValueField) -> Result<()> {
        if !p.eat("[") {
            return Ok(());
        }
        let ty = crate::ttng::rules::async_token(p.context_mut())?;
        p.add_type(token, ty);
        if p.at("%") {
            p.parse_operand_into(dependency)?;
        }
        p.expect("]")
    }

    pub fn print(
        cx: &Context,
        out: &mut dyn OpPrinter,
        op: Op,
        dependency: OperandField,
        token: ValueField,
    ) {
        if op.value_group(cx, token).next().is_some() {
            out.write("[");
            out.write_operands(op.operand_group(cx, dependency));
            out.write("]");
        }
    }
}

/// `, %barrier[%predicate]`, any number of times.
pub mod barriers {
    use super::*;

    pub fn parse(
        p: &mut dyn OpParser,
        barriers: OperandField,
        predicates: OperandField,
    ) -> Result<()> {
        while p.eat(",") {
            p.parse_operand_into(barriers)?;
            p.expect("[")?;
            p.parse_operand_into(predicates)?;
            p.expect("]")?;
        }
        Ok(())
    }

    pub fn print(
        cx: &Context,
        out: &mut dyn OpPrinter,
        op: Op,
        barriers: OperandField,
        predicates: OperandField,
    ) {
        let predicates = op.operand_group(cx, predicates);
        for (&barrier, &predicate) in op.operand_group(cx, barriers).iter().zip(predicates) {
            out.write(", ");
            out.write_operand(barrier);
            out.write("[");
            out.write_operand(predicate);
            out.write("]");
        }
    }
}

/// Whether the op takes a token but gives none, which [`token`] cannot spell.
pub fn takes_token_only(cx: &Context, op: Op) -> bool {
    let is_token = |ty: Type| ty.is::<crate::ttg::AsyncTokenType>(cx);
    !op.results(cx).types(cx).any(is_token)
        && op.operands(cx).iter().any(|value| is_token(value.ty(cx)))
}
