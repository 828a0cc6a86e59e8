//! Everything that declaring a dialect takes: `use smalti::dialect::*`.

pub use crate::asm::{
    Argument, AsmParser, AsmParserExt, AsmWriter, AsmWriterExt, OpParser, OpParserExt, OpPrinter,
    OpPrinterExt, Position, RegionStyle, TypeElision, UnresolvedOperand,
};
pub use crate::constraints::*;
pub use crate::interfaces::{
    Branch, Call, Callable, Effect, Inlinable, LoopLike, MemoryEffects, ResultName, Speculatable,
    StoredAsAttributes,
};
pub use crate::spec::{
    AttrField, Dialect, DialectAttr, DialectType, OperandField, Parameter, ParameterValue,
    Parameters, Property, RegionField, ResultField, SuccessorField, Traits, TypeConstraint,
    ValueField,
};
#[doc(inline)]
pub use crate::{__attributes as attributes, __enums as enums, __ops as ops, __types as types};
pub use crate::{
    Attr, AttrKind, Block, Builder, Context, DYNAMIC, Diagnostic, Dictionary, FlatSymbolRef,
    FloatKind, Folded, FromAttr, FunctionType, Identifier, InsertionPoint, IntoAttr, Location,
    NamedAttr, Op, OpName, OpState, OpView, Region, Result, Rewriter, Signedness, SymbolName,
    SymbolRef, SymbolTables, Type, TypeInterner, TypeKind, TypeList, Value, bail, counted, ensure,
};

/// Declares ops. Each gets a static spec, which the verifier, the parser and the printer read, and
/// a typed view with an accessor for each field, and a function of its name that starts a typed
/// builder: see [`Builder`]. The module gets the list `OPS`, for its [`Dialect`], and so can use the
/// macro only once.
///
/// ```
/// # use smalti::dialect::*;
/// ops! {
///     // What several ops share. An op takes the lists of its shapes, and may replace the rest.
///     shape Binary {
///         operands { lhs: like(FLOAT), rhs: like(FLOAT) }
///         results { result: like(FLOAT) }
///         traits { Pure, Elementwise, SameOperandsAndResultType }
///         format "$lhs `,` $rhs attr-dict `:` type($result)"
///     }
///
///     /// The length of the hypotenuse.
///     op HypotOp = "toy.hypot": Binary { traits { Commutative } }
///
///     /// Reads the elements that `mask` picks.
///     op ReadOp = "toy.read" {
///         operands { source: MEMREF, indices*: INDEX, mask?: like(I1) = i1_like(result) }
///         results { result: VECTOR }
///         attributes { stride: i64 = 1, cached?: () }
///         effects { read(source) }
///         format "$source `[` $indices `]` (`if` $mask^)? prop-dict attr-dict `:` type($source) `->` type($result)"
///         verify verify_read
///     }
/// }
///
/// fn verify_read(cx: &Context, op: ReadOp) -> Result<()> {
///     ensure!(op.stride(cx) > 0, "the stride must be positive, but is {}", op.stride(cx));
///     Ok(())
/// }
///
/// static TOY: Dialect = Dialect::new("toy").with_ops(&[OPS]);
/// assert_eq!(Context::with_dialects(&[&TOY]).find_op("toy.read"), Some(ReadOp::spec()));
/// ```
///
/// # Fields
///
/// `name?` is optional and `name*` is variadic. A doc comment on a field goes to its accessor.
///
/// | Clause | Field |
/// |---|---|
/// | `operands`, `results` | `name: CONSTRAINT`, built from [`constraints`](crate::constraints). `= other` after it ties the type to another field's or an attribute's, and `= rule(other)` derives it, as [`i1_like`] does. `= rule()` is for a field that always has the same type of a dialect, which `fn(&mut dyn TypeInterner) -> Result<Type>` makes |
/// | `attributes` | `name: T` for a [`Property`] type. With `= value`, a required attribute is stored with that default, and an optional one only reads as it. `name?: ()` is a flag. `name?: T as Wider` admits what the [`Property`] `Wider` does, and reads all but a `T` as absent |
/// | `regions` | `name: one_block`, `optional_block`, `some_blocks` or `any_blocks`. For the builder, `(f)` after it gives the types of the arguments, with `fn(&Context, View, index: usize) -> Vec<Type>`, and `-> View` names the terminator that takes what the region's closure returns |
/// | `successors` | `name` |
///
/// An attribute that an op gains once files with the op exist needs `#[since(n)]` before it, where `n`
/// is one more than the highest that the op has. Those files then keep opening. It must be optional or
/// have a default.
///
/// `operandSegmentSizes` is never declared: an op has it if several operand fields vary in size. The same
/// goes for `resultSegmentSizes`.
///
/// A declared type `T` gives the constraint `T::CONSTRAINT`, and [`TypeConstraint::new`] makes any other.
///
/// # Builders
///
/// A builder's function takes the required operands, attributes, successors, result types and regions,
/// in that order. It takes a result's type only if no tie, trait or function gives it.
///
/// `= _` after a result's constraint says that the constraint admits one type, which the builder then
/// uses. The compiler checks that. The bare names `I1`, `I8`, `I16`, `I32`, `I64`, `INDEX`, `F16`, `BF16`,
/// `F32` and `F64` imply it. Any other spelling, such as `constraints::I32` or a constant of your own,
/// needs the `= _`.
///
/// # Other clauses
///
/// A function may take the view, or a plain [`Op`] if several kinds of op share it. An error that
/// it returns without a place gets the op's name and location. It may use the views of the ops around
/// its own, which are verified first; any other op may still be malformed, so it reads constants with
/// [`Value::constant`].
///
/// | Clause | Meaning |
/// |---|---|
/// | `traits { … }` | Members of [`Traits`] |
/// | `effects { read(x), write, allocate(r), free(x) }` | All that the op does to memory |
/// | `interfaces { … }` | Values of the types in [`interfaces`](crate::interfaces), or of any other |
/// | `parents { View, … }` | The ops that this one may stand directly in |
/// | `terminator View` | The op that ends each block, and that the parser adds if it is left out |
/// | `default_dialect "name"` | The prefix that ops directly inside may drop |
/// | `result_name "name"` | What the first result prints as |
/// | `verify f` | `fn(&Context, View) -> Result<()>`, run once the fields are as declared. It may repeat |
/// | `verify_signature f` | The same, for rules that read only the op's properties and the types of its operands and results. It runs first, and is skipped for an op that is like an earlier one in all those |
/// | `verify_regions f` | Like `verify`, run once the ops in the regions are valid too |
/// | `verify_symbol_uses f` | The same with `&mut SymbolTables`, run once the whole table is valid |
/// | `infer f` | `fn(&mut dyn TypeInterner, View) -> Result<Vec<Type>>`: the result types, from all else. The verifier holds the op to it |
/// | `fold f` | `fn(&mut Context, View) -> Option<R>`: what the op amounts to, without making new ops. `R` is a [`Value`], an [`Attr`], a [`Folded`], or an array or `Vec` of them for several results. It may instead change the op in place. It may repeat |
/// | `canonicalize { f, … }` | Patterns that bring the op to its canonical form: see [`Rewriter`] |
/// | `builder_results f` | Like `infer`, but only the builder uses it, and its user may give other types |
/// | `builder_defaults { name = value, … }` | Makes variadic operands and required attributes optional parts of the builder |
/// | `format "…"` | The custom form. Without this or `syntax`, the op has only the generic form |
/// | `syntax m` | A custom form by hand: `m::parse(&mut dyn OpParser)` and `m::print(&Context, &mut dyn OpPrinter, View)`. The view has a constant for each field, such as `ReadOp::MASK` |
/// | `generic_if f` | `fn(&Context, View) -> bool`: the ops that the custom form cannot express |
///
/// # Formats
///
/// The language is that of MLIR's `assemblyFormat`, and spaces fall where MLIR puts them.
///
/// | Element | Meaning |
/// |---|---|
/// | `` `word` ``, `` `,` `` | A keyword or punctuation. `` ` ` `` forces a space, an empty pair forbids one, and `` `\n` `` starts a line |
/// | `$name` | An operand, attribute, region or successor |
/// | `qualified($name)`, `bare($name)` | An attribute in full, or as in `prop-dict` |
/// | `type(x)`, `functional-type(x, y)` | The types of `$name`, `operands` or `results` |
/// | `attr-dict`, `attr-dict-with-keyword` | `{…}`: the attributes that have no other place |
/// | `prop-dict` | `<name = value, …>`: the properties that have no other place |
/// | `(… $anchor^ …)?`, `(…):(…)?` | A group that is written if its anchor is present and not the default |
/// | `oilist(… \| …)` | Optional clauses that are read in any order |
/// | `custom<m>($a, type($b), ref($c))` | `m::parse(p, fields…)` and `m::print(cx, out, op, fields…)`. With `attr-dict` among the arguments, they also read and write that |
///
/// A type that the format leaves out must follow from a tie, a trait, a constraint that admits one
/// type, or `infer`. Any mistake in a declaration is a compile error.
#[doc(hidden)]
#[macro_export]
macro_rules! __ops {
    ($($declarations:tt)*) => { $crate::__private::macros::declare_ops! { $crate $($declarations)* } };
}

/// Declares enums and sets of flags, with `Display`, `FromStr` and conversions to attributes. Each
/// can be the type of an op's attribute, or of a field of a type or attribute.
///
/// An enum is stored as an `i32` or `i64` attribute, or as an attribute of the dialect with the given
/// name. The module gets the list `ENUMS` of the latter, for [`Dialect::with_attributes`].
///
/// ```
/// # use smalti::dialect::*;
/// enums! {
///     /// Which way to round.
///     enum Rounding: i32 { Down = 0 => "down", Up = 1 => "up" }
///
///     /// What may be assumed, as in `#toy.hints<hot, small>`.
///     flags Hints: "toy.hints" separator ", " { NONE = 0 => "none", HOT = 1 => "hot", SMALL = 2 => "small" }
/// }
///
/// assert_eq!("up".parse(), Ok(Rounding::Up));
/// assert_eq!((Hints::HOT | Hints::SMALL).to_string(), "hot, small");
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __enums {
    ($($declarations:tt)*) => { $crate::__private::macros::declare_enums! { $crate $($declarations)* } };
}

/// Declares a dialect's types. Each is a plain struct, which `intern` turns into a [`Type`] and
/// [`Type::cast`] reads back. The module gets the list `TYPES`, for its [`Dialect`].
///
/// A struct with fields has `new`, which takes those without a default, in order. The fields are public, so
/// set the others afterwards. A struct without fields has no `new`, and is its own value, as in
/// `TokenType.intern(cx)`.
///
/// ```
/// # use smalti::dialect::*;
/// types! {
///     /// A queue of values.
///     struct QueueType = "toy.queue" {
///         fields { element: Type, depth: u32 = 1 }
///         format "`<` $element (`,` $depth^)? `>`"
///     }
/// }
///
/// let cx = &mut Context::with_dialects(&[]);
/// let ty = QueueType::new(Type::F32).intern(cx)?;
/// assert_eq!(ty.display(cx).to_string(), "!toy.queue<f32>");
/// assert_eq!(ty.cast::<QueueType>(cx).map(|queue| queue.depth), Some(1));
/// # Ok::<(), Diagnostic>(())
/// ```
///
/// | Clause | Meaning |
/// |---|---|
/// | `fields { name: T = default, … }` | Each `T` is a [`ParameterValue`]. One that is written with `f64` is compared and hashed by its bits |
/// | `format "…"` | Literals, `$name`, and optional groups around a field with a default |
/// | `syntax m` | By hand: `m::parse(&mut dyn AsmParser) -> Result<Self>` and `m::print(&Context, &mut dyn AsmWriter, &Self)` |
/// | `verify f` | `fn(&Context, &Self) -> Result<()>` |
/// | `traits { … }` | Members of [`TypeTraits`](crate::spec::TypeTraits) |
/// | `interfaces { … }` | Values of any types, which [`Type::interface`] finds |
/// | `float_kind f` | `fn(&Context, &Self) -> Option<FloatKind>`, which makes it a float type |
#[doc(hidden)]
#[macro_export]
macro_rules! __types {
    ($($declarations:tt)*) => { $crate::__private::macros::declare_types! { $crate $($declarations)* } };
}

/// Declares a dialect's attributes. Each is a plain struct with [`IntoAttr`], [`FromAttr`],
/// [`DialectAttr`] and [`Property`]. The module gets the list `ATTRIBUTES`, for its [`Dialect`].
///
/// The clauses are `fields`, `format`, `syntax`, `verify` and `interfaces`, as in [`types!`], and
/// `memref_layout f` with `fn(&Context, &Self, shape: &[i64]) -> Result<()>`, which makes it a layout of
/// memrefs. `new` is as in [`types!`] too.
#[doc(hidden)]
#[macro_export]
macro_rules! __attributes {
    ($($declarations:tt)*) => { $crate::__private::macros::declare_attributes! { $crate $($declarations)* } };
}
