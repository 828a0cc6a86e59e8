// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f() {
  // expected-error @below {{at least one source}}
  "tpu.pack_vmsk"() <{positions = array<i32>}> : () -> vector<8x128x2xi1>
  return
}

// -----

func.func @f(%a: vector<8xi1>) {
  // expected-error @below {{of rank 2 or 3}}
  tpu.pack_vmsk %a <positions = [0]> : vector<8xi1> -> vector<8x2xi1>
  return
}

// -----

func.func @f(%a: vector<8x128xi1>) {
  // expected-error @below {{add or change a last dimension}}
  tpu.pack_vmsk %a <positions = [0]> : vector<8x128xi1> -> vector<4x128x2xi1>
  return
}

// -----

func.func @f(%a: vector<8x128x2xi1>) {
  // expected-error @below {{must be a multiple}}
  tpu.pack_vmsk %a <positions = [0]> : vector<8x128x2xi1> -> vector<8x128x3xi1>
  return
}

// -----

func.func @f(%a: vector<8x128xi1>) {
  // expected-error @below {{each source needs one position}}
  tpu.pack_vmsk %a <positions = [0, 1]> : vector<8x128xi1> -> vector<8x128x2xi1>
  return
}

// -----

func.func @f(%a: vector<8x128xi1>) {
  // expected-error @below {{there is no part 2}}
  tpu.pack_vmsk %a <positions = [2]> : vector<8x128xi1> -> vector<8x128x2xi1>
  return
}

// -----

func.func @f(%a: vector<8x128xi1>, %b: vector<8x128xi1>) {
  // expected-error @below {{two sources have the position 1}}
  tpu.pack_vmsk %a, %b <positions = [1, 1]> : vector<8x128xi1>, vector<8x128xi1> -> vector<8x128x2xi1>
  return
}

// -----

func.func @f(%a: vector<8x128xi32>) {
  // expected-error @below {{go from 32 to 8 bits}}
  tpu.pack_subelements %a <positions = [0], pack_format = compressed> : vector<8x128xi32> -> vector<8x128x2xi8>
  return
}

// -----

func.func @f(%a: vector<8x128x2xi16>) {
  // expected-error @below {{there is no part 2}}
  tpu.unpack_subelements %a, 2 <pack_format = compressed> : vector<8x128x2xi16> -> vector<8x128xi32>
  return
}

// -----

func.func @f(%a: vector<8x128x2xbf16>) {
  // expected-error @below {{needs a source of signless integers}}
  tpu.unpack_subelements %a, 0 <pack_format = compressed, unsigned_integers = true> : vector<8x128x2xbf16> -> vector<8x128xf32>
  return
}

// -----

func.func @f(%a: vector<8xf32>, %b: vector<8xf32>) {
  // expected-error @below {{not `f32` as `f16`}}
  tpu.pack_elementwise %a, %b <target_type = f16> : vector<8xf32>, vector<8xf32> -> vector<8xi32>
  return
}

// -----

func.func @f(%a: vector<8xi32>) {
  // expected-error @below {{a word holds 4 fields}}
  tpu.pack_elementwise %a <target_type = i8> : vector<8xi32> -> vector<8xi32>
  return
}

// -----

func.func @f(%a: vector<8xi32>) {
  // expected-error @below {{one or more bits wide}}
  tpu.pack_elementwise %a <target_type = i0> : vector<8xi32> -> vector<8xi32>
  return
}

// -----

func.func @f(%a: vector<8xf32>, %b: vector<8xf32>) {
  // expected-error @below {{vector<8xi32>}}
  tpu.pack_elementwise %a, %b <target_type = bf16> : vector<8xf32>, vector<8xf32> -> vector<8xi16>
  return
}

// -----

func.func @f(%a: vector<8xi32>) {
  // expected-error @below {{there is no part -1}}
  tpu.unpack_elementwise %a, -1 <source_type = i8> : vector<8xi32> -> vector<8xi32>
  return
}

// -----

func.func @f(%a: vector<8xi32>) {
  // expected-error @below {{one or more bits wide}}
  tpu.unpack_elementwise %a, 0 <source_type = i0> : vector<8xi32> -> vector<8xi32>
  return
}

// -----

func.func @f(%a: vector<8x128x2xbf16>) {
  // expected-error @below {{a `contiguous` pairing needs}}
  tpu.unpack_subelements %a, 0 <pack_format = interleaved, subelement_pairing = contiguous> : vector<8x128x2xbf16> -> vector<8x128xf32>
  return
}
