//! A loop nest whose iterations are threads that share tensors.

use smalti_ir::dialect::*;

use super::constant_integer;
use super::edges::{arguments, types};
use super::successors::PARALLEL_SUCCESSORS;
use super::syntax::*;
use crate::vector::index_list::IndexList;

ops! {
    /// Runs its body once for each point of a grid, as threads. The body takes the point and then
    /// the `outputs`, which all threads share and which are the results once all are done.
    ///
    /// Each bound and step is an entry of a static list. Where that holds [`DYNAMIC`], it is the
    /// next operand of the matching dynamic list.
    op ForallOp = "scf.forall" {
        operands {
            dynamic_lower_bound*: INDEX,
            dynamic_upper_bound*: INDEX,
            dynamic_step*: INDEX,
            outputs*: RANKED_TENSOR,
        }
        results { results*: ANY = outputs }
        attributes {
            staticLowerBound: &[i64],
            staticUpperBound: &[i64],
            staticStep: &[i64],
            /// The kind of hardware thread that runs each dimension.
            mapping?: &[Attr],
        }
        regions { region: one_block(forall_arguments) }
        traits { SingleBlock, AutomaticAllocationScope, RecursiveMemoryEffects }
        interfaces { LoopLike::new(&[ForallOp::REGION]), PARALLEL_SUCCESSORS }
        terminator InParallelOp
        syntax forall_syntax
        verify verify_forall
        verify verify_mapping
        builder_defaults { dynamic_lower_bound = &[], dynamic_upper_bound = &[], dynamic_step = &[] }
    }

    /// Ends a thread of `scf.forall`. The ops in its region write the thread's part of each shared
    /// tensor.
    op InParallelOp = "scf.forall.in_parallel" {
        regions { region: one_block }
        traits { Pure, Terminator, SingleBlock, NoTerminator, GraphRegions }
        parents { ForallOp }
        syntax in_parallel_syntax
        verify verify_in_parallel
    }
}

const LOWER_BOUNDS: IndexList =
    IndexList::new(ForallOp::DYNAMIC_LOWER_BOUND, ForallOp::STATIC_LOWER_BOUND);
const UPPER_BOUNDS: IndexList =
    IndexList::new(ForallOp::DYNAMIC_UPPER_BOUND, ForallOp::STATIC_UPPER_BOUND);
const STEPS: IndexList = IndexList::new(ForallOp::DYNAMIC_STEP, ForallOp::STATIC_STEP);

impl ForallOp {
    /// How many dimensions the grid has.
    #[track_caller]
    pub fn rank(self, cx: &Context) -> usize {
        self.static_lower_bound(cx).len()
    }
}

fn forall_arguments(cx: &Context, op: ForallOp, _: usize) -> Vec<Type> {
    std::iter::repeat_n(Type::INDEX, op.rank(cx)).chain(types(cx, op.outputs(cx))).collect()
}

fn verify_forall(cx: &Context, op: ForallOp) -> Result<()> {
    let rank = op.rank(cx);
    let wanted = forall_arguments(cx, op, 0).into_iter();
    let taken = types(cx, arguments(cx, op.region(cx)));
    ensure!(
        taken.clone().eq(wanted.clone()),
        "the body must take the indices and then the outputs, {}, but takes {}",
        TypeList::new(cx, wanted),
        TypeList::new(cx, taken)
    );
    let lists = [(LOWER_BOUNDS, "lower bound"), (UPPER_BOUNDS, "upper bound"), (STEPS, "step")];
    for (list, noun) in lists {
        let count = list.entries(cx, *op).len();
        ensure!(count == rank, "it needs {}, but has {count}", counted(rank, noun));
        list.check(cx, *op, noun)?;
    }
    Ok(())
}

/// The attributes that map loops to hardware are in the part of gpu that is kept as text.
fn verify_mapping(cx: &Context, op: ForallOp) -> Result<()> {
    let mapping = op.mapping(cx).unwrap_or_default();
    let mut masks = 0;
    for entry in mapping {
        match entry.kind(cx) {
            AttrKind::Opaque { dialect, body, .. } if dialect.as_bytes(cx) == b"gpu" => {
                masks += usize::from(body.as_bytes(cx).starts_with(b"mask<"));
            }
            _ => bail!("`mapping` must hold gpu's mappings, but holds `{}`", entry.display(cx)),
        }
    }
    ensure!(masks <= 1, "`mapping` can hold one mask, but holds {masks}");
    let (rank, mapped) = (op.rank(cx), mapping.len() - masks);
    ensure!(
        mapping.is_empty() || mapped == rank,
        "`mapping` must map {}, but maps {mapped}",
        counted(rank, "dimension")
    );
    Ok(())
}

/// The one op that can stand here belongs to a dialect that is not declared, so only its name is
/// known.
fn verify_in_parallel(cx: &Context, op: InParallelOp) -> Result<()> {
    const INSERT: &str = "tensor.parallel_insert_slice";
    for name in op.region(cx).ops(cx).map(|nested| nested.name(cx)) {
        ensure!(
            name.identifier(cx).as_bytes(cx) == INSERT.as_bytes(),
            "it can hold only `{INSERT}`, but holds `{}`",
            name.display(cx)
        );
    }
    Ok(())
}

/// `(%i) = (0) to (%n) step (2) shared_outs(%o = %t) -> (tensor<4xf32>) {…}`, or `(%i) in (%n) …`
/// for loops that count from zero by one.
mod forall_syntax {
    use super::*;

    pub fn parse(p: &mut dyn OpParser) -> Result<()> {
        let arguments = parse_header(p)?;
        p.parse_region(ForallOp::REGION, &arguments)?;
        p.parse_attr_dict()
    }

    /// Apart from `parse`, whose frame stays on the stack for each level of nesting.
    fn parse_header(p: &mut dyn OpParser) -> Result<Vec<Argument>> {
        let mut arguments = parse_induction_variables(p)?;
        if p.eat("in") {
            UPPER_BOUNDS.parse(p, "(", ")")?;
            p.set_property(ForallOp::STATIC_LOWER_BOUND, vec![0i64; arguments.len()].as_slice())?;
            p.set_property(ForallOp::STATIC_STEP, vec![1i64; arguments.len()].as_slice())?;
        } else {
            for (token, list) in [("=", LOWER_BOUNDS), ("to", UPPER_BOUNDS), ("step", STEPS)] {
                p.expect(token)?;
                list.parse(p, "(", ")")?;
            }
        }
        let start = p.position();
        if p.eat("shared_outs") {
            let mut shared = parse_bindings(p, ForallOp::OUTPUTS)?;
            let types = p.parse_optional_arrow_types()?;
            type_bindings(p, ForallOp::OUTPUTS, &mut shared, &types)
                .map_err(|error| p.locate(start, error))?;
            arguments.append(&mut shared);
        }
        Ok(arguments)
    }

    fn is_all(cx: &Context, op: Op, list: IndexList, value: i64) -> bool {
        list.entries(cx, op).iter().all(|&entry| entry == value || entry == DYNAMIC)
            && list.operands(cx, op).iter().all(|&each| constant_integer(cx, each) == Some(value))
    }

    pub fn print(cx: &Context, out: &mut dyn OpPrinter, op: ForallOp) {
        let region = op.region(cx);
        let (counters, shared) =
            arguments(cx, region).split_at_checked(op.rank(cx)).unwrap_or_default();
        write_tuple(out, " ", counters);
        if is_all(cx, *op, LOWER_BOUNDS, 0) && is_all(cx, *op, STEPS, 1) {
            UPPER_BOUNDS.print(cx, out, *op, " in (", ")");
        } else {
            LOWER_BOUNDS.print(cx, out, *op, " = (", ")");
            UPPER_BOUNDS.print(cx, out, *op, " to (", ")");
            STEPS.print(cx, out, *op, " step (", ")");
        }
        write_bindings(out, " shared_outs", shared, op.outputs(cx));
        write_result_tuple(cx, out, *op);
        write_body(out, region, needs_terminator(cx, *op, region));
        let placed =
            [ForallOp::STATIC_LOWER_BOUND, ForallOp::STATIC_UPPER_BOUND, ForallOp::STATIC_STEP];
        out.write_attr_dict(*op, &placed);
    }
}

/// `{…}`, which has its one block even if nothing is written in it.
mod in_parallel_syntax {
    use super::*;

    pub fn parse(p: &mut dyn OpParser) -> Result<()> {
        let region = p.parse_region(InParallelOp::REGION, &[])?;
        if region.is_empty(p.context()) {
            region.append_block(p.context_mut());
        }
        p.parse_attr_dict()
    }

    pub fn print(cx: &Context, out: &mut dyn OpPrinter, op: InParallelOp) {
        out.write(" ");
        out.write_region(op.region(cx), RegionStyle::FULL);
        out.write_attr_dict(*op, &[]);
    }
}
