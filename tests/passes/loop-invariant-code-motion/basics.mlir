// RUN: smalti-opt %s --loop-invariant-code-motion --allow-unregistered-dialect | diff %S/basics.out.mlir -

func.func @only_what_is_pure_and_invariant(%n: i32, %x: i32, %m: memref<i32>) {
  %one = arith.constant 1 : i32
  scf.for %i = %one to %n step %one : i32 {
    scf.for %j = %one to %n step %one : i32 {
      %both = arith.muli %x, %x : i32
      %inner = arith.addi %both, %i : i32
      %stays = arith.addi %inner, %j : i32
      %may_trap = arith.divsi %x, %n : i32
      %cannot_trap = arith.divsi %x, %one : i32
      %read = memref.load %m[] : memref<i32>
      "test.use"(%stays, %may_trap, %cannot_trap, %read) : (i32, i32, i32, i32) -> ()
    }
  }
  return
}
