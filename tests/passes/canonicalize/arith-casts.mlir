// RUN: smalti-opt %s --canonicalize --allow-unregistered-dialect | diff %S/arith-casts.out.mlir -

// Casts, comparisons and choices.

func.func @integers(%x: i8, %y: i8) -> (i64, i16, i8, i8, i32, i1, f32, i64) {
  %signed_x = arith.extsi %x : i8 to i32
  %signed_y = arith.extsi %y : i8 to i32
  %unsigned = arith.extui %x nneg : i8 to i32
  %index = arith.index_cast %signed_x : i32 to index
  %a = arith.extsi %unsigned : i32 to i64
  %b = arith.trunci %signed_x : i32 to i16
  %c = arith.trunci %unsigned : i32 to i8
  %d = arith.index_cast %index : index to i8
  %e = arith.xori %signed_x, %signed_y : i32
  %f = arith.cmpi ne, %signed_x, %signed_y : i32
  %g = arith.sitofp %unsigned : i32 to f32
  %other_kind = arith.extui %signed_x : i32 to i64
  return %a, %b, %c, %d, %e, %f, %g, %other_kind : i64, i16, i8, i8, i32, i1, f32, i64
}

func.func @high_half(%x: i32) -> (i16, i24) {
  %c16 = arith.constant 16 : i32
  %shifted = arith.shrsi %x, %c16 : i32
  %a = arith.trunci %shifted : i32 to i16
  %keeps_fill = arith.trunci %shifted : i32 to i24
  return %a, %keeps_fill : i16, i24
}

func.func @floats(%x: f32, %n: i16, %byte: f8E4M3FN) -> (f32, bf16, f8E4M3FN, f32, f32) {
  %loose = arith.truncf %x fastmath<contract> : f32 to bf16
  %wide = arith.sitofp %n : i16 to f32
  %widened = arith.extf %byte : f8E4M3FN to f32
  %bits = arith.bitcast %x : f32 to i32
  %a = arith.extf %loose fastmath<contract> : bf16 to f32
  %b = arith.truncf %wide : f32 to bf16
  %c = arith.truncf %widened : f32 to f8E4M3FN
  %d = arith.bitcast %bits : i32 to f32
  %rounded = arith.extf %loose : bf16 to f32
  return %a, %b, %c, %d, %rounded : f32, bf16, f8E4M3FN, f32, f32
}

func.func @constants() -> (f8E5M2, f64, i8, f16, index, i32, f16, i8) {
  %half = arith.constant -2.5 : f32
  %tenth = arith.constant 0.1 : f32
  %byte = arith.constant -3 : i8
  %a = arith.truncf %half : f32 to f8E5M2
  %b = arith.extf %tenth : f32 to f64
  %c = arith.fptosi %half : f32 to i8
  %d = arith.uitofp %byte : i8 to f16
  %e = arith.index_castui %byte : i8 to index
  %f = arith.bitcast %half : f32 to i32
  %inexact = arith.truncf %tenth : f32 to f16
  %out_of_range = arith.fptoui %half : f32 to i8
  return %a, %b, %c, %d, %e, %f, %inexact, %out_of_range : f8E5M2, f64, i8, f16, index, i32, f16, i8
}

func.func @comparisons(%x: i32, %flag: i1) -> (i1, i1, i1, i1, i1) {
  %zero = arith.constant 0 : i32
  %true = arith.constant true
  %bound = arith.constant 6.5 : f32
  %far = arith.constant 3.0e10 : f32
  %coarse = arith.constant 33554432.0 : f32
  %word = arith.extui %flag : i1 to i32
  %float = arith.sitofp %x : i32 to f32
  %less = arith.cmpi ult, %zero, %x : i32
  %a = arith.xori %less, %true : i1
  %b = arith.cmpi ne, %word, %zero : i32
  %c = arith.cmpf olt, %float, %bound : f32
  %d = arith.cmpf olt, %float, %far : f32
  %several_round_to_it = arith.cmpf oeq, %float, %coarse : f32
  return %a, %b, %c, %d, %several_round_to_it : i1, i1, i1, i1, i1
}

func.func @choices(%x: i32, %y: i32, %flag: i1) -> (i32, i32, i32, i32) {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %true = arith.constant true
  %not = arith.xori %flag, %true : i1
  %less = arith.cmpi slt, %x, %y : i32
  %equal = arith.cmpi eq, %x, %y : i32
  %inner = arith.select %flag, %x, %zero : i32
  %a = arith.select %less, %y, %x : i32
  %b = arith.select %equal, %x, %y : i32
  %c = arith.select %flag, %zero, %one : i32
  %d = arith.select %not, %y, %inner : i32
  return %a, %b, %c, %d : i32, i32, i32, i32
}
