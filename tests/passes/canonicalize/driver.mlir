// RUN: smalti-opt %s --canonicalize --allow-unregistered-dialect | diff %S/driver.out.mlir -

// What the driver does for every dialect.

func.func @constants_gather_and_dead_ops_go(%flag: i1, %m: memref<i32>) {
  %unused = memref.load %m[] : memref<i32>
  %a = arith.constant 7 : i32
  "test.use"(%a) : (i32) -> ()
  scf.if %flag {
    %b = arith.constant 7 : i32
    %c = arith.constant 8 : i32
    "test.use"(%b, %c) : (i32, i32) -> ()
  }
  return
}

func.func @traits(%x: i32) -> (i32, i32) {
  %c = arith.constant 6 : i32
  %0 = arith.muli %c, %x : i32
  %1 = arith.andi %x, %x : i32
  return %0, %1 : i32, i32
}

func.func @dead_blocks_and_arguments(%x: i32) -> i32 {
  cf.br ^loop(%x, %x : i32, i32)
^loop(%dead: i32, %live: i32):
  %spun = arith.muli %dead, %dead : i32
  %again, %next = "test.step"(%live) : (i32) -> (i1, i32)
  cf.cond_br %again, ^loop(%spun, %next : i32, i32), ^exit
^exit:
  return %next : i32
^unreachable:
  "test.use"(%x) : (i32) -> ()
  cf.br ^unreachable
}

func.func @an_op_folds_again_once_its_constant_is_on_the_right(%x: i32) -> (i32, i32) {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %0 = arith.subi %one, %x : i32
  %1 = arith.addi %zero, %0 : i32
  return %0, %1 : i32, i32
}
