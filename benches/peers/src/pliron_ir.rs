//! pliron has no arithmetic of its own, so the ops are declared here. The add has the same rules as
//! smalti's, and the cast has fewer.

use pliron::builtin::op_interfaces::{
    IsTerminatorInterface, NOpdsInterface, OneResultInterface, SameOperandsAndResultType,
    SameOperandsType, SameResultsType,
};
use pliron::builtin::ops::FuncOp;
use pliron::builtin::types::{FunctionType, IntegerType, Signedness};
use pliron::context::Context;
use pliron::derive::pliron_op;
use pliron::linked_list::ContainsLinkedList;
use pliron::op::{Op, verify_op};
use pliron::operation::Operation;
use pliron::printable::Printable;

#[pliron_op(
    name = "bench.addi",
    format = "$0 `, ` $1 ` : ` type($0)",
    interfaces = [NOpdsInterface<2>, OneResultInterface, SameOperandsType, SameResultsType, SameOperandsAndResultType],
    verifier = "succ",
)]
struct AddOp;

#[pliron_op(
    name = "bench.cast",
    format = "$0 ` to ` type($0)",
    interfaces = [NOpdsInterface<1>, OneResultInterface],
    verifier = "succ",
)]
struct CastOp;

#[pliron_op(name = "bench.return", format = "$0", interfaces = [IsTerminatorInterface], verifier = "succ")]
struct ReturnOp;

pub struct Function(Context, FuncOp);

impl Function {
    pub fn casts(ops: usize) -> Self {
        let mut context = Context::new();
        let cx = &mut context;
        let mut types = Vec::new();
        for width in 1..=crate::WIDTHS as u32 {
            types.push(IntegerType::get(cx, width, Signedness::Signless).into());
        }
        let last = crate::cast_targets(ops).last().unwrap();
        let signature = FunctionType::get(cx, vec![types[0]], vec![types[last]]);
        let function = FuncOp::new(cx, pliron::ident!("chain"), signature);
        let block = function.get_entry_block(cx);
        let mut value = block.deref(cx).get_argument(0);
        for to in crate::cast_targets(ops) {
            let info = CastOp::get_concrete_op_info();
            let cast = Operation::new(cx, info, vec![types[to]], vec![value], vec![], 0);
            cast.insert_at_back(block, cx);
            value = cast.deref(cx).get_result(0);
        }
        Operation::new(cx, ReturnOp::get_concrete_op_info(), vec![], vec![value], vec![], 0)
            .insert_at_back(block, cx);
        Self(context, function)
    }
}

impl crate::Chain for Function {
    fn adds(ops: usize) -> Self {
        let mut context = Context::new();
        let cx = &mut context;
        let ty = IntegerType::get(cx, 32, Signedness::Signless).into();
        let signature = FunctionType::get(cx, vec![ty, ty], vec![ty]);
        let function = FuncOp::new(cx, pliron::ident!("chain"), signature);
        let block = function.get_entry_block(cx);
        let [mut older, mut newer] = [0, 1].map(|index| block.deref(cx).get_argument(index));
        for _ in 0..ops {
            let add = Operation::new(
                cx,
                AddOp::get_concrete_op_info(),
                vec![ty],
                vec![older, newer],
                vec![],
                0,
            );
            add.insert_at_back(block, cx);
            (older, newer) = (newer, add.deref(cx).get_result(0));
        }
        Operation::new(cx, ReturnOp::get_concrete_op_info(), vec![], vec![newer], vec![], 0)
            .insert_at_back(block, cx);
        Self(context, function)
    }

    fn walk(&self) -> usize {
        let cx = &self.0;
        self.1
            .get_entry_block(cx)
            .deref(cx)
            .iter(cx)
            .map(|op| op.deref(cx).get_num_operands())
            .sum()
    }

    fn verify(&self) {
        verify_op(&self.1, &self.0).unwrap();
    }

    fn print(&self) -> String {
        self.1.get_operation().disp(&self.0).to_string()
    }
}
