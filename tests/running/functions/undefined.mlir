// arguments: [6,6] [3,0]
func.func @division(%a: vector<2xi32>, %b: vector<2xi32>) -> vector<2xi32> {
  %0 = arith.divsi %a, %b : vector<2xi32> // fault: division-by-zero: lane [1]
  return %0 : vector<2xi32>
}

// -----

// arguments: 32
func.func @wide_shift_reaches_a_branch(%n: i32) {
  %0 = arith.shli %n, %n : i32
  %1 = arith.cmpi eq, %0, %n : i32
  scf.if %1 { // fault: undefined-value: a shift is by the whole width
  }
  return
}

// -----

// arguments: [1,40]
// results: [2,40]
func.func @select_discards_poison(%n: vector<2xi32>) -> vector<2xi32> {
  %width = arith.constant dense<32> : vector<2xi32>
  %fits = arith.cmpi ult, %n, %width : vector<2xi32>
  %shifted = arith.shli %n, %n : vector<2xi32>
  %0 = arith.select %fits, %shifted, %n : vector<2xi1>, vector<2xi32>
  return %0 : vector<2xi32>
}

// -----

// results: [0] [1] [0]
func.func @absorbing_elements() -> (i1, i1, i32) {
  %false = arith.constant false
  %true = arith.constant true
  %zero = arith.constant 0 : i32
  %bit = ub.poison : i1
  %word = ub.poison : i32
  %0 = arith.andi %bit, %false : i1
  %1 = arith.ori %bit, %true : i1
  %2 = arith.muli %word, %zero : i32
  return %0, %1, %2 : i1, i1, i32
}

// -----

// fault: undefined-value
func.func @float_times_zero() -> f32 {
  %zero = arith.constant 0.0 : f32
  %unknown = ub.poison : f32
  %0 = arith.mulf %unknown, %zero : f32
  return %0 : f32
}

// -----

// arguments: 3e9
// fault: undefined-value: does not fit
func.func @float_out_of_range(%x: f32) -> i32 {
  %0 = arith.fptosi %x : f32 to i32
  return %0 : i32
}

// -----

// arguments: 127
// fault: undefined-value: overflows
func.func @broken_promise(%x: i8) -> i8 {
  %0 = arith.addi %x, %x overflow<nsw> : i8
  return %0 : i8
}
