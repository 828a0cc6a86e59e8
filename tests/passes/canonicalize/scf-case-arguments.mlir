// RUN: smalti-opt %s --canonicalize | FileCheck %s

// Nothing is passed to a case, so one that takes an argument cannot take the place of the switch.
// CHECK: "scf.index_switch"
func.func @stays(%holds: i1) {
  %c1 = arith.constant 1 : index
  "scf.index_switch"(%c1) <{cases = array<i64: 1>}> ({
    scf.yield
  }, {
  ^bb0(%unbound: index):
    cf.assert %holds, "no"
    scf.yield
  }) : (index) -> ()
  return
}
