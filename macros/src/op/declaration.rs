//! What a declaration says about an op.

use proc_macro2::TokenTree;
use quote::{ToTokens, format_ident, quote};
use syn::ext::IdentExt;
use syn::{Attribute, Error, Ident, LitStr, Path, Result, Type};

use crate::Tokens;
use crate::syntax::Expression;

pub struct Op {
    pub docs: Vec<Attribute>,
    pub view: Ident,
    pub name: LitStr,
    pub body: Body,
}

/// The clauses of an op, or of a shape that ops share.
#[derive(Clone, Default)]
pub struct Body {
    pub operands: Vec<Field<ValueDetails>>,
    pub results: Vec<Field<ValueDetails>>,
    pub attributes: Vec<Field<AttributeDetails>>,
    pub regions: Vec<Field<RegionDetails>>,
    pub successors: Vec<Field<()>>,
    pub traits: Vec<Ident>,
    pub parents: Vec<Path>,
    pub interfaces: Vec<Expression>,
    pub effects: Option<Vec<Effect>>,
    pub terminator: Option<Path>,
    pub default_dialect: Option<LitStr>,
    pub result_name: Option<LitStr>,
    pub syntax: Option<Syntax>,
    pub generic_if: Option<Path>,
    pub infer: Option<Path>,
    pub builder_results: Option<Path>,
    pub builder_defaults: Vec<(Ident, Expression)>,
    pub folds: Vec<Path>,
    pub canonical_forms: Vec<Path>,
    pub verify_signature: Vec<Path>,
    pub verify: Vec<Path>,
    pub verify_regions: Vec<Path>,
    pub verify_symbol_uses: Option<Path>,
}

#[derive(Clone)]
pub enum Syntax {
    Format(LitStr),
    /// A module or type with `parse` and `print` functions.
    Functions(Path),
}

#[derive(Clone)]
pub struct Field<Details> {
    pub docs: Vec<Attribute>,
    pub name: Ident,
    pub arity: Arity,
    pub details: Details,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arity {
    One,
    Optional,
    Variadic,
}

#[derive(Clone)]
pub struct ValueDetails {
    pub constraint: Constraint,
    pub tie: Option<Tie>,
    /// Whether `= _` follows: the type is the only one that the constraint admits.
    pub is_marked_exact: bool,
}

impl ValueDetails {
    /// Whether a builder gets the type from the constraint, and so does not ask for it.
    ///
    /// A builder's parameters are settled before any constant is evaluated, so only the declaration's
    /// words can say this. The names below imply `= _`. Hazard: one more name, or a path to one of
    /// these, would take a parameter from builders that programs already call.
    pub fn is_exact(&self) -> bool {
        const EXACT_NAMES: [&str; 10] =
            ["I1", "I8", "I16", "I32", "I64", "INDEX", "F16", "BF16", "F32", "F64"];
        let Constraint::Named(path) = &self.constraint else { return self.is_marked_exact };
        self.is_marked_exact || EXACT_NAMES.iter().any(|name| path.is_ident(name))
    }
}

/// `= origin`, `= derive(origin)` or `= derive()`
#[derive(Clone)]
pub struct Tie {
    pub origin: Option<Ident>,
    pub derive: Option<Path>,
}

#[derive(Clone)]
pub enum Constraint {
    Named(Path),
    Applied(Path, Box<Constraint>),
    AnyOf(Vec<Constraint>),
}

#[derive(Clone)]
pub struct AttributeDetails {
    pub ty: Type,
    pub default: Option<Expression>,
    /// From `as Wider`: the type that says which attributes are valid, if that is not `ty`.
    pub admitted: Option<syn::Type>,
    /// From `#[since(n)]`, and 0 without it.
    pub since: u16,
}

#[derive(Clone)]
pub struct RegionDetails {
    pub min_blocks: usize,
    pub max_blocks: Option<usize>,
    /// The function that gives the types of the arguments.
    pub arguments: Option<Path>,
    /// The terminator that a builder adds, if it is not the op's implicit one.
    pub yields: Option<Path>,
}

#[derive(Clone)]
pub struct Effect {
    pub kind: Ident,
    pub on: Option<Ident>,
}

/// A field of any kind, by its position among those of its kind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FieldId {
    Operand(usize),
    Result(usize),
    Attribute(usize),
    Region(usize),
    Successor(usize),
}

impl<Details> Field<Details> {
    pub fn text(&self) -> String {
        self.name.unraw().to_string()
    }
}

impl Field<AttributeDetails> {
    /// Whether the attribute is an optional `unit`, which reads as a `bool`.
    pub fn is_flag(&self) -> bool {
        matches!(&self.details.ty, Type::Tuple(tuple) if tuple.elems.is_empty())
            && self.arity == Arity::Optional
    }

    pub fn is_string(&self) -> bool {
        self.details.ty.to_token_stream().to_string().replace(' ', "") == "&str"
    }
}

impl Constraint {
    pub fn tokens(&self, ir: &TokenTree) -> Tokens {
        match self {
            Self::Named(path) => quote!(#path),
            Self::Applied(function, inner) => {
                let inner = inner.tokens(ir);
                quote!(#function(&#inner))
            }
            Self::AnyOf(alternatives) => {
                let alternatives = alternatives.iter().map(|each| each.tokens(ir));
                quote!(#ir::spec::TypeConstraint::any_of(&[#(#alternatives),*]))
            }
        }
    }
}

impl FieldId {
    /// The typed field: an `OperandField`, an `AttrField` and so on.
    pub fn tokens(self, ir: &TokenTree) -> Tokens {
        let (ty, index) = (self.type_name(), self.index() as u8);
        quote!(#ir::spec::#ty(#index))
    }

    pub fn type_name(self) -> Ident {
        format_ident!(
            "{}Field",
            match self {
                Self::Operand(_) => "Operand",
                Self::Result(_) => "Result",
                Self::Attribute(_) => "Attr",
                Self::Region(_) => "Region",
                Self::Successor(_) => "Successor",
            }
        )
    }

    /// The `ValueField` of an operand or a result.
    pub fn value_tokens(self, ir: &TokenTree) -> Tokens {
        let field = self.tokens(ir);
        match self {
            Self::Result(_) => quote!(#ir::spec::ValueField::Result(#field)),
            _ => quote!(#ir::spec::ValueField::Operand(#field)),
        }
    }

    pub fn index(self) -> usize {
        let (Self::Operand(index)
        | Self::Result(index)
        | Self::Attribute(index)
        | Self::Region(index)
        | Self::Successor(index)) = self;
        index
    }

    pub fn is_value(self) -> bool {
        matches!(self, Self::Operand(_) | Self::Result(_))
    }
}

impl Op {
    pub fn spec_name(&self) -> Ident {
        format_ident!("{}_SPEC", crate::syntax::snake_case(&self.view).to_uppercase())
    }
}

impl Body {
    /// Every field, with its name and arity.
    pub fn fields(&self) -> impl Iterator<Item = (FieldId, &Ident, Arity)> {
        fn list<T>(
            fields: &[Field<T>],
            id: fn(usize) -> FieldId,
        ) -> impl Iterator<Item = (FieldId, &Ident, Arity)> {
            fields
                .iter()
                .enumerate()
                .map(move |(index, field)| (id(index), &field.name, field.arity))
        }
        list(&self.operands, FieldId::Operand)
            .chain(list(&self.results, FieldId::Result))
            .chain(list(&self.attributes, FieldId::Attribute))
            .chain(list(&self.regions, FieldId::Region))
            .chain(list(&self.successors, FieldId::Successor))
    }

    /// The operands and then the results.
    pub fn values(&self) -> impl Iterator<Item = (FieldId, &Field<ValueDetails>)> {
        let operands =
            self.operands.iter().enumerate().map(|(index, field)| (FieldId::Operand(index), field));
        operands.chain(
            self.results.iter().enumerate().map(|(index, field)| (FieldId::Result(index), field)),
        )
    }

    pub fn find(&self, name: &str) -> std::result::Result<FieldId, String> {
        self.fields().find(|(_, each, _)| each.unraw() == name).map(|(id, ..)| id).ok_or_else(
            || {
                let names: Vec<_> =
                    self.fields().map(|(_, name, _)| format!("`{}`", name.unraw())).collect();
                format!(
                    "the op has no field `{name}`; it has {}",
                    if names.is_empty() { "none".to_owned() } else { names.join(", ") }
                )
            },
        )
    }

    pub fn resolve(&self, name: &Ident) -> Result<FieldId> {
        self.find(&name.unraw().to_string()).map_err(|message| Error::new(name.span(), message))
    }

    pub fn arity(&self, id: FieldId) -> Arity {
        self.fields().find(|(each, ..)| *each == id).map_or(Arity::One, |(.., arity)| arity)
    }

    pub fn builder_default(&self, field: &Ident) -> Option<&Expression> {
        self.builder_defaults.iter().find(|(name, _)| name == field).map(|(_, value)| value)
    }

    pub fn has_trait(&self, name: &str) -> bool {
        self.traits.iter().any(|each| each == name)
    }

    /// Whether the sizes of the operand fields are stored, in a property after the declared ones.
    pub fn has_segments(&self) -> bool {
        let varying = self.operands.iter().filter(|operand| operand.arity != Arity::One).count();
        self.has_trait("AttrSizedOperandSegments")
            || varying > 1 && !self.has_trait("SameVariadicOperandSize")
    }

    /// The slot of `resultSegmentSizes`, which is the last, if several result fields vary in size.
    pub fn result_segments(&self) -> Option<usize> {
        let varying = self.results.iter().filter(|result| result.arity != Arity::One).count();
        (varying > 1).then_some(self.attributes.len() + usize::from(self.has_segments()))
    }
}
