//! Writing candidates in the form that the input has, since the command may read no other.

use smalti::bytecode::{self, WriteOptions};
use smalti::prelude::*;
use smalti::{Source, mosaic, passes};

use crate::flags::Flags;

pub enum Form {
    Text { is_generic: bool },
    Bytecode { version: u64 },
}

/// The form of a file, and the Mosaic version if it holds a serialized kernel.
pub struct Writer {
    form: Form,
    mosaic_version: Option<mosaic::Version>,
}

/// Reads the input, and says how to write others like it.
pub fn open(cx: &mut Context, source: Source, flags: &Flags) -> Result<(ModuleOp, Writer)> {
    let bytes = source.text();
    let mut module = smalti::read_module(cx, source)?;
    let form = if bytecode::is_bytecode(bytes) {
        // The version follows the four magic bytes. A small number is one byte, above a marker bit.
        Form::Bytecode { version: bytes.get(4).map_or(0, |byte| u64::from(byte >> 1)) }
    } else {
        // The parser gives each op its place in the input, which is no part of the module.
        if !bytes.windows(4).any(|word| word == b"loc(") {
            passes::strip_debuginfo(cx, module)?;
        }
        Form::Text { is_generic: flags.mlir_print_op_generic }
    };
    let mut mosaic_version = None;
    if mosaic::is_serialized(cx, module) {
        let number = module.attr(cx, "stable_mosaic.version").and_then(|attr| attr.as_integer(cx));
        module = mosaic::deserialize(cx, module)?;
        mosaic_version = number.map(mosaic::Version::new).transpose()?;
    }
    Ok((module, Writer { form, mosaic_version }))
}

impl Writer {
    pub fn bytes(&self, cx: &Context, module: ModuleOp) -> Result<Vec<u8>> {
        let Some(version) = self.mosaic_version else { return self.form.bytes(cx, module) };
        let scratch = &mut smalti::context();
        scratch.allow_unregistered_dialects(cx.allows_unregistered_dialects());
        let copy = module.deep_clone_into(cx, scratch)?;
        let serialized =
            mosaic::serialize(scratch, copy.required(scratch, copy.cast(scratch)), version)?;
        self.form.bytes(scratch, serialized)
    }
}

impl Form {
    fn bytes(&self, cx: &Context, module: ModuleOp) -> Result<Vec<u8>> {
        match *self {
            Self::Bytecode { version } => {
                bytecode::write(cx, module, WriteOptions::new().version(version))
            }
            Self::Text { is_generic } => {
                let mut ops = module.walk(cx, WalkOrder::Pre);
                let has_locations = ops.any(|op| op.location(cx) != Location::UNKNOWN);
                let options = PrintOptions::new().generic(is_generic).locations(has_locations);
                let text = module.display_with(cx, options).to_string();
                Ok(format!("{}\n", text.trim_end()).into_bytes())
            }
        }
    }
}
