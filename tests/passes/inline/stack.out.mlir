module {
  func.func private @fill(memref<4xi8>)
  func.func private @allocates() {
    %alloca = memref.alloca() : memref<4xi8>
    call @fill(%alloca) : (memref<4xi8>) -> ()
    return
  }
  func.func @around_a_cycle(%arg0: i1, %arg1: i1) {
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %alloca = memref.alloca() : memref<4xi8>
    call @fill(%alloca) : (memref<4xi8>) -> ()
    cf.br ^bb2
  ^bb2:  // 3 preds: ^bb0, ^bb1, ^bb3
    call @allocates() : () -> ()
    cf.cond_br %arg1, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    scf.if %arg0 {
      func.call @allocates() : () -> ()
    }
    cf.br ^bb2
  ^bb4:  // pred: ^bb2
    %alloca_0 = memref.alloca() : memref<4xi8>
    call @fill(%alloca_0) : (memref<4xi8>) -> ()
    return
  }
  func.func @in_a_cycle_of_the_callee(%arg0: i1) {
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb1
    call @allocates() : () -> ()
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb2:  // pred: ^bb1
    return
  }
  func.func @in_regions(%arg0: i1, %arg1: index, %arg2: index) {
    scf.if %arg0 {
      %alloca = memref.alloca() : memref<4xi8>
      func.call @fill(%alloca) : (memref<4xi8>) -> ()
    }
    scf.for %arg3 = %arg1 to %arg2 step %arg1 {
      func.call @allocates() : () -> ()
    }
    scf.while : () -> () {
      func.call @allocates() : () -> ()
      scf.condition(%arg0)
    } do {
      scf.yield
    }
    "test.unknown"() ({
      func.call @allocates() : () -> ()
      "test.end"() : () -> ()
    }, {
    }) : () -> ()
    return
  }
}
