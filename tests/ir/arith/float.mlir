// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Arithmetic on floats.
module {
  func.func @addf(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = arith.addf %arg0, %arg0 : f32
    %1 = arith.addf %arg0, %arg0 fastmath<fast> : f32
    %2 = arith.addf %arg0, %arg0 to_nearest_even : f32
    %3 = arith.addf %arg0, %arg0 upward fastmath<nsz,arcp> : f32
    %4 = arith.addf %arg1, %arg1 : vector<8x128xf16>
    return
  }
  func.func @divf(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = arith.divf %arg0, %arg0 : f32
    %1 = arith.divf %arg0, %arg0 fastmath<fast> : f32
    %2 = arith.divf %arg0, %arg0 to_nearest_even : f32
    %3 = arith.divf %arg0, %arg0 upward fastmath<nsz,arcp> : f32
    %4 = arith.divf %arg1, %arg1 : vector<8x128xf16>
    return
  }
  func.func @flush_denormals(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = arith.flush_denormals %arg0 : f32
    %1 = arith.flush_denormals %arg0 fastmath<fast> : f32
    %2 = arith.flush_denormals %arg1 : vector<8x128xf16>
    return
  }
  func.func @maximumf(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = arith.maximumf %arg0, %arg0 : f32
    %1 = arith.maximumf %arg0, %arg0 fastmath<fast> : f32
    %2 = arith.maximumf %arg1, %arg1 : vector<8x128xf16>
    return
  }
  func.func @maximumnumf(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = arith.maximumnumf %arg0, %arg0 : f32
    %1 = arith.maximumnumf %arg0, %arg0 fastmath<fast> : f32
    %2 = arith.maximumnumf %arg1, %arg1 : vector<8x128xf16>
    return
  }
  func.func @maxnumf(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = arith.maxnumf %arg0, %arg0 : f32
    %1 = arith.maxnumf %arg0, %arg0 fastmath<fast> : f32
    %2 = arith.maxnumf %arg1, %arg1 : vector<8x128xf16>
    return
  }
  func.func @minimumf(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = arith.minimumf %arg0, %arg0 : f32
    %1 = arith.minimumf %arg0, %arg0 fastmath<fast> : f32
    %2 = arith.minimumf %arg1, %arg1 : vector<8x128xf16>
    return
  }
  func.func @minimumnumf(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = arith.minimumnumf %arg0, %arg0 : f32
    %1 = arith.minimumnumf %arg0, %arg0 fastmath<fast> : f32
    %2 = arith.minimumnumf %arg1, %arg1 : vector<8x128xf16>
    return
  }
  func.func @minnumf(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = arith.minnumf %arg0, %arg0 : f32
    %1 = arith.minnumf %arg0, %arg0 fastmath<fast> : f32
    %2 = arith.minnumf %arg1, %arg1 : vector<8x128xf16>
    return
  }
  func.func @mulf(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = arith.mulf %arg0, %arg0 : f32
    %1 = arith.mulf %arg0, %arg0 fastmath<fast> : f32
    %2 = arith.mulf %arg0, %arg0 to_nearest_even : f32
    %3 = arith.mulf %arg0, %arg0 upward fastmath<nsz,arcp> : f32
    %4 = arith.mulf %arg1, %arg1 : vector<8x128xf16>
    return
  }
  func.func @negf(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = arith.negf %arg0 : f32
    %1 = arith.negf %arg0 fastmath<fast> : f32
    %2 = arith.negf %arg1 : vector<8x128xf16>
    return
  }
  func.func @remf(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = arith.remf %arg0, %arg0 : f32
    %1 = arith.remf %arg0, %arg0 fastmath<fast> : f32
    %2 = arith.remf %arg1, %arg1 : vector<8x128xf16>
    return
  }
  func.func @subf(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = arith.subf %arg0, %arg0 : f32
    %1 = arith.subf %arg0, %arg0 fastmath<fast> : f32
    %2 = arith.subf %arg0, %arg0 to_nearest_even : f32
    %3 = arith.subf %arg0, %arg0 upward fastmath<nsz,arcp> : f32
    %4 = arith.subf %arg1, %arg1 : vector<8x128xf16>
    return
  }
}
