// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// `ub.poison`, with its optional parts.
module {
  func.func @values() -> (i32, f32, vector<8x128xbf16>, vector<[4]xi1>, tensor<?xf32>, memref<4xi8>, index) {
    %0 = ub.poison : i32
    %1 = ub.poison : f32
    %2 = ub.poison : vector<8x128xbf16>
    %3 = ub.poison {user.tag = #ub.poison} : vector<[4]xi1>
    %4 = ub.poison : tensor<?xf32>
    %5 = ub.poison : memref<4xi8>
    %6 = ub.poison : index
    return %0, %1, %2, %3, %4, %5, %6 : i32, f32, vector<8x128xbf16>, vector<[4]xi1>, tensor<?xf32>, memref<4xi8>, index
  }
}
