//! The fixed dialect: blocks of fixed-point numbers, whose types keep track of the binary point.

use smalti::dialect::*;
use smalti::dialects::triton::PointerType;

pub static DIALECT: Dialect =
    Dialect::new("fixed").with_ops(&[OPS]).with_types(&[TYPES]).with_attributes(&[ATTRIBUTES]);

types! {
    /// `lanes` numbers of 32 bits, of which `fraction` lie after the binary point.
    struct BlockType = "fixed.block" {
        fields { lanes: u16, fraction: u8 }
        format "`<` $lanes `,` $fraction `>`"
        verify verify_block
    }
}

fn verify_block(_: &Context, &BlockType { lanes, fraction }: &BlockType) -> Result<()> {
    ensure!(lanes.is_power_of_two(), "the number of lanes must be a power of two, not {lanes}");
    ensure!(fraction < 32, "at most 31 bits can lie after the point, not {fraction}");
    Ok(())
}

attributes! {
    /// All that lies between two whole numbers, themselves included.
    struct Bounds = "fixed.bounds" {
        fields { low: i32, high: i32 }
        format "`<` $low `to` $high `>`"
        verify verify_bounds
    }
}

fn verify_bounds(_: &Context, &Bounds { low, high }: &Bounds) -> Result<()> {
    ensure!(low <= high, "nothing lies between {low} and {high}");
    Ok(())
}

const BLOCK: TypeConstraint = BlockType::CONSTRAINT;
const POINTER: TypeConstraint = TypeConstraint::new("a pointer to `i32`", |cx, ty| {
    ty.cast::<PointerType>(cx).is_some_and(|pointer| pointer.pointee == Type::I32)
});

ops! {
    /// Reads the block that starts at `base`.
    op LoadOp = "fixed.load" {
        operands { base: POINTER }
        results { result: BLOCK }
        effects { read(base) }
        format "$base attr-dict `:` type($base) `->` type($result)"
    }

    /// Writes a block, starting at `base`.
    op StoreOp = "fixed.store" {
        operands { value: BLOCK, base: POINTER }
        effects { write(base) }
        format "$value `to` $base attr-dict `:` type($value) `,` type($base)"
    }

    /// The sum, which wraps around.
    op AddOp = "fixed.add" {
        operands { lhs: BLOCK, rhs: BLOCK }
        results { result: BLOCK }
        traits { Pure, Commutative, SameOperandsAndResultType }
        format "$lhs `,` $rhs attr-dict `:` type($result)"
    }

    /// The product, which has the fraction bits of both factors, and wraps around.
    op MulOp = "fixed.mul" {
        operands { lhs: BLOCK, rhs: BLOCK }
        results { result: BLOCK }
        traits { Pure, Commutative }
        format "$lhs `,` $rhs attr-dict `:` type($lhs) `,` type($rhs)"
        infer product_type
    }

    /// The nearest number within `bounds`.
    op ClampOp = "fixed.clamp" {
        operands { input: BLOCK }
        results { result: BLOCK = input }
        attributes { bounds: Bounds }
        traits { Pure }
        format "$input $bounds attr-dict `:` type($input)"
        verify verify_clamp
    }

    /// Moves the binary point. It rounds down, and wraps around.
    op RescaleOp = "fixed.rescale" {
        operands { input: BLOCK }
        results { result: BLOCK }
        traits { Pure }
        format "$input attr-dict `:` type($input) `to` type($result)"
        verify verify_rescale
        fold fold_rescale
        canonicalize { merge_rescales }
    }
}

/// The type of a value that is declared as a `BLOCK`.
pub fn block(cx: &Context, value: Value) -> BlockType {
    value.ty(cx).cast(cx).expect("the declaration admits only blocks")
}

fn product_type(cx: &mut dyn TypeInterner, op: MulOp) -> Result<Vec<Type>> {
    let [lhs, rhs] = [op.lhs(cx), op.rhs(cx)].map(|factor| block(cx, factor));
    ensure!(lhs.lanes == rhs.lanes, "the factors have {} and {} lanes", lhs.lanes, rhs.lanes);
    Ok(vec![BlockType::new(lhs.lanes, lhs.fraction + rhs.fraction).intern(cx)?])
}

impl ClampOp {
    /// The bits of the two bounds.
    pub fn limits(self, cx: &Context) -> Result<[i32; 2]> {
        let (Bounds { low, high }, ty) = (self.bounds(cx), block(cx, self.input(cx)));
        match [low, high].map(|bound| i32::try_from(i64::from(bound) << ty.fraction)) {
            [Ok(low), Ok(high)] => Ok([low, high]),
            _ => bail!("{low} to {high} does not fit beside {} fraction bits", ty.fraction),
        }
    }
}

fn verify_clamp(cx: &Context, op: ClampOp) -> Result<()> {
    op.limits(cx).map(drop)
}

impl RescaleOp {
    /// How many fraction bits are gained.
    pub fn shift(self, cx: &Context) -> i32 {
        let fraction = |value| i32::from(block(cx, value).fraction);
        fraction(self.result(cx)) - fraction(self.input(cx))
    }
}

fn verify_rescale(cx: &Context, op: RescaleOp) -> Result<()> {
    let (from, to) = (block(cx, op.input(cx)).lanes, block(cx, op.result(cx)).lanes);
    ensure!(from == to, "it cannot turn {from} lanes into {to}");
    Ok(())
}

fn fold_rescale(cx: &mut Context, op: RescaleOp) -> Option<Value> {
    (op.shift(cx) == 0).then(|| op.input(cx))
}

/// Two steps the same way are one. There and back is not, since bits are lost on the way.
fn merge_rescales(r: &mut Rewriter, op: RescaleOp) -> Result<()> {
    match op.input(r).defining_op(r).and_then(|first| first.cast::<RescaleOp>(r)) {
        Some(first) if first.shift(r).signum() == op.shift(r).signum() => {
            let merged = rescale(first.input(r), op.result(r).ty(r)).build(r)?;
            r.replace(op, &[merged])
        }
        _ => Ok(()),
    }
}
