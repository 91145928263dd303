//! A graph whose estimates belong to each query.

use vereda::{Error, NamedGraph, Numbering, Quality, Space};

#[derive(Default)]
pub struct Network {
    graph: NamedGraph,
    /// Those that `graph` holds now, as `[node, h, node, h, …]`.
    estimates: Vec<f64>,
    /// Counts the edits of the edges. Another query's estimates must not restart a paused search.
    edits: u64,
}

impl Network {
    pub fn graph(&self) -> &NamedGraph {
        &self.graph
    }

    pub fn edit(&mut self) -> &mut NamedGraph {
        self.edits += 1;
        &mut self.graph
    }

    /// Replaces the estimates. The same ones again keep what the graph has worked out about them.
    pub fn use_estimates(&mut self, estimates: &[f64]) -> Result<(), Error> {
        if self.estimates == estimates {
            return Ok(());
        }
        for &[node, _] in self.estimates.as_chunks().0 {
            self.graph.set_estimate(node as u32, None)?;
        }
        self.estimates.clear();
        for &[node, estimate] in estimates.as_chunks().0 {
            self.graph.set_estimate(node as u32, Some(estimate))?;
            self.estimates.extend([node, estimate]);
        }
        Ok(())
    }
}

impl Space for Network {
    type Node = u32;

    #[inline]
    fn successors(&self, node: &u32) -> impl Iterator<Item = (u32, f64)> {
        self.graph.successors(node)
    }

    #[inline]
    fn estimate(&self, node: &u32, goal: &u32) -> f64 {
        self.graph.estimate(node, goal)
    }

    fn quality(&self, goals: &[u32]) -> Quality {
        self.graph.quality(goals)
    }

    fn predecessors(&self, node: &u32) -> Option<impl Iterator<Item = (u32, f64)>> {
        self.graph.predecessors(node)
    }

    fn rank(&self, node: &u32) -> u32 {
        self.graph.rank(node)
    }

    fn decimals(&self) -> u8 {
        self.graph.decimals()
    }

    #[inline]
    fn numbering(&self) -> Option<Numbering<u32>> {
        self.graph.numbering()
    }

    fn revision(&self) -> u64 {
        self.edits
    }
}
