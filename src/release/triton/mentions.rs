//! Finding the types and attributes of dialects that ops hold, at any depth.

use std::collections::HashSet;

use crate::dialect::Parameter;
use crate::{Attr, AttrKind, Context, Op, Type, TypeKind};

/// The name of a type's declaration, or that of an attribute's and the attribute.
pub(super) type Mention = (&'static str, Option<Attr>);

/// Visits each type and attribute once. The limits on their depth bound the recursion.
#[derive(Default)]
pub(super) struct Mentions {
    types: HashSet<Type>,
    attrs: HashSet<Attr>,
    found: Vec<Mention>,
}

impl Mentions {
    /// What `op` holds and no earlier op did. Its operands are seen where they are defined.
    pub fn first_made_by(&mut self, cx: &Context, op: Op) -> Vec<Mention> {
        for ty in op.results(cx).types(cx) {
            self.visit_type(cx, ty);
        }
        for block in op.regions(cx).iter().flat_map(|region| region.blocks(cx)) {
            for argument in block.arguments(cx) {
                self.visit_type(cx, argument.ty(cx));
            }
        }
        for &property in op.properties(cx).iter().flatten() {
            self.visit_attr(cx, property);
        }
        self.visit_attr(cx, op.discardable_attrs(cx).into());
        std::mem::take(&mut self.found)
    }

    fn visit_type(&mut self, cx: &Context, ty: Type) {
        if !self.types.insert(ty) {
            return;
        }
        match ty.kind(cx) {
            TypeKind::Tensor { element, encoding, .. } => {
                self.visit_type(cx, *element);
                if let Some(encoding) = *encoding {
                    self.visit_attr(cx, encoding);
                }
            }
            TypeKind::Function(function) => {
                for &part in function.inputs.iter().chain(&function.results) {
                    self.visit_type(cx, part);
                }
            }
            TypeKind::Dialect(ty) => {
                self.found.push((ty.spec().name(), None));
                self.visit_parameters(cx, ty.parameters());
            }
            _ => {}
        }
    }

    fn visit_attr(&mut self, cx: &Context, attr: Attr) {
        if !self.attrs.insert(attr) {
            return;
        }
        match attr.kind(cx) {
            AttrKind::Type(ty) => self.visit_type(cx, *ty),
            AttrKind::Array(elements) => {
                for &element in elements {
                    self.visit_attr(cx, element);
                }
            }
            AttrKind::Dictionary(entries) => {
                for entry in entries {
                    self.visit_attr(cx, entry.value);
                }
            }
            AttrKind::Dialect(parametric) => {
                self.found.push((parametric.spec().name(), Some(attr)));
                self.visit_parameters(cx, parametric.parameters());
            }
            _ => {}
        }
    }

    fn visit_parameters(&mut self, cx: &Context, parameters: &[Parameter]) {
        for parameter in parameters {
            match parameter {
                Parameter::Type(ty) => self.visit_type(cx, *ty),
                Parameter::Attr(attr) => self.visit_attr(cx, *attr),
                Parameter::List(items) => self.visit_parameters(cx, items),
                _ => {}
            }
        }
    }
}
