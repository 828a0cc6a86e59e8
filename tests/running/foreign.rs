//! Closures that stand in for inline assembly and unknown functions.

use smalti::prelude::*;
use smalti::run::{self, FaultKind};

const KERNEL: &str = r#"
tt.func public @kernel(%out: !tt.ptr<i8>) {
  %lanes = tt.make_range {start = 0 : i32, end = 8 : i32} : tensor<8xi32>
  %base = tt.splat %out : !tt.ptr<i8> -> tensor<8x!tt.ptr<i8>>
  %places = tt.addptr %base, %lanes : tensor<8x!tt.ptr<i8>>, tensor<8xi32>
  %bytes = arith.trunci %lanes : tensor<8xi32> to tensor<8xi8>
  tt.store %places, %bytes : tensor<8x!tt.ptr<i8>>
  %0 = tt.elementwise_inline_asm "prmt.b32  $0, $1, 0, 0x0123;" {constraints = "=r,r", packed_element = 4 : i32, pure = true} %bytes : tensor<8xi8> -> tensor<8xi8>
  %1 = tt.extern_elementwise %0 {libname = "", libpath = "", pure = true, symbol = "twice"} : (tensor<8xi8>) -> tensor<8xi8>
  tt.store %places, %1 : tensor<8x!tt.ptr<i8>>
  tt.return
}"#;

const ASSEMBLY: &str = "prmt.b32 $0, $1, 0, 0x0123;";

fn reverse([a, b, c, d]: [u8; 4]) -> [u8; 4] {
    [d, c, b, a]
}

#[test]
fn closures_run_on_lanes_and_on_groups() -> Result<()> {
    let cx = &mut smalti::context();
    let module = smalti::parse_module(cx, KERNEL)?;
    let mut out = [0u8; 8];
    let launch = run::triton(cx, module).foreign(ASSEMBLY, reverse).foreign("twice", |x: u8| 2 * x);
    launch.run((&mut out,))?;
    assert_eq!(out, [6, 4, 2, 0, 14, 12, 10, 8]);
    Ok(())
}

#[test]
fn what_is_missing_is_named_before_anything_runs() -> Result<()> {
    let cx = &mut smalti::context();
    let module = smalti::parse_module(cx, KERNEL)?;
    let launch = || run::triton(cx, module);
    let launches = [
        (launch().foreign("twice", |x: u8| x), "prmt.b32"),
        (launch().foreign(ASSEMBLY, reverse), "twice"),
        (launch().foreign(ASSEMBLY, reverse).foreign("twice", |x: f32| x), "f32"),
    ];
    for (launch, name) in launches {
        let mut out = [0u8; 8];
        let fault = launch.run((&mut out,)).unwrap_err();
        assert!(matches!(fault.kind(), FaultKind::Unsupported | FaultKind::Argument), "{fault}");
        assert!(fault.to_string().contains(name), "{fault}");
        assert_eq!(out, [0; 8]);
    }
    Ok(())
}
