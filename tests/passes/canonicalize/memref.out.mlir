module {
  func.func @casts(%arg0: memref<4xf32>, %arg1: memref<?xf32>, %arg2: index, %arg3: f32, %arg4: vector<2xf32>) -> (memref<4xf32>, f32, f32, vector<2xf32>, memref<4xf32>) {
    %0 = memref.load %arg0[%arg2] : memref<4xf32>
    %1 = memref.load %arg1[%arg2] : memref<?xf32>
    %2 = vector.load %arg0[%arg2] : memref<4xf32>, vector<2xf32>
    memref.store %arg3, %arg0[%arg2] : memref<4xf32>
    vector.store %arg4, %arg0[%arg2] : memref<4xf32>, vector<2xf32>
    memref.copy %arg0, %arg1 : memref<4xf32> to memref<?xf32>
    return %arg0, %0, %1, %2, %arg0 : memref<4xf32>, f32, f32, vector<2xf32>, memref<4xf32>
  }
  func.func @spaces(%arg0: memref<4xf32>) -> (memref<4xf32>, memref<4xf32, 2>, memref<4xf32>) {
    %memspacecast = memref.memory_space_cast %arg0 : memref<4xf32> to memref<4xf32, 2>
    return %arg0, %memspacecast, %arg0 : memref<4xf32>, memref<4xf32, 2>, memref<4xf32>
  }
  func.func @sizes(%arg0: memref<4x?xf32>, %arg1: index, %arg2: memref<*xf32>) -> (index, index, index, index, index, index) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %dim = memref.dim %arg0, %c1 : memref<4x?xf32>
    %dim_0 = memref.dim %arg0, %c2 : memref<4x?xf32>
    %0 = memref.rank %arg2 : memref<*xf32>
    return %c4, %dim, %dim_0, %arg1, %c2, %0 : index, index, index, index, index, index
  }
  func.func @buffers(%arg0: index, %arg1: f32, %arg2: memref<4xmemref<4xf32>>) -> f32 {
    %alloc = memref.alloc() : memref<4xf32>
    memref.store %alloc, %arg2[%arg0] : memref<4xmemref<4xf32>>
    %alloca = memref.alloca() : memref<4xf32>
    memref.store %arg1, %alloca[%arg0] : memref<4xf32>
    %0 = memref.load %alloca[%arg0] : memref<4xf32>
    return %0 : f32
  }
}
