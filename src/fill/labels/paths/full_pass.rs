//! The cavities of a label are the holes of the mask `cells == label`.

use crate::Error;
use crate::bitmap::{Bitmap, pack};
use crate::components::Run;
use crate::fill::labels::cavity::Cavity;
use crate::fill::labels::holes::Hole;
use crate::fill::labels::image::LabelImage;
use fearless_simd::Level;

/// Offers each pending hole the cavity of `label` that contains it, if there is one.
#[inline(never)]
pub fn measure_all_cavities(
    level: Level,
    image: &mut LabelImage<'_>,
    label: u64,
    hole_runs: &[Run],
    holes: &mut [Hole],
) -> Result<(), Error> {
    Bitmap::with_layout(image.layout, |bitmap| {
        pack(level, &mut image.array, label ^ image.background, bitmap);
        complement_cells(bitmap);
        let (runs, areas) = image.list_enclosed_runs(level, bitmap)?;
        // Both lists are in the order of their words.
        let mut rest = &runs[..];
        for hole in holes.iter_mut().filter(|hole| hole.is_pending) {
            let Run { word_index: index, bits, .. } = hole_runs[hole.first_run];
            rest = &rest[rest.iter().take_while(|run| run.word_index < index).count()..];
            let mut in_word = rest.iter().take_while(|run| run.word_index == index);
            if let Some(run) = in_word.find(|run| run.bits & bits != 0) {
                hole.cavity = hole.cavity.min(Cavity { label, area: areas[run.component] });
            }
        }
        Ok(())
    })
}

/// Inverts `bitmap.unreached`, but for the padding.
fn complement_cells(bitmap: &mut Bitmap<'_>) {
    let (column_count, pitch) = (bitmap.layout.shape[2], bitmap.layout.word_pitch());
    for row in bitmap.unreached.as_flattened_mut().chunks_exact_mut(pitch) {
        row[..column_count / 64].iter_mut().for_each(|word| *word = !*word);
        row[(column_count - 1) / 64] ^= (1 << (column_count % 64)) - 1;
    }
}
