// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Functions of integers.
module {
  func.func @absi(%arg0: i32, %arg1: vector<8x128xi1>) {
    %0 = math.absi %arg0 : i32
    %1 = math.absi %arg1 : vector<8x128xi1>
    return
  }
  func.func @ctlz(%arg0: i32, %arg1: vector<8x128xi1>) {
    %0 = math.ctlz %arg0 : i32
    %1 = math.ctlz %arg1 : vector<8x128xi1>
    return
  }
  func.func @ctpop(%arg0: i32, %arg1: vector<8x128xi1>) {
    %0 = math.ctpop %arg0 : i32
    %1 = math.ctpop %arg1 : vector<8x128xi1>
    return
  }
  func.func @cttz(%arg0: i32, %arg1: vector<8x128xi1>) {
    %0 = math.cttz %arg0 : i32
    %1 = math.cttz %arg1 : vector<8x128xi1>
    return
  }
  func.func @ipowi(%arg0: i32, %arg1: vector<8x128xi1>) {
    %0 = math.ipowi %arg0, %arg0 : i32
    %1 = math.ipowi %arg1, %arg1 : vector<8x128xi1>
    return
  }
}
