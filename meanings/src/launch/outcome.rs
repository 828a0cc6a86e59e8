//! What a run gives back.

use smalti_interpreter::{Array, Element, Stats};

use crate::support::*;

/// What a run that ended well gives, beside the arrays that it has written to.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub(crate) results: Vec<Array>,
    pub(crate) stats: Stats,
    /// The positions of the arguments that were written to.
    pub(crate) written: Vec<usize>,
    #[cfg(feature = "tpu")]
    pub(crate) vmem: Option<crate::VmemStats>,
}

impl Outcome {
    pub(crate) fn new(results: Vec<Array>, stats: Stats, written: Vec<usize>) -> Self {
        Self {
            results,
            stats,
            written,
            #[cfg(feature = "tpu")]
            vmem: None,
        }
    }

    /// What the function returned. A scalar is an array with an empty shape.
    pub fn results(&self) -> &[Array] {
        &self.results
    }

    /// The scalar that the function returned at `position`.
    ///
    /// # Errors
    ///
    /// If there is none, or it is no `T`.
    pub fn result<T: Element>(&self, position: usize) -> Result<T, Fault> {
        let values = self.results.get(position).map(Array::to_vec).transpose()?;
        match values.as_deref() {
            Some(&[value]) => Ok(value),
            _ => Err(Fault::new(
                FaultKind::Argument,
                format!("result {position} is no scalar, or there is none"),
            )),
        }
    }

    /// How much work the run did.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// How a TPU kernel used VMEM.
    #[cfg(feature = "tpu")]
    pub fn vmem(&self) -> Option<crate::VmemStats> {
        self.vmem
    }

    /// Whether the run stored anything in the array that is the argument at `position`.
    pub fn has_written(&self, position: usize) -> bool {
        self.written.contains(&position)
    }
}
