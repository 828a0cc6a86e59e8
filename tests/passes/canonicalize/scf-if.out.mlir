module {
  func.func private @use(i32)
  func.func private @flag(i1)
  func.func private @next() -> i32
  func.func @constant_condition(%arg0: i32) -> i32 {
    %0 = call @next() : () -> i32
    return %0 : i32
  }
  func.func @negated_condition(%arg0: i1, %arg1: i32, %arg2: i32) {
    scf.if %arg0 {
      func.call @use(%arg2) : (i32) -> ()
    } else {
      func.call @use(%arg1) : (i32) -> ()
    }
    return
  }
  func.func @negated_condition_stays_without_else(%arg0: i1, %arg1: i32) {
    %true = arith.constant true
    %0 = arith.xori %arg0, %true : i1
    scf.if %0 {
      func.call @use(%arg1) : (i32) -> ()
    }
    return
  }
  func.func @unused_result_and_empty_else(%arg0: i1, %arg1: i32) {
    scf.if %arg0 {
      %0 = func.call @next() : () -> i32
    }
    return
  }
  func.func @outside_values(%arg0: i1, %arg1: i32, %arg2: i32) -> (i32, i32, i32) {
    %0 = arith.select %arg0, %arg1, %arg2 : i32
    %1 = scf.if %arg0 -> (i32) {
      %2 = func.call @next() : () -> i32
      scf.yield %2 : i32
    } else {
      scf.yield %arg2 : i32
    }
    return %0, %1, %arg1 : i32, i32, i32
  }
  func.func @repeated_results(%arg0: i1, %arg1: i32, %arg2: i32) -> (i32, i32, i32) {
    %0:2 = scf.if %arg0 -> (i32, i32) {
      %1 = func.call @next() : () -> i32
      scf.yield %1, %1 : i32, i32
    } else {
      scf.yield %arg1, %arg2 : i32, i32
    }
    return %0#0, %0#1, %0#0 : i32, i32, i32
  }
  func.func @result_is_the_condition(%arg0: i1) -> (i1, i1) {
    %true = arith.constant true
    %0 = arith.xori %arg0, %true : i1
    return %arg0, %0 : i1, i1
  }
  func.func @condition_is_known_inside(%arg0: i1) {
    %true = arith.constant true
    %false = arith.constant false
    scf.if %arg0 {
      func.call @flag(%true) : (i1) -> ()
    } else {
      func.call @flag(%false) : (i1) -> ()
    }
    call @flag(%arg0) : (i1) -> ()
    return
  }
  func.func @neighbours(%arg0: i1, %arg1: i32) -> (i32, i32) {
    %0:2 = scf.if %arg0 -> (i32, i32) {
      %1 = func.call @next() : () -> i32
      func.call @use(%1) : (i32) -> ()
      scf.yield %1, %arg1 : i32, i32
    } else {
      func.call @use(%arg1) : (i32) -> ()
      %1 = func.call @next() : () -> i32
      scf.yield %arg1, %1 : i32, i32
    }
    return %0#0, %0#1 : i32, i32
  }
  func.func @opposite_neighbours(%arg0: i1, %arg1: i32, %arg2: i32) {
    scf.if %arg0 {
      func.call @use(%arg2) : (i32) -> ()
    } else {
      func.call @use(%arg1) : (i32) -> ()
    }
    return
  }
  func.func @separated_ifs_stay(%arg0: i1, %arg1: i32, %arg2: i32) {
    scf.if %arg0 {
      func.call @use(%arg1) : (i32) -> ()
    }
    call @use(%arg2) : (i32) -> ()
    scf.if %arg0 {
      func.call @use(%arg1) : (i32) -> ()
    }
    return
  }
  func.func @nested(%arg0: i1, %arg1: i1, %arg2: i32, %arg3: i32, %arg4: i32) -> (i32, i32) {
    %0 = arith.andi %arg0, %arg1 : i1
    %1 = arith.select %arg0, %arg3, %arg4 : i32
    %2 = scf.if %0 -> (i32) {
      %3 = func.call @next() : () -> i32
      scf.yield %3 : i32
    } else {
      scf.yield %arg2 : i32
    }
    return %2, %1 : i32, i32
  }
  func.func @nested_stays_if_the_defaults_differ(%arg0: i1, %arg1: i1, %arg2: i32, %arg3: i32) -> i32 {
    %0 = scf.if %arg0 -> (i32) {
      %1 = scf.if %arg1 -> (i32) {
        %2 = func.call @next() : () -> i32
        scf.yield %2 : i32
      } else {
        scf.yield %arg2 : i32
      }
      scf.yield %1 : i32
    } else {
      scf.yield %arg3 : i32
    }
    return %0 : i32
  }
  func.func @nested_condition_that_may_be_poison(%arg0: i32, %arg1: i32) {
    %false = arith.constant false
    %c32_i32 = arith.constant 32 : i32
    %0 = arith.cmpi ult, %arg1, %c32_i32 : i32
    %1 = arith.shli %arg0, %arg1 : i32
    %2 = arith.cmpi ult, %1, %c32_i32 : i32
    %3 = arith.select %0, %2, %false : i1
    scf.if %3 {
      func.call @use(%arg0) : (i32) -> ()
    }
    return
  }
}
