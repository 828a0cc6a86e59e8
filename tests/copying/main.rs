//! Copying the modules of `tests/ir`, which have every op, and reading them twice.

mod samples;

use smalti::Equivalence;
use smalti::prelude::*;

#[test]
fn a_copy_in_another_context_prints_the_same() {
    let cx = &mut smalti::context();
    for (file, module) in samples::modules(cx, "ir") {
        let other = &mut smalti::context();
        other.allow_unregistered_dialects(true);
        // So that no handle means the same in both by chance.
        let filler = r#"func.func private @other(i7) attributes {a = distinct[0]<affine_map<(d0) -> (d0 * 9)>>}"#;
        smalti::parse_module(other, filler).unwrap();
        let copy = module.deep_clone_into(cx, other).unwrap();
        let options = PrintOptions::new().locations(true);
        let expected = module.display_with(cx, options).to_string();
        assert_eq!(copy.display_with(other, options).to_string(), expected, "in {file}");
    }
}

#[test]
fn the_generic_form_reads_as_an_equivalent_module() {
    let cx = &mut smalti::context();
    for (file, module) in samples::modules(cx, "ir") {
        let options = PrintOptions::new().generic(true).locations(true);
        let generic = module.display_with(cx, options).to_string();
        // Distinct attributes and resources are new each time they are read.
        if !generic.contains("distinct[") && !generic.contains("dense_resource<") {
            let again = smalti::parse_module(cx, &generic).unwrap();
            assert!(module.is_equivalent(cx, *again, Equivalence::new()), "in {file}");
        }
    }
}
