//! Kernels that need nothing but the guide.

use crate::support::*;

mod for_triton {
    use super::*;
    use smalti::triton::{self, *};

    #[test]
    fn layer_norm() {
        let parameters = [ptr(F16), ptr(F16), ptr(F16), ptr(F16), I32, F32];
        let text = printed(|cx| {
            triton::kernel(
                cx,
                "triton_layer_norm",
                parameters,
                |k, [x, weight, bias, out, n, epsilon]| {
                    let row = k.program_id(X) * n;
                    let columns = k.arange(0..1024);
                    let mask = columns.lt(n);
                    let x = (x + row + columns).load_or(mask, 0.0).to(F32);
                    let centred = k.select(mask, x - x.sum(0) / n.to(F32), 0.0);
                    let variance = (centred * centred).sum(0) / n.to(F32);
                    let normal = centred * (variance + epsilon).rsqrt();
                    let y = normal * (weight + columns).load_masked(mask)
                        + (bias + columns).load_masked(mask);
                    (out + row + columns).store_masked(y.to(F16), mask);
                },
            )
        });
        assert_eq!(text.matches("\"tt.reduce\"").count(), 2);
        assert_holds(&text, &["arith.extf", "arith.sitofp", "math.rsqrt", "arith.truncf"]);
    }

    #[test]
    fn prefix_sum() {
        let text = printed(|cx| {
            triton::kernel(cx, "triton_prefix_sum", [ptr(F32), ptr(F32), I32], |k, [x, out, n]| {
                _ = k.for_(0, n, 256, k.scalar(0.0, F32), |start, total| {
                    let offsets = start + k.arange(0..256);
                    let mask = offsets.lt(n);
                    let chunk = (x + offsets).load_or(mask, 0);
                    (out + offsets).store_masked(chunk.cumsum(0) + total, mask);
                    total + chunk.sum(0)
                });
            })
        });
        assert_holds(
            &text,
            &["scf.for", "-> (f32)", "\"tt.scan\"", "axis = 0 : i32, reverse = false"],
        );
    }
}

mod for_tpu {
    use super::*;
    use smalti::tpu::{self, *};

    #[test]
    fn layer_norm() {
        let text = printed(|cx| {
            tpu::kernel(cx, "tpu_layer_norm", [parallel(8)], |k, [i]| {
                let x = k.block([128, 512], BF16, (i, 0)).load().to(F32);
                let weight = k.block([1, 512], F32, (0, 0));
                let bias = k.array(Vmem, [512], F32);
                let out = k.block([128, 512], BF16, (i, 0));
                let centred = x - x.sum(1).expand_dims(1) / 512;
                let variance = (centred * centred).sum(1).expand_dims(1) / 512;
                out.store(
                    (centred * (variance + 1e-5).rsqrt() * weight.load() + bias.load()).to(BF16),
                );
            })
        });
        assert_eq!(text.matches("vector.multi_reduction <add>").count(), 2);
        assert_holds(&text, &["math.rsqrt", "vector<128x1xf32> to vector<128x512xf32>"]);
    }

    #[test]
    fn prefix_sum() {
        let text = printed(|cx| {
            tpu::kernel(cx, "tpu_prefix_sum", [parallel(4), arbitrary(8)], |k, [i, j]| {
                let x = k.block([8, 128], F32, (i, j));
                let out = k.block([8, 128], F32, (i, j));
                let total = k.scratch(Vmem, [8, 1], F32);
                k.when(j.eq(0), || total.store(0.0));
                let lane = k.iota([8, 128], 1);
                let mut sums = x.load();
                for distance in (0..7).map(|step| 1 << step) {
                    sums += k.select(lane.ge(distance), sums.roll(distance, 1), 0.0);
                }
                sums += total.load();
                out.store(sums);
                total.store(sums.slice(127..128, 1));
            })
        });
        assert_eq!(text.matches("tpu.dynamic_rotate").count(), 7);
        assert_holds(&text, &["scratch_operands = 1", "scf.if"]);
    }

    #[test]
    fn gather_with_scalar_prefetch() {
        let text = printed(|cx| {
            tpu::kernel(cx, "tpu_gather", [arbitrary(16)], |k, [i]| {
                let ids = k.prefetch([16], I32);
                let scales = k.prefetch([16], F32);
                let table = k.block([1, 8, 128], F32, (ids.at(i).load(), 0, 0));
                let out = k.block([8, 128], F32, (i, 0));
                out.store(table.at(0).load() * scales.at(i).load());
            })
        });
        assert_holds(&text, &["scalar_prefetch = 2"]);
        assert_holds(text.split("func.func @transform_0").nth(1).unwrap(), &["memref.load"]);
    }
}
