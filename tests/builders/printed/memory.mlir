module {
  func.func @memrefs(%arg0: index) {
    %alloc = memref.alloc() : memref<8xf32>
    %alloca = memref.alloca(%arg0) alignment = 8 : memref<?xf32>
    %0 = memref.load %alloc[%arg0] : memref<8xf32>
    memref.store %0, %alloca[%arg0] nontemporal(true) : memref<?xf32>
    memref.copy %alloc, %alloca : memref<8xf32> to memref<?xf32>
    %cast = memref.cast %alloc : memref<8xf32> to memref<?xf32>
    %memspacecast = memref.memory_space_cast %alloc : memref<8xf32> to memref<8xf32, 1>
    %dim = memref.dim %alloca, %arg0 : memref<?xf32>
    %1 = memref.rank %alloca : memref<?xf32>
    memref.dealloc %alloc : memref<8xf32>
    return
  }
  func.func @accesses(%arg0: memref<8xf32>, %arg1: index) {
    %0 = vector.load %arg0[%arg1] : memref<8xf32>, vector<4xf32>
    vector.store %0, %arg0[%arg1] : memref<8xf32>, vector<4xf32>
    %1 = vector.constant_mask [2] : vector<4xi1>
    %2 = vector.maskedload %arg0[%arg1], %1, %0 : memref<8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    %3 = vector.create_mask %arg1 : vector<4xi1>
    vector.maskedstore %arg0[%arg1], %3, %0 : memref<8xf32>, vector<4xi1>, vector<4xf32>
    return
  }
  func.func @vectors(%arg0: vector<2x4xf32>, %arg1: index) {
    %0 = vector.extract %arg0[1] : vector<4xf32> from vector<2x4xf32>
    %1 = vector.extract %arg0[0, %arg1] : f32 from vector<2x4xf32>
    %2 = vector.insert %0, %arg0 [0] : vector<4xf32> into vector<2x4xf32>
    %3 = vector.from_elements %1, %1 : vector<2xf32>
    %4:4 = vector.to_elements %0 : vector<4xf32>
    %5 = vector.step : vector<4xindex>
    %6 = vector.reduction <add>, %0, %1 : vector<4xf32> into f32
    %7 = vector.multi_reduction <mul>, %arg0, %0 [0] : vector<2x4xf32> to vector<4xf32>
    %8 = vector.shape_cast %arg0 : vector<2x4xf32> to vector<8xf32>
    %9 = vector.bitcast %arg0 : vector<2x4xf32> to vector<2x8xi16>
    %10 = vector.broadcast %1 : f32 to vector<8xf32>
    %11 = vector.transpose %arg0, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
    %12 = vector.extract_strided_slice %arg0 offsets = [1], sizes = [1], strides = [1] : vector<2x4xf32> to vector<1x4xf32>
    %13 = vector.insert_strided_slice %0, %arg0 offsets = [1, 0], strides = [1] : vector<4xf32> into vector<2x4xf32>
    return
  }
}
