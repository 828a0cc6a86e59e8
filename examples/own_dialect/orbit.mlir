// RUN: my-opt %s --canonicalize --lower-fixed --cse | diff %S/orbit.out.mlir -
// RUN: my-opt %s --verify-roundtrip | FileCheck %s
// CHECK: fixed.clamp %{{.*}} <-2 to 2> : !fixed.block<128, 12>

// Takes z to z * z + c, `steps` times, for 128 values of c with 12 bits after the point.
!q12 = !fixed.block<128, 12>
!q24 = !fixed.block<128, 24>

tt.func private @step(%z: !q12, %c: !q12) -> !q12 {
  %square = fixed.mul %z, %z : !q12, !q12
  %shorter = fixed.rescale %square : !q24 to !fixed.block<128, 16>
  %short = fixed.rescale %shorter : !fixed.block<128, 16> to !q12
  %sum = fixed.add %short, %c : !q12
  %bounded = fixed.clamp %sum <-2 to 2> : !q12
  tt.return %bounded : !q12
}

tt.func public @orbit(%in: !tt.ptr<i32>, %out: !tt.ptr<i32>, %steps: i32) {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %c = fixed.load %in : !tt.ptr<i32> -> !q12
  %last = scf.for %i = %zero to %steps step %one iter_args(%z = %c) -> (!q12) : i32 {
    %next = tt.call @step(%z, %c) : (!q12, !q12) -> !q12
    scf.yield %next : !q12
  }
  fixed.store %last to %out : !q12, !tt.ptr<i32>
  tt.return
}
