//! Side tables that are indexed by a handle's number.

use std::fmt;

use smalti_ir::__private::ContextId;
use smalti_ir::{Op, Value};

const PAGE_LENGTH: usize = 256;

/// A map from values.
pub type ValueMap<T> = DenseMap<Value, T>;

/// A map from ops.
pub type OpMap<T> = DenseMap<Op, T>;

/// A handle that can be the key of a [`DenseMap`]: a [`Value`] or an [`Op`].
pub trait DenseKey: Copy + sealed::Numbered {}

impl DenseKey for Value {}
impl DenseKey for Op {}

mod sealed {
    use smalti_ir::__private::ContextId;

    pub trait Numbered: std::fmt::Debug {
        fn number(self) -> usize;
        fn context(self) -> ContextId;
    }

    impl Numbered for smalti_ir::Value {
        fn number(self) -> usize {
            self.id()
        }

        fn context(self) -> ContextId {
            ContextId::of_value(self)
        }
    }

    impl Numbered for smalti_ir::Op {
        fn number(self) -> usize {
            self.id()
        }

        fn context(self) -> ContextId {
            ContextId::of_op(self)
        }
    }
}

/// A map whose keys are the handles of one context. A lookup is two indexings, with no hashing.
/// In a debug build, a key of another context than the first panics.
///
/// Room is taken in pages of 256 consecutive handles, so a map over one function of a large module
/// stays small. For a few scattered keys a hash map is smaller. Erasing IR does not remove its entries.
///
/// ```
/// use smalti::passes::analysis::OpMap;
/// use smalti::prelude::*;
///
/// let cx = &mut smalti::context();
/// let module = smalti::parse_module(cx, "func.func @f() { return }")?;
/// let depths: OpMap<usize> = module.walk(cx, WalkOrder::Pre).map(|op| (op, op.ancestors(cx).count())).collect();
/// assert_eq!((depths.len(), depths.get(*module)), (3, Some(&1)));
/// # Ok::<(), Diagnostic>(())
/// ```
#[derive(Clone)]
pub struct DenseMap<K, T> {
    pages: Vec<Option<Page<K, T>>>,
    len: usize,
    context: ContextId,
}

type Page<K, T> = Box<[Option<(K, T)>]>;

impl<K: DenseKey, T> DenseMap<K, T> {
    /// An empty map. It allocates nothing.
    pub fn new() -> Self {
        Self { pages: Vec::new(), len: 0, context: ContextId::ANY }
    }

    /// How many keys have an entry.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether no key has an entry.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether `key` has an entry.
    pub fn contains_key(&self, key: K) -> bool {
        self.get(key).is_some()
    }

    /// The entry of `key`.
    pub fn get(&self, key: K) -> Option<&T> {
        self.context.check_owner(key.context(), key);
        let page = self.pages.get(key.number() / PAGE_LENGTH)?.as_ref()?;
        page[key.number() % PAGE_LENGTH].as_ref().map(|(_, entry)| entry)
    }

    /// The entry of `key`, to be changed.
    pub fn get_mut(&mut self, key: K) -> Option<&mut T> {
        self.existing_slot(key)?.as_mut().map(|(_, entry)| entry)
    }

    /// Sets the entry of `key`, and returns the one that it had.
    pub fn insert(&mut self, key: K, entry: T) -> Option<T> {
        self.context.check_owner(key.context(), key);
        self.context = key.context();
        let index = key.number() / PAGE_LENGTH;
        if self.pages.len() <= index {
            self.pages.resize_with(index + 1, || None);
        }
        let page =
            self.pages[index].get_or_insert_with(|| (0..PAGE_LENGTH).map(|_| None).collect());
        let old = page[key.number() % PAGE_LENGTH].replace((key, entry));
        if old.is_none() {
            self.len += 1;
        }
        old.map(|(_, entry)| entry)
    }

    /// Takes out the entry of `key`.
    pub fn remove(&mut self, key: K) -> Option<T> {
        let (_, entry) = self.existing_slot(key)?.take()?;
        self.len -= 1;
        Some(entry)
    }

    /// The keys with their entries, in the order in which the handles were made.
    pub fn iter(&self) -> impl Iterator<Item = (K, &T)> {
        let slots = self.pages.iter().flatten().flatten();
        slots.flatten().map(|(key, entry)| (*key, entry))
    }

    fn existing_slot(&mut self, key: K) -> Option<&mut Option<(K, T)>> {
        self.context.check_owner(key.context(), key);
        let page = self.pages.get_mut(key.number() / PAGE_LENGTH)?.as_mut()?;
        Some(&mut page[key.number() % PAGE_LENGTH])
    }
}

impl<K: DenseKey, T> Default for DenseMap<K, T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<K: DenseKey, T> FromIterator<(K, T)> for DenseMap<K, T> {
    fn from_iter<I: IntoIterator<Item = (K, T)>>(entries: I) -> Self {
        let mut map = Self::new();
        for (key, entry) in entries {
            map.insert(key, entry);
        }
        map
    }
}

impl<K: DenseKey + fmt::Debug, T: fmt::Debug> fmt::Debug for DenseMap<K, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
