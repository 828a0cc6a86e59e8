// RUN: smalti-opt %s --canonicalize --allow-unregistered-dialect | diff %S/tpu.out.mlir -

// The TPU compiler simplifies its own ops, so here they only go when they are dead.
func.func @kept(%m: memref<8x128xf32>, %v: vector<8x128xf32>) -> (memref<8x128xf32>, vector<8x128xf32>) {
  %c0 = arith.constant 0 : i32
  %whole = tpu.memref_slice %m[%c0, %c0] : memref<8x128xf32> -> memref<8x128xf32>
  %same = tpu.reshape %v : vector<8x128xf32> -> vector<8x128xf32>
  return %whole, %same : memref<8x128xf32>, vector<8x128xf32>
}

func.func @unused(%m: memref<8x128xf32>, %i: index, %n: i32, %v: vector<8x128xf32>, %semaphore: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>) {
  %row = tpu.memref_slice %m[%n, %n] : memref<8x128xf32> -> memref<1x128xf32>
  %flat = tpu.memref_squeeze %row : memref<1x128xf32> -> memref<128xf32>
  %loaded = "tpu.vector_load"(%flat, %i) <{operandSegmentSizes = array<i32: 1, 1, 0>, strides = array<i32>}> : (memref<128xf32>, index) -> vector<128xf32>
  %device = tpu.device_id : i32
  %bits = "tpu.prng_random_bits"() : () -> vector<8x128xi32>
  %count = "tpu.sem_read"(%semaphore) : (memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>) -> i32
  "tpu.region"() ({
    %reciprocal = tpu.reciprocal %v : vector<8x128xf32> -> vector<8x128xf32>
    tpu.yield
  }) : () -> ()
  "tpu.region"() ({
    tpu.delay %n
    tpu.yield
  }) : () -> ()
  return
}
