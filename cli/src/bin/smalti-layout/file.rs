//! A module, with the names and the lines that its text has.

use std::collections::HashMap;

use smalti::__private::{Spelling, parse_with_spelling};
use smalti::dialects::ttg::{DotOperandAttr, Layout, PartitionedSharedAttr, SliceAttr};
use smalti::prelude::*;
use smalti::{Source, SourcePosition, bytecode};

pub struct File {
    pub module: ModuleOp,
    /// The aliases of layouts, in the order of the text.
    pub aliases: Vec<(String, Attr)>,
    first_aliases: HashMap<Attr, usize>,
    /// The lines of the ops that have a `loc(…)`. Bytecode has no lines at all.
    lines: Option<HashMap<Op, u32>>,
}

impl File {
    pub fn read(cx: &mut Context, source: Source) -> Result<Self> {
        // What a newer Triton has added need not keep the rest from being listed.
        cx.allow_unregistered_dialects(true);
        let file = Self::read_in(cx, source);
        cx.allow_unregistered_dialects(false);
        file
    }

    fn read_in(cx: &mut Context, source: Source) -> Result<Self> {
        let is_text = !bytecode::is_bytecode(source.text());
        let (module, Spelling { op_offsets, attr_aliases: mut aliases }) = if is_text {
            parse_with_spelling(cx, source)?
        } else {
            (smalti::read_module(cx, source)?, Spelling::default())
        };
        aliases.retain(|&(_, attr)| Layout::of(cx, attr).is_some());
        let first_aliases =
            aliases.iter().enumerate().rev().map(|(at, alias)| (alias.1, at)).collect();

        let bytes = (0..).zip(source.text());
        let line_ends: Vec<u32> =
            bytes.filter(|&(_, &byte)| byte == b'\n').map(|(at, _)| at).collect();
        let line = |offset| line_ends.partition_point(|&end| end < offset) as u32 + 1;
        let lines = op_offsets.into_iter().map(|(op, offset)| (op, line(offset))).collect();
        Ok(Self { module, aliases, first_aliases, lines: is_text.then_some(lines) })
    }

    pub fn aliased(&self, name: &str) -> Option<Attr> {
        self.aliases.iter().find(|(own, _)| own == name).map(|&(_, attr)| attr)
    }

    pub fn alias(&self, layout: Attr) -> Option<&str> {
        self.first_aliases.get(&layout).map(|&position| &*self.aliases[position].0)
    }

    /// The alias of a layout, or else its definition.
    pub fn name(&self, cx: &Context, layout: Attr) -> String {
        self.alias(layout).map_or_else(|| self.definition(cx, layout), str::to_owned)
    }

    /// The text of a layout, in which one that it is made from goes by its name.
    pub fn definition(&self, cx: &Context, layout: Attr) -> String {
        let text = layout.display(cx).to_string();
        match made_from(cx, layout) {
            Some(inner) => text.replacen(&inner.display(cx).to_string(), &self.name(cx, inner), 1),
            None => text,
        }
    }

    /// The line on which `op` is written, and the place that it was compiled from.
    pub fn places(&self, cx: &Context, op: Op) -> (Option<u32>, Option<SourcePosition>) {
        let position = op.location(cx).position(cx);
        let Some(lines) = &self.lines else { return (None, position) };
        match lines.get(&op) {
            Some(&line) => (Some(line), position),
            None => (position.map(|position| position.line()), None),
        }
    }
}

/// The layout that `layout` is made from.
pub fn made_from(cx: &Context, layout: Attr) -> Option<Attr> {
    (layout.cast::<SliceAttr>(cx).map(|slice| slice.parent))
        .or_else(|| Some(layout.cast::<DotOperandAttr>(cx)?.parent))
        .or_else(|| Some(layout.cast::<PartitionedSharedAttr>(cx)?.partition_layout))
}
