func.func @f(%x: i32 loc("x")) -> i32 {
  return %x : i32 loc("f.py":1:2)
}
