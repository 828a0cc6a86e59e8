//! Writing or showing what a run has made.

use std::path::Path;

use smalti::run::Outcome;
use smalti::{Result, bail};

use crate::console::Console;
use crate::flags::Flags;
use crate::inputs::Input;
use crate::npy;

pub fn deliver(
    flags: &Flags,
    console: &Console,
    inputs: &[Input],
    outcome: &Outcome,
) -> Result<()> {
    match &flags.out {
        Some(folder) => write_arrays(folder, flags.devices.map(usize::from), inputs, outcome)?,
        None => show_arrays(console, inputs, outcome),
    }
    if flags.stats {
        show_stats(console, outcome);
    }
    Ok(())
}

fn write_arrays(
    folder: &Path,
    devices: Option<usize>,
    inputs: &[Input],
    outcome: &Outcome,
) -> Result<()> {
    if let Err(error) = std::fs::create_dir_all(folder) {
        bail!("cannot make the folder `{}`: {error}", folder.display());
    }
    for (position, input) in inputs.iter().enumerate() {
        let owner = if let Input::SameAs(owner) = input { &inputs[*owner] } else { input };
        if let Input::Arrays(arrays) = owner {
            let shape = [devices.as_slice(), arrays.each[0].shape()].concat();
            npy::write(
                &folder.join(format!("arg{position}.npy")),
                arrays.kind,
                shape,
                &arrays.each,
            )?;
        }
    }
    for (position, result) in outcome.results().iter().enumerate() {
        let (path, kind) =
            (folder.join(format!("result{position}.npy")), npy::natural_kind(result.element()));
        npy::write(&path, kind, result.shape().to_vec(), std::slice::from_ref(result))?;
    }
    Ok(())
}

fn show_arrays(console: &Console, inputs: &[Input], outcome: &Outcome) {
    for (position, input) in inputs.iter().enumerate() {
        if let Input::Arrays(arrays) = input
            && outcome.has_written(position)
        {
            for (device, array) in arrays.each.iter().enumerate() {
                let place = if arrays.each.len() > 1 {
                    format!(" on device {device}")
                } else {
                    String::new()
                };
                console.line(&format!("argument {position}{place}: {array}"));
            }
        }
    }
    for (position, result) in outcome.results().iter().enumerate() {
        console.line(&format!("result {position}: {result}"));
    }
}

fn show_stats(console: &Console, outcome: &Outcome) {
    let stats = outcome.stats();
    console.line(&format!("programs: {}", stats.programs));
    console.line(&format!("FLOPs: {}", stats.flops));
    console.line(&format!("bytes read: {}", stats.bytes_read));
    console.line(&format!("bytes written: {}", stats.bytes_written));
    if let Some(vmem) = outcome.vmem() {
        console.line(&format!("bytes from HBM to VMEM: {}", vmem.bytes_in));
        console.line(&format!("bytes from VMEM to HBM: {}", vmem.bytes_out));
        console.line(&format!("most bytes of VMEM in use: {}", vmem.peak));
    }
}
