//! Properties of the operations, through the Rust interface, with overflow checks on.

mod reference;

use boardsolve::{Array, Board, Border, Connectivity, Error, FillRule, Holes};
use proptest::test_runner::RngSeed;
use proptest::{collection::vec, prelude::*, sample::select};

/// Shapes of 1 to 3 axes, empty ones included, with a connectivity for each.
fn generate_shape() -> impl Strategy<Value = (Vec<usize>, u32)> {
    let generate = |lengths: &[usize], connectivities: &'static [u32]| {
        (lengths.iter().map(|&length| 0..length).collect::<Vec<_>>(), select(connectivities))
    };
    prop_oneof![
        generate(&[600], &[2]),
        generate(&[10, 10], &[4, 8]),
        generate(&[40, 40], &[4, 8]),
        generate(&[8, 600], &[4, 8]),
        generate(&[300, 8], &[4, 8]),
        generate(&[9, 9, 9], &[6, 18, 26]),
        generate(&[6, 6, 140], &[6, 18, 26]),
        generate(&[90, 6, 6], &[6, 18, 26]),
    ]
}

/// Cells are 0, with a probability that is itself random, or else one of `label_count` labels.
fn generate_cells(count: usize, label_count: u16) -> impl Strategy<Value = Vec<u16>> {
    (1..9_u32).prop_flat_map(move |weight| {
        vec(
            prop_oneof![weight => Just(0), 8 - weight.min(7) => Just(1), 1 => 1..=label_count],
            count,
        )
    })
}

fn generate_array(label_count: u16) -> impl Strategy<Value = (Vec<usize>, u32, Vec<u16>)> {
    generate_shape().prop_flat_map(move |(shape, connectivity)| {
        let cells = generate_cells(shape.iter().product(), label_count);
        (Just(shape), Just(connectivity), cells)
    })
}

fn generate_board(values: [u8; 2]) -> impl Strategy<Value = (usize, usize, Vec<u8>)> {
    prop_oneof![(0..10_usize, 0..10_usize), (0..40_usize, 0..40_usize), (0..8_usize, 0..600_usize)]
        .prop_flat_map(|(rows, columns)| {
            (Just(rows), Just(columns), generate_cells(rows * columns, 1))
        })
        .prop_map(move |(rows, columns, cells)| {
            (rows, columns, cells.iter().map(|&cell| values[usize::from(cell)]).collect())
        })
}

fn count_differences<T: PartialEq>(first: &[T], second: &[T]) -> usize {
    first.iter().zip(second).filter(|(a, b)| a != b).count()
}

fn make_config() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

proptest! {
    #![proptest_config(make_config())]

    #[test]
    fn fill_holes_matches_the_reference((rows, columns, cells) in generate_board(*b"OX")) {
        let (expected, mut actual) = (reference::solve(&cells, rows, columns), cells.clone());
        let board = &mut Board::from_slice(&mut actual, rows, columns, columns);
        let result = boardsolve::fill_holes(board, FillRule::SURROUNDED_REGIONS);
        assert_eq!((result, actual), (Ok(count_differences(&cells, &expected)), expected));
    }

    #[test]
    fn a_narrower_fill_first_changes_nothing(
        (rows, columns, cells) in generate_board(*b"OX"),
        max_hole_size in 0..20_usize,
    ) {
        let (rule, mut actual) = (FillRule::SURROUNDED_REGIONS, cells.clone());
        for rule in [
            FillRule { connectivity: Connectivity::Eight, ..rule },
            FillRule { max_hole_size, ..rule },
            rule,
        ] {
            boardsolve::fill_holes(
                &mut Board::from_slice(&mut actual, rows, columns, columns),
                rule,
            )
            .unwrap();
        }
        assert_eq!(actual, reference::solve(&cells, rows, columns));
    }

    #[test]
    fn fill_array_holes_matches_the_reference(
        (shape, connectivity, cells) in generate_array(2),
        (max_size, border) in prop_oneof![
            Just((usize::MAX, Border::Exclude)),
            (0..200_usize, select(&[Border::Exclude, Border::Include])),
        ],
    ) {
        let mask: Vec<_> = cells.iter().map(|&cell| cell == 0).collect();
        let holes =
            reference::list_holes(&mask, &shape, connectivity, max_size, border == Border::Include)
                .concat();
        let (mut expected, mut actual) = (cells.clone(), cells);
        holes.iter().for_each(|&index| expected[index] = 300);
        let array = &mut Array::from_slice(&mut actual, &shape).unwrap();
        let result = boardsolve::fill_array_holes(
            array,
            Holes { background: 0, connectivity, max_size },
            border,
            300,
        );
        assert_eq!((result, actual), (Ok(holes.len()), expected));
    }

    #[test]
    fn fill_label_holes_matches_the_reference(
        (shape, connectivity, cells) in generate_array(3),
        max_size in prop_oneof![Just(usize::MAX), 0..9_usize],
    ) {
        let expected = reference::fill_label_holes(&cells, &shape, connectivity, max_size);
        let mut actual = cells.clone();
        let array = &mut Array::from_slice(&mut actual, &shape).unwrap();
        let result =
            boardsolve::fill_label_holes(array, Holes { background: 0, connectivity, max_size });
        assert_eq!((result, actual), (Ok(count_differences(&cells, &expected)), expected));
    }

    #[test]
    fn count_mines_matches_the_reference_and_is_idempotent(
        (rows, columns, mut cells) in generate_board(*b".*"),
    ) {
        let expected = reference::count_mines(&cells, rows, columns);
        for _ in 0..2 {
            boardsolve::count_mines(
                &mut Board::from_slice(&mut cells, rows, columns, columns),
                b'*',
                b'0',
            )
            .unwrap();
            assert_eq!(cells, expected);
        }
    }
}

#[test]
fn count_mines_accepts_zero_columns() {
    assert_eq!(
        boardsolve::count_mines(&mut Board::from_slice(&mut [], 5, 0, 0), b'*', b'0'),
        Ok(())
    );
}

#[test]
fn an_array_needs_one_to_three_axes() {
    for shape in [&[][..], &[1, 1, 1, 1]] {
        assert_eq!(Array::from_slice(&mut [0_u8], shape).err(), Some(Error::BadDimensionCount));
    }
}
