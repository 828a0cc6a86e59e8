//! Converting a module for a release of Triton, by the table in `changes`.

pub(super) mod block_pointers;
mod changes;
mod mentions;
mod rewrites;

use std::collections::HashMap;

use self::changes::{ABSENT, CHANGES, FIRST_TTGIR, LAST_BLOCK_POINTERS};
use self::mentions::Mentions;
use crate::builtin::ModuleOp;
use crate::dialects::__private::TritonVersion;
use crate::{Attr, Context, Op, Result, WalkOrder, bail, ensure};

type Rewrite = fn(&mut Context, Op) -> Result<()>;

/// What a release did to an op, a type or an attribute.
enum Change {
    /// It is new.
    Added,
    /// The op had other operands or results before, and that form is not written.
    Reshaped,
    /// The op gained this attribute. Older releases have only its default.
    NewAttr(&'static str),
    /// The op gained this attribute, which only helps the optimizer. Older releases do without.
    NewHint(&'static str),
    /// The attribute gained this field, which is printed only where no older one would do.
    NewField(&'static str),
    /// What the phrase names and the function detects became valid.
    Allowed(&'static str, fn(&Context, Op) -> bool),
    /// The op is rewritten for the releases before.
    Downgraded(Rewrite),
    /// The op is rewritten for this release and the later ones.
    Upgraded(Rewrite),
}

pub(super) fn convert(cx: &mut Context, module: ModuleOp, name: &'static str) -> Result<()> {
    let position = TritonVersion::NAMES.iter().position(|&known| known == name);
    let target = TritonVersion::ALL[position.expect("a release has one of these names")];
    ensure!(
        module.attr(cx, "stable_mosaic.version").is_none(),
        "this is a serialized Mosaic module, which no release of Triton reads"
    );
    if target > LAST_BLOCK_POINTERS {
        block_pointers::expand(cx, module)?;
    }
    target.set_spelling(cx)?;

    let converter = Converter::new(target);
    let mut mentions = Mentions::default();
    let ops: Vec<Op> = module.walk(cx, WalkOrder::Pre).collect();
    for op in ops {
        // A rewrite erases its op only once it has succeeded.
        converter
            .convert_op(cx, op, &mut mentions)
            .map_err(|error| op.error(cx, error.message()))?;
    }
    Ok(())
}

struct Converter {
    target: TritonVersion,
    /// The rows that bear on the target, by the name of what they are about.
    changes: HashMap<&'static str, Vec<(TritonVersion, &'static Change)>>,
}

impl Converter {
    fn new(target: TritonVersion) -> Self {
        let mut changes: HashMap<_, Vec<_>> = HashMap::new();
        for (since, names, change) in CHANGES {
            let is_upgrade = matches!(change, Change::Upgraded(_));
            if is_upgrade != (target >= *since) {
                continue;
            }
            for &name in *names {
                changes.entry(name).or_default().push((*since, change));
            }
        }
        Self { target, changes }
    }

    fn changes_to(&self, name: &str) -> &[(TritonVersion, &'static Change)] {
        self.changes.get(name).map_or(&[], Vec::as_slice)
    }

    fn convert_op(&self, cx: &mut Context, op: Op, mentions: &mut Mentions) -> Result<()> {
        for (name, attr) in mentions.first_made_by(cx, op) {
            self.check_mention(cx, name, attr)?;
        }
        // Nothing is known of an unregistered op, so it stays as it is.
        let Some(spec) = op.spec(cx) else { return Ok(()) };
        for &(since, change) in self.changes_to(spec.name()) {
            self.apply(cx, op, since, change)?;
            if op.is_erased(cx) {
                return Ok(());
            }
        }
        self.check_is_written(spec.name(), "this op")
    }

    fn apply(&self, cx: &mut Context, op: Op, since: TritonVersion, change: &Change) -> Result<()> {
        match *change {
            Change::Added => self.refuse("this op", since),
            Change::Reshaped => self.refuse("this form of the op", since),
            Change::NewAttr(name) => {
                // Removing an attribute leaves its default.
                let value = op.attr(cx, name);
                op.remove_attr(cx, name)?;
                if op.attr(cx, name) == value {
                    return Ok(());
                }
                self.refuse(&format!("`{name}` on this op"), since)
            }
            Change::NewHint(name) => op.remove_attr(cx, name),
            Change::Allowed(what, is_used) if is_used(cx, op) => self.refuse(what, since),
            Change::Allowed(..) | Change::NewField(_) => Ok(()),
            Change::Downgraded(rewrite) | Change::Upgraded(rewrite) => rewrite(cx, op),
        }
    }

    /// Checks a type of the kind `name`, or the attribute `attr` of that kind.
    fn check_mention(&self, cx: &Context, name: &str, attr: Option<Attr>) -> Result<()> {
        let what = format!("`{}{name}`", if attr.is_some() { '#' } else { '!' });
        self.check_is_written(name, &what)?;
        for &(since, change) in self.changes_to(name) {
            match (change, attr) {
                (Change::Added, _) => return self.refuse(&what, since),
                (Change::NewField(field), Some(attr))
                    if attr.display(cx).to_string().contains(field) =>
                {
                    return self.refuse(&format!("such a `{field}` in {what}"), since);
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Refuses what no release has, and the TTGIR of those that are too old.
    fn check_is_written(&self, name: &str, what: &str) -> Result<()> {
        let dialect = name.split('.').next().unwrap_or(name);
        ensure!(
            !ABSENT.contains(&name) && !ABSENT.contains(&dialect),
            "no release of Triton has {what}"
        );
        ensure!(
            self.target >= FIRST_TTGIR || !matches!(dialect, "ttg" | "ttng" | "amdg" | "gluon"),
            "{what} is TTGIR, which is written for Triton {FIRST_TTGIR} and later, but not for {}",
            self.target
        );
        Ok(())
    }

    fn refuse(&self, what: &str, since: TritonVersion) -> Result<()> {
        bail!("Triton {} lacks {what}; the first release that has it is {since}", self.target)
    }
}
