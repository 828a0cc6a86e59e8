// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
module {
  func.func @reduce(%arg0: vector<8x128xf32>, %arg1: vector<8x128xi32>, %arg2: vector<2x8x128xf32>) -> (vector<1x128xf32>, vector<1x128xf32>, vector<1x128xf32>, vector<1x1xi32>, vector<1x1xi32>, vector<1x1xi32>, vector<1x1xi32>, vector<1x1xi32>, vector<8x128xf32>, vector<1x8x1xf32>) {
    %0 = tpu.reduce <sum>, %arg0 [0] : vector<8x128xf32> -> vector<1x128xf32>
    %1 = tpu.reduce <maxf>, %arg0 [0] : vector<8x128xf32> -> vector<1x128xf32>
    %2 = tpu.reduce <minf>, %arg0 [0] : vector<8x128xf32> -> vector<1x128xf32>
    %3 = tpu.reduce <sum>, %arg1 [0, 1] : vector<8x128xi32> -> vector<1x1xi32>
    %4 = tpu.reduce <maxsi>, %arg1 [0, 1] : vector<8x128xi32> -> vector<1x1xi32>
    %5 = tpu.reduce <minsi>, %arg1 [0, 1] : vector<8x128xi32> -> vector<1x1xi32>
    %6 = tpu.reduce <maxui>, %arg1 [0, 1] : vector<8x128xi32> -> vector<1x1xi32>
    %7 = tpu.reduce <minui>, %arg1 [0, 1] : vector<8x128xi32> -> vector<1x1xi32>
    %8 = tpu.reduce <sum>, %arg0 [] : vector<8x128xf32> -> vector<8x128xf32>
    %9 = tpu.reduce <sum>, %arg2 [2, 0] : vector<2x8x128xf32> -> vector<1x8x1xf32>
    return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : vector<1x128xf32>, vector<1x128xf32>, vector<1x128xf32>, vector<1x1xi32>, vector<1x1xi32>, vector<1x1xi32>, vector<1x1xi32>, vector<1x1xi32>, vector<8x128xf32>, vector<1x8x1xf32>
  }
  func.func @reduce_index(%arg0: vector<8x128xf32>, %arg1: vector<8x128xbf16>, %arg2: vector<8x128xi1>) -> (vector<8x1xi32>, vector<1x128xi16>, vector<8x1xi32>) {
    %0 = tpu.reduce_index %arg0 <axis = 1, kind = arg_max> : vector<8x128xf32> -> vector<8x1xi32>
    %1 = tpu.reduce_index %arg1 <axis = 0, kind = arg_min> : vector<8x128xbf16> -> vector<1x128xi16>
    %2 = tpu.reduce_index %arg2 <axis = 1, kind = find_first_set> : vector<8x128xi1> -> vector<8x1xi32>
    return %0, %1, %2 : vector<8x1xi32>, vector<1x128xi16>, vector<8x1xi32>
  }
  func.func @all_reduce(%arg0: vector<8x128xf32>, %arg1: vector<8x128xi32>, %arg2: vector<8x128xbf16>, %arg3: vector<8xi1>) -> (vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi16>, vector<8xi32>, vector<8xi32>, vector<8x128xf32>, vector<8xi16>) {
    %0 = tpu.all_reduce %arg0 <dim = 0, kind = sum> : vector<8x128xf32> -> vector<8x128xf32>
    %1 = tpu.all_reduce %arg0 <dim = 1, kind = maxf> : vector<8x128xf32> -> vector<8x128xf32>
    %2 = tpu.all_reduce %arg0 <dim = 1, kind = minf> : vector<8x128xf32> -> vector<8x128xf32>
    %3 = tpu.all_reduce %arg1 <dim = 0, kind = sum> : vector<8x128xi32> -> vector<8x128xi32>
    %4 = tpu.all_reduce %arg1 <dim = 0, kind = maxsi> : vector<8x128xi32> -> vector<8x128xi32>
    %5 = tpu.all_reduce %arg1 <dim = 0, kind = minsi> : vector<8x128xi32> -> vector<8x128xi32>
    %6 = tpu.all_reduce %arg1 <dim = 0, kind = maxui> : vector<8x128xi32> -> vector<8x128xi32>
    %7 = tpu.all_reduce %arg1 <dim = 0, kind = minui> : vector<8x128xi32> -> vector<8x128xi32>
    %8 = tpu.all_reduce %arg0 <dim = 1, kind = arg_max> : vector<8x128xf32> -> vector<8x128xi32>
    %9 = tpu.all_reduce %arg2 <dim = 0, kind = arg_min> : vector<8x128xbf16> -> vector<8x128xi16>
    %10 = tpu.all_reduce %arg3 <dim = 0, kind = sum> : vector<8xi1> -> vector<8xi32>
    %11 = tpu.all_reduce %arg3 <dim = 0, kind = find_first_set> : vector<8xi1> -> vector<8xi32>
    %12 = tpu.all_reduce %arg0 <dim = 1, kind = sum> {note = "kept"} : vector<8x128xf32> -> vector<8x128xf32>
    %13 = tpu.all_reduce %arg3 <dim = 0, kind = sum> : vector<8xi1> -> vector<8xi16>
    return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13 : vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi16>, vector<8xi32>, vector<8xi32>, vector<8x128xf32>, vector<8xi16>
  }
  func.func @scan(%arg0: vector<8xf32>, %arg1: vector<8xi1>, %arg2: vector<8xi32>, %arg3: vector<2x8xf32>) -> (vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xi32>, vector<8xi32>, vector<8xi32>, vector<8xi32>, vector<8xi32>, vector<8xi32>, vector<2x8xf32>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
    %0 = tpu.scan <sum>, %arg0 masked %arg1 <dimension = 0> : vector<8xf32>, vector<8xi1> -> vector<8xf32>
    %1 = tpu.scan <maxf>, %arg0 masked %arg1 <dimension = 0> : vector<8xf32>, vector<8xi1> -> vector<8xf32>
    %2 = tpu.scan <minf>, %arg0 masked %arg1 <dimension = 0> : vector<8xf32>, vector<8xi1> -> vector<8xf32>
    %3 = tpu.scan <sum>, %arg2 <dimension = 0> : vector<8xi32>,  -> vector<8xi32>
    %4 = tpu.scan <maxsi>, %arg2 <dimension = 0> : vector<8xi32>,  -> vector<8xi32>
    %5 = tpu.scan <minsi>, %arg2 <dimension = 0> : vector<8xi32>,  -> vector<8xi32>
    %6 = tpu.scan <maxui>, %arg2 <dimension = 0> : vector<8xi32>,  -> vector<8xi32>
    %7 = tpu.scan <minui>, %arg2 <dimension = 0> : vector<8xi32>,  -> vector<8xi32>
    %8 = tpu.scan <sum>, %arg1 <dimension = 0> : vector<8xi1>,  -> vector<8xi32>
    %9 = tpu.scan <sum>, %arg3 masked %arg1 <dimension = 1> : vector<2x8xf32>, vector<8xi1> -> vector<2x8xf32>
    return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xi32>, vector<8xi32>, vector<8xi32>, vector<8xi32>, vector<8xi32>, vector<8xi32>, vector<2x8xf32>
  }
  func.func @scan_2(%arg0: vector<8x128xf32>) -> vector<8x128xf32> {
    %0 = tpu.scan <sum>, %arg0 <dimension = 0> : vector<8x128xf32>,  -> vector<8x128xf32>
    return %0 : vector<8x128xf32>
  }
  func.func @scan_count(%arg0: vector<8xi1>, %arg1: vector<8xi32>, %arg2: vector<8xf32>) -> (vector<8xi1>, vector<8xi32>, vector<8xi1>, vector<8xi32>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
    %out_mask, %counts = tpu.scan_count mask(%arg0 : vector<8xi1>) value(%arg1 : vector<8xi32>) : vector<8xi1>, vector<8xi32>
    %out_mask_0, %counts_1 = tpu.scan_count mask(%arg0 : vector<8xi1>) value(%arg2 : vector<8xf32>) : vector<8xi1>, vector<8xi32>
    return %out_mask, %counts, %out_mask_0, %counts_1 : vector<8xi1>, vector<8xi32>, vector<8xi1>, vector<8xi32>
  }
  func.func @sort(%arg0: vector<8xi32>, %arg1: vector<8xf32>, %arg2: vector<8xi1>) -> (vector<8xi1>, vector<8xi32>, vector<8xf32>, vector<8xi1>, vector<8xf32>, vector<8xi32>, vector<8xi1>, vector<8xf32>, vector<8xi32>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
    %output_mask, %sorted_keys, %sorted_values = tpu.sort %arg0, %arg1 : (vector<8xi32>, vector<8xf32>) -> (vector<8xi1>, vector<8xi32>, vector<8xf32>)
    %output_mask_0, %sorted_keys_1, %sorted_values_2 = tpu.sort %arg1, %arg0 masked %arg2 <descending = true> : (vector<8xf32>, vector<8xi32>, vector<8xi1>) -> (vector<8xi1>, vector<8xf32>, vector<8xi32>)
    %output_mask_3, %sorted_keys_4, %sorted_values_5 = tpu.sort %arg1, %arg0 masked %arg2 : (vector<8xf32>, vector<8xi32>, vector<8xi1>) -> (vector<8xi1>, vector<8xf32>, vector<8xi32>)
    return %output_mask, %sorted_keys, %sorted_values, %output_mask_0, %sorted_keys_1, %sorted_values_2, %output_mask_3, %sorted_keys_4, %sorted_values_5 : vector<8xi1>, vector<8xi32>, vector<8xf32>, vector<8xi1>, vector<8xf32>, vector<8xi32>, vector<8xi1>, vector<8xf32>, vector<8xi32>
  }
  func.func @scalable(%arg0: vector<[8]x4xf32>) {
    %0 = tpu.reduce <sum>, %arg0 [1] : vector<[8]x4xf32> -> vector<[8]x1xf32>
    %1 = tpu.reduce_index %arg0 <axis = 1, kind = arg_max> : vector<[8]x4xf32> -> vector<[8]x1xi32>
    %2 = tpu.scan <sum>, %arg0 <dimension = 1> : vector<[8]x4xf32>,  -> vector<8x4xf32>
    %output_mask, %sorted_keys, %sorted_values = tpu.sort %arg0, %arg0 : (vector<[8]x4xf32>, vector<[8]x4xf32>) -> (vector<8x4xi1>, vector<[8]x4xf32>, vector<[8]x4xf32>)
    return
  }
}
