//! The casts around the ops that a lowering leaves with their old types.
//!
//! Each cast is made from the old type to the old type. Changing the types of all other values then
//! turns it into a cast from or to the new ones, so no later step needs to know the boundary.

use foldhash::HashSet;
use smalti_ir::interfaces::Branch;
use smalti_ir::{Builder, Context, InsertionPoint, Location, Op, Result, Value, builtin};

use super::types::TypeRules;

/// The values that keep their types, since an op that stays defines or uses them.
#[derive(Default)]
pub struct Boundary {
    fixed: HashSet<Value>,
    /// The casts through which other ops see the values of ops that stay.
    outgoing: HashSet<Op>,
}

impl Boundary {
    /// Puts casts around each op of `staying`. Nothing is put outside `root`.
    pub fn around(
        cx: &mut Context,
        root: Op,
        staying: &[Op],
        rules: &TypeRules<'_>,
    ) -> Result<Self> {
        let mut boundary = Self::default();
        for &op in staying {
            boundary.cast_definitions(cx, root, op, rules)?;
        }
        for &op in staying {
            if op != root {
                boundary.cast_operands(cx, op, rules)?;
            }
        }
        for &cast in &boundary.outgoing {
            if cast.results(cx).all(|result| !result.has_uses(cx)) {
                cast.erase(cx)?;
            }
        }
        Ok(boundary)
    }

    pub fn keeps_type(&self, value: Value) -> bool {
        self.fixed.contains(&value)
    }

    /// An op defines its results and the arguments of its entry blocks. Other blocks get theirs from
    /// branches, and so are lowered.
    fn cast_definitions(
        &mut self,
        cx: &mut Context,
        root: Op,
        op: Op,
        rules: &TypeRules<'_>,
    ) -> Result<()> {
        let mut definitions: Vec<_> =
            op.results(cx).map(|result| (result, InsertionPoint::After(op))).collect();
        for entry in op.regions(cx).iter().filter_map(|region| region.entry_block(cx)) {
            definitions.extend(
                entry
                    .arguments(cx)
                    .iter()
                    .map(|&argument| (argument, InsertionPoint::Start(entry))),
            );
        }
        for (value, point) in definitions {
            self.fixed.insert(value);
            if point == InsertionPoint::After(root) || !rules.changes(cx, value.ty(cx)) {
                continue;
            }
            let (cast, result) = identity_cast(cx, point, value.location(cx), value)?;
            value.replace_uses_if(cx, result, |cx, each| each.owner(cx) != cast)?;
            self.outgoing.insert(cast);
        }
        Ok(())
    }

    fn cast_operands(&mut self, cx: &mut Context, op: Op, rules: &TypeRules<'_>) -> Result<()> {
        // What a branch passes on must match the arguments of its successors, which are lowered.
        let branch = op.interface::<Branch>(cx);
        let mut forwarded = Vec::new();
        if let Some(branch) = branch {
            for successor in 0..op.successors(cx).len() {
                forwarded.push(branch.operands(cx, op, successor).to_vec());
            }
            branch.set_operands(cx, op, &vec![&[][..]; forwarded.len()])?;
        }
        for (index, operand) in op.operands(cx).to_vec().into_iter().enumerate() {
            let old = self.with_old_type(cx, op, operand, rules)?;
            op.set_operand(cx, index, old)?;
        }
        if let Some(branch) = branch {
            branch.set_operands(
                cx,
                op,
                &forwarded.iter().map(Vec::as_slice).collect::<Vec<_>>(),
            )?;
        }
        Ok(())
    }

    /// A value for `user` that is `operand`, and will keep the type that `operand` has now.
    fn with_old_type(
        &mut self,
        cx: &mut Context,
        user: Op,
        operand: Value,
        rules: &TypeRules<'_>,
    ) -> Result<Value> {
        if let Some(cast) = operand.defining_op(cx)
            && self.outgoing.contains(&cast)
        {
            return Ok(cast.operands(cx)[0]);
        }
        if !rules.changes(cx, operand.ty(cx)) {
            return Ok(operand);
        }
        let (_, result) =
            identity_cast(cx, InsertionPoint::Before(user), user.location(cx), operand)?;
        self.fixed.insert(result);
        Ok(result)
    }
}

fn identity_cast(
    cx: &mut Context,
    point: InsertionPoint,
    location: Location,
    value: Value,
) -> Result<(Op, Value)> {
    let ty = value.ty(cx);
    let b = &mut Builder::new(cx, point);
    b.set_location(location);
    let cast = builtin::unrealized_conversion_cast(&[value], &[ty]).build(b)?;
    Ok((*cast, cast.required(b, cast.outputs(b).next())))
}
