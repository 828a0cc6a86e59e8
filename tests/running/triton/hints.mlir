// arguments: [0] 24
// fault: assert: 16
tt.func public @false_hint_on_a_parameter(%out: !tt.ptr<i32>, %n: i32 {tt.divisibility = 16 : i32}) {
  tt.store %out, %n : !tt.ptr<i32>
  tt.return
}

// -----

// arguments: 3
tt.func public @false_multiple(%n: i32) {
  %0 = arith.addi %n, %n {tt.divisibility = dense<4> : tensor<1xi32>} : i32 // fault: assert
  tt.return
}

// -----

// arguments: [0] 6
// argument 0: [12]
tt.func public @true_multiple(%out: !tt.ptr<i32>, %n: i32) {
  %0 = arith.addi %n, %n {tt.divisibility = dense<4> : tensor<1xi32>} : i32
  tt.store %out, %0 : !tt.ptr<i32>
  tt.return
}

// -----

// arguments: 0
tt.func public @false_assumption(%holds: i1) {
  llvm.intr.assume %holds : i1 // fault: assert
  tt.return
}
