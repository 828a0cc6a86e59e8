// RUN: smalti-opt %s --strip-debuginfo --allow-unregistered-dialect --mlir-print-debuginfo | diff %S/basics.out.mlir -

func.func @f(%x: i32 loc("x")) -> i32 {
  return %x : i32 loc("f.py":1:2)
}
