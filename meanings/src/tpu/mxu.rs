//! The matrix units, for kernels that drive them by hand.

use std::collections::VecDeque;

use foldhash::HashMap;
use smalti_dialects::tpu::*;

use super::system::with_system;
use crate::numeric::Matmul;
use crate::support::*;

/// An accumulator's address counts registers, which have this many rows.
const SUBLANES: usize = 8;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings
        .with(push_rhs)
        .with(|p, op: MatmulAccLhsOp| {
            multiply(p, *op, op.mxu_index(p), op.load_staged_rhs(p), Some(op.acc(p)))
        })
        .with(|p, op: MatmulLhsFifoOp| {
            multiply(p, *op, op.mxu_index(p), op.load_staged_rhs(p), None)
        })
        .with(|p, op: MatmulPopOp| pop(p, *op, op.mxu_index(p), Some(op.acc(p))))
        .with(|p, op: MatmulPopFifoOp| pop(p, *op, op.mxu_index(p), None))
}

/// One matrix unit. Its results are kept as rows, since they need not leave as they came.
#[derive(Default)]
pub struct Mxu {
    staged: HashMap<i32, (Datum, Shaped)>,
    loaded: Option<(Datum, Shaped)>,
    accumulators: HashMap<i64, Row>,
    queue: VecDeque<Row>,
}

type Row = (Datum, usize);

fn with_mxu<T>(
    m: &mut Machine<'_>,
    index: i32,
    work: impl FnOnce(&mut Machine<'_>, &mut Mxu) -> Result<T, Fault>,
) -> Result<T, Fault> {
    m.note_change();
    with_system(m, |m, system| {
        let mxu = system.core(m).mxus.entry(index).or_default();
        work(m, mxu)
    })
}

fn misuse(message: &str) -> Fault {
    Fault::new(FaultKind::UndefinedValue, message)
}

fn matrix(shaped: &Shaped) -> Result<[usize; 2]> {
    fitting(shaped.shape[..].try_into().ok())
}

fn row_address(accumulator: i32, row: usize) -> i64 {
    i64::from(accumulator) * SUBLANES as i64 + row as i64
}

/// Joins rows that must all have `columns` lanes.
fn stack(rows: &[Row], columns: usize) -> Result<Datum, Fault> {
    if rows.iter().any(|&(_, length)| length != columns) {
        return Err(misuse("the matrix unit holds rows of another length"));
    }
    Ok(Datum::concatenate(rows.iter().map(|(row, length)| (row, *length))))
}

impl Mxu {
    /// Takes the rows out of an accumulator, which leaves it at zero.
    fn take(&mut self, accumulator: i32, [rows, columns]: [usize; 2]) -> Result<Datum, Fault> {
        let row = |row| {
            self.accumulators
                .remove(&row_address(accumulator, row))
                .unwrap_or((Datum::default(), columns))
        };
        stack(&(0..rows).map(row).collect::<Vec<_>>(), columns)
    }
}

fn push_rhs(p: &mut Preparer<'_>, op: MatmulPushRhsOp) -> Result<()> {
    let (given, rhs) = (operand_of(p, op)?, p.slot(op.rhs(p)));
    let order = fitting(Selection::transpose(
        &given.shape,
        if op.transpose(p) { &[1, 0] } else { &[0, 1] },
    ))?;
    let (shaped, index, register) =
        (Shaped::new(given.element, order.shape()), op.mxu_index(p), op.staging_register(p));
    p.step(move |m| {
        with_mxu(m, index, |m, mxu| {
            match mxu.staged.insert(register, (order.apply(m.get(rhs)), shaped.clone())) {
                Some(_) => {
                    Err(misuse("the staging register still holds an operand that was never loaded"))
                }
                None => Ok(()),
            }
        })
    });
    Ok(())
}

/// The product goes to an accumulator, or else to the queue.
fn multiply(
    p: &mut Preparer<'_>,
    op: Op,
    index: i32,
    register: Option<i32>,
    accumulator: Option<i32>,
) -> Result<()> {
    let (left, lhs) = (operand_of(p, op)?, operand_slots(p, op)[0]);
    let [rows, depth] = matrix(&left)?;
    let sum = if left.element.float_kind().is_some() { F32 } else { ElementType::Integer(32) };
    p.step(move |m| {
        with_mxu(m, index, |m, mxu| {
            if let Some(register) = register {
                mxu.loaded = mxu.staged.remove(&register);
            }
            let Some((rhs, right)) =
                mxu.loaded.clone().filter(|(_, right)| right.shape[0] == depth)
            else {
                return Err(misuse("the matrix unit holds no right operand of a fitting shape"));
            };
            let columns = right.shape[1];
            // Products that nobody pops take memory, so they count for more than their time.
            m.count_work((rows * columns).saturating_mul(64))?;
            let before = accumulator.map_or(Ok(Datum::default()), |accumulator| {
                mxu.take(accumulator, [rows, columns])
            })?;
            let matmul =
                Matmul::new([1, rows, depth, columns], [left.element, right.element, sum])?;
            let product = matmul.apply(m, [&m.get(lhs).clone(), &rhs, &before])?;
            for row in 0..rows {
                let lanes = (product.gather(row * columns..(row + 1) * columns), columns);
                match accumulator {
                    Some(accumulator) => {
                        _ = mxu.accumulators.insert(row_address(accumulator, row), lanes)
                    }
                    None => mxu.queue.push_back(lanes),
                }
            }
            Ok(())
        })
    });
    Ok(())
}

fn pop(p: &mut Preparer<'_>, op: Op, index: i32, accumulator: Option<i32>) -> Result<()> {
    let [rows, columns] = matrix(&result_of(p, op)?)?;
    p.compute(op, move |m, []| {
        with_mxu(m, index, |_, mxu| match accumulator {
            Some(accumulator) => mxu.take(accumulator, [rows, columns]),
            None if mxu.queue.len() < rows => {
                Err(misuse("the queue of the matrix unit has too few rows"))
            }
            None => stack(&mxu.queue.drain(..rows).collect::<Vec<_>>(), columns),
        })
    })
}
