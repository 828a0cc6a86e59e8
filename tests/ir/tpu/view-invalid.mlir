// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f(%buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %n: i32) {
  // expected-error @below {{a memref of rank 2 needs as many offsets}}
  tpu.memref_slice %buf[%n] : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.memory_space<vmem>>
  return
}

// -----

func.func @f(%hbm: memref<16x128xf32, #tpu.memory_space<hbm>>, %n: i32, %dev: i32) {
  // expected-error @below {{the result must be in the memory space of}}
  tpu.memref_slice %hbm[%n, %dev] : memref<16x128xf32, #tpu.memory_space<hbm>> -> memref<8x128xf32, #tpu.memory_space<vmem>>
  return
}

// -----

func.func @f(%tiled: memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>, %n: i32, %dev: i32) {
  // expected-error @below {{the result must have a tiled layout exactly if the input has one}}
  tpu.memref_slice %tiled[%n, %dev] : memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.memory_space<vmem>>
  return
}

// -----

func.func @f(%a: memref<8x128xf32>, %n: i32) {
  // expected-error @below {{the result's type calls for 1 dynamic size}}
  tpu.memref_slice %a[%n, %n] : memref<8x128xf32> -> memref<?x128xf32>
  return
}

// -----

func.func @f(%a: memref<8xi32, #tpu.memory_space<semaphore_mem>>, %n: i32) {
  // expected-error @below {{a memref in `semaphore_mem` must hold semaphores}}
  tpu.memref_slice %a[%n] : memref<8xi32, #tpu.memory_space<semaphore_mem>> -> memref<1xi32, #tpu.memory_space<semaphore_mem>>
  return
}

// -----

func.func @f(%a: memref<128xf32, #tpu.tiled<(8,128),[1]>>, %n: i32) {
  // expected-error @below {{the input's tile has more dimensions than the input}}
  tpu.memref_slice %a[%n] : memref<128xf32, #tpu.tiled<(8,128),[1]>> -> memref<128xf32, #tpu.tiled<(8,128),[1]>>
  return
}

// -----

func.func @f(%stripes: memref<8x128xi32, #tpu.memory_space<vmem_shared>>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{operands and results must have one element type}}
  tpu.shared_memref_slice %stripes : memref<8x128xi32, #tpu.memory_space<vmem_shared>> -> memref<8x8xf32, #tpu.memory_space<vmem>>
  return
}

// -----

func.func @f(%stripes: memref<8x128xi32, #tpu.memory_space<vmem_shared>>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{with the last size evenly divided}}
  tpu.shared_memref_slice %stripes : memref<8x128xi32, #tpu.memory_space<vmem_shared>> -> memref<4x8xi32, #tpu.memory_space<vmem>>
  return
}

// -----

func.func @f(%bufi: memref<16x128xi32, #tpu.memory_space<vmem>>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{the input must be in `vmem_shared`}}
  tpu.shared_memref_slice %bufi : memref<16x128xi32, #tpu.memory_space<vmem>> -> memref<16x8xi32, #tpu.memory_space<vmem>>
  return
}

// -----

func.func @f(%a: memref<128xf32, #tpu.memory_space<vmem_shared>>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{the result must be in the subcore's `vmem`}}
  tpu.shared_memref_slice %a : memref<128xf32, #tpu.memory_space<vmem_shared>> -> memref<8xf32, #tpu.memory_space<smem>>
  return
}

// -----

func.func @f(%buf3: memref<1x16x128xf32, #tpu.memory_space<vmem>>) {
  // expected-error @below {{operands and results must have one element type}}
  tpu.memref_squeeze %buf3 : memref<1x16x128xf32, #tpu.memory_space<vmem>> -> memref<16x128xi32, #tpu.memory_space<vmem>>
  return
}

// -----

func.func @f(%buf3: memref<1x16x128xf32, #tpu.memory_space<vmem>>) {
  // expected-error @below {{the result must be in the memory space of}}
  tpu.memref_squeeze %buf3 : memref<1x16x128xf32, #tpu.memory_space<vmem>> -> memref<16x128xf32, #tpu.memory_space<hbm>>
  return
}

// -----

func.func @f(%buf: memref<16x128xf32, #tpu.memory_space<vmem>>) {
  // expected-error @below {{without some dimensions of size 1}}
  tpu.memref_squeeze %buf : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<128xf32, #tpu.memory_space<vmem>>
  return
}

// -----

func.func @f(%tiled3: memref<1x16x128xf32, #tpu.tiled<(8,128),[2,1,1]>, #tpu.memory_space<vmem>>) {
  // expected-error @below {{the result must have the layout `#tpu.tiled<(8,128),[1,1]>`}}
  tpu.memref_squeeze %tiled3 : memref<1x16x128xf32, #tpu.tiled<(8,128),[2,1,1]>, #tpu.memory_space<vmem>> -> memref<16x128xf32, #tpu.memory_space<vmem>>
  return
}

// -----

func.func @f(%a: memref<1x128xf32, #tpu.tiled<(8,128),[1,1]>>) {
  // expected-error @below {{a dimension that a tile pads to 8 cannot be dropped}}
  tpu.memref_squeeze %a : memref<1x128xf32, #tpu.tiled<(8,128),[1,1]>> -> memref<128xf32, #tpu.tiled<(128),[1]>>
  return
}

// -----

func.func @f(%buf: memref<16x128xf32, #tpu.memory_space<vmem>>) {
  // expected-error @below {{operands and results must have one element type}}
  tpu.memref_reshape %buf : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<2x8x128xi32, #tpu.memory_space<vmem>>
  return
}

// -----

func.func @f(%buf: memref<16x128xf32, #tpu.memory_space<vmem>>) {
  // expected-error @below {{the result must be in the memory space of}}
  tpu.memref_reshape %buf : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<2x8x128xf32, #tpu.memory_space<hbm>>
  return
}

// -----

func.func @f(%tiled: memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>) {
  // expected-error @below {{the result must have the layout `#tpu.tiled<(8,128),[1,1,1]>`}}
  tpu.memref_reshape %tiled : memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>> -> memref<2x8x128xf32, #tpu.memory_space<vmem>>
  return
}

// -----

func.func @f(%a: memref<?x?xf32>) {
  // expected-error @below {{the input and the result must have no dynamic size or one each}}
  tpu.memref_reshape %a : memref<?x?xf32> -> memref<?xf32>
  return
}

// -----

func.func @f(%a: memref<8x128xf32>) {
  // expected-error @below {{the result must have as many elements as}}
  tpu.memref_reshape %a : memref<8x128xf32> -> memref<128xf32>
  return
}

// -----

func.func @f(%a: memref<8x128xf32>) {
  // expected-error @below {{the result must have no layout}}
  tpu.memref_reshape %a : memref<8x128xf32> -> memref<1024xf32, #tpu.tiled<(128),[1]>>
  return
}

// -----

func.func @f(%a: memref<8x128xf32, strided<[256, 1]>>) {
  // expected-error @below {{the input's layout must be tiled or absent}}
  tpu.memref_reshape %a : memref<8x128xf32, strided<[256, 1]>> -> memref<1024xf32>
  return
}

// -----

func.func @f(%a: memref<16x128xf32, #tpu.tiled<(8,128),[2,1]>>) {
  // expected-error @below {{the input's tiles must be known to be contiguous}}
  tpu.memref_reshape %a : memref<16x128xf32, #tpu.tiled<(8,128),[2,1]>> -> memref<2x8x128xf32, #tpu.tiled<(8,128),[1,1,1]>>
  return
}

// -----

func.func @f(%a: memref<16x256xf32, #tpu.tiled<(8,128),[2,1]>>) {
  // expected-error @below {{the input's tiles do not fit the new shape, so its elements would have to move}}
  tpu.memref_reshape %a : memref<16x256xf32, #tpu.tiled<(8,128),[2,1]>> -> memref<32x128xf32, #tpu.tiled<(8,128),[1,1]>>
  return
}

// -----

func.func @f(%a: memref<16x128xf32, #tpu.tiled<(0,0),[1,1]>>) {
  // expected-error @below {{the tile of dimension 1 must be positive}}
  tpu.memref_reshape %a : memref<16x128xf32, #tpu.tiled<(0,0),[1,1]>> -> memref<2048xf32, #tpu.tiled<(128),[1]>>
  return
}

// -----

func.func @f(%a: memref<2x4294967296x4294967296xf32, #tpu.tiled<(1),[1,1,1]>>) {
  // expected-error @below {{the strides of the tiles overflow an `i64`}}
  tpu.memref_reshape %a : memref<2x4294967296x4294967296xf32, #tpu.tiled<(1),[1,1,1]>> -> memref<2x4294967296x4294967296xf32, #tpu.tiled<(1),[1,1,1]>>
  return
}

// -----

func.func @f(%ragged: memref<5x100xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>) {
  // expected-error @below {{dimension 0 can only fill its last tile}}
  tpu.memref_pad %ragged : memref<5x100xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>> -> memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>
  return
}

// -----

func.func @f(%buf: memref<16x128xf32, #tpu.memory_space<vmem>>) {
  // expected-error @below {{the result must be in the memory space of}}
  tpu.memref_pad %buf : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<16x128xf32, #tpu.memory_space<hbm>>
  return
}

// -----

func.func @f(%buf: memref<16x128xf32, #tpu.memory_space<vmem>>) {
  // expected-error @below {{the result must have the input's rank, 2}}
  tpu.memref_pad %buf : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<1x16x128xf32, #tpu.memory_space<vmem>>
  return
}

// -----

func.func @f(%buf: memref<16x128xf32, #tpu.memory_space<vmem>>) {
  // expected-error @below {{dimension 0 cannot shrink}}
  tpu.memref_pad %buf : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.memory_space<vmem>>
  return
}

// -----

func.func @f(%a: memref<6x128xf32, #tpu.tiled<(8,128),[1,1]>>) {
  // expected-error @below {{the result must have the layout of}}
  tpu.memref_pad %a : memref<6x128xf32, #tpu.tiled<(8,128),[1,1]>> -> memref<8x128xf32>
  return
}

// -----

func.func @f(%a: memref<?x128xf32>) {
  // expected-error @below {{dimension 0 must be dynamic in both the input and the result, or in neither}}
  tpu.memref_pad %a : memref<?x128xf32> -> memref<8x128xf32>
  return
}

// -----

func.func @f(%hbm: memref<16x128xf32, #tpu.memory_space<hbm>>) {
  // expected-error @below {{the result must be in the memory space of}}
  tpu.memref_bitcast %hbm : memref<16x128xf32, #tpu.memory_space<hbm>> -> memref<16x128xi32, #tpu.memory_space<vmem>>
  return
}

// -----

func.func @f(%buf: memref<16x128xf32, #tpu.memory_space<vmem>>) {
  // expected-error @below {{the width stays, so the result must have the shape and layout of}}
  tpu.memref_bitcast %buf : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<16x64xi32, #tpu.memory_space<vmem>>
  return
}

// -----

func.func @f(%buf: memref<16x128xf32, #tpu.memory_space<vmem>>) {
  // expected-error @below {{the result must have the shape of}}
  tpu.memref_bitcast %buf : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<16x128xbf16, #tpu.memory_space<vmem>>
  return
}

// -----

func.func @f(%tiled: memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>) {
  // expected-error @below {{the result must have the layout `#tpu.tiled<(16,128)(2,1),[1,1]>`}}
  tpu.memref_bitcast %tiled : memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>> -> memref<32x128xbf16, #tpu.tiled<(8,128)(2,1),[1,1]>, #tpu.memory_space<vmem>>
  return
}

// -----

func.func @f(%sem: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>) {
  // expected-error @below {{elements must be integers or floats}}
  tpu.memref_bitcast %sem : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>> -> memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
  return
}

// -----

func.func @f(%a: memref<128xf32>) {
  // expected-error @below {{a change of width needs a static second to last dimension}}
  tpu.memref_bitcast %a : memref<128xf32> -> memref<256xi16>
  return
}

// -----

func.func @f(%a: memref<3x128xi16>) {
  // expected-error @below {{3 x 16 bits do not divide into rows of 32 bits}}
  tpu.memref_bitcast %a : memref<3x128xi16> -> memref<1x128xi32>
  return
}

// -----

func.func @f(%a: memref<8x128xi32, #tpu.tiled<(128)(8,128),[1,1]>>) {
  // expected-error @below {{no tile may have more dimensions than the tile before it}}
  tpu.memref_bitcast %a : memref<8x128xi32, #tpu.tiled<(128)(8,128),[1,1]>> -> memref<16x128xi16, #tpu.tiled<(16,128),[1,1]>>
  return
}

// -----

func.func @f(%a: memref<8x128xi16, #tpu.tiled<(8,128),[1,1]>>) {
  // expected-error @below {{the layout keeps 1 x 16 bits together, which is no multiple of 32}}
  tpu.memref_bitcast %a : memref<8x128xi16, #tpu.tiled<(8,128),[1,1]>> -> memref<4x128xi32, #tpu.tiled<(4,128),[1,1]>>
  return
}

// -----

func.func @f(%buf: memref<16x128xf32, #tpu.memory_space<vmem>>) {
  // expected-error @below {{the result's type calls for 1 dynamic size}}
  tpu.reinterpret_cast %buf : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<?x128xf32, #tpu.memory_space<vmem>>
  return
}

// -----

func.func @f(%tiled: memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>, %n: i32) {
  // expected-error @below {{the result's type calls for 0 dynamic strides}}
  tpu.reinterpret_cast %tiled [%n] : memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>> -> memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>
  return
}

// -----

func.func @f(%buf: memref<16x128xf32, #tpu.memory_space<vmem>>) {
  // expected-error @below {{the result must be in the memory space of}}
  tpu.reinterpret_cast %buf : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<16x128xf32, #tpu.memory_space<hbm>>
  return
}

// -----

func.func @f(%tiled: memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>) {
  // expected-error @below {{operands and results must have one element type}}
  tpu.erase_memref_layout %tiled : memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>> -> memref<16x128xi32, #tpu.memory_space<vmem>>
  return
}

// -----

func.func @f(%tiled: memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>) {
  // expected-error @below {{the result must be in the memory space of}}
  tpu.erase_memref_layout %tiled : memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>> -> memref<16x128xf32, #tpu.memory_space<hbm>>
  return
}

// -----

func.func @f(%a: memref<8x128xf32, #tpu.tiled<(8,128),[1,1]>>) {
  // expected-error @below {{the result must have no layout}}
  tpu.erase_memref_layout %a : memref<8x128xf32, #tpu.tiled<(8,128),[1,1]>> -> memref<8x128xf32, #tpu.tiled<(8,128),[1,1]>>
  return
}

// -----

func.func @f(%buf: memref<16x128xf32, #tpu.memory_space<vmem>>) {
  // expected-error @below {{`no_store`, `no_hazard` and `no_hazard_no_deps` exclude each other}}
  tpu.annotate %buf <no_store = true, no_hazard = true> : memref<16x128xf32, #tpu.memory_space<vmem>>
  return
}

// -----

func.func @f(%a: memref<8xf32, #tpu.memory_space<smem>>) {
  // expected-error @below {{a promise about hazards needs a memref in `vmem`}}
  tpu.annotate %a <no_hazard = true> : memref<8xf32, #tpu.memory_space<smem>>
  return
}

// -----

func.func @f(%tiled: memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>) {
  // expected-error @below {{a memref of rank 2 has no dimension 2}}
  tpu.tile_size %tiled, 2 : memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>
  return
}

// -----

func.func @f(%a: memref<8xf32>) {
  // expected-error @below {{no memref is still in `any` by the time that the question is answered}}
  tpu.memref_memory_space_is %a, <any> : memref<8xf32>
  return
}
