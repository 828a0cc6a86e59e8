// A combiner that is neither commutative nor a known one: each pair is the map `x -> a * x + b`.
// arguments: [2,3,1,2] [1,1,5,0]
// results: [2,6,6,12] [1,4,9,18]
func.func @scan(%a: tensor<4xi32>, %b: tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>) {
  %0:2 = "tt.scan"(%a, %b) <{axis = 0 : i32, reverse = false}> ({
  ^bb0(%a0: i32, %b0: i32, %a1: i32, %b1: i32):
    %factor = arith.muli %a0, %a1 : i32
    %scaled = arith.muli %b0, %a1 : i32
    %offset = arith.addi %scaled, %b1 : i32
    tt.scan.return %factor, %offset : i32, i32
  }) : (tensor<4xi32>, tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>)
  return %0#0, %0#1 : tensor<4xi32>, tensor<4xi32>
}

// -----

// arguments: 2x4[1,2,3,4,50,60,70,80]
// results: [10,260] [50,60,70,80]
func.func @reduce(%x: tensor<2x4xf32>) -> (tensor<2xf32>, tensor<4xf32>) {
  %0 = "tt.reduce"(%x) <{axis = 1 : i32}> ({
  ^bb0(%a: f32, %b: f32):
    %sum = arith.addf %a, %b : f32
    tt.reduce.return %sum : f32
  }) : (tensor<2x4xf32>) -> tensor<2xf32>
  %1 = "tt.reduce"(%x) <{axis = 0 : i32}> ({
  ^bb0(%a: f32, %b: f32):
    %is_greater = arith.cmpf ogt, %a, %b : f32
    %greater = arith.select %is_greater, %a, %b : f32
    tt.reduce.return %greater : f32
  }) : (tensor<2x4xf32>) -> tensor<4xf32>
  return %0, %1 : tensor<2xf32>, tensor<4xf32>
}

// -----

// A sum of `bf16` rounds at each step: 256 + 1 is 256.
// arguments: [256,1,1,1]
// results: [258]
func.func @narrow_sum(%x: tensor<4xbf16>) -> bf16 {
  %0 = "tt.reduce"(%x) <{axis = 0 : i32}> ({
  ^bb0(%a: bf16, %b: bf16):
    %sum = arith.addf %a, %b : bf16
    tt.reduce.return %sum : bf16
  }) : (tensor<4xbf16>) -> bf16
  return %0 : bf16
}

// -----

// arguments: 2x2[1,-2,3,4] 2x2[127,6,-128,8] 2x2[1000]
// results: [1383,990,869,1050]
func.func @dot(%a: tensor<2x2xi8>, %b: tensor<2x2xi8>, %c: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %0 = tt.dot %a, %b, %c : tensor<2x2xi8> * tensor<2x2xi8> -> tensor<2x2xi32>
  return %0 : tensor<2x2xi32>
}

// -----

// Ties go to the even neighbour, and what is too large saturates.
// arguments: [17,19,1000,-0.0001]
// results: [16,20,448,-0]
func.func @to_fp8(%x: tensor<4xf32>) -> tensor<4xf8E4M3FN> {
  %0 = tt.fp_to_fp %x, rounding = rtne : tensor<4xf32> -> tensor<4xf8E4M3FN>
  return %0 : tensor<4xf8E4M3FN>
}

// -----

// arguments: [1,2] [3,4]
// results: [1,3,2,4] [3,4]
func.func @join_and_split(%a: tensor<2xi32>, %b: tensor<2xi32>) -> (tensor<2x2xi32>, tensor<2xi32>) {
  %0 = tt.join %a, %b : tensor<2xi32> -> tensor<2x2xi32>
  %first, %second = tt.split %0 : tensor<2x2xi32> -> tensor<2xi32>
  return %0, %second : tensor<2x2xi32>, tensor<2xi32>
}

// -----

// arguments: -8 7
// results: [-2] [3] [-8]
func.func @libdevice(%x: f32, %n: i32) -> (f32, i32, f32) {
  %0 = tt.extern_elementwise %x {libname = "", libpath = "", pure = true, symbol = "__nv_cbrtf"} : (f32) -> f32
  %1 = tt.extern_elementwise %n {libname = "", libpath = "", pure = true, symbol = "__nv_popc"} : (i32) -> i32
  %2 = tt.extern_elementwise %x {libname = "", libpath = "", pure = true, symbol = "__ocml_floor_f32"} : (f32) -> f32
  return %0, %1, %2 : f32, i32, f32
}

// -----

// arguments: [1] 2x4[0]
func.func @insert_of_a_short_row(%row: vector<1xi32>, %all: vector<2x4xi32>) -> vector<2x4xi32> {
  %0 = vector.insert %row, %all [1] : vector<1xi32> into vector<2x4xi32> // fault: unsupported: do not fit
  return %0 : vector<2x4xi32>
}

// -----

// Only a conversion to another format saturates.
// results: [1]
func.func @conversion_to_the_same_format() -> i1 {
  %infinity = arith.constant 0x7C : f8E5M2
  %0 = tt.fp_to_fp %infinity : f8E5M2 -> f8E5M2
  %1 = arith.cmpf oeq, %0, %infinity : f8E5M2
  return %1 : i1
}

// -----

// arguments: [1]
func.func @splat_of_a_tensor(%x: tensor<1xi32>) -> tensor<4xi32> {
  %0 = tt.splat %x : tensor<1xi32> -> tensor<4xi32> // fault: unsupported: a scalar
  return %0 : tensor<4xi32>
}

// -----

// Rows are summed as a tree of neighbours, here through an even and an odd level. In order, the first would give 3.
// arguments: 2x6[100000000,1,-100000000,1,1,1,1,2,3,4,5,6]
// results: [2,21]
func.func @rows_as_trees(%rows: vector<2x6xf32>) -> vector<2xf32> {
  %zeros = arith.constant dense<0.0> : vector<2xf32>
  %sums = vector.multi_reduction <add>, %rows, %zeros [1] : vector<2x6xf32> to vector<2xf32>
  return %sums : vector<2xf32>
}
