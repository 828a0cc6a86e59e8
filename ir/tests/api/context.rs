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
