//! Side tables, by the index of a handle.

use foldhash::HashMap;

/// Maps indices to values, which start as the default.
pub(super) enum IdMap<T> {
    /// The quicker kind, but it takes room and time in the size of the context.
    Dense(Vec<T>),
    /// For printing one part of a module, which may be one of very many.
    Sparse(HashMap<usize, T>),
}

impl<T: Copy + Default> IdMap<T> {
    /// `bound` is how many indices to expect.
    pub fn dense(bound: usize) -> Self {
        Self::Dense(vec![T::default(); bound])
    }

    pub fn sparse() -> Self {
        Self::Sparse(HashMap::default())
    }

    #[inline]
    pub fn get(&self, id: usize) -> T {
        let value = match self {
            Self::Dense(values) => values.get(id),
            Self::Sparse(values) => values.get(&id),
        };
        value.copied().unwrap_or_default()
    }

    #[inline]
    pub fn set(&mut self, id: usize, value: T) {
        match self {
            Self::Dense(values) => {
                if id >= values.len() {
                    values.resize(id + 1, T::default());
                }
                values[id] = value;
            }
            Self::Sparse(values) => {
                values.insert(id, value);
            }
        }
    }
}
