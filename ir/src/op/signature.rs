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

use std::sync::atomic::{AtomicU8, Ordering};

use foldhash::HashMap;
use smallvec::SmallVec;

use super::{OpData, Properties, Types};
use crate::context::ContextId;
use crate::context::handle::{Arena, Span, handle};
use crate::spec::OpSpec;
use crate::{Attr, Context, Dictionary, Op, OpName, ResultRange, Type, Value};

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
    pub operand_count: u32,
    pub result_count: u32,
    properties: Span,
    /// Where the types of the operands start. Those of the results follow.
    first_type: u32,
    has_types: bool,
    /// A [`Verdict`]. It is atomic because the verifier sets it through `&Context`.
    verdict: AtomicU8,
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
    pub operand_count: usize,
    pub result_count: usize,
    /// These two are not read if there are too many.
    pub operands: &'a [Value],
    pub result_types: &'a [Type],
}

/// The parts that an edit can change. The types follow from the op's values.
pub(super) struct EditedParts {
    pub name: OpName,
    pub properties: Properties,
    pub attributes: Dictionary,
    pub operand_count: usize,
    pub result_count: usize,
}

/// How much of the verifier's work is settled for the ops of a signature.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Unknown,
    /// The rules that depend on the signature alone hold. Others remain for each op.
    Passed,
    /// They hold, and the op has no others of its own.
    Settled,
}

impl SignatureParts<'_> {
    #[inline]
    fn has_types(&self) -> bool {
        self.operand_count + self.result_count <= MAX_TYPES
    }

    /// What a slot comes to hold, given its default.
    #[inline]
    fn property(&self, slot: usize, default: Option<Attr>) -> Option<Attr> {
        match self.properties.get(slot) {
            Some(&Some(given)) => Some(given),
            _ => default,
        }
    }

    #[inline]
    fn hash(&self, cx: &Context, defaults: &[Option<Attr>]) -> u64 {
        let mut hash = 0u64;
        let mut mix = |id: usize| {
            hash = (hash ^ id as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(32)
        };
        mix(self.name.id() + 1);
        mix(Attr::from(self.attributes).id());
        mix(self.operand_count << 16 ^ self.result_count);
        for (slot, &default) in defaults.iter().enumerate() {
            mix(self.property(slot, default).map_or(usize::MAX, Attr::id));
        }
        if self.has_types() {
            for &operand in self.operands {
                mix(cx.values[operand].ty.id());
            }
            for ty in self.result_types {
                mix(ty.id());
            }
        }
        hash
    }

    #[inline]
    fn are_those_of(&self, cx: &Context, defaults: &[Option<Attr>], signature: Signature) -> bool {
        let data = signature.data(cx);
        if (data.name, data.attributes) != (self.name, self.attributes)
            || data.operand_count as usize != self.operand_count
            || data.result_count as usize != self.result_count
        {
            return false;
        }
        let held = &cx.signatures.properties[data.properties.start as usize..][..defaults.len()];
        for slot in 0..defaults.len() {
            if self.property(slot, defaults[slot]) != held[slot] {
                return false;
            }
        }
        if !data.has_types {
            return true;
        }
        let mut types = cx.signatures.types[data.first_type as usize..].iter();
        for &operand in self.operands {
            if types.next() != Some(&cx.values[operand].ty) {
                return false;
            }
        }
        for ty in self.result_types {
            if types.next() != Some(ty) {
                return false;
            }
        }
        true
    }
}

impl Signature {
    #[inline]
    pub(crate) fn new(cx: &mut Context, parts: &SignatureParts<'_>) -> Self {
        let defaults = cx.op_names.defaults(parts.name);
        let hash = parts.hash(cx, defaults);
        match cx.signatures.shared.get(&hash) {
            Some(&known) if parts.are_those_of(cx, defaults, known) => known,
            _ => Self::add(cx, parts, hash),
        }
    }

    #[inline(never)]
    fn add(cx: &mut Context, parts: &SignatureParts<'_>, hash: u64) -> Self {
        let Signatures { all, properties, types, shared, .. } = &mut cx.signatures;
        let (first_property, first_type) = (properties.len(), types.len());
        for (slot, &default) in cx.op_names.defaults(parts.name).iter().enumerate() {
            properties.push(parts.property(slot, default));
        }
        if parts.has_types() {
            for &operand in parts.operands {
                types.push(cx.values[operand].ty);
            }
            for &ty in parts.result_types {
                types.push(ty);
            }
        }
        let signature = all.push(SignatureData {
            name: parts.name,
            spec: cx.op_names.spec(parts.name),
            attributes: parts.attributes,
            operand_count: Span::new(0, parts.operand_count).len,
            result_count: Span::new(0, parts.result_count).len,
            properties: Span::new(first_property, properties.len() - first_property),
            first_type: Span::new(first_type, types.len() - first_type).start,
            has_types: parts.has_types(),
            verdict: AtomicU8::new(Verdict::Unknown as u8),
            completed: None,
        });
        if shared.len() == MAX_SHARED {
            shared.clear();
        }
        shared.insert(hash, signature);
        signature
    }

    #[inline]
    pub(crate) fn data(self, cx: &Context) -> &SignatureData {
        &cx.signatures.all[self]
    }

    #[inline]
    pub(crate) fn properties(self, cx: &Context) -> &[Option<Attr>] {
        &cx.signatures.properties[self.data(cx).properties.range()]
    }

    /// The types of the operands, and those of the results, of a signature from [`Op::signature`].
    #[inline]
    pub fn types(self, cx: &Context) -> (&[Type], &[Type]) {
        cx.signatures.types(self)
    }

    #[inline]
    pub(crate) fn verdict(self, cx: &Context) -> Verdict {
        match self.data(cx).verdict.load(Ordering::Relaxed) {
            0 => Verdict::Unknown,
            1 => Verdict::Passed,
            _ => Verdict::Settled,
        }
    }

    /// The signature must have come from [`Op::signature`].
    pub(crate) fn set_verdict(self, cx: &Context, verdict: Verdict) {
        self.data(cx).verdict.store(verdict as u8, Ordering::Relaxed);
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
        let (operands, rest) =
            self.types[data.first_type as usize..].split_at(data.operand_count as usize);
        (operands, &rest[..data.result_count as usize])
    }

    #[inline]
    pub fn result_types(&self, signature: Signature) -> &[Type] {
        let data = &self.all[signature];
        &self.types
            [Span { start: data.first_type + data.operand_count, len: data.result_count }.range()]
    }

    pub fn reserve(&mut self, count: usize) {
        self.all.reserve(count);
        self.shared.reserve(count);
        self.properties.reserve(count);
        self.types.reserve(3 * count);
    }

    pub fn forget_verdicts(&mut self) {
        for data in self.all.iter_mut() {
            data.verdict = AtomicU8::new(Verdict::Unknown as u8);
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

    /// Gives the op another signature. Where a count changes, the op must have its new values already.
    pub(super) fn edit_signature(self, cx: &mut Context, edit: impl FnOnce(&mut EditedParts)) {
        let OpData { first_operand, first_result, .. } = cx.ops[self];
        let mut edited = EditedParts {
            name: self.name(cx),
            properties: Properties::from_slice(self.properties(cx)),
            attributes: self.discardable_attrs(cx),
            operand_count: self.operands(cx).len(),
            result_count: self.results(cx).len(),
        };
        edit(&mut edited);
        let EditedParts { name, ref properties, attributes, operand_count, result_count } = edited;
        let first_few = |start: u32, count: usize| Span::new(start as usize, count.min(MAX_TYPES));
        let operands = &SmallVec::<[_; 8]>::from_slice(
            cx.operands.values(first_few(first_operand, operand_count)),
        );
        let result_types: &Types =
            &ResultRange::new(cx.id, first_few(first_result, result_count)).types(cx).collect();
        let parts = SignatureParts {
            name,
            properties,
            attributes,
            operand_count,
            result_count,
            operands,
            result_types,
        };
        cx.ops[self].signature = Signature::new(cx, &parts);
    }

    #[inline(never)]
    fn has_types_of(self, cx: &Context, signature: Signature) -> bool {
        let (operand_types, result_types) = signature.types(cx);
        self.operands(cx).iter().map(|operand| operand.ty(cx)).eq(operand_types.iter().copied())
            && self.results(cx).types(cx).eq(result_types.iter().copied())
    }
}
