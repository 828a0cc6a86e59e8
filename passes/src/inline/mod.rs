//! Inlining.
//!
//! It works from the top down, into the functions that stay, so the work is in the size of the result
//! however long the chains of calls are.
//!
//! Invariant: a function is never inlined into a copy of itself, which is what ends recursion.

mod loops;

use foldhash::HashSet;
use smalti_ir::__private::{OpInternals, check_region_depth};
use smalti_ir::interfaces::{Call, Callable, Inlinable};
use smalti_ir::spec::Traits;
use smalti_ir::{
    Block, Builder, Context, InsertionPoint, IrMapping, Location, Op, Region, Result, SymbolTables,
    WalkOrder, limits,
};

use self::loops::Loops;
use crate::canonicalize;
use crate::strip_debuginfo::relocate;
use crate::symbol_dce::{LiveSymbols, remove_unused};

/// Replaces calls with the bodies of their functions, canonicalizes every function, and removes the
/// private ones that are then unused. `root` must be a symbol table.
///
/// A call stays if it is recursive, if its function is marked not to be inlined, if that has several
/// blocks and the call stands where only one can, if it allocates on the stack and the call stands in a
/// loop, if regions would nest too deep, or once [`limits::INLINED_OPS`] ops were copied.
///
/// # Panics
///
/// It may if `root` does not verify. A [`PassManager`](crate::PassManager) checks that first.
pub fn inline(cx: &mut Context, root: impl Into<Op>) -> Result<()> {
    let root = root.into();
    root.check_live(cx)?;
    let mut live = LiveSymbols::new(cx, root)?;
    let functions: Vec<_> =
        root.walk(cx, WalkOrder::Post).filter(|&op| body(cx, op).is_some()).collect();
    for function in functions {
        canonicalize(cx, function)?;
    }
    let mut inliner = Inliner { symbols: SymbolTables::new(), ops_left: limits::INLINED_OPS };
    while let Some(op) = live.next(cx) {
        if op.has_traits(cx, Traits::SymbolTable) {
            continue;
        }
        let has_inlined = inliner.expand(cx, op)?;
        if has_inlined && body(cx, op).is_some() {
            canonicalize(cx, op)?;
        }
    }
    remove_unused(cx, root, |cx, op| body(cx, op).is_some())
}

/// The region of a function that has any blocks.
fn body(cx: &Context, function: Op) -> Option<Region> {
    // Most ops have no region, and this is cheaper than looking for the interface.
    function.regions(cx).first()?;
    function.interface::<Callable>(cx)?.body(cx, function)
}

struct Inliner {
    symbols: SymbolTables,
    ops_left: usize,
}

enum Task {
    Inline {
        call: Op,
        is_in_loop: bool,
    },
    /// All the calls that came from this function are dealt with.
    Leave(Op),
}

/// A task for each call in `ops`. `is_bound_for_loop` says that `ops` are about to be put in a loop.
///
/// The last call is inlined first, so that splitting a block never moves what is still to be split.
fn calls(cx: &Context, ops: impl Iterator<Item = Op>, is_bound_for_loop: bool) -> Vec<Task> {
    let (mut tasks, mut loops) = (Vec::new(), Loops::default());
    for op in ops.flat_map(|op| op.walk(cx, WalkOrder::Pre)) {
        if op.interface::<Call>(cx).is_some() {
            let is_in_loop = is_bound_for_loop || loops.may_repeat(cx, op);
            tasks.push(Task::Inline { call: op, is_in_loop });
        }
    }
    tasks
}

impl Inliner {
    /// Inlines the calls in `caller`, and those that this brings in. Returns whether there were any.
    fn expand(&mut self, cx: &mut Context, caller: Op) -> Result<bool> {
        let inner = caller.regions(cx).iter().flat_map(|region| region.ops(cx));
        let mut tasks: Vec<_> = calls(cx, inner, false);
        let (mut call_stack, mut has_inlined) = (HashSet::from_iter([caller]), false);
        while let Some(task) = tasks.pop() {
            match task {
                Task::Leave(function) => {
                    call_stack.remove(&function);
                }
                Task::Inline { call, is_in_loop } => {
                    let Some(callee) =
                        self.callee(cx, call).filter(|callee| !call_stack.contains(callee))
                    else {
                        continue;
                    };
                    let Some((body, inlinable)) =
                        self.check_and_charge(cx, call, callee, is_in_loop)
                    else {
                        continue;
                    };
                    let copy = body.deep_clone(cx, &mut IrMapping::new())?;
                    call_stack.insert(callee);
                    tasks.push(Task::Leave(callee));
                    tasks.extend(calls(cx, copy.ops(cx), is_in_loop));
                    substitute(cx, call, copy, inlinable)?;
                    has_inlined = true;
                }
            }
        }
        Ok(has_inlined)
    }

    fn callee(&mut self, cx: &Context, call: Op) -> Option<Op> {
        let name = call.interface::<Call>(cx)?.callee(cx, call)?;
        self.symbols.lookup(cx, call, name)
    }

    /// The body to copy, if the call can be inlined. The ops that are looked at count against the limit
    /// even if it cannot, which bounds the time spent on refused calls.
    fn check_and_charge(
        &mut self,
        cx: &Context,
        call: Op,
        callee: Op,
        is_in_loop: bool,
    ) -> Option<(Region, &'static Inlinable)> {
        let (body, inlinable) = (body(cx, callee)?, callee.interface::<Inlinable>(cx)?);
        let is_straight = body.single_block(cx).is_some() && exits(cx, body).next().is_some();
        if !inlinable.allows(cx, call, callee)
            || !(is_straight || takes_branches(cx, call.parent_op(cx)?))
        {
            return None;
        }
        let depth = call.ancestors(cx).count() - 1;
        self.ops_left = self.ops_left.checked_sub(weight(cx, callee) - 1)?;
        for op in callee.walk(cx, WalkOrder::Pre).skip(1) {
            self.ops_left = self.ops_left.checked_sub(weight(cx, op))?;
            if !op.regions(cx).is_empty() {
                let within = op.ancestors(cx).take_while(|&outer| outer != callee).count();
                check_region_depth(depth + within).ok()?;
            }
            // The stack would grow with each iteration, where the return used to free it.
            if is_in_loop && op.has_traits(cx, Traits::AutomaticAllocation) {
                return None;
            }
            // What an unregistered op means may depend on the function that it is in.
            if op.spec(cx).is_none() || self.callee(cx, op) == Some(callee) {
                return None;
            }
        }
        Some((body, inlinable))
    }
}

/// How many plain ops take the room of this one, without those that it holds.
fn weight(cx: &Context, op: Op) -> usize {
    let blocks = op.regions(cx).iter().flat_map(|region| region.blocks(cx));
    let inside: usize = blocks.map(|block| 2 + block.arguments(cx).len()).sum();
    let lists = [
        op.operands(cx).len(),
        op.results(cx).len(),
        op.successors(cx).len(),
        op.regions(cx).len(),
    ];
    1 + (inside + lists.iter().sum::<usize>()) / 8
}

/// Whether the op is declared to allow several blocks in each of its regions.
fn takes_branches(cx: &Context, op: Op) -> bool {
    let only_one = Traits::SingleBlock | Traits::GraphRegions | Traits::NoTerminator;
    op.spec(cx).is_some_and(|spec| {
        !spec.traits().intersects(only_one)
            && spec.regions.iter().all(|region| region.max_blocks > 1)
    })
}

fn exits(cx: &Context, body: Region) -> impl Iterator<Item = Op> {
    body.blocks(cx)
        .filter_map(|block| block.last_op(cx))
        .filter(|last| last.has_traits(cx, Traits::ReturnLike))
}

/// Puts the blocks of `body` in the place of `call`.
fn substitute(cx: &mut Context, call: Op, body: Region, inlinable: &Inlinable) -> Result<()> {
    let site = call.location(cx);
    for op in body.ops(cx).collect::<Vec<_>>() {
        // Past the limit on nesting, the call's own location has to do.
        relocate(cx, op, |cx, location| Location::call_site(cx, location, site).unwrap_or(site));
    }
    let (blocks, exits): (Vec<Block>, Vec<Op>) =
        (body.blocks(cx).collect(), exits(cx, body).collect());
    let arguments = call
        .interface::<Call>(cx)
        .map_or(Vec::new(), |interface| interface.arguments(cx, call).to_vec());
    if let ([entry], [exit]) = (&blocks[..], &exits[..]) {
        entry.inline_at(cx, InsertionPoint::Before(call), &arguments)?;
        let results = exit.operands(cx).to_vec();
        exit.erase(cx)?;
        return call.replace_with(cx, &results);
    }

    let (Some(before), Some(region)) = (call.parent_block(cx), call.parent_region(cx)) else {
        return Ok(());
    };
    let after = before.split_before(cx, call)?;
    let mut results = Vec::new();
    for result in call.results(cx) {
        results.push(after.add_argument(cx, result.ty(cx), site));
    }
    call.replace_with(cx, &results)?;
    for block in &blocks {
        block.move_to(cx, region, Some(after))?;
    }
    blocks[0].inline_at(cx, InsertionPoint::End(before), &arguments)?;
    for exit in exits {
        let (values, location) = (exit.operands(cx).to_vec(), exit.location(cx));
        let b = &mut Builder::new(cx, InsertionPoint::Before(exit));
        b.set_location(location);
        inlinable.build_branch(b, after, &values)?;
        exit.erase(cx)?;
    }
    Ok(())
}
