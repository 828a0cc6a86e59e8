// RUN: smalti-opt %s --canonicalize --allow-unregistered-dialect | diff %S/compatible_types.out.mlir -

// An operand cannot stand for a result whose type is merely compatible. Nor can the custom form,
// which has one type, express such ops.
func.func @f(%x: tensor<4xi32>, %y: tensor<?xi32>) -> tensor<4xi32> {
  %difference = "arith.subi"(%y, %x) : (tensor<?xi32>, tensor<4xi32>) -> tensor<?xi32>
  %sum = "arith.addi"(%x, %difference) : (tensor<4xi32>, tensor<?xi32>) -> tensor<4xi32>
  return %sum : tensor<4xi32>
}
