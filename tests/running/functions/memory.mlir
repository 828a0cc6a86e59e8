// arguments: 2x3[1,2,3,4,5,6] 1 2
// results: [6]
// argument 0: [1,2,3,4,5,12]
func.func @load_and_store(%m: memref<2x3xf32>, %i: index, %j: index) -> f32 {
  %0 = memref.load %m[%i, %j] : memref<2x3xf32>
  %1 = arith.addf %0, %0 : f32
  memref.store %1, %m[%i, %j] : memref<2x3xf32>
  return %0 : f32
}

// -----

// The element exists, but in the next row.
// arguments: 2x3[0] 0 3
func.func @past_a_row(%m: memref<2x3xf32>, %i: index, %j: index) -> f32 {
  %0 = memref.load %m[%i, %j] : memref<2x3xf32> // fault: out-of-bounds
  return %0 : f32
}

// -----

// fault: undefined-value
func.func @fresh_memory() -> f32 {
  %m = memref.alloca() : memref<f32>
  %0 = memref.load %m[] : memref<f32>
  return %0 : f32
}

// -----

// arguments: 2x3[1,2,3,4,5,6]
// results: [1,4,2,5,3,6] [6,15]
func.func @vectors(%m: memref<2x3xf32>) -> (vector<3x2xf32>, vector<2xf32>) {
  %c0 = arith.constant 0 : index
  %zeros = arith.constant dense<0.0> : vector<2xf32>
  %all = vector.load %m[%c0, %c0] : memref<2x3xf32>, vector<2x3xf32>
  %0 = vector.transpose %all, [1, 0] : vector<2x3xf32> to vector<3x2xf32>
  %1 = vector.multi_reduction <add>, %all, %zeros [1] : vector<2x3xf32> to vector<2xf32>
  return %0, %1 : vector<3x2xf32>, vector<2xf32>
}
