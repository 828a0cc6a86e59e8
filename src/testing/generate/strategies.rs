//! A generator's strategies for types, attributes and modules.
//!
//! A type or an attribute shrinks with the tape of choices that it was made from.

use std::fmt;

use proptest::collection::vec;
use proptest::prelude::any;
use proptest::strategy::Strategy;

use super::Generator;
use super::choices::Choices;
use super::maker::{Maker, Purpose};
use super::shrinking::{FromSeed, Shrinking};
use crate::builtin::ModuleOp;
use crate::testing::program::copy;
use crate::{Attr, Context, Location, Op, Print, PrintOptions, Type, WalkOrder};

/// A generated type, attribute or module, with the context that owns it. `Debug` gives its text.
pub struct Sample<T> {
    pub(super) cx: Context,
    pub(super) value: T,
}

impl<T> Sample<T> {
    /// The context and the value.
    pub fn into_parts(self) -> (Context, T) {
        (self.cx, self.value)
    }
}

impl fmt::Debug for Sample<Type> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.value.display(&self.cx))
    }
}

impl fmt::Debug for Sample<Attr> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.value.display(&self.cx))
    }
}

/// In generic form, since a custom form may be what is wrong.
impl fmt::Debug for Sample<ModuleOp> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut ops = self.value.walk(&self.cx, WalkOrder::Pre);
        let has_locations = ops.any(|op| has_a_location(&self.cx, op));
        let options = PrintOptions::new().generic(true).locations(has_locations);
        write!(f, "{}", self.value.display_with(&self.cx, options))
    }
}

fn has_a_location(cx: &Context, op: Op) -> bool {
    let blocks = op.regions(cx).iter().flat_map(|region| region.blocks(cx));
    let of_arguments = blocks.flat_map(|block| block.arguments(cx)).map(|value| value.location(cx));
    of_arguments.chain([op.location(cx)]).any(|location| location != Location::UNKNOWN)
}

impl Generator {
    /// The types of the dialects, and builtin ones.
    ///
    /// ```
    /// use smalti::testing::Generator;
    /// use smalti::testing::proptest::{prelude::*, test_runner::RngSeed};
    ///
    /// let generator = Generator::new(&smalti::context(), ["tt"])?;
    /// let config = ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() };
    /// proptest!(config, |(sample in generator.types())| {
    ///     let (mut cx, ty) = sample.into_parts();
    ///     let text = ty.display(&cx).to_string();
    ///     prop_assert_eq!(smalti::parse_type(&mut cx, &text), Ok(ty));
    /// });
    /// # Ok::<(), smalti::Diagnostic>(())
    /// ```
    pub fn types(&self) -> impl Strategy<Value = Sample<Type>> + use<> {
        let specs: Vec<_> = self.dialects.iter().flat_map(|dialect| dialect.types()).collect();
        self.on_tape(move |maker| {
            let spec = maker.any_of(&specs).filter(|_| !maker.one_in(4));
            let own = spec.and_then(|spec| maker.type_of(spec, 2));
            own.or_else(|| maker.any_type(3).ok()).unwrap_or(Type::I32)
        })
    }

    /// The attributes of the dialects, and builtin ones.
    pub fn attributes(&self) -> impl Strategy<Value = Sample<Attr>> + use<> {
        let specs: Vec<_> = self.dialects.iter().flat_map(|dialect| dialect.attributes()).collect();
        self.on_tape(move |maker| {
            let spec = maker.any_of(&specs).filter(|_| !maker.one_in(4));
            let own = spec.and_then(|spec| maker.attr_of(spec, 2));
            own.or_else(|| maker.any_attr(3).ok()).unwrap_or(Attr::TRUE)
        })
    }

    fn on_tape<T, F>(&self, make: F) -> impl Strategy<Value = Sample<T>> + use<T, F>
    where
        Sample<T>: fmt::Debug,
        F: Fn(&mut Maker) -> T,
    {
        let generator = self.clone();
        vec(any::<u32>(), 0..120).prop_map(move |tape| {
            let mut maker =
                Maker::new(&generator, Purpose::Printing, Choices::Tape(tape.into_iter()));
            let value = make(&mut maker);
            Sample { cx: maker.cx, value }
        })
    }

    /// Modules that verify. They have locations, discardable attributes, and names that need quotes.
    pub fn modules(&self) -> impl Strategy<Value = Sample<ModuleOp>> + use<> {
        FromSeed(self.clone(), |generator, seed| {
            let mut maker = Maker::new(generator, Purpose::Printing, Choices::seeded(seed));
            let module = maker.module()?;
            let as_sample = |cx: &Context, module| {
                copy(cx, module).ok().map(|(cx, value)| Sample { cx, value })
            };
            let first = Sample { cx: maker.cx, value: module };
            Some(Shrinking::new(first, Box::new(as_sample)))
        })
    }
}
