// Lanes that share a position find what the ones before them have added.
// arguments: [10,20] [1,1,0,1] empty:4 empty:2
// argument 2: [20,21,10,23]
// argument 3: [13,27]
!m = memref<2xi32, #tpu.memory_space<vmem>>
!lanes = memref<4xi32, #tpu.memory_space<vmem>>
func.func @fetch_and_add(%sums: !m, %positions: !lanes, %found: !lanes, %totals: !m) attributes {dimension_semantics = [], scalar_prefetch = 0 : i64, scratch_operands = 0 : i64, tpu.core_type = #tpu.core_type<tc>} {
  %c0 = arith.constant 0 : index
  %x = arith.constant dense<[1, 2, 3, 4]> : vector<4xi32>
  %at = vector.load %positions[%c0] : !lanes, vector<4xi32>
  %0 = tpu.vector_load_store_idx_add %sums[%at], %x : !m[vector<4xi32>], vector<4xi32>,
  vector.store %0, %found[%c0] : !lanes, vector<4xi32>
  %1 = vector.load %sums[%c0] : !m, vector<2xi32>
  vector.store %1, %totals[%c0] : !m, vector<2xi32>
  return
}

// -----

// A computed sublane mask, as jaxlib 0.12.2 spells it.
// arguments: [0,1] 4x2[1,2,3,4,5,6,7,8] empty:2x2
// argument 2: [0,0,5,6]
!picks = memref<2xi32, #tpu.memory_space<vmem>>
!in = memref<4x2xi32, #tpu.memory_space<vmem>>
!out = memref<2x2xi32, #tpu.memory_space<vmem>>
func.func @rows(%picks: !picks, %in: !in, %out: !out) attributes {dimension_semantics = [], scalar_prefetch = 0 : i64, scratch_operands = 0 : i64, tpu.core_type = #tpu.core_type<tc>} {
  %c0 = arith.constant 0 : index
  %zeros = arith.constant dense<0> : vector<2xi32>
  %0 = vector.load %picks[%c0] : !picks, vector<2xi32>
  %rows = arith.cmpi ne, %0, %zeros : vector<2xi32>
  %blank = arith.constant dense<0> : vector<2x2xi32>
  vector.store %blank, %out[%c0, %c0] : !out, vector<2x2xi32>
  %1 = tpu.load %in[%c0, %c0] sublanes %rows sublane_stride 2 : !in, vector<2x2xi32>, vector<2xi1>
  tpu.store %out[%c0, %c0], %1 sublanes %rows : !out, vector<2x2xi32>, vector<2xi1>,
  return
}
