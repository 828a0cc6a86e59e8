//! The tpu dialect, and launching TPU kernels.
//!
//! The ops that the compiler makes for itself, once it has chosen layouts and registers, have no
//! meaning here: what they do depends on a chip, and nobody publishes it.

mod access;
mod call;
mod compute;
mod control;
mod debug;
mod derived;
mod dma;
mod mxu;
mod semaphore;
mod system;
mod view;

pub use call::{Tpu, tpu};
pub(crate) use derived::{Derived, Pieces};
use smalti_dialects::tpu::{DmaSemaphoreType, SemaphoreType};
pub use system::VmemStats;

use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    let parts = [
        access::meanings,
        compute::meanings,
        control::meanings,
        debug::meanings,
        dma::meanings,
        mxu::meanings,
        semaphore::meanings,
        view::meanings,
    ];
    // A semaphore has an element of an array only for a name. Its state is in the `System`.
    let meanings = meanings
        .with_type(|_, _: SemaphoreType| Shaped::new(ElementType::Integer(32), []))
        .with_type(|_, _: DmaSemaphoreType| Shaped::new(ElementType::Integer(32), []));
    parts.iter().fold(meanings, |meanings, add| add(meanings))
}
