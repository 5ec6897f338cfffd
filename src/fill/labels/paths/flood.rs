//! A depth-first search of the cells that do not have one label. It packs each word as it gets
//! there, so its cost does not depend on the size of the array.

use super::exits::Exits;
use crate::bitmap::{Neighbourhood, pack_word};
use crate::components::find_run;
use crate::fill::labels::cavity::Cavity;
use crate::fill::labels::image::{Position, add_offset};
use crate::{Error, memory};
use fearless_simd::{Level, dispatch};

pub struct Flood<'a> {
    level: Level,
    neighbourhood: Neighbourhood,
    /// The first cell of a word, and its seeds.
    stack: Vec<(Position, u64)>,
    /// A plane of the cells that have been seeds or in a seed's run, and its nonzero words.
    visited: &'a mut [u64],
    visited_words: Vec<usize>,
}

impl<'a> Flood<'a> {
    pub fn new(level: Level, neighbourhood: Neighbourhood, visited: &'a mut [u64]) -> Self {
        visited.fill(0);
        Self { level, neighbourhood, stack: Vec::new(), visited, visited_words: Vec::new() }
    }

    /// Returns the area of the cavity of `label` that contains a cell. It is unbounded if there is
    /// no such cavity, if that has more than `max_area` cells, or if no visit remains.
    #[inline(never)]
    pub fn measure_cavity<const SIZE: usize>(
        &mut self,
        exits: &Exits<'_, SIZE>,
        [z, y, x]: Position,
        label: u64,
        max_area: usize,
        remaining_visits: &mut usize,
    ) -> Result<usize, Error> {
        self.visited_words.drain(..).for_each(|index| self.visited[index] = 0);
        self.stack.clear();
        memory::push(&mut self.stack, ([z, y, x / 64 * 64], 1 << (x % 64)))?;
        let (layout, mut area) = (&exits.layout, 0);
        while let Some((position @ [z, y, x], seeds)) = self.stack.pop() {
            let (index, _) = layout.locate_cell(position);
            let visited = self.visited[index];
            if seeds & !visited == 0 {
                continue;
            }
            if visited == 0 {
                memory::push(&mut self.visited_words, index)?;
            }
            let (row, background) = (exits.labels.elements.row(z, y), exits.labels.background);
            let [labelled, empty] = dispatch!(self.level, simd => [
                pack_word(simd, &row, x, label ^ background),
                pack_word(simd, &row, x, background),
            ]);
            let (cells, mut reached) = (!(labelled | visited), 0);
            while let Some(bit) = (seeds & cells & !reached).lowest_one() {
                reached |= find_run(cells, bit as usize);
            }
            self.visited[index] |= seeds | reached;
            (area, *remaining_visits) =
                (area + reached.count_ones() as usize, *remaining_visits - 1);
            let ends = layout.get_border_bits(position) | empty & !exits.plane[index];
            if reached & ends != 0 || area > max_area || *remaining_visits == 0 {
                return Ok(Cavity::UNBOUNDED_AREA);
            }
            if reached != 0 {
                self.seed_neighbours(position, reached)?;
            }
        }
        Ok(area)
    }

    /// The backward neighbours come last, so the search runs towards holes that are already exits.
    #[inline(always)]
    fn seed_neighbours(&mut self, position: Position, reached: u64) -> Result<(), Error> {
        self.stack.try_reserve(2 + 6 * self.neighbourhood.len())?;
        let seed_sides = |stack: &mut Vec<_>, position| {
            for (x, seeds) in [(64, reached >> 63), (-64, reached << 63)] {
                stack.extend((seeds != 0).then(|| (add_offset(position, [0, 0, x]), seeds)));
            }
        };
        seed_sides(&mut self.stack, position);
        for sign in [-1, 1] {
            for row in self.neighbourhood {
                let other =
                    add_offset(position, [sign * row.slice_offset, sign * row.row_offset, 0]);
                if row.is_dilated {
                    seed_sides(&mut self.stack, other);
                }
                let reach = u32::from(row.is_dilated);
                self.stack.push((other, reached | reached << reach | reached >> reach));
            }
        }
        Ok(())
    }
}
