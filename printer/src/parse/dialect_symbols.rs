//! What starts with `!` or `#`: a dialect's type or attribute, or an alias.

use smalti_ir::__private::balanced_length;
use smalti_ir::asm::AsmParser;
use smalti_ir::spec::{Dialect, Parameter, Parametric};
use smalti_ir::{Attr, AttrKind, Diagnostic, Identifier, Result, Type, TypeKind};

use super::aliases::Aliased;
use super::{Parser, shown};

/// `!dialect.mnemonic<…>` or `!dialect<mnemonic …>`, before any of it is taken.
struct Head<'a> {
    /// All up to the `<`, with the sigil.
    name: &'a [u8],
    dialect: &'a [u8],
    dotted: bool,
    has_body: bool,
}

/// An instance of a declared type or attribute, or the text of an unknown one.
enum Symbol<S: 'static> {
    Declared(Parametric<S>),
    Opaque { dialect: Identifier, body: Identifier },
}

type ParseParameters = fn(&mut dyn AsmParser) -> Result<Vec<Parameter>>;

impl<'a> Parser<'a> {
    /// The head that comes next, or `None` for an alias.
    fn head(&self) -> Result<Option<Head<'a>>> {
        let name = self.lexer.peek_sigil_name()?;
        let dialect = name[1..].split(|&byte| byte == b'.').next().unwrap_or_default();
        let dotted = dialect.len() + 1 < name.len();
        let has_body = self.lexer.byte(name.len()) == b'<';
        Ok((dotted || has_body).then_some(Head { name, dialect, dotted, has_body }))
    }

    pub(super) fn dialect_type(&mut self) -> Result<Type> {
        let start = self.lexer.offset;
        let Some(head) = self.head()? else {
            let name = self.lexer.sigil_name(b'!', "a type")?;
            let Aliased::Type(ty) = self.expand_alias(name, start)? else {
                return Err(self.lexer.expected_at(start, "a type"));
            };
            return Ok(ty);
        };
        let kind =
            match self.symbol(&head, "type", Dialect::types, |spec| (spec.name, spec.parse))? {
                Symbol::Declared(ty) => TypeKind::Dialect(ty),
                Symbol::Opaque { dialect, body } => TypeKind::Opaque { dialect, body },
            };
        Type::new(self.cx, kind)
    }

    pub(super) fn dialect_attr(&mut self, ty: Option<Type>) -> Result<Attr> {
        let start = self.lexer.offset;
        let Some(head) = self.head()? else {
            let name = self.lexer.sigil_name(b'#', "an attribute")?;
            return self.aliased_attr(name, start);
        };
        let symbol =
            self.symbol(&head, "attribute", Dialect::attributes, |spec| (spec.name, spec.parse))?;
        let kind = match symbol {
            Symbol::Declared(attr) => AttrKind::Dialect(attr),
            Symbol::Opaque { dialect, body } => {
                AttrKind::Opaque { dialect, body, ty: self.trailing_type(ty)? }
            }
        };
        Attr::new(self.cx, kind)
    }

    fn symbol<S, Specs: Iterator<Item = &'static S>>(
        &mut self,
        head: &Head<'a>,
        noun: &str,
        specs: fn(&Dialect) -> Specs,
        details: fn(&S) -> (&'static str, ParseParameters),
    ) -> Result<Symbol<S>> {
        let Some(spec) = self.declared_name(head, noun, specs, details)? else {
            return self.opaque(head);
        };
        let parameters = details(spec).1(self)?;
        if !head.dotted {
            self.lexer.expect(">")?;
        }
        Ok(Symbol::Declared(Parametric::new(spec, parameters)))
    }

    /// Steps over the name of something declared, and over nothing if it is to be kept as text.
    fn declared_name<S, Specs: Iterator<Item = &'static S>>(
        &mut self,
        head: &Head<'a>,
        noun: &str,
        specs: fn(&Dialect) -> Specs,
        details: fn(&S) -> (&'static str, ParseParameters),
    ) -> Result<Option<&'static S>> {
        let Some(dialect) = self.cx.dialect(head.dialect) else { return Ok(None) };
        // The two bytes more are the sigil, and the `.` or `<`.
        let after_dialect = &self.lexer.rest()[head.dialect.len() + 2..];
        let mnemonic = if head.dotted {
            &head.name[head.dialect.len() + 2..]
        } else {
            let ends_word = |byte: &u8| !byte.is_ascii_alphanumeric() && *byte != b'_';
            after_dialect.split(ends_word).next().unwrap_or_default()
        };
        let found = specs(dialect).find(|&spec| {
            details(spec).0.as_bytes().get(head.dialect.len() + 1..) == Some(mnemonic)
        });
        if found.is_some() {
            self.lexer.advance(head.dialect.len() + 2 + mnemonic.len());
        } else if !dialect.is_partial() {
            let name = format!("{}.{}", dialect.name(), shown(mnemonic));
            let error = Diagnostic::new(format_args!(
                "the {} dialect has no {noun} `{name}`",
                dialect.name()
            ));
            return Err(error.with_suggestion(&name, specs(dialect).map(|spec| details(spec).0)));
        }
        Ok(found)
    }

    fn opaque<S>(&mut self, head: &Head<'a>) -> Result<Symbol<S>> {
        let mut length = head.name.len();
        if head.has_body {
            let unclosed = |mark| Diagnostic::new(format_args!("a `{mark}` in here is not closed"));
            length += balanced_length(&self.lexer.rest()[length..]).map_err(unclosed)?;
        }
        let prefix = head.dialect.len() + 2;
        let start = self.lexer.offset + prefix;
        let text = self.lexer.advance_over_lines(length);
        let body = &text[prefix..text.len() - usize::from(!head.dotted)];
        let body = self.inline_aliases(body, start)?;
        Ok(Symbol::Opaque {
            dialect: Identifier::new(self.cx, head.dialect),
            body: Identifier::new(self.cx, &*body),
        })
    }
}
