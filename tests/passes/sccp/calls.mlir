// RUN: smalti-opt %s --sccp --allow-unregistered-dialect | diff %S/calls.out.mlir -

// Every call passes 2 for `%same`.
func.func private @helper(%same: i32, %differs: i32) -> (i32, i32) {
  %square = arith.muli %same, %same : i32
  return %square, %differs : i32, i32
}

// Others may call it with anything, but it always returns 7.
func.func @public(%x: i32) -> (i32, i32) {
  %seven = arith.constant 7 : i32
  return %seven, %x : i32, i32
}

func.func private @recursive(%n: i32, %k: i32) -> i32 {
  %one = arith.constant 1 : i32
  %is_last = arith.cmpi sle, %n, %one : i32
  cf.cond_br %is_last, ^end, ^again
^again:
  %less = arith.subi %n, %one : i32
  %r = call @recursive(%less, %k) : (i32, i32) -> i32
  return %r : i32
^end:
  return %k : i32
}

func.func private @never_called() -> i32 {
  %one = arith.constant 1 : i32
  %two = arith.addi %one, %one : i32
  return %two : i32
}

func.func @main() -> (i32, i32, i32, i32, i32, i32) {
  %two = arith.constant 2 : i32
  %three = arith.constant 3 : i32
  %a:2 = call @helper(%two, %two) : (i32, i32) -> (i32, i32)
  %b:2 = call @helper(%two, %three) : (i32, i32) -> (i32, i32)
  %c:2 = call @public(%two) : (i32) -> (i32, i32)
  %d = call @recursive(%three, %two) : (i32, i32) -> i32
  return %a#0, %a#1, %b#0, %c#0, %c#1, %d : i32, i32, i32, i32, i32, i32
}
