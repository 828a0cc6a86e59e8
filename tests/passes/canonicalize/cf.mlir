// RUN: smalti-opt %s --canonicalize --allow-unregistered-dialect | diff %S/cf.out.mlir -

func.func private @use(i32)
func.func private @flag(i1)

func.func @assertions(%c: i1) {
  %true = arith.constant true
  %false = arith.constant false
  cf.assert %true, "holds"
  cf.assert %false, "fails"
  cf.assert %c, "unknown"
  return
}

func.func @constant_condition(%x: i32, %y: i32) -> i32 {
  %false = arith.constant false
  cf.cond_br %false, ^left, ^right(%y : i32)
^left:
  return %x : i32
^right(%a: i32):
  func.call @use(%a) : (i32) -> ()
  return %a : i32
}

func.func @forwarding_block(%c: i1, %x: i32, %y: i32) -> (i32, i32) {
  cf.cond_br %c, ^forward(%x : i32), ^work
^forward(%a: i32):
  cf.br ^done(%y, %a : i32, i32)
^work:
  func.call @use(%x) : (i32) -> ()
  cf.br ^done(%x, %y : i32, i32)
^done(%b: i32, %d: i32):
  return %b, %d : i32, i32
}

func.func @one_destination(%c: i1, %x: i32, %y: i32) -> (i32, i32) {
  cf.cond_br %c, ^done(%x, %x : i32, i32), ^done(%y, %x : i32, i32)
^done(%a: i32, %b: i32):
  return %a, %b : i32, i32
}

func.func @condition_is_known_after_the_branch(%c: i1, %x: i32) {
  cf.cond_br %c, ^left, ^right
^left:
  func.call @use(%x) : (i32) -> ()
  cf.cond_br %c, ^done, ^right
^right:
  func.call @flag(%c) : (i1) -> ()
  cf.br ^done
^done:
  func.call @flag(%c) : (i1) -> ()
  return
}

func.func @uniform_argument(%c: i1, %x: i32) -> i32 {
  cf.cond_br %c, ^work, ^done(%x : i32)
^work:
  func.call @use(%x) : (i32) -> ()
  cf.br ^done(%x : i32)
^done(%a: i32):
  return %a : i32
}

func.func @endless_cycle(%c: i1) {
  cf.cond_br %c, ^ping, ^pong
^ping:
  cf.br ^pong
^pong:
  cf.br ^ping
}

func.func @constant_switch(%x: i32, %y: i32) -> i32 {
  %flag = arith.constant -1 : i8
  cf.switch %flag : i8, [default: ^other, 1: ^done(%x : i32), -1: ^done(%y : i32)]
^other:
  func.call @use(%x) : (i32) -> ()
  return %x : i32
^done(%a: i32):
  return %a : i32
}

func.func @cases_like_the_default(%flag: i32, %x: i32, %y: i32) -> i32 {
  cf.switch %flag : i32, [default: ^done(%x : i32), 1: ^done(%x : i32), 2: ^forward, 3: ^done(%y : i32)]
^forward:
  cf.br ^done(%x : i32)
^done(%a: i32):
  return %a : i32
}

func.func @switch_after_switch(%flag: i32, %x: i32, %y: i32) -> i32 {
  cf.switch %flag : i32, [default: ^other, 1: ^one]
^one:
  func.call @use(%x) : (i32) -> ()
  cf.switch %flag : i32, [default: ^done(%x : i32), 1: ^done(%y : i32)]
^other:
  func.call @use(%y) : (i32) -> ()
  cf.switch %flag : i32, [default: ^done(%x : i32), 1: ^done(%y : i32), 2: ^done(%flag : i32)]
^done(%a: i32):
  return %a : i32
}

func.func @unreachable_destination(%c: i1, %x: i32) {
  cf.cond_br %c, ^never, ^work
^never:
  ub.unreachable
^work:
  func.call @use(%x) : (i32) -> ()
  return
}

// Were the head merged into the latch, the sum would be its own operand.
func.func @loop_that_nothing_enters(%c: i1, %x: i32) {
  %false = arith.constant false
  %c1 = arith.constant 1 : i32
  cf.cond_br %false, ^head(%x : i32), ^done
^head(%i: i32):
  func.call @use(%i) : (i32) -> ()
  cf.cond_br %c, ^latch, ^done
^latch:
  %next = arith.addi %i, %c1 : i32
  cf.br ^head(%next : i32)
^done:
  return
}
