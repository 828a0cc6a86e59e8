//! Interfaces on everything, and additions to the dialects of another crate.

use smalti::dialect::*;
use smalti::dialects::{arith, func, scf, ub};
use smalti::interfaces::{RegionBranch, RegionBranchPoint, RegionSuccessor};
use smalti::{Print, bytecode, passes};

#[derive(Debug, PartialEq)]
struct Weight(u32);

const WEIGHTLESS: TypeConstraint =
    TypeConstraint::new("without weight", |cx, ty| ty.interface::<Weight>(cx).is_none());

types! {
    /// Has a declared interface.
    struct HeavyType = "toy.heavy" { interfaces { Weight(9) } }

    /// Has none.
    struct BoxType = "toy.box" { fields { size: u32 } format "`<` $size `>`" }
}

attributes! {
    /// Has a declared interface.
    struct HeavyAttr = "toy.heavy" { interfaces { Weight(8) } }
}

ops! {
    /// Gives its operand. It is declared with nothing that a pass could use.
    op LiftOp = "toy.lift" {
        operands { value: WEIGHTLESS }
        results { result: ANY = value }
    }

    /// Runs its body once, on its operands.
    op ScopeOp = "toy.scope" {
        operands { inputs*: ANY }
        results { outputs*: ANY }
        regions { body: one_block }
    }

    /// Ends a scope.
    op EndOp = "toy.end" {
        operands { values*: ANY }
        traits { Terminator }
    }
}

static TOY: Dialect = Dialect::new("toy")
    .with_ops(&[OPS])
    .with_types(&[TYPES])
    .with_attributes(&[ATTRIBUTES])
    .with_interfaces(&[&Weight(7)]);

fn context() -> Context {
    let mut cx = smalti::context();
    cx.register_dialect(&TOY);
    cx
}

#[test]
fn types_attributes_and_dialects_declare_interfaces() -> Result<()> {
    let cx = &mut context();
    let (ty, attr) = (HeavyType.intern(cx)?, HeavyAttr.into_attr(cx)?);
    assert_eq!(ty.interface(cx), Some(&Weight(9)));
    assert_eq!(attr.interface(cx), Some(&Weight(8)));
    assert_eq!(cx.dialect_interface("toy"), Some(&Weight(7)));
    assert!(ty.interface::<LoopLike>(cx).is_none());

    static OTHER_LOOP: LoopLike = LoopLike::new(&[]);
    let refusals = [
        cx.attach_type_interface(ty, &Weight(1)),
        cx.attach_attr_interface(attr, &Weight(1)),
        cx.attach_dialect_interface("toy", &Weight(1)),
        cx.attach_op_interface(scf::ForOp::spec(), &OTHER_LOOP),
    ];
    for refusal in refusals {
        assert!(refusal.unwrap_err().to_string().contains("is already declared with"));
    }
    Ok(())
}

#[test]
fn an_attached_interface_holds_for_one_kind_in_one_context() -> Result<()> {
    let cx = &mut context();
    let [small, large] = [BoxType::new(1).intern(cx)?, BoxType::new(2).intern(cx)?];
    let poison = ub::PoisonAttr.into_attr(cx)?;
    let [text, other_text] = [Attr::string(cx, "a")?, Attr::string(cx, "b")?];
    cx.attach_type_interface(small, &Weight(0))?;
    cx.attach_type_interface(small, &Weight(1))?;
    cx.attach_type_interface(Type::I8, &Weight(2))?;
    cx.attach_attr_interface(poison, &Weight(3))?;
    cx.attach_attr_interface(text, &Weight(4))?;
    cx.attach_dialect_interface("scf", &Weight(5))?;

    let weight = |weight: Option<&Weight>| weight.map(|weight| weight.0);
    let of_types = [large, Type::I64, Type::F32].map(|ty| weight(ty.interface(cx)));
    assert_eq!(of_types, [Some(1), Some(2), None]);
    let of_attrs = [poison, other_text, Attr::TRUE].map(|attr| weight(attr.interface(cx)));
    assert_eq!(of_attrs, [Some(3), Some(4), None]);
    assert_eq!(["scf", "cf"].map(|name| weight(cx.dialect_interface(name))), [Some(5), None]);
    assert_eq!(weight(Type::I64.interface(&context())), None);
    Ok(())
}

#[test]
fn what_cannot_have_an_interface_is_refused() -> Result<()> {
    static STORED: StoredAsAttributes = StoredAsAttributes::new(&[]);
    let cx = &mut crate::context();
    let (ty, attr) = (smalti::parse_type(cx, "!t.a")?, smalti::parse_attr(cx, "#t.a")?);
    assert!(cx.attach_type_interface(ty, &Weight(1)).is_err());
    assert!(cx.attach_attr_interface(attr, &Weight(1)).is_err());
    assert!(cx.attach_dialect_interface("t", &Weight(1)).is_err());
    assert!(cx.attach_op_interface(arith::AddIOp::spec(), &STORED).is_err());
    Ok(())
}

#[test]
fn the_passes_and_the_printer_use_attached_interfaces() -> Result<()> {
    static NAME: ResultName = ResultName::new(|_, _, name| name.push_str("scoped"));
    static FLOW: RegionBranch = RegionBranch::new(|cx, op, point, _| match point {
        RegionBranchPoint::Parent => {
            vec![RegionSuccessor::new(op.regions(cx)[0]).forwarding(op, ScopeOp::INPUTS)]
        }
        RegionBranchPoint::Terminator(end) => {
            vec![RegionSuccessor::PARENT.forwarding(end, EndOp::VALUES)]
        }
    });

    let cx = &mut context();
    let text = r#"func.func @f() -> i32 {
        %one = arith.constant 1 : i32
        %unused = "toy.lift"(%one) : (i32) -> i32
        %r = "toy.scope"(%one) ({ ^bb0(%x: i32): "toy.end"(%x) : (i32) -> () }) : (i32) -> i32
        return %r : i32
    }"#;
    let module = smalti::parse_module(cx, text)?;
    let optimized = |cx: &mut Context| -> Result<String> {
        passes::sccp(cx, module)?;
        passes::canonicalize(cx, module)?;
        Ok(module.display(cx).to_string())
    };
    let before = optimized(cx)?;
    assert!(before.contains("toy.lift") && before.contains("return %1"), "{before}");

    cx.attach_op_interface(LiftOp::spec(), &MemoryEffects::Always(&[]))?;
    cx.attach_op_interface(ScopeOp::spec(), &FLOW)?;
    cx.attach_op_interface(ScopeOp::spec(), &NAME)?;
    let after = optimized(cx)?;
    assert!(!after.contains("toy.lift") && after.contains("return %c1_i32"), "{after}");
    assert!(after.contains("%scoped = "), "{after}");
    Ok(())
}

#[test]
fn no_cache_outlives_an_attachment() -> Result<()> {
    let cx = &mut context();
    let lifts = "\"toy.lift\"(%x) : (i32) -> i32\n".repeat(200);
    let text = format!("%x = arith.constant 1 : i32 {lifts}");
    let module = smalti::parse_module(cx, &text)?;
    let b = &mut Builder::at_end(cx, module.body(cx));
    let x = arith::constant(1).build(b)?;
    lift(x).build(b)?;

    b.attach_type_interface(Type::I32, &Weight(1))?;
    assert!(lift(x).build(b).is_err());
    assert!(module.verify(b).is_err());
    assert!(smalti::parse_module(b, &text).is_err());
    Ok(())
}

mod added {
    use smalti::dialect::*;

    ops! {
        /// Gives 42.
        op AnswerOp = "func.answer" {
            results { result: I32 }
            attributes { note?: &str }
            traits { Pure }
            format "attr-dict"
        }

        /// Gives 0.
        op ZeroOp = "arith.zero" {
            results { result: I32 }
            traits { Pure }
            format "attr-dict"
            fold zero_value
        }
    }

    fn zero_value(cx: &mut Context, _: ZeroOp) -> Option<Attr> {
        0i32.into_attr(cx).ok()
    }
}

mod clashing {
    use smalti::dialect::*;

    ops! {
        /// Has a free name.
        op FreeOp = "arith.free" {}

        /// Has a name that is taken.
        op TakenOp = "arith.addi" {}
    }
}

#[test]
fn ops_join_a_dialect_of_another_crate() -> Result<()> {
    let text = "func.func @f() -> (i32, i32) { %0 = answer {note = \"a\"} %1 = arith.zero return %0, %1 : i32, i32 }";
    let cx = &mut smalti::context();
    assert!(smalti::parse_module(cx, text).is_err());
    cx.register_ops(added::OPS)?;
    cx.register_ops(added::OPS)?;
    assert_eq!(cx.registered_ops().filter(|spec| spec.name() == "arith.zero").count(), 1);
    let module = smalti::parse_module(cx, text)?;
    let typo = smalti::parse_module(cx, "%0 = arith.zerro").unwrap_err().to_string();
    assert!(typo.contains("`arith.zero`"), "{typo}");

    let bytes = bytecode::write(cx, module, bytecode::WriteOptions::new())?;
    let copy = bytecode::read(cx, &bytes)?;
    assert_eq!(copy.display(cx).to_string(), module.display(cx).to_string());

    passes::canonicalize(cx, module)?;
    let printed = module.display(cx).to_string();
    assert!(printed.contains("%0 = answer {note") && printed.contains("%0, %c0_i32"), "{printed}");
    Ok(())
}

#[test]
fn ops_are_added_all_or_none() {
    let cx = &mut Context::with_dialects(&[&arith::DIALECT]);
    let error = cx.register_ops(clashing::OPS).unwrap_err().to_string();
    assert!(error.contains("already another op `arith.addi`"), "{error}");
    assert_eq!(cx.find_op("arith.free"), None);

    let error = cx.register_ops(added::OPS).unwrap_err().to_string();
    assert!(error.contains("the dialect `func` is not registered"), "{error}");
    cx.register_dialect(&func::DIALECT);
    assert_eq!(cx.find_op("func.answer"), None);
}

#[test]
fn attaching_again_replaces_the_interface_of_the_whole_kind() -> Result<()> {
    let cx = &mut context();
    cx.attach_type_interface(Type::I32, &Weight(4))?;
    cx.attach_type_interface(Type::I64, &Weight(8))?;
    assert_eq!(Type::I32.interface(cx), Some(&Weight(8)));
    Ok(())
}

#[test]
fn a_copy_needs_its_dialects_in_the_other_context() -> Result<()> {
    let cx = &mut context();
    for text in [
        "func.func private @f(tuple<!toy.heavy>)",
        "func.func private @f() attributes {my.a = #toy.heavy}",
        r#"func.func @f(%x: i32) { "toy.lift"(%x) : (i32) -> i32 return }"#,
    ] {
        let op = smalti::parse_op(cx, text)?;
        op.deep_clone_into(cx, &mut context())?;
        let error = op.deep_clone_into(cx, &mut smalti::context()).unwrap_err();
        assert!(error.message().contains("the dialect `toy` is not registered"), "{error}");
        assert!(error.position().is_some());
    }

    static WITHOUT_OPS: Dialect = Dialect::new("toy");
    let op = smalti::parse_op(cx, r#""toy.scope"() ({ "toy.end"() : () -> () }) : () -> ()"#)?;
    let error = op.deep_clone_into(cx, &mut Context::with_dialects(&[&WITHOUT_OPS])).unwrap_err();
    assert_eq!(error.message(), "toy.scope: this op is not registered in the other context");
    Ok(())
}
