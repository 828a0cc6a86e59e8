//! What a sparse dataflow analysis gives the solver, and what it gets back.

use std::cell::RefCell;

use smalti_ir::__private::OpInternals;
use smalti_ir::{Attr, Context, Op, Result, Value};

use super::solver::Solver;
use super::{OpMap, ValueMap};

/// What is known of a value. It needs no state for "nothing yet": the solver keeps track of that.
pub trait Lattice: Clone + PartialEq {
    /// What is known of a value that is either in this state or in `other`.
    ///
    /// If `other` adds nothing, the result must equal `self`. Repeated joins must stop changing, or the
    /// solver does not end: a lattice of ranges has to widen them.
    #[must_use]
    fn join(&self, other: &Self) -> Self;
}

/// A forward analysis that gives each value a state. It says what single ops do, and [`solve`] carries the
/// states through regions, branches and calls.
///
/// ```
/// use smalti::passes::analysis::{self, Lattice, SparseAnalysis, States};
/// use smalti::prelude::*;
///
/// /// Whether a value may depend on an argument of its function.
/// #[derive(Clone, Copy, Debug, PartialEq)]
/// struct Tainted(bool);
///
/// impl Lattice for Tainted {
///     fn join(&self, other: &Self) -> Self {
///         Self(self.0 || other.0)
///     }
/// }
///
/// struct Taint;
///
/// impl SparseAnalysis for Taint {
///     type State = Tainted;
///
///     fn entry_state(&mut self, _: &Context, _: Value) -> Tainted {
///         Tainted(true)
///     }
///
///     fn visit(&mut self, cx: &mut Context, op: Op, states: &States<Tainted>) -> Result<Vec<Tainted>> {
///         let is_tainted = !op.regions(cx).is_empty() || states.operands().iter().any(|it| it.0);
///         Ok(vec![Tainted(is_tainted); op.results(cx).len()])
///     }
/// }
///
/// let cx = &mut smalti::context();
/// let module = smalti::parse_module(cx, "func.func @f(%n: index, %x: f32) {
///     %one = arith.constant 1.0 : f32
///     %zero = arith.constant 0 : index
///     scf.for %i = %zero to %n step %zero iter_args(%a = %one, %b = %one) -> (f32, f32) {
///         scf.yield %x, %b : f32, f32
///     }
///     return
/// }")?;
/// let solution = analysis::solve(cx, module, &mut Taint)?;
/// let the_loop = module.walk(cx, WalkOrder::Pre).find(|op| op.results(cx).len() == 2).unwrap();
/// let states: Vec<_> = the_loop.results(cx).map(|result| solution.state(result)).collect();
/// assert_eq!(states, [Some(&Tainted(true)), Some(&Tainted(false))]);
/// # Ok::<(), Diagnostic>(())
/// ```
pub trait SparseAnalysis {
    /// What is known of each value.
    type State: Lattice;

    /// The state of a value that comes from where the solver cannot see, such as an argument of a public
    /// function. It must allow for anything that the value could be.
    fn entry_state(&mut self, cx: &Context, value: Value) -> Self::State;

    /// A state for each result of `op`, from those of its operands. It is asked again when one of them
    /// changes, and the answers are joined.
    ///
    /// It is not asked of ops without results, of ops with `RegionBranch`, or of calls that the solver
    /// follows. It is asked of other ops with regions, whose results may depend on more than their
    /// operands. It may make types and attributes, but must leave the IR as it found it.
    fn visit(
        &mut self,
        cx: &mut Context,
        op: Op,
        states: &States<'_, Self::State>,
    ) -> Result<Vec<Self::State>>;

    /// The state of an argument or a result that an op with `RegionBranch` makes itself, as a loop does
    /// its counter. By default it is the entry state.
    fn visit_non_forwarded(
        &mut self,
        cx: &Context,
        op: Op,
        value: Value,
        states: &States<'_, Self::State>,
    ) -> Self::State {
        let _ = (op, states);
        self.entry_state(cx, value)
    }

    /// The constant that a value in this state is. The solver leaves out the ways that constants rule out.
    /// By default it knows only those that constant ops define.
    fn constant(&self, state: &Self::State) -> Option<Attr> {
        let _ = state;
        None
    }
}

/// The states that a visit of one op can read.
#[derive(Debug)]
pub struct States<'a, S> {
    pub(super) operands: &'a [&'a S],
    pub(super) solution: &'a Solution<S>,
    /// The other values that were asked for.
    pub(super) asked: RefCell<Vec<Value>>,
}

impl<S> States<'_, S> {
    /// The states of the op's operands.
    pub fn operands(&self) -> &[&S] {
        self.operands
    }

    /// The state of any other value, such as one that an operand is made from. The op is visited again
    /// when that changes. The value must not be computed from the op's own results.
    ///
    /// On `None`, answer as for an entry state. If the value has only not got its state yet, the solver
    /// drops that answer.
    pub fn get(&self, value: Value) -> Option<&S> {
        self.asked.borrow_mut().push(value);
        self.solution.state(value)
    }
}

/// What [`solve`] found.
#[derive(Clone, Debug)]
pub struct Solution<S> {
    pub(super) states: ValueMap<S>,
    pub(super) executable: OpMap<()>,
}

impl<S> Solution<S> {
    /// The state of `value`, or `None` if no run can compute it.
    pub fn state(&self, value: Value) -> Option<&S> {
        self.states.get(value)
    }

    /// Whether control may reach the block that holds `op`.
    pub fn is_executable(&self, op: Op) -> bool {
        self.executable.contains_key(op)
    }
}

/// Finds the state of each value that `root` holds. It starts from the belief that nothing runs, and
/// follows only the ways that control can take, so a loop's values keep what holds of every iteration.
///
/// A private function that is only called gets the join of its calls' arguments, and all calls of a
/// function get the join of its returns. Each value is passed on once for each change of its state, so for
/// a lattice of bounded height the time is linear in the size of the IR.
pub fn solve<A: SparseAnalysis>(
    cx: &mut Context,
    root: impl Into<Op>,
    analysis: &mut A,
) -> Result<Solution<A::State>> {
    let root = root.into();
    root.check_live(cx)?;
    Solver::new(cx, root, analysis).run(cx)
}
