//! One layout, from the command line.

use smalti::bail;
use smalti::dialects::ttg::{LinearLayout, NvmmaSharedAttr, Picture};
use smalti::opt::shared::stdout_has_colour;
use smalti::prelude::*;

use crate::Flags;
use crate::file::File;

/// `--element` lists no more places than this.
const MOST_PLACES: usize = 4096;

pub fn parse_shape(text: &str) -> Result<Vec<i64>> {
    match text.split(['x', ',']).map(|size| size.trim().parse()).collect() {
        Ok(shape) => Ok(shape),
        Err(_) => bail!("`{text}` is not a shape such as 16x32"),
    }
}

/// The attribute that `layout` stands for. It may be a whole line `#name = …` of a file, and may use
/// the aliases of `file`.
pub fn spelled_out(cx: &Context, layout: &str, file: Option<&File>) -> String {
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || "_$.-".contains(c);
    let is_name = |text: &str| text.strip_prefix('#').is_some_and(|n| n.chars().all(is_in_name));
    let layout = match layout.split_once('=') {
        Some((name, definition)) if is_name(name.trim()) => definition.trim_start(),
        _ => layout,
    };
    let mut pieces = layout.split('#');
    let mut text = pieces.next().unwrap_or("").to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_at(piece.find(|c| !is_in_name(c)).unwrap_or(piece.len()));
        let name = format!("#{name}");
        text += &match file.and_then(|file| file.aliased(&name)) {
            Some(attr) => attr.display(cx).to_string(),
            None => name,
        };
        text += rest;
    }
    text
}

pub fn describe(cx: &Context, layout: Attr, shape: &[i64], flags: &Flags) -> Result<String> {
    let linear = LinearLayout::of(cx, layout, shape)?;
    if flags.json {
        return Ok(linear.to_json() + "\n");
    }
    if let Some(element) = &flags.element {
        return places(&linear, element);
    }
    let own_width = layout.cast::<NvmmaSharedAttr>(cx).map(|nvmma| nvmma.element_bit_width);
    let picture = Picture::new(cx, layout, shape, flags.bits.or(own_width).unwrap_or(16))
        .map_err(|error| error.with_note("`--json` and `--element` need no picture"))?;
    Ok(if flags.svg { picture.to_svg() } else { picture.to_text(stdout_has_colour()) })
}

fn places(linear: &LinearLayout, element: &[u64]) -> Result<String> {
    let mut text = String::new();
    for place in linear.holders(element)?.take(MOST_PLACES) {
        let parts: Vec<_> = place.iter().map(|(dim, value)| format!("{dim} {value}")).collect();
        text += &(parts.join(", ") + "\n");
    }
    if linear.copies() > MOST_PLACES as u64 {
        text += &format!("and {} more\n", linear.copies() - MOST_PLACES as u64);
    }
    Ok(text)
}
