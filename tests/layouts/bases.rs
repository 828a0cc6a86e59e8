//! From attributes to bases.

use smalti::dialects::ttg::{CgaLayout, Dim, Layout, LinearAttr, LinearLayout};
use smalti::prelude::*;

use crate::linear;

/// A shape, a layout, and the bases that Triton 3.9.0 gives them.
fn rows() -> impl Iterator<Item = (Vec<i64>, &'static str, &'static str)> {
    include_str!("bases.tsv").lines().skip(1).map(|row| {
        let [shape, layout, bases] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        (shape.split('x').map(|size| size.parse().unwrap()).collect(), layout, bases)
    })
}

#[test]
fn layouts_have_the_bases_that_triton_gives_them() {
    for (shape, layout, bases) in rows() {
        assert_eq!(linear(&shape, layout).unwrap().to_json(), bases, "{shape:?} in {layout}");
    }
}

#[test]
fn a_linear_attribute_is_equivalent_to_what_it_was_made_from() {
    let cx = &mut smalti::context();
    for (shape, text, _) in rows().filter(|(_, text, _)| text.starts_with("#ttg.dot_op")) {
        let attr = smalti::parse_attr(cx, text).unwrap();
        let layout = Layout::of(cx, attr).unwrap();
        let twin =
            LinearAttr::new(LinearLayout::of(cx, attr, &shape).unwrap()).into_attr(cx).unwrap();
        let twin = Layout::of(cx, twin).unwrap();
        assert!(layout.is_equivalent(cx, twin, &shape).unwrap(), "{text}");
        assert_eq!(layout.cga(cx).cta_count(), twin.cga(cx).cta_count());
    }
}

#[test]
fn any_number_gives_an_error_or_a_layout_that_holds_every_element() {
    let rng = &mut fastrand::Rng::with_seed(1);
    let numbers =
        ["0", "1", "3", "4", "64", "65536", "536870912", "2147483648", "4294967295", "-1"];
    let sizes = [0, 1, 2, 3, 64, 1 << 31, 1 << 62, -1, i64::MAX, i64::MIN];
    let (mut accepted, mut refused) = (0, 0);
    for (shape, layout, _) in rows() {
        let digits = layout.match_indices(|c: char| c.is_ascii_digit());
        let starts: Vec<_> =
            digits.map(|(at, _)| at).filter(|&at| layout[..at].ends_with([' ', '['])).collect();
        for _ in 0..30 {
            let (mut shape, mut layout) = (shape.clone(), layout.to_owned());
            if rng.bool() {
                *rng.choice(&mut shape).unwrap() = rng.choice(sizes).unwrap();
            }
            let start = *rng.choice(&starts).unwrap();
            let length = layout[start..].find(|c: char| !c.is_ascii_digit()).unwrap();
            layout.replace_range(start..start + length, rng.choice(numbers).unwrap());
            let Ok(linear) = linear(&shape, &layout) else {
                refused += 1;
                continue;
            };
            assert_eq!(linear.shape(), shape, "{layout}");
            assert!(linear.is_surjective(), "{shape:?} in {layout}");
            accepted += 1;
        }
    }
    assert!(accepted > 200 && refused > 200, "{accepted} and {refused}");
}

#[test]
fn a_layout_that_does_not_fit_its_shape_is_an_error() {
    let blocked = "#ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>";
    let nvmma = "#ttg.nvmma_shared<{swizzlingByteWidth = 64, elementBitWidth = 16}>";
    let cases: [(&[i64], &str, &str); 9] = [
        (&[24], blocked, "powers of two"),
        (&[0], blocked, "powers of two"),
        (&[8, 8], blocked, "rank 1"),
        (&[8], "#ttg.shared_memory", "is not a layout"),
        (&[1 << 40, 1 << 40], nvmma, "at most 2^62"),
        (&[4, 32], nvmma, "8 rows"),
        (&[8, 16], nvmma, "32 elements"),
        (&[8, 8], "#ttg.swizzled_shared<{vec = 1, order = [1, 0]}>", "must not be 0"),
        (&[8], "#ttg.shared_linear<{offset = [[1]]}, alignment = 16>", "shape [2]"),
    ];
    for (shape, layout, wording) in cases {
        let error = linear(shape, layout).unwrap_err();
        assert!(error.message().contains(wording), "{error}");
    }
}

#[test]
fn rotating_and_partitioned_layouts_permute_rows() {
    let rotating =
        "#ttg.amd_rotating_shared<{vec = 1, perPhase = 1, maxPhase = 2, order = [1, 0]}>";
    let offsets = linear(&[8, 2], rotating).unwrap().bases(Dim::Offset);
    assert_eq!(offsets, [[0, 1], [1, 1], [2, 1], [4, 0]]);

    let partitioned = "#ttg.partitioned_shared<{numPartitions = 2, numGroups = 2, partitionDim = 0,
        partitionLayout = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>}>";
    let expected = r#"{"offset":[[1],[4]],"block":[],"partition":[[2]]}"#;
    assert_eq!(linear(&[8], partitioned).unwrap().to_json(), expected);
}

#[test]
fn only_ctas_that_hold_whole_pieces_have_a_cga_layout() -> Result<()> {
    let axis = Dim::Axis(0);
    let start = LinearLayout::unit(&[Dim::Lane, Dim::Block], 1)?;
    let pieces = start.clone().then(Dim::Lane, 4, axis)?.then(Dim::Block, 2, axis)?;
    let interleaved = start.then(Dim::Block, 2, axis)?.then(Dim::Lane, 4, axis)?;
    assert_eq!(CgaLayout::factor(&pieces), Some(CgaLayout::new(vec![vec![1]], 1)?));
    assert_eq!(CgaLayout::factor(&interleaved), None);
    Ok(())
}
