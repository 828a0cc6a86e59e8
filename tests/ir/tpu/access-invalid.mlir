// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f(%buf3: memref<1x16x128xf32, #tpu.memory_space<vmem>>, %i: index, %j: index) {
  // expected-error @below {{a memref of rank 3 needs as many indices}}
  tpu.shuffled_load %buf3[%i, %j] <sublane_mask = [true, true, true, true, true, true, true, true], sublane_offsets = [0, 1, 2, 3, 4, 5, 6, 7]> : memref<1x16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
  return
}

// -----

func.func @f(%buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %i: index, %j: index) {
  // expected-error @below {{`sublane_mask` needs an entry for each of 8 sublanes}}
  tpu.shuffled_load %buf[%i, %j] <sublane_mask = [true], sublane_offsets = [0, 1, 2, 3, 4, 5, 6, 7]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
  return
}

// -----

func.func @f(%buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %i: index, %j: index) {
  // expected-error @below {{`sublane_offsets` needs an entry for each of 8 sublanes}}
  tpu.shuffled_load %buf[%i, %j] <sublane_mask = [true, true, true, true, true, true, true, true], sublane_offsets = [0]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
  return
}

// -----

func.func @f(%buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %i: index, %j: index, %f: vector<8x128xf32>) {
  // expected-error @below {{`sublane_offsets` needs an entry for each of 8 sublanes}}
  tpu.shuffled_store %buf[%i, %j], %f <sublane_mask = [true, true, true, true, true, true, true, true], sublane_offsets = [0]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
  return
}

// -----

func.func @f(%a: memref<8x128xf32>, %b: vector<1xf32>, %i: index) {
  // expected-error @below {{the vector must have the memref's rank, 2}}
  tpu.shuffled_store %a[%i, %i], %b <sublane_mask = [true], sublane_offsets = [0]> : memref<8x128xf32>, vector<1xf32>
  return
}

// -----

func.func @f(%bufh: memref<16x128xbf16, #tpu.memory_space<vmem>>, %i: index, %j: index, %m: vector<8x128xi1>) {
  // expected-error @below {{a mask needs elements of 32 bits}}
  tpu.vector_load %bufh[%i, %j] masked %m <strides = []> : memref<16x128xbf16, #tpu.memory_space<vmem>>, vector<8x128xbf16>, vector<8x128xi1>
  return
}

// -----

func.func @f(%hbm: memref<16x128xf32, #tpu.memory_space<hbm>>, %i: index, %j: index) {
  // expected-error @below {{the memref must be in `vmem`}}
  tpu.vector_load %hbm[%i, %j] <strides = []> : memref<16x128xf32, #tpu.memory_space<hbm>>, vector<8x128xf32>,
  return
}

// -----

func.func @f(%buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %i: index, %j: index) {
  // expected-error @below {{`strides` must be empty; the strided load and store take them}}
  tpu.vector_load %buf[%i, %j] <strides = [2, 1]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>,
  return
}

// -----

func.func @f(%a: memref<8x128xf32>, %c: vector<4x128xi1>, %i: index) {
  // expected-error @below {{the mask must broadcast to the shape of}}
  tpu.vector_load %a[%i, %i] masked %c <strides = []> : memref<8x128xf32>, vector<8x128xf32>, vector<4x128xi1>
  return
}

// -----

func.func @f(%buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %i: index, %j: index, %w: vector<8x128xi32>) {
  // expected-error @below {{the vector must have the elements of}}
  tpu.vector_store %buf[%i, %j], %w <strides = []> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xi32>,
  return
}

// -----

func.func @f(%buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %i: index, %f: vector<8x128xf32>) {
  // expected-error @below {{a memref of rank 2 needs as many indices}}
  tpu.vector_store %buf[%i], %f <strides = []> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>,
  return
}

// -----

func.func @f(%buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %i: index, %j: index, %f: vector<8x128xf32>, %mrow: vector<1x128xi1>) {
  // expected-error @below {{the mask must have the shape of}}
  tpu.vector_store %buf[%i, %j], %f masked %mrow <strides = []> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, vector<1x128xi1>
  return
}

// -----

func.func @f(%smem: memref<16x128xf32, #tpu.memory_space<smem>>, %i: index, %j: index, %f: vector<8x128xf32>) {
  // expected-error @below {{the memref must be in `vmem`}}
  tpu.vector_store %smem[%i, %j], %f <strides = []> : memref<16x128xf32, #tpu.memory_space<smem>>, vector<8x128xf32>,
  return
}

// -----

func.func @f(%buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %i: index, %j: index, %f: vector<8x128xf32>) {
  // expected-error @below {{`strides` must be empty; the strided load and store take them}}
  tpu.vector_store %buf[%i, %j], %f <strides = [2, 1]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>,
  return
}

// -----

func.func @f(%buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %i: index) {
  // expected-error @below {{a memref of rank 2 needs as many indices}}
  tpu.strided_load %buf[%i] <strides = [1, 1]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
  return
}

// -----

func.func @f(%buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %i: index, %j: index) {
  // expected-error @below {{a memref of rank 2 needs as many strides}}
  tpu.strided_load %buf[%i, %j] <strides = [1]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
  return
}

// -----

func.func @f(%a: memref<8x128xf32>, %i: index) {
  // expected-error @below {{each stride must be at least 0}}
  tpu.strided_load %a[%i, %i] <strides = [1, -1]> : memref<8x128xf32>, vector<8x128xf32>
  return
}

// -----

func.func @f(%buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %i: index, %j: index, %lf: vector<8xf32>) {
  // expected-error @below {{the vector must have the memref's rank, 2}}
  tpu.strided_store %buf[%i, %j], %lf <strides = [1, 1]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8xf32>
  return
}

// -----

func.func @f(%buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %i: index, %j: index, %f: vector<8x128xf32>) {
  // expected-error @below {{each stride must be at least 1}}
  tpu.strided_store %buf[%i, %j], %f <strides = [0, 1]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
  return
}

// -----

func.func @f(%buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %li: vector<8xi32>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{a memref of rank 2 needs as many indices}}
  tpu.vector_load_idx %buf[%li] : memref<16x128xf32, #tpu.memory_space<vmem>>[vector<8xi32>], vector<8xf32>,
  return
}

// -----

func.func @f(%line: memref<64xf32, #tpu.memory_space<vmem>>, %li16: vector<16xi32>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{each index must have the shape of}}
  tpu.vector_load_idx %line[%li16] : memref<64xf32, #tpu.memory_space<vmem>>[vector<16xi32>], vector<8xf32>,
  return
}

// -----

func.func @f(%buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %li: vector<8xi32>, %lf: vector<8xf32>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{a memref of rank 2 needs as many indices}}
  tpu.vector_store_idx %buf[%li], %lf : memref<16x128xf32, #tpu.memory_space<vmem>>[vector<8xi32>], vector<8xf32>,
  return
}

// -----

func.func @f(%line: memref<64xf32, #tpu.memory_space<vmem>>, %li16: vector<16xi32>, %lf: vector<8xf32>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{each index must have the shape of}}
  tpu.vector_store_idx %line[%li16], %lf : memref<64xf32, #tpu.memory_space<vmem>>[vector<16xi32>], vector<8xf32>,
  return
}

// -----

func.func @f(%line: memref<64xf32, #tpu.memory_space<vmem>>, %i: index, %lm: vector<8xi1>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{the vector must have the elements of}}
  tpu.vector_expand_load %line[%i], %lm <expand_dim = 0> : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xi32>, vector<8xi1>
  return
}

// -----

func.func @f(%line: memref<64xf32, #tpu.memory_space<vmem>>, %i: index, %j: index, %lm: vector<8xi1>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{a memref of rank 1 needs as many indices}}
  tpu.vector_expand_load %line[%i, %j], %lm <expand_dim = 0> : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<8xi1>
  return
}

// -----

func.func @f(%a: memref<8x128xf32>, %c: vector<8x256xi1>, %i: index) {
  // expected-error @below {{dimension 1 of the vector must be at most 128}}
  tpu.vector_expand_load %a[%i, %i], %c <expand_dim = 0> : memref<8x128xf32>, vector<8x256xf32>, vector<8x256xi1>
  return
}

// -----

func.func @f(%line: memref<64xf32, #tpu.memory_space<vmem>>, %i: index, %lf: vector<8xf32>, %lm: vector<8xi1>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{a vector of rank 1 has no dimension 1}}
  tpu.vector_compress_store %line[%i], %lf, %lm <compress_dim = 1> : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<8xi1>
  return
}

// -----

func.func @f(%line: memref<64xf32, #tpu.memory_space<vmem>>, %i: index, %lf: vector<8xf32>, %lm16: vector<16xi1>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{the mask must have the shape of}}
  tpu.vector_compress_store %line[%i], %lf, %lm16 <compress_dim = 0> : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<16xi1>
  return
}

// -----

func.func @f(%buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %i: index, %j: index, %lf: vector<8xf32>, %lm: vector<8xi1>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{the vector must have the memref's rank, 2}}
  tpu.vector_compress_store %buf[%i, %j], %lf, %lm <compress_dim = 0> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<8xi1>
  return
}

// -----

func.func @f(%a: memref<8x128xf32>, %b: vector<8x256xf32>, %c: vector<8x256xi1>, %i: index) {
  // expected-error @below {{dimension 1 of the vector must be at most 128}}
  tpu.vector_compress_store %a[%i, %i], %b, %c <compress_dim = 0> : memref<8x128xf32>, vector<8x256xf32>, vector<8x256xi1>
  return
}

// -----

func.func @f(%line: memref<64xf32, #tpu.memory_space<vmem>>, %i: index, %lm: vector<8xi1>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{the vector must have the elements of}}
  tpu.expand_load_vreg %line[%i], %lm : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xi32>, vector<8xi1>
  return
}

// -----

func.func @f(%line: memref<64xf32, #tpu.memory_space<vmem>>, %i: index, %lm16: vector<16xi1>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{the mask must be as long as the first dimension of}}
  tpu.expand_load_vreg %line[%i], %lm16 : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<16xi1>
  return
}

// -----

func.func @f(%line: memref<64xf32, #tpu.memory_space<vmem>>, %i: index, %li: vector<8xi32>, %lm: vector<8xi1>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{the vector must have the elements of}}
  tpu.compress_store_vreg %line[%i], %li, %lm : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xi32>, vector<8xi1>
  return
}

// -----

func.func @f(%line: memref<64xf32, #tpu.memory_space<vmem>>, %i: index, %j: index, %lf: vector<8xf32>, %lm: vector<8xi1>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{a memref of rank 1 needs as many indices}}
  tpu.compress_store_vreg %line[%i, %j], %lf, %lm : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<8xi1>
  return
}

// -----

func.func @f(%line: memref<64xf32, #tpu.memory_space<vmem>>, %i: index, %lf: vector<8xf32>, %lm16: vector<16xi1>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{the mask must be as long as the first dimension of}}
  tpu.compress_store_vreg %line[%i], %lf, %lm16 : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<16xi1>
  return
}

// -----

func.func @f(%lineh_hbm: memref<64xf32, #tpu.memory_space<hbm>>, %i: index, %lf: vector<8xf32>, %lm: vector<8xi1>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{the memref must be in `vmem`}}
  tpu.compress_store_vreg %lineh_hbm[%i], %lf, %lm : memref<64xf32, #tpu.memory_space<hbm>>, vector<8xf32>, vector<8xi1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{none of them empty}}
  tpu.alloca_union [0, 1] : memref<8xf32, #tpu.memory_space<vmem>>
  return
}

// -----

func.func @f() {
  // expected-error @below {{the groups hold 2 buffers, but the op has 1 result}}
  tpu.alloca_union [2] : memref<8xf32, #tpu.memory_space<vmem>>
  return
}

// -----

func.func @f() {
  // expected-error @below {{needs a static shape}}
  tpu.alloca_union [1] : memref<?xf32, #tpu.memory_space<vmem>>
  return
}

// -----

func.func @f() {
  // expected-error @below {{must hold integers or floats}}
  tpu.alloca_union [1] : memref<8xindex, #tpu.memory_space<vmem>>
  return
}

// -----

func.func @f() {
  // expected-error @below {{must be in `vmem` or `smem`}}
  tpu.alloca_union [1] : memref<8xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{must be in one memory}}
  tpu.alloca_union [1, 1] : memref<8xf32, #tpu.memory_space<vmem>>, memref<8xf32, #tpu.memory_space<smem>>
  return
}

// -----

func.func @f(%m: memref<8xf32, #tpu.memory_space<vmem>>, %i: vector<4xi32>, %x: vector<8xf32>) {
  // expected-error @below {{each index must have the shape of}}
  tpu.vector_load_store_idx_add %m[%i], %x : memref<8xf32, #tpu.memory_space<vmem>>[vector<4xi32>], vector<8xf32>,
  return
}

// -----

func.func @f(%m: memref<8xf32, #tpu.memory_space<vmem>>, %i: index, %k: vector<8x2xi1>) {
  // expected-error @below {{of rank 1}}
  tpu.load %m[%i] sublanes %k : memref<8xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<8x2xi1>
  return
}
