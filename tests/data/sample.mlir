// A little of everything that bytecode encodes in its own way. The `sample.v*.mlirbc` beside it are
// what MLIR 24 writes for it.
module @sample {
  func.func @f(%flag: i1, %x: memref<4x?xf32, strided<[?, 1], offset: 2>, 3>, %n: i32) -> i32 {
    %0 = arith.addi %n, %n overflow<nsw> : i32
    %1 = scf.for %i = %n to %0 step %n iter_args(%sum = %0) -> (i32) : i32 {
      %next = arith.muli %sum, %0 : i32
      scf.yield %next : i32
    }
    %2 = memref.alloc() : memref<2xbf16>
    cf.cond_br %flag, ^late, ^early(%1 : i32)
  ^use:
    return %3 : i32
  ^late:
    %3 = arith.constant -7 : i32
    cf.br ^use
  ^early(%y: i32):
    return %y : i32
  }
  "t.types"() {a = [tf32, f8E4M3FN, f4E2M1FN, si7, complex<f16>, tuple<none, index>, vector<[4]x2xi8>,
                    tensor<*xf80>, tensor<?xf128, "e">, memref<*xi1, 1>, !tt.ptr<f16>, !t.opaque<1>]} : () -> ()
  "t.numbers"() {a = [-3 : i7, -2 : i130, 0 : i0, 1.5 : bf16, -0.1 : f128, array<i1: true, false>,
                      dense<[true, false, true]> : tensor<3xi1>, dense<true> : tensor<20xi1>,
                      dense<0> : tensor<2xi0>, dense<["a", "b"]> : tensor<2x!t.s>,
                      sparse<[[1]], [2.0]> : tensor<3xf32>, dense_resource<blob> : tensor<4xi8>]} : () -> ()
  "t.others"() {a = [affine_map<(d0, d1)[s0] -> (d0 + s0 * 3, d1 floordiv 5, d1 ceildiv 7, d0 mod 9)>,
                     affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d1)>,
                     affine_set<(d0)[s0] : (d0 >= 0, s0 - 2 == 0)>, @a::@b, "s" : i32, distinct[0]<1>,
                     loc(fused<"m">["f":1:2 to 3:4, callsite("n"("g":5:6) at unknown)])]} : () -> ()
}
{-# dialect_resources: {builtin: {blob: "0x40000000DEADBEEF"}} #-}
