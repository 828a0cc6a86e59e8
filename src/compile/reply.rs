//! From the files of a run that went well to a [`CompiledKernel`].

use std::str::FromStr;

use super::child::Finished;
use super::entry::Entry;
use super::target::Target;
use super::{CompiledKernel, Role, Scratch, TensorMap, nearest_version};
use crate::json::{self, Json};
use crate::{Diagnostic, Result, ensure};

pub(super) fn read_kernel(
    finished: &Finished,
    entry: &Entry,
    target: &Target,
    triton_version: String,
) -> Result<CompiledKernel> {
    let text = finished.read("kernel.json")?;
    let metadata = &json::parse("Triton's metadata", &text)?;

    // Triton cuts a name short at the first character that it does not expect.
    let has_name =
        matches!(json::field(metadata, "name"), Some(Json::String(name)) if *name == entry.name);
    ensure!(
        has_name,
        "Triton cannot keep the name `{}`: use ASCII letters, digits and `_`",
        entry.name
    );

    let mut tensor_maps = Vec::new();
    if let Some(Json::Array(maps)) = json::field(metadata, "tensordesc_meta") {
        ensure!(
            maps.is_empty() || target.is_cuda(),
            "smalti does not know how {target} takes a descriptor as an argument: \
             pass a pointer, and make the descriptor in the kernel"
        );
        for map in maps {
            tensor_maps.push(tensor_map(map)?);
        }
    }
    let has_profile_scratch = json::field(metadata, "profile_scratch_size").is_some();
    let version = nearest_version(&triton_version);
    let parameters = entry.parameters(version, !tensor_maps.is_empty(), has_profile_scratch);
    // A launch with a wrong list would corrupt memory, so another convention than ours is refused.
    let count: usize = number(metadata, "parameter_count")?;
    let by_value: usize = number(metadata, "by_value_count")?;
    let maps = parameters.iter().filter(|each| matches!(each.role, Role::TensorMap(_))).count();
    ensure!(
        count == parameters.len() && by_value == maps && tensor_maps.len() == maps,
        "Triton {triton_version} passes parameters in a way that smalti does not know: \
         it made {count} with {by_value} tensor maps, and not {} with {maps}",
        parameters.len()
    );

    let warps: u16 = number(metadata, "num_warps")?;
    Ok(CompiledKernel {
        name: entry.name.clone(),
        target: target.to_string(),
        triton_version,
        ptx: if target.is_cuda() { Some(finished.read_text("kernel.asm")?) } else { None },
        binary: finished.read("kernel.bin")?,
        threads: u32::from(warps) * target.warp_size(),
        shared_memory: number(metadata, "shared")?,
        tensor_memory_columns: number_or(metadata, "tmem_size", 0)?,
        global_scratch: scratch(metadata, "global")?,
        profile_scratch: scratch(metadata, "profile")?,
        parameters,
        tensor_maps,
    })
}

fn scratch(metadata: &Json<'_>, kind: &str) -> Result<Scratch> {
    Ok(Scratch {
        size: number_or(metadata, &format!("{kind}_scratch_size"), 0)?,
        alignment: number_or(metadata, &format!("{kind}_scratch_align"), 1)?,
    })
}

fn tensor_map(map: &Json<'_>) -> Result<TensorMap> {
    const BOX: &str = "block_size";

    let Some(Json::Array(sizes)) = json::field(map, BOX) else { return Err(unusable(BOX)) };
    let box_shape: Option<_> = sizes.iter().map(as_number).collect();
    Ok(TensorMap {
        box_shape: box_shape.ok_or_else(|| unusable(BOX))?,
        swizzle: number(map, "swizzle")?,
        is_fp4_padded: matches!(json::field(map, "fp4_padded"), Some(Json::Bool(true))),
    })
}

fn number<T: FromStr>(object: &Json<'_>, name: &str) -> Result<T> {
    json::field(object, name).and_then(as_number).ok_or_else(|| unusable(name))
}

/// For what only some releases or targets have.
fn number_or<T: FromStr>(object: &Json<'_>, name: &str, default: T) -> Result<T> {
    if json::field(object, name).is_none() {
        return Ok(default);
    }
    number(object, name)
}

fn as_number<T: FromStr>(value: &Json<'_>) -> Option<T> {
    let Json::Number((digits, _)) = value else { return None };
    digits.parse().ok()
}

fn unusable(name: &str) -> Diagnostic {
    Diagnostic::new(format_args!("Triton's metadata has no usable `{name}`"))
}
