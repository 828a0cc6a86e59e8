// RUN: smalti-opt %s --canonicalize --allow-unregistered-dialect | diff %S/scf-while.out.mlir -

func.func private @use(i32)
func.func private @flag(i1)
func.func private @next(i32) -> i32
func.func private @test(i32) -> i1

func.func @never_repeats(%x: i32) -> i32 {
  %false = arith.constant false
  %0 = scf.while (%a = %x) : (i32) -> i32 {
    %1 = func.call @next(%a) : (i32) -> i32
    scf.condition(%false) %1 : i32
  } do {
  ^bb0(%a: i32):
    scf.yield %a : i32
  }
  return %0 : i32
}

func.func @unchanged_unused_and_repeated(%x: i32, %y: i32) -> (i32, i32, i32) {
  %0:4 = scf.while (%a = %x, %same = %y, %unused = %x) : (i32, i32, i32) -> (i32, i32, i32, i32) {
    %c = func.call @test(%same) : (i32) -> i1
    %1 = func.call @next(%a) : (i32) -> i32
    scf.condition(%c) %1, %same, %1, %a : i32, i32, i32, i32
  } do {
  ^bb0(%a: i32, %same: i32, %again: i32, %unused: i32):
    func.call @use(%same) : (i32) -> ()
    %1 = func.call @next(%again) : (i32) -> i32
    scf.yield %a, %same, %1 : i32, i32, i32
  }
  return %0#0, %0#1, %0#2 : i32, i32, i32
}

func.func @condition_holds_in_the_body(%x: i32) -> i1 {
  %0 = scf.while : () -> i1 {
    %c = func.call @test(%x) : (i32) -> i1
    scf.condition(%c) %c : i1
  } do {
  ^bb0(%c: i1):
    func.call @flag(%c) : (i1) -> ()
    scf.yield
  }
  return %0 : i1
}

func.func @comparison_holds_in_the_body(%x: i32, %n: i32) -> i32 {
  %0 = scf.while (%a = %x) : (i32) -> i32 {
    %c = arith.cmpi slt, %a, %n : i32
    scf.condition(%c) %a : i32
  } do {
  ^bb0(%a: i32):
    %same = arith.cmpi slt, %a, %n : i32
    func.call @flag(%same) : (i1) -> ()
    %opposite = arith.cmpi sge, %a, %n : i32
    func.call @flag(%opposite) : (i1) -> ()
    %other = arith.cmpi ult, %a, %n : i32
    func.call @flag(%other) : (i1) -> ()
    %mirrored = arith.cmpi slt, %n, %a : i32
    func.call @flag(%mirrored) : (i1) -> ()
    %1 = func.call @next(%a) : (i32) -> i32
    scf.yield %1 : i32
  }
  return %0 : i32
}

func.func @permuted_arguments(%x: i32, %y: i32) -> (i32, i32) {
  %0:2 = scf.while (%a = %x, %b = %y) : (i32, i32) -> (i32, i32) {
    %c = func.call @test(%a) : (i32) -> i1
    scf.condition(%c) %b, %a : i32, i32
  } do {
  ^bb0(%b: i32, %a: i32):
    %1 = func.call @next(%a) : (i32) -> i32
    %2 = func.call @next(%b) : (i32) -> i32
    scf.yield %1, %2 : i32, i32
  }
  return %0#0, %0#1 : i32, i32
}

func.func @guarded_work_moves_to_the_body(%x: i32) -> i32 {
  %0 = scf.while (%a = %x) : (i32) -> i32 {
    %1 = func.call @next(%a) : (i32) -> i32
    %c = func.call @test(%1) : (i32) -> i1
    %2 = scf.if %c -> i32 {
      %3 = func.call @next(%1) : (i32) -> i32
      scf.yield %3 : i32
    } else {
      scf.yield %a : i32
    }
    scf.condition(%c) %2 : i32
  } do {
  ^bb0(%a: i32):
    func.call @use(%a) : (i32) -> ()
    scf.yield %a : i32
  }
  return %0 : i32
}

func.func @work_on_exit_stays(%x: i32) {
  scf.while : () -> () {
    %c = func.call @test(%x) : (i32) -> i1
    scf.if %c {
      %1 = func.call @next(%x) : (i32) -> i32
    } else {
      func.call @use(%x) : (i32) -> ()
    }
    scf.condition(%c)
  } do {
    scf.yield
  }
  return
}
