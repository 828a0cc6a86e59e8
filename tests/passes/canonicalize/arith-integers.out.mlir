module {
  func.func @neutral_and_absorbing(%arg0: i16) -> (i16, i16, i16, i16, i16, i16) {
    %c0_i16 = arith.constant 0 : i16
    %c-1_i16 = arith.constant -1 : i16
    return %arg0, %c0_i16, %c-1_i16, %c0_i16, %c-1_i16, %c-1_i16 : i16, i16, i16, i16, i16, i16
  }
  func.func @cancelling(%arg0: i32, %arg1: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32, i32) {
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.andi %arg0, %arg1 : i32
    %1 = arith.muli %arg0, %arg1 overflow<nsw> : i32
    %2 = arith.subi %c0_i32, %arg1 : i32
    %3 = arith.subi %arg0, %arg1 : i32
    %4 = arith.divui %1, %arg1 : i32
    return %arg1, %arg0, %2, %arg1, %0, %c0_i32, %arg0, %3, %4 : i32, i32, i32, i32, i32, i32, i32, i32, i32
  }
  func.func @merged_constants(%arg0: i32) -> (i32, i32, i32, i32, i32) {
    %c11_i32 = arith.constant 11 : i32
    %c30_i32 = arith.constant 30 : i32
    %c-7_i32 = arith.constant -7 : i32
    %c7_i32 = arith.constant 7 : i32
    %c13_i32 = arith.constant 13 : i32
    %0 = arith.addi %arg0, %c13_i32 overflow<nsw> : i32
    %1 = arith.subi %c7_i32, %arg0 : i32
    %2 = arith.subi %c-7_i32, %arg0 : i32
    %3 = arith.muli %arg0, %c30_i32 : i32
    %4 = arith.ori %arg0, %c11_i32 : i32
    return %0, %1, %2, %3, %4 : i32, i32, i32, i32, i32
  }
  func.func @elements() -> (vector<3xi8>, vector<3xi8>, vector<3xi8>, vector<3xi8>, tensor<1000000000x1000000xi32>) {
    %cst = arith.constant dense<[-4, 3, -64]> : vector<3xi8>
    %cst_0 = arith.constant dense<[-3, 4, -64]> : vector<3xi8>
    %cst_1 = arith.constant dense<[-14, 14, 0]> : vector<3xi8>
    %cst_2 = arith.constant dense<[1, 0, 1]> : vector<3xi8>
    %cst_3 = arith.constant dense<36> : tensor<1000000000x1000000xi32>
    return %cst, %cst_0, %cst_1, %cst_2, %cst_3 : vector<3xi8>, vector<3xi8>, vector<3xi8>, vector<3xi8>, tensor<1000000000x1000000xi32>
  }
  func.func @undefined_results_stay() -> (i8, i8, i8, vector<2xi8>) {
    %c-128_i8 = arith.constant -128 : i8
    %c-1_i8 = arith.constant -1 : i8
    %c0_i8 = arith.constant 0 : i8
    %c8_i8 = arith.constant 8 : i8
    %cst = arith.constant dense<[1, 0]> : vector<2xi8>
    %cst_0 = arith.constant dense<7> : vector<2xi8>
    %0 = arith.divsi %c-128_i8, %c-1_i8 : i8
    %1 = arith.remui %c-128_i8, %c0_i8 : i8
    %2 = arith.shli %c-1_i8, %c8_i8 : i8
    %3 = arith.divui %cst_0, %cst : vector<2xi8>
    return %0, %1, %2, %3 : i8, i8, i8, vector<2xi8>
  }
  func.func @unknown_shapes_have_no_constant(%arg0: tensor<?xi32>) -> (tensor<?xi32>, tensor<?xi1>) {
    %0 = arith.subi %arg0, %arg0 : tensor<?xi32>
    %1 = arith.cmpi eq, %arg0, %arg0 : tensor<?xi32>
    return %0, %1 : tensor<?xi32>, tensor<?xi1>
  }
  func.func @poison(%arg0: i32, %arg1: i1) -> (i32, f32, i32) {
    %0 = ub.poison : i32
    %1 = ub.poison : f32
    return %0, %1, %arg0 : i32, f32, i32
  }
  func.func @extended(%arg0: i32, %arg1: i32) -> (i32, i32, i32, i32, i1) {
    %false = arith.constant false
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.addi %arg0, %arg1 : i32
    %1 = arith.cmpi slt, %arg0, %c0_i32 : i32
    %2 = arith.extsi %1 : i1 to i32
    return %0, %arg0, %2, %c0_i32, %false : i32, i32, i32, i32, i1
  }
}
