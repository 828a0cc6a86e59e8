//! The top level of a file: ops, alias definitions and the metadata section.

use smalti_ir::__private::{ContextInternals, DiagnosticInternals, DiagnosticKindInternals};
use smalti_ir::asm::AsmParserExt;
use smalti_ir::builtin::ModuleOp;
use smalti_ir::{
    Blob, Diagnostic, DiagnosticKind, Location, Op, Result, Severity, SourcePosition, bail, counted,
};

use super::Parser;
use super::strings::hex_bytes;

impl Parser<'_> {
    pub(super) fn parse_as_module(&mut self) -> Result<ModuleOp> {
        let file = self.file()?;
        let module = match self.only_op(file).and_then(|op| op.cast::<ModuleOp>(self.cx)) {
            Some(module) => {
                self.take_out(file, *module)?;
                module
            }
            None => file,
        };
        self.verify(*module)?;
        Ok(module)
    }

    pub(super) fn parse_as_op(mut self) -> Result<Op> {
        let file = self.file()?;
        self.require_one_op(file)?;
        self.verify(*file)?;
        // Again, since an upgrade may have replaced the op.
        let op = self.require_one_op(file)?;
        self.take_out(file, op)?;
        Ok(op)
    }

    fn require_one_op(&self, file: ModuleOp) -> Result<Op> {
        self.only_op(file).ok_or_else(|| {
            let count = counted(file.body(self.cx).ops(self.cx).count(), "op");
            self.lexer.error(0, format_args!("expected one op, but found {count}"))
        })
    }

    fn only_op(&self, file: ModuleOp) -> Option<Op> {
        file.body(self.cx).first_op(self.cx).filter(|op| op.next(self.cx).is_none())
    }

    /// Erases the module that the file was read into, and keeps its one op.
    fn take_out(&mut self, file: ModuleOp, op: Op) -> Result<()> {
        op.detach(self.cx);
        file.erase(self.cx)
    }

    fn verify(&mut self, root: Op) -> Result<()> {
        self.upgrade_and_verify(root).map_err(|errors| {
            errors.map_errors(|error| self.place_in_text(self.note_misspelt_attributes(error)))
        })?;
        let cx = &*self.cx;
        for &(op, name) in &self.unknown_properties {
            let kind = DiagnosticKind::unknown_property(name.as_bytes(cx));
            let properties = op.spec(cx).into_iter().flat_map(|spec| spec.property_names());
            let warning = op.warning(cx, &kind).with_kind(kind);
            cx.emit(warning.with_suggestion(&name.to_string_lossy(cx), properties));
        }
        Ok(())
    }

    /// An op's own location points at what it was compiled from, so the text is pointed at too.
    fn place_in_text(&self, error: Diagnostic) -> Diagnostic {
        let Some(&(_, start)) = self.written_at.iter().find(|(op, _)| error.op() == Some(*op))
        else {
            return error.at(self.lexer.source.position(0));
        };
        let position = self.lexer.source.position(start as usize);
        if error.position().is_some() {
            error.with_note_at(position, "the op is written here")
        } else {
            error.at(position)
        }
    }

    /// An unknown name is no error in itself, but it may be why a property is missing.
    fn note_misspelt_attributes(&self, mut error: Diagnostic) -> Diagnostic {
        let cx = &*self.cx;
        let Some((op, spec)) = error.op().and_then(|op| Some((op, op.spec(cx)?))) else {
            return error;
        };
        let names = spec.property_names().zip(op.properties(cx));
        let absent: Vec<_> =
            names.filter_map(|(name, slot)| slot.is_none().then_some(name)).collect();
        let unknown = self.unknown_properties.iter().filter(|&&(owner, _)| owner == op);
        let discardable = op.discardable_attrs(cx).entries(cx).iter().map(|entry| entry.name);
        for name in unknown.map(|&(_, name)| name).chain(discardable) {
            error = error.with_suggestion(&name.to_string_lossy(cx), &absent);
        }
        error
    }

    /// Reads the whole text into a new module.
    fn file(&mut self) -> Result<ModuleOp> {
        self.reserve();
        let location = Location::file(self.cx, self.file, 0, 0);
        let module = ModuleOp::new(self.cx, location);
        let body = module.body(self.cx);
        while !self.lexer.at_end() {
            match self.lexer.peek() {
                b'#' | b'!' => self.alias_definition()?,
                b'{' if self.lexer.at("{-#") => self.metadata()?,
                _ => self.operation(body)?,
            }
        }
        self.check_all_values_defined()?;
        self.resolve_deferred_locations()?;
        self.check_all_labels_defined()?;
        Ok(module)
    }

    /// Sizes the tables by the text. Most files are one kernel, for which growing them is much of the work.
    fn reserve(&mut self) {
        const BYTES_FOR_AN_OP: usize = 80;
        const MOST_OPS: usize = 4096;
        let ops = (self.lexer.source.text.len() / BYTES_FOR_AN_OP).min(MOST_OPS);
        self.cx.reserve(ops);
        let shared = ops.min(256);
        self.op_cache.reserve(shared / 2);
        self.values.reserve(shared / 2);
        self.op_names.reserve(shared / 4);
    }

    /// `{-# dialect_resources: {…}, external_resources: {…} #-}`
    fn metadata(&mut self) -> Result<()> {
        self.parse_delimited("{-#", "#-}", |parser| {
            let section = parser
                .parse_one_of("metadata section", &["dialect_resources", "external_resources"])?;
            let group =
                if section == 0 { Self::dialect_resources } else { Self::external_resources };
            parser.lexer.expect(":")?;
            parser.parse_delimited("{", "}", group).map(drop)
        })?;
        Ok(())
    }

    fn dialect_resources(&mut self) -> Result<()> {
        if !self.lexer.eat("builtin") {
            return Err(self.lexer.expected("`builtin`, the only dialect that has resources"));
        }
        self.lexer.expect(":")?;
        self.parse_delimited("{", "}", |parser| {
            let resource = parser.resource_key()?;
            parser.lexer.expect(":")?;
            let start = parser.lexer.offset;
            let blob =
                blob(&parser.lexer.string()?).map_err(|error| parser.lexer.locate(start, error))?;
            resource.set_blob(parser.cx, blob);
            Ok(())
        })?;
        Ok(())
    }

    /// These belong to the tool that wrote the file, not to the IR. As in MLIR, they are left out.
    fn external_resources(&mut self) -> Result<()> {
        let (line, column) = self.lexer.line_and_column();
        let owner = self.lexer.word_or_string("a name")?;
        let warning = Diagnostic::of_kind(DiagnosticKind::external_resources(&owner))
            .with_severity(Severity::Warning)
            .at(SourcePosition::new(self.lexer.source.name, line, column));
        self.cx.emit(warning);
        self.lexer.expect(":")?;
        self.parse_delimited("{", "}", |parser| {
            parser.lexer.word_or_string("a resource's key")?;
            parser.lexer.expect(":")?;
            parser.lexer.word_or_string("a string, `true` or `false`").map(drop)
        })?;
        Ok(())
    }
}

fn blob(hex: &[u8]) -> Result<Blob> {
    let bytes = hex_bytes(hex)?;
    let Some((alignment, data)) = bytes.split_first_chunk() else {
        bail!("a blob starts with four bytes that give its alignment");
    };
    Blob::new(data.to_vec(), u32::from_le_bytes(*alignment))
}
