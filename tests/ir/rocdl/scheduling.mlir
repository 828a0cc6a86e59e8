// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Steering the schedule.
module {
  tt.func @f() attributes {kinds = #rocdl<sched_group_mask valu|ds_read>} {
    rocdl.s.setprio 3
    rocdl.sched.barrier none
    rocdl.sched.barrier valu|salu|ldsdma {note}
    rocdl.sched.barrier all
    tt.return
  }
}
