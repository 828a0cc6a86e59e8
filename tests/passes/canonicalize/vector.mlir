// RUN: smalti-opt %s --canonicalize --allow-unregistered-dialect | diff %S/vector.out.mlir -

func.func @broadcasts(%x: f32, %v: vector<4xf32>) -> (vector<4xf32>, vector<2x4xf32>, vector<4xf32>, vector<2x4xi32>, vector<2x2xi32>, vector<4xf32>, vector<1x4xf32>, vector<2x4xf32>) {
  %c = arith.constant 1.5 : f32
  %splat = arith.constant dense<3> : vector<4xi32>
  %list = arith.constant dense<[1, 2]> : vector<2xi32>
  %poison = ub.poison : f32
  %0 = vector.broadcast %v : vector<4xf32> to vector<4xf32>
  %row = vector.broadcast %x : f32 to vector<4xf32>
  %1 = vector.broadcast %row : vector<4xf32> to vector<2x4xf32>
  %2 = vector.broadcast %c : f32 to vector<4xf32>
  %3 = vector.broadcast %splat : vector<4xi32> to vector<2x4xi32>
  %4 = vector.broadcast %list : vector<2xi32> to vector<2x2xi32>
  %5 = vector.broadcast %poison : f32 to vector<4xf32>
  %6 = vector.broadcast %v : vector<4xf32> to vector<1x4xf32>
  %lifted = vector.shape_cast %v : vector<4xf32> to vector<1x4xf32>
  %7 = vector.broadcast %lifted : vector<1x4xf32> to vector<2x4xf32>
  return %0, %1, %2, %3, %4, %5, %6, %7 : vector<4xf32>, vector<2x4xf32>, vector<4xf32>, vector<2x4xi32>, vector<2x2xi32>, vector<4xf32>, vector<1x4xf32>, vector<2x4xf32>
}

func.func @broadcasts_of_shape_casts(%v: vector<4xf32>, %m: vector<1x1x4xf32>, %r: vector<1x4xf32>) -> (vector<4x4xf32>, vector<2x4xf32>, vector<2x2x4xf32>, vector<4x4xf32>) {
  %column = vector.shape_cast %v : vector<4xf32> to vector<4x1xf32>
  %0 = vector.broadcast %column : vector<4x1xf32> to vector<4x4xf32>
  %row = vector.shape_cast %m : vector<1x1x4xf32> to vector<4xf32>
  %1 = vector.broadcast %row : vector<4xf32> to vector<2x4xf32>
  %2 = vector.broadcast %row : vector<4xf32> to vector<2x2x4xf32>
  %turned = vector.shape_cast %r : vector<1x4xf32> to vector<4x1xf32>
  %3 = vector.broadcast %turned : vector<4x1xf32> to vector<4x4xf32>
  return %0, %1, %2, %3 : vector<4x4xf32>, vector<2x4xf32>, vector<2x2x4xf32>, vector<4x4xf32>
}

func.func @shape_casts(%x: f32, %v: vector<4xf32>, %t: vector<1x4xf32>) -> (vector<4xf32>, vector<4x1xf32>, vector<4xf32>, vector<4xi32>, vector<2x4xf32>, vector<2x1x4xf32>, vector<4x4xf32>, vector<4x4xf32>, vector<8xf32>, vector<2x2xf32>) {
  %list = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi32>
  %0 = vector.shape_cast %v : vector<4xf32> to vector<4xf32>
  %square = vector.shape_cast %v : vector<4xf32> to vector<2x2xf32>
  %1 = vector.shape_cast %square : vector<2x2xf32> to vector<4x1xf32>
  %2 = vector.shape_cast %square : vector<2x2xf32> to vector<4xf32>
  %3 = vector.shape_cast %list : vector<2x2xi32> to vector<4xi32>
  %splat = vector.broadcast %x : f32 to vector<8xf32>
  %4 = vector.shape_cast %splat : vector<8xf32> to vector<2x4xf32>
  %rows = vector.broadcast %v : vector<4xf32> to vector<2x4xf32>
  %5 = vector.shape_cast %rows : vector<2x4xf32> to vector<2x1x4xf32>
  %cube = vector.broadcast %v : vector<4xf32> to vector<2x2x4xf32>
  %6 = vector.shape_cast %cube : vector<2x2x4xf32> to vector<4x4xf32>
  %column = vector.shape_cast %v : vector<4xf32> to vector<4x1xf32>
  %columns = vector.broadcast %column : vector<4x1xf32> to vector<1x4x4xf32>
  %7 = vector.shape_cast %columns : vector<1x4x4xf32> to vector<4x4xf32>
  %8 = vector.shape_cast %rows : vector<2x4xf32> to vector<8xf32>
  %turned = vector.transpose %t, [1, 0] : vector<1x4xf32> to vector<4x1xf32>
  %9 = vector.shape_cast %turned : vector<4x1xf32> to vector<2x2xf32>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : vector<4xf32>, vector<4x1xf32>, vector<4xf32>, vector<4xi32>, vector<2x4xf32>, vector<2x1x4xf32>, vector<4x4xf32>, vector<4x4xf32>, vector<8xf32>, vector<2x2xf32>
}

func.func @repeats_along_other_dimensions(%v: vector<2x1xf32>) -> vector<2x2x3xf32> {
  %0 = vector.broadcast %v : vector<2x1xf32> to vector<2x6xf32>
  %1 = vector.shape_cast %0 : vector<2x6xf32> to vector<2x2x3xf32>
  return %1 : vector<2x2x3xf32>
}

func.func @transposes(%x: f32, %v: vector<2x3x4xf32>, %t: vector<1x4xf32>) -> (vector<2x3x4xf32>, vector<4x3x2xf32>, vector<4x2xf32>, vector<4x2xi32>, vector<4x1xf32>) {
  %splat = arith.constant dense<3> : vector<2x4xi32>
  %0 = vector.transpose %v, [0, 1, 2] : vector<2x3x4xf32> to vector<2x3x4xf32>
  %once = vector.transpose %v, [1, 2, 0] : vector<2x3x4xf32> to vector<3x4x2xf32>
  %1 = vector.transpose %once, [1, 0, 2] : vector<3x4x2xf32> to vector<4x3x2xf32>
  %filled = vector.broadcast %x : f32 to vector<2x4xf32>
  %2 = vector.transpose %filled, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
  %3 = vector.transpose %splat, [1, 0] : vector<2x4xi32> to vector<4x2xi32>
  %4 = vector.transpose %t, [1, 0] : vector<1x4xf32> to vector<4x1xf32>
  return %0, %1, %2, %3, %4 : vector<2x3x4xf32>, vector<4x3x2xf32>, vector<4x2xf32>, vector<4x2xi32>, vector<4x1xf32>
}

func.func @bitcasts(%v: vector<4xf32>) -> (vector<4xf32>, vector<8xi16>, vector<4xf32>, vector<4xi32>) {
  %splat = arith.constant dense<1.0> : vector<4xf32>
  %0 = vector.bitcast %v : vector<4xf32> to vector<4xf32>
  %bits = vector.bitcast %v : vector<4xf32> to vector<4xi32>
  %1 = vector.bitcast %bits : vector<4xi32> to vector<8xi16>
  %2 = vector.bitcast %bits : vector<4xi32> to vector<4xf32>
  %3 = vector.bitcast %splat : vector<4xf32> to vector<4xi32>
  return %0, %1, %2, %3 : vector<4xf32>, vector<8xi16>, vector<4xf32>, vector<4xi32>
}

func.func @extracts(%x: f32, %v: vector<2x4xf32>, %i: index, %row: vector<1x4xf32>) -> (f32, f32, vector<4xf32>, i32, vector<2xi32>, i32, f32, vector<4xf32>, f32, f32, f32, f32) {
  %c1 = arith.constant 1 : index
  %list = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi32>
  %splat = arith.constant dense<3> : vector<4xi32>
  %second = vector.extract %v[1] : vector<4xf32> from vector<2x4xf32>
  %0 = vector.extract %second[2] : f32 from vector<4xf32>
  %filled = vector.broadcast %x : f32 to vector<2x4xf32>
  %1 = vector.extract %filled[%i, 2] : f32 from vector<2x4xf32>
  %2 = vector.extract %filled[1] : vector<4xf32> from vector<2x4xf32>
  %3 = vector.extract %list[1, 0] : i32 from vector<2x2xi32>
  %4 = vector.extract %list[1] : vector<2xi32> from vector<2x2xi32>
  %5 = vector.extract %splat[%i] : i32 from vector<4xi32>
  %6 = vector.extract %v[%c1, %i] : f32 from vector<2x4xf32>
  %7 = vector.extract %row[0] : vector<4xf32> from vector<1x4xf32>
  %flat = vector.shape_cast %v : vector<2x4xf32> to vector<8xf32>
  %8 = vector.extract %flat[6] : f32 from vector<8xf32>
  %slice = vector.extract_strided_slice %v offsets = [1, 2], sizes = [1, 2], strides = [1, 1] : vector<2x4xf32> to vector<1x2xf32>
  %9 = vector.extract %slice[0, 1] : f32 from vector<1x2xf32>
  %rows = vector.broadcast %row : vector<1x4xf32> to vector<2x3x4xf32>
  %10 = vector.extract %rows[1, 2, 3] : f32 from vector<2x3x4xf32>
  %11 = vector.extract %v[-1, 0] : f32 from vector<2x4xf32>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11 : f32, f32, vector<4xf32>, i32, vector<2xi32>, i32, f32, vector<4xf32>, f32, f32, f32, f32
}

func.func @slices(%x: f32, %v: vector<4x8xf32>, %row: vector<8xf32>) -> (vector<4x8xf32>, vector<1x2xf32>, vector<2x8xf32>, vector<2xi32>, vector<2x4xf32>, vector<1x8xf32>, vector<2x8xf32>) {
  %splat = arith.constant dense<3> : vector<4xi32>
  %0 = vector.extract_strided_slice %v offsets = [0], sizes = [4], strides = [1] : vector<4x8xf32> to vector<4x8xf32>
  %outer = vector.extract_strided_slice %v offsets = [1], sizes = [2], strides = [1] : vector<4x8xf32> to vector<2x8xf32>
  %1 = vector.extract_strided_slice %outer offsets = [1, 3], sizes = [1, 2], strides = [1, 1] : vector<2x8xf32> to vector<1x2xf32>
  %filled = vector.broadcast %x : f32 to vector<4x8xf32>
  %2 = vector.extract_strided_slice %filled offsets = [1], sizes = [2], strides = [1] : vector<4x8xf32> to vector<2x8xf32>
  %3 = vector.extract_strided_slice %splat offsets = [1], sizes = [2], strides = [1] : vector<4xi32> to vector<2xi32>
  %rows = vector.broadcast %row : vector<8xf32> to vector<4x8xf32>
  %4 = vector.extract_strided_slice %rows offsets = [1, 4], sizes = [2, 4], strides = [1, 1] : vector<4x8xf32> to vector<2x4xf32>
  %5 = vector.extract_strided_slice %v offsets = [2, 0], sizes = [1, 8], strides = [1, 1] : vector<4x8xf32> to vector<1x8xf32>
  %6 = vector.extract_strided_slice %rows offsets = [1, 0], sizes = [2, 8], strides = [1, 1] : vector<4x8xf32> to vector<2x8xf32>
  return %0, %1, %2, %3, %4, %5, %6 : vector<4x8xf32>, vector<1x2xf32>, vector<2x8xf32>, vector<2xi32>, vector<2x4xf32>, vector<1x8xf32>, vector<2x8xf32>
}

func.func @reductions(%v: vector<1x4xf32>, %acc: vector<4xf32>, %one: vector<1x1xi32>, %n: i32, %u: vector<1xi32>, %a: vector<1xf32>) -> (vector<4xf32>, i32, i32, vector<1xf32>, vector<4xf32>) {
  %0 = vector.multi_reduction <add>, %v, %acc [0] : vector<1x4xf32> to vector<4xf32>
  %1 = vector.multi_reduction <maxsi>, %one, %n [0, 1] : vector<1x1xi32> to i32
  %2 = vector.reduction <add>, %u, %n : vector<1xi32> into i32
  %3 = vector.multi_reduction <add>, %v, %a [1] : vector<1x4xf32> to vector<1xf32>
  %4 = vector.multi_reduction <maximumf>, %v, %acc fastmath<nnan> [0] : vector<1x4xf32> to vector<4xf32>
  return %0, %1, %2, %3, %4 : vector<4xf32>, i32, i32, vector<1xf32>, vector<4xf32>
}

func.func @transposes_of_unit_dimensions(%v: vector<1x1x4xf32>, %square: vector<2x2xf32>) -> (vector<1x1x4xf32>, vector<4x1xf32>, vector<2x2xf32>) {
  %0 = vector.transpose %v, [1, 0, 2] : vector<1x1x4xf32> to vector<1x1x4xf32>
  %row = vector.shape_cast %square : vector<2x2xf32> to vector<1x4xf32>
  %1 = vector.transpose %row, [1, 0] : vector<1x4xf32> to vector<4x1xf32>
  %2 = vector.transpose %square, [1, 0] : vector<2x2xf32> to vector<2x2xf32>
  return %0, %1, %2 : vector<1x1x4xf32>, vector<4x1xf32>, vector<2x2xf32>
}

func.func @broadcastable_but_reordered(%v: vector<2x1xf32>) -> vector<4x2x3xf32> {
  %0 = vector.broadcast %v : vector<2x1xf32> to vector<3x2x4xf32>
  %1 = vector.shape_cast %0 : vector<3x2x4xf32> to vector<4x2x3xf32>
  return %1 : vector<4x2x3xf32>
}

func.func @no_dimension_is_reduced(%v: vector<2x3xf32>, %acc: vector<2x3xf32>, %s: vector<[4]xi8>) -> (vector<2x3xf32>, vector<[4]xi8>) {
  %0 = vector.multi_reduction <add>, %v, %acc [] : vector<2x3xf32> to vector<2x3xf32>
  %1 = vector.multi_reduction <xor>, %s, %s [] : vector<[4]xi8> to vector<[4]xi8>
  return %0, %1 : vector<2x3xf32>, vector<[4]xi8>
}
