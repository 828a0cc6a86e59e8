//! What like ops share: their name, their attributes, and the types of their operands and results.
//!
//! A kernel has few signatures, each many times over. So an op's record only points at one, and what
//! depends on the signature alone is worked out once for it: here, that it verifies and what a builder
//! makes of it; in the other crates, its text and its bytecode.
//!
//! Invariant: a signature never changes. An edit gives the op another one.
//!
//! Hazard: a value can get a new type while its users keep their signatures. [`Op::signature`] knows when
//! that may have happened, so read types from a signature only if it came from there.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::atomic::{AtomicBool, Ordering};

use foldhash::HashMap;
use smallvec::SmallVec;

use super::Types;
use crate::context::ContextId;
use crate::context::handle::{Arena, Span, handle};
use crate::spec::OpSpec;
use crate::{Attr, Context, Dictionary, Op, OpName, Type, Value};

/// An op with more operands and results than this has a signature without types, so that editing it
/// does not copy them all.
const MAX_TYPES: usize = 32;
/// Past this many, the table starts afresh, and so stays in the processor's cache.
const MAX_SHARED: usize = 1 << 14;

handle! {
    /// All of an op but its location, the values that it takes and gives, its regions and its successors.
    ///
    /// Ops with one handle are alike. Like ops nearly always have one handle, but need not.
    pub struct Signature;
}

pub(crate) struct SignatureData {
    pub name: OpName,
    /// That of the name, which nearly every question about an op needs.
    pub spec: Option<&'static OpSpec>,
    pub attributes: Dictionary,
    pub result_count: u32,
    properties: Span,
    /// Those of the operands, and then those of the results. It is empty unless `has_types`.
    types: Span,
    has_types: bool,
    /// Whether the rules that depend on the signature alone hold. It is atomic because the verifier
    /// sets it through `&Context`.
    has_passed: AtomicBool,
    /// For a signature without results: the one that a builder's type rules complete it to.
    completed: Option<Signature>,
}

pub(crate) struct Signatures {
    all: Arena<Signature, SignatureData>,
    properties: Vec<Option<Attr>>,
    types: Vec<Type>,
    /// The signatures that new ops can share, by the hash of their parts.
    shared: HashMap<u64, Signature>,
    /// Whether an operand or a result has ever changed its type.
    pub may_be_stale: bool,
}

/// What a signature is made of.
#[derive(Clone, Copy)]
pub(crate) struct SignatureParts<'a> {
    pub name: OpName,
    /// The first slots. Those that are left out or `None` get their defaults.
    pub properties: &'a [Option<Attr>],
    pub attributes: Dictionary,
    pub operands: &'a [Value],
    pub result_types: &'a [Type],
}

impl Signature {
    /// The parts go straight into the pools, and are taken out again if an earlier signature has them.
    #[inline]
    pub(crate) fn new(cx: &mut Context, parts: SignatureParts<'_>) -> Self {
        let SignatureParts { name, attributes, operands, result_types, .. } = parts;
        let signatures = &mut cx.signatures;
        let mut hasher = signatures.shared.hasher().build_hasher();
        (name, attributes, result_types.len() as u32).hash(&mut hasher);

        let defaults = cx.op_names.defaults(name);
        let properties = Span::new(signatures.properties.len(), defaults.len());
        for (slot, &default) in defaults.iter().enumerate() {
            let property = parts.properties.get(slot).copied().flatten().or(default);
            hasher.write_u32(property.map_or(u32::MAX, |attr| attr.id() as u32));
            signatures.properties.push(property);
        }

        let type_count = operands.len() + result_types.len();
        let has_types = type_count <= MAX_TYPES;
        let types = Span::new(signatures.types.len(), if has_types { type_count } else { 0 });
        if has_types {
            let operand_types = operands.iter().map(|&operand| cx.values[operand].ty);
            for ty in operand_types.chain(result_types.iter().copied()) {
                hasher.write_u32(ty.id() as u32);
                signatures.types.push(ty);
            }
        }

        let data = SignatureData {
            name,
            spec: cx.op_names.spec(name),
            attributes,
            result_count: Span::new(0, result_types.len()).len,
            properties,
            types,
            has_types,
            has_passed: AtomicBool::new(false),
            completed: None,
        };
        signatures.share(hasher.finish(), data)
    }

    #[inline]
    pub(crate) fn data(self, cx: &Context) -> &SignatureData {
        &cx.signatures.all[self]
    }

    #[inline]
    pub(crate) fn properties(self, cx: &Context) -> &[Option<Attr>] {
        &cx.signatures.properties[self.data(cx).properties.range()]
    }

    /// The types of the operands, and those of the results.
    #[inline]
    pub fn types(self, cx: &Context) -> (&[Type], &[Type]) {
        cx.signatures.types(self)
    }

    #[inline]
    pub(crate) fn has_passed(self, cx: &Context) -> bool {
        self.data(cx).has_passed.load(Ordering::Relaxed)
    }

    /// The signature must have come from [`Op::signature`].
    pub(crate) fn mark_as_passed(self, cx: &Context) {
        self.data(cx).has_passed.store(true, Ordering::Relaxed);
    }

    #[inline]
    pub(crate) fn completed(self, cx: &Context) -> Option<Self> {
        self.data(cx).completed
    }

    /// Both signatures must have come from [`Op::signature`].
    pub(crate) fn set_completed(self, cx: &mut Context, completed: Self) {
        cx.signatures.all[self].completed = Some(completed);
    }
}

impl Signatures {
    pub fn new(context: ContextId) -> Self {
        Self {
            all: Arena::new(context),
            properties: Vec::new(),
            types: Vec::new(),
            shared: HashMap::default(),
            may_be_stale: false,
        }
    }

    #[inline]
    pub fn types(&self, signature: Signature) -> (&[Type], &[Type]) {
        let data = &self.all[signature];
        let types = &self.types[data.types.range()];
        types.split_at(types.len().saturating_sub(data.result_count as usize))
    }

    /// `new` has its properties and types at the ends of the pools.
    #[inline]
    fn share(&mut self, hash: u64, new: SignatureData) -> Signature {
        if let Some(&known) = self.shared.get(&hash)
            && self.are_equal(&self.all[known], &new)
        {
            self.properties.truncate(new.properties.start as usize);
            self.types.truncate(new.types.start as usize);
            return known;
        }
        if self.shared.len() == MAX_SHARED {
            self.shared.clear();
        }
        let signature = self.all.push(new);
        self.shared.insert(hash, signature);
        signature
    }

    #[inline]
    fn are_equal(&self, a: &SignatureData, b: &SignatureData) -> bool {
        (a.name, a.attributes, a.result_count, a.has_types)
            == (b.name, b.attributes, b.result_count, b.has_types)
            && self.properties[a.properties.range()] == self.properties[b.properties.range()]
            && self.types[a.types.range()] == self.types[b.types.range()]
    }

    /// For when the context learns something that a constraint or a type rule may ask about.
    pub fn forget_verdicts(&mut self) {
        for data in self.all.iter_mut() {
            data.has_passed = AtomicBool::new(false);
            data.completed = None;
        }
    }
}

impl Op {
    /// The signature, if the op has nothing more to it than that, its location and its values.
    #[inline]
    pub(crate) fn signature(self, cx: &Context) -> Option<Signature> {
        let data = self.data(cx);
        let signature = data.signature;
        if data.extras.is_some() || !signature.data(cx).has_types {
            return None;
        }
        if cx.signatures.may_be_stale && !self.has_types_of(cx, signature) {
            return None;
        }
        Some(signature)
    }

    /// Gives the op the signature that has these parts, and the types that its values have now.
    pub(super) fn replace_signature(
        self,
        cx: &mut Context,
        name: OpName,
        properties: &[Option<Attr>],
        attributes: Dictionary,
    ) {
        // One operand too many is enough to leave all types out.
        let (operands, results) = (self.operands(cx), self.results(cx));
        let operands =
            SmallVec::<[_; 8]>::from_slice(&operands[..operands.len().min(MAX_TYPES + 1)]);
        let result_types: &Types = &results.types(cx).collect();
        let parts =
            SignatureParts { name, properties, attributes, operands: &operands, result_types };
        cx.ops[self].signature = Signature::new(cx, parts);
    }

    #[inline(never)]
    fn has_types_of(self, cx: &Context, signature: Signature) -> bool {
        let (operand_types, result_types) = signature.types(cx);
        self.operands(cx).iter().map(|operand| operand.ty(cx)).eq(operand_types.iter().copied())
            && self.results(cx).types(cx).eq(result_types.iter().copied())
    }
}
