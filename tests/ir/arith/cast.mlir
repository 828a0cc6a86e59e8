// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Conversions between types of number.
module {
  func.func @bitcast(%arg0: f32, %arg1: vector<8x128xi16>) {
    %0 = arith.bitcast %arg0 : f32 to i32
    %1 = arith.bitcast %arg1 : vector<8x128xi16> to vector<8x128xbf16>
    return
  }
  func.func @convertf(%arg0: f16, %arg1: vector<8x128xbf16>) {
    %0 = arith.convertf %arg0 : f16 to bf16
    %1 = arith.convertf %arg0 fastmath<none> : f16 to bf16
    %2 = arith.convertf %arg0 to_nearest_even : f16 to bf16
    %3 = arith.convertf %arg0 upward fastmath<nsz,arcp> : f16 to bf16
    %4 = arith.convertf %arg1 : vector<8x128xbf16> to vector<8x128xf16>
    return
  }
  func.func @extf(%arg0: f32, %arg1: vector<8x128xbf16>) {
    %0 = arith.extf %arg0 : f32 to f64
    %1 = arith.extf %arg0 fastmath<none> : f32 to f64
    %2 = arith.extf %arg1 : vector<8x128xbf16> to vector<8x128xf32>
    return
  }
  func.func @extsi(%arg0: i16, %arg1: vector<8x128xi1>) {
    %0 = arith.extsi %arg0 : i16 to i32
    %1 = arith.extsi %arg1 : vector<8x128xi1> to vector<8x128xi8>
    return
  }
  func.func @extui(%arg0: i16, %arg1: vector<8x128xi1>) {
    %0 = arith.extui %arg0 : i16 to i32
    %1 = arith.extui %arg0 nneg : i16 to i32
    %2 = arith.extui %arg1 : vector<8x128xi1> to vector<8x128xi8>
    return
  }
  func.func @fptosi(%arg0: f32, %arg1: vector<8x128xbf16>) {
    %0 = arith.fptosi %arg0 : f32 to i32
    %1 = arith.fptosi %arg1 : vector<8x128xbf16> to vector<8x128xi1>
    return
  }
  func.func @fptoui(%arg0: f32, %arg1: vector<8x128xbf16>) {
    %0 = arith.fptoui %arg0 : f32 to i32
    %1 = arith.fptoui %arg1 : vector<8x128xbf16> to vector<8x128xi1>
    return
  }
  func.func @index_cast(%arg0: i32, %arg1: vector<8x128xindex>) {
    %0 = arith.index_cast %arg0 : i32 to index
    %1 = arith.index_cast %arg1 : vector<8x128xindex> to vector<8x128xi64>
    return
  }
  func.func @index_castui(%arg0: i32, %arg1: vector<8x128xindex>) {
    %0 = arith.index_castui %arg0 : i32 to index
    %1 = arith.index_castui %arg0 nneg : i32 to index
    %2 = arith.index_castui %arg1 : vector<8x128xindex> to vector<8x128xi64>
    return
  }
  func.func @scaling_extf(%arg0: f4E2M1FN, %arg1: f8E8M0FNU, %arg2: vector<8x128xf8E4M3FN>, %arg3: vector<8x128xf8E8M0FNU>) {
    %0 = arith.scaling_extf %arg0, %arg1 : f4E2M1FN, f8E8M0FNU to f32
    %1 = arith.scaling_extf %arg0, %arg1 fastmath<none> : f4E2M1FN, f8E8M0FNU to f32
    %2 = arith.scaling_extf %arg2, %arg3 : vector<8x128xf8E4M3FN>, vector<8x128xf8E8M0FNU> to vector<8x128xbf16>
    return
  }
  func.func @scaling_truncf(%arg0: f32, %arg1: f8E8M0FNU, %arg2: vector<8x128xbf16>, %arg3: vector<8x128xf8E8M0FNU>) {
    %0 = arith.scaling_truncf %arg0, %arg1 : f32, f8E8M0FNU to f4E2M1FN
    %1 = arith.scaling_truncf %arg0, %arg1 fastmath<none> : f32, f8E8M0FNU to f4E2M1FN
    %2 = arith.scaling_truncf %arg0, %arg1 to_nearest_even : f32, f8E8M0FNU to f4E2M1FN
    %3 = arith.scaling_truncf %arg0, %arg1 upward fastmath<nsz,arcp> : f32, f8E8M0FNU to f4E2M1FN
    %4 = arith.scaling_truncf %arg2, %arg3 : vector<8x128xbf16>, vector<8x128xf8E8M0FNU> to vector<8x128xf8E4M3FN>
    return
  }
  func.func @sitofp(%arg0: i32, %arg1: vector<8x128xi1>) {
    %0 = arith.sitofp %arg0 : i32 to f32
    %1 = arith.sitofp %arg1 : vector<8x128xi1> to vector<8x128xbf16>
    return
  }
  func.func @truncf(%arg0: f64, %arg1: vector<8x128xf32>) {
    %0 = arith.truncf %arg0 : f64 to f32
    %1 = arith.truncf %arg0 fastmath<none> : f64 to f32
    %2 = arith.truncf %arg0 to_nearest_even : f64 to f32
    %3 = arith.truncf %arg0 upward fastmath<nsz,arcp> : f64 to f32
    %4 = arith.truncf %arg1 : vector<8x128xf32> to vector<8x128xbf16>
    return
  }
  func.func @trunci(%arg0: i32, %arg1: vector<8x128xi8>) {
    %0 = arith.trunci %arg0 : i32 to i16
    %1 = arith.trunci %arg0 overflow<nsw> : i32 to i16
    %2 = arith.trunci %arg1 : vector<8x128xi8> to vector<8x128xi1>
    return
  }
  func.func @uitofp(%arg0: i32, %arg1: vector<8x128xi1>) {
    %0 = arith.uitofp %arg0 : i32 to f32
    %1 = arith.uitofp %arg0 nneg : i32 to f32
    %2 = arith.uitofp %arg1 : vector<8x128xi1> to vector<8x128xbf16>
    return
  }
}
