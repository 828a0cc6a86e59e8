#loc = loc(unknown)
module {
  func.func @f(%arg0: i32 loc(unknown)) -> i32 {
    return %arg0 : i32 loc(#loc)
  } loc(#loc)
} loc(#loc)
