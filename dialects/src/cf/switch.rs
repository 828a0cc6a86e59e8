//! `cf.switch`. Successor 0 is the default, so case `i` is successor `i + 1`.

use smalti_ir::dialect::*;
use smalti_ir::interfaces::KnownConstants;
use smalti_ir::{ApInt, DenseElements, Scalar};

use super::edge::{forward_uniform_arguments, skip_forwarding_blocks};
use super::segments;
use super::simplify_switch::{drop_needless_cases, take_known_case};

ops! {
    /// Goes to the destination of the case that equals `flag`, or else to the default one.
    ///
    /// Its builder takes the cases one by one, through [`SwitchBuilder::case`].
    op SwitchOp = "cf.switch" {
        operands {
            flag: SIGNLESS_INTEGER,
            default_operands*: ANY,
            /// The operands of all cases.
            case_operands*: ANY,
        }
        attributes {
            /// Dense integers of the flag's type, one for each case.
            case_values?: Attr,
            /// How many operands each case has.
            case_operand_segments: &[i32],
        }
        successors { default_destination, case_destinations* }
        traits { Pure, Terminator }
        interfaces {
            Branch::custom(forwarded_operands, set_forwarded_operands).with_known_successor(known_case)
        }
        syntax syntax
        generic_if has_unspellable_cases
        verify verify_switch
        canonicalize { take_known_case, drop_needless_cases }
        canonicalize { skip_forwarding_blocks, forward_uniform_arguments }
        builder_defaults { case_operands = &[], case_operand_segments = &[], case_destinations = &[] }
    }
}

impl SwitchBuilder<'_> {
    pub(super) fn flag(&self) -> Value {
        self.flag
    }
}

impl SwitchOp {
    /// The operands of each case.
    pub fn case_operand_lists(self, cx: &Context) -> impl Iterator<Item = &[Value]> {
        segments::split(self.case_operands(cx), self.case_operand_segments(cx))
    }

    pub(super) fn dense_case_values(self, cx: &Context) -> Option<&DenseElements> {
        self.case_values(cx)?.cast(cx)
    }
}

fn set_forwarded_operands(cx: &mut Context, op: Op, lists: &[&[Value]]) -> Result<()> {
    let op: SwitchOp = op.required(cx, op.cast(cx));
    let sizes: Vec<_> = lists[1..].iter().map(|list| list.len() as i32).collect();
    op.set_default_operands(cx, lists[0])?;
    op.set_case_operands(cx, &lists[1..].concat())?;
    op.set_case_operand_segments(cx, &sizes)
}

fn forwarded_operands(cx: &Context, op: Op, successor: usize) -> &[Value] {
    let Some(op) = op.cast::<SwitchOp>(cx) else { return &[] };
    match successor.checked_sub(1) {
        None => op.default_operands(cx),
        Some(case) => op
            .property(cx, SwitchOp::CASE_OPERAND_SEGMENTS)
            .and_then(|sizes| segments::nth(cx, op.case_operands(cx), sizes, case))
            .unwrap_or_default(),
    }
}

fn known_case(cx: &Context, op: Op, known: KnownConstants<'_>) -> Option<usize> {
    let op: SwitchOp = op.cast(cx)?;
    let flag: Scalar = known(op.flag(cx))?.cast(cx)?;
    let mut cases = 0..op.case_destinations(cx).len();
    let case = cases.find(|&case| op.case_value(cx, case).as_ref() == Some(&flag));
    // The default is the first successor.
    Some(case.map_or(0, |case| case + 1))
}

fn verify_switch(cx: &Context, op: SwitchOp) -> Result<()> {
    let (sizes, cases) = (op.case_operand_segments(cx), op.case_destinations(cx).len());
    segments::verify("case_operand_segments", op.case_operands(cx), sizes)?;
    ensure!(
        sizes.len() >= cases,
        "`case_operand_segments` needs a size for each case, {cases}, but has {}",
        sizes.len()
    );
    let Some(values) = op.case_values(cx) else {
        ensure!(cases == 0, "it has {}, but no `case_values`", counted(cases, "case"));
        return Ok(());
    };
    let flag = op.flag(cx).ty(cx);
    let ty = op.dense_case_values(cx).map(DenseElements::ty);
    let Some(ty) = ty.filter(|ty| ty.element(cx) == Some(flag)) else {
        bail!(
            "`case_values` must be dense elements of the flag's type, `{}`, but is `{}`",
            flag.display(cx),
            values.display(cx)
        );
    };
    ensure!(
        ty.element_count(cx) == i64::try_from(cases).ok(),
        "`case_values` needs a value for each case, {cases}, but has the type `{}`",
        ty.display(cx)
    );
    Ok(())
}

/// The custom form reads back as a fixed vector of rank 1, with exactly one segment size for each case.
/// Any other valid switch must be printed in the generic form.
fn has_unspellable_cases(cx: &Context, op: SwitchOp) -> bool {
    let is_plain =
        |ty: Type| ty.is_vector(cx) && !ty.is_scalable(cx) && ty.shape_or_empty(cx).len() == 1;
    op.case_operand_segments(cx).len() != op.case_destinations(cx).len()
        || op.dense_case_values(cx).is_some_and(|values| !is_plain(values.ty()))
}

/// `%flag : i32, [default: ^a(%x : f32), 7: ^b]`, with a line for each destination.
mod syntax {
    use super::*;

    pub(super) fn parse(p: &mut dyn OpParser) -> Result<()> {
        p.parse_operand_into(SwitchOp::FLAG)?;
        p.expect(":")?;
        let start = p.position();
        let ty = p.parse_type()?;
        if !ty.is_integer(p.context()) {
            let found = ty.display(p.context());
            return Err(
                p.error_at(start, format_args!("the flag must be an integer, but is `{found}`"))
            );
        }
        p.add_type(SwitchOp::FLAG.into(), ty);
        p.expect(",")?;
        p.expect("[")?;
        p.expect("default")?;
        parse_destination(p, SwitchOp::DEFAULT_DESTINATION, SwitchOp::DEFAULT_OPERANDS)?;
        let (mut values, mut sizes) = (Vec::new(), Vec::new());
        while p.eat(",") {
            values.push(Scalar::Integer(parse_case_value(p, ty)?));
            sizes.push(parse_destination(p, SwitchOp::CASE_DESTINATIONS, SwitchOp::CASE_OPERANDS)?);
        }
        p.expect("]")?;

        p.set_property(SwitchOp::CASE_OPERAND_SEGMENTS, sizes.as_slice())?;
        if !values.is_empty() {
            let vector = Type::vector(p.context_mut(), &[values.len() as i64], ty)?;
            let values = DenseElements::from_scalars(p.context(), vector, values)?;
            p.set_property(SwitchOp::CASE_VALUES, values)?;
        }
        p.parse_attr_dict()
    }

    fn parse_case_value(p: &mut dyn OpParser, ty: Type) -> Result<ApInt> {
        if p.at("true") || p.at("false") {
            let width = ty.width(p.context()).unwrap_or_default();
            // `true` is all ones, at any width.
            return Ok(ApInt::wrapping(width, -i128::from(p.parse_bool()?)));
        }
        if p.at_integer()
            && let AttrKind::Integer { value, .. } = p.parse_attr_of_type(ty)?.kind(p.context())
        {
            return Ok(value.clone());
        }
        Err(p.expected("an integer"))
    }

    /// Reads `: ^block(%x : f32)`, and returns the number of operands.
    fn parse_destination(
        p: &mut dyn OpParser,
        block: SuccessorField,
        operands: OperandField,
    ) -> Result<i32> {
        p.expect(":")?;
        p.parse_successor(block)?;
        if !p.eat("(") {
            return Ok(0);
        }
        let size = segments::parse_list(p, operands)?;
        p.expect(")").map(|()| size)
    }

    pub(super) fn print(cx: &Context, out: &mut dyn OpPrinter, op: SwitchOp) {
        out.write(" ");
        segments::print_list(cx, out, &[op.flag(cx)]);
        out.write(", [");
        out.write_newline();
        out.write("  default");
        print_destination(cx, out, op.default_destination(cx), op.default_operands(cx));
        if let Some(values) = op.dense_case_values(cx) {
            let cases = op.case_destinations(cx).iter().zip(op.case_operand_lists(cx));
            for (index, (&block, operands)) in cases.enumerate() {
                out.write(",");
                out.write_newline();
                out.write("  ");
                if let Some(Scalar::Integer(value)) = values.scalar(index) {
                    out.write(&value.to_literal(Signedness::Signed));
                }
                print_destination(cx, out, block, operands);
            }
            out.write_newline();
        }
        out.write("]");
        out.write_attr_dict(*op, &[SwitchOp::CASE_VALUES, SwitchOp::CASE_OPERAND_SEGMENTS]);
    }

    fn print_destination(cx: &Context, out: &mut dyn OpPrinter, block: Block, operands: &[Value]) {
        out.write(": ");
        out.write_successor(block);
        if !operands.is_empty() {
            out.write("(");
            segments::print_list(cx, out, operands);
            out.write(")");
        }
    }
}
