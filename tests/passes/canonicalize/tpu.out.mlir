module {
  func.func @kept(%arg0: memref<8x128xf32>, %arg1: vector<8x128xf32>) -> (memref<8x128xf32>, vector<8x128xf32>) {
    %c0_i32 = arith.constant 0 : i32
    %0 = tpu.memref_slice %arg0[%c0_i32, %c0_i32] : memref<8x128xf32> -> memref<8x128xf32>
    %1 = tpu.reshape %arg1 : vector<8x128xf32> -> vector<8x128xf32>
    return %0, %1 : memref<8x128xf32>, vector<8x128xf32>
  }
  func.func @unused(%arg0: memref<8x128xf32>, %arg1: index, %arg2: i32, %arg3: vector<8x128xf32>, %arg4: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>) {
    %0 = "tpu.prng_random_bits"() : () -> vector<8x128xi32>
    %1 = tpu.sem_read %arg4 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>> -> i32
    "tpu.region"() ({
      tpu.delay %arg2
      tpu.yield
    }) : () -> ()
    return
  }
}
