// RUN: my-opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{a power of two, not 3}}
func.func private @f(!fixed.block<3, 8>)

// -----

// expected-error @+1 {{at most 31 bits can lie after the point, not 32}}
func.func private @f(!fixed.block<4, 32>)

// -----

func.func @f(%x: !fixed.block<4, 8>) {
  // expected-error @+1 {{nothing lies between 2 and 1}}
  %y = fixed.clamp %x <2 to 1> : !fixed.block<4, 8>
  return
}

// -----

func.func @f(%x: !fixed.block<4, 30>) {
  // expected-error @+1 {{-2 to 2 does not fit beside 30 fraction bits}}
  %y = fixed.clamp %x <-2 to 2> : !fixed.block<4, 30>
  return
}

// -----

func.func @f(%x: !fixed.block<4, 8>) {
  // expected-error @+1 {{cannot turn 4 lanes into 8}}
  %y = fixed.rescale %x : !fixed.block<4, 8> to !fixed.block<8, 8>
  return
}

// -----

func.func @f(%x: !fixed.block<4, 8>, %y: !fixed.block<8, 8>) {
  // expected-error @+1 {{the factors have 4 and 8 lanes}}
  %z = fixed.mul %x, %y : !fixed.block<4, 8>, !fixed.block<8, 8>
  return
}

// -----

func.func @f(%x: !fixed.block<4, 16>) {
  // expected-error @+1 {{at most 31 bits}}
  %z = fixed.mul %x, %x : !fixed.block<4, 16>, !fixed.block<4, 16>
  return
}

// -----

func.func @f(%x: i32) {
  // expected-error @+1 {{fixed.block}}
  %z = fixed.mul %x, %x : i32, i32
  return
}

// -----

func.func @f(%x: !tt.ptr<f32>) {
  // expected-error @+1 {{a pointer to `i32`}}
  %y = fixed.load %x : !tt.ptr<f32> -> !fixed.block<4, 8>
  return
}
