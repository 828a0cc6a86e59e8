//! From a `backend_config` to a module.

use base64::prelude::{BASE64_STANDARD, Engine};

use smalti_printer::__private::check_readable;

use super::{CONFIG, deserialize, is_serialized};
use crate::builtin::ModuleOp;
use crate::extract::scan::in_kernel;
use crate::json::{self, Json};
use crate::{Context, Location, Op, Result, Source, SourcePosition, bail, read_module};

/// The kernel in the `backend_config` of a `tpu_custom_call`, in today's ops.
///
/// # Errors
///
/// If the config holds no kernel, or if its JSON, the base64 in that, or the module in that is not
/// valid. The message says which.
pub fn from_backend_config(cx: &mut Context, config: impl AsRef<[u8]>) -> Result<ModuleOp> {
    let source = Source::from(&config);
    check_readable(source)?;
    let config = json::parse(CONFIG, source.text())?;
    match EmbeddedKernel::in_config(&config, None)? {
        Some(kernel) => kernel.open(cx),
        None => bail!("the `backend_config` has no `custom_call_config` with a `body`"),
    }
}

/// A kernel as a `backend_config` holds it. [`find_kernels`](super::find_kernels) gives these.
#[derive(Clone, Debug)]
pub struct EmbeddedKernel {
    body: Vec<u8>,
    /// JAX may take the locations out of the body, so that they do not upset its cache.
    locations: Option<Vec<u8>>,
    position: Option<SourcePosition>,
}

impl EmbeddedKernel {
    /// `None` if the config belongs to another kind of op.
    pub(super) fn in_config(
        config: &Json,
        position: Option<SourcePosition>,
    ) -> Result<Option<Self>> {
        let Some(call) = json::field(config, "custom_call_config") else { return Ok(None) };
        let Some(body) = decode(call, "body")? else { return Ok(None) };
        Ok(Some(Self { body, locations: decode(call, "debug_locations")?, position }))
    }

    /// The module as it was written: as a rule, bytecode of the serialized form.
    pub fn body(&self) -> &[u8] {
        &self.body
    }

    /// The kernel in today's ops, with its locations.
    ///
    /// # Errors
    ///
    /// If the module is damaged or not valid, or its version is not known.
    pub fn open(&self, cx: &mut Context) -> Result<ModuleOp> {
        self.read(cx).map_err(|error| in_kernel(error, self.position.clone()))
    }

    pub(crate) fn position(&self) -> Option<&SourcePosition> {
        self.position.as_ref()
    }

    fn read(&self, cx: &mut Context) -> Result<ModuleOp> {
        let module = read_module(cx, Source::new("<body>", &self.body))?;
        if let Some(locations) = &self.locations {
            let holder = read_module(cx, Source::new("<debug_locations>", locations))?;
            restore_locations(cx, module, holder);
        }
        if is_serialized(cx, module) { deserialize(cx, module) } else { Ok(module) }
    }
}

fn decode(call: &Json, name: &str) -> Result<Option<Vec<u8>>> {
    match json::field(call, name) {
        None => Ok(None),
        Some(Json::String(text)) => match BASE64_STANDARD.decode(&**text) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) => bail!("`{name}` is not valid base64: {error}"),
        },
        Some(_) => bail!("`{name}` must be a string"),
    }
}

/// What has a location.
enum Located {
    Op(Op),
    Argument(crate::Value),
}

/// `holder` lists a location for each op and block argument, in the order of the text. JAX keeps
/// the list when it converts a body to another version, so a list that does not fit is passed over.
fn restore_locations(cx: &mut Context, module: ModuleOp, holder: ModuleOp) {
    let list = holder.attr(cx, "tpu.locs").and_then(|list| list.cast::<Vec<Location>>(cx));
    let mut places = Vec::new();
    list_located(cx, *module, &mut places);
    let Some(locations) = list.filter(|list| list.len() == places.len()) else { return };
    for (place, location) in places.into_iter().zip(locations) {
        match place {
            Located::Op(op) => op.set_location(cx, location),
            Located::Argument(argument) => argument.set_location(cx, location),
        }
    }
}

fn list_located(cx: &Context, op: Op, places: &mut Vec<Located>) {
    places.push(Located::Op(op));
    for block in op.regions(cx).iter().flat_map(|region| region.blocks(cx)) {
        places.extend(block.arguments(cx).iter().copied().map(Located::Argument));
        for nested in block.ops(cx) {
            list_located(cx, nested, places);
        }
    }
}
