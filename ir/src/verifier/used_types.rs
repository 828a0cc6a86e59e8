//! Running each dialect's [check of the types that its ops use](crate::spec::Dialect::with_type_verifier).
//!
//! Such a check reads the ops around a use, so it is no part of a signature's verdict. It has a cache of its
//! own, which lasts for one run of the verifier.

use crate::spec::Dialect;
use crate::{Context, Diagnostic, Op, Region, Result, Value};

#[derive(Default)]
pub(super) struct UsedTypes {
    /// By the id of an op's name: the op's dialect if that has a check, once it was looked up.
    dialects: Vec<Option<Option<&'static Dialect>>>,
    /// The innermost region around the current op that is isolated from above.
    pub region: Option<Region>,
    /// By the id of a type: the last such region in which it passed, and whose check that was.
    passed: Vec<Option<(Region, *const Dialect)>>,
}

impl UsedTypes {
    #[inline]
    pub fn check(&mut self, cx: &Context, op: Op) -> Result<()> {
        let dialect = entry(&mut self.dialects, op.name(cx).id()).get_or_insert_with(|| {
            let dialect = cx.dialect(op.spec(cx)?.dialect_name())?;
            dialect.verify_type.and(Some(dialect))
        });
        match *dialect {
            Some(dialect) => self.check_with(cx, op, dialect),
            None => Ok(()),
        }
    }

    #[inline(never)]
    fn check_with(&mut self, cx: &Context, op: Op, dialect: &'static Dialect) -> Result<()> {
        let Some(verify) = dialect.verify_type else { return Ok(()) };
        let place = self.region.map(|region| (region, std::ptr::from_ref(dialect)));
        for value in op.operands(cx).iter().copied().chain(op.results(cx)) {
            let ty = value.ty(cx);
            let passed = entry(&mut self.passed, ty.id());
            if place.is_none() || *passed != place {
                verify(cx, op, ty).map_err(|why| refuse(cx, op, value, &why))?;
                *passed = place;
            }
        }
        Ok(())
    }
}

#[inline]
fn entry<T: Clone>(table: &mut Vec<Option<T>>, id: usize) -> &mut Option<T> {
    if id >= table.len() {
        table.resize(id + 1, None);
    }
    &mut table[id]
}

#[cold]
fn refuse(cx: &Context, op: Op, value: Value, why: &Diagnostic) -> Diagnostic {
    let what = match op.operands(cx).iter().position(|&operand| operand == value) {
        Some(index) => format!("operand #{index}"),
        None => "a result".to_owned(),
    };
    let ty = value.ty(cx).display(cx);
    Diagnostic::new(format_args!("{what} cannot have its type here: {}", why.message()))
        .with_note(format_args!("the type is `{ty}`"))
}
