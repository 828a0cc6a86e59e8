module {
  func.func private @use(i32)
  func.func private @flag(i1)
  func.func @assertions(%arg0: i1) {
    %false = arith.constant false
    cf.assert %false, "fails"
    cf.assert %arg0, "unknown"
    return
  }
  func.func @constant_condition(%arg0: i32, %arg1: i32) -> i32 {
    call @use(%arg1) : (i32) -> ()
    return %arg1 : i32
  }
  func.func @forwarding_block(%arg0: i1, %arg1: i32, %arg2: i32) -> (i32, i32) {
    cf.cond_br %arg0, ^bb2(%arg2, %arg1 : i32, i32), ^bb1
  ^bb1:  // pred: ^bb0
    call @use(%arg1) : (i32) -> ()
    cf.br ^bb2(%arg1, %arg2 : i32, i32)
  ^bb2(%0: i32, %1: i32):  // 2 preds: ^bb0, ^bb1
    return %0, %1 : i32, i32
  }
  func.func @one_destination(%arg0: i1, %arg1: i32, %arg2: i32) -> (i32, i32) {
    %0 = arith.select %arg0, %arg1, %arg2 : i32
    return %0, %arg1 : i32, i32
  }
  func.func @condition_is_known_after_the_branch(%arg0: i1, %arg1: i32) {
    %false = arith.constant false
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    call @use(%arg1) : (i32) -> ()
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    call @flag(%false) : (i1) -> ()
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    call @flag(%arg0) : (i1) -> ()
    return
  }
  func.func @uniform_argument(%arg0: i1, %arg1: i32) -> i32 {
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    call @use(%arg1) : (i32) -> ()
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    return %arg1 : i32
  }
  func.func @endless_cycle(%arg0: i1) {
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // 2 preds: ^bb0, ^bb2
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    cf.br ^bb1
  }
  func.func @constant_switch(%arg0: i32, %arg1: i32) -> i32 {
    return %arg1 : i32
  }
  func.func @cases_like_the_default(%arg0: i32, %arg1: i32, %arg2: i32) -> i32 {
    cf.switch %arg0 : i32, [
      default: ^bb1(%arg1 : i32),
      3: ^bb1(%arg2 : i32)
    ]
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb0
    return %0 : i32
  }
  func.func @switch_after_switch(%arg0: i32, %arg1: i32, %arg2: i32) -> i32 {
    cf.switch %arg0 : i32, [
      default: ^bb2,
      1: ^bb1
    ]
  ^bb1:  // pred: ^bb0
    call @use(%arg1) : (i32) -> ()
    cf.br ^bb3(%arg2 : i32)
  ^bb2:  // pred: ^bb0
    call @use(%arg2) : (i32) -> ()
    cf.switch %arg0 : i32, [
      default: ^bb3(%arg1 : i32),
      2: ^bb3(%arg0 : i32)
    ]
  ^bb3(%0: i32):  // 3 preds: ^bb1, ^bb2, ^bb2
    return %0 : i32
  }
  func.func @unreachable_destination(%arg0: i1, %arg1: i32) {
    call @use(%arg1) : (i32) -> ()
    return
  }
  func.func @loop_that_nothing_enters(%arg0: i1, %arg1: i32) {
    return
  }
}
