//! Memory and semaphores that last for a part of the kernel.

use smalti_dialects::memref;
use smalti_dialects::tpu::{self as mosaic, MemorySpace};
use smalti_ir::{Block, Builder, InsertionPoint, Result, Type, Value, bail};

use super::{Kernel, Ref, Tpu};
use crate::Bundle;
use crate::bundle::{refill, terms};
use crate::emitter::{Emitter, Term};

/// A scope whose op is not built yet. As for a loop, its ops lie in a spare block till then.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scope {
    pub block: Block,
    outer: InsertionPoint,
}

impl<'k> Kernel<'k> {
    /// Runs `body`, and gives what that gives. The [`scratch`](Self::scratch) and the semaphores that
    /// it declares last only until it ends, so that what follows can use their room. Its semaphores
    /// must then be zero.
    ///
    /// ```
    /// # use smalti::tpu::{self, *};
    /// # tpu::kernel(&mut smalti::context(), "k", [], |k, []| {
    /// let x = k.array(Any, [8, 128], F32);
    /// let peaks = k.scoped(|| {
    ///     let buffer = k.scratch(Vmem, [8, 128], F32);
    ///     k.sync_copy(x, buffer);
    ///     buffer.load().max(1)
    /// });
    /// # })?;
    /// # Ok::<(), smalti::Diagnostic>(())
    /// ```
    #[track_caller]
    pub fn scoped<B: Bundle<'k, Tpu>>(self, body: impl FnOnce() -> B) -> B {
        self.step(|e| self.target().open_scope(e));
        let given = body();
        let results = self.step(|e| self.target().close_scope(e, &terms(given)));
        refill(given, results.into_iter().flatten())
    }

    /// Copies `source` to `target`, and waits until that is done.
    #[track_caller]
    pub fn sync_copy(self, source: Ref<'k>, target: Ref<'k>) {
        self.step(|e| self.target().open_scope(e));
        let copy = self.dma(source, target, self.dma_semaphores([]));
        copy.start();
        copy.wait();
        self.step(|e| self.target().close_scope(e, &[]));
    }
}

impl Tpu {
    pub(super) fn open_scope(&self, e: &mut Emitter<'_, '_>) -> Result<Scope> {
        let Some(outer) = e.insertion_point() else { bail!("the builder stands nowhere") };
        let scope = Scope { block: e.append_block(&[])?, outer };
        e.set_insertion_point(InsertionPoint::End(scope.block));
        self.scopes.borrow_mut().push(scope);
        Ok(scope)
    }

    /// Ends the innermost scope, and returns what `given` is outside it.
    pub(super) fn close_scope(
        &self,
        e: &mut Emitter<'_, '_>,
        given: &[Term],
    ) -> Result<Vec<Value>> {
        let Some(scope) = self.scopes.borrow_mut().pop() else { bail!("no scope is open") };
        for term in given {
            e.type_of(term.value)?;
        }
        e.set_insertion_point(scope.outer);
        let body = |b: &mut Builder<'_>| {
            let Some(point) = b.insertion_point() else { bail!("the builder stands nowhere") };
            scope.block.inline_at(b, point, &[])?;
            Ok(given.iter().map(|term| term.value).collect())
        };
        Ok(mosaic::region(body).build(e)?.results(e).collect())
    }

    /// A memref that lasts as long as the innermost scope, if there is one. It is made at the scope's
    /// start, so that it is the same memory in each turn of a loop inside.
    pub(super) fn allocate(
        &self,
        e: &mut Emitter<'_, '_>,
        space: MemorySpace,
        ty: Type,
    ) -> Result<Option<Value>> {
        let (Some(&scope), Some(here)) = (self.scopes.borrow().last(), e.insertion_point()) else {
            return Ok(None);
        };
        e.set_insertion_point(InsertionPoint::Start(scope.block));
        let memref = if space == MemorySpace::SemaphoreMem {
            mosaic::sem_alloc(ty).build(e)?
        } else {
            memref::alloca(ty).build(e)?
        };
        e.set_insertion_point(here);
        Ok(Some(memref))
    }
}
