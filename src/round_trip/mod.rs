//! Checking that a module reads back from each form that it can be written in.
//!
//! The two modules are compared as IR. Their text would not do, since a printer that loses something
//! loses it from both.

mod difference;
mod form;

use smalti_ir::__private::{ContextInternals, OpInternals};

use self::form::Form;
use crate::builtin::ModuleOp;
use crate::{AsmState, Context, Diagnostic, Op, Result, Source, WalkOrder, read_module};

/// The name of the file that a form is read from.
const WRITTEN: &str = "<written>";

/// Writes `module` in every form, reads each into a new context, and checks that nothing has changed.
///
/// The forms are the custom and the generic one, each with and without locations, and each version of
/// the bytecode.
///
/// ```
/// let cx = &mut smalti::context();
/// let module = smalti::parse_module(cx, "%half = arith.constant 0.5 : bf16")?;
/// smalti::testing::check_round_trip(cx, module)?;
/// # Ok::<(), smalti::Diagnostic>(())
/// ```
///
/// # Errors
///
/// If the module does not verify, or a form changes it. The error is at the first op that differs. It
/// names the form, and shows the op before and after.
pub fn check_round_trip(cx: &Context, module: ModuleOp) -> Result<()> {
    module.verify(cx)?;
    // Handles can be compared only within one context.
    let common = &mut cx.empty_copy();
    let expected = module.copy_for_comparison(cx, common)?;
    let has_unstable_affine = common.has_unstable_affine_exprs();
    for form in Form::all() {
        if !form.can_hold(cx, module) {
            continue;
        }
        let written = form.write(cx, module)?;
        let fresh = &mut cx.empty_copy();
        let read = match read_module(fresh, Source::new(WRITTEN, &written)) {
            Ok(read) => read,
            Err(error) => return Err(unreadable(cx, module, form, &written, &error)),
        };
        let found = read.copy_for_comparison(fresh, common)?;
        let Some(difference) =
            difference::first(common, form, has_unstable_affine, expected, found)
        else {
            continue;
        };

        let op = module.walk(cx, WalkOrder::Pre).nth(difference.position).unwrap_or(*module);
        let message = format!("{form} changes {}\n{}", difference.part, difference.diff);
        let error = op.error(cx, message);
        let Some(options) = form.print_options() else { return Err(error) };
        let line = first_line(&AsmState::new(cx, module, options), op);
        return Err(error.with_note(format_args!("it is written as: {line}")));
    }
    Ok(())
}

/// The error for a form that was refused. That of a text goes to the op on the line that is to blame.
fn unreadable(
    cx: &Context,
    module: ModuleOp,
    form: Form,
    written: &[u8],
    error: &Diagnostic,
) -> Diagnostic {
    let message = format!("{form} cannot be read back: {}", error.message());
    let Some(options) = form.print_options() else { return module.error(cx, message) };
    // An error of the verifier has the place that the op's `loc(…)` gives, which is not in this text.
    let position = error.position().filter(|position| position.file() == WRITTEN);
    let Some(position) = position else { return module.error(cx, message) };

    let text = String::from_utf8_lossy(written);
    let line = text.lines().nth(position.line() as usize - 1).unwrap_or_default().trim();
    let state = AsmState::new(cx, module, options);
    let op = module.walk(cx, WalkOrder::Pre).find(|&op| first_line(&state, op) == line);
    op.unwrap_or(*module).error(cx, message).with_note(format_args!("it is written as: {line}"))
}

fn first_line(state: &AsmState, op: Op) -> String {
    state.op(op).to_string().lines().next().unwrap_or_default().to_owned()
}
