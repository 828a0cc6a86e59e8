// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

tt.func @f() {
  // expected-error @below {{partition #0 has 3}}
  ttg.warp_specialize() default { ttg.warp_yield } partition0() num_warps(3) { ttg.warp_return } : () -> ()
  tt.return
}

// -----

tt.func @f() {
  // expected-error @below {{expected `partition0` or `:`}}
  ttg.warp_specialize() default { ttg.warp_yield } partition1() num_warps(1) { ttg.warp_return } : () -> ()
  tt.return
}

// -----

tt.func @f(%a: i32) {
  // expected-error @below {{one for each capture}}
  ttg.warp_specialize(%a) default { ttg.warp_yield } : () -> ()
  tt.return
}

// -----

tt.func @f() {
  // expected-error @below {{expected a function type}}
  ttg.warp_specialize() default { ttg.warp_yield } : i32
  tt.return
}

// -----

tt.func @f(%a: i32) {
  // expected-error @below {{must take the captures}}
  ttg.warp_specialize(%a) default { ttg.warp_yield } partition0(%x: f32) num_warps(1) { ttg.warp_return } : (i32) -> ()
  tt.return
}

// -----

tt.func @f() {
  // expected-error @below {{must give the results of its parent}}
  %0 = ttg.warp_specialize() default { ttg.warp_yield } : () -> i32
  tt.return
}

// -----

tt.func @f() {
  // expected-error @below {{`warpGroupStartIds` needs 1 number}}
  ttg.warp_specialize() attributes {warpGroupStartIds = array<i32: 4, 8>} default { ttg.warp_yield } partition0() num_warps(1) { ttg.warp_return } : () -> ()
  tt.return
}

// -----

tt.func @f() {
  // expected-error @below {{`partitionNumWarps` needs 0 numbers}}
  "ttg.warp_specialize"() <{partitionNumWarps = array<i32: 4>}> ({ ttg.warp_yield }, { "ttg.warp_specialize.partitions"() : () -> () }) : () -> ()
  tt.return
}

// -----

tt.func @f() {
  // expected-error @below {{must hold a `ttg.warp_specialize.partitions`}}
  "ttg.warp_specialize"() <{partitionNumWarps = array<i32>}> ({ ttg.warp_yield }, { ttg.warp_yield }) : () -> ()
  tt.return
}

// -----

tt.func @f() {
  // expected-error @below {{inside another}}
  ttg.warp_specialize() default { ttg.warp_specialize() default { ttg.warp_yield } : () -> () ttg.warp_yield } : () -> ()
  tt.return
}

// -----

tt.func @f(%a: i32) {
  // expected-error @below {{isolated}}
  ttg.warp_specialize() default { ttg.warp_yield } partition0() num_warps(1) { %0 = arith.addi %a, %a : i32 ttg.warp_return } : () -> ()
  tt.return
}

// -----

tt.func @f() attributes {"ttg.num-warps" = 2 : i32} {
  // expected-error @below {{a multiple of 4 warps, but has 2}}
  ttg.warp_specialize() default { ttg.warp_yield } : () -> ()
  tt.return
}
