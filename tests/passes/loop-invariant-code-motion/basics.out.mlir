module {
  func.func @only_what_is_pure_and_invariant(%arg0: i32, %arg1: i32, %arg2: memref<i32>) {
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.muli %arg1, %arg1 : i32
    %1 = arith.divsi %arg1, %c1_i32 : i32
    scf.for %arg3 = %c1_i32 to %arg0 step %c1_i32  : i32 {
      %2 = arith.addi %0, %arg3 : i32
      scf.for %arg4 = %c1_i32 to %arg0 step %c1_i32  : i32 {
        %3 = arith.addi %2, %arg4 : i32
        %4 = arith.divsi %arg1, %arg0 : i32
        %5 = memref.load %arg2[] : memref<i32>
        "test.use"(%3, %4, %1, %5) : (i32, i32, i32, i32) -> ()
      }
    }
    return
  }
}
