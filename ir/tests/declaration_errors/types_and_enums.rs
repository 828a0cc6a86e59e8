use smalti_ir::dialect::*;

// An unknown field.
types! { struct Queue = "toy.queue" { fields { depth: u32 } format "`<` $size `>`" } }

// A field left out.
types! { struct Queue = "toy.queue" { fields { depth: u32 } } }

// A field twice.
types! { struct Queue = "toy.queue" { fields { depth: u32, depth: u32 } } }

// A group around a field without a default.
attributes! { struct Hint = "toy.hint" { fields { level: u32 } format "(`<` $level^ `>`)?" } }

// A clause of types.
attributes! { struct Hint = "toy.hint" { float_kind kind } }

// A value twice.
enums! { enum Rounding: i32 { Down = 0 => "down", Up = 0 => "up" } }

fn main() {}
