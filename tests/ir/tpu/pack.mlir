// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
module {
  func.func @pack_subelements(%arg0: vector<8x128xf32>, %arg1: vector<8x128xf32>, %arg2: vector<8x128xi32>) -> (vector<8x128x2xbf16>, vector<8x128x2xbf16>, vector<8x128x4xi8>) {
    %0 = tpu.pack_subelements %arg0, %arg1 <positions = [0, 1], pack_format = compressed> : vector<8x128xf32>, vector<8x128xf32> -> vector<8x128x2xbf16>
    %1 = tpu.pack_subelements %arg0, %arg1 <positions = [0, 1], pack_format = interleaved> : vector<8x128xf32>, vector<8x128xf32> -> vector<8x128x2xbf16>
    %2 = tpu.pack_subelements %arg2 <positions = [3], pack_format = compressed, unsigned_integers = true> : vector<8x128xi32> -> vector<8x128x4xi8>
    return %0, %1, %2 : vector<8x128x2xbf16>, vector<8x128x2xbf16>, vector<8x128x4xi8>
  }
  func.func @unpack_subelements(%arg0: vector<8x128x2xbf16>, %arg1: vector<8x128x4xi8>) -> (vector<8x128xf32>, vector<8x128xf32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>) {
    %0 = tpu.unpack_subelements %arg0, 0 <pack_format = compressed> : vector<8x128x2xbf16> -> vector<8x128xf32>
    %1 = tpu.unpack_subelements %arg0, 1 <pack_format = interleaved> : vector<8x128x2xbf16> -> vector<8x128xf32>
    %2 = tpu.unpack_subelements %arg1, 3 <pack_format = compressed, integer_extended = false> : vector<8x128x4xi8> -> vector<8x128xi32>
    %3 = tpu.unpack_subelements %arg1, 3 <pack_format = compressed, unsigned_integers = true> : vector<8x128x4xi8> -> vector<8x128xi32>
    %4 = tpu.unpack_subelements %arg1, 3 <pack_format = compressed> : vector<8x128x4xi8> -> vector<8x128xi32>
    return %0, %1, %2, %3, %4 : vector<8x128xf32>, vector<8x128xf32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>
  }
  func.func @pack_vmsk(%arg0: vector<8x128xi1>, %arg1: vector<8x128x2xi1>) -> (vector<8x128x2xi1>, vector<8x128x4xi1>) {
    %0 = tpu.pack_vmsk %arg0, %arg0 <positions = [0, 1]> : vector<8x128xi1>, vector<8x128xi1> -> vector<8x128x2xi1>
    %1 = tpu.pack_vmsk %arg1 <positions = [1]> : vector<8x128x2xi1> -> vector<8x128x4xi1>
    return %0, %1 : vector<8x128x2xi1>, vector<8x128x4xi1>
  }
  func.func @pack_elementwise(%arg0: vector<8x128xf32>, %arg1: vector<8x128xf32>, %arg2: vector<8x128xi32>, %arg3: vector<8x128xi8>) -> (vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi8>) {
    %0 = tpu.pack_elementwise %arg0, %arg1 <target_type = bf16> : vector<8x128xf32>, vector<8x128xf32> -> vector<8x128xi32>
    %1 = tpu.pack_elementwise %arg2, %arg2, %arg2, %arg2 <target_type = i8> : vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32> -> vector<8x128xi32>
    %2 = tpu.pack_elementwise %arg3, %arg3 <target_type = i4> : vector<8x128xi8>, vector<8x128xi8> -> vector<8x128xi8>
    return %0, %1, %2 : vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi8>
  }
  func.func @unpack_elementwise(%arg0: vector<8x128xi32>) -> (vector<8x128xf32>, vector<8x128xi32>) {
    %0 = tpu.unpack_elementwise %arg0, 1 <source_type = bf16> : vector<8x128xi32> -> vector<8x128xf32>
    %1 = tpu.unpack_elementwise %arg0, 7 <source_type = i4> : vector<8x128xi32> -> vector<8x128xi32>
    return %0, %1 : vector<8x128xf32>, vector<8x128xi32>
  }
  func.func @pairing(%arg0: vector<8x128x4xi8>) {
    %0 = tpu.unpack_subelements %arg0, 0 <pack_format = interleaved, subelement_pairing = contiguous> : vector<8x128x4xi8> -> vector<8x128x2xi16>
    return
  }
}
