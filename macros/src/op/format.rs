//! Compiling an op's format into the elements that the engine runs.
//!
//! Invariant: a format that compiles holds every operand, region and successor once, and gives or implies
//! every type. The parser relies on that.

use proc_macro2::{Span, TokenTree};
use quote::quote;
use syn::ext::IdentExt;
use syn::{Error, LitStr, Path};

use super::declaration::{Arity, Body, FieldId, Op, Syntax};
use super::implied_types::{self, Rule};
use crate::Tokens;
use crate::format::{Node, Spacing, anchor_of};
use crate::syntax::optional;

type Result<T> = std::result::Result<T, String>;

/// The op's `Format`, and the compile-time checks that go beside it.
pub fn expand(ir: &TokenTree, op: &Op, syntax: &Syntax) -> syn::Result<(Tokens, Tokens)> {
    let (body, view) = (&op.body, &op.view);
    let assemble = |elements: &[Tokens], rules: &[Rule], placed: &[FieldId], may_lose: bool| {
        let rules = rules.iter().map(|rule| rule.tokens(ir));
        // The segment sizes have the slot after the declared attributes, and are never printed.
        let mut placed_bits = u64::from(body.has_segments()) << body.attributes.len();
        if let Some(slot) = body.result_segments() {
            placed_bits |= 1 << slot;
        }
        for id in placed {
            if let FieldId::Attribute(index) = id {
                placed_bits |= 1 << index;
            }
        }
        let generic_if = optional(
            body.generic_if.as_ref().map(|test| quote!(|cx, op| #test(cx, #view(op).into()))),
        );
        quote!(#ir::__private::Format {
            elements: &[#(#elements),*],
            implied_types: &[#(#rules),*],
            placed_attributes: #placed_bits,
            may_lose: #may_lose,
            generic_if: #generic_if,
        })
    };
    match syntax {
        Syntax::Functions(path) => {
            let element = quote!(#ir::__private::Element::Custom {
                parse: #path::parse,
                print: |cx, out, op| #path::print(cx, out, #view(op).into()),
            });
            Ok((
                assemble(&[element], &implied_types::for_functions(body)?, &[], false),
                Tokens::new(),
            ))
        }
        Syntax::Format(format) => {
            let mut compiler = Compiler::new(ir, body, format.span());
            let elements = compiler
                .compile(&format.value())
                .map_err(|message| Error::new(format.span(), message))?;
            let (rules, checks) = implied_types::for_format(ir, body, compiler.typed)?;
            Ok((assemble(&elements, &rules, &compiler.placed, compiler.may_lose), checks))
        }
    }
}

struct Compiler<'a> {
    ir: &'a TokenTree,
    body: &'a Body,
    span: Span,
    spacing: Spacing,
    /// The fields that the format holds.
    placed: Vec<FieldId>,
    /// The fields whose types it holds.
    typed: Vec<FieldId>,
    /// The anchor of the group being compiled.
    anchor: Option<FieldId>,
    has_attr_dict: bool,
    has_prop_dict: bool,
    /// Whether a field stands in a group with another anchor, and so may be set but not printed.
    may_lose: bool,
}

impl<'a> Compiler<'a> {
    fn new(ir: &'a TokenTree, body: &'a Body, span: Span) -> Self {
        Self {
            ir,
            body,
            span,
            spacing: Spacing::default(),
            placed: Vec::new(),
            typed: Vec::new(),
            anchor: None,
            has_attr_dict: false,
            has_prop_dict: false,
            may_lose: false,
        }
    }

    fn compile(&mut self, format: &str) -> Result<Vec<Tokens>> {
        let nodes = crate::format::parse(format)?;
        self.has_prop_dict = nodes
            .iter()
            .any(|node| matches!(node, Node::Directive(name, _) if name == "prop-dict"));
        let elements = self.sequence(&nodes)?;
        if !self.has_attr_dict {
            return Err(
                "the format must hold `attr-dict`, or the op's attributes could not be printed"
                    .to_owned(),
            );
        }
        let required = |id: &FieldId| {
            matches!(id, FieldId::Operand(_) | FieldId::Region(_) | FieldId::Successor(_))
        };
        match self.body.fields().find(|(id, ..)| required(id) && !self.placed.contains(id)) {
            Some((_, name, _)) => Err(format!("the format must hold `${}`", name.unraw())),
            None => Ok(elements),
        }
    }

    fn sequence(&mut self, nodes: &[Node]) -> Result<Vec<Tokens>> {
        let mut elements = Vec::new();
        for node in nodes {
            self.node(node, &mut elements)?;
        }
        let ir = self.ir;
        Ok(elements.into_iter().map(|element| quote!(#ir::__private::Element::#element)).collect())
    }

    fn node(&mut self, node: &Node, elements: &mut Vec<Tokens>) -> Result<()> {
        match node {
            Node::Literal(token) => match self.spacing.literal(token).as_str() {
                "" => {}
                " " => elements.push(quote!(Space)),
                "\n" => elements.push(quote!(Newline)),
                text => elements.push(quote!(Literal { text: #text, token: #token })),
            },
            Node::Anchored(_) if self.anchor.is_none() => {
                return Err("`^` belongs in an optional group".to_owned());
            }
            Node::Anchored(anchor) => self.node(anchor, elements)?,
            Node::Group(then, otherwise) => {
                let (anchor, then) = self.optional(anchor_of(then)?, then)?;
                let otherwise = self.sequence(otherwise)?;
                elements.push(quote!(Group { anchor: #anchor, then: &[#(#then),*], otherwise: &[#(#otherwise),*] }));
            }
            Node::Clauses(clauses) => {
                let clauses =
                    clauses.iter().map(|clause| self.clause(clause)).collect::<Result<Vec<_>>>()?;
                elements.push(quote!(Clauses(&[#(#clauses),*])));
            }
            Node::Directive(name, _)
                if name.ends_with("-dict") || name == "attr-dict-with-keyword" =>
            {
                elements.push(self.dictionary(name)?);
            }
            Node::Variable(name) if self.is_flag_anchor(name)? => {
                // The presence of the group says all about a flag, so it has no element.
                self.place(name)?;
            }
            _ => {
                if self.spacing.value() {
                    elements.push(quote!(Space));
                }
                elements.push(self.value(node)?);
            }
        }
        Ok(())
    }

    fn is_flag_anchor(&self, name: &str) -> Result<bool> {
        let id = self.body.find(name)?;
        Ok(matches!(id, FieldId::Attribute(index) if self.body.attributes[index].is_flag())
            && self.anchor == Some(id))
    }

    fn dictionary(&mut self, name: &str) -> Result<Tokens> {
        self.spacing.dictionary();
        if self.anchor.is_some() {
            return Err(format!("`{name}` cannot be in an optional group"));
        }
        if name == "prop-dict" {
            return Ok(quote!(PropDict));
        }
        if self.has_attr_dict {
            return Err("`attr-dict` is there twice".to_owned());
        }
        self.has_attr_dict = true;
        let (keyword, with_properties) = (name == "attr-dict-with-keyword", !self.has_prop_dict);
        Ok(quote!(AttrDict { keyword: #keyword, with_properties: #with_properties }))
    }

    /// An element that prints a field or its types.
    fn value(&mut self, node: &Node) -> Result<Tokens> {
        match node {
            Node::Variable(name) => self.variable(name, quote!(Plain)),
            Node::Custom(path, arguments) => self.custom(path, arguments),
            Node::Directive(name, arguments) => match (name.as_str(), &arguments[..]) {
                ("qualified", [Node::Variable(name)]) => self.variable(name, quote!(Qualified)),
                ("bare", [Node::Variable(name)]) => self.variable(name, quote!(Bare)),
                ("type", [fields]) => self.types(fields).map(|list| quote!(Types(#list))),
                ("functional-type", [inputs, results]) => {
                    let (inputs, results) = (self.types(inputs)?, self.types(results)?);
                    Ok(quote!(FunctionalType(#inputs, #results)))
                }
                _ => Err(format!("`{name}` is not a directive, or not with these arguments")),
            },
            _ => Err("expected a variable or a directive".to_owned()),
        }
    }

    fn place(&mut self, name: &str) -> Result<FieldId> {
        let id = self.body.find(name)?;
        if matches!(id, FieldId::Result(_)) {
            return Err(format!(
                "`${name}` is a result, of which a format holds only the `type(…)`"
            ));
        }
        if self.placed.contains(&id) {
            return Err(format!("`${name}` is in the format twice"));
        }
        self.may_lose |= self.anchor.is_some_and(|anchor| anchor != id);
        self.placed.push(id);
        Ok(id)
    }

    fn variable(&mut self, name: &str, spelling: Tokens) -> Result<Tokens> {
        let (id, ir) = (self.place(name)?, self.ir);
        let field = id.tokens(ir);
        match id {
            FieldId::Attribute(_)
                if self.anchor.is_none() && self.body.arity(id) == Arity::Optional =>
            {
                Err(format!("`${name}` is optional, and so belongs in an optional group"))
            }
            FieldId::Attribute(_) => {
                Ok(quote!(Attribute(#field, #ir::__private::AttrSpelling::#spelling)))
            }
            FieldId::Region(_) => Ok(quote!(Regions(#field))),
            FieldId::Successor(_) => Ok(quote!(Successors(#field))),
            _ => Ok(quote!(Operands(#field))),
        }
    }

    /// The fields that `$name`, `operands` or `results` stands for inside `type(…)`.
    fn typed_fields(&self, node: &Node) -> Result<Vec<FieldId>> {
        let fields: Vec<_> = match node {
            Node::Variable(name) => vec![self.body.find(name)?],
            Node::Directive(name, _) if name == "operands" => {
                (0..self.body.operands.len()).map(FieldId::Operand).collect()
            }
            Node::Directive(name, _) if name == "results" => {
                (0..self.body.results.len()).map(FieldId::Result).collect()
            }
            _ => return Err("a type directive takes `$name`, `operands` or `results`".to_owned()),
        };
        if fields.iter().all(|id| id.is_value()) {
            Ok(fields)
        } else {
            Err("only operands and results have types".to_owned())
        }
    }

    fn mark_typed(&mut self, node: &Node) -> Result<Vec<Tokens>> {
        let fields = self.typed_fields(node)?;
        if fields.iter().any(|id| self.typed.contains(id)) {
            return Err("a type is in the format twice".to_owned());
        }
        self.typed.extend(&fields);
        Ok(fields.iter().map(|id| id.value_tokens(self.ir)).collect())
    }

    fn types(&mut self, node: &Node) -> Result<Tokens> {
        self.mark_typed(node).map(|fields| quote!(&[#(#fields),*]))
    }

    fn custom(&mut self, path: &str, arguments: &[Node]) -> Result<Tokens> {
        let path: Path =
            LitStr::new(path, self.span).parse().map_err(|_| format!("`{path}` is not a path"))?;
        let mut fields = Vec::new();
        for argument in arguments {
            match argument {
                Node::Variable(name) => fields.push(self.place(name)?.tokens(self.ir)),
                Node::Directive(name, inner) => match (name.as_str(), &inner[..]) {
                    // The functions read and write the dictionary themselves.
                    ("attr-dict", []) => _ = self.dictionary(name)?,
                    ("type", [typed]) => fields.extend(self.mark_typed(typed)?),
                    ("ref", [Node::Variable(name)]) => {
                        fields.push(self.body.find(name)?.tokens(self.ir))
                    }
                    _ => return Err(format!("`{name}` cannot be an argument of `custom`")),
                },
                _ => {
                    return Err(
                        "`custom` takes `$name`, `type($name)`, `ref($name)` and `attr-dict`"
                            .to_owned(),
                    );
                }
            }
        }
        Ok(quote!(Custom {
            parse: |p| #path::parse(p, #(#fields),*),
            print: |cx, out, op| #path::print(cx, out, op, #(#fields),*),
        }))
    }

    fn anchored_field(&self, node: &Node) -> Result<FieldId> {
        match node {
            Node::Variable(name) => self.body.find(name),
            Node::Directive(name, _) if name == "operands" || name == "results" => self
                .typed_fields(node)?
                .first()
                .copied()
                .ok_or_else(|| format!("the op has no {name}")),
            Node::Directive(_, arguments) | Node::Custom(_, arguments) if !arguments.is_empty() => {
                self.anchored_field(&arguments[0])
            }
            _ => Err("an anchor is a variable, or a directive that holds one".to_owned()),
        }
    }

    /// The anchor and the elements of a group or a clause.
    fn optional(&mut self, anchor: &Node, nodes: &[Node]) -> Result<(Tokens, Vec<Tokens>)> {
        let (id, ir) = (self.anchored_field(anchor)?, self.ir);
        let (field, required) = (id.tokens(ir), self.body.arity(id) == Arity::One);
        let anchor = match id {
            FieldId::Attribute(index) if self.body.attributes[index].is_flag() => {
                quote!(Flag(#field))
            }
            FieldId::Attribute(index)
                if !required || self.body.attributes[index].details.default.is_some() =>
            {
                quote!(Attribute(#field))
            }
            FieldId::Region(_) => quote!(Region(#field)),
            FieldId::Operand(_) | FieldId::Result(_) if !required => {
                let field = id.value_tokens(ir);
                quote!(Values(#field))
            }
            _ => return Err("an anchor must be optional, variadic or have a default".to_owned()),
        };
        let first = nodes
            .iter()
            .find(|node| !node.is_spacing())
            .map(|node| if let Node::Anchored(inner) = node { inner } else { node });
        if matches!(first, Some(Node::Custom(..) | Node::Group(..) | Node::Clauses(_))) {
            return Err(
                "an optional group must start with a literal, a variable or a type".to_owned()
            );
        }
        let outer = self.anchor.replace(id);
        self.may_lose |= outer.is_some();
        let elements = self.sequence(nodes)?;
        self.anchor = outer;
        Ok((quote!(#ir::__private::Anchor::#anchor), elements))
    }

    fn clause(&mut self, nodes: &[Node]) -> Result<Tokens> {
        let anchor = nodes.iter().find(|node| !matches!(node, Node::Literal(_)));
        let (Some(Node::Literal(_)), Some(anchor)) = (nodes.first(), anchor) else {
            return Err(
                "a clause of `oilist` starts with a keyword, and holds a variable".to_owned()
            );
        };
        let ((anchor, elements), ir) = (self.optional(anchor, nodes)?, self.ir);
        Ok(quote!(#ir::__private::Clause { anchor: #anchor, elements: &[#(#elements),*] }))
    }
}
