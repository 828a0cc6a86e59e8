// RUN: smalti-opt %s --allow-unregistered-dialect --verify-roundtrip | diff -I '^//' %s -
#distinct = distinct[0]<1 : i8>
#distinct1 = distinct[1]<1 : i8>
#distinct2 = distinct[2]<"in">
#distinct3 = distinct[3]<#distinct2>
module {
  "t.a"() {v = #distinct} : () -> ()
  "t.a"() {v = #distinct1} : () -> ()
  "t.a"() {v = #distinct} : () -> ()
  "t.a"() {v = distinct[4]<>} : () -> ()
  "t.a"() {v = distinct[5]<>} : () -> ()
  "t.a"() {v = [distinct[4]<>, #distinct3]} : () -> ()
}
