// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// `scf.reduce`, with its optional parts.
module {
  func.func @two(%arg0: index, %arg1: index, %arg2: index, %arg3: f32, %arg4: tensor<4xi8>) -> (f32, tensor<4xi8>) {
    %0:2 = scf.parallel (%arg5) = (%arg0) to (%arg1) step (%arg2) init (%arg3, %arg4) -> (f32, tensor<4xi8>) {
      scf.reduce(%arg3, %arg4 : f32, tensor<4xi8>) {
      ^bb0(%arg6: f32, %arg7: f32):
        %1 = arith.maximumf %arg6, %arg7 : f32
        scf.reduce.return %1 : f32
      }, {
      ^bb0(%arg6: tensor<4xi8>, %arg7: tensor<4xi8>):
        %1 = arith.xori %arg6, %arg7 : tensor<4xi8>
        scf.reduce.return %1 : tensor<4xi8>
      } {user.tag}
    }
    return %0#0, %0#1 : f32, tensor<4xi8>
  }
}
