//! Reingold and Tilford's tidy trees: subtrees are pushed together until their outlines touch, and
//! each parent is centred over its children.

/// Where a node of a tree goes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spot {
    pub x: f64,
    pub depth: usize,
}

/// How far a subtree reaches to each side.
#[derive(Default)]
struct Outline {
    /// The deepest level comes first, so that a parent is pushed on the end.
    levels: Vec<[f64; 2]>,
    /// Added to every level, so that moving a subtree takes no time.
    shift: f64,
}

impl Outline {
    /// Sets `next` as close on the right as it fits, and returns how far it moved.
    fn append(&mut self, mut next: Self) -> f64 {
        let shared = self.levels.iter().rev().zip(next.levels.iter().rev());
        let overlaps = shared.map(|(left, right)| left[1] + self.shift - right[0] - next.shift);
        let moved = overlaps.reduce(f64::max).unwrap_or_default();
        next.shift += moved;
        if next.levels.len() > self.levels.len() {
            std::mem::swap(self, &mut next);
        }
        for (level, other) in self.levels.iter_mut().rev().zip(next.levels.iter().rev()) {
            let [left, right] = other.map(|side| side + next.shift - self.shift);
            *level = [level[0].min(left), level[1].max(right)];
        }
        moved
    }
}

/// Lays out a forest in which every parent comes before its children. Widths include the gaps.
pub fn layout(parents: &[Option<usize>], widths: &[f64]) -> Vec<Spot> {
    let count = parents.len();
    // The roots are the children of one more node, which is not drawn.
    let mut children = vec![Vec::new(); count + 1];
    for (node, parent) in parents.iter().enumerate() {
        children[parent.unwrap_or(count)].push(node);
    }
    let mut outlines: Vec<_> = std::iter::repeat_with(Outline::default).take(count + 1).collect();
    let mut spots = vec![Spot::default(); count];
    for node in (0..count).rev().chain([count]) {
        let (mut outline, mut last) = (Outline::default(), 0.0);
        for &child in &children[node] {
            last = outline.append(std::mem::take(&mut outlines[child]));
            spots[child].x = last;
        }
        for &child in &children[node] {
            spots[child].x -= last / 2.0;
        }
        outline.shift -= last / 2.0;
        let half = widths.get(node).map_or(0.0, |width| width / 2.0);
        outline.levels.push([-half - outline.shift, half - outline.shift]);
        outlines[node] = outline;
    }
    for (node, parent) in parents.iter().enumerate() {
        if let Some(parent) = parent.map(|parent| spots[parent]) {
            spots[node] = Spot { x: parent.x + spots[node].x, depth: parent.depth + 1 };
        }
    }
    spots
}

#[cfg(test)]
mod tests {
    use vereda::Random;

    #[test]
    fn nodes_of_one_level_never_overlap() {
        let mut random = Random::new(7);
        for count in 1..80 {
            let parent = |node| (node > 1).then(|| random.below(node) as usize);
            let parents: Vec<_> = (0..count).map(parent).collect();
            let widths: Vec<_> = (0..count).map(|_| f64::from(random.between(1, 9))).collect();
            let spots: Vec<_> = super::layout(&parents, &widths).into_iter().zip(widths).collect();
            for (index, (one, width)) in spots.iter().enumerate() {
                for (other, other_width) in &spots[..index] {
                    let gap = (one.x - other.x).abs() - width.midpoint(*other_width);
                    assert!(one.depth != other.depth || gap > -1e-9);
                }
            }
        }
    }
}
