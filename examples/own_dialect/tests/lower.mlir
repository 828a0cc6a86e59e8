// RUN: my-opt %s --canonicalize --lower-fixed | FileCheck %s

// CHECK-LABEL: func @more_bits_shift_left(
// CHECK-SAME:    %[[A:.*]]: tensor<4xi32>)
// CHECK:         %[[BY:.*]] = arith.constant dense<3>
// CHECK:         arith.shli %[[A]], %[[BY]] :
func.func @more_bits_shift_left(%a: !fixed.block<4, 8>) -> !fixed.block<4, 11> {
  %b = fixed.rescale %a : !fixed.block<4, 8> to !fixed.block<4, 9>
  %c = fixed.rescale %b : !fixed.block<4, 9> to !fixed.block<4, 11>
  return %c : !fixed.block<4, 11>
}
