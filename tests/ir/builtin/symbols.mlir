// RUN: smalti-opt %s --allow-unregistered-dialect --verify-roundtrip | diff -I '^//' %s -
module {
  "t.a"() {v = @a} : () -> ()
  "t.a"() {v = @a} : () -> ()
  "t.a"() {v = @_a.b$c9} : () -> ()
  "t.a"() {v = @"a-b"} : () -> ()
  "t.a"() {v = @"9a"} : () -> ()
  "t.a"() {v = @"$a"} : () -> ()
  "t.a"() {v = @".a"} : () -> ()
  "t.a"() {v = @"a b"} : () -> ()
  "t.a"() {v = @"\C3\A9"} : () -> ()
  "t.a"() {v = @"q\22"} : () -> ()
  "t.a"() {v = @a::@"b c"::@d} : () -> ()
  "t.a"() {v = @i32} : () -> ()
  "t.a"() {v = @a::@b} : () -> ()
  module @"top level" {
    func.func private @"x<1>"()
  }
}
