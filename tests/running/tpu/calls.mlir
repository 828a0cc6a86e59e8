// Blocks that scalars pick, of which the last overhangs the array.
// arguments: [2,0,1] 5x1[1,2,3,4,5] empty:3x1
// argument 2: [5,1,3]
module {
  func.func @gather(%i: i32, %picks: memref<3xi32, #tpu.memory_space<smem>>, %x: memref<2x1xf32, #tpu.memory_space<vmem>>, %out: memref<1x1xf32, #tpu.memory_space<vmem>>) attributes {dimension_semantics = [#tpu.dimension_semantics<parallel>], iteration_bounds = array<i64: 3>, scalar_prefetch = 1 : i64, scratch_operands = 0 : i64, tpu.core_type = #tpu.core_type<tc>, window_params = [{transform_indices = @picked, window_bounds = array<i64: 2, 1>}, {transform_indices = @in_turn, window_bounds = array<i64: 1, 1>}]} {
    %c0 = arith.constant 0 : index
    %0 = vector.load %x[%c0, %c0] : memref<2x1xf32, #tpu.memory_space<vmem>>, vector<1x1xf32>
    vector.store %0, %out[%c0, %c0] : memref<1x1xf32, #tpu.memory_space<vmem>>, vector<1x1xf32>
    return
  }
  func.func @picked(%i: i32, %picks: memref<3xi32, #tpu.memory_space<smem>>) -> (i32, i32) {
    %zero = arith.constant 0 : i32
    %index = arith.index_cast %i : i32 to index
    %0 = memref.load %picks[%index] : memref<3xi32, #tpu.memory_space<smem>>
    return %0, %zero : i32, i32
  }
  func.func @in_turn(%i: i32, %picks: memref<3xi32, #tpu.memory_space<smem>>) -> (i32, i32) {
    %zero = arith.constant 0 : i32
    return %i, %zero : i32, i32
  }
}

// -----

// A grid whose size is an argument, and a result that starts as an input.
// arguments: 4 [100] @1
// argument 1: [106]
func.func @count(%i: i32, %start: memref<1xi32, #tpu.memory_space<smem>>, %total: memref<1xi32, #tpu.memory_space<smem>>) attributes {dimension_semantics = [#tpu.dimension_semantics<arbitrary>], iteration_bounds = array<i64: -9223372036854775808>, scalar_prefetch = 0 : i64, scratch_operands = 0 : i64, tpu.core_type = #tpu.core_type<tc>} {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %is_first = arith.cmpi eq, %i, %zero : i32
  %from = arith.select %is_first, %start, %total : memref<1xi32, #tpu.memory_space<smem>>
  %0 = memref.load %from[%c0] : memref<1xi32, #tpu.memory_space<smem>>
  %1 = arith.addi %0, %i : i32
  memref.store %1, %total[%c0] : memref<1xi32, #tpu.memory_space<smem>>
  return
}

// -----

// Each device sends its id to the next.
// devices: 3
// arguments: empty:1
// argument 0: [2,0,1]
!buffer = memref<1xi32, #tpu.memory_space<smem>>
!result = memref<1xi32, #tpu.memory_space<any>>
!semaphore = memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
func.func @pass_on(%out: !result, %own: !buffer, %sent: !semaphore, %received: !semaphore) attributes {dimension_semantics = [], scalar_prefetch = 0 : i64, scratch_operands = 3 : i64, tpu.core_type = #tpu.core_type<tc>} {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %three = arith.constant 3 : i32
  %id = tpu.device_id : i32
  %after = arith.addi %id, %one : i32
  %next = arith.remui %after, %three : i32
  memref.store %id, %own[%c0] : !buffer
  tpu.enqueue_dma source(%own : !buffer) target(%out : !result) source_semaphore(%sent : !semaphore) target_semaphore(%received : !semaphore) device_id(%next)
  tpu.wait_dma source(%own : !buffer) target(%out : !result) source_semaphore(%sent : !semaphore) target_semaphore(%received : !semaphore) device_id(%next) <wait_target = false>
  tpu.wait_dma source(%own : !buffer) target(%out : !result) source_semaphore(%sent : !semaphore) target_semaphore(%received : !semaphore) device_id(%next) <wait_target = true>
  return
}

// -----

// One wait for two copies on one semaphore proves neither done.
// arguments: [7] empty:1
!input = memref<1xi32, #tpu.memory_space<any>>
!buffer = memref<1xi32, #tpu.memory_space<smem>>
!semaphore = memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
func.func @shared_semaphore(%x: !input, %out: !buffer, %first: !buffer, %second: !buffer, %done: !semaphore) attributes {dimension_semantics = [], scalar_prefetch = 0 : i64, scratch_operands = 3 : i64, tpu.core_type = #tpu.core_type<tc>} {
  %c0 = arith.constant 0 : index
  tpu.enqueue_dma source(%x : !input) target(%first : !buffer) target_semaphore(%done : !semaphore)
  tpu.enqueue_dma source(%x : !input) target(%second : !buffer) target_semaphore(%done : !semaphore)
  tpu.wait_dma source(%x : !input) target(%first : !buffer) target_semaphore(%done : !semaphore) <wait_target = true>
  %0 = memref.load %first[%c0] : !buffer // fault: race
  tpu.wait_dma source(%x : !input) target(%second : !buffer) target_semaphore(%done : !semaphore) <wait_target = true>
  memref.store %0, %out[%c0] : !buffer
  return
}
