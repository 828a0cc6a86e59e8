//! Which ops cannot be run.

use std::collections::BTreeSet;

use smalti::prelude::*;
use smalti::run::{self, FaultKind};

#[test]
fn an_unknown_op_is_named_even_where_it_would_not_run() -> Result<()> {
    let cx = &mut smalti::context();
    cx.allow_unregistered_dialects(true);
    let text = r#"func.func @f(%never: i1) { scf.if %never { "other.op"() : () -> () } return }"#;
    let module = smalti::parse_module(cx, text)?;
    let fault = run::function(cx, module).run((false,)).unwrap_err();
    assert_eq!(fault.kind(), FaultKind::Unsupported);
    assert!(fault.to_string().contains("other.op"), "{fault}");
    Ok(())
}

#[test]
fn an_op_of_ttgir_points_to_the_ttir() -> Result<()> {
    let ops = [
        ("amdg.cond_barrier", "amdg.cond_barrier %true"),
        ("rocdl.s.setprio", "rocdl.s.setprio 1"),
        ("ttg.async_commit_group", "%token = ttg.async_commit_group"),
        ("ttng.fence_async_shared", "ttng.fence_async_shared {bCluster = false}"),
    ];
    for (name, op) in ops {
        let cx = &mut smalti::context();
        let text = format!("tt.func @f() {{ %true = arith.constant true\n {op}\n tt.return }}");
        let module = smalti::parse_module(cx, &text)?;
        let fault = run::triton(cx, module).run(()).unwrap_err();
        assert_eq!(fault.kind(), FaultKind::Unsupported);
        let message = fault.to_string();
        assert!(message.contains(name), "{message}");
        assert!(message.contains("does not run; run the kernel's TTIR instead"), "{message}");
    }
    Ok(())
}

#[test]
fn the_guide_lists_the_ops_without_a_meaning() {
    let guide = include_str!("../../docs/running.md");
    let (_, list) = guide.split_once("nobody publishes what they do:").unwrap();
    let (list, _) = list.split_once("\n\n").unwrap();
    let names = list.split('`').skip(1).step_by(2);
    let listed: BTreeSet<_> =
        names.map(|name| format!("tpu.{}", name.trim_start_matches("tpu."))).collect();

    let (cx, meanings) = (smalti::context(), smalti_meanings::standard_meanings());
    let mut missing = BTreeSet::new();
    for spec in cx.dialects().iter().flat_map(|dialect| dialect.ops()) {
        // The op that holds a region gives its terminator a meaning.
        if !meanings.covers(spec) && !spec.traits().contains(smalti::dialect::Traits::Terminator) {
            missing.insert(spec.name().to_owned());
        }
    }
    let definitions = ["builtin.module", "func.func", "tt.func"];
    // A launch adds these, with the closures that it was given.
    let foreign = ["tt.call", "tt.elementwise_inline_asm", "tt.extern_elementwise"];
    missing.retain(|name| !definitions.contains(&&**name) && !foreign.contains(&&**name));
    // The guide names these dialects as a whole.
    let ttgir = ["amdg.", "gluon.", "rocdl.", "ttg.", "ttng."];
    missing.retain(|name| !ttgir.iter().any(|prefix| name.starts_with(prefix)));
    assert_eq!(missing, listed);
}
