//! The scf dialect.

mod branches;
mod loops;

use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    loops::meanings(branches::meanings(meanings))
}
