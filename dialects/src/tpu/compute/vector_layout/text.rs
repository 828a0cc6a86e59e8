//! A layout as text, and as an attribute.

use std::fmt;
use std::str::FromStr;

use smalti_ir::dialect::*;

use super::{ImplicitDim, Offset, VectorLayout};

attributes! {
    /// The layout of an operand or a result, as in `#tpu.vpad<"32,{0,*},(8,128)">`.
    struct VectorLayoutAttr = "tpu.vpad" {
        fields {
            /// A value that is no vector has none, which is written `"none"`.
            layout: Option<VectorLayout>,
        }
        syntax vpad
    }
}

mod vpad {
    use super::*;

    pub(super) fn parse(p: &mut dyn AsmParser) -> Result<VectorLayoutAttr> {
        p.expect("<")?;
        let start = p.position();
        let layout = match String::parse(p)?.as_str() {
            "none" => None,
            text => Some(text.parse().map_err(|error| p.locate(start, error))?),
        };
        p.expect(">")?;
        Ok(VectorLayoutAttr { layout })
    }

    pub(super) fn print(cx: &Context, out: &mut dyn AsmWriter, attr: &VectorLayoutAttr) {
        out.write("<");
        match attr.layout {
            Some(layout) => layout.print(cx, out),
            None => out.write_quoted(b"none"),
        }
        out.write(">");
    }
}

/// Stored and written as a string.
impl ParameterValue for VectorLayout {
    fn to_parameter(&self) -> Parameter {
        self.to_string().to_parameter()
    }

    fn from_parameter(parameter: &Parameter) -> Option<Self> {
        match parameter {
            Parameter::String(text) => text.parse().ok(),
            _ => None,
        }
    }

    fn parse(p: &mut dyn AsmParser) -> Result<Self> {
        String::parse(p)?.parse()
    }

    fn print(&self, cx: &Context, out: &mut dyn AsmWriter) {
        self.to_string().print(cx, out);
    }
}

/// Displays as `32,{0,*},(8,128),-1`: the bitwidth, the offsets, the tiling and any implicit
/// dimension.
impl fmt::Display for VectorLayout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { bitwidth, offsets: [row, column], tiling: [rows, columns], implicit_dim } = self;
        write!(f, "{bitwidth},{{{row},{column}}},({rows},{columns})")?;
        if let Some(implicit_dim) = implicit_dim {
            write!(f, ",{implicit_dim}")?;
        }
        Ok(())
    }
}

impl FromStr for VectorLayout {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        match read(text) {
            Some(layout) => layout,
            None => bail!("expected a layout such as `32,{{0,*}},(8,128),-1`, but found `{text}`"),
        }
    }
}

/// `None` if the text is malformed, and an error if it spells an impossible layout.
fn read(text: &str) -> Option<Result<VectorLayout>> {
    let (bitwidth, text) = text.split_once(",{")?;
    let (offsets, text) = text.split_once("},(")?;
    let (tiling, text) = text.split_once(')')?;
    let offsets = pair(offsets, |offset| match offset {
        "*" => Some(Offset::Replicated),
        _ => offset.parse().ok().map(Offset::At),
    })?;
    let tiling = pair(tiling, |size| size.parse().ok())?;
    let is_spelled = |dim: &ImplicitDim| text.strip_prefix(',') == Some(dim.spelling());
    let implicit_dim = match text {
        "" => None,
        _ => Some(ImplicitDim::ALL.into_iter().find(is_spelled)?),
    };
    Some(VectorLayout::new(bitwidth.parse().ok()?, offsets, tiling, implicit_dim))
}

fn pair<T>(text: &str, read: impl Fn(&str) -> Option<T>) -> Option<[T; 2]> {
    let (first, second) = text.split_once(',')?;
    Some([read(first)?, read(second)?])
}
