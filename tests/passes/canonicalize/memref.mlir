// RUN: smalti-opt %s --canonicalize --allow-unregistered-dialect | diff %S/memref.out.mlir -

func.func @casts(%m: memref<4xf32>, %d: memref<?xf32>, %i: index, %x: f32, %v: vector<2xf32>) -> (memref<4xf32>, f32, f32, vector<2xf32>, memref<4xf32>) {
  %same = memref.cast %m : memref<4xf32> to memref<4xf32>
  %vague = memref.cast %m : memref<4xf32> to memref<?xf32>
  %exact = memref.cast %d : memref<?xf32> to memref<4xf32>
  %back = memref.cast %vague : memref<?xf32> to memref<4xf32>
  %0 = memref.load %vague[%i] : memref<?xf32>
  %1 = memref.load %exact[%i] : memref<4xf32>
  %2 = vector.load %vague[%i] : memref<?xf32>, vector<2xf32>
  memref.store %x, %vague[%i] : memref<?xf32>
  vector.store %v, %vague[%i] : memref<?xf32>, vector<2xf32>
  memref.copy %vague, %d : memref<?xf32> to memref<?xf32>
  memref.copy %m, %m : memref<4xf32> to memref<4xf32>
  return %same, %0, %1, %2, %back : memref<4xf32>, f32, f32, vector<2xf32>, memref<4xf32>
}

func.func @spaces(%m: memref<4xf32>) -> (memref<4xf32>, memref<4xf32, 2>, memref<4xf32>) {
  %same = memref.memory_space_cast %m : memref<4xf32> to memref<4xf32>
  %once = memref.memory_space_cast %m : memref<4xf32> to memref<4xf32, 1>
  %twice = memref.memory_space_cast %once : memref<4xf32, 1> to memref<4xf32, 2>
  %back = memref.memory_space_cast %once : memref<4xf32, 1> to memref<4xf32>
  return %same, %twice, %back : memref<4xf32>, memref<4xf32, 2>, memref<4xf32>
}

func.func @sizes(%m: memref<4x?xf32>, %n: index, %any: memref<*xf32>) -> (index, index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %buffer = memref.alloc(%n) : memref<4x?xf32>
  %0 = memref.dim %m, %c0 : memref<4x?xf32>
  %1 = memref.dim %m, %c1 : memref<4x?xf32>
  %2 = memref.dim %m, %c2 : memref<4x?xf32>
  %3 = memref.dim %buffer, %c1 : memref<4x?xf32>
  %4 = memref.rank %m : memref<4x?xf32>
  %5 = memref.rank %any : memref<*xf32>
  return %0, %1, %2, %3, %4, %5 : index, index, index, index, index, index
}

func.func @buffers(%i: index, %x: f32, %escape: memref<4xmemref<4xf32>>) -> f32 {
  %unused = memref.alloca() : memref<4xf32>
  %written = memref.alloca() : memref<4xf32>
  memref.store %x, %written[%i] : memref<4xf32>
  %freed = memref.alloc() : memref<4xf32>
  memref.store %x, %freed[%i] : memref<4xf32>
  memref.dealloc %freed : memref<4xf32>
  %escaped = memref.alloc() : memref<4xf32>
  memref.store %escaped, %escape[%i] : memref<4xmemref<4xf32>>
  %read = memref.alloca() : memref<4xf32>
  memref.store %x, %read[%i] : memref<4xf32>
  %0 = memref.load %read[%i] : memref<4xf32>
  return %0 : f32
}
