//! Ops that show what a kernel does, in the profiler's trace or in the log.

use smalti_ir::dialect::*;

use super::control::RUNS_BODY_ONCE;
use super::{CoreType, YieldOp};

ops! {
    shape Span {
        attributes {
            /// The name that the profiler shows.
            message: &str,
            /// How detailed a trace must be to hold the span.
            level: i32,
        }
    }

    /// Runs its body once, as a span of the trace.
    op TraceOp = "tpu.trace": Span {
        results { outputs*: ANY }
        regions { body_region: optional_block }
        traits { RecursiveMemoryEffects, SingleBlock }
        interfaces { RUNS_BODY_ONCE }
        terminator YieldOp
        builder_results yielded_types
    }

    /// Opens a span of the trace.
    op TraceStartOp = "tpu.trace_start": Span;

    /// Closes the span that was opened last.
    op TraceStopOp = "tpu.trace_stop";

    /// Puts a scalar in the trace, under a label.
    op TraceValueOp = "tpu.trace_value" {
        operands { value: I32 | F32 }
        attributes { label: &str }
        format "$value `,` $label attr-dict `:` type($value)"
    }

    /// Writes a text and some values to the log.
    op LogOp = "tpu.log" {
        operands { inputs*: ANY }
        attributes {
            /// The text.
            tag: &str,
            /// Whether the values replace placeholders in the text, rather than follow it.
            formatted: bool = false,
        }
        format "$tag prop-dict attr-dict (`:` `[` $inputs^ `]` `:` type($inputs))?"
        verify verify_log
    }

    /// Writes a text and the content of a memref to the log.
    op LogBufferOp = "tpu.log_buffer" {
        operands { input: MEMREF }
        attributes {
            /// The shape that the content is shown in.
            shape: &[i64],
            /// The text.
            tag: &str,
        }
        format "$tag prop-dict attr-dict `:` $input `:` type($input)"
        verify verify_log_buffer
    }
}

impl TraceOp {
    /// The block that runs. The builder always makes one; in text it may be left out.
    pub fn body(self, cx: &Context) -> Option<Block> {
        self.body_region(cx).entry_block(cx)
    }
}

fn verify_log(cx: &Context, op: LogOp) -> Result<()> {
    let core = CoreType::of(cx, op.into());
    if !core.is_sparse_core() {
        return Ok(());
    }
    ensure!(!op.formatted(cx), "a SparseCore cannot format what it logs");
    match op.inputs(cx) {
        [] => {}
        [input] => ensure!(
            core == CoreType::VectorSubcore || !input.ty(cx).is_vector(cx),
            "`{core}` has no vectors to log"
        ),
        inputs => bail!("a SparseCore logs at most one value, but is given {}", inputs.len()),
    }
    Ok(())
}

fn verify_log_buffer(cx: &Context, op: LogBufferOp) -> Result<()> {
    let (rank, count) = (op.input(cx).ty(cx).shape_or_empty(cx).len(), op.shape(cx).len());
    ensure!(count == rank, "`shape` must have the memref's rank, {rank}, but has {count}");
    Ok(())
}
