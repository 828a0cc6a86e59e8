module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<?xi32>) -> tensor<4xi32> {
    %0 = "arith.subi"(%arg1, %arg0) <{overflowFlags = #arith.overflow<none>}> : (tensor<?xi32>, tensor<4xi32>) -> tensor<?xi32>
    %1 = "arith.addi"(%arg0, %0) <{overflowFlags = #arith.overflow<none>}> : (tensor<4xi32>, tensor<?xi32>) -> tensor<4xi32>
    return %1 : tensor<4xi32>
  }
}
