// RUN: smalti-opt %s --allow-unregistered-dialect --verify-roundtrip | diff -I '^//' %s -
#loc = loc("c.py":1:1)
#loc1 = loc("d.py":2:2)
#loc2 = loc("e.py":3:3)
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 1)>
#set = affine_set<(d0) : (d0 >= 0)>
#distinct = distinct[0]<#map1>
#loc3 = loc("b"(#loc))
#loc4 = loc("a"(#loc3))
#loc5 = loc(fused<#map>[#loc4, #loc1])
module {
  "t.a"() {v = #loc5} : () -> ()
  "t.a"() {v = #set} : () -> ()
  "t.a"() {v = #loc2} : () -> ()
  "t.a"() {v = #distinct} : () -> ()
}
