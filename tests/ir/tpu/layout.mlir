// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Older releases of jaxlib write `#tpu.vpad`, which the newest no longer has.
module {
  func.func @layouts(%arg0: vector<8x128xf32>, %arg1: i32) {
    %0 = tpu.assume_layout %arg0 {out_layout = [#tpu.vpad<"32,{0,*},(8,128)">]} : vector<8x128xf32> -> vector<8x128xf32>
    %1 = tpu.assume_layout %arg0 {out_layout = [#tpu.vpad<"32,{*,3},(8,128),-1">]} : vector<8x128xf32> -> vector<8x128xf32>
    %2 = tpu.assume_layout %arg0 {out_layout = [#tpu.vpad<"32,{0,0},(1,128),-2">]} : vector<8x128xf32> -> vector<8x128xf32>
    %3 = tpu.assume_layout %arg0 {out_layout = [#tpu.vpad<"32,{0,0},(8,128),-2,-1">]} : vector<8x128xf32> -> vector<8x128xf32>
    %4 = tpu.assume_layout %arg1 {out_layout = [#tpu.vpad<"none">]} : i32 -> i32
    return
  }
}
