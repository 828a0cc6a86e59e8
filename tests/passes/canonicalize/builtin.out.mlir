module {
  func.func @same(%arg0: i32) -> i32 {
    return %arg0 : i32
  }
  func.func @trip(%arg0: i32) -> i32 {
    return %arg0 : i32
  }
  func.func @pair(%arg0: i32, %arg1: f32) -> (i32, f32) {
    return %arg0, %arg1 : i32, f32
  }
  func.func @split(%arg0: i64) -> i64 {
    return %arg0 : i64
  }
  func.func @swapped(%arg0: i64) -> (i64, i64) {
    %0:2 = builtin.unrealized_conversion_cast %arg0 : i64 to i32, i32
    %1 = builtin.unrealized_conversion_cast %0#1, %0#0 : i32, i32 to i64
    %2 = builtin.unrealized_conversion_cast %0#0 : i32 to i64
    return %1, %2 : i64, i64
  }
  func.func @three(%arg0: i32) -> i32 {
    %0 = builtin.unrealized_conversion_cast %arg0 : i32 to f32
    %1 = builtin.unrealized_conversion_cast %0 : f32 to i64
    %2 = builtin.unrealized_conversion_cast %1 : i64 to i32
    return %2 : i32
  }
  func.func @none() -> (i32, i32) {
    %0 = builtin.unrealized_conversion_cast to i32
    return %0, %0 : i32, i32
  }
}
