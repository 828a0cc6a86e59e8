module {
  func.func private @next(i32) -> i32
  func.func @indirect_calls(%arg0: (i32) -> i32, %arg1: i32) -> i32 {
    %0 = call @next(%arg1) : (i32) -> i32
    %1 = call_indirect %arg0(%0) : (i32) -> i32
    return %1 : i32
  }
}
