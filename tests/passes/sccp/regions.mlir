// RUN: smalti-opt %s --sccp --allow-unregistered-dialect | diff %S/regions.out.mlir -

// A carried value that each iteration leaves as it was is a constant, and one that changes is not.
func.func @carried(%n: index) -> (i32, i32) {
  %zero = arith.constant 0 : index
  %step = arith.constant 1 : index
  %one = arith.constant 1 : i32
  %r:2 = scf.for %i = %zero to %n step %step iter_args(%same = %one, %count = %one) -> (i32, i32) {
    %square = arith.muli %same, %same : i32
    %next = arith.addi %count, %square : i32
    scf.yield %square, %next : i32, i32
  }
  return %r#0, %r#1 : i32, i32
}

// The bounds are computed, and say that the loops run never, once and at least once.
func.func @trips(%x: i32) -> (i32, i32, i32, index) {
  %c1 = arith.constant 1 : index
  %c2 = arith.addi %c1, %c1 : index
  %c4 = arith.addi %c2, %c2 : index
  %seven = arith.constant 7 : i32
  %never = scf.for %i = %c2 to %c1 step %c1 iter_args(%a = %seven) -> i32 {
    scf.yield %x : i32
  }
  %once = scf.for %i = %c1 to %c2 step %c1 iter_args(%a = %seven) -> i32 {
    %twice = arith.addi %a, %a : i32
    scf.yield %twice : i32
  }
  %surely, %last = scf.for %i = %c1 to %c4 step %c1 iter_args(%a = %x, %b = %c1) -> (i32, index) {
    scf.yield %seven, %i : i32, index
  }
  return %never, %once, %surely, %last : i32, i32, i32, index
}

// The flag would change only in the branch that the flag rules out.
func.func @guarded(%n: index, %x: i32) -> i32 {
  %zero = arith.constant 0 : index
  %step = arith.constant 1 : index
  %three = arith.constant 3 : i32
  %r = scf.for %i = %zero to %n step %step iter_args(%flag = %three) -> i32 {
    %has_changed = arith.cmpi ne, %flag, %three : i32
    %next = scf.if %has_changed -> i32 {
      scf.yield %x : i32
    } else {
      scf.yield %flag : i32
    }
    scf.yield %next : i32
  }
  return %r : i32
}

func.func @both_ways(%c: i1) -> (i32, i32) {
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %r:2 = scf.if %c -> (i32, i32) {
    %sum = arith.addi %one, %one : i32
    scf.yield %sum, %one : i32, i32
  } else {
    scf.yield %two, %two : i32, i32
  }
  return %r#0, %r#1 : i32, i32
}

// The store keeps the op, though its result is known.
func.func @effects_stay(%c: i1, %m: memref<i32>) -> i32 {
  %one = arith.constant 1 : i32
  %r = scf.if %c -> i32 {
    memref.store %one, %m[] : memref<i32>
    scf.yield %one : i32
  } else {
    scf.yield %one : i32
  }
  return %r : i32
}

func.func @switch(%k: index, %x: i32) -> (i32, i32, i32) {
  %c1 = arith.constant 1 : index
  %c2 = arith.addi %c1, %c1 : index
  %five = arith.constant 5 : i32
  %case = scf.index_switch %c2 -> i32
  case 1 { scf.yield %x : i32 }
  case 2 { scf.yield %five : i32 }
  default { scf.yield %x : i32 }
  %default = scf.index_switch %c2 -> i32
  case 1 { scf.yield %x : i32 }
  default { scf.yield %five : i32 }
  %unknown = scf.index_switch %k -> i32
  case 1 { scf.yield %x : i32 }
  default { scf.yield %five : i32 }
  return %case, %default, %unknown : i32, i32, i32
}

// The first loop counts, which takes its test from true to unknown. The second ends at once.
func.func @while(%x: i32) -> (i32, i32, i32) {
  %one = arith.constant 1 : i32
  %nine = arith.constant 9 : i32
  %r:2 = scf.while (%i = %one, %k = %nine) : (i32, i32) -> (i32, i32) {
    %goes_on = arith.cmpi slt, %i, %k : i32
    scf.condition(%goes_on) %k, %i : i32, i32
  } do {
  ^bb0(%k: i32, %i: i32):
    %next = arith.addi %i, %one : i32
    scf.yield %next, %k : i32, i32
  }
  %s = scf.while (%i = %nine) : (i32) -> i32 {
    %goes_on = arith.cmpi slt, %i, %one : i32
    scf.condition(%goes_on) %i : i32
  } do {
  ^bb0(%i: i32):
    scf.yield %x : i32
  }
  return %r#0, %r#1, %s : i32, i32, i32
}

// The result is the sum over all iterations, and neither of the values that go into it.
func.func @parallel(%n: index) -> i32 {
  %zero = arith.constant 0 : index
  %step = arith.constant 1 : index
  %two = arith.constant 2 : i32
  %r = scf.parallel (%i) = (%zero) to (%n) step (%step) init (%two) -> i32 {
    %same = arith.maxsi %two, %two : i32
    scf.reduce(%same : i32) {
    ^bb0(%a: i32, %b: i32):
      %sum = arith.addi %a, %b : i32
      scf.reduce.return %sum : i32
    }
  }
  return %r : i32
}

// While `%a` is taken for a constant, the comparison's fold would swap its operands in place.
func.func @nothing_changes_in_place(%n: index, %x: i32) -> i1 {
  %zero = arith.constant 0 : index
  %step = arith.constant 1 : index
  %one = arith.constant 1 : i32
  %false = arith.constant false
  %r:2 = scf.for %i = %zero to %n step %step iter_args(%a = %one, %b = %false) -> (i32, i1) {
    %less = arith.cmpi slt, %a, %x : i32
    scf.yield %x, %less : i32, i1
  }
  return %r#1 : i1
}

// `x + (y - x)` is `y`, which is no operand of the sum. The second `y` is a constant only at first.
func.func @through_an_operand(%n: index, %x: i32) -> (i32, i32) {
  %zero = arith.constant 0 : index
  %step = arith.constant 1 : index
  %one = arith.constant 1 : i32
  %two = arith.addi %one, %one : i32
  %rest = arith.subi %two, %x : i32
  %sum = arith.addi %x, %rest : i32
  %r = scf.for %i = %zero to %n step %step iter_args(%y = %one) -> i32 {
    %difference = arith.subi %y, %x : i32
    %same = arith.addi %x, %difference : i32
    %next = arith.minsi %same, %two : i32
    %more = arith.addi %next, %same : i32
    scf.yield %more : i32
  }
  return %sum, %r : i32, i32
}
