module {
  func.func private @next(i32) -> i32
  func.func @constant_switch(%arg0: i32, %arg1: i32) -> (i32, i32) {
    %0 = call @next(%arg0) : (i32) -> i32
    return %0, %arg1 : i32, i32
  }
  func.func @only_a_default(%arg0: index, %arg1: i32) -> i32 {
    %0 = call @next(%arg1) : (i32) -> i32
    return %0 : i32
  }
  func.func @switch_results(%arg0: index, %arg1: i32, %arg2: i32) -> (i32, i32) {
    %0 = scf.index_switch %arg0 -> i32 
    case 1 {
      scf.yield %arg1 : i32
    }
    default {
      scf.yield %arg2 : i32
    }
    return %arg1, %0 : i32, i32
  }
  func.func @one_block(%arg0: i32) -> (i32, i32, i32) {
    %0 = call @next(%arg0) : (i32) -> i32
    %1 = scf.execute_region -> i32 no_inline {
      %2 = func.call @next(%arg0) : (i32) -> i32
      scf.yield %2 : i32
    }
    return %0, %1, %arg0 : i32, i32, i32
  }
  func.func @several_blocks(%arg0: i1, %arg1: i32) -> i32 {
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %0 = call @next(%arg1) : (i32) -> i32
    cf.br ^bb3(%0 : i32)
  ^bb2:  // pred: ^bb0
    %1 = call @next(%arg1) : (i32) -> i32
    %2 = call @next(%1) : (i32) -> i32
    cf.br ^bb3(%2 : i32)
  ^bb3(%3: i32):  // 2 preds: ^bb1, ^bb2
    return %3 : i32
  }
  func.func @several_blocks_stay_where_one_is_allowed(%arg0: i1, %arg1: i1, %arg2: i32) {
    scf.if %arg1 {
      scf.execute_region {
        cf.cond_br %arg0, ^bb1, ^bb2
      ^bb1:  // pred: ^bb0
        %0 = func.call @next(%arg2) : (i32) -> i32
        cf.br ^bb2
      ^bb2:  // 2 preds: ^bb0, ^bb1
        scf.yield
      }
    }
    return
  }
}
