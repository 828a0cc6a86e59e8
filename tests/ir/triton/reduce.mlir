// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Reductions, scans, maps and histograms.
module {
  tt.func @to_scalar(%arg0: tensor<4xf32>) {
    %0 = "tt.reduce"(%arg0) <{axis = 0 : i32}> ({
    ^bb0(%arg1: f32, %arg2: f32):
      tt.reduce.return %arg1 : f32
    }) : (tensor<4xf32>) -> f32
    tt.return
  }
  tt.func @pairs(%arg0: tensor<4x8xf32>, %arg1: tensor<4x8xi32>) {
    %0:2 = "tt.reduce"(%arg0, %arg1) <{axis = 0 : i32}> ({
    ^bb0(%arg2: f32, %arg3: i32, %arg4: f32, %arg5: i32):
      tt.reduce.return %arg2, %arg5 : f32, i32
    }) : (tensor<4x8xf32>, tensor<4x8xi32>) -> (tensor<8xf32>, tensor<8xi32>)
    tt.return
  }
  tt.func @scan(%arg0: tensor<4xf32>) {
    %0 = "tt.scan"(%arg0) <{axis = 0 : i32, reverse = true}> ({
    ^bb0(%arg1: f32, %arg2: f32):
      tt.scan.return %arg2 : f32
    }) : (tensor<4xf32>) -> tensor<4xf32>
    tt.return
  }
  tt.func @map(%arg0: tensor<4xf32>) {
    %0 = "tt.map_elementwise"(%arg0) <{pack = 2 : i32}> ({
    ^bb0(%arg1: f32, %arg2: f32):
      tt.map_elementwise.return %arg2, %arg1 : f32, f32
    }) : (tensor<4xf32>) -> tensor<4xf32>
    tt.return
  }
  tt.func @histogram(%arg0: tensor<4xi32>, %arg1: tensor<4xi1>) {
    %0 = tt.histogram %arg0 : tensor<4xi32> -> tensor<16xi32>
    %1 = tt.histogram %arg0, %arg1 : tensor<4xi32> -> tensor<2xi32>
    tt.return
  }
}
