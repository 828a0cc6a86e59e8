//! Generating locations.

use super::Maker;
use crate::{Location, Result, SourceRange};

impl Maker<'_> {
    pub fn location(&mut self, depth: usize) -> Result<Location> {
        let inner = depth.saturating_sub(1);
        match self.below(if depth == 0 { 3 } else { 6 }) {
            0 => Ok(Location::UNKNOWN),
            1 => {
                let (file, line, column) = (self.identifier(), self.position(), self.position());
                Ok(Location::file(&mut self.cx, file, line, column))
            }
            2 => {
                let (file, range) = (self.identifier(), self.range());
                Ok(Location::file_range(&mut self.cx, file, range))
            }
            3 => {
                let (name, child) = (self.identifier(), self.location(inner)?);
                Location::named(&mut self.cx, name, child)
            }
            4 => {
                let (callee, caller) = (self.location(inner)?, self.location(inner)?);
                Location::call_site(&mut self.cx, callee, caller)
            }
            _ => {
                let parts = self.up_to(3, |this| this.location(inner))?;
                let metadata = self.maybe(|this| this.any_attr(inner))?;
                Location::fused(&mut self.cx, &parts, metadata)
            }
        }
    }

    /// On both sides of what can be packed into a handle.
    fn position(&mut self) -> u32 {
        self.pick(&[1, 0, 80, (1 << 16) - 1, 1 << 16, (1 << 26) - 1, 1 << 26, u32::MAX])
    }

    /// A range that needs its form, since MLIR writes each in the shortest one that will do.
    fn range(&mut self) -> SourceRange {
        let (line, column) = (self.position(), self.position());
        if self.flag() {
            SourceRange::Lines { line, column, end_line: line ^ 1, end_column: self.position() }
        } else {
            SourceRange::Columns { line, column, end_column: column ^ 1 }
        }
    }
}
