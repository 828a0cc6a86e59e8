// RUN: smalti-opt %s --sccp --allow-unregistered-dialect | diff %S/kernels.out.mlir -

tt.func private @width(%n: i32) -> i32 {
  %0 = arith.addi %n, %n : i32
  tt.return %0 : i32
}

// The combiner's arguments are elements, which nothing is forwarded to.
tt.func public @triton(%out: !tt.ptr<i32>) {
  %two = arith.constant 2 : i32
  %width = tt.call @width(%two) : (i32) -> i32
  %tile = tt.splat %width : i32 -> tensor<8xi32>
  %sum = "tt.reduce"(%tile) <{axis = 0 : i32}> ({
  ^bb0(%a: i32, %b: i32):
    %0 = arith.addi %a, %b : i32
    tt.reduce.return %0 : i32
  }) : (tensor<8xi32>) -> i32
  tt.store %out, %sum : !tt.ptr<i32>
  tt.return
}

// The verifier lets the last region yield another type than its result's.
func.func @tpu() -> (i32, i32, f32) {
  %one = arith.constant 1 : i32
  %scoped = "tpu.region"() ({
    %two = arith.addi %one, %one : i32
    tpu.yield %two : i32
  }) : () -> i32
  %traced = "tpu.trace"() <{level = 10 : i32, message = "span"}> ({
    tpu.yield %scoped : i32
  }) : () -> i32
  %mismatched = "tpu.region"() ({
    tpu.yield %one : i32
  }) : () -> f32
  return %scoped, %traced, %mismatched : i32, i32, f32
}
