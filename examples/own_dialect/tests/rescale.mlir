// RUN: my-opt %s --canonicalize | FileCheck %s --implicit-check-not=fixed.rescale

// Two rescales merge only where nothing is lost.

// CHECK-LABEL: func @nowhere(
// CHECK-SAME:    %[[A:.*]]: !fixed
// CHECK-NEXT:    return %[[A]] :
func.func @nowhere(%a: !fixed.block<4, 8>) -> !fixed.block<4, 8> {
  %b = fixed.rescale %a : !fixed.block<4, 8> to !fixed.block<4, 8>
  %c = fixed.rescale %b : !fixed.block<4, 8> to !fixed.block<4, 8>
  return %c : !fixed.block<4, 8>
}

// CHECK-LABEL: func @only_the_second(
// CHECK-SAME:    %[[A:.*]]: !fixed
// CHECK-NEXT:    %[[C:.*]] = fixed.rescale %[[A]] : {{.*}} to !fixed.block<4, 4>
// CHECK-NEXT:    return %[[C]] :
func.func @only_the_second(%a: !fixed.block<4, 8>) -> !fixed.block<4, 4> {
  %b = fixed.rescale %a : !fixed.block<4, 8> to !fixed.block<4, 8>
  %c = fixed.rescale %b : !fixed.block<4, 8> to !fixed.block<4, 4>
  return %c : !fixed.block<4, 4>
}

// CHECK-LABEL: func @down_twice(
// CHECK-SAME:    %[[A:.*]]: !fixed
// CHECK-NEXT:    %[[C:.*]] = fixed.rescale %[[A]] : {{.*}} to !fixed.block<4, 4>
// CHECK-NEXT:    return %[[C]] :
func.func @down_twice(%a: !fixed.block<4, 8>) -> !fixed.block<4, 4> {
  %b = fixed.rescale %a : !fixed.block<4, 8> to !fixed.block<4, 6>
  %c = fixed.rescale %b : !fixed.block<4, 6> to !fixed.block<4, 4>
  return %c : !fixed.block<4, 4>
}

// CHECK-LABEL: func @up_twice(
// CHECK-SAME:    %[[A:.*]]: !fixed
// CHECK-NEXT:    %[[C:.*]] = fixed.rescale %[[A]] : {{.*}} to !fixed.block<4, 12>
// CHECK-NEXT:    return %[[C]] :
func.func @up_twice(%a: !fixed.block<4, 8>) -> !fixed.block<4, 12> {
  %b = fixed.rescale %a : !fixed.block<4, 8> to !fixed.block<4, 9>
  %c = fixed.rescale %b : !fixed.block<4, 9> to !fixed.block<4, 12>
  return %c : !fixed.block<4, 12>
}

// CHECK-LABEL: func @down_and_up(
// CHECK-COUNT-2: fixed.rescale
func.func @down_and_up(%a: !fixed.block<4, 8>) -> !fixed.block<4, 8> {
  %b = fixed.rescale %a : !fixed.block<4, 8> to !fixed.block<4, 4>
  %c = fixed.rescale %b : !fixed.block<4, 4> to !fixed.block<4, 8>
  return %c : !fixed.block<4, 8>
}

// CHECK-LABEL: func @up_and_down(
// CHECK-COUNT-2: fixed.rescale
func.func @up_and_down(%a: !fixed.block<4, 8>) -> !fixed.block<4, 8> {
  %b = fixed.rescale %a : !fixed.block<4, 8> to !fixed.block<4, 12>
  %c = fixed.rescale %b : !fixed.block<4, 12> to !fixed.block<4, 8>
  return %c : !fixed.block<4, 8>
}
