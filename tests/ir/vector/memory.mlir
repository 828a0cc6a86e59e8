// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Loads and stores. One element needs no contiguous row, and tiles of one row are contiguous.
module {
  func.func @f(%arg0: index, %arg1: vector<4xf32>, %arg2: vector<1xf32>, %arg3: vector<4x8xf32>, %arg4: vector<4xi1>, %arg5: vector<1xi1>, %arg6: memref<8xf32>, %arg7: memref<4x8xf32>, %arg8: memref<8xvector<4xf32>>, %arg9: memref<8xf32, strided<[2]>>, %arg10: memref<8x256xf32, #tpu.tiled<(1,128),[2,1]>>) {
    %0 = vector.load %arg7[%arg0, %arg0] : memref<4x8xf32>, vector<4xf32>
    %1 = vector.load %arg8[%arg0] alignment = 16 nontemporal = true : memref<8xvector<4xf32>>, vector<4xf32>
    %2 = vector.load %arg9[%arg0] : memref<8xf32, strided<[2]>>, vector<1xf32>
    %3 = vector.load %arg10[%arg0, %arg0] : memref<8x256xf32, #tpu.tiled<(1,128),[2,1]>>, vector<4xf32>
    vector.store %arg1, %arg6[%arg0] : memref<8xf32>, vector<4xf32>
    vector.store %arg3, %arg7[%arg0, %arg0] alignment = 4 nontemporal = true : memref<4x8xf32>, vector<4x8xf32>
    %4 = vector.maskedload %arg6[%arg0], %arg4, %arg1 : memref<8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    %5 = vector.maskedload %arg10[%arg0, %arg0], %arg4, %arg1 alignment = 8 : memref<8x256xf32, #tpu.tiled<(1,128),[2,1]>>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    vector.maskedstore %arg9[%arg0], %arg5, %arg2 : memref<8xf32, strided<[2]>>, vector<1xi1>, vector<1xf32>
    vector.maskedstore %arg6[%arg0], %arg4, %arg1 alignment = 8 : memref<8xf32>, vector<4xi1>, vector<4xf32>
    return
  }
}
