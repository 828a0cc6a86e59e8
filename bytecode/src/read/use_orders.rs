//! The order of each value's uses.
//!
//! Unless the file says otherwise, the use that comes last in it is first in the list.

use std::cmp::Reverse;

use smalti_ir::__private::ValueInternals;
use smalti_ir::{Context, Result, Value};

use super::cursor::{Cursor, error_at};

/// Where in the list each use goes, counting from the last in the file.
pub struct UseOrder {
    offset: usize,
    /// Which of an op's results or a block's arguments it is for.
    pub position: usize,
    numbers: Vec<u32>,
    /// Whether `numbers` holds a place and a use for each use that moves, or just all places.
    is_pairs: bool,
}

/// The orders of some of `values` values.
pub fn read(data: &mut Cursor<'_>, values: usize) -> Result<Vec<UseOrder>> {
    let count = if values == 1 { 1 } else { data.count()? };
    let mut orders = Vec::new();
    for _ in 0..count {
        let offset = data.offset;
        let position = if values == 1 { 0 } else { data.index(values, "value")? };
        let (length, is_pairs) = data.flagged()?;
        let numbers = (0..length).map(|_| data.u32()).collect::<Result<_>>()?;
        orders.push(UseOrder { offset, position, numbers, is_pairs });
    }
    Ok(orders)
}

/// Ops are made in the order of the file, so the handles of their uses are in that order too.
pub fn apply(cx: &mut Context, value: Value, order: Option<&UseOrder>) -> Result<()> {
    let mut uses: Vec<_> = value.uses(cx).collect();
    uses.sort_unstable_by_key(|&each| Reverse(each));
    if let Some(order) = order {
        let wrong = || error_at(order.offset, "this is no order of the value's uses");
        let mut places = order.numbers.clone();
        if order.is_pairs {
            places = (0..uses.len() as u32).collect();
            for pair in order.numbers.chunks(2) {
                let &[place, moved] = pair else { return Err(wrong()) };
                *places.get_mut(moved as usize).ok_or_else(wrong)? = place;
            }
        }
        let mut placed = vec![None; places.len()];
        for (&place, &each) in places.iter().zip(&uses) {
            *placed.get_mut(place as usize).ok_or_else(wrong)? = Some(each);
        }
        let placed = placed.into_iter().collect::<Option<Vec<_>>>();
        uses = placed.filter(|placed| placed.len() == uses.len()).ok_or_else(wrong)?;
    }
    value.reorder_uses(cx, &uses);
    Ok(())
}
