// RUN: smalti-opt %s --allow-unregistered-dialect --verify-roundtrip | diff -I '^//' %s -
#loc = loc(unknown)
#loc1 = loc("a.py":1:2)
#loc2 = loc("enc")
#loc3 = loc("n"(#loc1))
module {
  "t.a"() {v = #loc} : () -> ()
  "t.a"() {v = #loc1} : () -> ()
  "t.a"() {v = [#loc3, #loc1]} : () -> ()
  "t.a"() {v = tensor<2xi8, #loc2>} : () -> ()
}
