//! What a context adds to declarations that are not its user's: interfaces, and further ops.
//!
//! Invariant: an attached interface never hides a declared one. A lookup asks the declaration first,
//! and costs one more comparison in a context that has attached nothing.

use std::any::{Any, TypeId, type_name};
use std::mem::{Discriminant, discriminant};
use std::panic::RefUnwindSafe;

use crate::interfaces::{AttrAlias, StoredAsAttributes, TypeAlias};
use crate::spec::{AttrSpec, OpSpec, TypeSpec};
use crate::{Attr, AttrKind, Context, Result, Type, TypeKind, bail, ensure};

/// The interfaces that a type, an attribute or a dialect declares. Without `RefUnwindSafe`, a
/// `TypeKind` could not be used inside `catch_unwind`.
pub(crate) type Interfaces = &'static [&'static (dyn Any + Sync + RefUnwindSafe)];

fn find<I: 'static>(interfaces: Interfaces) -> Option<&'static I> {
    interfaces.iter().find_map(|&interface| (interface as &dyn Any).downcast_ref())
}

/// What an interface is attached to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Owner {
    Op(&'static OpSpec),
    Dialect(&'static str),
    DialectType(&'static str),
    DialectAttr(&'static str),
    BuiltinType(Discriminant<TypeKind>),
    BuiltinAttr(Discriminant<AttrKind>),
}

#[derive(Clone, Default)]
pub(crate) struct Extensions {
    interfaces: foldhash::HashMap<(Owner, TypeId), &'static (dyn Any + Sync)>,
    pub ops: Vec<&'static OpSpec>,
}

impl Extensions {
    #[inline]
    pub fn interface<I: 'static>(&self, owner: Owner) -> Option<&'static I> {
        if self.interfaces.is_empty() {
            return None;
        }
        self.look_up(owner, TypeId::of::<I>())?.downcast_ref()
    }

    #[cold]
    fn look_up(&self, owner: Owner, interface: TypeId) -> Option<&'static dyn Any> {
        Some(*self.interfaces.get(&(owner, interface))?)
    }
}

/// Extending dialects from another crate. All of it holds for this context alone.
impl Context {
    /// Gives an [interface](crate::interfaces) to each op of a kind, as if it were declared with it.
    ///
    /// It replaces one of the type `I` that was attached before. It is an error if one is declared.
    ///
    /// ```
    /// # use smalti::prelude::*;
    /// use smalti::dialects::arith::DivSIOp;
    ///
    /// struct Cycles(u32);
    ///
    /// let cx = &mut smalti::context();
    /// cx.attach_op_interface(DivSIOp::spec(), &Cycles(20))?;
    /// let module = smalti::parse_module(cx, "func.func @f(%x: i32) { arith.divsi %x, %x : i32 return }")?;
    /// let costs = module.walk(cx, WalkOrder::Pre).filter_map(|op| op.interface::<Cycles>(cx));
    /// assert_eq!(costs.map(|cycles| cycles.0).sum::<u32>(), 20);
    /// # Ok::<(), Diagnostic>(())
    /// ```
    pub fn attach_op_interface<I: Sync + 'static>(
        &mut self,
        spec: &'static OpSpec,
        interface: &'static I,
    ) -> Result<()> {
        ensure!(
            TypeId::of::<I>() != TypeId::of::<StoredAsAttributes>(),
            "`StoredAsAttributes` cannot be attached, since no other context could read the bytecode"
        );
        self.attach(Owner::Op(spec), spec.name(), spec.interface(), interface)
    }

    /// Gives an interface to each type of the same kind as `example`: those of its declaration, or
    /// for a builtin type those of its variant of [`TypeKind`]. So `i32` stands for all integer types.
    ///
    /// It replaces one of the type `I` that was attached before. It is an error if one is declared.
    pub fn attach_type_interface<I: Sync + 'static>(
        &mut self,
        example: Type,
        interface: &'static I,
    ) -> Result<()> {
        let name = example.display(self).to_string();
        let is_opaque = matches!(example.kind(self), TypeKind::Opaque { .. });
        ensure!(!is_opaque, "`{name}` is kept as text, and so cannot have an interface");
        let (owner, declared) = example.interface_owner(self);
        self.attach(owner, &name, find(declared), interface)
    }

    /// Gives an interface to each attribute of the same kind as `example`: those of its declaration,
    /// or for a builtin attribute those of its variant of [`AttrKind`].
    ///
    /// It replaces one of the type `I` that was attached before. It is an error if one is declared.
    pub fn attach_attr_interface<I: Sync + 'static>(
        &mut self,
        example: Attr,
        interface: &'static I,
    ) -> Result<()> {
        let name = example.display(self).to_string();
        let is_opaque = matches!(example.kind(self), AttrKind::Opaque { .. });
        ensure!(!is_opaque, "`{name}` is kept as text, and so cannot have an interface");
        let (owner, declared) = example.interface_owner(self);
        self.attach(owner, &name, find(declared), interface)
    }

    /// Gives an interface to the registered dialect of this name.
    ///
    /// It replaces one of the type `I` that was attached before. It is an error if one is declared.
    pub fn attach_dialect_interface<I: Sync + 'static>(
        &mut self,
        name: &str,
        interface: &'static I,
    ) -> Result<()> {
        let Some(dialect) = self.dialect(name) else {
            bail!("the dialect `{name}` is not registered")
        };
        self.attach(Owner::Dialect(dialect.name()), name, find(dialect.interfaces), interface)
    }

    fn attach<I: Sync + 'static>(
        &mut self,
        owner: Owner,
        name: &str,
        declared: Option<&I>,
        interface: &'static I,
    ) -> Result<()> {
        ensure!(declared.is_none(), "`{name}` is already declared with `{}`", type_name::<I>());
        let is_alias =
            [TypeId::of::<TypeAlias>(), TypeId::of::<AttrAlias>()].contains(&TypeId::of::<I>());
        // Custom forms spell builtin attributes, such as an op's dictionary, where no alias can stand.
        let is_builtin = matches!(owner, Owner::BuiltinType(_) | Owner::BuiltinAttr(_));
        ensure!(!(is_alias && is_builtin), "`{name}` is builtin, and so cannot be given an alias");
        self.extensions.interfaces.insert((owner, TypeId::of::<I>()), interface);
        if is_alias {
            self.update_alias_marks();
        }
        // A constraint or a type rule may ask for the interface, and now get another answer. The
        // parser's and the printer's caches last for one call, during which nothing is attached.
        self.forget_what_was_derived();
        Ok(())
    }

    /// The implementation of an interface by the registered dialect of this name.
    pub fn dialect_interface<I: 'static>(&self, name: impl AsRef<[u8]>) -> Option<&'static I> {
        let dialect = self.dialect(name)?;
        find(dialect.interfaces)
            .or_else(|| self.extensions.interface(Owner::Dialect(dialect.name())))
    }

    /// Adds ops to the registered dialects that their names begin with. It takes the `OPS` that
    /// [`ops!`](crate::dialect::ops) leaves in a module.
    ///
    /// It is an error, and nothing is added, if a dialect is not registered or another op has one of
    /// the names. Ops of such a name that were made as unregistered ones stay so.
    pub fn register_ops(&mut self, ops: &[&'static OpSpec]) -> Result<()> {
        let mut added: Vec<&'static OpSpec> = Vec::new();
        for &spec in ops {
            let (name, dialect) = (spec.name(), spec.dialect_name());
            ensure!(
                self.dialect(dialect).is_some(),
                "`{name}` cannot be added, since the dialect `{dialect}` is not registered"
            );
            let earlier = added.iter().copied().find(|earlier| earlier.name() == name);
            match self.find_op(name).or(earlier) {
                Some(known) => ensure!(known == spec, "there is already another op `{name}`"),
                None => added.push(spec),
            }
        }
        self.extensions.ops.append(&mut added);
        Ok(())
    }

    /// The ops of all registered dialects, and then those of [`Context::register_ops`].
    pub fn registered_ops(&self) -> impl Iterator<Item = &'static OpSpec> {
        let declared = self.dialects().iter().flat_map(|dialect| dialect.ops());
        declared.chain(self.extensions.ops.iter().copied())
    }
}

impl TypeSpec {
    /// The interface that all types of this declaration have.
    pub(super) fn interface<I: 'static>(&self, cx: &Context) -> Option<&'static I> {
        find(self.interfaces).or_else(|| cx.extensions.interface(Owner::DialectType(self.name)))
    }
}

impl AttrSpec {
    /// The interface that all attributes of this declaration have.
    pub(crate) fn interface<I: 'static>(&self, cx: &Context) -> Option<&'static I> {
        find(self.interfaces).or_else(|| cx.extensions.interface(Owner::DialectAttr(self.name)))
    }
}

impl Type {
    /// The type's implementation of an interface, declared or
    /// [attached](Context::attach_type_interface).
    pub fn interface<I: 'static>(self, cx: &Context) -> Option<&'static I> {
        let (owner, declared) = self.interface_owner(cx);
        find(declared).or_else(|| cx.extensions.interface(owner))
    }

    fn interface_owner(self, cx: &Context) -> (Owner, Interfaces) {
        match self.kind(cx) {
            TypeKind::Dialect(ty) => (Owner::DialectType(ty.spec().name), ty.spec().interfaces),
            builtin => (Owner::BuiltinType(discriminant(builtin)), &[]),
        }
    }
}

impl Attr {
    /// The attribute's implementation of an interface, declared or
    /// [attached](Context::attach_attr_interface).
    pub fn interface<I: 'static>(self, cx: &Context) -> Option<&'static I> {
        let (owner, declared) = self.interface_owner(cx);
        find(declared).or_else(|| cx.extensions.interface(owner))
    }

    fn interface_owner(self, cx: &Context) -> (Owner, Interfaces) {
        match self.kind(cx) {
            AttrKind::Dialect(attr) => {
                (Owner::DialectAttr(attr.spec().name), attr.spec().interfaces)
            }
            builtin => (Owner::BuiltinAttr(discriminant(builtin)), &[]),
        }
    }
}
