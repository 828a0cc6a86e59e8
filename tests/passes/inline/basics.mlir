// RUN: smalti-opt %s --inline --allow-unregistered-dialect | diff %S/basics.out.mlir -

func.func @caller(%x: i32, %flag: i1) -> (i32, i32, i32, i32) {
  %0 = call @twice_squared(%x) : (i32) -> i32
  %1 = call @kept(%x) : (i32) -> i32
  %2 = call @recursive(%x) : (i32) -> i32
  %3 = call @declared(%x) : (i32) -> i32
  return %0, %1, %2, %3 : i32, i32, i32, i32
}
func.func private @twice_squared(%x: i32) -> i32 {
  %0 = call @square(%x) : (i32) -> i32
  %1 = call @square(%0) : (i32) -> i32
  return %1 : i32
}
func.func private @square(%x: i32) -> i32 {
  %0 = arith.muli %x, %x : i32
  return %0 : i32
}
func.func private @kept(%x: i32) -> i32 attributes {no_inline} {
  return %x : i32
}
func.func private @recursive(%x: i32) -> i32 {
  %0 = call @recursive(%x) : (i32) -> i32
  return %0 : i32
}
func.func private @declared(i32) -> i32
