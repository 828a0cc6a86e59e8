//! Passes that take options, as in `name{key=value}`.

use std::error::Error;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use smalti_ir::{Context, Diagnostic, DiagnosticKind, Op, Result};

use crate::Pass;

type Run<O> = dyn Fn(&mut Context, Op, &O) -> Result<()> + Send + Sync;
type Cause = Box<dyn Error + Send + Sync>;
type Set<O> = dyn Fn(&mut O, &str) -> Result<(), Cause> + Send + Sync;

/// Why the text of a pass's options is refused.
#[derive(Debug, thiserror::Error)]
pub(crate) enum OptionError {
    #[error("the pass `{pass}` takes no options")]
    NoOptions { pass: &'static str },
    #[error("the pass `{pass}` has no option `{key}`")]
    Unknown { pass: &'static str, key: String },
    #[error("the option `{key}` needs a value, as in `{key}=…`")]
    NoValue { key: &'static str },
    #[error("the option `{key}` cannot be `{value}`: {cause}")]
    BadValue { key: &'static str, value: String, cause: Cause },
    #[error("a `{0}` in the options is not closed")]
    Unclosed(char),
}

impl OptionError {
    pub fn into_diagnostic(self) -> Diagnostic {
        let diagnostic = Diagnostic::new(&self).with_kind(DiagnosticKind::Pipeline);
        match self {
            Self::BadValue { cause, .. } => diagnostic.with_cause(cause),
            _ => diagnostic,
        }
    }
}

/// A pass whose options are being declared. [`Pass::with_options`] starts one.
#[derive(Clone)]
#[must_use]
pub struct PassBuilder<O> {
    name: &'static str,
    summary: &'static str,
    values: O,
    run: Arc<Run<O>>,
    options: Vec<Declared<O>>,
}

#[derive(Clone)]
struct Declared<O> {
    key: &'static str,
    summary: &'static str,
    is_switch: bool,
    set: Arc<Set<O>>,
}

impl Pass {
    /// Starts a pass whose options are the fields of a struct, which begins as `defaults`.
    ///
    /// ```
    /// # use smalti::prelude::*;
    /// use smalti::passes::{Pass, PassManager};
    ///
    /// #[derive(Clone)]
    /// struct Options {
    ///     limit: usize,
    /// }
    ///
    /// fn warn_if_large(cx: &mut Context, op: Op, options: &Options) -> Result<()> {
    ///     let count = op.walk(cx, WalkOrder::Pre).count();
    ///     if count > options.limit {
    ///         cx.emit(op.warning(cx, format_args!("it has {count} ops")));
    ///     }
    ///     Ok(())
    /// }
    ///
    /// let pass = Pass::with_options("large", "Warn of large ops", Options { limit: 100 }, warn_if_large)
    ///     .option("limit", "The most ops that are fine", |options, limit| options.limit = limit)
    ///     .build();
    ///
    /// # let cx = &mut smalti::context();
    /// let module = smalti::parse_module(cx, "func.func @f() { return }")?;
    /// PassManager::parse(cx, "builtin.module(large{limit=2})", &[pass])?.run(cx, module)?;
    /// assert_eq!(cx.take_diagnostics()[0].message(), "builtin.module: it has 3 ops");
    /// # Ok::<(), Diagnostic>(())
    /// ```
    pub fn with_options<O: Clone + Send + Sync + 'static>(
        name: &'static str,
        summary: &'static str,
        defaults: O,
        run: impl Fn(&mut Context, Op, &O) -> Result<()> + Send + Sync + 'static,
    ) -> PassBuilder<O> {
        PassBuilder { name, summary, values: defaults, run: Arc::new(run), options: Vec::new() }
    }

    /// The same pass with the options in `text` set, as in `max-iterations=2 top-down=false`.
    ///
    /// Spaces separate the options, so a value that holds one goes in quotes or in braces. Of two
    /// values for one option, the last counts.
    pub fn configured(&self, text: &str) -> Result<Self> {
        match &self.options {
            Some(options) => options.configure(text),
            None if text.trim().is_empty() => Ok(self.clone()),
            None => Err(OptionError::NoOptions { pass: self.name() }.into_diagnostic()),
        }
    }

    /// The key and the summary of each option.
    pub fn options(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.options.iter().flat_map(|options| options.summaries())
    }
}

impl<O: Clone + Send + Sync + 'static> PassBuilder<O> {
    /// Declares `key=value`, where the value is whatever [`FromStr`] makes of its text. Help shows only the
    /// key and `summary`, so say there what it takes and what its default is.
    pub fn option<T: FromStr<Err: Into<Box<dyn Error + Send + Sync>>>>(
        mut self,
        key: &'static str,
        summary: &'static str,
        set: impl Fn(&mut O, T) + Send + Sync + 'static,
    ) -> Self {
        let set = move |values: &mut O, text: &str| -> Result<(), Cause> {
            set(values, text.parse().map_err(Into::into)?);
            Ok(())
        };
        self.options.push(Declared { key, summary, is_switch: false, set: Arc::new(set) });
        self
    }

    /// Declares an option that `key`, `key=true` or `key=1` turns on, and `key=false` or `key=0` off.
    pub fn switch(
        mut self,
        key: &'static str,
        summary: &'static str,
        set: impl Fn(&mut O, bool) + Send + Sync + 'static,
    ) -> Self {
        let set = move |values: &mut O, text: &str| -> Result<(), Cause> {
            match text {
                "true" | "True" | "TRUE" | "1" => set(values, true),
                "false" | "False" | "FALSE" | "0" => set(values, false),
                _ => return Err("it is either `true` or `false`".into()),
            }
            Ok(())
        };
        self.options.push(Declared { key, summary, is_switch: true, set: Arc::new(set) });
        self
    }

    /// The pass, with its options at their defaults.
    pub fn build(self) -> Pass {
        let builder = Arc::new(self);
        let shared = Arc::clone(&builder);
        let run = move |cx: &mut Context, op| (shared.run)(cx, op, &shared.values);
        let mut pass = Pass::new(builder.name, builder.summary, run);
        pass.options = Some(builder);
        pass
    }
}

impl<O> fmt::Debug for PassBuilder<O> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PassBuilder").field("name", &self.name).finish_non_exhaustive()
    }
}

/// A [`PassBuilder`], without the type of its options.
pub(crate) trait Options: Send + Sync {
    fn configure(&self, text: &str) -> Result<Pass>;
    fn summaries(&self) -> Vec<(&'static str, &'static str)>;
}

impl<O: Clone + Send + Sync + 'static> Options for PassBuilder<O> {
    fn configure(&self, text: &str) -> Result<Pass> {
        let mut configured = self.clone();
        let mut rest = text.trim_start();
        while !rest.is_empty() {
            let (entry, after) = split_at_top_level(rest, char::is_whitespace)?;
            rest = after.trim_start();
            let (key, value) = match entry.split_once('=') {
                Some((key, value)) => (key, Some(unquoted(value))),
                None => (entry, None),
            };
            let Some(option) = self.options.iter().find(|option| option.key == key) else {
                let keys: Vec<_> = self.options.iter().map(|option| option.key).collect();
                let error = OptionError::Unknown { pass: self.name, key: key.to_owned() };
                let error = error.into_diagnostic().with_suggestion(key, &keys);
                return Err(error.with_note(format_args!("it has `{}`", keys.join("`, `"))));
            };
            option.apply(&mut configured.values, value).map_err(OptionError::into_diagnostic)?;
        }
        Ok(configured.build())
    }

    fn summaries(&self) -> Vec<(&'static str, &'static str)> {
        self.options.iter().map(|option| (option.key, option.summary)).collect()
    }
}

impl<O> Declared<O> {
    fn apply(&self, values: &mut O, value: Option<&str>) -> Result<(), OptionError> {
        let key = self.key;
        let value = match value {
            Some(value) => value,
            None if self.is_switch => "true",
            None => return Err(OptionError::NoValue { key }),
        };
        (self.set)(values, value).map_err(|cause| OptionError::BadValue {
            key,
            value: value.to_owned(),
            cause,
        })
    }
}

/// Cuts `text` before the first character that `is_end` accepts outside quotes and braces, or else at
/// its end.
pub(crate) fn split_at_top_level(text: &str, is_end: fn(char) -> bool) -> Result<(&str, &str)> {
    let (mut open_quote, mut open_braces) = (None, 0usize);
    for (offset, character) in text.char_indices() {
        if let Some(quote) = open_quote {
            if character == quote {
                open_quote = None;
            }
            continue;
        }
        if open_braces == 0 && is_end(character) {
            return Ok(text.split_at(offset));
        }
        match character {
            '"' | '\'' => open_quote = Some(character),
            '{' => open_braces += 1,
            '}' => open_braces = open_braces.saturating_sub(1),
            _ => {}
        }
    }
    match open_quote {
        Some(quote) => Err(OptionError::Unclosed(quote).into_diagnostic()),
        None if open_braces > 0 => Err(OptionError::Unclosed('{').into_diagnostic()),
        None => Ok((text, "")),
    }
}

/// `value` without the quotes or the braces around all of it. Those of `{a},{b}` stay.
fn unquoted(value: &str) -> &str {
    for quote in ['"', '\''] {
        if let Some((inner, "")) = value.strip_prefix(quote).and_then(|rest| rest.split_once(quote))
        {
            return inner;
        }
    }
    match value.strip_prefix('{').map(|rest| split_at_top_level(rest, |c| c == '}')) {
        Some(Ok((inner, "}"))) => inner,
        _ => value,
    }
}
