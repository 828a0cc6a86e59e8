// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// `scf.index_switch`, with its optional parts.
module {
  func.func @pick(%arg0: index, %arg1: vector<4xf32>, %arg2: tensor<?xi8>) -> (index, vector<4xf32>) {
    scf.index_switch %arg0 
    default {
    }
    scf.index_switch %arg0 {user.tag} 
    case -3 {
      scf.yield
    }
    case 9223372036854775807 {
      scf.yield
    }
    default {
    }
    %0:3 = scf.index_switch %arg0 -> index, vector<4xf32>, tensor<?xi8> 
    case 2 {
      %c2 = arith.constant 2 : index
      scf.yield %c2, %arg1, %arg2 : index, vector<4xf32>, tensor<?xi8>
    }
    default {
      %c0 = arith.constant 0 : index
      scf.yield %c0, %arg1, %arg2 : index, vector<4xf32>, tensor<?xi8>
    }
    return %0#0, %0#1 : index, vector<4xf32>
  }
}
