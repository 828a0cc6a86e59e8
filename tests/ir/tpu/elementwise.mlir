// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
module {
  func.func @reciprocal(%arg0: vector<8x128xf32>, %arg1: vector<8x128xbf16>) -> (vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xbf16>, vector<8x128xf32>, vector<8x128xf32>) {
    %0 = tpu.reciprocal %arg0 : vector<8x128xf32> -> vector<8x128xf32>
    %1 = tpu.reciprocal %arg0 <approx = true> : vector<8x128xf32> -> vector<8x128xf32>
    %2 = tpu.reciprocal %arg0 <full_range = false> : vector<8x128xf32> -> vector<8x128xf32>
    %3 = tpu.reciprocal %arg0 <approx = true, full_range = false> : vector<8x128xf32> -> vector<8x128xf32>
    %4 = tpu.reciprocal %arg0 : vector<8x128xf32> -> vector<8x128xf32>
    %5 = tpu.reciprocal %arg1 <approx = true> : vector<8x128xbf16> -> vector<8x128xbf16>
    %6 = tpu.reciprocal %arg0 <approx = true> : vector<8x128xf32> -> vector<8x128xf32>
    %7 = tpu.reciprocal %arg0 : vector<8x128xf32> -> vector<8x128xf32>
    return %0, %1, %2, %3, %4, %5, %6, %7 : vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xbf16>, vector<8x128xf32>, vector<8x128xf32>
  }
  func.func @logistic(%arg0: vector<8x128xf32>, %arg1: vector<8x128xbf16>) -> (vector<8x128xf32>, vector<8x128xbf16>) {
    %0 = tpu.logistic %arg0 : vector<8x128xf32> -> vector<8x128xf32>
    %1 = tpu.logistic %arg1 : vector<8x128xbf16> -> vector<8x128xbf16>
    return %0, %1 : vector<8x128xf32>, vector<8x128xbf16>
  }
  func.func @reduce_precision(%arg0: vector<8x128xf32>, %arg1: vector<8x128xbf16>) -> (vector<8x128xf32>, vector<8x128xbf16>) {
    %0 = tpu.reduce_precision %arg0 <exponent_bits = 5, mantissa_bits = 10> : vector<8x128xf32> -> vector<8x128xf32>
    %1 = tpu.reduce_precision %arg1 <exponent_bits = 1, mantissa_bits = 0> : vector<8x128xbf16> -> vector<8x128xbf16>
    return %0, %1 : vector<8x128xf32>, vector<8x128xbf16>
  }
  func.func @weird(%arg0: vector<8x128xf32>, %arg1: f32) -> (vector<8x128xi1>, i1) {
    %0 = tpu.weird %arg0 : vector<8x128xf32> -> vector<8x128xi1>
    %1 = tpu.weird %arg1 : f32 -> i1
    return %0, %1 : vector<8x128xi1>, i1
  }
  func.func @iota() -> (vector<8x128xi32>, vector<8x128xi16>, vector<8x128xi32>, vector<8xindex>, vector<8x128xi32>) {
    %0 = tpu.iota <dimensions = [0]> : vector<8x128xi32>
    %1 = tpu.iota <dimensions = [1, 0]> : vector<8x128xi16>
    %2 = tpu.iota <dimensions = []> : vector<8x128xi32>
    %3 = tpu.iota <dimensions = [0]> : vector<8xindex>
    %4 = tpu.iota <dimensions = [1]> : vector<8x128xi32>
    return %0, %1, %2, %3, %4 : vector<8x128xi32>, vector<8x128xi16>, vector<8x128xi32>, vector<8xindex>, vector<8x128xi32>
  }
  func.func @prng_set_seed_32(%arg0: i32, %arg1: i32) {
    "tpu.prng_set_seed_32"(%arg0) : (i32) -> ()
    "tpu.prng_set_seed_32"(%arg0, %arg1) : (i32, i32) -> ()
    "tpu.prng_set_seed_32"() : () -> ()
    return
  }
  func.func @prng_random_bits() -> (vector<8x128xi32>, vector<8xi32>) {
    %0 = "tpu.prng_random_bits"() : () -> vector<8x128xi32>
    %1 = "tpu.prng_random_bits"() : () -> vector<8xi32>
    return %0, %1 : vector<8x128xi32>, vector<8xi32>
  }
}
