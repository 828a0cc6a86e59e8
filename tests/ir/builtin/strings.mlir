// RUN: smalti-opt %s --allow-unregistered-dialect --verify-roundtrip | diff -I '^//' %s -
module {
  "t.a"() {v = "\FF\FE\80 \C3( \09 \01 \7F", "\E9" = @"\E9"} : () -> ()
  "t.a"() {v = "a\00b"} : () -> ()
  "t.b"() : () -> ()
}
