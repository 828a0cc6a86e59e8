// RUN: smalti-opt %s --allow-unregistered-dialect --verify-roundtrip | diff -I '^//' %s -
module {
  module {
  }
  module @m attributes {t.k = 1 : i64} {
    module @m {
    }
  }
  module @p <sym_visibility = "private"> {
  }
  module @g {
  }
}
