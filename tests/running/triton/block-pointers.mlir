// Each part also runs after it is written for a release without block pointers.

// A 2x3 matrix, seen through a 4x4 block that starts above and to the left of it.
// arguments: [1,2,3,4,5,6] 16[9] 16[9]
// argument 1: [0,0,0,0,0,1,2,3,0,4,5,6,0,0,0,0]
// argument 2: [NaN,NaN,NaN,9,1,2,3,9,4,5,6,9,NaN,NaN,NaN,9]
tt.func public @padding(%in: !tt.ptr<f32>, %zeros: !tt.ptr<f32>, %nans: !tt.ptr<f32>) {
  %one = arith.constant 1 : i64
  %two = arith.constant 2 : i64
  %three = arith.constant 3 : i64
  %four = arith.constant 4 : i64
  %back = arith.constant -1 : i32
  %stay = arith.constant 0 : i32
  %on = arith.constant 1 : i32
  %from = tt.make_tensor_ptr %in, [%two, %three], [%three, %one], [%back, %back] {order = array<i32: 1, 0>} : <tensor<4x4xf32>>
  %a = tt.load %from {boundaryCheck = array<i32: 0, 1>, padding = 1 : i32} : !tt.ptr<tensor<4x4xf32>>
  %to = tt.make_tensor_ptr %zeros, [%four, %four], [%four, %one], [%stay, %stay] {order = array<i32: 1, 0>} : <tensor<4x4xf32>>
  tt.store %to, %a : !tt.ptr<tensor<4x4xf32>>
  %moved = tt.advance %from, [%stay, %on] : <tensor<4x4xf32>>
  %b = tt.load %moved {boundaryCheck = array<i32: 0, 1>, padding = 2 : i32} : !tt.ptr<tensor<4x4xf32>>
  %narrow = tt.make_tensor_ptr %nans, [%four, %three], [%four, %one], [%stay, %stay] {order = array<i32: 1, 0>} : <tensor<4x4xf32>>
  tt.store %narrow, %b {boundaryCheck = array<i32: 1>} : !tt.ptr<tensor<4x4xf32>>
  tt.return
}

// -----

// The strides transpose, and a dimension that is not checked reads past its size.
// arguments: [1,2,3,4,5,6,7,8] 8[0]
// argument 1: [1,3,5,7,2,4,6,8]
tt.func public @strides(%in: !tt.ptr<i8>, %out: !tt.ptr<i8>) {
  %one = arith.constant 1 : i64
  %two = arith.constant 2 : i64
  %four = arith.constant 4 : i64
  %at = arith.constant 0 : i32
  %from = tt.make_tensor_ptr %in, [%one, %one, %one], [%one, %one, %two], [%at, %at, %at] {order = array<i32: 0, 1, 2>} : <tensor<2x1x4xi8>>
  %to = tt.make_tensor_ptr %out, [%two, %one, %four], [%four, %four, %one], [%at, %at, %at] {order = array<i32: 2, 1, 0>} : <tensor<2x1x4xi8>>
  %block = tt.load %from {boundaryCheck = array<i32: 1>} : !tt.ptr<tensor<2x1x4xi8>>
  tt.store %to, %block : !tt.ptr<tensor<2x1x4xi8>>
  tt.return
}

// -----

// Two rounds of the first loop, the branch, the choice and the call each move on by one.
// arguments: [0,1,2,3,4,5,6,7,8,9] 2[0] 1
// argument 1: [8,9]
!block = !tt.ptr<tensor<2xi32>>
tt.func private @step(%p: !block) -> !block {
  %c1 = arith.constant 1 : i32
  %next = tt.advance %p, [%c1] : !block
  cf.br ^exit(%next : !block)
^unreachable:
  %poison = ub.poison : !block
  cf.br ^exit(%poison : !block)
^exit(%result: !block):
  tt.return %result : !block
}
tt.func public @carried(%in: !tt.ptr<i32>, %out: !tt.ptr<i32>, %yes: i1) {
  %one = arith.constant 1 : i64
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %c3 = arith.constant 3 : i32
  %start = tt.make_tensor_ptr %in, [%one], [%one], [%c0] {order = array<i32: 0>} : !block
  %to = tt.make_tensor_ptr %out, [%one], [%one], [%c0] {order = array<i32: 0>} : !block
  %poison = ub.poison : !block
  %a:2 = scf.for %i = %c0 to %c2 step %c1 iter_args(%p = %start, %last = %poison) -> (!block, !block) : i32 {
    %next = tt.advance %p, [%c1] : !block
    %unused = tt.advance %last, [%c1] : !block
    scf.yield %next, %next : !block, !block
  }
  %b = scf.if %yes -> !block {
    %next = tt.advance %a#1, [%c1] : !block
    scf.yield %next : !block
  } else {
    scf.yield %to : !block
  }
  %further = tt.advance %b, [%c1] : !block
  %c = arith.select %yes, %further, %to : !block
  %d = tt.call @step(%c) : (!block) -> !block
  // This loop moves on by three.
  %e:2 = scf.while (%p = %d, %n = %c0) : (!block, i32) -> (!block, i32) {
    %goes_on = arith.cmpi slt, %n, %c3 : i32
    scf.condition(%goes_on) %p, %n : !block, i32
  } do {
  ^bb0(%p: !block, %n: i32):
    %next = tt.advance %p, [%c1] : !block
    %count = arith.addi %n, %c1 : i32
    scf.yield %next, %count : !block, i32
  }
  %values = tt.load %e#0 : !block
  tt.store %to, %values : !block
  tt.return
}

// -----

// arguments: [1,2,3] 3
tt.func public @unchecked(%in: !tt.ptr<i32>, %size: i64) {
  %one = arith.constant 1 : i64
  %at = arith.constant 0 : i32
  %p = tt.make_tensor_ptr %in, [%size], [%one], [%at] {order = array<i32: 0>} : <tensor<4xi32>>
  // fault: out-of-bounds
  %values = tt.load %p : !tt.ptr<tensor<4xi32>>
  tt.store %p, %values {boundaryCheck = array<i32: 0>} : !tt.ptr<tensor<4xi32>>
  tt.return
}

// -----

// arguments: [1,2,3,4] 3
tt.func public @no_padding(%in: !tt.ptr<i32>, %size: i64) {
  %one = arith.constant 1 : i64
  %at = arith.constant 0 : i32
  %p = tt.make_tensor_ptr %in, [%size], [%one], [%at] {order = array<i32: 0>} : <tensor<4xi32>>
  // fault: undefined-value
  %values = tt.load %p {boundaryCheck = array<i32: 0>} : !tt.ptr<tensor<4xi32>>
  tt.store %p, %values : !tt.ptr<tensor<4xi32>>
  tt.return
}
