//! pliron has no arithmetic of its own, so the add is declared here, with the same rules as smalti's.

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

#[pliron_op(name = "bench.return", format = "$0", interfaces = [IsTerminatorInterface], verifier = "succ")]
struct ReturnOp;

pub struct Function(Context, FuncOp);

impl crate::Chain for Function {
    fn build(ops: usize) -> Self {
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
