//! Which layouts of a tensor can be loaded from tensor memory, or stored to it.
//!
//! An instruction moves whole 32-bit words, and comes in a few shapes, each of which fixes the word that each
//! lane gets. So the question is answered on the map from registers, lanes and warps to words: it must be one
//! of those shapes, repeated.

use smalti_ir::dialect::*;

use super::layout::view_layout;
use crate::ttg::{Dim, LinearLayout, MemDescType};

/// A row and a column of tensor memory.
type Cell = [u64; 2];

/// The cells of one instruction, as a basis for each bit of a register's and a lane's number.
struct Shape {
    registers: &'static [Cell],
    lanes: &'static [Cell],
}

/// By PTX's names. In the first, the upper 16 lanes may lie at any distance from the lower, which covers both
/// `16x32bx2` and `32x32b`.
const SHAPES: [Shape; 4] = [
    Shape { registers: &[], lanes: &[[1, 0], [2, 0], [4, 0], [8, 0]] },
    // 16x64b
    Shape { registers: &[], lanes: &[[8, 0], [0, 1], [1, 0], [2, 0], [4, 0]] },
    // 16x128b
    Shape { registers: &[[8, 0]], lanes: &[[0, 1], [0, 2], [1, 0], [2, 0], [4, 0]] },
    // 16x256b
    Shape { registers: &[[0, 1], [8, 0]], lanes: &[[0, 2], [0, 4], [1, 0], [2, 0], [4, 0]] },
];

/// The rows at which the hardware puts warps 1 and 2.
const WARP_ROWS: [u64; 2] = [32, 64];

/// How the threads of a CTA reach a tensor's elements in tensor memory.
pub struct Access {
    /// Without those that repeat another.
    registers: Vec<Cell>,
    lanes: Vec<Cell>,
    /// Only those beyond the first group of four.
    warps: Vec<Cell>,
    /// Whether 16-bit elements each have a word to themselves.
    pub is_unpacked: bool,
}

impl Access {
    /// Fails unless instructions can move `tensor` to and from `memdesc`, whose shape it has.
    pub fn of(cx: &Context, tensor: Type, memdesc: &MemDescType) -> Result<Self> {
        let (threads, memory) = (LinearLayout::of_type(cx, tensor)?, view_layout(cx, memdesc)?);
        let (ours, theirs) = (threads.bases(Dim::Block), memory.bases(Dim::Block));
        ensure!(
            ours == theirs,
            "a CTA reaches only its own tensor memory, but CTAs step through the tensor by {ours:?}, and through \
             the memdesc by {theirs:?}"
        );
        let wanted = WARP_ROWS
            .map(|row| memory.apply(&[(Dim::Row, row)]))
            .into_iter()
            .collect::<Result<Vec<_>>>()?;
        let warps = threads.bases(Dim::Warp);
        ensure!(
            warps.starts_with(&wanted),
            "each of four warps reaches only its own 32 rows of tensor memory, so the warps must step through the \
             tensor by {wanted:?}, but step by {warps:?}"
        );

        let places = threads.invert_and_compose(&memory)?;
        ensure!(
            places.is_trivial_over(Dim::Block),
            "a thread holds an element from another CTA's tensor memory"
        );
        let places = places
            .sublayout(&places.in_dims(), &[Dim::Row, Dim::Col])
            .without_broadcast(Dim::Register);
        let cells =
            |input| places.bases(input).iter().map(|cell| [cell[0], cell[1]]).collect::<Vec<_>>();
        let mut access = Self {
            registers: cells(Dim::Register),
            lanes: cells(Dim::Lane),
            warps: cells(Dim::Warp).split_off(WARP_ROWS.len()),
            is_unpacked: false,
        };
        access.pack_into_words(memdesc.element_width(cx).unwrap_or(32))?;
        if SHAPES.iter().any(|shape| access.repeats(shape)) {
            return Ok(access);
        }
        let error = Diagnostic::new(
            "no instruction moves a tensor of this layout to or from this tensor memory",
        );
        Err(error
            .with_note(format_args!("the lanes step through rows and 32-bit columns by {:?}", access.lanes))
            .with_note("the simplest that works gives each of the first 16 lanes the row of its own number"))
    }

    fn cells(&mut self) -> impl Iterator<Item = &mut Cell> {
        self.registers.iter_mut().chain(&mut self.lanes).chain(&mut self.warps)
    }

    /// Turns the columns, which count elements of `width` bits, into words.
    fn pack_into_words(&mut self, width: u32) -> Result<()> {
        ensure!(
            width.is_power_of_two(),
            "elements of {width} bits do not divide a word of tensor memory"
        );
        let per_word = u64::from(32 / width);
        // The neighbours that share a word must be in consecutive registers, to be packed into one.
        let mut packed = 1;
        while packed < per_word && self.registers.first() == Some(&[0, packed]) {
            self.registers.remove(0);
            packed *= 2;
        }
        ensure!(
            self.cells().all(|[_, column]| *column % per_word == 0),
            "the elements that share a word of tensor memory must be in consecutive registers of one thread"
        );
        for [_, column] in self.cells() {
            *column /= per_word;
        }
        // Two halves that are a word apart travel in one register.
        self.is_unpacked = u64::from(width) * packed == 16
            && self.registers.first() == Some(&[0, 1])
            && self.cells().skip(1).all(|[_, column]| *column % 2 == 0);
        if self.is_unpacked {
            self.registers.remove(0);
            for [_, column] in self.cells() {
                *column /= 2;
            }
        }
        Ok(())
    }

    /// Whether the cells are those of `shape`, and of copies of it that do not overlap.
    fn repeats(&self, shape: &Shape) -> bool {
        if self.lanes.len() < 5 || !self.lanes.starts_with(shape.lanes) {
            return false;
        }
        // The registers can be taken in any order.
        let mut registers = self.registers.clone();
        for cell in shape.registers {
            let Some(position) = registers.iter().position(|own| own == cell) else { return false };
            registers.remove(position);
        }
        let mut taken = [WARP_ROWS[0] | WARP_ROWS[1], 0];
        for [row, column] in shape.registers.iter().chain(shape.lanes) {
            taken = [taken[0] | row, taken[1] | column];
        }
        let mut repeats =
            registers.iter().chain(&self.lanes[shape.lanes.len()..]).chain(&self.warps);
        repeats.all(|[row, column]| row & taken[0] == 0 && column & taken[1] == 0)
    }
}
