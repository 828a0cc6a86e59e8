func.func @load(%buffer: memref<f32>) -> f32 {
  %value = memref.load %buffer[] {nontemporal = true} : memref<f32>
  return %value : f32
}
