// RUN: smalti-opt %s --sccp --allow-unregistered-dialect | diff %S/unknown.out.mlir -

// None of these three may assume its argument: each is also referred to in another way.
func.func private @as_value(%x: i32) -> i32 {
  return %x : i32
}

func.func private @in_attribute(%x: i32) -> i32 {
  return %x : i32
}

func.func private @in_unknown_region(%x: i32) -> i32 {
  return %x : i32
}

func.func private @declared(i32) -> i32

func.func private @ends_strangely(%c: i1) -> i32 {
  %one = arith.constant 1 : i32
  cf.cond_br %c, ^plain, ^strange
^plain:
  return %one : i32
^strange:
  "test.leave"(%one) : (i32) -> ()
}

func.func @calls(%c: i1) -> (i32, i32, i32, i32, i32) {
  %one = arith.constant 1 : i32
  %f = constant @as_value : (i32) -> i32
  "test.use"(%f) : ((i32) -> i32) -> ()
  "test.scope"() ({
    "test.call"() {callee = @in_unknown_region} : () -> ()
  }) : () -> ()
  %0 = call @as_value(%one) : (i32) -> i32
  %1 = call @in_attribute(%one) {also = @in_attribute} : (i32) -> i32
  %2 = call @in_unknown_region(%one) : (i32) -> i32
  %3 = call @declared(%one) : (i32) -> i32
  %4 = call @ends_strangely(%c) : (i1) -> i32
  return %0, %1, %2, %3, %4 : i32, i32, i32, i32, i32
}

func.func @unknown_branch() -> i32 {
  %one = arith.constant 1 : i32
  "test.branch"(%one)[^end] : (i32) -> ()
^end(%r: i32):
  return %r : i32
}

// `%cycle` is its own operand. Waiting for it to be known would hide that the `if` may give 2.
func.func @graph() {
  "test.graph"() ({
    %cycle = arith.xori %cycle, %other : i1
    %other = "test.make"() : () -> i1
    %one = arith.constant 1 : i32
    %two = arith.addi %one, %one : i32
    %r = scf.if %other -> i32 {
      scf.yield %one : i32
    } else {
      %inner = scf.if %cycle -> i32 {
        scf.yield %two : i32
      } else {
        scf.yield %two : i32
      }
      scf.yield %inner : i32
    }
    "test.use"(%r) : (i32) -> ()
  }) : () -> ()
  return
}
