//! One layout, from the command line.

use smalti::__private::stdout_has_colour;
use smalti::bail;
use smalti::dialects::triton::PointerType;
use smalti::dialects::ttg::{
    AmdRotatingSharedAttr, Dim, LinearLayout, NvidiaMmaAttr, NvmmaSharedAttr, PaddedSharedAttr,
    Picture, SwizzledSharedAttr,
};
use smalti::prelude::*;

use crate::Flags;
use crate::file::{File, made_from};

/// `--element` lists no more places than this.
const MOST_PLACES: usize = 4096;

/// `16x32`, or `16x32xf16` as in the listing of a file.
pub struct Shape {
    sizes: Vec<i64>,
    element_width: Option<u32>,
}

impl Shape {
    pub fn parse(cx: &mut Context, text: &str) -> Result<Self> {
        let (mut sizes, mut rest) = (Vec::new(), text);
        while let Some((size, after)) = rest.split_once(['x', ',']) {
            let Ok(size) = size.trim().parse() else { break };
            sizes.push(size);
            rest = after;
        }
        if let Ok(size) = rest.trim().parse() {
            sizes.push(size);
            return Ok(Self { sizes, element_width: None });
        }
        match smalti::parse_type(cx, rest) {
            Ok(element) if !sizes.is_empty() => {
                let is_pointer = element.is::<PointerType>(cx);
                Ok(Self {
                    sizes,
                    element_width: if is_pointer { Some(64) } else { element.width(cx) },
                })
            }
            _ => bail!("`{text}` is not a shape such as 16x32 or 16x32xf16"),
        }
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

/// Why `layout` is hardly what was meant. Triton gives it a map all the same, and takes IR that has it.
pub fn doubt(cx: &Context, mut layout: Attr) -> Option<String> {
    while let Some(inner) = made_from(cx, layout) {
        layout = inner;
    }
    if let Some(mma) = layout.cast::<NvidiaMmaAttr>(cx) {
        let shape = mma.instr_shape;
        return shape.contains(&0).then(|| format!("no instruction has `instrShape = {shape:?}`"));
    }
    let swizzle =
        (layout.cast::<SwizzledSharedAttr>(cx).map(|s| [s.vec, s.per_phase, s.max_phase]))
            .or_else(|| {
                layout.cast::<AmdRotatingSharedAttr>(cx).map(|s| [s.vec, s.per_phase, s.max_phase])
            })?;
    let mut fields = ["vec", "perPhase", "maxPhase"].into_iter().zip(swizzle);
    let (name, value) = fields.find(|(_, value)| !value.is_power_of_two())?;
    Some(format!(
        "`{name} = {value}` is no power of two, so the swizzle is not what the fields say"
    ))
}

pub fn describe(cx: &Context, layout: Attr, shape: &Shape, flags: &Flags) -> Result<String> {
    let linear = LinearLayout::of(cx, layout, &shape.sizes)?;
    if flags.json {
        return Ok(linear.to_json() + "\n");
    }
    if let Some(element) = &flags.element {
        return places(&linear, PaddedSharedAttr::within(cx, layout), element);
    }
    let own_width = layout.cast::<NvmmaSharedAttr>(cx).map(|nvmma| nvmma.element_bit_width);
    let width = flags.bits.or(shape.element_width).or(own_width).unwrap_or(16);
    let picture = Picture::new(cx, layout, &shape.sizes, width)
        .map_err(|error| error.with_note("`--json` and `--element` need no picture"))?;
    Ok(if flags.svg { picture.to_svg() } else { picture.to_text(stdout_has_colour()) })
}

fn places(
    linear: &LinearLayout,
    padding: Option<PaddedSharedAttr>,
    element: &[u64],
) -> Result<String> {
    let part = |&(dim, value): &(Dim, u64)| match &padding {
        Some(gaps) if dim == Dim::Offset => {
            format!("offset {} ({value} without padding)", gaps.padded_offset(value))
        }
        _ => format!("{dim} {value}"),
    };
    let mut text = String::new();
    for place in linear.holders(element)?.take(MOST_PLACES) {
        text += &place.iter().map(part).collect::<Vec<_>>().join(", ");
        if let Some(cell) = thread_cell(linear, &place) {
            text += &format!(" ({cell})");
        }
        text.push('\n');
    }
    if linear.copies() > MOST_PLACES as u64 {
        text += &format!("and {} more\n", linear.copies() - MOST_PLACES as u64);
    }
    Ok(text)
}

/// A place in registers, as a picture writes it.
fn thread_cell(linear: &LinearLayout, place: &[(Dim, u64)]) -> Option<String> {
    let at = |wanted| place.iter().find(|&&(dim, _)| dim == wanted).map(|&(_, value)| value);
    let thread = at(Dim::Warp)? * linear.in_size(Dim::Lane) + at(Dim::Lane)?;
    let cell = format!("T{thread}:{}", at(Dim::Register)?);
    Some(if linear.in_size(Dim::Block) > 1 { format!("B{}:{cell}", at(Dim::Block)?) } else { cell })
}
