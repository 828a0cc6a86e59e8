// grid: 5
// arguments: [0] [0]
// argument 1: [5]
tt.func public @lock(%lock: !tt.ptr<i32>, %total: !tt.ptr<i32>) {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  scf.while : () -> () {
    %was = tt.atomic_cas acquire, gpu, %lock, %zero, %one : (!tt.ptr<i32>, i32, i32) -> i32
    %is_taken = arith.cmpi ne, %was, %zero : i32
    scf.condition(%is_taken)
  } do {
    scf.yield
  }
  %old = tt.load %total : !tt.ptr<i32>
  %new = arith.addi %old, %one : i32
  tt.store %total, %new : !tt.ptr<i32>
  %0 = tt.atomic_rmw exch, release, gpu, %lock, %zero : (!tt.ptr<i32>, i32) -> i32
  tt.return
}

// -----

// grid: 5
// arguments: [0] [0]
tt.func public @lock_released_relaxed(%lock: !tt.ptr<i32>, %total: !tt.ptr<i32>) {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  scf.while : () -> () {
    %was = tt.atomic_cas acquire, gpu, %lock, %zero, %one : (!tt.ptr<i32>, i32, i32) -> i32
    %is_taken = arith.cmpi ne, %was, %zero : i32
    scf.condition(%is_taken)
  } do {
    scf.yield
  }
  %old = tt.load %total : !tt.ptr<i32> // fault: race
  %new = arith.addi %old, %one : i32
  tt.store %total, %new : !tt.ptr<i32>
  %0 = tt.atomic_rmw exch, relaxed, gpu, %lock, %zero : (!tt.ptr<i32>, i32) -> i32
  tt.return
}

// -----

// grid: 5
// arguments: [0] [0]
tt.func public @lock_of_one_block(%lock: !tt.ptr<i32>, %total: !tt.ptr<i32>) {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  scf.while : () -> () {
    %was = tt.atomic_cas acq_rel, cta, %lock, %zero, %one : (!tt.ptr<i32>, i32, i32) -> i32
    %is_taken = arith.cmpi ne, %was, %zero : i32
    scf.condition(%is_taken)
  } do {
    scf.yield
  }
  %old = tt.load %total : !tt.ptr<i32> // fault: race
  %new = arith.addi %old, %one : i32
  tt.store %total, %new : !tt.ptr<i32>
  %0 = tt.atomic_rmw exch, acq_rel, cta, %lock, %zero : (!tt.ptr<i32>, i32) -> i32
  tt.return
}

// -----

// Each program waits for the one after it, which has not started yet.
// grid: 3
// arguments: [0,0,0,1] [0,0,0,10]
// argument 1: [13,12,11,10]
tt.func public @chain_against_the_order(%flags: !tt.ptr<i32>, %data: !tt.ptr<i32>) {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %id = tt.get_program_id x : i32
  %flag = tt.addptr %flags, %id : !tt.ptr<i32>, i32
  %next_flag = tt.addptr %flag, %one : !tt.ptr<i32>, i32
  scf.while : () -> () {
    %seen = tt.atomic_rmw add, acquire, gpu, %next_flag, %zero : (!tt.ptr<i32>, i32) -> i32
    %is_unset = arith.cmpi eq, %seen, %zero : i32
    scf.condition(%is_unset)
  } do {
    scf.yield
  }
  %own = tt.addptr %data, %id : !tt.ptr<i32>, i32
  %next = tt.addptr %own, %one : !tt.ptr<i32>, i32
  %old = tt.load %next : !tt.ptr<i32>
  %new = arith.addi %old, %one : i32
  tt.store %own, %new : !tt.ptr<i32>
  %0 = tt.atomic_rmw exch, release, gpu, %flag, %one : (!tt.ptr<i32>, i32) -> i32
  tt.return
}

// -----

// grid: 2
// arguments: [0]
// fault: deadlock
tt.func public @lock_never_released(%lock: !tt.ptr<i32>) {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  scf.while : () -> () {
    %was = tt.atomic_cas acquire, gpu, %lock, %zero, %one : (!tt.ptr<i32>, i32, i32) -> i32
    %is_taken = arith.cmpi ne, %was, %zero : i32
    scf.condition(%is_taken)
  } do {
    scf.yield
  }
  tt.return
}

// -----

// grid: 4
// arguments: [0] 7
// argument 0: [7]
tt.func public @same_bits(%out: !tt.ptr<i32>, %value: i32) {
  tt.store %out, %value : !tt.ptr<i32>
  tt.return
}

// -----

// grid: 1 2
// arguments: [0]
tt.func public @other_bits(%out: !tt.ptr<i32>) {
  %id = tt.get_program_id y : i32
  tt.store %out, %id : !tt.ptr<i32> // fault: race: program (0, 1, 0)
  tt.return
}

// -----

// Two arguments that are one array.
// grid: 2
// arguments: [1,2,3] @0
tt.func public @shift_in_place(%x: !tt.ptr<i32>, %out: !tt.ptr<i32>) {
  %one = arith.constant 1 : i32
  %id = tt.get_program_id x : i32
  %from = tt.addptr %x, %id : !tt.ptr<i32>, i32
  %own = tt.addptr %out, %id : !tt.ptr<i32>, i32
  %to = tt.addptr %own, %one : !tt.ptr<i32>, i32
  %0 = tt.load %from : !tt.ptr<i32> // fault: race
  tt.store %to, %0 : !tt.ptr<i32>
  tt.return
}
