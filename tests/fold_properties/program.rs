//! Random functions of arith ops, drawn from a tape of numbers so that failures shrink.

use std::fmt::Write;

use num_bigint::BigInt;
use rustc_apfloat::ieee::Quad;
use rustc_apfloat::{Float as _, Round};

use crate::floats::Float;
use crate::integers::Integer;
use crate::model::{Datum, Element};

/// The ops to draw from.
#[derive(Clone, Copy)]
pub enum Family {
    Integer,
    Float,
    Cast,
}

/// A function keeps to one line of its family, whose ops have patterns in common.
const INTEGER_OPS: &[&str] = &[
    "addi subi",
    "addi subi muli",
    "muli divsi divui ceildivsi ceildivui floordivsi remsi remui",
    "andi ori xori cast",
    "shli shrsi shrui cast",
    "cmpi select xori cast",
    "cmpi select maxsi maxui minsi minui",
    "addui_extended subui_extended mulsi_extended mului_extended",
    "math.absi math.ctlz math.cttz math.ctpop addi",
];
const FLOAT_OPS: &[&str] = &[
    "addf subf negf",
    "mulf divf negf remf",
    "maximumf minimumf maxnumf minnumf maximumnumf minimumnumf cmpf select math.isnan math.isinf",
    "flush_denormals math.absf math.ceil math.floor math.trunc math.round math.roundeven",
];
const CAST_OPS: &[&str] = &["cast", "cast cast cmpf", "cast cast bitcast cmpi"];

const BOOLEAN: Element = Element::Integer(1);

pub struct Program {
    tape: std::iter::Cycle<std::vec::IntoIter<u32>>,
    types: Vec<Element>,
    is_vector: bool,
    parameters: Vec<(String, Element)>,
    /// The parameters and the results, but no constants.
    values: Vec<(String, Element)>,
    body: String,
    names: usize,
}

impl Program {
    /// One op, whose operands are constants.
    pub fn of_constants(tape: Vec<u32>, types: &[Element], family: Family) -> Self {
        let mut program = Self::new(tape, types);
        program.append_ops(family, 1);
        program
    }

    /// A few ops, which use one another and two parameters.
    pub fn chain(tape: Vec<u32>, types: &[Element], family: Family) -> Self {
        let mut program = Self::new(tape, types);
        let ty = program.pick(types);
        program.parameters = vec![("%x".into(), ty), ("%y".into(), ty)];
        program.values = program.parameters.clone();
        program.append_ops(family, 6);
        program
    }

    fn new(tape: Vec<u32>, types: &[Element]) -> Self {
        Self {
            is_vector: tape[0].is_multiple_of(4),
            tape: tape.into_iter().cycle(),
            types: types.to_vec(),
            parameters: Vec::new(),
            values: Vec::new(),
            body: String::new(),
            names: 0,
        }
    }

    pub fn text(&self) -> String {
        let parameters =
            self.parameters.iter().map(|(name, ty)| format!("{name}: {}", self.spell(*ty)));
        let parameters = parameters.collect::<Vec<_>>().join(", ");
        let (names, types): (Vec<_>, Vec<_>) =
            self.values.iter().map(|(name, ty)| (name.clone(), self.spell(*ty))).unzip();
        let (names, types, body) = (names.join(", "), types.join(", "), &self.body);
        let colon = if names.is_empty() { "" } else { ":" };
        format!(
            "func.func @f({parameters}) -> ({types}) {{\n{body}  return {names} {colon} {types}\n}}"
        )
    }

    /// New values for the parameters.
    pub fn inputs(&mut self) -> Vec<Datum> {
        self.parameters.clone().into_iter().map(|(_, ty)| self.datum(ty)).collect()
    }

    fn below(&mut self, bound: usize) -> usize {
        (self.tape.next().unwrap() as usize >> 2) % bound
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    fn word(&mut self, words: &'static str) -> &'static str {
        self.pick(&words.split(' ').collect::<Vec<_>>())
    }

    fn spell(&self, ty: Element) -> String {
        if self.is_vector { format!("vector<3x{ty}>") } else { ty.to_string() }
    }

    /// As often a value at an edge as any other.
    fn datum(&mut self, ty: Element) -> Datum {
        let width = ty.width();
        let random = (0..width.div_ceil(32))
            .fold(BigInt::ZERO, |bits, _| bits << 32 | BigInt::from(self.tape.next().unwrap()));
        let Element::Float(kind) = ty else {
            let top: BigInt = BigInt::from(1) << (width - 1);
            let value = match self.below(4) {
                0 => self.pick(&[0, 1, -1]).into(),
                1 => self.pick(&[&top - 1, &top + 1, top, (width / 2).into(), width.into()]),
                2 => (random >> self.below(width as usize)) * self.pick(&[1, -1]),
                _ => random,
            };
            return Datum::Integer(Integer::wrap(width, value));
        };
        let random = u128::try_from(Integer::wrap(width, random).bits).unwrap();
        // The format of `f80` stores a leading bit, which must be set.
        let random = Float { kind, bits: random | u128::from(width == 80) << 63 }.quad();
        let magnitude = match self.below(5) {
            _ if random.is_nan() => Quad::NAN,
            0 => self.pick(&[
                Quad::ZERO,
                Quad::ZERO,
                Quad::from_u128(1).value,
                Quad::INFINITY,
                Quad::NAN,
            ]),
            1 => Quad::from_u128(self.below(600) as u128).value.scalbn(-(self.below(3) as i32)),
            2 => random.frexp(&mut 0).scalbn(self.below(12) as i32),
            3 if self.below(2) == 0 => Float { kind, bits: self.below(8) as u128 }.quad(),
            _ => random,
        };
        let value = self.pick(&[magnitude, -magnitude]);
        Datum::Float(Float::new(kind, value, Round::NearestTiesToEven))
    }

    fn append(&mut self, op: &str, result_count: usize) -> String {
        self.names += 1;
        writeln!(self.body, "  %{}:{result_count} = {op}", self.names).unwrap();
        format!("%{}", self.names)
    }

    /// A recent value, an earlier one, or a constant.
    fn operand(&mut self, ty: Element) -> String {
        let known: Vec<_> = self.values.iter().filter(|each| each.1 == ty).cloned().collect();
        match (known.last(), self.below(3)) {
            (Some(last), 0) => return last.0.clone(),
            (Some(_), 1) => return self.pick(&known).0,
            _ => {}
        }
        let count = if self.is_vector { self.pick(&[1, 3]) } else { 1 };
        let literal = |datum| match datum {
            Datum::Integer(integer) => integer.read(integer.width > 1).to_string(),
            Datum::Float(float) => format!("{:#X}", float.bits),
        };
        let literals = (0..count).map(|_| literal(self.datum(ty))).collect::<Vec<_>>().join(", ");
        let value = match (self.is_vector, count) {
            (false, _) => literals,
            (true, 1) => format!("dense<{literals}>"),
            (true, _) => format!("dense<[{literals}]>"),
        };
        self.append(&format!("arith.constant {value} : {}", self.spell(ty)), 1)
    }

    fn append_ops(&mut self, family: Family, count: usize) {
        let names = self.pick(match family {
            Family::Integer => INTEGER_OPS,
            Family::Float => FLOAT_OPS,
            Family::Cast => CAST_OPS,
        });
        let goal = self.values.len() + count;
        // A tape that has shrunk to zeros may never find an op that applies.
        for _ in 0..8 * count {
            if self.values.len() >= goal {
                break;
            }
            let recent =
                self.values.iter().rev().map(|each| each.1).filter(|ty| self.types.contains(ty));
            let choices =
                if self.values.is_empty() { self.types.clone() } else { recent.take(2).collect() };
            let (name, ty) = (self.word(names), self.pick(&choices));
            self.append_op(name, ty);
        }
    }

    /// Appends nothing if the op does not apply to the type.
    fn append_op(&mut self, name: &str, ty: Element) -> Option<()> {
        let is_float = matches!(ty, Element::Float(_));
        let (a, b, t, bit) =
            (self.operand(ty), self.operand(ty), self.spell(ty), self.spell(BOOLEAN));
        let overflow = self.word("none nsw nuw nsw,nuw");
        let rounding = self.word("  to_nearest_even downward upward toward_zero to_nearest_away");
        let (text, results) = match name {
            "addi" | "subi" | "muli" | "shli" => {
                (format!("{name} {a}, {b} overflow<{overflow}> : {t}"), vec![ty])
            }
            "addf" | "subf" | "mulf" | "divf" => {
                (format!("{name} {a}, {b} {rounding} : {t}"), vec![ty])
            }
            "addui_extended" | "subui_extended" => {
                (format!("{name} {a}, {b} : {t}, {bit}"), vec![ty, BOOLEAN])
            }
            "mulsi_extended" | "mului_extended" => (format!("{name} {a}, {b} : {t}"), vec![ty, ty]),
            "cmpi" | "cmpf" if is_float != (name == "cmpf") => return None,
            "cmpi" | "cmpf" => {
                let predicate = self.word(match is_float {
                    true => "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true",
                    false => "eq ne slt sle sgt sge ult ule ugt uge",
                });
                (format!("{name} {predicate}, {a}, {b} : {t}"), vec![BOOLEAN])
            }
            "select" => {
                (format!("select {}, {a}, {b} : {bit}, {t}", self.operand(BOOLEAN)), vec![ty])
            }
            "cast" | "bitcast" => {
                let to = self.pick(&self.types.clone());
                let cast = match name {
                    "cast" => self.cast(ty, to)?,
                    _ if ty.width() == to.width() && ty.width() != 80 && ty != Element::Index => {
                        name
                    }
                    _ => return None,
                };
                let clause = match cast {
                    "trunci" => &format!("overflow<{overflow}>"),
                    "truncf" => rounding,
                    "extui" | "uitofp" | "index_castui" => self.word("  nneg"),
                    _ => "",
                };
                (format!("{cast} {a} {clause} : {t} to {}", self.spell(to)), vec![to])
            }
            "math.isnan" | "math.isinf" => (format!("{name} {a} : {t}"), vec![BOOLEAN]),
            _ if name.contains('.') || ["negf", "flush_denormals"].contains(&name) => {
                (format!("{name} {a} : {t}"), vec![ty])
            }
            _ => (format!("{name} {a}, {b} : {t}"), vec![ty]),
        };
        let dialect = if name.contains('.') { "" } else { "arith." };
        let op = self.append(&format!("{dialect}{text}"), results.len());
        // A second result is sometimes left unused.
        let used = results.into_iter().take(self.pick(&[1, 2, 2])).enumerate();
        self.values.extend(used.map(|(index, ty)| (format!("{op}#{index}"), ty)));
        Some(())
    }

    fn cast(&mut self, from: Element, to: Element) -> Option<&'static str> {
        use Element::{Float, Index, Integer};
        use std::cmp::Ordering::{Greater, Less};
        Some(self.word(match (from, to, to.width().cmp(&from.width())) {
            (Integer(_), Integer(_), Greater) => "extsi extui",
            (Integer(_), Integer(_), Less) => "trunci",
            (Integer(_), Index, _) | (Index, Integer(_), _) => "index_cast index_castui",
            (Integer(_), Float(_), _) => "sitofp uitofp",
            (Float(_), Integer(_), _) => "fptosi fptoui",
            (Float(_), Float(_), Greater) => "extf",
            (Float(_), Float(_), Less) => "truncf",
            (Float(_), Float(_), _) if from != to => "convertf",
            _ => return None,
        }))
    }
}
