module {
  func.func private @use(i32)
  func.func private @flag(i1)
  func.func private @next(i32) -> i32
  func.func private @test(i32) -> i1
  func.func @never_repeats(%arg0: i32) -> i32 {
    %0 = call @next(%arg0) : (i32) -> i32
    return %0 : i32
  }
  func.func @unchanged_unused_and_repeated(%arg0: i32, %arg1: i32) -> (i32, i32, i32) {
    %0 = scf.while (%arg2 = %arg0) : (i32) -> i32 {
      %1 = func.call @test(%arg1) : (i32) -> i1
      %2 = func.call @next(%arg2) : (i32) -> i32
      scf.condition(%1) %2 : i32
    } do {
    ^bb0(%arg2: i32):
      func.call @use(%arg1) : (i32) -> ()
      %1 = func.call @next(%arg2) : (i32) -> i32
      scf.yield %arg2 : i32
    }
    return %0, %arg1, %0 : i32, i32, i32
  }
  func.func @condition_holds_in_the_body(%arg0: i32) -> i1 {
    %true = arith.constant true
    %0 = scf.while : () -> i1 {
      %1 = func.call @test(%arg0) : (i32) -> i1
      scf.condition(%1) %1 : i1
    } do {
    ^bb0(%arg1: i1):
      func.call @flag(%true) : (i1) -> ()
      scf.yield
    }
    return %0 : i1
  }
  func.func @comparison_holds_in_the_body(%arg0: i32, %arg1: i32) -> i32 {
    %false = arith.constant false
    %true = arith.constant true
    %0 = scf.while (%arg2 = %arg0) : (i32) -> i32 {
      %1 = arith.cmpi slt, %arg2, %arg1 : i32
      scf.condition(%1) %arg2 : i32
    } do {
    ^bb0(%arg2: i32):
      func.call @flag(%true) : (i1) -> ()
      func.call @flag(%false) : (i1) -> ()
      %1 = arith.cmpi ult, %arg2, %arg1 : i32
      func.call @flag(%1) : (i1) -> ()
      %2 = arith.cmpi slt, %arg1, %arg2 : i32
      func.call @flag(%2) : (i1) -> ()
      %3 = func.call @next(%arg2) : (i32) -> i32
      scf.yield %3 : i32
    }
    return %0 : i32
  }
  func.func @permuted_arguments(%arg0: i32, %arg1: i32) -> (i32, i32) {
    %0:2 = scf.while (%arg2 = %arg0, %arg3 = %arg1) : (i32, i32) -> (i32, i32) {
      %1 = func.call @test(%arg2) : (i32) -> i1
      scf.condition(%1) %arg2, %arg3 : i32, i32
    } do {
    ^bb0(%arg2: i32, %arg3: i32):
      %1 = func.call @next(%arg2) : (i32) -> i32
      %2 = func.call @next(%arg3) : (i32) -> i32
      scf.yield %1, %2 : i32, i32
    }
    return %0#1, %0#0 : i32, i32
  }
  func.func @guarded_work_moves_to_the_body(%arg0: i32) -> i32 {
    %0:2 = scf.while (%arg1 = %arg0) : (i32) -> (i32, i32) {
      %1 = func.call @next(%arg1) : (i32) -> i32
      %2 = func.call @test(%1) : (i32) -> i1
      scf.condition(%2) %arg1, %1 : i32, i32
    } do {
    ^bb0(%arg1: i32, %arg2: i32):
      %1 = func.call @next(%arg2) : (i32) -> i32
      func.call @use(%1) : (i32) -> ()
      scf.yield %1 : i32
    }
    return %0#0 : i32
  }
  func.func @work_on_exit_stays(%arg0: i32) {
    scf.while : () -> () {
      %0 = func.call @test(%arg0) : (i32) -> i1
      scf.if %0 {
        %1 = func.call @next(%arg0) : (i32) -> i32
      } else {
        func.call @use(%arg0) : (i32) -> ()
      }
      scf.condition(%0)
    } do {
      scf.yield
    }
    return
  }
}
