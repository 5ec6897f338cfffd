//! Each stage on its own, against the oracle, at each SIMD level.

use super::search::{Criteria, Work, find_holes, reconstruct};
use super::{Connectivity, FillRule, closed_border, small};
use crate::bitmap::{Bitmap, Layout, get_neighbourhood, pack, write_back};
use crate::components::{Completion, seed_by_labelling};
use crate::reconstruct::{scan_dense, seed_border, seed_turning_points};
use crate::{Array, Board, reference, simd::list_supported_levels};
use fastrand::Rng;
use fearless_simd::Level;

#[derive(Debug)]
struct Case {
    /// 0 is background, and holes become 2.
    cells: Vec<u8>,
    shape: Vec<usize>,
    connectivity: u32,
    max_area: Option<usize>,
    includes_border: bool,
}

impl Case {
    fn new(
        shape: &[usize],
        connectivity: u32,
        mut is_background: impl FnMut(usize) -> bool,
    ) -> Self {
        let cells =
            (0..shape.iter().product()).map(|index| u8::from(!is_background(index))).collect();
        Self { cells, shape: shape.into(), connectivity, max_area: None, includes_border: false }
    }

    fn compute_expected(&self) -> Vec<u8> {
        let mask: Vec<_> = self.cells.iter().map(|&cell| cell == 0).collect();
        let (mut expected, max_area) = (self.cells.clone(), self.max_area.unwrap_or(usize::MAX));
        let holes = reference::list_holes(
            &mask,
            &self.shape,
            self.connectivity,
            max_area,
            self.includes_border,
        );
        holes.concat().into_iter().for_each(|index| expected[index] = 2);
        expected
    }

    /// Checks `stage` between packing and write-back, and returns its result at each level.
    fn check_stage<T>(&self, stage: impl Fn(Level, &mut Bitmap<'_>, Criteria) -> T) -> Vec<T> {
        let expected = self.compute_expected();
        let neighbourhood = get_neighbourhood(self.shape.len(), self.connectivity).unwrap();
        let criteria = Criteria {
            neighbourhood,
            max_area: self.max_area,
            includes_border: self.includes_border,
        };
        let check_level = |level| {
            let mut actual = self.cells.clone();
            let mut array = Array::from_slice(&mut actual, &self.shape).unwrap();
            let result =
                Bitmap::with_layout(Layout::choose(&mut array, self.includes_border), |bitmap| {
                    pack(level, &mut array, 0, bitmap);
                    let result = stage(level, bitmap, criteria);
                    write_back(level, &mut array, 2, bitmap);
                    Ok(result)
                });
            assert!(actual == expected, "{level:?}: {self:?}");
            result.unwrap()
        };
        list_supported_levels().into_iter().map(check_level).collect()
    }

    fn check_search(&self) -> Work {
        self.check_stage(|level, bitmap, criteria| find_holes(level, bitmap, criteria).unwrap())
            .remove(0)
    }
}

/// Noise near the percolation threshold, then every 3 x 4 board inside a frame with two gaps. The
/// latter lie across the boundary between two blocks.
fn generate_cases() -> impl Iterator<Item = Case> {
    let kinds: [(&[usize], u32, u8); 9] = [
        (&[700], 2, 90),
        (&[30, 530], 4, 60),
        (&[30, 530], 8, 42),
        (&[300, 20], 4, 60),
        (&[20, 256], 8, 42),
        (&[6, 7, 270], 6, 32),
        (&[6, 7, 270], 18, 14),
        (&[6, 7, 270], 26, 10),
        (&[70, 6, 7], 26, 10),
    ];
    let noise = (0..45).map(move |seed| {
        let (mut rng, (shape, connectivity, percent)) =
            (Rng::with_seed(seed), kinds[seed as usize % 9]);
        Case::new(shape, connectivity, |_| rng.u8(..100) < percent)
    });
    let exhaustive = (0..2 << 12).map(|bits: usize| {
        Case::new(&[5, 259], if bits >> 12 == 0 { 4 } else { 8 }, |index| {
            match (index / 259, index % 259) {
                (y @ 1..=3, x @ 254..=257) => bits >> (4 * (y - 1) + x - 254) & 1 == 1,
                position => position == (0, 254) || position == (4, 257),
            }
        })
    });
    noise.chain(exhaustive)
}

fn run_labelling(level: Level, bitmap: &mut Bitmap<'_>, criteria: Criteria) {
    if !criteria.includes_border {
        seed_border(bitmap);
        scan_dense(level, bitmap, criteria.neighbourhood);
        seed_turning_points(level, bitmap, criteria.neighbourhood);
    }
    let completion = seed_by_labelling(level, bitmap, criteria.neighbourhood, criteria.max_area);
    assert_eq!(completion, Ok(Completion::Complete));
    scan_dense(level, bitmap, criteria.neighbourhood);
}

#[test]
fn raster_scans_alone_are_exact() {
    let mut sparse_case_count = 0;
    for case in generate_cases() {
        let visit_counts = case.check_stage(|level, bitmap, criteria| {
            let mut work = Work::default();
            seed_border(bitmap);
            assert!(reconstruct(level, bitmap, criteria.neighbourhood, usize::MAX, &mut work));
            work.visit_count
        });
        sparse_case_count += usize::from(visit_counts[0] > 0);
    }
    assert!(sparse_case_count > 2000, "only {sparse_case_count} cases needed a sparse scan");
}

#[test]
fn labelling_alone_is_exact() {
    for (index, case) in generate_cases().enumerate() {
        // The last limit takes 64-bit entries.
        let limits =
            [(None, false), (Some(3), false), (Some(5), true), (Some(usize::MAX / 2), false)];
        let (max_area, includes_border) = limits[(index + index / 64) % 4];
        Case { max_area, includes_border, ..case }.check_stage(run_labelling);
    }
}

/// One corridor that runs down and up the odd columns.
fn generate_snake(side: usize) -> Case {
    Case::new(&[side, side], 4, |index| match (index / side, index % side) {
        (0, x) => x == 1,
        (y, x) if y == side - 1 || x == 0 || x == side - 1 => false,
        (y, x) => x % 2 == 1 || y == if x % 4 == 2 { side - 2 } else { 1 },
    })
}

#[test]
fn work_is_linear_on_a_winding_path() {
    for side in [128, 256, 512] {
        let work = generate_snake(side).check_search();
        assert_eq!(work.labelling, Some(Completion::Complete));
        // Scans alone would visit each row once for every two columns.
        assert!(work.visit_count <= 9 * side * side.div_ceil(256), "{side}: {work:?}");
    }
}

#[test]
fn a_simple_image_needs_no_labelling() {
    let mut rng = Rng::with_seed(1);
    let work = Case::new(&[100, 300], 4, |_| rng.u8(..100) < 85).check_search();
    assert!(work.visit_count > 0 && work.labelling.is_none(), "{work:?}");
}

#[test]
fn scans_finish_when_the_nodes_outgrow_the_stack() {
    // A winding path on the left, and pairs of cells, which each take a node, on the right.
    let mut case = generate_snake(200);
    for (index, cell) in case.cells.iter_mut().enumerate() {
        if let (y @ 1..199, x @ 42..199) = (index / 200, index % 200) {
            *cell = u8::from((y + x / 2) % 2 == 0);
        }
    }
    assert_eq!(case.check_search().labelling, Some(Completion::Partial));
}

fn check_board_kernel(
    case: &Case,
    kernel: impl Fn(&mut Board<'_>, FillRule) -> Option<usize>,
) -> bool {
    let (mut actual, expected) = (case.cells.clone(), case.compute_expected());
    let connectivity =
        if case.connectivity == 4 { Connectivity::Four } else { Connectivity::Eight };
    let rule = FillRule { open: 0, fill: 2, connectivity, max_hole_size: usize::MAX };
    let board = &mut Board::from_slice(&mut actual, case.shape[0], case.shape[1], case.shape[1]);
    let Some(filled_count) = kernel(board, rule) else { return false };
    assert_eq!(filled_count, expected.iter().filter(|&&cell| cell == 2).count(), "{case:?}");
    assert_eq!(actual, expected, "{case:?}");
    true
}

#[test]
fn the_small_kernels_are_exact_at_every_size() {
    let mut rng = Rng::with_seed(1);
    for (row_count, column_count) in (3..=32).flat_map(|y| (3..=32).map(move |x| (y, x))) {
        for (connectivity, percent) in [(4, 60), (8, 42)] {
            let case =
                Case::new(&[row_count, column_count], connectivity, |_| rng.u8(..100) < percent);
            assert!(check_board_kernel(&case, |board, rule| small::is_applicable(board)
                .then(|| small::fill(board, rule))));
        }
    }
}

#[test]
fn the_closed_border_kernel_is_exact_where_it_applies() {
    let (mut rng, mut applied_count) = (Rng::with_seed(1), 0);
    for width in 3..303 {
        // Noise in a frame that has one gap.
        let gap = *rng
            .choice(&[rng.clone().usize(..width), 2 * width, 3 * width - 1, 5 * width - 2])
            .unwrap();
        let case = Case::new(&[5, width], [4, 8][width % 2], |index| {
            index == gap
                || (1..4).contains(&(index / width))
                    && (1..width - 1).contains(&(index % width))
                    && rng.bool()
        });
        applied_count += usize::from(check_board_kernel(&case, closed_border::try_fill));
    }
    assert!((50..250).contains(&applied_count), "{applied_count} of 300");
}
