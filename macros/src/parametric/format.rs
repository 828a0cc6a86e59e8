//! Compiling the format of a type or an attribute. There are few of them, so it becomes code.

use proc_macro2::TokenTree;
use quote::{format_ident, quote};

use super::Field;
use crate::Tokens;
use crate::format::{Node, Spacing, anchor_of};

type Result<T> = std::result::Result<T, String>;

/// The bodies of `parse_body(p)` and `print_body(&self, cx, out)`.
pub fn expand(ir: &TokenTree, fields: &[Field], format: &str) -> Result<(Tokens, Tokens)> {
    let mut compiler =
        Compiler { ir, fields, spacing: Spacing::default(), placed: Vec::new(), in_group: false };
    let (parse, print) = compiler.sequence(&crate::format::parse(format)?)?;
    if let Some(missing) =
        fields.iter().find(|field| !compiler.placed.contains(&field.name.to_string()))
    {
        return Err(format!("the format must hold `${}`", missing.name));
    }
    let defaults = fields.iter().filter_map(|field| {
        let (local, default) = (local(field), field.default.as_ref()?);
        Some(quote!(#[allow(unused_assignments)] let mut #local = #default;))
    });
    let (names, locals) = (fields.iter().map(|field| &field.name), fields.iter().map(local));
    Ok((quote!(#(#defaults)* #parse Ok(Self { #(#names: #locals),* })), print))
}

/// The variable that holds a field while parsing, which must not hide the parser.
fn local(field: &Field) -> syn::Ident {
    format_ident!("parsed_{}", field.name)
}

struct Compiler<'a> {
    ir: &'a TokenTree,
    fields: &'a [Field],
    spacing: Spacing,
    placed: Vec<String>,
    in_group: bool,
}

impl<'a> Compiler<'a> {
    fn field(&self, name: &str) -> Result<&'a Field> {
        self.fields
            .iter()
            .find(|field| field.name == name)
            .ok_or_else(|| format!("there is no field `{name}`"))
    }

    fn sequence(&mut self, nodes: &[Node]) -> Result<(Tokens, Tokens)> {
        nodes.iter().map(|node| self.node(node)).collect()
    }

    fn node(&mut self, node: &Node) -> Result<(Tokens, Tokens)> {
        let ir = self.ir;
        match node {
            Node::Literal(token) => {
                let text = self.spacing.literal(token);
                let parse = (!node.is_spacing()).then(|| quote!(#ir::asm::AsmParserExt::expect(p, #token)?;));
                Ok((quote!(#parse), quote!(out.write_bytes(#text.as_bytes());)))
            }
            Node::Variable(name) => self.variable(name),
            Node::Anchored(anchor) if self.in_group => self.node(anchor),
            Node::Group(then, otherwise) if otherwise.is_empty() && !self.in_group => self.group(then),
            _ => Err("this format can hold literals, variables and optional groups; use `syntax` for more".to_owned()),
        }
    }

    fn variable(&mut self, name: &str) -> Result<(Tokens, Tokens)> {
        let (field, ir) = (self.field(name)?, self.ir);
        if self.placed.iter().any(|placed| placed == name) {
            return Err(format!("`${name}` is in the format twice"));
        }
        if self.in_group && field.default.is_none() {
            return Err(format!("`${name}` is in an optional group, and so needs a default"));
        }
        self.placed.push(name.to_owned());
        let (local, name, binding) =
            (local(field), &field.name, field.default.is_none().then(|| quote!(let)));
        let space = self.spacing.value().then(|| quote!(out.write_bytes(b" ");));
        Ok((
            quote!(#binding #local = #ir::spec::ParameterValue::parse(p)?;),
            quote!(#space #ir::spec::ParameterValue::print(&self.#name, cx, out);),
        ))
    }

    fn group(&mut self, nodes: &[Node]) -> Result<(Tokens, Tokens)> {
        let (Some(Node::Literal(first)), Node::Variable(anchor)) =
            (nodes.iter().find(|node| !node.is_spacing()), anchor_of(nodes)?)
        else {
            return Err(
                "an optional group starts with a literal, and its anchor is a variable".to_owned()
            );
        };
        self.in_group = true;
        let (parse, print) = self.sequence(nodes)?;
        self.in_group = false;
        let field @ Field { name, ty, default, .. } = self.field(anchor)?;
        let value_key = field.comparison_key(self.ir, quote!(self.#name));
        let default_key = field.comparison_key(self.ir, quote!(default));
        Ok((
            quote!(if p.at(#first) { #parse }),
            quote!(let default: #ty = #default; if #value_key != #default_key { #print }),
        ))
    }
}
