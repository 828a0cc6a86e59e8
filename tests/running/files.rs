//! Runs each part of the files in the folders beside this one. Its comments say how, and to what end:
//!
//! | Comment | Meaning |
//! |---|---|
//! | `// grid: 4 2`, `// devices: 2` | The launch |
//! | `// arguments: 3 [1,2] 2x2[0] empty:4 random:4 @1` | Numbers and arrays. A short list repeats to fill its shape |
//! | `// argument 1: [1,2]` | That array after the run, on all devices in turn |
//! | `// results: [1] [2,3]` | What the function returns |
//! | `// fault: race: some words` | The fault, which must be on this line if it has an op |

use std::path::Path;

use smalti::prelude::*;
use smalti::run::{self, Argument, Array, Fault, Outcome, Parameter};
use smalti::{Number, Source};

#[test]
fn functions() {
    check_folder("functions");
}

#[test]
fn triton_kernels() {
    check_folder("triton");
}

#[test]
fn tpu_kernels() {
    check_folder("tpu");
}

#[test]
fn block_pointers_give_the_same_after_their_upgrade() {
    let release: smalti::Release = "triton-3.9".parse().unwrap();
    for part in include_str!("triton/block-pointers.mlir").split("// -----") {
        let cx = &mut smalti::context();
        let module = smalti::parse_module(cx, part).unwrap();
        let upgraded = release.print(cx, module, PrintOptions::new()).unwrap();
        assert!(!upgraded.contains("ptr<tensor") && !upgraded.contains("boundaryCheck"));
        let comments: Vec<_> = part.lines().filter(|line| line.trim().starts_with("//")).collect();
        let text = format!("{}\n{upgraded}", comments.join("\n"));
        check_part("triton", &text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    }
}

fn check_folder(kind: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/running").join(kind);
    let (mut count, mut failures) = (0, Vec::new());
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let mut first_line = 1;
        for part in std::fs::read_to_string(&path).unwrap().split("// -----") {
            if let Err(error) = check_part(kind, part) {
                failures.push(format!("{}:{first_line}: {error}", path.display()));
            }
            first_line += part.matches('\n').count();
            count += 1;
        }
    }
    assert!(count > 0 && failures.is_empty(), "{}", failures.join("\n\n"));
}

/// The array for each argument that is one.
type Arrays = Vec<Option<Array>>;

/// What follows `// key:`.
fn directive<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let (_, rest) = text.split_once(&format!("// {key}:"))?;
    rest.lines().next().map(str::trim)
}

fn words<'a>(text: &'a str, key: &str) -> Vec<&'a str> {
    directive(text, key).unwrap_or_default().split_whitespace().collect()
}

fn numbers(list: &str) -> Vec<f64> {
    let items = list.trim_matches(['[', ']']).split_terminator(',');
    items.map(|item| item.parse().unwrap()).collect()
}

fn array(word: &str, parameter: &Parameter) -> Option<Array> {
    let &Parameter::Array(element) = parameter else { return None };
    let shape = |sizes: &str| -> Vec<usize> {
        sizes.split_terminator('x').map(|size| size.parse().unwrap()).collect()
    };
    if let Some((_, sizes)) = word.split_once(':') {
        return Some(Array::random(element, &shape(sizes), 1).unwrap());
    }
    let (sizes, list) = word.split_once('[')?;
    let values = numbers(list);
    let shape = if sizes.is_empty() { vec![values.len()] } else { shape(sizes) };
    let values: Vec<_> = values.into_iter().cycle().take(shape.iter().product()).collect();
    Some(Array::from_f64s(element, &shape, &values).unwrap())
}

fn arguments<'a>(words: &[&str], arrays: &'a mut [Option<Array>], kind: &str) -> Vec<Argument<'a>> {
    let mut arguments = Vec::new();
    for (position, (word, array)) in words.iter().zip(arrays).enumerate() {
        let is_aliased = words.contains(&format!("@{position}").as_str());
        arguments.push(if let Some(array) = array {
            if word.starts_with("empty:") {
                Argument::undefined(array)
            } else if kind == "tpu" && !is_aliased {
                (&*array).into()
            } else {
                array.into()
            }
        } else if let Some(other) = word.strip_prefix('@') {
            Argument::same_as(other.parse().unwrap())
        } else if let Ok(integer) = word.parse() {
            Number::Integer(integer).into()
        } else {
            Number::Float(word.parse().unwrap()).into()
        });
    }
    arguments
}

/// The outcome, and the arrays of each device.
fn launch(
    cx: &Context,
    module: ModuleOp,
    kind: &str,
    text: &str,
) -> Result<(Outcome, Vec<Arrays>), Fault> {
    let parameters = match kind {
        "triton" => run::triton(cx, module).parameters()?,
        "tpu" => run::tpu(cx, module).parameters()?,
        _ => run::function(cx, module).parameters()?,
    };
    let given = words(text, "arguments");
    let arrays = given.iter().zip(&parameters).map(|(word, parameter)| array(word, parameter));
    let count = directive(text, "devices").map_or(1, |count| count.parse().unwrap());
    let mut devices = vec![arrays.collect::<Vec<_>>(); count];
    let mut lists: Vec<_> = devices.iter_mut().map(|own| arguments(&given, own, kind)).collect();
    let grid: Vec<usize> = words(text, "grid").iter().map(|size| size.parse().unwrap()).collect();
    let outcome = match kind {
        "triton" => run::triton(cx, module).grid(grid).run(lists.remove(0)),
        "tpu" => run::tpu(cx, module).run_on_devices(lists.drain(..)),
        _ => run::function(cx, module).run(lists.remove(0)),
    };
    drop(lists);
    Ok((outcome?, devices))
}

fn check_part(kind: &str, text: &str) -> Result<()> {
    let cx = &mut smalti::context();
    let module = smalti::read_module(cx, Source::new("part", text.as_bytes()))?;
    let ended = launch(cx, module, kind, text);
    if let Some(expected) = directive(text, "fault") {
        let Err(fault) = ended else { smalti::bail!("it ran without a fault") };
        return check_fault(text, expected, &fault);
    }

    let (outcome, devices) = ended?;
    let mut comparisons = Vec::new();
    for (position, list) in words(text, "results").into_iter().enumerate() {
        comparisons.push((outcome.results()[position].to_f64s(), list));
    }
    for position in 0..devices[0].len() {
        if let Some(list) = directive(text, &format!("argument {position}")) {
            let arrays = devices.iter().map(|arrays| arrays[position].as_ref().unwrap());
            comparisons.push((arrays.flat_map(Array::to_f64s).collect(), list));
        }
    }
    smalti::ensure!(!comparisons.is_empty(), "it checks nothing");
    for (found, list) in comparisons {
        // As text, a NaN equals itself and the zeros differ.
        let (found, wanted) = (format!("{found:?}"), format!("{:?}", numbers(list)));
        smalti::ensure!(found == wanted, "found {found}, but wanted {wanted}");
    }
    Ok(())
}

fn check_fault(text: &str, expected: &str, fault: &Fault) -> Result<()> {
    let (kind, wording) = expected.split_once(": ").unwrap_or((expected, ""));
    let is_expected = fault.kind().name() == kind && fault.to_string().contains(wording);
    smalti::ensure!(is_expected, "it has another fault: {fault}");

    // A race is reported at one of its two accesses, and names the other.
    let mut marked = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        if line.split_once("// fault:").is_some_and(|(op, _)| !op.trim().is_empty()) {
            marked.push(number);
        }
    }
    let is_placed = marked.is_empty()
        || marked.iter().any(|line| fault.to_string().contains(&format!("part:{line}:")));
    smalti::ensure!(is_placed, "the fault is not on line {marked:?} of the part: {fault}");
    Ok(())
}
