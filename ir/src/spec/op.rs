//! What users see of an op's declaration, and the names of its fields.

use std::any::Any;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

use super::{OpDeclaration, OperandLayout, Traits};

macro_rules! fields {
    ($($name:ident $what:literal),*) => {$(
        #[doc = concat!("One of the ", $what, " that an op declares. A declaration defines a constant for each.")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $name(#[doc(hidden)] pub u8);

        impl $name {
            /// The position in the declaration.
            #[inline]
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}
fields!(OperandField "operands", ResultField "results", AttrField "attributes", RegionField "regions", SuccessorField "successors");

/// An operand or result field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ValueField {
    /// An operand field.
    Operand(OperandField),
    /// A result field.
    Result(ResultField),
}

impl From<OperandField> for ValueField {
    fn from(field: OperandField) -> Self {
        Self::Operand(field)
    }
}

impl From<ResultField> for ValueField {
    fn from(field: ResultField) -> Self {
        Self::Result(field)
    }
}

/// All that is declared about one kind of op. Two specs are equal only if they are the same static.
pub struct OpSpec(pub(super) OpDeclaration);

/// The engines in other crates read the fields through this.
#[doc(hidden)]
impl Deref for OpSpec {
    type Target = OpDeclaration;

    #[inline]
    fn deref(&self) -> &OpDeclaration {
        &self.0
    }
}

impl OpSpec {
    /// The whole name, such as `arith.addi`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The name of the dialect.
    pub fn dialect_name(&self) -> &'static str {
        self.name.split('.').next().unwrap_or(self.name)
    }

    /// The traits.
    pub fn traits(&self) -> Traits {
        self.traits
    }

    /// The implementation of an interface that the op is declared with. [`Op::interface`](crate::Op::interface)
    /// also finds those that a context has attached.
    pub fn interface<I: 'static>(&self) -> Option<&'static I> {
        self.interfaces.iter().find_map(|&interface| (interface as &dyn Any).downcast_ref())
    }

    /// The names of the properties, in the order of their slots.
    pub fn property_names(&self) -> impl ExactSizeIterator<Item = &'static str> + use<> {
        self.attributes.iter().map(|attribute| attribute.name)
    }

    /// The property of this name.
    #[inline]
    pub fn find_property(&self, name: impl AsRef<[u8]>) -> Option<AttrField> {
        let name = name.as_ref();
        match self.operand_layout {
            OperandLayout::Segments(sizes) if name == b"operand_segment_sizes" => Some(sizes),
            _ => self
                .property_names()
                .position(|each| each.as_bytes() == name)
                .map(|index| AttrField(index as u8)),
        }
    }
}

impl PartialEq for OpSpec {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for OpSpec {}

impl Hash for OpSpec {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}

impl fmt::Debug for OpSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
