//! Minesweeper hints, as a 3 x 3 box filter over mine flags, in windows of `N` cells.
//!
//! ```text
//! for each band of rows:
//!     if the rows are long, stream along them, up to their last two windows
//!     slide pairs of windows, which may overlap, down the columns that are left
//! ```
//!
//! Mines never change and no count equals a mine, so this works in place, and counting a cell twice
//! is harmless. No byte outside a row is touched.

use crate::simd::{ByteVector, get_level, prefetch, with_widest_vector};
use crate::view::{SharedRows, get_windows};
use crate::{Board, Error};
use fearless_simd::{dispatch, prelude::*};
use std::{cell::Cell, ops::Range};

/// Rows that are streamed together. They share loads, and read from several pages at once.
const STREAM_HEIGHT: usize = 3;

/// This many rows stay in the cache from one pass over a band to the next.
const BAND_HEIGHT: usize = 12 * STREAM_HEIGHT;

/// In a row of fewer windows, streaming costs more to set up than it saves.
const MIN_STREAM_WINDOWS: usize = 6;

/// Keeps each `mine` cell, and writes `zero` plus the number of neighbouring mines to the others.
#[inline]
pub fn count_mines(board: &mut Board<'_>, mine: u8, zero: u8) -> Result<(), Error> {
    let eight = zero.checked_add(8).ok_or(Error::CountOverflow)?;
    if (zero..=eight).contains(&mine) {
        return Err(Error::MineIsCount);
    }
    if board.row_count() > 0 {
        dispatch!(get_level(), simd => count_board(simd, board.reborrow(), mine, zero));
    }
    Ok(())
}

#[inline(always)]
fn count_board<S: Simd>(simd: S, board: Board<'_>, mine: u8, zero: u8) {
    let (column_count, rows) = (board.column_count(), SharedRows::new(board));
    with_widest_vector!(column_count.min(S::u8s::LEN), |V, N| {
        // Lanes past `N` load as 0, so they look for a mine that is not 0. Masking them instead
        // compiles to a form of `vmovq` that stops a caller who runs under valgrind 3.19.
        let mine = V::from_fn(simd, |lane| if lane < N { mine } else { 1 });
        let counter = Counter::<S, V<S>, N> { simd, mine, zero: V::splat(simd, zero) };
        counter.count_bands(&rows, column_count);
    })
}

/// Gives `$call` a stack frame of its own in debug builds, where the inlined calls would together
/// overflow a thread's stack.
macro_rules! outline {
    ($simd:expr, $call:expr) => {
        if cfg!(debug_assertions) { $simd.vectorize(|| $call) } else { $call }
    };
}

type Window<const N: usize> = Cell<[u8; N]>;

/// Counts windows of `N` cells, in the first `N` lanes of vectors of type `V`.
#[derive(Clone, Copy)]
struct Counter<S, V, const N: usize> {
    simd: S,
    mine: V,
    zero: V,
}

impl<S: Simd, V: ByteVector<S>, const N: usize> Counter<S, V, N> {
    #[inline(always)]
    fn count_bands(self, rows: &SharedRows<'_>, column_count: usize) {
        // Windows narrower than a register are only chosen for rows shorter than two of them.
        if N < S::u8s::LEN || column_count <= 2 * N {
            return outline!(
                self.simd,
                self.slide_windows(rows, 0..rows.len(), [0, column_count - N])
            );
        }
        let is_long = column_count >= MIN_STREAM_WINDOWS * N;
        let streamed_count = if is_long { (column_count - 1) / N - 1 } else { 0 };
        for top in (0..rows.len()).step_by(BAND_HEIGHT) {
            let band = top..rows.len().min(top + BAND_HEIGHT);
            let mut y = top;
            while is_long && y < band.end {
                // Testing whether each window changes would take a third of the time.
                if y + STREAM_HEIGHT <= band.end && self.must_change(rows, y..y + STREAM_HEIGHT) {
                    outline!(
                        self.simd,
                        self.stream_rows::<STREAM_HEIGHT>(rows, y, streamed_count, true)
                    );
                    y += STREAM_HEIGHT;
                } else {
                    outline!(self.simd, self.stream_rows::<1>(rows, y, streamed_count, false));
                    y += 1;
                }
            }
            for x in (streamed_count * N..column_count).step_by(2 * N) {
                let columns = [x, x + N].map(|x| x.min(column_count - N));
                outline!(self.simd, self.slide_windows(rows, band.clone(), columns));
            }
        }
    }

    /// Whether the first window of each row holds a cell that is neither a mine nor a count.
    #[inline(always)]
    fn must_change(self, rows: &SharedRows<'_>, range: Range<usize>) -> bool {
        let mut all = true;
        for y in range {
            let cells = self.load(&get_windows(rows.get(y), 0)[0]);
            all &= (cells.simd_ne(self.mine) & (cells - self.zero).simd_gt(8)).any_true();
        }
        all
    }

    /// Counts the first `count` windows of `HEIGHT` rows. It sums vertically, then shifts the sums.
    #[inline(always)]
    fn stream_rows<const HEIGHT: usize>(
        self,
        rows: &SharedRows<'_>,
        top: usize,
        count: usize,
        is_writable: bool,
    ) {
        // Beyond the board, the nearest row stands in, with no weight.
        let get = |y: usize| &get_windows::<N>(rows.get(y.min(rows.len() - 1)), 0)[..count + 1];
        let (above, below) = (get(top.saturating_sub(1)), get(top + HEIGHT));
        let middle: [_; HEIGHT] = std::array::from_fn(|index| get(top + index));
        let above_weight = self.splat(if top > 0 { u8::MAX } else { 0 });
        let below_weight = self.splat(if top + HEIGHT < rows.len() { u8::MAX } else { 0 });
        let distance = below.as_ptr().addr().wrapping_sub(above.as_ptr().addr());

        let (mut left, mut current) = ([self.splat(0); HEIGHT], [self.splat(0); HEIGHT]);
        for x in 0..count + 1 {
            let mut flags = [
                self.splat(0),
                self.load_flags(&above[x]) & above_weight,
                self.load_flags(&middle[0][x]),
            ];
            for y in 0..HEIGHT {
                let lowest = match middle.get(y + 1) {
                    Some(row) => self.load_flags(&row[x]),
                    None => self.load_flags(&below[x]) & below_weight,
                };
                flags = [flags[1], flags[2], lowest];
                let next = flags[0] + flags[1] + flags[2];
                prefetch(middle[y][x].as_ptr().wrapping_byte_add(distance));
                if x > 0 {
                    let (window, total) =
                        (&middle[y][x - 1], left[y] + current[y] + current[y].slide::<1>(next));
                    self.store_hints(window, self.load(window), total, is_writable);
                }
                left[y] = match N {
                    64 => current[y].slide::<63>(next),
                    32 => current[y].slide::<31>(next),
                    _ => current[y].slide::<15>(next),
                };
                current[y] = next;
            }
        }
    }

    /// Counts the windows at two `columns` of each row in `band`. It sums horizontally, and keeps
    /// three rows of those sums in registers.
    #[inline(always)]
    fn slide_windows(self, rows: &SharedRows<'_>, band: Range<usize>, columns: [usize; 2]) {
        let mut above = self.sum_row(rows, band.start.wrapping_sub(1), columns);
        let mut middle = self.sum_row(rows, band.start, columns);
        for y in band {
            let below = self.sum_row(rows, y + 1, columns);
            let windows = [
                &get_windows(rows.get(y), columns[0])[0],
                &get_windows(rows.get(y), columns[1])[0],
            ];
            // Both are loaded first, since a load that overlaps a recent store has to wait for it.
            let (cells, mut is_writable) = ([self.load(windows[0]), self.load(windows[1])], false);
            for index in 0..2 {
                is_writable = self.store_hints(
                    windows[index],
                    cells[index],
                    above[index] + middle[index] + below[index],
                    is_writable,
                );
            }
            (above, middle) = (middle, below);
        }
    }

    /// For each cell of two windows, the sum of its flag and those beside it.
    #[inline(always)]
    fn sum_row(self, rows: &SharedRows<'_>, y: usize, [first, last]: [usize; 2]) -> [V; 2] {
        if y >= rows.len() {
            return [self.splat(0); 2];
        }
        let row = rows.get(y);
        let mut sums = [self.splat(0); 2];
        for (sum, x) in sums.iter_mut().zip([first, last]) {
            let flags = self.load_flags(&get_windows(row, x)[0]);
            let left = match x {
                0 => flags.shift_elements_right::<1>(0),
                _ => self.load_flags(&get_windows(row, x - 1)[0]),
            };
            let right = match get_windows(row, x + 1) {
                [] => flags.shift_elements_left::<1>(0),
                [window, ..] => self.load_flags(window),
            };
            *sum = left + flags + right;
        }
        sums
    }

    #[inline(always)]
    fn splat(self, value: u8) -> V {
        V::splat(self.simd, value)
    }

    /// -1 for a mine, which is what a vector comparison gives, and otherwise 0.
    #[inline(always)]
    fn load_flags(self, window: &Window<N>) -> V {
        self.load(window).simd_eq(self.mine).select(self.splat(u8::MAX), self.splat(0))
    }

    #[inline(always)]
    fn load(self, window: &Window<N>) -> V {
        V::load_first::<N>(self.simd, &window.get())
    }

    /// A row may be read-only until a cell is known to change. Returns whether that is now known.
    #[inline(always)]
    fn store_hints(self, window: &Window<N>, cells: V, total: V, is_writable: bool) -> bool {
        let hints = cells.simd_eq(self.mine).select(cells, self.zero - total);
        if !is_writable && !hints.simd_eq(cells).to_bitmask() << (64 - N) == 0 {
            return false;
        }
        let mut bytes = [0; N];
        hints.store_first::<N>(&mut bytes);
        window.set(bytes);
        true
    }
}

/// Only AVX-512 chooses these windows, and neither valgrind nor qemu runs it.
#[test]
fn the_widest_windows_are_exact_at_every_level() {
    use fearless_simd::u8x64;
    let mut rng = fastrand::Rng::with_seed(1);
    for column_count in (64..520).step_by(8) {
        let cells: Vec<_> = (0..7 * column_count).map(|_| b"*."[rng.usize(..2)]).collect();
        let expected = crate::reference::count_mines(&cells, 7, column_count);
        for level in crate::simd::list_supported_levels() {
            let mut actual = cells.clone();
            let rows =
                SharedRows::new(Board::from_slice(&mut actual, 7, column_count, column_count));
            dispatch!(level, simd => {
                let (mine, zero) = (u8x64::splat(simd, b'*'), u8x64::splat(simd, b'0'));
                Counter::<_, _, 64> { simd, mine, zero }.count_bands(&rows, column_count)
            });
            assert_eq!(actual, expected, "{level:?}, {column_count} columns");
        }
    }
}
