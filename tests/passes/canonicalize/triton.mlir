// RUN: smalti-opt %s --canonicalize --allow-unregistered-dialect | diff %S/triton.out.mlir -

tt.func @splats(%x: f32, %one: tensor<1xi32>) -> (tensor<4xf32>, tensor<4xi32>, tensor<4x1xf32>, tensor<2x2xf32>, tensor<4x8xf32>, tensor<8x4xf32>, tensor<1xi32>, tensor<2xi32>) {
  %c = arith.constant 1.5 : f32
  %poison = ub.poison : i32
  %constant = tt.splat %c : f32 -> tensor<4xf32>
  %poisoned = tt.splat %poison : i32 -> tensor<4xi32>
  %splat = tt.splat %x : f32 -> tensor<4xf32>
  %expanded = tt.expand_dims %splat {axis = 1 : i32} : tensor<4xf32> -> tensor<4x1xf32>
  %reshaped = tt.reshape %splat : tensor<4xf32> -> tensor<2x2xf32>
  %broadcast = tt.broadcast %expanded : tensor<4x1xf32> -> tensor<4x8xf32>
  %transposed = tt.trans %broadcast {order = array<i32: 1, 0>} : tensor<4x8xf32> -> tensor<8x4xf32>
  %single = tt.make_range {start = 3 : i32, end = 4 : i32} : tensor<1xi32>
  %pair = tt.make_range {start = 3 : i32, end = 5 : i32} : tensor<2xi32>
  tt.return %constant, %poisoned, %expanded, %reshaped, %broadcast, %transposed, %single, %pair : tensor<4xf32>, tensor<4xi32>, tensor<4x1xf32>, tensor<2x2xf32>, tensor<4x8xf32>, tensor<8x4xf32>, tensor<1xi32>, tensor<2xi32>
}

tt.func @constants() -> (tensor<1x2x2xi32>, tensor<4xi32>, tensor<2x2xi32>, tensor<4x4xi32>, tensor<4x1xi32>, tensor<4x4xi32>) {
  %list = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
  %row = arith.constant dense<[[1, 2, 3, 4]]> : tensor<1x4xi32>
  %splat = arith.constant dense<7> : tensor<1x4xi32>
  %0 = tt.expand_dims %list {axis = 0 : i32} : tensor<2x2xi32> -> tensor<1x2x2xi32>
  %1 = tt.reshape %list : tensor<2x2xi32> -> tensor<4xi32>
  %2 = tt.trans %list {order = array<i32: 1, 0>} : tensor<2x2xi32> -> tensor<2x2xi32>
  %3 = tt.broadcast %row : tensor<1x4xi32> -> tensor<4x4xi32>
  %4 = tt.trans %splat {order = array<i32: 1, 0>} : tensor<1x4xi32> -> tensor<4x1xi32>
  %5 = tt.broadcast %splat : tensor<1x4xi32> -> tensor<4x4xi32>
  tt.return %0, %1, %2, %3, %4, %5 : tensor<1x2x2xi32>, tensor<4xi32>, tensor<2x2xi32>, tensor<4x4xi32>, tensor<4x1xi32>, tensor<4x4xi32>
}

tt.func @broadcasts(%x: tensor<1x1xf32>) -> (tensor<1x1xf32>, tensor<4x8xf32>, tensor<4x2x1xf32>) {
  %same = tt.broadcast %x : tensor<1x1xf32> -> tensor<1x1xf32>
  %column = tt.broadcast %x : tensor<1x1xf32> -> tensor<4x1xf32>
  %twice = tt.broadcast %column : tensor<4x1xf32> -> tensor<4x8xf32>
  %block = tt.broadcast %x : tensor<1x1xf32> -> tensor<4x2xf32>
  %expanded = tt.expand_dims %block {axis = 2 : i32} : tensor<4x2xf32> -> tensor<4x2x1xf32>
  tt.return %same, %twice, %expanded : tensor<1x1xf32>, tensor<4x8xf32>, tensor<4x2x1xf32>
}

tt.func @reshapes(%x: tensor<8xf32>) -> (tensor<8xf32>, tensor<4x2xf32>, tensor<8xf32>, tensor<4x2xf32>) {
  %same = tt.reshape %x : tensor<8xf32> -> tensor<8xf32>
  %once = tt.reshape %x : tensor<8xf32> -> tensor<2x4xf32>
  %twice = tt.reshape %once : tensor<2x4xf32> -> tensor<4x2xf32>
  %back = tt.reshape %once : tensor<2x4xf32> -> tensor<8xf32>
  %kept = tt.reshape %once efficient_layout : tensor<2x4xf32> -> tensor<4x2xf32>
  tt.return %same, %twice, %back, %kept : tensor<8xf32>, tensor<4x2xf32>, tensor<8xf32>, tensor<4x2xf32>
}

tt.func @transposes(%x: tensor<2x4x8xf32>) -> (tensor<2x4x8xf32>, tensor<8x4x2xf32>, tensor<2x4x8xf32>) {
  %same = tt.trans %x {order = array<i32: 0, 1, 2>} : tensor<2x4x8xf32> -> tensor<2x4x8xf32>
  %once = tt.trans %x {order = array<i32: 1, 2, 0>} : tensor<2x4x8xf32> -> tensor<4x8x2xf32>
  %twice = tt.trans %once {order = array<i32: 1, 0, 2>} : tensor<4x8x2xf32> -> tensor<8x4x2xf32>
  %back = tt.trans %once {order = array<i32: 2, 0, 1>} : tensor<4x8x2xf32> -> tensor<2x4x8xf32>
  tt.return %same, %twice, %back : tensor<2x4x8xf32>, tensor<8x4x2xf32>, tensor<2x4x8xf32>
}

tt.func @pairs(%a: tensor<4xf32>, %b: tensor<4xf32>, %pairs: tensor<4x2xf32>) -> (tensor<4xf32>, tensor<4xf32>, tensor<4x2xf32>, tensor<4x2xf32>) {
  %joined = tt.join %a, %b : tensor<4xf32> -> tensor<4x2xf32>
  %c, %d = tt.split %joined : tensor<4x2xf32> -> tensor<4xf32>
  %left, %right = tt.split %pairs : tensor<4x2xf32> -> tensor<4xf32>
  %same = tt.join %left, %right : tensor<4xf32> -> tensor<4x2xf32>
  %swapped = tt.join %right, %left : tensor<4xf32> -> tensor<4x2xf32>
  tt.return %c, %d, %same, %swapped : tensor<4xf32>, tensor<4xf32>, tensor<4x2xf32>, tensor<4x2xf32>
}

tt.func @bitcasts(%x: f16) -> (f16, bf16, f16, i16) {
  %one = arith.constant 1.0 : f16
  %same = tt.bitcast %x : f16 -> f16
  %bits = tt.bitcast %x : f16 -> i16
  %twice = tt.bitcast %bits : i16 -> bf16
  %back = tt.bitcast %bits : i16 -> f16
  %constant = tt.bitcast %one : f16 -> i16
  tt.return %same, %twice, %back, %constant : f16, bf16, f16, i16
}

tt.func @floats(%x: f32) -> (f32, f8E5M2, tensor<4xf8E4M3FN>, f8E4M3FNUZ, f16) {
  %zero = arith.constant 0.0 : f32
  %negative = arith.constant -0.0 : f32
  %negatives = arith.constant dense<-0.0> : tensor<4xf32>
  %one = arith.constant 1.0 : f32
  %0 = tt.fp_to_fp %x : f32 -> f32
  %1 = tt.fp_to_fp %zero, rounding = rtne : f32 -> f8E5M2
  %2 = tt.fp_to_fp %negatives, rounding = rtz : tensor<4xf32> -> tensor<4xf8E4M3FN>
  %3 = tt.fp_to_fp %negative, rounding = rtne : f32 -> f8E4M3FNUZ
  %4 = tt.fp_to_fp %one, rounding = rtne : f32 -> f16
  tt.return %0, %1, %2, %3, %4 : f32, f8E5M2, tensor<4xf8E4M3FN>, f8E4M3FNUZ, f16
}

tt.func @pointers(%p: !tt.ptr<f32>, %n: i64, %ps: tensor<4x!tt.ptr<f32>>) -> (!tt.ptr<f32>, tensor<4x!tt.ptr<f32>>, !tt.ptr<f32>, !tt.ptr<i8>, !tt.ptr<f32>, !tt.ptr<f32>, !tt.ptr<f32>, !tt.ptr<f32>, tensor<4x!tt.ptr<f32>>) {
  %zero = arith.constant 0 : i32
  %zeros = arith.constant dense<0> : tensor<4xi64>
  %c6 = arith.constant 6 : i64
  %c-8 = arith.constant -8 : i64
  %c16 = arith.constant dense<16> : tensor<4xi64>
  %0 = tt.addptr %p, %zero : !tt.ptr<f32>, i32
  %1 = tt.addptr %ps, %zeros : tensor<4x!tt.ptr<f32>>, tensor<4xi64>
  %address = tt.ptr_to_int %p : !tt.ptr<f32> -> i64
  %2 = tt.int_to_ptr %address : i64 -> !tt.ptr<f32>
  %3 = tt.int_to_ptr %address : i64 -> !tt.ptr<i8>
  %aligned = arith.addi %address, %c-8 : i64
  %4 = tt.int_to_ptr %aligned : i64 -> !tt.ptr<f32>
  %unaligned = arith.addi %address, %c6 : i64
  %5 = tt.int_to_ptr %unaligned : i64 -> !tt.ptr<f32>
  %unknown = arith.addi %address, %n : i64
  %6 = tt.int_to_ptr %unknown : i64 -> !tt.ptr<f32>
  %c4 = arith.constant 4 : i64
  %scaled = arith.muli %n, %c4 : i64
  %sum = arith.addi %address, %scaled : i64
  %7 = tt.int_to_ptr %sum : i64 -> !tt.ptr<f32>
  %addresses = tt.ptr_to_int %ps : tensor<4x!tt.ptr<f32>> -> tensor<4xi64>
  %moved = arith.addi %addresses, %c16 : tensor<4xi64>
  %8 = tt.int_to_ptr %moved : tensor<4xi64> -> tensor<4x!tt.ptr<f32>>
  tt.return %0, %1, %2, %3, %4, %5, %6, %7, %8 : !tt.ptr<f32>, tensor<4x!tt.ptr<f32>>, !tt.ptr<f32>, !tt.ptr<i8>, !tt.ptr<f32>, !tt.ptr<f32>, !tt.ptr<f32>, !tt.ptr<f32>, tensor<4x!tt.ptr<f32>>
}

tt.func @masks(%p: tensor<2x!tt.ptr<f32>>, %x: tensor<2xf32>, %q: !tt.ptr<f32>, %y: f32) -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, f32) {
  %all = arith.constant dense<true> : tensor<2xi1>
  %none = arith.constant dense<false> : tensor<2xi1>
  %some = arith.constant dense<[true, false]> : tensor<2xi1>
  %true = arith.constant true
  %false = arith.constant false
  %0 = tt.load %p, %all, %x {isVolatile = true, note} : tensor<2x!tt.ptr<f32>>
  %1 = tt.load %p, %none, %x : tensor<2x!tt.ptr<f32>>
  %2 = tt.load %p, %none : tensor<2x!tt.ptr<f32>>
  %3 = tt.load %p, %some, %x : tensor<2x!tt.ptr<f32>>
  %4 = tt.load %q, %true : !tt.ptr<f32>
  %unused = tt.load %q : !tt.ptr<f32>
  %volatile = tt.load %q {isVolatile = true} : !tt.ptr<f32>
  tt.store %p, %x, %all {ignore_cta, note} : tensor<2x!tt.ptr<f32>>
  tt.store %p, %x, %none : tensor<2x!tt.ptr<f32>>
  tt.store %p, %x, %some : tensor<2x!tt.ptr<f32>>
  tt.store %q, %y, %true : !tt.ptr<f32>
  tt.store %q, %y, %false : !tt.ptr<f32>
  "tt.atomic_store"(%p, %x, %all) <{sem = 1 : i32, scope = 1 : i32}> : (tensor<2x!tt.ptr<f32>>, tensor<2xf32>, tensor<2xi1>) -> ()
  "tt.atomic_store"(%p, %x, %none) <{sem = 1 : i32, scope = 1 : i32}> : (tensor<2x!tt.ptr<f32>>, tensor<2xf32>, tensor<2xi1>) -> ()
  "tt.atomic_store"(%p, %x, %none) <{sem = 3 : i32, scope = 1 : i32}> : (tensor<2x!tt.ptr<f32>>, tensor<2xf32>, tensor<2xi1>) -> ()
  "tt.atomic_store"(%q, %y, %true) <{sem = 3 : i32, scope = 1 : i32}> : (!tt.ptr<f32>, f32, i1) -> ()
  "tt.atomic_store"(%q, %y, %false) <{sem = 1 : i32, scope = 1 : i32}> : (!tt.ptr<f32>, f32, i1) -> ()
  tt.return %0, %1, %2, %3, %4 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, f32
}

tt.func @annotations(%x: i32) -> (i32, i32) {
  %empty = tt.annotate %x : i32
  %hint = tt.annotate %x {tt.divisibility = 16 : i32} : i32
  tt.return %empty, %hint : i32, i32
}

tt.func @barriers() {
  gpu.barrier scope <subgroup>
  gpu.barrier
  gpu.barrier
  tt.return
}

tt.func @atomics(%p: !tt.ptr<i32>, %x: i32, %xs: tensor<2xi32>) -> (i32, i32, i32, i32, tensor<2xi32>) {
  %true = arith.constant true
  %false = arith.constant false
  %all = arith.constant dense<true> : tensor<2xi1>
  %0 = tt.atomic_rmw add, relaxed, gpu, %p, %x, %true : (!tt.ptr<i32>, i32, i1) -> i32
  %1 = tt.atomic_rmw add, relaxed, gpu, %p, %x, %false : (!tt.ptr<i32>, i32, i1) -> i32
  %2 = tt.atomic_load relaxed, gpu, %p, %true : (!tt.ptr<i32>, i1) -> i32
  %3 = tt.atomic_load relaxed, gpu, %p, %false : (!tt.ptr<i32>, i1) -> i32
  %4 = tt.histogram %xs, %all : tensor<2xi32> -> tensor<2xi32>
  tt.return %0, %1, %2, %3, %4 : i32, i32, i32, i32, tensor<2xi32>
}

tt.func @expanded_reshapes(%x: tensor<8xf32>) -> (tensor<8xf32>, tensor<4x2xf32>, tensor<1x2x4xf32>, tensor<8xf32>) {
  %column = tt.expand_dims %x {axis = 1 : i32} : tensor<8xf32> -> tensor<8x1xf32>
  %back = tt.reshape %column : tensor<8x1xf32> -> tensor<8xf32>
  %other = tt.reshape %column : tensor<8x1xf32> -> tensor<4x2xf32>
  %block = tt.reshape %x : tensor<8xf32> -> tensor<2x4xf32>
  %expanded = tt.expand_dims %block {axis = 0 : i32} : tensor<2x4xf32> -> tensor<1x2x4xf32>
  %kept = tt.reshape %column efficient_layout : tensor<8x1xf32> -> tensor<8xf32>
  tt.return %back, %other, %expanded, %kept : tensor<8xf32>, tensor<4x2xf32>, tensor<1x2x4xf32>, tensor<8xf32>
}
