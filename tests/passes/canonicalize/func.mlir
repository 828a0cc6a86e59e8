// RUN: smalti-opt %s --canonicalize --allow-unregistered-dialect | diff %S/func.out.mlir -

func.func private @next(i32) -> i32

func.func @indirect_calls(%unknown: (i32) -> i32, %x: i32) -> i32 {
  %known = func.constant @next : (i32) -> i32
  %0 = func.call_indirect %known(%x) : (i32) -> i32
  %1 = func.call_indirect %unknown(%0) : (i32) -> i32
  return %1 : i32
}
