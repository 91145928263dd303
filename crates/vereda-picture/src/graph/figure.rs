/// A cost or an estimate as people write it: no trailing zeros, at most two decimals, three
/// significant digits below 1, and an exponent when it is huge or tiny.
///
/// ```
/// use vereda_picture::graph::figure;
///
/// assert_eq!([418.0, 2.5, 2.0 / 3.0, 12.345_6].map(figure), ["418", "2.5", "0.667", "12.35"]);
/// assert_eq!([0.001_234, 1.5e12, 2e-9].map(figure), ["0.00123", "1.5e12", "2e-9"]);
/// assert_eq!([-0.0, 100.0, f64::INFINITY].map(figure), ["0", "100", "∞"]);
/// ```
pub fn figure(value: f64) -> String {
    let size = value.abs();
    if size == 0.0 {
        return "0".to_owned();
    } else if value == f64::INFINITY {
        return "∞".to_owned();
    }
    let text = if (1e-4..1e9).contains(&size) {
        let decimals = 2 + [1.0, 0.1, 0.01, 0.001].iter().filter(|&&limit| size < limit).count();
        format!("{value:.decimals$}")
    } else {
        format!("{value:.2e}")
    };
    let (digits, exponent) = text.split_at(text.find('e').unwrap_or(text.len()));
    digits.trim_end_matches('0').trim_end_matches('.').to_owned() + exponent
}
