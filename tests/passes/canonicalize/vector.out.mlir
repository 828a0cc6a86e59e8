module {
  func.func @broadcasts(%arg0: f32, %arg1: vector<4xf32>) -> (vector<4xf32>, vector<2x4xf32>, vector<4xf32>, vector<2x4xi32>, vector<2x2xi32>, vector<4xf32>, vector<1x4xf32>, vector<2x4xf32>) {
    %0 = ub.poison : vector<4xf32>
    %cst = arith.constant dense<3> : vector<2x4xi32>
    %cst_0 = arith.constant dense<1.500000e+00> : vector<4xf32>
    %cst_1 = arith.constant dense<[1, 2]> : vector<2xi32>
    %1 = vector.broadcast %arg0 : f32 to vector<2x4xf32>
    %2 = vector.broadcast %cst_1 : vector<2xi32> to vector<2x2xi32>
    %3 = vector.shape_cast %arg1 : vector<4xf32> to vector<1x4xf32>
    %4 = vector.broadcast %arg1 : vector<4xf32> to vector<2x4xf32>
    return %arg1, %1, %cst_0, %cst, %2, %0, %3, %4 : vector<4xf32>, vector<2x4xf32>, vector<4xf32>, vector<2x4xi32>, vector<2x2xi32>, vector<4xf32>, vector<1x4xf32>, vector<2x4xf32>
  }
  func.func @broadcasts_of_shape_casts(%arg0: vector<4xf32>, %arg1: vector<1x1x4xf32>, %arg2: vector<1x4xf32>) -> (vector<4x4xf32>, vector<2x4xf32>, vector<2x2x4xf32>, vector<4x4xf32>) {
    %0 = vector.shape_cast %arg0 : vector<4xf32> to vector<4x1xf32>
    %1 = vector.broadcast %0 : vector<4x1xf32> to vector<4x4xf32>
    %2 = vector.shape_cast %arg1 : vector<1x1x4xf32> to vector<4xf32>
    %3 = vector.broadcast %2 : vector<4xf32> to vector<2x4xf32>
    %4 = vector.broadcast %arg1 : vector<1x1x4xf32> to vector<2x2x4xf32>
    %5 = vector.shape_cast %arg2 : vector<1x4xf32> to vector<4x1xf32>
    %6 = vector.broadcast %5 : vector<4x1xf32> to vector<4x4xf32>
    return %1, %3, %4, %6 : vector<4x4xf32>, vector<2x4xf32>, vector<2x2x4xf32>, vector<4x4xf32>
  }
  func.func @shape_casts(%arg0: f32, %arg1: vector<4xf32>, %arg2: vector<1x4xf32>) -> (vector<4xf32>, vector<4x1xf32>, vector<4xf32>, vector<4xi32>, vector<2x4xf32>, vector<2x1x4xf32>, vector<4x4xf32>, vector<4x4xf32>, vector<8xf32>, vector<2x2xf32>) {
    %cst = arith.constant dense<[1, 2, 3, 4]> : vector<4xi32>
    %0 = vector.shape_cast %arg1 : vector<4xf32> to vector<4x1xf32>
    %1 = vector.broadcast %arg0 : f32 to vector<2x4xf32>
    %2 = vector.broadcast %arg1 : vector<4xf32> to vector<2x4xf32>
    %3 = vector.broadcast %arg1 : vector<4xf32> to vector<2x1x4xf32>
    %4 = vector.broadcast %arg1 : vector<4xf32> to vector<4x4xf32>
    %5 = vector.shape_cast %arg1 : vector<4xf32> to vector<4x1xf32>
    %6 = vector.broadcast %5 : vector<4x1xf32> to vector<4x4xf32>
    %7 = vector.shape_cast %2 : vector<2x4xf32> to vector<8xf32>
    %8 = vector.shape_cast %arg2 : vector<1x4xf32> to vector<2x2xf32>
    return %arg1, %0, %arg1, %cst, %1, %3, %4, %6, %7, %8 : vector<4xf32>, vector<4x1xf32>, vector<4xf32>, vector<4xi32>, vector<2x4xf32>, vector<2x1x4xf32>, vector<4x4xf32>, vector<4x4xf32>, vector<8xf32>, vector<2x2xf32>
  }
  func.func @repeats_along_other_dimensions(%arg0: vector<2x1xf32>) -> vector<2x2x3xf32> {
    %0 = vector.broadcast %arg0 : vector<2x1xf32> to vector<2x6xf32>
    %1 = vector.shape_cast %0 : vector<2x6xf32> to vector<2x2x3xf32>
    return %1 : vector<2x2x3xf32>
  }
  func.func @transposes(%arg0: f32, %arg1: vector<2x3x4xf32>, %arg2: vector<1x4xf32>) -> (vector<2x3x4xf32>, vector<4x3x2xf32>, vector<4x2xf32>, vector<4x2xi32>, vector<4x1xf32>) {
    %cst = arith.constant dense<3> : vector<4x2xi32>
    %0 = vector.transpose %arg1, [2, 1, 0] : vector<2x3x4xf32> to vector<4x3x2xf32>
    %1 = vector.broadcast %arg0 : f32 to vector<4x2xf32>
    %2 = vector.transpose %arg2, [1, 0] : vector<1x4xf32> to vector<4x1xf32>
    return %arg1, %0, %1, %cst, %2 : vector<2x3x4xf32>, vector<4x3x2xf32>, vector<4x2xf32>, vector<4x2xi32>, vector<4x1xf32>
  }
  func.func @bitcasts(%arg0: vector<4xf32>) -> (vector<4xf32>, vector<8xi16>, vector<4xf32>, vector<4xi32>) {
    %cst = arith.constant dense<1.000000e+00> : vector<4xf32>
    %0 = vector.bitcast %arg0 : vector<4xf32> to vector<8xi16>
    %1 = vector.bitcast %cst : vector<4xf32> to vector<4xi32>
    return %arg0, %0, %arg0, %1 : vector<4xf32>, vector<8xi16>, vector<4xf32>, vector<4xi32>
  }
  func.func @extracts(%arg0: f32, %arg1: vector<2x4xf32>, %arg2: index, %arg3: vector<1x4xf32>) -> (f32, f32, vector<4xf32>, i32, vector<2xi32>, i32, f32, vector<4xf32>, f32, f32, f32, f32) {
    %0 = ub.poison : f32
    %cst = arith.constant dense<[3, 4]> : vector<2xi32>
    %c3_i32 = arith.constant 3 : i32
    %1 = vector.extract %arg1[1, 2] : f32 from vector<2x4xf32>
    %2 = vector.broadcast %arg0 : f32 to vector<4xf32>
    %3 = vector.extract %arg1[1, %arg2] : f32 from vector<2x4xf32>
    %4 = vector.shape_cast %arg3 : vector<1x4xf32> to vector<4xf32>
    %5 = vector.extract %arg1[1, 2] : f32 from vector<2x4xf32>
    %6 = vector.extract %arg1[1, 3] : f32 from vector<2x4xf32>
    %7 = vector.extract %arg3[0, 3] : f32 from vector<1x4xf32>
    return %1, %arg0, %2, %c3_i32, %cst, %c3_i32, %3, %4, %5, %6, %7, %0 : f32, f32, vector<4xf32>, i32, vector<2xi32>, i32, f32, vector<4xf32>, f32, f32, f32, f32
  }
  func.func @slices(%arg0: f32, %arg1: vector<4x8xf32>, %arg2: vector<8xf32>) -> (vector<4x8xf32>, vector<1x2xf32>, vector<2x8xf32>, vector<2xi32>, vector<2x4xf32>, vector<1x8xf32>, vector<2x8xf32>) {
    %cst = arith.constant dense<3> : vector<2xi32>
    %0 = vector.extract_strided_slice %arg1 offsets = [2, 3], sizes = [1, 2], strides = [1, 1] : vector<4x8xf32> to vector<1x2xf32>
    %1 = vector.broadcast %arg0 : f32 to vector<2x8xf32>
    %2 = vector.extract_strided_slice %arg2 offsets = [4], sizes = [4], strides = [1] : vector<8xf32> to vector<4xf32>
    %3 = vector.broadcast %2 : vector<4xf32> to vector<2x4xf32>
    %4 = vector.extract %arg1[2] : vector<8xf32> from vector<4x8xf32>
    %5 = vector.shape_cast %4 : vector<8xf32> to vector<1x8xf32>
    %6 = vector.broadcast %arg2 : vector<8xf32> to vector<2x8xf32>
    return %arg1, %0, %1, %cst, %3, %5, %6 : vector<4x8xf32>, vector<1x2xf32>, vector<2x8xf32>, vector<2xi32>, vector<2x4xf32>, vector<1x8xf32>, vector<2x8xf32>
  }
  func.func @reductions(%arg0: vector<1x4xf32>, %arg1: vector<4xf32>, %arg2: vector<1x1xi32>, %arg3: i32, %arg4: vector<1xi32>, %arg5: vector<1xf32>) -> (vector<4xf32>, i32, i32, vector<1xf32>, vector<4xf32>) {
    %0 = vector.shape_cast %arg0 : vector<1x4xf32> to vector<4xf32>
    %1 = arith.addf %0, %arg1 : vector<4xf32>
    %2 = vector.extract %arg2[0, 0] : i32 from vector<1x1xi32>
    %3 = arith.maxsi %2, %arg3 : i32
    %4 = vector.extract %arg4[0] : i32 from vector<1xi32>
    %5 = arith.addi %4, %arg3 : i32
    %6 = vector.multi_reduction <add>, %arg0, %arg5 [1] : vector<1x4xf32> to vector<1xf32>
    %7 = vector.shape_cast %arg0 : vector<1x4xf32> to vector<4xf32>
    %8 = arith.maximumf %7, %arg1 fastmath<nnan> : vector<4xf32>
    return %1, %3, %5, %6, %8 : vector<4xf32>, i32, i32, vector<1xf32>, vector<4xf32>
  }
  func.func @transposes_of_unit_dimensions(%arg0: vector<1x1x4xf32>, %arg1: vector<2x2xf32>) -> (vector<1x1x4xf32>, vector<4x1xf32>, vector<2x2xf32>) {
    %0 = vector.shape_cast %arg1 : vector<2x2xf32> to vector<4x1xf32>
    %1 = vector.transpose %arg1, [1, 0] : vector<2x2xf32> to vector<2x2xf32>
    return %arg0, %0, %1 : vector<1x1x4xf32>, vector<4x1xf32>, vector<2x2xf32>
  }
  func.func @broadcastable_but_reordered(%arg0: vector<2x1xf32>) -> vector<4x2x3xf32> {
    %0 = vector.broadcast %arg0 : vector<2x1xf32> to vector<3x2x4xf32>
    %1 = vector.shape_cast %0 : vector<3x2x4xf32> to vector<4x2x3xf32>
    return %1 : vector<4x2x3xf32>
  }
  func.func @no_dimension_is_reduced(%arg0: vector<2x3xf32>, %arg1: vector<2x3xf32>, %arg2: vector<[4]xi8>) -> (vector<2x3xf32>, vector<[4]xi8>) {
    return %arg0, %arg2 : vector<2x3xf32>, vector<[4]xi8>
  }
}
