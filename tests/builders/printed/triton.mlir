module {
  tt.func @pointers(%arg0: !tt.ptr<i32>, %arg1: i32, %arg2: i1) {
    %0 = tt.addptr %arg0, %arg1 : !tt.ptr<i32>, i32
    %1 = tt.load %arg0, %arg2, %arg1 : !tt.ptr<i32>
    tt.store %arg0, %arg1, %arg2 : !tt.ptr<i32>
    %2 = tt.atomic_load relaxed, gpu, %arg0 : (!tt.ptr<i32>) -> i32
    tt.atomic_store relaxed, gpu, %arg0, %arg1 : !tt.ptr<i32>
    %3 = tt.atomic_poll relaxed, gpu, %arg0, %arg1 : !tt.ptr<i32>, i32 -> i1
    %4 = tt.atomic_rmw add, relaxed, gpu, %arg0, %arg1, %arg2 : (!tt.ptr<i32>, i32, i1) -> i32
    %5 = tt.atomic_cas relaxed, gpu, %arg0, %arg1, %arg1 : (!tt.ptr<i32>, i32, i32) -> i32
    %6 = tt.ptr_to_int %arg0 : !tt.ptr<i32> -> i64
    %7 = tt.int_to_ptr %6 : i64 -> !tt.ptr<i32>
    tt.return
  }
  tt.func @block_pointers(%arg0: !tt.ptr<i32>, %arg1: i32, %arg2: i64) {
    %0 = tt.make_tensor_ptr %arg0, [%arg2], [%arg2], [%arg1] {order = array<i32: 0>} : <tensor<8xi32>>
    %1 = tt.advance %0, [%arg1] : <tensor<8xi32>>
    %2 = tt.load %1 {boundaryCheck = array<i32: 0>, padding = 1 : i32} : !tt.ptr<tensor<8xi32>>
    tt.return
  }
  tt.func @descriptors(%arg0: !tt.ptr<f32>, %arg1: i32, %arg2: i64, %arg3: tensor<8xi32>) {
    %0 = tt.make_tensor_descriptor %arg0, [%arg1, %arg1], [%arg2, %arg2] : <f32>, <1x32xf32>
    %1 = tt.descriptor_load %0[%arg1, %arg1] : !tt.tensordesc<1x32xf32> -> tensor<1x32xf32>
    tt.descriptor_store %0[%arg1, %arg1], %1 : !tt.tensordesc<1x32xf32>, tensor<1x32xf32>
    tt.descriptor_reduce add, %0[%arg1, %arg1], %1 : !tt.tensordesc<1x32xf32>, tensor<1x32xf32>
    %2 = tt.descriptor_gather %0[%arg3, %arg1] : (!tt.tensordesc<1x32xf32>, tensor<8xi32>, i32) -> tensor<8x32xf32>
    tt.descriptor_scatter %0[%arg3, %arg1], %2 : !tt.tensordesc<1x32xf32>, tensor<8xi32>, i32, tensor<8x32xf32>
    tt.return
  }
  tt.func @arithmetic(%arg0: f32, %arg1: i32, %arg2: tensor<32x32xf32>, %arg3: tensor<32x32xi8>) {
    %0 = tt.dot %arg2, %arg2, %arg2, inputPrecision = tf32 : tensor<32x32xf32> * tensor<32x32xf32> -> tensor<32x32xf32>
    %1 = tt.dot_scaled %arg3, %arg3, %arg2 lhs = e4m3 rhs = e5m2 {fastMath = false} : tensor<32x32xi8> * tensor<32x32xi8> -> tensor<32x32xf32>
    %2 = tt.bitcast %arg0 : f32 -> i32
    %3 = tt.fp_to_fp %arg0, rounding = rtne : f32 -> f16
    %4 = tt.clampf %arg0, %arg0, %arg0, propagateNan = all : f32
    %5 = tt.precise_sqrt %arg0 : f32
    %6 = tt.precise_divf %arg0, %arg0 : f32
    %7 = tt.approx_divf %arg0, %arg0 : f32
    %8 = tt.mulhiui %arg1, %arg1 : i32
    %9 = tt.annotate %arg1 : i32
    %10 = tt.extern_elementwise %arg0, %arg0 {libname = "", libpath = "", pure = true, symbol = "__nv_powf"} : (f32, f32) -> f32
    %11 = tt.elementwise_inline_asm "mov.b32 $0, $1;" {constraints = "=r,r", packed_element = 1 : i32, pure = true} %arg0 : f32 -> i32
    tt.return
  }
  tt.func @shapes(%arg0: f32) {
    %0 = tt.splat %arg0 : f32 -> tensor<1xf32>
    %1 = tt.unsplat %0 : tensor<1xf32>
    %2 = tt.make_range {end = 8 : i32, start = 4 : i32} : tensor<4xi32>
    %3 = tt.expand_dims %2 {axis = 1 : i32} : tensor<4xi32> -> tensor<4x1xi32>
    %4 = tt.broadcast %3 : tensor<4x1xi32> -> tensor<4x4xi32>
    %5 = tt.trans %3 {order = array<i32: 1, 0>} : tensor<4x1xi32> -> tensor<1x4xi32>
    %6 = tt.cat %2, %2 : tensor<4xi32> -> tensor<8xi32>
    %7 = tt.join %2, %2 : tensor<4xi32> -> tensor<4x2xi32>
    %outLHS, %outRHS = tt.split %7 : tensor<4x2xi32> -> tensor<4xi32>
    %8 = tt.reshape %7 allow_reorder : tensor<4x2xi32> -> tensor<8xi32>
    %9 = tt.gather %2[%6] {axis = 0 : i32} : (tensor<4xi32>, tensor<8xi32>) -> tensor<8xi32>
    %10 = tt.histogram %2 : tensor<4xi32> -> tensor<8xi32>
    tt.return
  }
  tt.func @combiners(%arg0: tensor<4x8xf32>, %arg1: tensor<4x8xi32>, %arg2: tensor<8xf32>) {
    %0 = "tt.reduce"(%arg2) <{axis = 0 : i32}> ({
    ^bb0(%arg3: f32, %arg4: f32):
      %6 = arith.addf %arg3, %arg4 : f32
      tt.reduce.return %6 : f32
    }) : (tensor<8xf32>) -> f32
    %1:2 = "tt.reduce"(%arg0, %arg1) <{axis = 1 : i32}> ({
    ^bb0(%arg3: f32, %arg4: i32, %arg5: f32, %arg6: i32):
      tt.reduce.return %arg5, %arg6 : f32, i32
    }) : (tensor<4x8xf32>, tensor<4x8xi32>) -> (tensor<4xf32>, tensor<4xi32>)
    %2 = "tt.scan"(%arg0) <{axis = 1 : i32, reverse = true}> ({
    ^bb0(%arg3: f32, %arg4: f32):
      %6 = arith.addf %arg3, %arg4 : f32
      tt.scan.return %6 : f32
    }) : (tensor<4x8xf32>) -> tensor<4x8xf32>
    %3:2 = "tt.scan"(%arg0, %arg1) <{axis = 0 : i32, reverse = false}> ({
    ^bb0(%arg3: f32, %arg4: i32, %arg5: f32, %arg6: i32):
      tt.scan.return %arg3, %arg4 : f32, i32
    }) : (tensor<4x8xf32>, tensor<4x8xi32>) -> (tensor<4x8xf32>, tensor<4x8xi32>)
    %4 = "tt.map_elementwise"(%arg2, %arg2) <{pack = 1 : i32}> ({
    ^bb0(%arg3: f32, %arg4: f32):
      %6 = arith.addf %arg3, %arg4 : f32
      tt.map_elementwise.return %6 : f32
    }) : (tensor<8xf32>, tensor<8xf32>) -> tensor<8xf32>
    %5 = "tt.map_elementwise"(%arg2) <{pack = 2 : i32}> ({
    ^bb0(%arg3: f32, %arg4: f32):
      tt.map_elementwise.return %arg4, %arg3 : f32, f32
    }) : (tensor<8xf32>) -> tensor<8xf32>
    tt.return
  }
  tt.func @program(%arg0: i1, %arg1: f32) {
    %0 = tt.get_program_id x : i32
    %1 = tt.get_num_programs z : i32
    tt.grid_dependency_wait
    tt.grid_dependency_launch_dependents
    tt.print "id" {hex = false, isSigned = array<i32: 1>} : %0 : i32
    tt.assert %arg0, "the flag is set" : i1
    ttg.barrier local
    tt.call @shapes(%arg1) : (f32) -> ()
    tt.return
  }
}
