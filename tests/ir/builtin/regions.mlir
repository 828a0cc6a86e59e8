// RUN: smalti-opt %s --allow-unregistered-dialect --verify-roundtrip | diff -I '^//' %s -
module {
  "t.a"() ({
  }) : () -> ()
  "t.b"() ({
  ^bb0:
  }) : () -> ()
  "t.c"() ({
  }, {
  ^bb0(%arg0: i1):
  }, {
    "t.x"() : () -> ()
  }) : () -> ()
}
