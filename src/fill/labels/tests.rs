//! Each way of deciding the holes on its own, against the oracle, at each SIMD level.

use super::holes::HoleTable;
use super::image::LabelImage;
use super::paths::{self, Budget};
use super::{fill_holes, graph};
use crate::{Array, Holes, reference, simd::list_supported_levels};
use fastrand::Rng;

#[derive(Debug)]
struct Case {
    labels: Vec<u16>,
    shape: Vec<usize>,
    connectivity: u32,
    max_size: usize,
}

impl Case {
    fn new(side: usize, get_label: impl Fn(usize, usize) -> usize) -> Self {
        let labels = (0..side * side).map(|index| get_label(index / side, index % side) as u16);
        Self {
            labels: labels.collect(),
            shape: vec![side; 2],
            connectivity: 4,
            max_size: usize::MAX,
        }
    }

    /// Runs the path search and then the graph. Returns the number of holes that were pending
    /// before each of the two.
    fn check_stages(
        &self,
        get_budget: impl Fn(&LabelImage<'_>, &HoleTable) -> Budget,
    ) -> [usize; 2] {
        let Self { labels, shape, connectivity, max_size } = self;
        let expected = reference::fill_label_holes(labels, shape, *connectivity, *max_size);
        let holes = Holes { background: 0, connectivity: *connectivity, max_size: *max_size };
        let count_pending =
            |table: &HoleTable| table.holes.iter().filter(|hole| hole.is_pending).count();
        let mut pending_counts = [0; 2];
        for level in list_supported_levels() {
            let mut actual = labels.clone();
            let array = &mut Array::from_slice(&mut actual, shape).unwrap();
            fill_holes(level, array, holes, |image, bitmap, table| {
                pending_counts[0] = count_pending(table);
                paths::decide_holes(level, image, bitmap, table, get_budget(image, table))?;
                pending_counts[1] = count_pending(table);
                graph::decide_holes(level, image, table)
            })
            .unwrap();
            assert!(actual == expected, "{level:?}: {self:?}");
        }
        pending_counts
    }
}

/// Solid boxes and diamonds of a few labels, each likely to be inside the one before, then noise.
fn generate_case(seed: u64) -> Case {
    let kinds: [(&[usize], &[u32]); 7] = [
        (&[150], &[2]),
        (&[14, 14], &[4, 8]),
        (&[12, 140], &[4, 8]),
        (&[120, 11], &[4, 8]),
        (&[9, 10, 11], &[6, 18, 26]),
        (&[7, 7, 70], &[6, 18, 26]),
        (&[60, 7, 7], &[6, 18, 26]),
    ];
    let (mut rng, (shape, connectivities)) = (Rng::with_seed(seed), kinds[seed as usize % 7]);
    let mut labels = vec![0; shape.iter().product()];
    let (label_count, mut radius) = (rng.u16(2..7), 1.1);
    for _ in 0..rng.usize(2..9) {
        let centre = [(); 3].map(|()| 0.3 * (rng.f32() - 0.5));
        let (label, is_box) = (rng.u16(0..=label_count), rng.bool());
        for (mut index, cell) in labels.iter_mut().enumerate() {
            let distances = shape.iter().rev().zip(centre).map(|(&length, centre)| {
                let coordinate = (index % length) as f32 / (length - 1) as f32;
                index /= length;
                (2.0 * coordinate - 1.0 - centre).abs()
            });
            let distance = if is_box { distances.fold(0.0, f32::max) } else { distances.sum() };
            if distance < radius {
                *cell = label;
            }
        }
        radius *= 0.6 + 0.4 * rng.f32();
    }
    let percent = *rng.choice(&[1, 5, 20, 60]).unwrap();
    for cell in &mut labels {
        if rng.u8(..100) < percent {
            *cell = if rng.bool() { 0 } else { rng.u16(1..=label_count) };
        }
    }
    let max_size = if rng.bool() { usize::MAX } else { rng.usize(1..6) };
    Case {
        labels,
        shape: shape.into(),
        connectivity: *rng.choice(connectivities).unwrap(),
        max_size,
    }
}

/// Returns the totals of [`Case::check_stages`].
fn check_random_cases(step_count: usize, visits_per_label: usize) -> [usize; 2] {
    let totals = (0..350).fold([0; 2], |totals, seed| {
        let budget = || Budget { step_count, steps_per_full_pass: 1, visits_per_label };
        let counts = generate_case(seed).check_stages(|_, _| budget());
        [totals[0] + counts[0], totals[1] + counts[1]]
    });
    assert!(totals[0] > 3000, "only {} holes touch two labels", totals[0]);
    totals
}

#[test]
fn floods_alone_are_exact() {
    assert_eq!(check_random_cases(usize::MAX, usize::MAX)[1], 0);
}

#[test]
fn full_passes_are_exact() {
    for visits_per_label in [1, 30] {
        assert_eq!(check_random_cases(usize::MAX, visits_per_label)[1], 0);
    }
}

#[test]
fn the_graph_alone_is_exact() {
    let [pending_count, graph_count] = check_random_cases(0, 1);
    assert_eq!(graph_count, pending_count);
}

#[test]
fn the_graph_takes_over_at_any_hole() {
    let [pending_count, graph_count] = check_random_cases(500, 10);
    assert!(0 < graph_count && graph_count < pending_count);
}

#[test]
fn watershed_lines_need_no_graph() {
    // Diamonds with diagonal lines between them, and then the same inside one label.
    let get_diamond = |y: usize, x: usize| match (y + x, 96 + y - x) {
        (sum, difference) if sum % 24 == 0 || difference % 24 == 0 => 0,
        (sum, difference) => 2 + sum / 24 * 8 + difference / 24,
    };
    let add_frame =
        |y: usize, x: usize| if y.min(x) == 0 || y.max(x) == 95 { 1 } else { get_diamond(y, x) };
    for case in [Case::new(96, get_diamond), Case::new(96, add_frame)] {
        let [pending_count, graph_count] = case.check_stages(Budget::new);
        assert!(pending_count > 500 && graph_count == 0, "{graph_count} of {pending_count}");
    }
}

#[test]
fn concentric_labels_exhaust_the_budget() {
    let case = Case::new(159, |y, x| match y.min(x).min(158 - y.max(x)) {
        depth if depth % 2 == 0 => depth / 2 + 1,
        _ => 0,
    });
    let [pending_count, graph_count] = case.check_stages(Budget::new);
    assert!(pending_count == 39 && graph_count > 30, "{graph_count} of {pending_count}");
}
