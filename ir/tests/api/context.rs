//! The context, and its handles.

use smalti_ir::{Context, Diagnostic, Type};

use crate::support::{compute, context, module};

#[test]
fn threads_share_a_context_and_hand_it_over() {
    let mut cx = context();
    let (top, body) = module(&mut cx);
    compute(&mut cx, body, "test.a", &[]);

    let shared = std::thread::scope(|scope| scope.spawn(|| top.verify(&cx)).join().unwrap());
    assert_eq!(shared, Ok(()));
    assert_eq!(std::thread::spawn(move || body.ops(&cx).count()).join().unwrap(), 1);
}

#[test]
fn an_error_outlives_its_context() {
    let error: Diagnostic = Type::complex(&mut context(), Type::NONE).unwrap_err();
    let error: Box<dyn std::error::Error + Send + Sync> = error.into();
    assert_eq!(error.to_string(), "error: a complex type cannot hold `none`");
}

#[test]
fn equal_types_have_one_handle() {
    let cx = &mut Context::with_dialects(&[]);
    assert_eq!(Type::integer(cx, 32), Ok(Type::I32));
    assert_eq!(Type::vector(cx, &[2, 3], Type::F32), Type::vector(cx, &[2, 3], Type::F32));
    assert_ne!(Type::vector(cx, &[2, 3], Type::F32), Type::vector(cx, &[3, 2], Type::F32));
}

#[test]
#[cfg(debug_assertions)]
fn a_debug_build_catches_a_handle_from_another_context() {
    // The two are alike, so each handle is a valid index in both.
    let fill = |cx: &mut Context| {
        let (top, body) = module(cx);
        let ty = Type::vector(cx, &[4], Type::F32).unwrap();
        let value = body.add_argument(cx, ty, smalti_ir::Location::UNKNOWN);
        let attr = smalti_ir::IntoAttr::into_attr("text", cx).unwrap();
        (top, top.regions(cx)[0], body, value, ty, attr)
    };
    let (mut own, mut other) = (context(), context());
    let (op, region, block, value, ty, attr) = fill(&mut own);
    fill(&mut other);

    let reads: [&dyn Fn(&Context); 6] = [
        &|cx| _ = op.name(cx),
        &|cx| _ = region.entry_block(cx),
        &|cx| _ = block.first_op(cx),
        &|cx| _ = value.ty(cx),
        &|cx| _ = ty.kind(cx),
        &|cx| _ = attr.kind(cx),
    ];
    for read in reads {
        read(&own);
        let panic =
            std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| read(&other))).unwrap_err();
        assert!(panic.downcast_ref::<String>().unwrap().ends_with("belongs to another context"));
    }
    // A constant means the same everywhere, however it was made.
    let i32 = Type::new(&mut own, Type::I32.kind(&other).clone()).unwrap();
    assert_eq!(i32.width(&other), Some(32));
}
