module {
  func.func private @use(i8)
  func.func private @next(i8) -> i8
  func.func @never_runs(%arg0: i8, %arg1: i8) -> (i8, i8) {
    return %arg1, %arg1 : i8, i8
  }
  func.func @unsigned_bounds() {
    %c1_i8 = arith.constant 1 : i8
    %c-3_i8 = arith.constant -3 : i8
    scf.for unsigned %arg0 = %c1_i8 to %c-3_i8 step %c1_i8  : i8 {
      func.call @use(%arg0) : (i8) -> ()
    }
    return
  }
  func.func @runs_once(%arg0: i8) -> i8 {
    %c2_i8 = arith.constant 2 : i8
    call @use(%c2_i8) : (i8) -> ()
    %0 = call @next(%arg0) : (i8) -> i8
    return %0 : i8
  }
  func.func @distance_beyond_the_signed_range() {
    %c-128_i8 = arith.constant -128 : i8
    %c100_i8 = arith.constant 100 : i8
    scf.for %arg0 = %c-128_i8 to %c100_i8 step %c100_i8  : i8 {
      func.call @use(%arg0) : (i8) -> ()
    }
    return
  }
  func.func @relative_bound(%arg0: i8) {
    %c4_i8 = arith.constant 4 : i8
    call @use(%arg0) : (i8) -> ()
    %0 = arith.addi %arg0, %c4_i8 : i8
    scf.for %arg1 = %arg0 to %0 step %c4_i8  : i8 {
      func.call @use(%arg1) : (i8) -> ()
    }
    return
  }
  func.func @upper_bound_is_the_step(%arg0: i8) {
    %c0_i8 = arith.constant 0 : i8
    call @use(%c0_i8) : (i8) -> ()
    return
  }
  func.func @empty_body(%arg0: i8, %arg1: i8, %arg2: i8) -> (i8, i8) {
    %c1_i8 = arith.constant 1 : i8
    %0 = scf.for %arg3 = %c1_i8 to %arg0 step %c1_i8 iter_args(%arg4 = %arg1) -> (i8)  : i8 {
      scf.yield %arg2 : i8
    }
    return %arg2, %0 : i8, i8
  }
  func.func @unchanged_values(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8, %arg4: i8) -> (i8, i8) {
    scf.for %arg5 = %arg0 to %arg1 step %arg2  : i8 {
      func.call @use(%arg3) : (i8) -> ()
      func.call @use(%arg4) : (i8) -> ()
    }
    return %arg3, %arg4 : i8, i8
  }
  func.func @swapped_values(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8, %arg4: i8) -> (i8, i8) {
    %0:2 = scf.for %arg5 = %arg0 to %arg1 step %arg2 iter_args(%arg6 = %arg3, %arg7 = %arg4) -> (i8, i8)  : i8 {
      scf.yield %arg7, %arg6 : i8, i8
    }
    return %0#0, %arg3 : i8, i8
  }
  func.func @unused_and_repeated_values(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8, %arg4: i8) -> (i8, i8) {
    %0:2 = scf.for %arg5 = %arg0 to %arg1 step %arg2 iter_args(%arg6 = %arg3, %arg7 = %arg4) -> (i8, i8)  : i8 {
      %1 = func.call @next(%arg6) : (i8) -> i8
      scf.yield %1, %1 : i8, i8
    } {kept}
    return %0#0, %0#1 : i8, i8
  }
  func.func @value_that_only_feeds_itself(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8) {
    %0 = scf.for %arg4 = %arg0 to %arg1 step %arg2 iter_args(%arg5 = %arg3) -> (i8)  : i8 {
      func.call @use(%arg4) : (i8) -> ()
      %1 = arith.addi %arg5, %arg4 : i8
      scf.yield %1 : i8
    }
    return
  }
}
