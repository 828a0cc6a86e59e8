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
        match self {
            Self::Dense(values) => values.get(id).copied().unwrap_or_default(),
            Self::Sparse(values) => look_up(values, id),
        }
    }

    #[inline]
    pub fn set(&mut self, id: usize, value: T) {
        if let Self::Dense(values) = self
            && let Some(slot) = values.get_mut(id)
        {
            *slot = value;
        } else {
            self.insert(id, value);
        }
    }

    #[cold]
    fn insert(&mut self, id: usize, value: T) {
        match self {
            Self::Dense(values) => {
                // Ids mostly come in order, so the next few get their room now.
                values.resize(id + 64, T::default());
                values[id] = value;
            }
            Self::Sparse(values) => {
                values.insert(id, value);
            }
        }
    }
}

/// Kept out of line, so that the hashing does not swell each caller of the dense kind.
#[inline(never)]
fn look_up<T: Copy + Default>(values: &HashMap<usize, T>, id: usize) -> T {
    values.get(&id).copied().unwrap_or_default()
}
