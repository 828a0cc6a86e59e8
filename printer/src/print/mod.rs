//! The printer.
//!
//! Printing goes over the IR up to four times: to verify it, to name its values (`names`), to choose its
//! aliases (`aliases`), and to write it (`ops`, `format` and `templates`, through `output`).
//!
//! Invariant: a custom form is only run on an op that verifies, since it uses accessors that panic on
//! any other.

mod alias_names;
mod aliases;
mod buffer;
mod format;
mod id_map;
mod names;
mod ops;
mod options;
mod output;
mod state;
mod templates;
mod words;

use std::{fmt, io};

pub use options::PrintOptions;
use smalti_ir::{Context, Op};
pub use state::{AsmState, PrintValue};

use self::names::{Names, naming_scope};

/// Prints ops and their typed views.
pub trait Print: Into<Op> {
    /// Displays the op as MLIR does by default.
    fn display(self, cx: &Context) -> OpDisplay<'_> {
        self.display_with(cx, PrintOptions::new())
    }

    /// Displays the op with `options`.
    fn display_with(self, cx: &Context, options: PrintOptions) -> OpDisplay<'_> {
        OpDisplay { cx, op: self.into(), options, names: None }
    }
}

impl<T: Into<Op>> Print for T {}

/// An op, ready to be printed.
///
/// Printing loses nothing: if the op does not verify, all of it is printed in generic form, and so
/// is any op inside that its custom form cannot express. Only an op that is in no block prints
/// with aliases.
///
/// Values have the names that they have in the whole module, so printing even one op goes over all of
/// that. [`PrintOptions::local_scope`] narrows it to the op's function. To print many ops, make an
/// [`AsmState`].
///
/// # Panics
///
/// Printing an op that was erased panics.
#[derive(Clone, Copy)]
#[must_use]
pub struct OpDisplay<'cx> {
    cx: &'cx Context,
    op: Op,
    options: PrintOptions,
    /// Those of an [`AsmState`], which has also chosen between custom and generic form.
    names: Option<&'cx Names>,
}

impl OpDisplay<'_> {
    /// Streams the text to `sink`, with a newline at its end. It buffers by itself.
    ///
    /// Unlike `Display`, it keeps bytes that are not UTF-8 in the text of unregistered types and
    /// attributes, and fails where regions nest beyond [the limit](smalti_ir::limits::REGION_DEPTH).
    pub fn write_to(&self, mut sink: impl io::Write) -> io::Result<()> {
        self.stream(&mut |bytes| sink.write_all(bytes))?;
        sink.write_all(b"\n")
    }

    fn stream(&self, sink: &mut dyn FnMut(&[u8]) -> io::Result<()>) -> io::Result<()> {
        let Self { cx, op, options, names } = *self;
        if let Some(names) = names {
            return output::Printer::new(cx, op, options, names, sink).print_root(op);
        }
        let options = options.generic_if_invalid(cx, op);
        let names = Names::new(cx, naming_scope(cx, op, options), options);
        output::Printer::new(cx, op, options, &names, sink).print_root(op)
    }
}

impl fmt::Display for OpDisplay<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut written = Ok(());
        // Pieces end between tokens, and so never inside a character.
        let printed = self.stream(&mut |bytes| {
            // `from_utf8` is many times quicker than `from_utf8_lossy` on valid text.
            written = match str::from_utf8(bytes) {
                Ok(text) => f.write_str(text),
                Err(_) => f.write_str(&String::from_utf8_lossy(bytes)),
            };
            written.map_err(io::Error::other)
        });
        written?;
        printed.or_else(|error| write!(f, "<<{error}>>"))
    }
}

impl fmt::Debug for OpDisplay<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
