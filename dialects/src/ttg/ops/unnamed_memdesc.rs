//! `custom<unnamed_memdesc>(type($x))`: a memdesc as `<8x32xf32, …>`, without `!ttg.memdesc` before it.
//! The full spelling is read too.

use smalti_ir::dialect::*;

use crate::ttg::MemDescType;

pub fn parse(p: &mut dyn OpParser, field: ValueField) -> Result<()> {
    let start = p.position();
    let ty = if p.at("<") {
        let memdesc = MemDescType::parse_body(p).and_then(|body| body.intern(p.context_mut()));
        memdesc.map_err(|error| p.locate(start, error))?
    } else {
        p.parse_type()?
    };
    p.add_type(field, ty);
    Ok(())
}

pub fn print(cx: &Context, out: &mut dyn OpPrinter, op: Op, field: ValueField) {
    for value in op.value_group(cx, field) {
        match value.ty(cx).cast::<MemDescType>(cx) {
            Some(memdesc) => memdesc.print_body(cx, out),
            None => out.write_type(value.ty(cx)),
        }
    }
}
