//! Convolutions.

use smalti_dialects::tpu::{self as mosaic, ContractPrecision, ConvDimensionNumbersAttr};
use smalti_ir::{Result, ensure};

use super::matmul::factors_at;
use super::{Expr, Tpu};
use crate::Operand;
use crate::dot::sum_dtype;
use crate::emitter::Term;

/// How the filter of a [`conv`](crate::Expr::conv) moves along each of `N` spatial axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Convolution<const N: usize> {
    strides: [i64; N],
    padding: [(i64, i64); N],
    input_dilation: [i64; N],
    filter_dilation: [i64; N],
    groups: i64,
    precision: ContractPrecision,
}

impl<const N: usize> Convolution<N> {
    /// With the filter moving by `strides`, no padding or dilation, and the full precision of `f32`.
    pub fn with_strides(strides: [i64; N]) -> Self {
        Self {
            strides,
            padding: [(0, 0); N],
            input_dilation: [1; N],
            filter_dilation: [1; N],
            groups: 1,
            precision: ContractPrecision::Fp32,
        }
    }

    /// The numbers of zeros before and after the input.
    pub fn padding(self, padding: [(i64, i64); N]) -> Self {
        Self { padding, ..self }
    }

    /// How far apart the elements of the input are set, with zeros between them.
    pub fn input_dilation(self, input_dilation: [i64; N]) -> Self {
        Self { input_dilation, ..self }
    }

    /// How far apart the elements of the filter are set, with zeros between them.
    pub fn filter_dilation(self, filter_dilation: [i64; N]) -> Self {
        Self { filter_dilation, ..self }
    }

    /// Splits the input's features into `groups`, each with its own features of the result.
    pub fn groups(self, groups: i64) -> Self {
        Self { groups, ..self }
    }

    /// How `f32` factors are rounded.
    pub fn precision(self, precision: ContractPrecision) -> Self {
        Self { precision, ..self }
    }

    fn result_shape(&self, input: &[i64], filter: &[i64]) -> Result<Vec<i64>> {
        ensure!(
            input.len() == N + 2 && filter.len() == N + 2,
            "the input and the filter need {} axes, but have the shapes {input:?} and {filter:?}",
            N + 2
        );
        let steps = [self.strides, self.input_dilation, self.filter_dilation];
        ensure!(
            steps.as_flattened().iter().all(|&step| step > 0),
            "strides and dilations must be positive"
        );
        let span = |size: i64, dilation: i64| i128::from(size - 1) * i128::from(dilation) + 1;
        let mut shape = vec![input[0]];
        for (axis, (before, after)) in self.padding.into_iter().enumerate() {
            let padded = span(input[axis + 1], self.input_dilation[axis])
                + i128::from(before)
                + i128::from(after);
            let room = padded - span(filter[axis], self.filter_dilation[axis]);
            ensure!(room >= 0, "along spatial axis {axis}, the filter is longer than the input");
            let size = room / i128::from(self.strides[axis]) + 1;
            shape.push(i64::try_from(size).unwrap_or(i64::MAX));
        }
        shape.push(filter[N + 1]);
        Ok(shape)
    }
}

impl<'k> Expr<'k> {
    /// `sum` plus the convolution with `filter`. The input and the result have a batch, the spatial
    /// axes and the features. The filter has the spatial axes, and the features of the input and of
    /// the result. Types are as for [`dot_add`](Self::dot_add).
    ///
    /// ```
    /// # use smalti::tpu::{self, *};
    /// use smalti::kernel::pallas::Convolution;
    ///
    /// # tpu::kernel(&mut smalti::context(), "k", [], |k, []| {
    /// let (image, filter) = (k.zeros([1, 16, 16, 128], BF16), k.zeros([3, 3, 128, 256], BF16));
    /// let halving = Convolution::with_strides([2, 2]).padding([(1, 1); 2]);
    /// assert_eq!(image.conv(filter, 0, halving).shape(), [1, 8, 8, 256]);
    /// # })?;
    /// # Ok::<(), smalti::Diagnostic>(())
    /// ```
    #[track_caller]
    #[must_use]
    pub fn conv<const N: usize>(
        self,
        filter: Self,
        sum: impl Operand<'k, Tpu>,
        how: Convolution<N>,
    ) -> Self {
        self.k.make(|e| {
            let shape = how.result_shape(&e.shape(self.term)?, &e.shape(filter.term)?)?;
            let dtype = sum_dtype(e, self.term, filter.term, sum.input())?;
            let sum = e.coerce(sum.input(), dtype, &shape)?;

            let (count, features) = (N as i64, N as i64 + 1);
            let (spatial, of_filter): (Vec<_>, _) = ((1..features).collect(), (0..count).collect());
            #[rustfmt::skip]
            let numbers = ConvDimensionNumbersAttr::new(
                0, features, spatial.clone(),
                count, features, of_filter,
                0, features, spatial,
            );
            let ([input, filter], precision) =
                factors_at(e, [self.term, filter.term], how.precision)?;
            let padding = how.padding.map(<[i64; 2]>::from);
            let is_mirrored = [false; N];
            let mut op = mosaic::conv(
                input,
                filter,
                sum.value,
                numbers,
                &how.strides,
                padding.as_flattened(),
                &how.input_dilation,
                &how.filter_dilation,
                &is_mirrored,
            );
            if let Some(precision) = precision {
                op = op.precision(precision);
            }
            Ok(Term { value: op.feature_group_count(how.groups).build(e)?, dtype })
        })
    }
}
