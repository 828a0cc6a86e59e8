//! Regions, blocks and their labels.

use foldhash::HashMap;
use smalti_ir::__private::check_region_depth;
use smalti_ir::asm::{Argument, AsmParserExt, OpParser};
use smalti_ir::{Block, Region, Result};

use super::aliases::Located;
use super::{Parser, shown};

/// The labels of one region.
#[derive(Default)]
pub(super) struct Labels<'a>(HashMap<&'a [u8], Label>);

struct Label {
    block: Block,
    /// Where the label is defined, or else first used.
    start: usize,
    defined: bool,
}

impl<'a> Parser<'a> {
    /// `{ blocks }`. If there are `arguments`, they are the entry block's.
    pub(super) fn region(&mut self, arguments: &[Argument]) -> Result<Region> {
        check_region_depth(self.region_depth + 1)
            .map_err(|error| self.lexer.locate(self.lexer.offset, error))?;
        self.lexer.expect("{")?;
        let region = Region::new(self.cx);
        if !arguments.is_empty() || !self.lexer.at("}") {
            // A region sees the values around it, but not the labels.
            let scope = self.values.open_scope();
            let outer_labels = std::mem::take(&mut self.labels);
            self.region_depth += 1;
            self.blocks(region, arguments)?;
            self.region_depth -= 1;
            self.check_all_labels_defined()?;
            self.values.close_scope(scope);
            self.labels = outer_labels;
        }
        self.lexer.expect("}")?;
        Ok(region)
    }

    fn blocks(&mut self, region: Region, arguments: &[Argument]) -> Result<()> {
        let mut block = self.entry_block(region, arguments)?;
        loop {
            match self.lexer.peek() {
                b'}' => return Ok(()),
                b'^' => block = self.labelled_block(region)?,
                _ => self.operation(block)?,
            }
        }
    }

    fn entry_block(&mut self, region: Region, arguments: &[Argument]) -> Result<Block> {
        if self.lexer.peek() == b'^' {
            if arguments.is_empty() {
                return self.labelled_block(region);
            }
            return Err(self.lexer.error(
                self.lexer.offset,
                "the op has named this block's arguments, so it takes no label",
            ));
        }
        let block = region.append_block(self.cx);
        for argument in arguments {
            self.check_unused_name(argument.name)?;
            self.add_argument(block, argument)?;
        }
        Ok(block)
    }

    fn add_argument(&mut self, block: Block, argument: &Argument) -> Result<()> {
        let value = block.add_argument(self.cx, argument.ty, argument.location);
        if let Some(deferred) = argument.pending_alias {
            self.aliases.set_deferred_user(deferred, Located::Argument(value));
        }
        self.define(argument.name, value, 1)
    }

    fn label(&mut self) -> Result<(&'a [u8], &mut Label)> {
        let start = self.lexer.offset;
        let name = self.lexer.sigil_name(b'^', "a block, such as `^bb1`")?;
        // A branch may come before its target, so the block is made at the first mention.
        let new_label = || Label { block: Block::new(self.cx), start, defined: false };
        Ok((name, self.labels.0.entry(name).or_insert_with(new_label)))
    }

    pub(super) fn successor(&mut self) -> Result<Block> {
        self.label().map(|(_, label)| label.block)
    }

    /// `^name(arguments):`
    fn labelled_block(&mut self, region: Region) -> Result<Block> {
        let start = self.lexer.offset;
        let (name, label) = self.label()?;
        let block = label.block;
        if label.defined {
            let first = label.start;
            let error = self.lexer.error(start, format_args!("`{}` is defined twice", shown(name)));
            return Err(
                error.with_note_at(self.lexer.source.position(first), "it is first defined here")
            );
        }
        *label = Label { block, start, defined: true };
        block.move_to(self.cx, region, None)?;
        if self.lexer.at("(") {
            self.parse_delimited("(", ")", |parser| {
                let mut argument = parser.parse_argument_name()?;
                parser.lexer.expect(":")?;
                argument.ty = parser.ty()?;
                parser.parse_argument_location(&mut argument)?;
                parser.add_argument(block, &argument)
            })?;
        }
        self.lexer.expect(":")?;
        Ok(block)
    }

    pub(super) fn check_all_labels_defined(&self) -> Result<()> {
        let undefined = self.labels.0.iter().filter(|(_, label)| !label.defined);
        // The table has no order, so the first in the text is picked.
        let Some((name, label)) = undefined.min_by_key(|(_, label)| label.start) else {
            return Ok(());
        };
        Err(self
            .lexer
            .error(label.start, format_args!("this region has no block `{}`", shown(name))))
    }
}
