// RUN: smalti-opt %s --canonicalize --allow-unregistered-dialect | diff %S/scf-for.out.mlir -

func.func private @use(i8)
func.func private @next(i8) -> i8

func.func @never_runs(%n: i8, %x: i8) -> (i8, i8) {
  %c1 = arith.constant 1 : i8
  %c-3 = arith.constant -3 : i8
  %0 = scf.for %i = %n to %n step %x iter_args(%a = %x) -> i8 : i8 {
    %2 = func.call @next(%a) : (i8) -> i8
    scf.yield %2 : i8
  }
  %1 = scf.for %i = %c1 to %c-3 step %c1 iter_args(%a = %x) -> i8 : i8 {
    %2 = func.call @next(%a) : (i8) -> i8
    scf.yield %2 : i8
  }
  return %0, %1 : i8, i8
}

func.func @unsigned_bounds() {
  %c1 = arith.constant 1 : i8
  %c253 = arith.constant 253 : i8
  scf.for unsigned %i = %c1 to %c253 step %c1 : i8 {
    func.call @use(%i) : (i8) -> ()
  }
  scf.for unsigned %i = %c253 to %c1 step %c1 : i8 {
    func.call @use(%i) : (i8) -> ()
  }
  return
}

func.func @runs_once(%x: i8) -> i8 {
  %c2 = arith.constant 2 : i8
  %c5 = arith.constant 5 : i8
  %0 = scf.for %i = %c2 to %c5 step %c5 iter_args(%a = %x) -> i8 : i8 {
    func.call @use(%i) : (i8) -> ()
    %1 = func.call @next(%a) : (i8) -> i8
    scf.yield %1 : i8
  }
  return %0 : i8
}

func.func @distance_beyond_the_signed_range() {
  %lower = arith.constant -128 : i8
  %upper = arith.constant 100 : i8
  scf.for %i = %lower to %upper step %upper : i8 {
    func.call @use(%i) : (i8) -> ()
  }
  return
}

func.func @relative_bound(%n: i8) {
  %c4 = arith.constant 4 : i8
  %exact = arith.addi %n, %c4 overflow<nsw> : i8
  scf.for %i = %n to %exact step %c4 : i8 {
    func.call @use(%i) : (i8) -> ()
  }
  %wrapping = arith.addi %n, %c4 : i8
  scf.for %i = %n to %wrapping step %c4 : i8 {
    func.call @use(%i) : (i8) -> ()
  }
  return
}

func.func @upper_bound_is_the_step(%n: i8) {
  %c0 = arith.constant 0 : i8
  scf.for %i = %c0 to %n step %n : i8 {
    func.call @use(%i) : (i8) -> ()
  }
  return
}

func.func @empty_body(%n: i8, %x: i8, %y: i8) -> (i8, i8) {
  %c1 = arith.constant 1 : i8
  %c9 = arith.constant 9 : i8
  %0 = scf.for %i = %c1 to %c9 step %c1 iter_args(%a = %x) -> i8 : i8 {
    scf.yield %y : i8
  }
  %1 = scf.for %i = %c1 to %n step %c1 iter_args(%a = %x) -> i8 : i8 {
    scf.yield %y : i8
  }
  return %0, %1 : i8, i8
}

func.func @unchanged_values(%l: i8, %u: i8, %s: i8, %x: i8, %y: i8) -> (i8, i8) {
  %0:2 = scf.for %i = %l to %u step %s iter_args(%a = %x, %b = %y) -> (i8, i8) : i8 {
    func.call @use(%a) : (i8) -> ()
    func.call @use(%b) : (i8) -> ()
    scf.yield %a, %y : i8, i8
  }
  return %0#0, %0#1 : i8, i8
}

func.func @swapped_values(%l: i8, %u: i8, %s: i8, %x: i8, %y: i8) -> (i8, i8) {
  %0:4 = scf.for %i = %l to %u step %s iter_args(%a = %x, %b = %y, %c = %x, %d = %x) -> (i8, i8, i8, i8) : i8 {
    scf.yield %b, %a, %d, %c : i8, i8, i8, i8
  }
  return %0#0, %0#2 : i8, i8
}

func.func @unused_and_repeated_values(%l: i8, %u: i8, %s: i8, %x: i8, %y: i8) -> (i8, i8) {
  %0:4 = scf.for %i = %l to %u step %s iter_args(%a = %x, %b = %x, %c = %x, %d = %y) -> (i8, i8, i8, i8) : i8 {
    %1 = func.call @next(%c) : (i8) -> i8
    scf.yield %i, %1, %1, %1 : i8, i8, i8, i8
  } {kept}
  return %0#1, %0#3 : i8, i8
}

func.func @value_that_only_feeds_itself(%l: i8, %u: i8, %s: i8, %x: i8) {
  %0 = scf.for %i = %l to %u step %s iter_args(%a = %x) -> i8 : i8 {
    func.call @use(%i) : (i8) -> ()
    %1 = arith.addi %a, %i : i8
    scf.yield %1 : i8
  }
  return
}
