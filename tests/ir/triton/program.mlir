// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// The grid, printing and assertions.
module {
  tt.func @kernel(%arg0: tensor<4xi1>) {
    %0 = tt.get_program_id x : i32
    %1 = tt.get_num_programs z : i32
    tt.grid_dependency_wait
    tt.grid_dependency_launch_dependents
    tt.print "here" {hex = false, isSigned = array<i32>}
    tt.print "values: " {hex = true, isSigned = array<i32: 1, 0>} : %0, %arg0 : i32, tensor<4xi1>
    tt.assert %arg0, "out of bounds" : tensor<4xi1>
    tt.return
  }
}
