!array = memref<8x128xf32, #tpu.memory_space<any>>
!dma = memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
!barrier = memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
func.func @collective(%x: !array, %out: !array, %sent: !dma, %received: !dma) attributes {scalar_prefetch = 0 : i64, scratch_operands = 2 : i64} {
  %one = arith.constant 1 : i32
  %four = arith.constant 4 : i32
  %me = tpu.device_id : i32
  %next = arith.addi %me, %one : i32
  %right = arith.remsi %next, %four : i32
  %barrier = tpu.sem_barrier : !barrier
  tpu.sem_signal %barrier, %one device_id %right : !barrier
  tpu.sem_wait %barrier, %one : !barrier
  tpu.enqueue_dma source(%x : !array) target(%out : !array) source_semaphore(%sent : !dma) target_semaphore(%received : !dma) device_id(%right)
  tpu.wait_dma2 semaphore(%sent : !dma) src(%out : !array) dst(%x : !array)
  tpu.wait_dma2 semaphore(%received : !dma) src(%x : !array) dst(%out : !array)
  return
}
