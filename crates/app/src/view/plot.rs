//! Plots, worked out to the point where they only need drawing.

const MOST_POINTS: usize = 240;

#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    pub title: &'static str,
    /// The first is the main one.
    pub lines: Vec<PlotLine>,
    /// At the left and right ends.
    pub x_labels: [String; 2],
    /// At the bottom and top.
    pub y_labels: [String; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlotLine {
    pub name: &'static str,
    /// From 0 to 1, rightward and upward.
    pub points: Vec<[f32; 2]>,
}

/// A line in its own units.
pub(crate) struct DataSeries {
    name: &'static str,
    points: Vec<(i64, i64)>,
}

impl DataSeries {
    /// Of many points it keeps an even share, and always the last.
    pub(crate) fn new(name: &'static str, points: &[(i64, i64)]) -> Self {
        let step = points.len().div_ceil(MOST_POINTS).max(1);
        Self { name, points: points.iter().step_by(step).chain(points.last()).copied().collect() }
    }

    pub(crate) fn starting_at_zero(mut self) -> Self {
        self.points.insert(0, (0, 0));
        self
    }

    /// Each value holds until the next one, so the line is a staircase.
    pub(crate) fn stepped(self) -> Self {
        let mut points = Vec::new();
        for &[from, to] in self.points.array_windows() {
            points.extend([from, (to.0, from.1), to]);
        }
        Self { points, ..self }
    }
}

impl Plot {
    pub(crate) fn new(
        title: &'static str,
        series: &[DataSeries],
        x_label: impl Fn(i64) -> String,
        y_label: impl Fn(i64) -> String,
    ) -> Self {
        let points = || series.iter().flat_map(|series| &series.points);
        let xs = span(points().map(|&(x, _)| x));
        let ys = span(points().map(|&(_, y)| y));
        let line = |series: &DataSeries| PlotLine {
            name: series.name,
            points: series.points.iter().map(|&(x, y)| [share(x, xs), share(y, ys)]).collect(),
        };
        Self {
            title,
            lines: series.iter().map(line).collect(),
            x_labels: xs.map(x_label),
            y_labels: ys.map(y_label),
        }
    }
}

/// The least and the greatest value, at least 1 apart.
fn span(values: impl Iterator<Item = i64> + Clone) -> [i64; 2] {
    let least = values.clone().min().unwrap_or(0);
    [least, values.max().unwrap_or(0).max(least.saturating_add(1))]
}

fn share(value: i64, [least, most]: [i64; 2]) -> f32 {
    (value.abs_diff(least) as f64 / most.abs_diff(least) as f64) as f32
}
