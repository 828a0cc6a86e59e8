// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// `gpu.barrier`, with its optional parts.
module {
  func.func @f(%arg0: !gpu.named_barrier) {
    gpu.barrier
    gpu.barrier memfence [#gpu.address_space<workgroup>] scope <cluster>
    gpu.barrier named(%arg0 : !gpu.named_barrier) memfence []
    return
  }
}
