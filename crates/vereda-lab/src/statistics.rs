//! Whether two samples differ by more than chance. No test gives NaN.

use serde::Serialize;
use statrs::distribution::{
    Binomial, ContinuousCDF, DiscreteCDF, FisherSnedecor, Normal, StudentsT,
};
use statrs::statistics::Statistics;
use statrs::stats_tests::NaNPolicy;
use statrs::stats_tests::ks_test::{KSOneSampleAlternativeMethod, ks_onesample};

use crate::{Error, figure};

/// Differences with a smaller p are called real, and intervals hold the rest of the chance.
pub const SIGNIFICANCE: f64 = 0.05;
/// A spread this small beside the values is only their rounding.
const ROUNDING: f64 = 1e-12;

/// Kolmogorov and Smirnov's test against the fitted normal distribution, with its asymptotic p.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[expect(missing_docs, reason = "the usual letters")]
pub struct Normality {
    pub d: f64,
    pub p: f64,
}

/// Levene's test of equal variances, about the means.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[expect(missing_docs, reason = "the usual letters")]
pub struct Spread {
    pub f: f64,
    pub p: f64,
}

/// A t test of the first mean less the second.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[expect(missing_docs, reason = "the usual letters")]
pub struct Test {
    pub t: f64,
    pub df: f64,
    pub p: f64,
    /// The 95% interval of the difference.
    pub interval: [f64; 2],
}

/// All that is known of two samples. A test is `None` where a lack of variance leaves it undefined.
///
/// ```
/// let comparison = vereda_lab::statistics::compare(&[9.0, 11.0, 10.0], &[4.0, 6.0, 5.5])?;
/// assert!(comparison.verdict(["Old", "New"], "ms", false).starts_with("Old averages 4.83 ms more than New"));
/// # Ok::<(), vereda_lab::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Comparison {
    /// How many values each has.
    pub count: [usize; 2],
    /// Their means.
    pub mean: [f64; 2],
    /// Their sample standard deviations.
    pub sd: [f64; 2],
    /// Whether each looks normal.
    pub ks: [Option<Normality>; 2],
    /// Whether they vary alike.
    pub levene: Option<Spread>,
    /// For equal variances.
    pub student: Test,
    /// For any variances.
    pub welch: Test,
    /// For values that belong together in order; also `None` if the counts differ.
    pub paired: Option<Test>,
}

/// The mean and the variance.
fn moments(values: &[f64]) -> (f64, f64) {
    let (mean, variance) = (values.mean(), if values.len() > 1 { values.variance() } else { 0.0 });
    (mean, if variance.sqrt() <= mean.abs() * ROUNDING { 0.0 } else { variance })
}

fn t_test(difference: f64, variance: f64, df: f64) -> Option<Test> {
    let (distribution, error) = (StudentsT::new(0.0, 1.0, df).ok()?, variance.sqrt());
    let t = Some(difference / error).filter(|t| t.is_finite() && error.is_finite())?;
    let margin = distribution.inverse_cdf(1.0 - SIGNIFICANCE / 2.0) * error;
    Some(Test {
        t,
        df,
        p: 2.0 * distribution.sf(t.abs()),
        interval: [difference - margin, difference + margin],
    })
}

fn student(samples: [&[f64]; 2]) -> Option<Test> {
    let ([(one, first), (other, second)], [m, n]) =
        (samples.map(moments), samples.map(|sample| sample.len() as f64));
    let pooled = ((m - 1.0) * first + (n - 1.0) * second) / (m + n - 2.0);
    t_test(one - other, pooled * (1.0 / m + 1.0 / n), m + n - 2.0)
}

fn welch(samples: [&[f64]; 2]) -> Option<Test> {
    let ([(one, first), (other, second)], [m, n]) =
        (samples.map(moments), samples.map(|sample| sample.len() as f64));
    let variance = first / m + second / n;
    let share = first / m / variance;
    t_test(
        one - other,
        variance,
        1.0 / (share * share / (m - 1.0) + (1.0 - share) * (1.0 - share) / (n - 1.0)),
    )
}

fn one_sample(values: &[f64]) -> Option<Test> {
    let ((mean, variance), count) = (moments(values), values.len() as f64);
    t_test(mean, variance / count, count - 1.0)
}

/// With two groups, the analysis of variance of the distances from the means is the square of a t test.
fn levene(samples: [&[f64]; 2]) -> Option<Spread> {
    let [one, other] = samples.map(|sample| {
        let mean = sample.mean();
        sample.iter().map(|value| (value - mean).abs()).collect::<Vec<_>>()
    });
    let Test { t, df, .. } = student([&one, &other])?;
    Some(Spread { f: t * t, p: FisherSnedecor::new(1.0, df).ok()?.sf(t * t) })
}

fn normality(values: &[f64]) -> Option<Normality> {
    let (mean, variance) = moments(values);
    let normal = Normal::new(mean, variance.sqrt()).ok()?;
    let (d, p) = ks_onesample(
        values.to_vec(),
        &normal,
        KSOneSampleAlternativeMethod::TwoSidedAsymptotic,
        NaNPolicy::Error,
    )
    .ok()?;
    Some(Normality { d, p })
}

/// Compares two samples.
///
/// # Errors
/// One has fewer than three values, neither varies, or the values are past what can be squared.
pub fn compare(one: &[f64], other: &[f64]) -> Result<Comparison, Error> {
    let (samples, count) = ([one, other], [one.len(), other.len()]);
    if let Some(&count) = count.iter().find(|&&count| count < 3) {
        return Err(Error::TooFew(count));
    }
    let moments = samples.map(moments);
    if moments.iter().all(|&(_, variance)| variance == 0.0) {
        return Err(Error::NoVariance);
    }
    let differences: Vec<_> = one.iter().zip(other).map(|(one, other)| one - other).collect();
    Ok(Comparison {
        count,
        mean: moments.map(|(mean, _)| mean),
        sd: moments.map(|(_, variance)| variance.sqrt()),
        student: student(samples).ok_or(Error::OutOfRange)?,
        welch: welch(samples).ok_or(Error::OutOfRange)?,
        ks: samples.map(normality),
        levene: levene(samples),
        paired: one_sample(&differences).filter(|_| count[0] == count[1]),
    })
}

/// A p value in words, such as "p = 0.032".
pub fn chance(p: f64) -> String {
    if p < 0.001 { "p < 0.001".to_owned() } else { format!("p = {p:.3}") }
}

impl Comparison {
    /// One plain sentence: by the paired test if both samples are of the same cases, else by Welch's.
    pub fn verdict(&self, [one, other]: [&str; 2], unit: &str, is_paired: bool) -> String {
        let difference = self.mean[0] - self.mean[1];
        let amount = format!("{} {unit}", figure(difference.abs()));
        let gap = format!(
            "{} {} than {other}",
            amount.trim_end(),
            if difference < 0.0 { "less" } else { "more" }
        );
        let (name, Test { p, interval, .. }) =
            match (is_paired && self.count[0] == self.count[1], self.paired) {
                (true, Some(test)) => ("paired t test", test),
                (true, None) if difference == 0.0 => {
                    return format!("{one} and {other} are the same in every case.");
                }
                (true, None) => return format!("{one} is {gap} in every case."),
                (false, _) => ("Welch's t test", self.welch),
            };
        let [low, high] = interval.map(figure);
        let weight = if p < SIGNIFICANCE {
            "which is more than chance would give"
        } else {
            "which could be chance"
        };
        format!(
            "{one} averages {gap}, {weight} ({name}, {}; difference {low} to {high} at 95%).",
            chance(p)
        )
    }

    /// The tests, a name and a result each.
    pub fn rows(&self) -> Vec<[String; 2]> {
        const UNDEFINED: &str = "not defined";
        let both = |parts: [String; 2]| parts.join(" and ");
        let t = |test: Option<Test>| {
            test.map_or(UNDEFINED.into(), |Test { t, df, p, interval: [low, high] }| {
                format!(
                    "t = {}, df = {}, {}, {} to {}",
                    figure(t),
                    figure(df),
                    chance(p),
                    figure(low),
                    figure(high)
                )
            })
        };
        let normal = |test: Option<Normality>| {
            test.map_or(UNDEFINED.into(), |Normality { d, p }| {
                format!("D = {}, {}", figure(d), chance(p))
            })
        };
        let rows = [
            ("Values", both(self.count.map(|count| count.to_string()))),
            ("Means", both(self.mean.map(figure))),
            ("Standard deviations", both(self.sd.map(figure))),
            ("Kolmogorov-Smirnov", both(self.ks.map(normal))),
            (
                "Levene",
                self.levene.map_or(UNDEFINED.into(), |Spread { f, p }| {
                    format!("F = {}, {}", figure(f), chance(p))
                }),
            ),
            ("Student", t(Some(self.student))),
            ("Welch", t(Some(self.welch))),
            ("Paired", t(self.paired)),
        ];
        rows.map(|(name, result)| [name.to_owned(), result]).into()
    }
}

/// The one-sided sign test: the chance of at least `wins` in `count` fair tosses.
///
/// ```
/// assert!((vereda_lab::statistics::sign_test(9, 10) - 11.0 / 1024.0).abs() < 1e-12);
/// ```
pub fn sign_test(wins: usize, count: usize) -> f64 {
    let tosses = Binomial::new(0.5, count as u64).ok();
    tosses.zip(wins.checked_sub(1)).map_or(1.0, |(tosses, fewer)| tosses.sf(fewer as u64))
}

/// Whether `value` is too far from some others to be one more of them: outside their 99% prediction interval.
pub(crate) fn is_outlier(value: f64, others: &[f64]) -> bool {
    let ((mean, variance), count) = (moments(others), others.len() as f64);
    let test = t_test(value - mean, variance * (1.0 + 1.0 / count), count - 1.0);
    test.map_or(count > 1.0 && (value - mean).abs() > mean.abs() * ROUNDING, |test| test.p < 0.01)
}

/// The mean of some values, and its 95% interval if they vary.
pub fn mean_interval(values: &[f64]) -> (f64, Option<[f64; 2]>) {
    (values.mean(), one_sample(values).map(|test| test.interval))
}

/// Wilson's 95% interval of a share, which holds for few trials and for shares near 0 or 1.
///
/// ```
/// let [low, high] = vereda_lab::statistics::share_interval(0, 10);
/// assert!(low < 1e-12 && (high - 0.2775).abs() < 1e-4);
/// ```
pub fn share_interval(successes: usize, trials: usize) -> [f64; 2] {
    let (z, count) =
        (Normal::standard().inverse_cdf(1.0 - SIGNIFICANCE / 2.0), trials.max(1) as f64);
    let share = successes as f64 / count;
    let margin = z * (share * (1.0 - share) * count + z * z / 4.0).sqrt();
    [-margin, margin]
        .map(|margin| ((share * count + z * z / 2.0 + margin) / (count + z * z)).clamp(0.0, 1.0))
}
