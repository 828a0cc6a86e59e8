// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Pointers, descriptors and packed floats.
module {
  tt.func private @pointers(!tt.ptr<f32>, !tt.ptr<ui8>, !tt.ptr<i8, "constant">, !tt.ptr<i8, "descriptor">, tensor<4x!tt.ptr<i1>>)
  tt.func private @descriptors(!tt.tensordesc<f32>, !tt.tensordesc<3x5xsi8>, !tt.tensordesc<4x!tt.ptr<f32>>, !tt.tensordesc<8x8xf16, "layout">)
  tt.func private @packed(!tt.fp4e2m1x2, !tt.ptr<!tt.fp4e2m1x2>, tensor<8x!tt.fp4e2m1x2>)
}
