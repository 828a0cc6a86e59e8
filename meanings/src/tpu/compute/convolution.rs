//! `tpu.conv`.

use smalti_dialects::tpu::*;
use smalti_interpreter::coordinates;

use crate::numeric::Matmul;
use crate::support::*;

/// One spatial dimension.
struct Spatial {
    input: usize,
    window: usize,
    stride: i64,
    padding: i64,
    input_dilation: i64,
    window_dilation: i64,
    is_reversed: bool,
}

impl Spatial {
    /// The index of the input that an output meets at a position of the window, unless it meets a
    /// zero of the padding or the dilation.
    fn source(&self, output: usize, tap: usize) -> Option<usize> {
        let tap = if self.is_reversed { self.window - 1 - tap } else { tap };
        let place = output as i128 * i128::from(self.stride)
            + tap as i128 * i128::from(self.window_dilation)
            - i128::from(self.padding);
        let dilation = i128::from(self.input_dilation);
        let index = usize::try_from(place.checked_div(dilation)?).ok()?;
        (place >= 0 && place % dilation == 0 && index < self.input).then_some(index)
    }
}

/// A convolution as a sum of matrix products, one for each position of the window, with the groups
/// as their batch.
struct Convolution {
    spatial: Vec<Spatial>,
    /// These make the input `[batch, spatial…, features]`, the kernel `[spatial…, inputs, outputs]`
    /// and the output `[batch, spatial…, features]`.
    arrange: [Selection; 3],
    feature_groups: usize,
    batch_groups: usize,
}

pub fn conv(p: &mut Preparer<'_>, op: ConvOp) -> Result<()> {
    let shapes = [p.shaped(op.lhs(p))?, p.shaped(op.rhs(p))?, p.shaped(op.acc(p))?];
    let numbers = op.dimension_numbers(p);
    let orders = [
        [
            &[numbers.input_batch_dimension],
            &numbers.input_spatial_dimensions[..],
            &[numbers.input_feature_dimension],
        ]
        .concat(),
        [
            &numbers.kernel_spatial_dimensions[..],
            &[numbers.kernel_input_feature_dimension],
            &[numbers.kernel_output_feature_dimension],
        ]
        .concat(),
        [
            &[numbers.output_batch_dimension],
            &numbers.output_spatial_dimensions[..],
            &[numbers.output_feature_dimension],
        ]
        .concat(),
    ];
    let arrange =
        |n: usize| fitting(Selection::transpose(&shapes[n].shape, &naturals(&orders[n])?));
    let arrange = [arrange(0)?, arrange(1)?, arrange(2)?];
    let [input, kernel, output] = arrange.each_ref().map(Selection::shape);
    let rank = input.len() - 2;
    ensure!(kernel.len() == input.len() && output.len() == input.len(), "its shapes do not fit");

    let mut spatial = Vec::new();
    for d in 0..rank {
        let at = |list: &[i64], position: usize| fitting(list.get(position).copied());
        spatial.push(Spatial {
            input: input[1 + d],
            window: kernel[d],
            stride: at(op.window_strides(p), d)?,
            padding: at(op.padding(p), 2 * d)?,
            input_dilation: at(op.lhs_dilation(p), d)?,
            window_dilation: at(op.rhs_dilation(p), d)?,
            is_reversed: op.window_reversal(p).get(d) == Some(&true),
        });
    }
    let [feature_groups, batch_groups] =
        [op.feature_group_count(p), op.batch_group_count(p)].map(|count| count.max(1) as usize);
    let (groups, depth, features) =
        (feature_groups.saturating_mul(batch_groups), kernel[rank], kernel[rank + 1]);
    let fits = Some(input[0]) == output[0].checked_mul(batch_groups)
        && Some(input[rank + 1]) == depth.checked_mul(feature_groups)
        && output[rank + 1] == features
        && features.is_multiple_of(groups);
    ensure!(fits, "its shapes do not fit");

    let (rows, columns) = (shapes[2].count() / features, features / groups);
    let matmul = Matmul::new(
        [groups, rows, depth, columns],
        shapes.each_ref().map(|shaped| shaped.element),
    )?;
    let group_outputs = fitting(Selection::transpose(&[rows, groups, columns], &[1, 0, 2]))?;
    let ungroup_outputs = fitting(Selection::transpose(&[groups, rows, columns], &[1, 0, 2]))?;
    let taps = kernel[..rank].iter().product();
    let group_kernel =
        fitting(Selection::transpose(&[taps, depth, groups, columns], &[0, 2, 1, 3]))?;
    let inverse: Vec<_> = (0..rank as i64 + 2)
        .filter_map(|own| orders[2].iter().position(|&other| other == own))
        .collect();
    let restore = fitting(Selection::transpose(&output, &inverse))?;
    let this = Convolution { spatial, arrange, feature_groups, batch_groups };

    p.compute(op, move |m, operands: [&Datum; 3]| {
        m.count_work(
            (groups * rows).saturating_mul(depth).saturating_mul(taps).saturating_mul(64),
        )?;
        let [input, weights, sum] = [0, 1, 2].map(|n| this.arrange[n].apply(operands[n]));
        // The lane after the input's last is the zero that padding reads.
        let input =
            Datum::concatenate([(&input, shapes[0].count()), (&Datum::default(), 1)].into_iter());
        let (weights, mut sum) = (group_kernel.apply(&weights), group_outputs.apply(&sum));
        for tap in 0..taps {
            let patches = input.gather(this.patch_lanes(tap).iter().copied());
            let weights = weights.gather(tap * depth * features..(tap + 1) * depth * features);
            sum = matmul.apply(m, [&patches, &weights, &sum])?;
        }
        Ok(restore.apply(&ungroup_outputs.apply(&sum)))
    })
}

impl Convolution {
    /// For one position of the window, the lanes of the input as `[groups, outputs, features]`.
    fn patch_lanes(&self, tap: usize) -> Vec<usize> {
        let [input, kernel, output] = self.arrange.each_ref().map(Selection::shape);
        let rank = self.spatial.len();
        let (tap, depth, zero) =
            (coordinates(&kernel[..rank], tap), kernel[rank], input.iter().product());
        let mut lanes = Vec::new();
        for group in 0..self.feature_groups * self.batch_groups {
            for row in 0..output[..=rank].iter().product() {
                let position = coordinates(&output[..=rank], row);
                let mut pixel = Some(group % self.batch_groups * output[0] + position[0]);
                for (d, spatial) in self.spatial.iter().enumerate() {
                    pixel = pixel
                        .zip(spatial.source(position[1 + d], tap[d]))
                        .map(|(outer, index)| outer * spatial.input + index);
                }
                let first = pixel
                    .map(|pixel| pixel * input[rank + 1] + group % self.feature_groups * depth);
                lanes.extend((0..depth).map(|feature| first.map_or(zero, |first| first + feature)));
            }
        }
        lanes
    }
}
