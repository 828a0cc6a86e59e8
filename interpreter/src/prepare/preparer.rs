//! What a meaning works with.

use std::ops::Deref;

use foldhash::{HashMap, HashSet};
use smalti_ir::interfaces::Callable;
use smalti_ir::spec::Traits;
use smalti_ir::{Block, Context, Identifier, Op, Result, SymbolTables, Type, Value, bail, ensure};

use super::code::Step;
use super::{Code, Function, FunctionId, Label, Meanings, Next, Slot, Transfer};
use crate::limits::LANES_IN_A_STEP;
use crate::{Datum, Element, Fault, FaultKind, Limits, Machine, Shaped};

/// Collects the steps of the op that is being prepared. It dereferences to the [`Context`].
///
/// A meaning decodes its op here, once. What it leaves to a step is done each time that the op runs,
/// on a [`Machine`].
///
/// ```
/// use smalti::dialects::arith::DivUIOp;
/// use smalti::run::meaning::{Datum, Meanings, Preparer};
///
/// // For the sake of argument, let a division by zero give zero.
/// fn divide(p: &mut Preparer, op: DivUIOp) -> smalti::Result<()> {
///     let (lhs, rhs, result) = (p.slot(op.lhs(p)), p.slot(op.rhs(p)), p.slot(op.result(p)));
///     p.step(move |m| {
///         let dividend: u32 = m.scalar(lhs, "the dividend")?;
///         let divisor: u32 = m.scalar(rhs, "the divisor")?;
///         m.set(result, Datum::splat(dividend.checked_div(divisor).unwrap_or(0)));
///         Ok(())
///     });
///     Ok(())
/// }
///
/// let cx = &mut smalti::context();
/// let text = "func.func @f(%x: i32) -> i32 { %0 = arith.divui %x, %x : i32 return %0 : i32 }";
/// let module = smalti::parse_module(cx, text)?;
/// let launch = smalti::run::function(cx, module).meanings(Meanings::new().with(divide));
/// assert_eq!(launch.run((0,))?.result::<u32>(0)?, 0);
/// # Ok::<(), smalti::Diagnostic>(())
/// ```
pub struct Preparer<'a> {
    pub(super) cx: &'a Context,
    pub(super) meanings: &'a Meanings,
    pub(super) limits: Limits,
    pub(super) traces: bool,
    symbols: SymbolTables,
    /// The functions that have been referred to, by their ids, and the other way round.
    functions: Vec<Op>,
    function_ids: HashMap<Op, FunctionId>,
    /// Whether the error on its way out is about a limit, and not about a meaning.
    pub(super) is_past_limit: bool,
    pub(super) current: Draft,
}

/// The function that is being prepared.
#[derive(Default)]
pub(super) struct Draft {
    pub op: Option<Op>,
    pub steps: Vec<Step>,
    pub labels: Vec<Option<usize>>,
    pub initial_slots: Vec<Datum>,
    pub slots: HashMap<Value, Slot>,
    pub block_labels: HashMap<Block, Label>,
    /// The most lanes in a value of the current op.
    pub lanes: usize,
    pub live_bytes: usize,
    pub peak_bytes: usize,
}

impl<'a> Preparer<'a> {
    pub(super) fn new(
        cx: &'a Context,
        meanings: &'a Meanings,
        limits: Limits,
        traces: bool,
    ) -> Self {
        Self {
            cx,
            meanings,
            limits,
            traces,
            symbols: SymbolTables::new(),
            functions: Vec::new(),
            function_ids: HashMap::default(),
            is_past_limit: false,
            current: Draft::default(),
        }
    }

    pub(super) fn prepare_all(mut self, entries: &[Op]) -> Result<Code, Fault> {
        let entries = entries.iter().map(|&entry| self.function_id(entry)).collect();
        let mut prepared = Vec::new();
        // Preparing one function may add others to the list.
        while let Some(&op) = self.functions.get(prepared.len()) {
            match self.prepare_function(op) {
                Ok(function) => prepared.push(function),
                Err(error) => {
                    let kind =
                        if self.is_past_limit { FaultKind::Limit } else { FaultKind::Unsupported };
                    return Err(Fault::from_diagnostic(kind, error).located(self.cx, op, None));
                }
            }
        }
        Ok(Code { functions: prepared, entries })
    }

    fn prepare_function(&mut self, op: Op) -> Result<Function> {
        let cx = self.cx;
        let body = op.interface::<Callable>(cx).and_then(|callable| callable.body(cx, op));
        let Some((body, entry)) = body.and_then(|body| Some((body, body.entry_block(cx)?))) else {
            bail!("it has no body to run");
        };
        self.current = Draft { op: Some(op), ..Draft::default() };
        let parameters = self.slots(entry.arguments(cx).iter().copied());
        self.blocks(body, &mut |p, values, _| {
            let is_return =
                p.current.op.is_some_and(|last| last.has_traits(cx, Traits::ReturnLike));
            ensure!(is_return, "it ends a function but is no return, and has no meaning");
            p.control(move |m| {
                m.passed.extend(values.iter().map(|&slot| m.slots[slot.0 as usize].clone()));
                Ok(Next::Transfer(Transfer::Return))
            });
            Ok(())
        })?;

        let draft = std::mem::take(&mut self.current);
        let Some(labels) = draft.labels.into_iter().collect() else {
            bail!("a meaning made a label and never placed it");
        };
        let Draft { steps, initial_slots, peak_bytes, .. } = draft;
        let peak_bytes = peak_bytes.saturating_add(size_of_val(&*initial_slots));
        Ok(Function { op, steps, labels, parameters, initial_slots, peak_bytes })
    }

    /// The context, for longer than a borrow of the preparer lasts.
    pub fn cx(&self) -> &'a Context {
        self.cx
    }

    /// The lanes that a value has.
    ///
    /// # Errors
    ///
    /// If its type has no meaning as lanes.
    pub fn shaped(&self, value: Value) -> Result<Shaped> {
        self.shaped_type(value.ty(self.cx))
    }

    /// The lanes that the values of a type have.
    pub fn shaped_type(&self, ty: Type) -> Result<Shaped> {
        self.meanings.shaped(self.cx, ty)
    }

    /// Where a value lies.
    pub fn slot(&mut self, value: Value) -> Slot {
        if let Some(&slot) = self.current.slots.get(&value) {
            return slot;
        }
        let slot = self.temporary();
        self.current.slots.insert(value, slot);
        slot
    }

    /// Where each of some values lies.
    pub fn slots(&mut self, values: impl IntoIterator<Item = Value>) -> Vec<Slot> {
        values.into_iter().map(|value| self.slot(value)).collect()
    }

    /// A slot that belongs to no value, for what the steps of one op pass among themselves.
    pub fn temporary(&mut self) -> Slot {
        self.current.initial_slots.push(Datum::default());
        Slot(self.current.initial_slots.len() as u32 - 1)
    }

    /// Makes a slot hold `datum` from the start of each call, which takes no step.
    pub fn preset(&mut self, slot: Slot, datum: Datum) {
        self.current.initial_slots[slot.0 as usize] = datum;
    }

    /// Adds a step.
    pub fn step(&mut self, action: impl Fn(&mut Machine<'_>) -> Result<(), Fault> + 'static) {
        self.control(move |m| action(m).map(|()| Next::Continue));
    }

    /// Adds a step that says what control does after it.
    pub fn control(&mut self, action: impl Fn(&mut Machine<'_>) -> Result<Next, Fault> + 'static) {
        let op = self.current.op.expect("a function is being prepared");
        let weight = 1 + (self.current.lanes / LANES_IN_A_STEP) as u64;
        self.current.steps.push(Step { action: Box::new(action), op, weight, dead: Vec::new() });
    }

    /// Adds a step that computes the only result of `op` from its `N` operands.
    ///
    /// # Errors
    ///
    /// If the op has other operands or results than that.
    pub fn compute<const N: usize>(
        &mut self,
        op: impl Into<Op>,
        compute: impl Fn(&mut Machine<'_>, [&Datum; N]) -> Result<Datum, Fault> + 'static,
    ) -> Result<()> {
        let (cx, op) = (self.cx, op.into());
        let (Ok(operands), Some(result), 1) =
            (<[Value; N]>::try_from(op.operands(cx)), op.results(cx).get(0), op.results(cx).len())
        else {
            bail!(
                "its meaning is for an op with {} and one result",
                smalti_ir::counted(N, "operand")
            );
        };
        let (operands, result) = (operands.map(|operand| self.slot(operand)), self.slot(result));
        self.step(move |m| {
            // The frame is lent out, so that the operands can be borrowed beside the machine.
            let slots = std::mem::take(&mut m.slots);
            let computed = compute(m, operands.map(|slot| &slots[slot.0 as usize]));
            m.slots = slots;
            m.set(result, computed?);
            Ok(())
        });
        Ok(())
    }

    /// Adds a step that computes each lane of the only result of `op` from the same lane of its `N`
    /// operands. See [`Datum::map`].
    pub fn elementwise<T: Element, R: Element, const N: usize>(
        &mut self,
        op: impl Into<Op>,
        compute: impl Fn([T; N]) -> R + 'static,
    ) -> Result<()> {
        let op = op.into();
        let Some(result) = op.results(self.cx).get(0) else { bail!("it has no result") };
        let width = self.shaped(result)?.width();
        self.compute(op, move |_, operands| Ok(Datum::map(operands, width, &compute)))
    }

    /// Adds a step that gives each slot of `to` what its partner in `from` holds, all at once.
    pub fn copy(&mut self, from: &[Slot], to: &[Slot]) {
        if from == to {
            return;
        }
        let (from, to) = (from.to_vec(), to.to_vec());
        self.step(move |m| {
            m.copy(&from, &to);
            Ok(())
        });
    }

    /// Like [`Preparer::copy`], but it gives back the memory of `from`, which must not be used again.
    pub fn hand_over(&mut self, from: &[Slot], to: &[Slot]) {
        self.copy_and_free(from, to, from.to_vec());
    }

    pub(super) fn copy_and_free(&mut self, from: &[Slot], to: &[Slot], mut dead: Vec<Slot>) {
        if from == to {
            return;
        }
        self.copy(from, to);
        let kept: HashSet<_> = to.iter().collect();
        dead.retain(|slot| !kept.contains(slot));
        if let Some(step) = self.current.steps.last_mut() {
            step.dead = dead;
        }
    }

    /// A label, which must be [placed](Preparer::place) before the function ends.
    pub fn label(&mut self) -> Label {
        self.current.labels.push(None);
        Label(self.current.labels.len() as u32 - 1)
    }

    /// Puts a label before the next step that is added.
    pub fn place(&mut self, label: Label) {
        self.current.labels[label.0 as usize] = Some(self.current.steps.len());
    }

    /// The op that a symbol stands for, seen from `user`.
    pub fn lookup(&mut self, user: Op, name: Identifier) -> Option<Op> {
        self.symbols.lookup(self.cx, user, name)
    }

    fn function_id(&mut self, function: Op) -> FunctionId {
        *self.function_ids.entry(function).or_insert_with(|| {
            self.functions.push(function);
            FunctionId(self.functions.len() - 1)
        })
    }

    /// A function as a value that [`Preparer::call`] can call. The function is prepared too.
    pub fn function(&mut self, function: Op) -> Datum {
        Datum::of_object(self.function_id(function))
    }

    /// Adds the steps that call the function in `callee`.
    pub fn call(&mut self, callee: Slot, arguments: Vec<Slot>, results: Vec<Slot>) {
        self.control(move |m| {
            let function = *m.object::<FunctionId>(callee)?;
            m.passed.extend(arguments.iter().map(|&slot| m.slots[slot.0 as usize].clone()));
            Ok(Next::Transfer(Transfer::Call(function)))
        });
        self.step(move |m| {
            for (slot, datum) in results.iter().zip(m.passed.drain(..)) {
                m.slots[slot.0 as usize] = datum;
            }
            Ok(())
        });
    }
}

impl Deref for Preparer<'_> {
    type Target = Context;

    fn deref(&self) -> &Context {
        self.cx
    }
}
