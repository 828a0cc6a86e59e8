//! Each operator at each type, beside what Triton's Python and Pallas make of it. Both kernels run in
//! the interpreter, on every pair of some edge values. `differences.txt` has the differences that are
//! meant, and there must be no others.
#![cfg(all(feature = "run", feature = "tpu", feature = "triton"))]

mod operators;
mod values;

use std::collections::BTreeMap;
use std::path::Path;

use smalti::prelude::*;
use smalti::run::{self, Argument, Array};
use smalti::triton::*;
use smalti::{mosaic, tpu, triton};

use crate::operators::apply;
use crate::values::{COUNT, Lanes, SHAPE, named, operands};

#[derive(Clone, Copy)]
enum Language {
    Triton,
    Pallas,
}

impl Language {
    /// Booleans are kept in memory as integers.
    fn stored(self, dtype: DType) -> DType {
        match self {
            Self::Triton if dtype == BOOL => I8,
            Self::Pallas if dtype == BOOL => I32,
            _ => dtype,
        }
    }

    /// Our kernel, and the type of its result.
    fn ours(self, cx: &mut Context, operator: &str, dtype: DType) -> Result<(ModuleOp, DType)> {
        let (stored, mut result_type) = (self.stored(dtype), dtype);
        let module = match self {
            Self::Triton => {
                triton::kernel(cx, "k", [stored, stored, U8].map(ptr), |k, [x, y, out]| {
                    let at =
                        k.arange(0..SHAPE[0]).expand_dims(1) * SHAPE[1] + k.arange(0..SHAPE[1]);
                    let [x, y] = [x, y].map(|array| (array + at).load().to(dtype));
                    let result =
                        if operator == "cumsum" { x.cumsum(1) } else { apply(operator, x, y) };
                    result_type = result.dtype();
                    let stored = self.stored(result_type);
                    (out.bitcast(ptr(stored)) + at).store(result.to(stored));
                })
            }
            Self::Pallas => tpu::kernel(cx, "k", [], |k, []| {
                let [x, y] = [(); 2].map(|()| k.array(tpu::Vmem, SHAPE, stored).load().to(dtype));
                let result = apply(operator, x, y);
                result_type = result.dtype();
                let stored = self.stored(result_type);
                k.array(tpu::Vmem, SHAPE, stored).store(result.to(stored));
            }),
        };
        Ok((module?, result_type))
    }

    /// Python's kernel and the type of its result, unless it refused to make one.
    fn theirs(self, cx: &mut Context, file: &str) -> Result<Option<(ModuleOp, DType)>> {
        let (result_type, text) = file.split_once('\n').unwrap();
        let module = match self {
            _ if result_type == "refused" => return Ok(None),
            Self::Triton => smalti::parse_module(cx, text)?,
            Self::Pallas => mosaic::find_kernels(text)?[0].open(cx)?,
        };
        Ok(Some((module, named(result_type))))
    }

    fn run(
        self,
        cx: &mut Context,
        kernel: (ModuleOp, DType),
        [x, y]: &[Array; 2],
    ) -> Result<Lanes> {
        let (module, dtype) = kernel;
        let element = values::element(self.stored(dtype));
        let mut bytes = vec![0u8; COUNT * element.size()];
        // A shift by the whole width is undefined, and so is a float beyond its integer type. Those
        // are compared too, since the same op leaves the same bits.
        match self {
            Self::Triton => {
                run::triton(cx, module).allow_undefined_values().run((x, y, &mut bytes))?;
            }
            Self::Pallas => {
                let mut out = Array::zeros(element, x.shape())?;
                let arguments: Vec<Argument<'_>> = vec![x.into(), y.into(), (&mut out).into()];
                run::tpu(cx, module).allow_undefined_values().run(arguments)?;
                bytes = out.bytes().to_vec();
            }
        }
        Ok(Lanes::new(self.stored(dtype), bytes))
    }

    fn differences(self, operator: &str, dtype: DType, file: &str) -> Result<Vec<String>> {
        let cx = &mut smalti::context();
        let (ours, theirs) = match (self.ours(cx, operator, dtype).ok(), self.theirs(cx, file)?) {
            (Some(ours), Some(theirs)) => (ours, theirs),
            (Some(_), None) => return Ok(vec!["Python refuses".to_owned()]),
            (None, Some(_)) => return Ok(vec!["smalti refuses".to_owned()]),
            (None, None) => return Ok(Vec::new()),
        };
        let mut found = Vec::new();
        if ours.1 != theirs.1 {
            found.push(format!("Python gives {}", theirs.1));
        }
        let is_division = ["div", "rem", "div_ceil"].contains(&operator);
        let inputs = operands(self.stored(dtype), is_division);
        let (ours, theirs) = (self.run(cx, ours, &inputs)?, self.run(cx, theirs, &inputs)?);
        let lanes = ours.differing(&theirs);
        if let Some(&lane) = lanes.first() {
            let [x, y] = inputs.map(|input| input.to_f64s()[lane]);
            let (ours, theirs) = (ours.show(lane), theirs.show(lane));
            println!("{operator} on {dtype} {x:?} and {y:?} gives {ours}, but {theirs} in Python");
            found.push(format!("{} results differ", lanes.len()));
        }
        Ok(found)
    }
}

/// A line for each difference, with the types that have it in the same operators.
fn report(language: Language, folder: &Path) -> Vec<String> {
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let mut operators: BTreeMap<(String, &str), Vec<&str>> = BTreeMap::new();
    for path in &paths {
        let case = path.file_name().unwrap().to_str().unwrap();
        let (operator, dtype) = case.rsplit_once('.').unwrap();
        let file = std::fs::read_to_string(path).unwrap();
        let found = language.differences(operator, named(dtype), &file);
        for difference in found.unwrap_or_else(|error| vec![format!("FAILED: {error}")]) {
            operators.entry((difference, dtype)).or_default().push(operator);
        }
    }
    let mut dtypes: BTreeMap<(String, String), Vec<&str>> = BTreeMap::new();
    for ((difference, dtype), operators) in operators {
        dtypes.entry((difference, operators.join(" "))).or_default().push(dtype);
    }
    let target = folder.file_name().unwrap().display();
    let line = |((difference, operators), dtypes): (_, Vec<_>)| {
        format!("{target} | {} | {operators} | {difference}", dtypes.join(" "))
    };
    dtypes.into_iter().map(line).collect()
}

#[test]
#[ignore = "needs the kernels that `.ci/operator_twins.py` writes, in the folder that TWINS names"]
fn every_difference_from_python_is_meant() {
    let folder = std::env::var("TWINS").unwrap();
    let mut found = report(Language::Triton, &Path::new(&folder).join("triton"));
    found.extend(report(Language::Pallas, &Path::new(&folder).join("tpu")));

    let is_entry = |line: &&str| !line.is_empty() && !line.starts_with('#');
    let meant: Vec<_> = include_str!("differences.txt").lines().filter(is_entry).collect();
    let new: Vec<_> = found.iter().filter(|line| !meant.contains(&line.as_str())).collect();
    let gone: Vec<_> =
        meant.iter().filter(|&line| !found.iter().any(|each| each == line)).collect();
    assert!(new.is_empty() && gone.is_empty(), "not listed: {new:#?}\nnot found: {gone:#?}");
}
