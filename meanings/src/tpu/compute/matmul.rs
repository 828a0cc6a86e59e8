//! `tpu.matmul`.

use smalti_dialects::tpu::*;

use crate::numeric::Matmul;
use crate::support::*;

/// The factors are transposed into a batch of plain matrices, and the sum back. It multiplies at
/// full precision, whatever `precision` allows.
pub fn matmul(p: &mut Preparer<'_>, op: MatmulOp) -> Result<()> {
    let [lhs, rhs, acc] = [p.shaped(op.lhs(p))?, p.shaped(op.rhs(p))?, p.shaped(op.acc(p))?];
    let numbers = op.dimension_numbers(p).unwrap_or_else(|| {
        let (summed, kept) = if op.transpose_rhs(p) { (1, 0) } else { (0, 1) };
        DotDimensionNumbersAttr::new(
            vec![1],
            vec![summed],
            vec![0],
            vec![kept],
            vec![0, 0, 1, kept],
        )
    });
    let left =
        [&numbers.lhs_batch_dims, &numbers.lhs_non_contracting_dims, &numbers.lhs_contracting_dims];
    let right =
        [&numbers.rhs_batch_dims, &numbers.rhs_contracting_dims, &numbers.rhs_non_contracting_dims];
    let (arrange_lhs, [batch, rows, depth]) = arrange(&lhs.shape, left)?;
    let (arrange_rhs, sizes @ [_, _, columns]) = arrange(&rhs.shape, right)?;

    // For each dimension of the plain product, which of the result's it is.
    let named = numbers.output_dim_order.as_chunks::<2>().0;
    let find = |side, dimension| named.iter().position(|&pair| pair == [side, dimension]);
    let mut order = Vec::new();
    for (&of_lhs, &of_rhs) in left[0].iter().zip(right[0]) {
        order.push(fitting(find(0, of_lhs).or(find(1, of_rhs)))?);
    }
    for (side, dimensions) in [(0, left[1]), (1, right[2])] {
        for &dimension in dimensions {
            order.push(fitting(find(side, dimension))?);
        }
    }
    ensure!(
        sizes == [batch, depth, columns] && acc.count() == batch * rows * columns,
        "its shapes do not fit"
    );
    // A result of lower rank than the numbers say, as of a matrix times a vector, needs no move.
    let is_in_order = order.is_sorted();
    let arrange_acc = if is_in_order { None } else { Selection::transpose(&acc.shape, &order) };
    ensure!(is_in_order || arrange_acc.is_some(), "its shapes do not fit");
    let inverse: Vec<_> =
        (0..order.len()).filter_map(|own| order.iter().position(|&other| other == own)).collect();
    let restore =
        arrange_acc.as_ref().and_then(|arrange| Selection::transpose(&arrange.shape(), &inverse));

    let matmul =
        Matmul::new([batch, rows, depth, columns], [lhs.element, rhs.element, acc.element])?;
    p.compute(op, move |m, [lhs, rhs, acc]| {
        let moved = |selection: &Option<Selection>, x: &Datum| {
            selection.as_ref().map_or(x.clone(), |selection| selection.apply(x))
        };
        let sum = matmul.apply(
            m,
            [&moved(&arrange_lhs, lhs), &moved(&arrange_rhs, rhs), &moved(&arrange_acc, acc)],
        )?;
        Ok(moved(&restore, &sum))
    })
}

/// The transposition that puts three groups of dimensions in order, unless they are, and the size
/// of each group.
fn arrange(shape: &[usize], groups: [&Vec<i64>; 3]) -> Result<(Option<Selection>, [usize; 3])> {
    let order = naturals(&groups.map(Vec::as_slice).concat())?;
    let transpose = fitting(Selection::transpose(shape, &order))?;
    let sizes =
        groups.map(|group| group.iter().map(|&dimension| shape[dimension as usize]).product());
    Ok(((!order.is_sorted()).then_some(transpose), sizes))
}
