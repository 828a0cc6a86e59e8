module {
  func.func @loops(%arg0: index, %arg1: f32, %arg2: tensor<4xf32>) {
    scf.for %arg3 = %arg0 to %arg0 step %arg0 {
    }
    %0 = scf.for %arg3 = %arg0 to %arg0 step %arg0 iter_args(%arg4 = %arg1) -> (f32) {
      %4 = arith.negf %arg4 : f32
      scf.yield %4 : f32
    }
    %1:2 = scf.while (%arg3 = %arg0) : (index) -> (f32, index) {
      %4 = arith.cmpi ult, %arg3, %arg0 : index
      scf.condition(%4) %arg1, %arg3 : f32, index
    } do {
    ^bb0(%arg3: f32, %arg4: index):
      scf.yield %arg4 : index
    }
    %2 = scf.forall (%arg3) in (4) shared_outs(%arg4 = %arg2) -> (tensor<4xf32>) {
      scf.forall.in_parallel {
      }
    }
    scf.forall (%arg3) = (0) to (4) step (2) {
    }
    scf.parallel (%arg3) = (%arg0) to (%arg0) step (%arg0) {
      scf.reduce 
    }
    %3:2 = scf.parallel (%arg3) = (%arg0) to (%arg0) step (%arg0) init (%arg1, %arg0) -> (f32, index) {
      scf.reduce(%arg1, %arg3 : f32, index) {
      ^bb0(%arg4: f32, %arg5: f32):
        %4 = arith.addf %arg4, %arg5 : f32
        scf.reduce.return %4 : f32
      }, {
      ^bb0(%arg4: index, %arg5: index):
        scf.reduce.return %arg4 : index
      }
    }
    return
  }
  func.func @branches(%arg0: i1, %arg1: index, %arg2: f32, %arg3: f32) {
    scf.if %arg0 {
    }
    %0 = scf.if %arg0 -> (f32) {
      scf.yield %arg2 : f32
    } else {
      scf.yield %arg3 : f32
    }
    %1 = scf.index_switch %arg1 -> f32 
    case 2 {
      scf.yield %arg3 : f32
    }
    case 5 {
      %4 = arith.negf %arg3 : f32
      scf.yield %4 : f32
    }
    default {
      scf.yield %arg2 : f32
    }
    %2:2 = scf.execute_region -> (f32, index) {
      scf.yield %arg2, %arg1 : f32, index
    }
    %3 = scf.execute_region -> f32 {
      cf.br ^bb1(%arg2 : f32)
    ^bb1(%4: f32):  // pred: ^bb0
      scf.yield %4 : f32
    }
    return
  }
  func.func @blocks(%arg0: i1, %arg1: i32, %arg2: f32) {
    cf.assert %arg0, "the flag is set"
    cf.cond_br %arg0 weights([9, 1]), ^bb1, ^bb4(%arg2 : f32)
  ^bb1:  // pred: ^bb0
    cf.switch %arg1 : i32, [
      default: ^bb3,
      -1: ^bb2,
      7: ^bb4(%arg2 : f32)
    ]
  ^bb2:  // pred: ^bb1
    ub.unreachable
  ^bb3:  // pred: ^bb1
    cf.switch %arg1 : i32, [
      default: ^bb4(%arg2 : f32)]
  ^bb4(%0: f32):  // 3 preds: ^bb0, ^bb1, ^bb3
    return
  }
  func.func private @declared(i32) -> f32
  func.func @calls(%arg0: i32) -> f32 {
    %0 = call @declared(%arg0) : (i32) -> f32
    %f = constant @declared : (i32) -> f32
    %1 = call_indirect %f(%arg0) : (i32) -> f32
    return %1 : f32
  }
  func.func @hints(%arg0: i1) {
    gpu.barrier memfence [#gpu.address_space<workgroup>]
    llvm.intr.assume %arg0 : i1
    %0 = ub.poison : i32
    %1 = builtin.unrealized_conversion_cast %0 : i32 to f32
    return
  }
}
