//! Each operation by its definition, on row-major cells. The oracle of the Rust tests.
#![allow(dead_code, reason = "each test crate uses a part")]

/// The indexes of a cell's neighbours, with `None` for each one beyond the border.
fn list_neighbours(shape: &[usize], connectivity: u32, index: usize) -> Vec<Option<usize>> {
    let max_steps = match connectivity {
        2 | 4 | 6 => 1,
        8 | 18 => 2,
        _ => 3,
    };
    let mut neighbours = vec![(Some(index), 0)];
    let mut stride = 1;
    for &length in shape.iter().rev() {
        let coordinate = index / stride % length;
        for (cell, steps) in neighbours.clone().into_iter().filter(|&(_, steps)| steps < max_steps)
        {
            neighbours.push((cell.filter(|_| coordinate > 0).map(|cell| cell - stride), steps + 1));
            neighbours.push((
                cell.filter(|_| coordinate + 1 < length).map(|cell| cell + stride),
                steps + 1,
            ));
        }
        stride *= length;
    }
    neighbours[1..].iter().map(|&(cell, _)| cell).collect()
}

/// The connected components of `mask` that have at most `max_size` cells and, unless
/// `includes_border`, do not touch the border.
pub fn list_holes(
    mask: &[bool],
    shape: &[usize],
    connectivity: u32,
    max_size: usize,
    includes_border: bool,
) -> Vec<Vec<usize>> {
    let (mut unvisited, mut holes) = (mask.to_vec(), Vec::new());
    for start in 0..mask.len() {
        let (mut stack, mut component, mut is_hole) = (vec![start], Vec::new(), true);
        while let Some(index) = stack.pop() {
            if std::mem::take(&mut unvisited[index]) {
                let neighbours = list_neighbours(shape, connectivity, index);
                is_hole &= includes_border || !neighbours.contains(&None);
                stack.extend(neighbours.into_iter().flatten());
                component.push(index);
            }
        }
        if is_hole && (1..=max_size).contains(&component.len()) {
            holes.push(component);
        }
    }
    holes
}

/// LeetCode 130.
pub fn solve(cells: &[u8], row_count: usize, column_count: usize) -> Vec<u8> {
    let mask: Vec<_> = cells.iter().map(|&cell| cell == b'O').collect();
    let mut expected = cells.to_vec();
    for index in list_holes(&mask, &[row_count, column_count], 4, usize::MAX, false).concat() {
        expected[index] = b'X';
    }
    expected
}

/// The background is 0.
pub fn fill_label_holes(
    labels: &[u16],
    shape: &[usize],
    connectivity: u32,
    max_size: usize,
) -> Vec<u16> {
    let select = |is_selected: &dyn Fn(u16) -> bool, max_size| {
        let mask: Vec<_> = labels.iter().map(|&label| is_selected(label)).collect();
        list_holes(&mask, shape, connectivity, max_size, false)
    };
    let mut smallest = vec![(usize::MAX, 0); labels.len()];
    for label in 1..=labels.iter().copied().max().unwrap_or(0) {
        for cavity in select(&|cell| cell != label, usize::MAX) {
            for &index in &cavity {
                if cavity.len() <= smallest[index].0 {
                    smallest[index] =
                        (cavity.len(), if cavity.len() < smallest[index].0 { label } else { 0 });
                }
            }
        }
    }
    let mut expected = labels.to_vec();
    for index in select(&|cell| cell == 0, max_size).concat() {
        expected[index] = smallest[index].1;
    }
    expected
}

/// UVa 10189.
pub fn count_mines(cells: &[u8], row_count: usize, column_count: usize) -> Vec<u8> {
    let count = |index| {
        let neighbours =
            list_neighbours(&[row_count, column_count], 8, index).into_iter().flatten();
        b'0' + neighbours.filter(|&neighbour| cells[neighbour] == b'*').count() as u8
    };
    (0..cells.len()).map(|index| if cells[index] == b'*' { b'*' } else { count(index) }).collect()
}
