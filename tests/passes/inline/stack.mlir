// RUN: smalti-opt %s --inline --allow-unregistered-dialect | diff %S/stack.out.mlir -

// A function that allocates on the stack is inlined only where it runs at most once.
func.func private @fill(memref<4xi8>)
func.func private @allocates() {
  %buffer = memref.alloca() : memref<4xi8>
  call @fill(%buffer) : (memref<4xi8>) -> ()
  return
}
func.func private @forwards() {
  call @allocates() : () -> ()
  return
}
func.func private @repeats(%c: i1) {
  cf.br ^again
^again:
  call @allocates() : () -> ()
  cf.cond_br %c, ^again, ^end
^end:
  return
}

func.func @around_a_cycle(%c: i1, %d: i1) {
  cf.cond_br %c, ^before, ^head
^before:
  call @allocates() : () -> ()
  cf.br ^head
^head:
  call @allocates() : () -> ()
  cf.cond_br %d, ^latch, ^after
^latch:
  scf.if %c {
    func.call @forwards() : () -> ()
  }
  cf.br ^head
^after:
  call @allocates() : () -> ()
  return
}

func.func @in_a_cycle_of_the_callee(%c: i1) {
  call @repeats(%c) : (i1) -> ()
  return
}

func.func @in_regions(%c: i1, %n: index, %m: index) {
  scf.if %c {
    func.call @allocates() : () -> ()
  }
  scf.for %i = %n to %m step %n {
    func.call @forwards() : () -> ()
  }
  scf.while : () -> () {
    func.call @allocates() : () -> ()
    scf.condition(%c)
  } do {
    scf.yield
  }
  "test.unknown"() ({
    func.call @allocates() : () -> ()
    "test.end"() : () -> ()
  }, {}) : () -> ()
  return
}
