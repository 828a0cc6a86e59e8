//! From the words after `--` to numbers and arrays.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use smalti::run::{Argument, Array, ElementType, Parameter};
use smalti::{Diagnostic, Number, Result, bail, ensure};

use crate::npy;

pub enum Input {
    Number(Number),
    SameAs(usize),
    Arrays(Arrays),
}

/// An array for each device.
pub struct Arrays {
    pub each: Vec<Array>,
    pub kind: npy::Kind,
    pub is_undefined: bool,
}

/// The arguments for each of `devices`. An array is lent as `&mut` unless `is_input` says otherwise,
/// given its position and whether it is undefined.
pub fn arguments(
    inputs: &mut [Input],
    devices: usize,
    is_input: impl Fn(usize, bool) -> bool,
) -> Vec<Vec<Argument<'_>>> {
    let mut lists: Vec<_> = (0..devices).map(|_| Vec::new()).collect();
    for (position, input) in inputs.iter_mut().enumerate() {
        match input {
            Input::Number(number) => {
                for list in &mut lists {
                    list.push((*number).into());
                }
            }
            Input::SameAs(other) => {
                for list in &mut lists {
                    list.push(Argument::same_as(*other));
                }
            }
            Input::Arrays(Arrays { each, is_undefined, .. }) => {
                for (list, array) in lists.iter_mut().zip(each) {
                    if is_input(position, *is_undefined) {
                        list.push(Argument::read_only(array));
                    } else if *is_undefined {
                        list.push(Argument::undefined(array));
                    } else {
                        list.push(array.into());
                    }
                }
            }
        }
    }
    lists
}

/// Reads a word for each parameter. The arrays that are made here take at most `room` bytes.
pub fn read(
    words: &[OsString],
    parameters: &[Parameter],
    devices: Option<usize>,
    mut room: usize,
) -> Result<Vec<Input>> {
    if words.len() != parameters.len() {
        let describe = |parameter: &Parameter| match parameter {
            Parameter::Scalar(element) => element.to_string(),
            Parameter::Array(element) => format!("an array of {element}"),
            _ => "something else".to_owned(),
        };
        let kinds: Vec<_> = parameters.iter().map(describe).collect();
        let (wanted, found) = (parameters.len(), words.len());
        let error = Diagnostic::new(format_args!(
            "the number of arguments after `--` must be {wanted}, but is {found}"
        ));
        return Err(error.with_note(format_args!("the parameters are: {}", kinds.join(", "))));
    }
    let mut inputs = Vec::new();
    for (position, (word, parameter)) in words.iter().zip(parameters).enumerate() {
        let input = match *parameter {
            Parameter::Array(element) => array(word, element, position as u64, devices, &mut room),
            _ => number(&word.to_string_lossy()).map(Input::Number),
        };
        inputs.push(input.map_err(|error| {
            Diagnostic::new(format_args!("argument {position}: {}", error.message()))
        })?);
    }
    Ok(inputs)
}

fn number(word: &str) -> Result<Number> {
    let hexadecimal =
        word.strip_prefix("0x").and_then(|digits| i128::from_str_radix(digits, 16).ok());
    let truth = word.to_ascii_lowercase().parse::<bool>().ok().map(i128::from);
    // An integer has no negative zero, but a float parameter must get one.
    let decimal = if word == "-0" { None } else { word.parse().ok() };
    match (decimal.or(hexadecimal).or(truth), word.parse()) {
        (Some(integer), _) => Ok(Number::Integer(integer)),
        (None, Ok(float)) => Ok(Number::Float(float)),
        (None, Err(_)) => bail!("it must be a number, but is `{word}`"),
    }
}

fn array(
    word: &OsStr,
    element: ElementType,
    seed: u64,
    devices: Option<usize>,
    room: &mut usize,
) -> Result<Input> {
    let text = word.to_string_lossy();
    if let Some(position) = text.strip_prefix('@').and_then(|digits| digits.parse().ok()) {
        return Ok(Input::SameAs(position));
    }
    let Some((fill @ ("empty" | "zeros" | "random"), sizes)) = text.split_once(':') else {
        ensure!(
            number(&text).is_err() || Path::new(word).exists(),
            "it must be an array of {element}, such as `x.npy` or `random:{text}`, but is a number"
        );
        let (array, kind) = npy::read(Path::new(word), element)?;
        return Ok(Input::Arrays(Arrays {
            each: split_among_devices(array, devices)?,
            kind,
            is_undefined: false,
        }));
    };

    let parsed = sizes.split_terminator('x').map(str::parse).collect::<Result<Vec<usize>, _>>();
    let Ok(shape) = parsed else { bail!("`{sizes}` is no shape, such as `8x128`") };
    let bytes = shape
        .iter()
        .try_fold(element.size() * devices.unwrap_or(1), |bytes, &size| bytes.checked_mul(size));
    let Some(left) = bytes.and_then(|bytes| room.checked_sub(bytes)) else {
        bail!("the shape {sizes} of {element} needs more memory than `--max-memory` allows");
    };
    *room = left;
    let mut each = Vec::new();
    for device in 0..devices.unwrap_or(1) as u64 {
        each.push(match fill {
            "random" => Array::random(element, &shape, device << 32 | seed)?,
            _ => Array::zeros(element, &shape)?,
        });
    }
    Ok(Input::Arrays(Arrays {
        each,
        kind: npy::natural_kind(element),
        is_undefined: fill == "empty",
    }))
}

/// Splits an array along its first dimension, if there are devices to give the parts to.
fn split_among_devices(array: Array, devices: Option<usize>) -> Result<Vec<Array>> {
    let Some(devices) = devices else { return Ok(vec![array]) };
    let Some(shape) = array.shape().strip_prefix(&[devices]) else {
        bail!(
            "its first dimension must be the number of devices, {devices}, but its shape is {:?}",
            array.shape()
        );
    };
    let size = array.bytes().len() / devices;
    let part = |device: usize| {
        Ok(Array::from_bytes(
            array.element(),
            shape,
            array.bytes()[device * size..][..size].to_vec(),
        )?)
    };
    (0..devices).map(part).collect()
}
