//! From a kernel to a program that calls it. smalti does not have StableHLO's ops, so this writes text.

use std::fmt::Display;

use super::call::Call;
use super::needs::Needs;
use super::{CallOptions, to_backend_config};
use crate::builtin::ModuleOp;
use crate::dialects::tpu::DeviceIdOp;
use crate::kernel::DType;
use crate::{Context, IntoAttr, Result, Type, WalkOrder, bail, ensure, parse_type};

/// The one axis of the mesh of devices, with its quotes.
const AXIS: &str = "\"devices\"";

/// The type of an input or an output of [`to_stablehlo`], such as `tensor<8x128xui8>`.
///
/// # Errors
///
/// If a size is negative, or `dtype` is `BOOL` or a pointer.
pub fn array_type(cx: &mut Context, shape: impl AsRef<[i64]>, dtype: DType) -> Result<Type> {
    // A `DType` of numbers displays as the IR spells its type, but has `u8` for `ui8`.
    let mut name = dtype.to_string();
    if name.starts_with('u') {
        name.insert(1, 'i');
    }
    let Ok(element) = parse_type(cx, &name) else {
        bail!("a TPU kernel's arrays hold numbers, and not `{dtype}`");
    };
    Type::tensor(cx, shape.as_ref(), element)
}

/// The text of a StableHLO module that runs the kernel in `module`, which PJRT compiles as it is.
///
/// `inputs` and `outputs` are the types of the whole arrays, as one device has them, the prefetched
/// ones first. The program takes an `i32` for each dynamic size of the grid, and then the inputs.
///
/// ```
/// use smalti::mosaic::{self, CallOptions};
/// use smalti::tpu::{self, *};
///
/// let cx = &mut smalti::context();
/// let module = tpu::kernel(cx, "double", [parallel(4)], |k, [i]| {
///     let x = k.block([256, 128], F32, (i, 0));
///     k.block([256, 128], F32, (i, 0)).output().store(x.load() * 2.0);
/// })?;
/// let array = mosaic::array_type(cx, [1024, 128], F32)?;
/// let program = mosaic::to_stablehlo(cx, module, &[array], &[array], &CallOptions::new())?;
/// assert!(program.contains("stablehlo.custom_call @tpu_custom_call(%arg0)"));
/// # Ok::<(), smalti::Diagnostic>(())
/// ```
///
/// # Errors
///
/// As [`to_backend_config`], and if the arrays or the aliases do not suit the kernel. An error about
/// an array is at the parameter that takes it.
pub fn to_stablehlo(
    cx: &mut Context,
    module: ModuleOp,
    inputs: &[Type],
    outputs: &[Type],
    options: &CallOptions,
) -> Result<String> {
    module.verify(cx)?;
    let needs = Needs::of(cx, module)?;
    let call = Call::new(cx, module, [inputs, outputs], options, !needs.sparse_core)?;
    ensure!(
        options.has_side_effects || !outputs.is_empty(),
        "XLA would drop a call with no outputs, unless it `has_side_effects`"
    );
    let devices = match options.devices {
        None if needs.other_devices => {
            bail!(
                "the kernel talks to other devices, so the call must say how many `devices` run it"
            )
        }
        None => 1,
        Some(count) if count == 0 || i32::try_from(count).is_err() => {
            bail!("a call cannot run on {count} devices")
        }
        Some(count) => count,
    };
    let config = to_backend_config(cx, module, &call.config_options(options)?)?;

    let mut operands = vec![Type::tensor(cx, &[], Type::I32)?; call.dynamic_sizes];
    operands.extend(inputs);
    let aliases = call.aliases.iter().map(|input| input.map(|input| input + call.dynamic_sizes));
    let asks_for_id = module.walk(cx, WalkOrder::Pre).any(|op| op.is::<DeviceIdOp>(cx));
    let program = Program {
        name: plain_name(&call.name),
        config: quote(cx, &config)?,
        metadata: quote(cx, &metadata(devices > 1 && (needs.other_devices || asks_for_id)))?,
        operands: arrays(cx, &operands, devices)?,
        results: arrays(cx, outputs, devices)?,
        aliases: aliases.collect(),
        devices,
        options,
    };
    Ok(program.module())
}

/// What XLA's profiler and dumps call the kernel.
fn plain_name(name: &str) -> String {
    name.replace(|each: char| !each.is_ascii_alphanumeric() && !"._-".contains(each), "_")
}

/// JSON that names the axes of the mesh on which the kernel depends.
fn metadata(uses_mesh: bool) -> String {
    if uses_mesh { format!("{{\"mesh_axes\":{:?}}}", format!("[{AXIS}]")) } else { "{}".into() }
}

fn quote(cx: &mut Context, text: &str) -> Result<String> {
    Ok(text.into_attr(cx)?.display(cx).to_string())
}

/// An operand or a result. A program for several devices names the array that all their parts would
/// make, laid end to end along the first axis. A scalar is the same on all of them.
struct Array {
    rank: usize,
    local_type: String,
    global_type: String,
}

fn arrays(cx: &mut Context, types: &[Type], devices: u32) -> Result<Vec<Array>> {
    let mut arrays = Vec::new();
    for &ty in types {
        let local_type = ty.display(cx).to_string();
        let mut shape = ty.shape_or_empty(cx).to_vec();
        if let Some(first) = shape.first_mut() {
            let Some(total) = first.checked_mul(devices.into()) else {
                bail!("`{local_type}` is too large for {devices} devices");
            };
            *first = total;
        }
        let global_type = ty.with_shape(cx, &shape)?.display(cx).to_string();
        arrays.push(Array { rank: shape.len(), local_type, global_type });
    }
    Ok(arrays)
}

impl Array {
    /// Row-major: XLA lists the axes from the fastest to the slowest.
    fn layout(&self) -> String {
        let axes = match self.rank {
            0 => String::new(),
            1 => "0".into(),
            rank => format!("[{}]", join((0..rank).rev())),
        };
        format!("dense<{axes}> : tensor<{}xindex>", self.rank)
    }

    fn sharding(&self) -> String {
        let axes = (0..self.rank).map(|axis| if axis == 0 { AXIS } else { "" });
        format!("<@mesh, [{}]>", join(axes.map(|axis| format!("{{{axis}}}"))))
    }
}

struct Program<'a> {
    name: String,
    /// This and `metadata` are string literals.
    config: String,
    metadata: String,
    operands: Vec<Array>,
    results: Vec<Array>,
    /// For each result, the operand whose memory it takes.
    aliases: Vec<Option<usize>>,
    devices: u32,
    options: &'a CallOptions,
}

impl Program<'_> {
    fn module(&self) -> String {
        let Self { name, devices, .. } = self;
        let mut lines = vec![format!(
            "module @\"{name}\" attributes \
             {{mhlo.num_partitions = {devices} : i32, mhlo.num_replicas = 1 : i32}} {{"
        )];
        if *devices > 1 {
            lines.push(format!("  sdy.mesh @mesh = <[{AXIS}={devices}]>"));
        }
        lines.push(format!("  func.func public @main{} {{", self.signature()));
        if *devices > 1 {
            lines.extend(self.manual_computation().map(|line| format!("    {line}")));
        } else {
            lines.push(format!("    {}{}", self.define("out"), self.custom_call("arg")));
        }
        lines.push(format!("    return{}", self.returned("out", |array| &array.global_type)));
        lines.join("\n") + "\n  }\n}\n"
    }

    fn signature(&self) -> String {
        let arguments = self.operands.iter().enumerate().map(|(index, array)| {
            let aliasing_result = self.aliases.iter().position(|&operand| operand == Some(index));
            format!("%arg{index}: {}", self.annotated_type(array, aliasing_result))
        });
        let results = self.results.iter().map(|array| self.annotated_type(array, None));
        format!("({}) -> ({})", join(arguments), join(results))
    }

    /// `aliasing_result` is the result that takes the array's memory.
    fn annotated_type(&self, array: &Array, aliasing_result: Option<usize>) -> String {
        let mut attributes = Vec::new();
        if self.devices > 1 {
            attributes.push(format!("sdy.sharding = #sdy.sharding{}", array.sharding()));
        }
        if self.options.donate_aliased_inputs
            && let Some(result) = aliasing_result
        {
            attributes.push(format!("tf.aliasing_output = {result} : i32"));
        }
        if attributes.is_empty() {
            return array.global_type.clone();
        }
        format!("{} {{{}}}", array.global_type, join(attributes))
    }

    /// XLA cannot split a custom call among devices. In this region each runs it on its own parts.
    fn manual_computation(&self) -> [String; 4] {
        let parts = self.operands.iter().enumerate();
        let header = format!(
            "{}sdy.manual_computation({}) in_shardings=[{}] out_shardings=[{}] manual_axes={{{AXIS}}} ({}) {{",
            self.define("out"),
            self.arguments("arg"),
            join(self.operands.iter().map(Array::sharding)),
            join(self.results.iter().map(Array::sharding)),
            join(parts.map(|(index, array)| format!("%part{index}: {}", array.local_type))),
        );
        [
            header,
            format!("  {}{}", self.define("local"), self.custom_call("part")),
            format!("  sdy.return{}", self.returned("local", |array| &array.local_type)),
            format!("}} : {}", self.function_type(|array| &array.global_type)),
        ]
    }

    fn custom_call(&self, argument: &str) -> String {
        let mut aliases = Vec::new();
        for (result, &operand) in self.aliases.iter().enumerate() {
            let Some(operand) = operand else { continue };
            // In XLA several results are one tuple, and a single one is not.
            let in_tuple = join((self.results.len() > 1).then_some(result));
            aliases.push(format!(
                "#stablehlo.output_operand_alias<output_tuple_indices = [{in_tuple}], \
                 operand_index = {operand}, operand_tuple_indices = []>"
            ));
        }
        let attributes = [
            format!("backend_config = {}", self.config),
            format!("has_side_effect = {}", self.options.has_side_effects),
            format!("kernel_name = \"{}\"", self.name),
            format!("mhlo.frontend_attributes = {{kernel_metadata = {}}}", self.metadata),
            format!("operand_layouts = [{}]", join(self.operands.iter().map(Array::layout))),
            format!("output_operand_aliases = [{}]", join(aliases)),
            format!("result_layouts = [{}]", join(self.results.iter().map(Array::layout))),
        ];
        format!(
            "stablehlo.custom_call @tpu_custom_call({}) {{{}}} : {}",
            self.arguments(argument),
            join(attributes),
            self.function_type(|array| &array.local_type)
        )
    }

    /// `%name0, %name1`, with one for each operand.
    fn arguments(&self, name: &str) -> String {
        join((0..self.operands.len()).map(|index| format!("%{name}{index}")))
    }

    /// `%name:2 = `, or nothing if there are no results.
    fn define(&self, name: &str) -> String {
        match self.results.len() {
            0 => String::new(),
            count => format!("%{name}:{count} = "),
        }
    }

    /// ` %name#0, %name#1 : type, type`, or nothing if there are no results.
    fn returned(&self, name: &str, type_of: fn(&Array) -> &String) -> String {
        if self.results.is_empty() {
            return String::new();
        }
        let values = (0..self.results.len()).map(|index| format!("%{name}#{index}"));
        format!(" {} : {}", join(values), join(self.results.iter().map(type_of)))
    }

    fn function_type(&self, type_of: fn(&Array) -> &String) -> String {
        let [operands, results] =
            [&self.operands, &self.results].map(|arrays| join(arrays.iter().map(type_of)));
        format!("({operands}) -> ({results})")
    }
}

fn join(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
