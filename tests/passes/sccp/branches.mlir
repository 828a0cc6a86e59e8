// RUN: smalti-opt %s --sccp --allow-unregistered-dialect | diff %S/branches.out.mlir -

func.func @one_way(%x: i32) -> i32 {
  %one = arith.constant 1 : i32
  %differ = arith.cmpi ne, %one, %one : i32
  cf.cond_br %differ, ^never, ^end(%one : i32)
^never:
  %two = arith.addi %one, %one : i32
  cf.br ^end(%two : i32)
^end(%r: i32):
  return %r : i32
}

// Both edges lead to one block, and only one is taken.
func.func @one_edge(%x: i32) -> i32 {
  %true = arith.constant true
  %one = arith.constant 1 : i32
  cf.cond_br %true, ^end(%one : i32), ^end(%x : i32)
^end(%r: i32):
  return %r : i32
}

func.func @loop() -> (i32, i32) {
  %one = arith.constant 1 : i32
  %nine = arith.constant 9 : i32
  cf.br ^head(%one, %one : i32, i32)
^head(%i: i32, %same: i32):
  %square = arith.muli %same, %same : i32
  %next = arith.addi %i, %square : i32
  %goes_on = arith.cmpi slt, %next, %nine : i32
  cf.cond_br %goes_on, ^head(%next, %square : i32, i32), ^end
^end:
  return %i, %same : i32, i32
}

func.func @switch(%x: i32) -> (i32, i32) {
  %one = arith.constant 1 : i32
  %two = arith.addi %one, %one : i32
  cf.switch %two : i32, [default: ^second(%x : i32), 1: ^second(%x : i32), 2: ^second(%one : i32)]
^second(%case: i32):
  cf.switch %case : i32, [default: ^end(%two : i32), 2: ^end(%x : i32)]
^end(%default: i32):
  return %case, %default : i32, i32
}

func.func @in_a_region(%c: i1) -> i32 {
  %one = arith.constant 1 : i32
  %r = scf.execute_region -> i32 {
    cf.cond_br %c, ^left, ^right(%one : i32)
  ^left:
    scf.yield %one : i32
  ^right(%y: i32):
    scf.yield %y : i32
  }
  return %r : i32
}
