//! The releases of Triton and jaxlib that a module can be written for.

#[cfg(feature = "triton")]
mod triton;

use std::fmt;
use std::str::FromStr;

use smalti_ir::__private::DiagnosticInternals;

use crate::builtin::ModuleOp;
use crate::{Context, Diagnostic, Print, PrintOptions, Result, ensure};

/// Turns a valid module, in place, into what the release of this version reads, and has the context
/// print as that release does. The context holds nothing else.
type Convert = fn(&mut Context, ModuleOp, &'static str) -> Result<()>;

/// A program that reads MLIR.
struct Product {
    name: &'static str,
    /// Oldest first.
    versions: &'static [&'static str],
    convert: Convert,
    /// Whether the versions before the newest are written in the generic form too.
    has_older_generic_forms: bool,
}

const PRODUCTS: &[Product] = &[
    #[cfg(feature = "triton")]
    Product {
        name: "triton",
        versions: crate::dialects::__private::TritonVersion::NAMES,
        convert: triton::convert,
        // An older Triton would ignore the properties that it knows by other names.
        has_older_generic_forms: false,
    },
    #[cfg(feature = "tpu")]
    Product {
        name: "jaxlib",
        versions: crate::dialects::__private::JAXLIB_RELEASES,
        convert: convert_for_jaxlib,
        has_older_generic_forms: true,
    },
];

#[cfg(feature = "tpu")]
fn convert_for_jaxlib(cx: &mut Context, module: ModuleOp, version: &'static str) -> Result<()> {
    // The tt that jaxlib has is later than the last with block pointers.
    #[cfg(feature = "triton")]
    triton::block_pointers::expand(cx, module)?;
    crate::dialects::__private::convert_for_jaxlib(cx, module, version)
}

/// A release of Triton or jaxlib that a module can be written for, named as in `triton-3.9`.
///
/// Reading needs none, since one reader takes what every release writes.
///
/// ```
/// # #[cfg(feature = "triton")] {
/// # use smalti::prelude::*;
/// let cx = &mut smalti::context();
/// let module = smalti::parse_module(cx, "ttg.barrier all")?;
/// let release: smalti::Release = "triton-3.5".parse()?;
/// assert_eq!(release.print(cx, module, PrintOptions::new())?, "module {\n  gpu.barrier\n}");
/// # }
/// # Ok::<(), smalti::Diagnostic>(())
/// ```
#[derive(Clone, Copy)]
pub struct Release {
    product: &'static Product,
    version: &'static str,
}

impl Release {
    /// Every release that the enabled features cover. Those of one product come oldest first.
    pub fn all() -> impl Iterator<Item = Self> {
        PRODUCTS.iter().flat_map(|product| {
            product.versions.iter().map(move |version| Self { product, version })
        })
    }

    /// The text of `module` as this release prints it. The module itself stays as it is.
    ///
    /// # Errors
    ///
    /// If the module is not valid, or holds something that the release cannot express. For a
    /// Triton before the newest, also if `options` ask for the generic form.
    pub fn print(self, cx: &Context, module: ModuleOp, options: PrintOptions) -> Result<String> {
        self.check_options(options)?;
        let mut own = Context::with_dialects(cx.dialects());
        own.allow_unregistered_dialects(cx.allows_unregistered_dialects());
        own.register_ops(&cx.registered_ops().collect::<Vec<_>>())?;
        module.verify(cx)?;
        let copy = self.convert(cx, module, &mut own)?;
        Ok(copy.display_with(&own, options.assume_verified(true)).to_string())
    }

    /// Fails if `options` ask for a form that is not written for this release.
    pub(crate) fn check_options(self, options: PrintOptions) -> Result<()> {
        let is_newest = self.product.versions.last() == Some(&self.version);
        let is_generic = options == options.generic(true);
        ensure!(
            !is_generic || is_newest || self.product.has_older_generic_forms,
            "only the custom form of ops is written for `{self}`, and not the generic one"
        );
        Ok(())
    }

    /// Copies a valid module into the new context `to`, which from then on prints as this release does.
    pub(crate) fn convert(
        self,
        from: &Context,
        module: ModuleOp,
        to: &mut Context,
    ) -> Result<ModuleOp> {
        let copy = module.deep_clone_into(from, to)?;
        let copy = copy.cast(to).expect("the copy of a module is a module");
        // The op at fault is a copy, whose handle would mean something else in the caller's context.
        (self.product.convert)(to, copy, self.version).map_err(Diagnostic::without_op)?;
        Ok(copy)
    }
}

impl FromStr for Release {
    type Err = Diagnostic;

    /// A version may go on past the part that tells releases apart: `triton-3.9.0` is `triton-3.9`.
    fn from_str(name: &str) -> Result<Self> {
        for release in Self::all() {
            let Some(rest) = name.strip_prefix(&release.to_string()) else { continue };
            if matches!(rest.as_bytes(), [] | [b'+', ..] | [b'.', b'0'..=b'9', ..]) {
                return Ok(release);
            }
        }
        let known: Vec<_> = Self::all().map(|release| release.to_string()).collect();
        let error = Diagnostic::new(format_args!(
            "`{name}` is not a known release; the choices are {}",
            known.join(", ")
        ));
        if name.starts_with("jaxlib-") {
            return Err(error.with_note("an older jaxlib takes a payload of its version: see `target-version` of `--mosaic-serde`"));
        }
        Err(error)
    }
}

impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.product.name, self.version)
    }
}

impl fmt::Debug for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl PartialEq for Release {
    fn eq(&self, other: &Self) -> bool {
        (self.product.name, self.version) == (other.product.name, other.version)
    }
}

impl Eq for Release {}
