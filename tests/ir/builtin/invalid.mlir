// RUN: smalti-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

// expected-error @below {{`mod` is affine only if its right side is free of dimensions}}
"t.a"() {v = affine_map<(i, j) -> (i mod j)>} : () -> ()

// -----

// expected-error @below {{a product is affine only if one side is free of dimensions}}
"t.a"() {v = affine_map<(i, j) -> (i * j)>} : () -> ()

// -----

// expected-error @below {{`i` is declared twice}}
"t.a"() {v = affine_map<(i)[i] -> (i)>} : () -> ()

// -----

// expected-error @below {{expected `>=`, `<=` or `==`}}
"t.a"() {v = affine_set<(i) : (i > 0)>} : () -> ()

// -----

// expected-error @below {{the alias `#a` is not defined}}
"t.a"() {v = #a} : () -> ()
#a = 1

// -----

#a = 1
// expected-error @below {{the alias `#a` is defined twice}}
#a = 1

// -----

// expected-error @below {{an alias cannot have a `.` in its name, which would make it a dialect's}}
!a.b = i1

// -----

// expected-error @below {{the elements of this array are `true` or `false`}}
"t.a"() {v = array<i1: 1>} : () -> ()

// -----

// expected-error @below {{an `array` holds `i1`, or integers or floats of whole bytes, not `index`}}
"t.a"() {v = array<index: 1>} : () -> ()

// -----

// expected-error @below {{nothing may branch to the entry block of region #0}}
"t.r"() ({
^e:
  "t.br"()[^e] : () -> ()
}) : () -> ()

// -----

func.func @f() {
  // expected-error @below {{the block ends here without a terminator}}
  %0 = arith.constant 1 : i8
}

// -----

func.func @f(%a: tensor<*xi8>) {
  // expected-error @below {{tensors must be ranked, and keep their sizes and encoding}}
  %0 = arith.extsi %a : tensor<*xi8> to tensor<*xi16>
  return
}

// -----

// expected-error @below {{this is not a value of `i8`}}
"t.a"() {v = dense<true> : tensor<2xi8>} : () -> ()

// -----

// expected-error @below {{an element of `tensor<2xcomplex<f32>>` is a pair, as in `(1, 2)`}}
"t.a"() {v = dense<1.0> : tensor<2xcomplex<f32>>} : () -> ()

// -----

// expected-error @below {{elements need a type with a static shape, not `tensor<?xi8>`}}
"t.a"() {v = dense<1> : tensor<?xi8>} : () -> ()

// -----

// expected-error @below {{`tensor<2xi8>` has 2 elements}}
"t.a"() {v = dense<> : tensor<2xi8>} : () -> ()

// -----

// expected-error @below {{an element of `tensor<2xi16>` takes 2 bytes, so 3 bytes cannot be split}}
"t.a"() {v = dense<"0x010203"> : tensor<2xi16>} : () -> ()

// -----

// expected-error @below {{this item has another shape than the first of its list}}
"t.a"() {v = dense<[[1], [2, 3]]> : tensor<2x2xi8>} : () -> ()

// -----

// expected-error @below {{the elements have the shape [2], unlike `tensor<1x2xi8>`}}
"t.a"() {v = dense<[1, 2]> : tensor<1x2xi8>} : () -> ()

// -----

// expected-error @below {{the attribute `a` is given twice}}
"t.a"() {v = {a, "a" = 1}} : () -> ()

// -----

// expected-error @below {{an attribute's name cannot be empty}}
"t.a"() {v = {"" = 1}} : () -> ()

// -----

// expected-error @below {{`distinct[0]` refers to something else further up}}
"t.a"() {v = [distinct[0]<1>, distinct[0]<2>]} : () -> ()

// -----

// expected-error @below {{expected an attribute}}
"t.a"() {v = inf : f32} : () -> ()

// -----

// expected-error @below {{`1` is an integer}}
"t.a"() {v = 1 : f32} : () -> ()

// -----

// expected-error @below {{a float in hex gives its bits, the sign among them, and so takes no `-`}}
"t.a"() {v = -0x3F800000 : f32} : () -> ()

// -----

// expected-error @below {{expected `,` or `}`}}
"t.a"() {v = 1e5 : f32} : () -> ()

// -----

// expected-error @below {{`1.0` cannot have the type `i32`}}
"t.a"() {v = 1.0 : i32} : () -> ()

// -----

// expected-error @below {{`9223372036854775808` does not fit in `index`}}
"t.a"() {v = 9223372036854775808 : index} : () -> ()

// -----

// expected-error @below {{`-0` does not fit in `i32`}}
"t.a"() {v = -0 : i32} : () -> ()

// -----

// expected-error @below {{`128` does not fit in `si8`}}
"t.a"() {v = 128 : si8} : () -> ()

// -----

// expected-error @below {{`256` does not fit in `i8`}}
"t.a"() {v = 256 : i8} : () -> ()

// -----

// expected-error @below {{`-129` does not fit in `i8`}}
"t.a"() {v = -129 : i8} : () -> ()

// -----

// expected-error @below {{`-1` does not fit in `ui8`}}
"t.a"() {v = -1 : ui8} : () -> ()

// -----

// expected-error @below {{`1` does not fit in `i0`}}
"t.a"() {v = 1 : i0} : () -> ()

// -----

// expected-error @below {{this integer type is too wide: the limit is 16777215 bits}}
"t.a"() {v = i16777216} : () -> ()

// -----

// expected-error @below {{the arith dialect has no attribute `arith.nothing`}}
"t.a"() {v = #arith.nothing<1>} : () -> ()

// -----

// expected-error @below {{the arith dialect has no op `arith.nothing`}}
"arith.nothing"() : () -> ()

// -----

// expected-error @below {{expected an op}}
/* no */ module {}

// -----

module {
  // expected-error @below {{expected a type}}
  func.func @f(%a: tensor<4x

// -----

// expected-error @below {{expected an attribute}}
"t.a"() {v = [1, 2,]} : () -> ()

// -----

// expected-error @below {{the alias `#gone` is not defined}}
"t.a"() : () -> () loc(#gone)

// -----

// expected-error @below {{`#n` is not a location}}
"t.a"() : () -> () loc(#n)
#n = 1

// -----

// expected-error @below {{`4294967296` cannot be a line number}}
"t.a"() : () -> () loc("a":4294967296:1)

// -----

// expected-error @below {{the alias `#l` is not defined}}
"t.a"() : () -> () loc("n"(#l))
#l = loc(unknown)

// -----

// expected-error @below {{a memref type cannot hold `tensor<2xf32>`}}
"t.a"() {v = memref<2xtensor<2xf32>>} : () -> ()

// -----

// expected-error @below {{nothing can follow a memref's memory space}}
"t.a"() {v = memref<2xf32, 1, strided<[1]>>} : () -> ()

// -----

// expected-error @below {{expected `,` or `}`}}
"t.a"() {v = #t.a<x >= 1>} : () -> ()

// -----

// expected-error @below {{a `(` in here is not closed}}
"t.a"() {v = !t.a<(>)>} : () -> ()

// -----

// expected-error @below {{the value must be an integer, a float or elements}}
%a = "arith.constant"() <{value = [1]}> : () -> i32

// -----

"t.a"() {v = dense_resource<k> : tensor<1xi8>} : () -> ()
// expected-error @below {{the alignment 3 is not a power of two}}
{-# dialect_resources: { builtin: { k: "0x0300000001" } } #-}

// -----

// expected-error @below {{the layout is for 1 dimension}}
"t.a"() {v = memref<2x2xf32, strided<[1]>>} : () -> ()

// -----

// expected-error @below {{this is not an escape}}
"t.a"() {v = "\r"} : () -> ()

// -----

// expected-error @below {{the string has no closing quote on its line}}
"t.a"() {v = "one
two"} : () -> ()

// -----

func.func private @f()
// expected-error @below {{the symbol `@f` is defined twice}}
func.func private @"f"()

// -----

// expected-error @below {{only the entry block of an op that produces tokens can take a `token`}}
func.func @f(%t: token) {
  return
}

// -----

%a = "t.a"() : () -> i1
"func.func"() <{sym_name = "f", function_type = () -> i1}> ({
  // expected-error @below {{operand #0 comes from outside the isolated `func.func`}}
  func.return %a : i1
}) : () -> ()

// -----

// expected-error @below {{expected `=`}}
%0a = "t.a"() : () -> i1

// -----

func.func @f(%c: i1) -> i8 {
  cf.cond_br %c, ^a, ^b
^a:
  %v = arith.constant 1 : i8
  cf.br ^b
^b:
  // expected-error @below {{operand #0 is not defined on every path to this use}}
  return %v : i8
}

// -----

"t.r"() ({
  %a = "t.a"() : () -> i1
}) : () -> ()
// expected-error @below {{`%a` is not defined, or not where this use can see it}}
"t.u"(%a) : (i1) -> ()

// -----

"t.u"(%a) : (i8) -> ()
// expected-error @below {{`%a` is defined as `i1`}}
%a = "t.a"() : () -> i1

// -----

%a:2 = "t.a"() : () -> (i1, i1)
// expected-error @below {{`%a` is 2 values, and so has no #2}}
"t.u"(%a#2) : (i1) -> ()

// -----

%a = "t.a"() : () -> i1
func.func @f() {
  // expected-error @below {{`%a` is defined twice}}
  %a = "t.a"() : () -> i1
  return
}

// -----

%a = "t.a"() : () -> i1
"builtin.module"() ({
  // expected-error @below {{`%a` is defined twice}}
  %a = "t.a"() : () -> i1
}) : () -> ()

// -----

// expected-error @below {{a name must stand for at least one result}}
%a:0 = "t.a"() : () -> ()

// -----

// expected-error @below {{a vector's sizes must be fixed and above zero}}
"t.a"() {v = vector<0xf32>} : () -> ()

// -----

// expected-error @below {{this is not an escape}}
"t.say"() {text = "bell\a"} : () -> ()

// -----

// expected-error @below {{the elements of `tensor<3xvector<1xi16>>` are written as strings}}
"t.table"() {rows = dense<[3, 9, 27]> : tensor<3xvector<1xi16>>} : () -> ()

// -----

func.func @at(%p: bf16) {
  // expected-error @below {{operand `input` must be a signless integer of 1 bit or more or `index`}}
  %i = arith.index_cast %p : bf16 to index
  return
}

// -----

func.func @make(%n: index) {
  // expected-error @below {{`operandSegmentSizes` must be an `array<i32>` of 2 sizes}}
  %m = "memref.alloca"(%n) : (index) -> memref<?xi16>
  return
}

// -----

func.func @eps() -> f64 {
  // expected-error @below {{`e` is not an op here}}
  %e = arith.constant 3e-9 : f64
  return %e : f64
}

// -----

func.func @lift(%s: f32) {
  // expected-error @below {{operand `source` must be a vector}}
  %v = "vector.shape_cast"(%s) : (f32) -> vector<1x1x1xf32>
  return
}
