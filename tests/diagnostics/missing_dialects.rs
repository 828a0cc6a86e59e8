//! The errors for what a build lacks.

use smalti::dialect::Dialect;
use smalti::prelude::*;

static PARTIAL: Dialect = Dialect::new("part").partial();
static WHOLE: Dialect = Dialect::new("whole");

fn context() -> Context {
    let mut cx = Context::with_dialects(&[&PARTIAL, &WHOLE]);
    cx.explain_missing_dialects(&[
        ("gone", "it is off"),
        ("part", "it is off"),
        ("whole", "it is off"),
    ]);
    cx
}

/// Uses of `dialect` that can be kept as they are.
fn generic_uses(dialect: &str) -> [String; 3] {
    [
        format!(r#""{dialect}.unheard_of"() : () -> ()"#),
        format!("module attributes {{a.b = !{dialect}.unheard_of}} {{}}"),
        format!("module attributes {{a.b = #{dialect}.unheard_of<1>}} {{}}"),
    ]
}

fn messages(cx: &mut Context, dialect: &str) -> Vec<String> {
    let texts = generic_uses(dialect).into_iter().chain([format!("{dialect}.unheard_of")]);
    texts.map(|text| smalti::parse_module(cx, &text).unwrap_err().message().to_owned()).collect()
}

#[test]
fn the_reason_is_given_only_for_a_dialect_that_lacks_something() {
    for (dialect, is_explained) in
        [("gone", true), ("part", true), ("whole", false), ("other", false)]
    {
        for message in messages(&mut context(), dialect) {
            assert_eq!(message.ends_with(", since it is off"), is_explained, "{message}");
        }
    }
}

#[test]
fn what_is_missing_can_still_be_kept() -> Result<()> {
    let cx = &mut context();
    cx.allow_unregistered_dialects(true);
    for text in [generic_uses("gone"), generic_uses("part")].concat() {
        let module = smalti::parse_module(cx, &text)?;
        assert!(module.display(cx).to_string().contains(".unheard_of"));
    }
    Ok(())
}

/// `.ci/run` also runs this with all features off.
#[test]
fn a_feature_is_named_exactly_if_it_is_off() {
    let features: [(&str, bool, &[&str]); 3] = [
        ("tpu", cfg!(feature = "tpu"), &["tpu"]),
        ("triton", cfg!(feature = "triton"), &["tt"]),
        ("triton-gpu", cfg!(feature = "triton-gpu"), &["amdg", "gluon", "rocdl", "ttg", "ttng"]),
    ];
    for (feature, is_on, dialects) in features {
        let reason = format!("since smalti was built without its feature `{feature}`");
        for dialect in dialects {
            for message in messages(&mut smalti::context(), dialect) {
                assert_eq!(message.ends_with(&reason), !is_on, "{message}");
            }
        }
    }
}
