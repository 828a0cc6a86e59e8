// RUN: smalti-opt %s --symbol-dce --allow-unregistered-dialect | diff %S/basics.out.mlir -

func.func @public() attributes {test.list = [{callee = @named_in_a_list}]} {
  call @called() : () -> ()
  "test.use"() {target = @inner::@reached} : () -> ()
  return
}
func.func private @called()
func.func private @named_in_a_list()
func.func private @ping() {
  call @pong() : () -> ()
  return
}
func.func private @pong() {
  call @ping() : () -> ()
  return
}
module @inner {
  func.func nested @reached()
  func.func nested @not_reached()
}
