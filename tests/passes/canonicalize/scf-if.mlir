// RUN: smalti-opt %s --canonicalize --allow-unregistered-dialect | diff %S/scf-if.out.mlir -

func.func private @use(i32)
func.func private @flag(i1)
func.func private @next() -> i32

func.func @constant_condition(%x: i32) -> i32 {
  %true = arith.constant true
  %false = arith.constant false
  scf.if %false {
    func.call @use(%x) : (i32) -> ()
  }
  %0 = scf.if %true -> i32 {
    %1 = func.call @next() : () -> i32
    scf.yield %1 : i32
  } else {
    scf.yield %x : i32
  }
  return %0 : i32
}

func.func @negated_condition(%c: i1, %x: i32, %y: i32) {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  scf.if %not {
    func.call @use(%x) : (i32) -> ()
  } else {
    func.call @use(%y) : (i32) -> ()
  }
  return
}

func.func @negated_condition_stays_without_else(%c: i1, %x: i32) {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  scf.if %not {
    func.call @use(%x) : (i32) -> ()
  }
  return
}

func.func @unused_result_and_empty_else(%c: i1, %x: i32) {
  %0 = scf.if %c -> i32 {
    %1 = func.call @next() : () -> i32
    scf.yield %1 : i32
  } else {
    scf.yield %x : i32
  }
  return
}

func.func @outside_values(%c: i1, %x: i32, %y: i32) -> (i32, i32, i32) {
  %0:3 = scf.if %c -> (i32, i32, i32) {
    %1 = func.call @next() : () -> i32
    scf.yield %x, %1, %x : i32, i32, i32
  } else {
    scf.yield %y, %y, %x : i32, i32, i32
  }
  return %0#0, %0#1, %0#2 : i32, i32, i32
}

func.func @repeated_results(%c: i1, %x: i32, %y: i32) -> (i32, i32, i32) {
  %0:3 = scf.if %c -> (i32, i32, i32) {
    %1 = func.call @next() : () -> i32
    scf.yield %1, %1, %1 : i32, i32, i32
  } else {
    scf.yield %x, %y, %x : i32, i32, i32
  }
  return %0#0, %0#1, %0#2 : i32, i32, i32
}

func.func @result_is_the_condition(%c: i1) -> (i1, i1) {
  %true = arith.constant true
  %false = arith.constant false
  %0:2 = scf.if %c -> (i1, i1) {
    scf.yield %true, %false : i1, i1
  } else {
    scf.yield %false, %true : i1, i1
  }
  return %0#0, %0#1 : i1, i1
}

func.func @condition_is_known_inside(%c: i1) {
  scf.if %c {
    func.call @flag(%c) : (i1) -> ()
  } else {
    func.call @flag(%c) : (i1) -> ()
  }
  func.call @flag(%c) : (i1) -> ()
  return
}

func.func @neighbours(%c: i1, %x: i32) -> (i32, i32) {
  %0 = scf.if %c -> i32 {
    %2 = func.call @next() : () -> i32
    scf.yield %2 : i32
  } else {
    scf.yield %x : i32
  }
  %1 = scf.if %c -> i32 {
    func.call @use(%0) : (i32) -> ()
    scf.yield %x : i32
  } else {
    func.call @use(%0) : (i32) -> ()
    %2 = func.call @next() : () -> i32
    scf.yield %2 : i32
  }
  return %0, %1 : i32, i32
}

func.func @opposite_neighbours(%c: i1, %x: i32, %y: i32) {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  scf.if %not {
    func.call @use(%x) : (i32) -> ()
  }
  scf.if %c {
    func.call @use(%y) : (i32) -> ()
  }
  return
}

func.func @separated_ifs_stay(%c: i1, %x: i32, %y: i32) {
  scf.if %c {
    func.call @use(%x) : (i32) -> ()
  }
  func.call @use(%y) : (i32) -> ()
  scf.if %c {
    func.call @use(%x) : (i32) -> ()
  }
  return
}

func.func @nested(%c: i1, %d: i1, %x: i32, %y: i32, %z: i32) -> (i32, i32) {
  %0:2 = scf.if %c -> (i32, i32) {
    %1 = scf.if %d -> i32 {
      %2 = func.call @next() : () -> i32
      scf.yield %2 : i32
    } else {
      scf.yield %x : i32
    }
    scf.yield %1, %y : i32, i32
  } else {
    scf.yield %x, %z : i32, i32
  }
  return %0#0, %0#1 : i32, i32
}

func.func @nested_stays_if_the_defaults_differ(%c: i1, %d: i1, %x: i32, %y: i32) -> i32 {
  %0 = scf.if %c -> i32 {
    %1 = scf.if %d -> i32 {
      %2 = func.call @next() : () -> i32
      scf.yield %2 : i32
    } else {
      scf.yield %x : i32
    }
    scf.yield %1 : i32
  } else {
    scf.yield %y : i32
  }
  return %0 : i32
}

// The shift is poison just where the outer condition is false, so `andi` cannot join the two.
func.func @nested_condition_that_may_be_poison(%x: i32, %amount: i32) {
  %c32 = arith.constant 32 : i32
  %fits = arith.cmpi ult, %amount, %c32 : i32
  %shifted = arith.shli %x, %amount : i32
  %small = arith.cmpi ult, %shifted, %c32 : i32
  scf.if %fits {
    scf.if %small {
      func.call @use(%x) : (i32) -> ()
    }
  }
  return
}
