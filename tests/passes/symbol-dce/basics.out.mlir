module {
  func.func @public() attributes {test.list = [{callee = @named_in_a_list}]} {
    call @called() : () -> ()
    "test.use"() {target = @inner::@reached} : () -> ()
    return
  }
  func.func private @called()
  func.func private @named_in_a_list()
  module @inner {
    func.func nested @reached()
  }
}
