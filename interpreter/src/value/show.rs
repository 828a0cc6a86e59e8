//! Values as people read them.

use smalti_ir::{ApFloat, FloatKind};

use super::{Datum, ElementType, sign_extend};

/// How many lanes are shown at each end of a long list.
const SHOWN_AT_EACH_END: usize = 4;

/// `[a, b, c, d, …, w, x, y, z]`
pub(crate) fn abridged(count: usize, show: impl Fn(usize) -> String) -> String {
    let mut items = Vec::new();
    if count <= 2 * SHOWN_AT_EACH_END {
        items.extend((0..count).map(show));
    } else {
        items.extend((0..SHOWN_AT_EACH_END).map(&show));
        items.push("…".to_owned());
        items.extend((count - SHOWN_AT_EACH_END..count).map(show));
    }
    format!("[{}]", items.join(", "))
}

impl ElementType {
    /// A lane as a decimal number. Integers are read as signed.
    pub fn show(self, bits: u64) -> String {
        match self {
            Self::Integer(1) => (bits != 0).to_string(),
            Self::Integer(width) => sign_extend(bits, width).to_string(),
            Self::Float(FloatKind::F64) => format!("{:?}", f64::from_bits(bits)),
            Self::Float(kind) => {
                format!("{:?}", ApFloat::from_bits(kind, bits.into()).to_f64() as f32)
            }
        }
    }
}

impl Datum {
    /// A short view of `count` lanes, or of a scalar if there is no count.
    pub fn show(&self, count: Option<usize>, show_lane: impl Fn(u64) -> String) -> String {
        let lane = |lane| match self.origin(lane) {
            Some(_) => "undefined".to_owned(),
            None => show_lane(self.lane(lane)),
        };
        match self.count().or(count) {
            Some(count) => abridged(count, lane),
            None => lane(0),
        }
    }
}
