// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

#line = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%p: !tt.ptr<f16>, %o: tensor<128xi32, #line>) {
    // expected-error @below {{but the pointer is}}
    %0 = amdg.buffer_load %p[%o] : !tt.ptr<f16> -> tensor<128xf32, #line>
    tt.return
  }
}

// -----

#line = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%p: !tt.ptr<f32, "constant">, %o: tensor<128xi32, #line>, %v: tensor<128xf32, #line>) {
    // expected-error @below {{only to global memory}}
    amdg.buffer_store %v, %p[%o] : !tt.ptr<f32, "constant"> -> tensor<128xf32, #line>
    tt.return
  }
}

// -----

#line = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%p: !tt.ptr<f16>, %o: tensor<128xi32, #line>, %v: tensor<128xf32, #line>) {
    // expected-error @below {{but the pointer is}}
    %0 = amdg.buffer_atomic_rmw fadd, relaxed, gpu, %v, %p[%o] : !tt.ptr<f16> -> tensor<128xf32, #line>
    tt.return
  }
}

// -----

#line = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%p: !tt.ptr<f32, "constant">, %o: tensor<128xi32, #line>, %v: tensor<128xf32, #line>) {
    // expected-error @below {{only to global memory}}
    %0 = amdg.buffer_atomic_cas relaxed, gpu, %v, %v, %p[%o] : !tt.ptr<f32, "constant"> -> tensor<128xf32, #line>
    tt.return
  }
}

// -----

#line = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%p: !tt.ptr<f16>, %o: tensor<128xi32, #line>, %l: !ttg.memdesc<128xf32, #flat, #smem, mutable>) {
    // expected-error @below {{but the pointer is}}
    %0 = amdg.buffer_load_to_local %p[%o] into %l : !tt.ptr<f16>[tensor<128xi32, #line>] -> !ttg.memdesc<128xf32, #flat, #smem, mutable>
    tt.return
  }
}

// -----

#line = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%p: !tt.ptr<f32>, %o: tensor<128xi32, #line>, %v: tensor<128xf32>, %l: !ttg.memdesc<128xf32, #flat, #smem, mutable>) {
    // expected-error @below {{the layout of the offsets}}
    %0 = amdg.buffer_load_to_local %p[%o] other = %v into %l : !tt.ptr<f32>[tensor<128xi32, #line>] tensor<128xf32> -> !ttg.memdesc<128xf32, #flat, #smem, mutable>
    tt.return
  }
}

// -----

#line = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx1250"} {
  tt.func @f(%p: !tt.ptr<f32>, %o: tensor<128xi32, #line>, %l: !ttg.memdesc<128xf32, #flat, #smem, mutable>) {
    // expected-error @below {{only gfx942 and gfx950}}
    %0 = amdg.buffer_load_to_local %p[%o] into %l : !tt.ptr<f32>[tensor<128xi32, #line>] -> !ttg.memdesc<128xf32, #flat, #smem, mutable>
    tt.return
  }
}
