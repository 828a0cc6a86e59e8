//! Reductions, scans and sorts.

use std::cmp::Ordering;

use foldhash::HashMap;
use smalti_dialects::tpu::*;
use smalti_dialects::vector::CombiningKind;

use crate::numeric::convert::between_integers;
use crate::numeric::{Along, Combiner};
use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings
        .with(|p, op: ReduceOp| {
            crate::vector::reductions::reduce(
                p,
                *op,
                combining_kind(op.kind(p))?,
                &naturals(op.dimensions(p))?,
                None,
            )
        })
        .with(|p, op: ReduceIndexOp| {
            let reduction = Reduction::new(p, *op, op.axis(p).into(), op.kind(p))?;
            ensure!(result_of(p, op)?.count() == reduction.lines(), "its shapes do not fit");
            p.compute(op, move |m, [x]| Ok(reduction.apply(m, x)))
        })
        .with(all_reduce)
        .with(scan)
        .with(scan_count)
        .with(sort)
}

fn combining_kind(kind: ReductionKind) -> Result<CombiningKind> {
    Ok(match kind {
        ReductionKind::Sum => CombiningKind::Add,
        ReductionKind::MaxF => CombiningKind::MaximumF,
        ReductionKind::MinF => CombiningKind::MinimumF,
        ReductionKind::MaxSI => CombiningKind::MaxSI,
        ReductionKind::MinSI => CombiningKind::MinSI,
        ReductionKind::MaxUI => CombiningKind::MaxUI,
        ReductionKind::MinUI => CombiningKind::MinUI,
        _ => bail!("this kind of reduction has no meaning for it"),
    })
}

fn along(shaped: &Shaped, dimension: i64) -> Result<Along> {
    Along::new(&shaped.shape, fitting(dimension.try_into().ok())?)
}

/// The lanes as numbers, in which an `i32` is exact. Integers are signed.
fn numbers(x: &Datum, shaped: &Shaped) -> Vec<f64> {
    let (bits, format) =
        (x.to_vec::<u64>(shaped.count()), shaped.element.float_kind().map(FloatFormat::of));
    bits.iter()
        .map(|&bits| {
            format.map_or(sign_extend(bits, shaped.width()) as f64, |format| format.decode(bits))
        })
        .collect()
}

/// For each line along an axis, undefined if any of its lanes is.
fn line_origins(x: &Datum, along: Along) -> Datum {
    if x.is_defined() {
        return Datum::default();
    }
    let first = |line| (0..along.size).find_map(|index| x.origin(along.lane(line, index)));
    let origins: Vec<_> = (0..along.outer * along.inner)
        .map(|line| first(line).map_or(0, |origin| origin.number()))
        .collect();
    Datum::default().with_origins(&origins.into())
}

/// A reduction along one axis, to a value or to an index.
struct Reduction {
    input: Shaped,
    along: Along,
    kind: ReductionKind,
    combiner: Option<Combiner>,
    width: u32,
}

impl Reduction {
    fn new(p: &Preparer<'_>, op: Op, dimension: i64, kind: ReductionKind) -> Result<Self> {
        use ReductionKind::*;
        let (input, output) = (operand_of(p, op)?, result_of(p, op)?.element);
        let gives_index = matches!(kind, ArgMax | ArgMin | FindFirstSet);
        let combiner =
            if gives_index { None } else { Some(Combiner::new(combining_kind(kind)?, output)?) };
        ensure!(
            gives_index || input.element == output || input.width() == 1,
            "its element types do not fit"
        );
        Ok(Self { along: along(&input, dimension)?, input, kind, combiner, width: output.width() })
    }

    fn lines(&self) -> usize {
        self.along.outer * self.along.inner
    }

    /// A lane for each line. Of equal extremes the first wins, and a NaN wins over all.
    fn apply(&self, m: &mut Machine<'_>, x: &Datum) -> Datum {
        let along = self.along;
        if let Some(combiner) = self.combiner {
            // The lanes of a mask are 0 and 1 in any width, so their sum counts them.
            return combiner.reduce(
                m,
                along,
                &between_integers(x, self.input.width(), self.width, false),
            );
        }
        let values = numbers(x, &self.input);
        let index = |line| {
            let value = |index| values[along.lane(line, index)];
            let wins = match self.kind {
                ReductionKind::ArgMax => Ordering::Greater,
                ReductionKind::ArgMin => Ordering::Less,
                _ => {
                    return (0..along.size)
                        .find(|&index| value(index) != 0.0)
                        .unwrap_or(along.size);
                }
            };
            let beats = |new: f64, best: f64| {
                !best.is_nan() && new.partial_cmp(&best).is_none_or(|order| order == wins)
            };
            (1..along.size)
                .fold(0, |best, index| if beats(value(index), value(best)) { index } else { best })
        };
        Datum::from_bits(self.width, (0..self.lines()).map(|line| index(line) as u64))
            .undefined_like(&line_origins(x, along))
    }
}

fn all_reduce(p: &mut Preparer<'_>, op: AllReduceOp) -> Result<()> {
    let (reduction, count) =
        (Reduction::new(p, *op, op.dim(p), op.kind(p))?, result_of(p, op)?.count());
    let (Along { outer, inner, .. }, lines) = (reduction.along, reduction.lines());
    ensure!(count.is_multiple_of(lines), "its shapes do not fit");
    let repeat = fitting(Selection::broadcast(&[outer, 1, inner], &[outer, count / lines, inner]))?;
    p.compute(op, move |m, [x]| Ok(repeat.apply(&reduction.apply(m, x))))
}

/// The mask of an op, in which all is set if it has none.
fn mask_of(m: &Machine<'_>, mask: Option<Slot>, count: usize) -> Result<Vec<bool>, Fault> {
    let Some(mask) = mask else { return Ok(vec![true; count]) };
    m.require_defined(m.get(mask), None, "the mask")?;
    Ok(m.get(mask).to_vec(count))
}

/// Before the first lane that takes part, the input passes through, as Pallas says it does.
fn scan(p: &mut Preparer<'_>, op: ScanOp) -> Result<()> {
    let (input, output) = (operand_of(p, op)?, result_of(p, op)?);
    let (along, combiner) = (
        along(&input, op.dimension(p))?,
        Combiner::new(combining_kind(op.kind(p))?, output.element)?,
    );
    let fits = op.mask(p).map_or(Ok(along.size), |mask| p.shaped(mask).map(|mask| mask.count()))?
        == along.size;
    ensure!(fits && input.shape == output.shape, "its shapes do not fit");
    ensure!(input.element == output.element || input.width() == 1, "its element types do not fit");
    let (source, mask, result) =
        (p.slot(op.input(p)), op.mask(p).map(|mask| p.slot(mask)), p.slot(op.output(p)));
    p.step(move |m| {
        m.count_work(16 * input.count())?;
        let (takes_part, x) = (mask_of(m, mask, along.size)?, m.get(source));
        let mut lanes = vec![Datum::default(); input.count()];
        for line in 0..along.outer * along.inner {
            let mut total = None;
            for (index, &takes_part) in takes_part.iter().enumerate() {
                let (lane, own) = (along.lane(line, index), x.extract(along.lane(line, index)));
                if takes_part {
                    total = Some(total.map_or(own.clone(), |total| combiner.apply(&total, &own)));
                }
                lanes[lane] = total.clone().unwrap_or(own);
            }
        }
        m.set(result, Datum::concatenate(lanes.iter().map(|lane| (lane, 1))));
        Ok(())
    });
    Ok(())
}

/// The lines of an op that works along the last dimension: their length, and all their lanes.
fn last_dimension(p: &Preparer<'_>, op: Op) -> Result<(usize, usize)> {
    let shaped = same_count(p, op)?;
    Ok((*fitting(shaped.shape.last())?, shaped.count()))
}

fn scan_count(p: &mut Preparer<'_>, op: ScanCountOp) -> Result<()> {
    let (length, count) = last_dimension(p, *op)?;
    let [mask, values, out_mask, out_counts] =
        [op.in_mask(p), op.values(p), op.out_mask(p), op.counts(p)].map(|value| p.slot(value));
    p.step(move |m| {
        let (is_counted, values) = (mask_of(m, Some(mask), count)?, m.get(values).clone());
        m.require_defined(&values, Some(m.get(mask)), "a value that is counted")?;
        let (mut counts, mut is_last) = (vec![0u32; count], vec![false; count]);
        for start in (0..count).step_by(length) {
            let mut latest = HashMap::<u64, usize>::default();
            for lane in (start..start + length).filter(|&lane| is_counted[lane]) {
                (counts[lane], is_last[lane]) = (1, true);
                if let Some(before) = latest.insert(values.lane(lane), lane) {
                    (counts[lane], is_last[before]) = (counts[before] + 1, false);
                }
            }
        }
        let uncounted = m.undefined("where the lane was masked off");
        m.set(out_counts, Datum::select(&is_counted.into(), &counts.into(), &uncounted, 32));
        m.set(out_mask, is_last.into());
        Ok(())
    });
    Ok(())
}

fn sort(p: &mut Preparer<'_>, op: SortOp) -> Result<()> {
    let ((length, count), is_descending) = (last_dimension(p, *op)?, op.descending(p));
    let are_floats = operand_of(p, op)?.element == F32;
    let (keys, values, mask) =
        (p.slot(op.keys(p)), p.slot(op.values(p)), op.mask(p).map(|mask| p.slot(mask)));
    let results = result_slots(p, op);
    p.step(move |m| {
        let (takes_part, keys) = (mask_of(m, mask, count)?, m.get(keys).clone());
        m.require_defined(&keys, mask.map(|mask| m.get(mask)), "a key")?;
        let mut order: Vec<usize> = (0..count).collect();
        for line in order.chunks_mut(length) {
            line.sort_by(|&a, &b| {
                let mut by_key = if !takes_part[a] {
                    Ordering::Equal
                } else if are_floats {
                    keys.lane::<f32>(a).total_cmp(&keys.lane(b))
                } else {
                    keys.lane::<u32>(a).cmp(&keys.lane(b))
                };
                if is_descending {
                    by_key = by_key.reverse();
                }
                // The lanes outside the mask come last, in either direction.
                takes_part[b].cmp(&takes_part[a]).then(by_key)
            });
        }
        for (&result, unsorted) in
            results.iter().zip([takes_part.into(), keys, m.get(values).clone()])
        {
            m.set(result, unsorted.gather(order.iter().copied()));
        }
        Ok(())
    });
    Ok(())
}
