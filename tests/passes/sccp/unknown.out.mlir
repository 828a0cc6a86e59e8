module {
  func.func private @as_value(%arg0: i32) -> i32 {
    return %arg0 : i32
  }
  func.func private @in_attribute(%arg0: i32) -> i32 {
    return %arg0 : i32
  }
  func.func private @in_unknown_region(%arg0: i32) -> i32 {
    return %arg0 : i32
  }
  func.func private @declared(i32) -> i32
  func.func private @ends_strangely(%arg0: i1) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    return %c1_i32 : i32
  ^bb2:  // pred: ^bb0
    "test.leave"(%c1_i32) : (i32) -> ()
  }
  func.func @calls(%arg0: i1) -> (i32, i32, i32, i32, i32) {
    %c1_i32 = arith.constant 1 : i32
    %f = constant @as_value : (i32) -> i32
    "test.use"(%f) : ((i32) -> i32) -> ()
    "test.scope"() ({
      "test.call"() {callee = @in_unknown_region} : () -> ()
    }) : () -> ()
    %0 = call @as_value(%c1_i32) : (i32) -> i32
    %1 = call @in_attribute(%c1_i32) {also = @in_attribute} : (i32) -> i32
    %2 = call @in_unknown_region(%c1_i32) : (i32) -> i32
    %3 = call @declared(%c1_i32) : (i32) -> i32
    %4 = call @ends_strangely(%arg0) : (i1) -> i32
    return %0, %1, %2, %3, %4 : i32, i32, i32, i32, i32
  }
  func.func @unknown_branch() -> i32 {
    %c1_i32 = arith.constant 1 : i32
    "test.branch"(%c1_i32)[^bb1] : (i32) -> ()
  ^bb1(%0: i32):  // pred: ^bb0
    return %0 : i32
  }
  func.func @graph() {
    "test.graph"() ({
      %c2_i32 = arith.constant 2 : i32
      %c1_i32 = arith.constant 1 : i32
      %0 = arith.xori %0, %1 : i1
      %1 = "test.make"() : () -> i1
      %2 = scf.if %1 -> (i32) {
        scf.yield %c1_i32 : i32
      } else {
        scf.yield %c2_i32 : i32
      }
      "test.use"(%2) : (i32) -> ()
    }) : () -> ()
    return
  }
}
