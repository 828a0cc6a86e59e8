//! Conversions, bank conflicts and pictures.

use smalti::dialects::ttg::{
    ConversionCost, Dim, LinearAttr, LinearLayout, Picture, SharedAccess, SharedLinearAttr,
};
use smalti::prelude::*;

use crate::linear;

#[test]
fn a_conversion_costs_as_far_as_its_elements_go() -> Result<()> {
    let layout = |registers: &str, lanes: &str, warps: &str| {
        let bases = format!("register = [{registers}], lane = [{lanes}], warp = [{warps}]");
        linear(&[32], &format!("#ttg.linear<{{{bases}, block = []}}>"))
    };
    let from = layout("[1], [2]", "[4], [8]", "[16]")?;
    for (to, cost) in [
        (layout("[2], [0], [1]", "[4], [8]", "[16]")?, ConversionCost::Free),
        (layout("[1], [2]", "[8], [4]", "[16]")?, ConversionCost::WithinWarp),
        (layout("[1], [4]", "[2], [8]", "[16]")?, ConversionCost::WithinWarp),
        (layout("[4], [8]", "[1], [2]", "[16]")?, ConversionCost::SharedMemory),
        (layout("[1], [2]", "[4], [16]", "[8]")?, ConversionCost::SharedMemory),
    ] {
        assert_eq!(ConversionCost::of(&from, &to)?, cost, "{to}");
    }

    // Both warps have everything. Each can pick its half by lane, but not by register.
    let by_lane = layout("[1], [2], [4]", "[8], [16]", "[0]")?;
    let by_register = layout("[1], [2], [16]", "[4], [8]", "[0]")?;
    assert_eq!(ConversionCost::of(&by_lane, &from)?, ConversionCost::WithinWarp);
    assert_eq!(ConversionCost::of(&by_register, &from)?, ConversionCost::SharedMemory);

    let swizzled = "#ttg.generic_linear<{register = [[1], [2]], lane = [[4], [8]], warp = [[20]], block = []}>";
    assert_eq!(ConversionCost::of(&from, &linear(&[32], swizzled)?)?, ConversionCost::SharedMemory);

    assert!(ConversionCost::of(&from, &layout("[1], [2], [16]", "[4], [8]", "")?).is_err());
    Ok(())
}

#[test]
fn swizzles_and_padding_remove_the_conflicts_of_a_column() -> Result<()> {
    let cx = &mut smalti::context();
    let mut access = |run: u32, shared: &str| {
        let blocked =
            format!("sizePerThread = [1, {run}], threadsPerWarp = [32, 1], warpsPerCTA = [1, 1]");
        let tensor = format!("tensor<32x32xf32, #ttg.blocked<{{{blocked}, order = [1, 0]}}>>");
        let memdesc = format!("!ttg.memdesc<32x32xf32, {shared}, #ttg.shared_memory>");
        let types = (smalti::parse_type(cx, &tensor)?, smalti::parse_type(cx, &memdesc)?);
        let access = SharedAccess::of_types(cx, types.0, types.1)?;
        Ok::<_, Diagnostic>((access.vector(), access.bank_conflicts()))
    };
    let swizzled = |vec: u32, phases: u32| {
        format!(
            "#ttg.swizzled_shared<{{vec = {vec}, perPhase = 1, maxPhase = {phases}, order = [1, 0]}}>"
        )
    };
    let padded =
        |gap: u32| format!("#ttg.padded_shared<[32:+{gap}] {{order = [1, 0], shape = [32, 32]}}>");
    assert_eq!(access(4, &swizzled(1, 1))?, (4, 7));
    assert_eq!(access(4, &swizzled(4, 2))?, (4, 3));
    assert_eq!(access(4, &swizzled(4, 8))?, (4, 0));
    assert_eq!(access(1, &swizzled(1, 2))?, (1, 15));
    assert_eq!(access(1, &swizzled(1, 32))?, (1, 0));
    assert_eq!(access(4, &padded(1))?, (1, 0));
    assert_eq!(access(4, &padded(4))?, (4, 0));
    assert_eq!(access(4, &padded(8))?, (4, 1));
    Ok(())
}

#[test]
fn a_coloured_picture_has_the_text_of_a_plain_one() -> Result<()> {
    let cx = &mut smalti::context();
    let text = "#ttg.linear<{register = [[1]], lane = [], warp = [[2]], block = []}>";
    let layout = smalti::parse_attr(cx, text)?;
    let picture = Picture::new(cx, layout, &[4], 16)?;
    assert!(picture.to_text(false).ends_with("\n0 T0:0 T0:1 T1:0 T1:1\n"));

    let coloured = picture.to_text(true);
    let row = coloured.lines().last().unwrap();
    let cells: Vec<_> = row.split("\x1b[0m").filter_map(|cell| cell.split_once("m ")).collect();
    assert_eq!(Vec::from_iter(cells.iter().map(|cell| cell.1)), ["T0:0", "T0:1", "T1:0", "T1:1"]);
    assert!(cells[1].0 != cells[2].0 && cells[2].0 == cells[3].0, "{row:?}");
    Ok(())
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T>, wording: &str) {
    let error = result.unwrap_err().to_string();
    assert!(error.contains(wording), "{error}");
}

#[test]
fn an_access_needs_one_shape_unless_it_is_to_a_view() -> Result<()> {
    let mma = "#ttg.nvidia_mma<{versionMajor = 2, warpsPerCTA = [1, 1], instrShape = [16, 8]}>";
    let plain = "#ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>";
    let (registers, memory) = (linear(&[16, 16], mma)?, linear(&[16, 16], plain)?);
    assert_refused(SharedAccess::of(&registers, &linear(&[64, 64], plain)?, 16), "differ");
    assert_refused(SharedAccess::of(&memory, &registers, 16), "distributed layout first");

    let cx = &mut smalti::context();
    let tensor = smalti::parse_type(cx, &format!("tensor<16x16xf16, {mma}>"))?;
    let mut memdesc = |shape: &str| {
        let text = format!("!ttg.memdesc<{shape}xf16, {plain}, #ttg.shared_memory, 64x64>");
        smalti::parse_type(cx, &text)
    };
    let (view, whole) = (memdesc("16x16")?, memdesc("64x64")?);
    assert_eq!(SharedAccess::of_types(cx, tensor, view)?.bank_conflicts(), 7);
    assert_refused(SharedAccess::of_types(cx, tensor, whole), "differ");
    assert_refused(SharedAccess::of_types(cx, view, tensor), "tensor first");
    Ok(())
}

#[test]
fn a_misused_map_says_what_is_wrong() -> Result<()> {
    let cx = &mut smalti::context();
    let row = LinearLayout::identity(Dim::Lane, 32, Dim::Axis(0))?;
    assert_refused(row.apply(&[(Dim::Lane, 1), (Dim::Lane, 1)]), "named twice");
    assert_eq!(row.without_axis(7), row);
    assert_refused(LinearAttr::new(row).into_attr(cx), "LinearLayout::unit");

    let empty = LinearLayout::unit(&[Dim::Register, Dim::Lane, Dim::Warp, Dim::Block], 1)?;
    assert_refused(LinearAttr::new(empty).into_attr(cx), "needs a basis");
    let empty = LinearLayout::unit(&[Dim::Offset, Dim::Block], 1)?;
    assert_refused(SharedLinearAttr::new(empty, 16).into_attr(cx), "needs a basis");
    assert_eq!(Dim::axes(usize::MAX).nth(2), Some(Dim::Axis(2)));
    Ok(())
}
