use std::io::{self, Write};

use crate::parallel;

/// The most items whose text is held at once, and the items that a thread takes at a time.
const BATCH: usize = 4_096;
const SHARE: usize = 128;

/// Renders items on all threads, and writes them in order with `separator` between them.
pub(super) fn write_each<'a, T: Sync>(
    out: &mut dyn Write,
    items: &'a [T],
    separator: &str,
    render: impl Fn(&'a T, &mut Vec<u8>) -> io::Result<()> + Sync,
) -> io::Result<()> {
    let render_share = |share: &'a [T]| {
        let mut text = Vec::with_capacity(SHARE * 256);
        for item in share {
            text.extend(separator.as_bytes());
            render(item, &mut text)?;
        }
        io::Result::Ok(text)
    };
    let mut skip = separator.len();
    for batch in items.chunks(BATCH) {
        for text in parallel::map(&Vec::from_iter(batch.chunks(SHARE)), |share| render_share(share))
        {
            out.write_all(&text?[skip..])?;
            skip = 0;
        }
    }
    Ok(())
}
