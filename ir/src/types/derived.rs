//! What dialects work out from a type, kept so that they do it once.

use std::any::{Any, TypeId};
use std::sync::{Mutex, MutexGuard, PoisonError};

use foldhash::HashMap;

use crate::{Context, Result, Type};

type Table = HashMap<(Type, TypeId), Box<dyn Any + Send>>;

/// It has a lock because the verifier, which needs it most, has only `&Context`.
#[derive(Default)]
pub(crate) struct Derived(Mutex<Table>);

impl Derived {
    fn table(&self) -> MutexGuard<'_, Table> {
        // No entry is ever left half made.
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Type {
    /// What `derive` gives for this type. The context keeps it, so that `derive` runs only until it
    /// first succeeds. It must depend on nothing but the type. A type has one `T`, so make that a
    /// type of your own.
    ///
    /// ```
    /// # use smalti::prelude::*;
    /// #[derive(Clone)]
    /// struct Text(String);
    ///
    /// # let cx = &mut smalti::context();
    /// let Text(text) = Type::F32.derived(cx, |cx, ty| Ok(Text(ty.display(cx).to_string())))?;
    /// let Text(again) = Type::F32.derived(cx, |_, _| unreachable!())?;
    /// assert_eq!(text, again);
    /// # Ok::<(), Diagnostic>(())
    /// ```
    pub fn derived<T: Clone + Send + 'static>(
        self,
        cx: &Context,
        derive: fn(&Context, Self) -> Result<T>,
    ) -> Result<T> {
        let key = (self, TypeId::of::<T>());
        if let Some(known) =
            cx.derived.table().get(&key).and_then(|known| known.downcast_ref::<T>())
        {
            return Ok(known.clone());
        }
        // The lock is not held here, since `derive` may ask for another type's.
        let value = derive(cx, self)?;
        cx.derived.table().insert(key, Box::new(value.clone()));
        Ok(value)
    }
}
