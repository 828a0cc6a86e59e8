// RUN: smalti-opt %s --canonicalize --allow-unregistered-dialect | diff %S/scf-regions.out.mlir -

func.func private @next(i32) -> i32

func.func @constant_switch(%x: i32, %y: i32) -> (i32, i32) {
  %c2 = arith.constant 2 : index
  %0 = scf.index_switch %c2 -> i32
  case 1 { scf.yield %x : i32 }
  case 2 {
    %2 = func.call @next(%x) : (i32) -> i32
    scf.yield %2 : i32
  }
  default { scf.yield %y : i32 }
  %1 = scf.index_switch %c2 -> i32
  case 1 { scf.yield %x : i32 }
  default { scf.yield %y : i32 }
  return %0, %1 : i32, i32
}

func.func @only_a_default(%n: index, %x: i32) -> i32 {
  %0 = scf.index_switch %n -> i32
  default {
    %1 = func.call @next(%x) : (i32) -> i32
    scf.yield %1 : i32
  }
  return %0 : i32
}

func.func @switch_results(%n: index, %x: i32, %y: i32) -> (i32, i32) {
  %0:3 = scf.index_switch %n -> i32, i32, i32
  case 1 { scf.yield %x, %x, %y : i32, i32, i32 }
  default { scf.yield %x, %y, %x : i32, i32, i32 }
  return %0#0, %0#1 : i32, i32
}

func.func @one_block(%x: i32) -> (i32, i32, i32) {
  %0 = scf.execute_region -> i32 {
    %2 = func.call @next(%x) : (i32) -> i32
    scf.yield %2 : i32
  }
  %1:2 = scf.execute_region -> (i32, i32) no_inline {
    %2 = func.call @next(%x) : (i32) -> i32
    scf.yield %2, %x : i32, i32
  }
  return %0, %1#0, %1#1 : i32, i32, i32
}

func.func @several_blocks(%c: i1, %x: i32) -> i32 {
  %0 = scf.execute_region -> i32 {
    cf.cond_br %c, ^left, ^right
  ^left:
    %1 = func.call @next(%x) : (i32) -> i32
    scf.yield %1 : i32
  ^right:
    %2 = func.call @next(%x) : (i32) -> i32
    %3 = func.call @next(%2) : (i32) -> i32
    scf.yield %3 : i32
  }
  return %0 : i32
}

func.func @several_blocks_stay_where_one_is_allowed(%c: i1, %d: i1, %x: i32) {
  scf.if %d {
    scf.execute_region {
      cf.cond_br %c, ^work, ^done
    ^work:
      %1 = func.call @next(%x) : (i32) -> i32
      cf.br ^done
    ^done:
      scf.yield
    }
  }
  return
}
