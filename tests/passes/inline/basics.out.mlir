module {
  func.func @caller(%arg0: i32, %arg1: i1) -> (i32, i32, i32, i32) {
    %0 = arith.muli %arg0, %arg0 : i32
    %1 = arith.muli %0, %0 : i32
    %2 = call @kept(%arg0) : (i32) -> i32
    %3 = call @recursive(%arg0) : (i32) -> i32
    %4 = call @declared(%arg0) : (i32) -> i32
    return %1, %2, %3, %4 : i32, i32, i32, i32
  }
  func.func private @kept(%arg0: i32) -> i32 attributes {no_inline} {
    return %arg0 : i32
  }
  func.func private @recursive(%arg0: i32) -> i32 {
    %0 = call @recursive(%arg0) : (i32) -> i32
    return %0 : i32
  }
  func.func private @declared(i32) -> i32
}
