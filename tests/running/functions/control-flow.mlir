// arguments: 10
// results: [55] [89]
func.func @fibonacci(%n: index) -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %0:2 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %zero, %b = %one) -> (i32, i32) {
    %sum = arith.addi %a, %b : i32
    scf.yield %b, %sum : i32, i32
  }
  return %0#0, %0#1 : i32, i32
}

// -----

// The index would wrap after its last step.
// results: [3]
func.func @bound_near_the_top() -> i8 {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %step = arith.constant 50 : i8
  %top = arith.constant 127 : i8
  %0 = scf.for %i = %zero to %top step %step iter_args(%count = %zero) -> (i8) : i8 {
    %next = arith.addi %count, %one : i8
    scf.yield %next : i8
  }
  return %0 : i8
}

// -----

// arguments: 0
func.func @step_of_zero(%step: index) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %c4 step %step { // fault: assert
  }
  return
}

// -----

// arguments: 84 36
// results: [12]
func.func @greatest_common_divisor(%x: i32, %y: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %0:2 = scf.while (%a = %x, %b = %y) : (i32, i32) -> (i32, i32) {
    %goes_on = arith.cmpi ne, %b, %zero : i32
    scf.condition(%goes_on) %a, %b : i32, i32
  } do {
  ^bb0(%a: i32, %b: i32):
    %rest = arith.remsi %a, %b : i32
    scf.yield %b, %rest : i32, i32
  }
  return %0#0 : i32
}

// -----

// A branch passes all its values at once.
// arguments: 3
// results: [2] [1]
func.func @swap(%n: i32) -> (i32, i32) {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  cf.br ^loop(%n, %one, %two : i32, i32, i32)
^loop(%left: i32, %a: i32, %b: i32):
  %is_done = arith.cmpi eq, %left, %zero : i32
  %next = arith.subi %left, %one : i32
  cf.cond_br %is_done, ^end, ^loop(%next, %b, %a : i32, i32, i32)
^end:
  return %a, %b : i32, i32
}

// -----

// arguments: 5
// results: [120]
func.func @factorial(%n: i64) -> i64 {
  %one = arith.constant 1 : i64
  %is_last = arith.cmpi sle, %n, %one : i64
  %0 = scf.if %is_last -> i64 {
    scf.yield %one : i64
  } else {
    %less = arith.subi %n, %one : i64
    %rest = func.call @factorial(%less) : (i64) -> i64
    %product = arith.muli %n, %rest : i64
    scf.yield %product : i64
  }
  return %0 : i64
}

// -----

// arguments: 0
func.func @assertion(%holds: i1) {
  cf.assert %holds, "the buffer is full" // fault: assert: the buffer is full
  return
}

// -----

// Canonicalizing takes a loop from 0 to its own step to run once.
// arguments: 0
func.func @step_of_zero_without_a_trip(%n: index) {
  %c0 = arith.constant 0 : index
  scf.for %i = %c0 to %n step %n { // fault: assert: the step must be positive
  }
  return
}

// -----

// arguments: 1
func.func @more_steps_than_bounds(%n: index) {
  "scf.parallel"(%n, %n, %n, %n) <{operandSegmentSizes = array<i32: 2, 0, 2, 0>}> ({ // fault: unsupported: as many
  ^bb0(%i: index, %j: index):
    scf.reduce
  }) : (index, index, index, index) -> ()
  return
}

// -----

// arguments: 1
func.func @initial_value_of_another_type(%n: index) -> vector<8xindex> {
  %all = vector.broadcast %n : index to vector<8xindex>
  %0 = "scf.parallel"(%n, %n, %n, %n) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> ({ // fault: unsupported: the types of its results
  ^bb0(%i: index):
    scf.reduce(%all : vector<8xindex>) {
    ^bb0(%a: vector<8xindex>, %b: vector<8xindex>):
      scf.reduce.return %a : vector<8xindex>
    }
  }) : (index, index, index, index) -> vector<8xindex>
  return %0 : vector<8xindex>
}
