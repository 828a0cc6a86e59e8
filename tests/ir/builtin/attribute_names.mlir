// RUN: smalti-opt %s --allow-unregistered-dialect --verify-roundtrip | diff -I '^//' %s -
module {
  "t.a"() {"9" = 3 : i64, B, _u, "a b" = 1 : i64, "a-b", a.b$c, a10, a9, dense, i32 = i32, loc = 4 : i64, nested = {a = {}, b, "c d" = []}, plain = 2 : i64, "q\22\0A", true = false, z, "\C3\A9"} : () -> ()
  "t.b"() : () -> ()
}
