//! The operations on linear layouts, held against a table of every place.

use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use smalti::dialects::ttg::{Dim, LinearLayout};

const INPUTS: [Dim; 2] = [Dim::Register, Dim::Lane];
const AXES: [Dim; 2] = [Dim::Axis(0), Dim::Axis(1)];

type Place = [(Dim, u64); 2];

/// Any map from up to 8 registers and 8 lanes onto a matrix of this shape.
fn layout_onto(rows: u64, columns: u64) -> impl Strategy<Value = LinearLayout> {
    let bases = || vec((0..rows, 0..columns).prop_map(|(row, column)| vec![row, column]), 0..4);
    (bases(), bases()).prop_map(move |(registers, lanes)| {
        let outs = [(AXES[0], rows), (AXES[1], columns)];
        LinearLayout::new(&[(Dim::Register, registers), (Dim::Lane, lanes)], &outs).unwrap()
    })
}

fn layout() -> impl Strategy<Value = LinearLayout> {
    (0..3u32, 0..3u32).prop_flat_map(|(rows, columns)| layout_onto(1u64 << rows, 1u64 << columns))
}

fn named(dims: [Dim; 2], values: &[u64]) -> [(Dim, u64); 2] {
    [(dims[0], values[0]), (dims[1], values[1])]
}

/// Each place with its element, worked out from the bases alone.
fn table(layout: &LinearLayout) -> Vec<(Place, Vec<u64>)> {
    let mut table = vec![(named(INPUTS, &[0, 0]), vec![0, 0])];
    for (position, input) in INPUTS.into_iter().enumerate() {
        for (bit, basis) in layout.bases(input).into_iter().enumerate() {
            for (mut place, element) in table.clone() {
                place[position].1 |= 1 << bit;
                table.push((place, vec![element[0] ^ basis[0], element[1] ^ basis[1]]));
            }
        }
    }
    table
}

fn elements(layout: &LinearLayout) -> HashSet<Vec<u64>> {
    table(layout).into_iter().map(|(_, element)| element).collect()
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_layout_applies_and_classifies_as_its_table_does(layout in layout()) {
        let (table, reached) = (table(&layout), elements(&layout).len());
        for (place, element) in &table {
            assert_eq!(layout.apply(place).unwrap(), *element);
        }
        assert_eq!(layout.is_injective(), reached == table.len());
        assert_eq!(layout.is_surjective(), reached as i64 == layout.shape().iter().product::<i64>());
        assert_eq!(layout.invert().is_ok(), layout.is_invertible());
        assert_eq!(layout.copies() as usize, table.len() / reached);
    }

    #[test]
    fn the_holders_are_all_the_places_of_an_element(layout in layout_onto(4, 4), element in vec(0..4u64, 2)) {
        let places = table(&layout).into_iter().filter(|(_, held)| *held == element);
        let expected: HashSet<_> = places.map(|(place, _)| place.to_vec()).collect();
        let found: Vec<_> = layout.holders(&element).unwrap().collect();
        assert_eq!(found.len(), expected.len());
        assert_eq!(HashSet::from_iter(found), expected);
    }

    #[test]
    fn a_pseudo_inverse_undoes_the_layout_without_free_variables(layout in layout()) {
        assert_eq!(layout.pseudo_invert().is_ok(), layout.is_surjective());
        if let Ok(inverse) = layout.pseudo_invert() {
            let round_trip = inverse.compose(&layout).unwrap();
            assert!(AXES.iter().all(|&axis| round_trip.is_trivial_over(axis)));
            for element in elements(&layout) {
                let place = named(INPUTS, &inverse.apply(&named(AXES, &element)).unwrap());
                assert!(place.iter().all(|&(dim, value)| value & layout.free_variables(dim) == 0));
            }
        }
    }

    #[test]
    fn a_conversion_finds_each_element_if_it_is_there(to in layout_onto(4, 2), from in layout_onto(4, 2)) {
        let sources = to.invert_and_compose(&from);
        assert_eq!(sources.is_ok(), elements(&to).is_subset(&elements(&from)));
        if let Ok(sources) = sources {
            assert_eq!(sources.compose(&from).unwrap(), to);
        }
    }

    #[test]
    fn a_product_places_tiles_and_divides_again(tile in layout(), outer in layout()) {
        let product = tile.product(&outer).unwrap();
        for (low, inner_element) in table(&tile) {
            for (high, outer_element) in table(&outer) {
                let place = [0, 1].map(|i| low[i].1 + high[i].1 * tile.in_size(INPUTS[i]));
                let element = [0, 1].map(|i| inner_element[i] + outer_element[i] * tile.out_size(AXES[i]));
                assert_eq!(product.apply(&named(INPUTS, &place)).unwrap(), element);
            }
        }
        assert_eq!(product.divide_left(&tile), Some(outer.clone()));
        if let Some(quotient) = outer.divide_left(&tile) {
            assert_eq!(tile.product(&quotient).unwrap(), outer);
        }
    }

    #[test]
    fn then_is_a_product_with_an_identity(tile in layout(), input in 0..2usize, axis in 0..2usize) {
        let (input, axis) = (INPUTS[input], AXES[axis]);
        let product = tile.product(&LinearLayout::identity(input, 4, axis).unwrap());
        assert_eq!(tile.then(input, 4, axis).unwrap(), product.unwrap());
    }

    #[test]
    fn views_move_the_elements_as_the_ops_do(layout in layout_onto(4, 8)) {
        let (reshaped, permuted) = (layout.reshape(&[16, 2]).unwrap(), layout.permute(&[1, 0]).unwrap());
        for (place, element) in table(&layout) {
            let index = element[0] * 8 + element[1];
            assert_eq!(reshaped.apply(&place).unwrap(), [index / 2, index % 2]);
            assert_eq!(permuted.apply(&place).unwrap(), [element[1], element[0]]);
            assert_eq!(layout.without_axis(0).apply(&place).unwrap(), [element[1]]);
        }
    }
}

#[test]
fn what_is_out_of_range_is_an_error() {
    let row = LinearLayout::identity(Dim::Lane, 4, AXES[0]).unwrap();
    assert!(row.apply(&[(Dim::Lane, 4)]).is_err());
    assert!(row.holders(&[4]).is_err() && row.holders(&[0, 0]).is_err());
    assert!(row.compose(&row).is_err());
    assert!(row.reshape(&[8]).is_err() && row.permute(&[1]).is_err());
    assert!(row.clone().then(Dim::Warp, 3, AXES[0]).is_err());
    assert!(row.then(Dim::Warp, 1 << 61, AXES[0]).is_err());
    assert!(LinearLayout::from_bases(&[(Dim::Lane, vec![vec![u64::MAX]])], 1).is_err());
    assert!(LinearLayout::unit(&[Dim::Lane, Dim::Lane], 1).is_err());
    assert!(LinearLayout::unit(&[], usize::MAX).is_err());
}
