//! Matrix products that reach the tensor cores as Python's do.

use smalti::triton::*;

use crate::support::*;

type Body = for<'k> fn(Expr<'k>, Expr<'k>);

/// The kernel that `body` makes of a factor of `dtype`, and of a sum for its products.
fn with_factor(dtype: DType, body: Body) -> String {
    let sum = if dtype.is_integer() { I32 } else { F32 };
    on_triton([dtype, sum], |_, [a, sum]| {
        body(a.broadcast_to([32, 32]), sum.broadcast_to([32, 32]))
    })
}

#[test]
fn a_product_that_is_only_added_starts_from_the_sum() {
    for dtype in [F16, BF16, F32, I8] {
        for body in [(|a, sum| _ = sum + a.dot(a)) as Body, |a, sum| _ = a.dot(a) + sum] {
            let text = with_factor(dtype, body);
            assert_holds(&text, &["tt.dot %0, %0, %1"]);
            assert!(!text.contains("arith.add"), "{text}");
        }
    }
    let text = with_factor(F16, |a, sum| _ = a.dot(a) + sum * sum + a.dot(a));
    assert_holds(&text, &["%2 = arith.mulf", "%3 = tt.dot %0, %0, %2", "tt.dot %0, %0, %3"]);
}

#[test]
fn any_other_product_is_left_alone() {
    let bodies: [Body; 4] = [
        |a, sum| _ = sum + a.dot_add(a, 1.0),
        |a, sum| _ = sum + a.dot_add(a, sum),
        |a, sum| _ = [a.dot(a)].map(|product| (sum + product) * product),
        |a, sum| {
            _ = [a.dot(a)].map(|product| a.kernel().for_(0, 4, 1, sum, |_, sum| sum + product))
        },
    ];
    for body in bodies {
        assert_holds(&with_factor(F16, body), &["tt.dot", "arith.addf"]);
    }
}

#[test]
fn products_of_8_bit_floats_may_be_summed_by_the_tensor_cores_and_are_added_apart() {
    let text = with_factor(F8E4M3FN, |a, sum| _ = sum + a.dot(a));
    assert_holds(&text, &["maxNumImpreciseAcc = 1073741824", "arith.addf"]);
}
