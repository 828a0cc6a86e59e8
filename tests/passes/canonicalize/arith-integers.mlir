// RUN: smalti-opt %s --canonicalize --allow-unregistered-dialect | diff %S/arith-integers.out.mlir -

// Arithmetic, logic and shifts on integers.

func.func @neutral_and_absorbing(%x: i16) -> (i16, i16, i16, i16, i16, i16) {
  %zero = arith.constant 0 : i16
  %one = arith.constant 1 : i16
  %ones = arith.constant -1 : i16
  %a = arith.addi %zero, %x : i16
  %b = arith.muli %a, %one : i16
  %c = arith.floordivsi %b, %one : i16
  %d = arith.shrui %c, %zero : i16
  %e = arith.andi %d, %ones : i16
  %f = arith.minui %e, %ones : i16
  %g = arith.muli %x, %zero : i16
  %h = arith.ori %x, %ones : i16
  %i = arith.remui %x, %one : i16
  %j = arith.shrsi %ones, %x : i16
  %k = arith.maxui %x, %ones : i16
  return %f, %g, %h, %i, %j, %k : i16, i16, i16, i16, i16, i16
}

func.func @cancelling(%x: i32, %y: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32, i32) {
  %ones = arith.constant -1 : i32
  %sum = arith.addi %x, %y : i32
  %difference = arith.subi %x, %y : i32
  %mixed = arith.xori %x, %y : i32
  %both = arith.andi %x, %y : i32
  %not = arith.xori %x, %ones : i32
  %product = arith.muli %x, %y overflow<nsw> : i32
  %negated = arith.muli %y, %ones : i32
  %a = arith.subi %sum, %x : i32
  %b = arith.addi %y, %difference : i32
  %c = arith.subi %difference, %x : i32
  %d = arith.xori %x, %mixed : i32
  %e = arith.andi %both, %y : i32
  %f = arith.andi %not, %x : i32
  %g = arith.divsi %product, %y : i32
  %h = arith.addi %negated, %x : i32
  %may_wrap = arith.divui %product, %y : i32
  return %a, %b, %c, %d, %e, %f, %g, %h, %may_wrap : i32, i32, i32, i32, i32, i32, i32, i32, i32
}

func.func @merged_constants(%x: i32) -> (i32, i32, i32, i32, i32) {
  %c3 = arith.constant 3 : i32
  %c10 = arith.constant 10 : i32
  %sum = arith.addi %x, %c3 overflow<nsw> : i32
  %rest = arith.subi %c3, %x : i32
  %product = arith.muli %x, %c3 : i32
  %masked = arith.ori %x, %c3 : i32
  %a = arith.addi %sum, %c10 overflow<nsw, nuw> : i32
  %b = arith.subi %c10, %sum : i32
  %c = arith.subi %rest, %c10 : i32
  %d = arith.muli %product, %c10 : i32
  %e = arith.ori %masked, %c10 : i32
  return %a, %b, %c, %d, %e : i32, i32, i32, i32, i32
}

func.func @elements() -> (vector<3xi8>, vector<3xi8>, vector<3xi8>, vector<3xi8>, tensor<1000000000x1000000xi32>) {
  %a = arith.constant dense<[-7, 7, -128]> : vector<3xi8>
  %two = arith.constant dense<2> : vector<3xi8>
  %huge = arith.constant dense<6> : tensor<1000000000x1000000xi32>
  %floor = arith.floordivsi %a, %two : vector<3xi8>
  %ceiling = arith.ceildivsi %a, %two : vector<3xi8>
  %low, %high = arith.mului_extended %a, %two : vector<3xi8>
  %square = arith.muli %huge, %huge : tensor<1000000000x1000000xi32>
  return %floor, %ceiling, %low, %high, %square : vector<3xi8>, vector<3xi8>, vector<3xi8>, vector<3xi8>, tensor<1000000000x1000000xi32>
}

func.func @undefined_results_stay() -> (i8, i8, i8, vector<2xi8>) {
  %least = arith.constant -128 : i8
  %ones = arith.constant -1 : i8
  %zero = arith.constant 0 : i8
  %width = arith.constant 8 : i8
  %divisors = arith.constant dense<[1, 0]> : vector<2xi8>
  %sevens = arith.constant dense<7> : vector<2xi8>
  %a = arith.divsi %least, %ones : i8
  %b = arith.remui %least, %zero : i8
  %c = arith.shli %ones, %width : i8
  %d = arith.divui %sevens, %divisors : vector<2xi8>
  return %a, %b, %c, %d : i8, i8, i8, vector<2xi8>
}

func.func @unknown_shapes_have_no_constant(%x: tensor<?xi32>) -> (tensor<?xi32>, tensor<?xi1>) {
  %a = arith.subi %x, %x : tensor<?xi32>
  %b = arith.cmpi eq, %x, %x : tensor<?xi32>
  return %a, %b : tensor<?xi32>, tensor<?xi1>
}

func.func @poison(%x: i32, %c: i1) -> (i32, f32, i32) {
  %poison = ub.poison : i32
  %a = arith.muli %x, %poison : i32
  %b = arith.sitofp %poison : i32 to f32
  %d = arith.select %c, %poison, %x : i32
  return %a, %b, %d : i32, f32, i32
}

func.func @extended(%x: i32, %y: i32) -> (i32, i32, i32, i32, i1) {
  %one = arith.constant 1 : i32
  %a, %unused = arith.addui_extended %x, %y : i32, i1
  %b, %c = arith.mulsi_extended %x, %one : i32
  %d, %e = arith.subui_extended %x, %x : i32, i1
  return %a, %b, %c, %d, %e : i32, i32, i32, i32, i1
}
