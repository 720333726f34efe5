//! The sequence as lines of text: an OEIS b-file, or CSV.

/// Appends a line `board<separator>value` for each of `values`, whose first is that of `first`.
///
/// ```
/// let mut text = Vec::new();
/// treblecross_engine::nim::listing::write(&mut text, 9, &[1, 1], b' ');
/// assert_eq!(text, b"9 1\n10 1\n");
/// ```
pub fn write(text: &mut Vec<u8>, first: usize, values: &[u16], separator: u8) {
    for (board, &value) in (first..).zip(values) {
        // Built backwards by hand: `write!` takes several times as long, on 33 million lines.
        let mut line = [0; 28];
        let mut at = line.len();
        for (mut number, after) in [(usize::from(value), b'\n'), (board, separator)] {
            at -= 1;
            line[at] = after;
            loop {
                at -= 1;
                line[at] = b'0' + (number % 10) as u8;
                number /= 10;
                if number == 0 {
                    break;
                }
            }
        }
        text.extend_from_slice(&line[at..]);
    }
}
