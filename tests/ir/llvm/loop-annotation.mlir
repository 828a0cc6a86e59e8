// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Hints on loops.
#access_group = #llvm.access_group<id = distinct[0]<>>
#access_group1 = #llvm.access_group<id = distinct[1]<>>
#loc = loc("k.py":1:2)
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#loop_annotation1 = #llvm.loop_annotation<>
#loop_distribute = #llvm.loop_distribute<disable = true>
#loop_interleave = #llvm.loop_interleave<count = 1 : i8>
#loop_licm = #llvm.loop_licm<disable = true, versioningDisable = false>
#loop_peeled = #llvm.loop_peeled<count = 1 : i64>
#loop_pipeline = #llvm.loop_pipeline<initiationinterval = 3 : i32>
#loop_unswitch = #llvm.loop_unswitch<partialDisable = true>
#loop_vectorize = #llvm.loop_vectorize<predicateEnable = true, scalableEnable = false, width = 4 : i64>
#loc1 = loc(fused<"loop">[#loc])
#loop_annotation2 = #llvm.loop_annotation<licm = #loop_licm>
#loop_unroll = #llvm.loop_unroll<disable = false, count = 2 : i32, runtimeDisable = true, full = true, followupUnrolled = #loop_annotation, followupRemainder = #loop_annotation1>
#loop_unroll_and_jam = #llvm.loop_unroll_and_jam<count = 1 : i64, followupOuter = #loop_annotation1>
#loop_annotation3 = #llvm.loop_annotation<disableNonforced = true, vectorize = #loop_vectorize, interleave = #loop_interleave, unroll = #loop_unroll, unrollAndJam = #loop_unroll_and_jam, distribute = #loop_distribute, pipeline = #loop_pipeline, peeled = #loop_peeled, unswitch = #loop_unswitch, isVectorized = false, startLoc = #loc1, parallelAccesses = #access_group, #access_group1>
module {
  tt.func @f(%arg0: i32) {
    scf.for %arg1 = %arg0 to %arg0 step %arg0  : i32 {
    } {llvm.loop_annotation = #loop_annotation2}
    scf.for %arg1 = %arg0 to %arg0 step %arg0  : i32 {
    } {llvm.loop_annotation = #loop_annotation3}
    tt.return
  }
}
