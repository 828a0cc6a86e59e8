//! Cranelift has a closed set of ops and no use lists, so it shows about how fast an IR can be.

use cranelift_codegen::cursor::{Cursor, FuncCursor};
use cranelift_codegen::ir::{self, AbiParam, InstBuilder, types};
use cranelift_codegen::{settings, verify_function};

pub struct Function(ir::Function);

impl crate::Chain for Function {
    fn adds(ops: usize) -> Self {
        let mut function = ir::Function::new();
        function.signature.params = vec![AbiParam::new(types::I32); 2];
        function.signature.returns = vec![AbiParam::new(types::I32)];
        let block = function.dfg.make_block();
        let [mut older, mut newer] =
            [(); 2].map(|()| function.dfg.append_block_param(block, types::I32));
        let mut cursor = FuncCursor::new(&mut function);
        cursor.insert_block(block);
        for _ in 0..ops {
            (older, newer) = (newer, cursor.ins().iadd(older, newer));
        }
        cursor.ins().return_(&[newer]);
        Self(function)
    }

    fn walk(&self) -> usize {
        let (layout, dfg) = (&self.0.layout, &self.0.dfg);
        layout
            .blocks()
            .flat_map(|block| layout.block_insts(block))
            .map(|inst| dfg.inst_args(inst).len())
            .sum()
    }

    fn verify(&self) {
        verify_function(&self.0, &settings::Flags::new(settings::builder())).unwrap();
    }

    fn print(&self) -> String {
        self.0.display().to_string()
    }
}
