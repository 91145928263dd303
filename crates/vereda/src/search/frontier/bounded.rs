use super::{Frontier, Key, NodeId, Nodes, Number, Order};

#[derive(Clone, Copy, Debug)]
struct Entry<C> {
    key: Key,
    cost: C,
}

impl<C: Number> Entry<C> {
    fn is_current(&self, nodes: &Nodes<C>) -> bool {
        nodes.cost(self.key as NodeId) == Some(self.cost)
    }
}

/// A stack that turns away whatever is past its bound: on f for [`Order::Deepest`], and otherwise on g.
#[derive(Clone, Debug, Default)]
pub(crate) struct BoundedStack<C> {
    pub(crate) order: Order,
    pub(crate) bound: C,
    stack: Vec<Entry<C>>,
    /// Where the entries of the latest expansion begin.
    siblings: usize,
    cut: Vec<Entry<C>>,
}

impl<C: Number> BoundedStack<C> {
    #[inline]
    pub(super) fn push_key(&mut self, key: Key, cost: C, estimate: C::Estimate) {
        let entry = Entry { key, cost };
        if self.cuts_off(cost, estimate) {
            self.cut.push(entry);
        } else {
            self.stack_up(entry);
        }
    }

    /// Keeps the entries of one expansion sorted, with the lowest on top.
    fn stack_up(&mut self, entry: Entry<C>) {
        let higher = self.stack[self.siblings..].partition_point(|other| other.key > entry.key);
        self.stack.insert(self.siblings + higher, entry);
    }

    /// The lowest priority that was turned away, of the nodes for which `is_wanted` holds at their cost.
    pub(crate) fn lowest_cut_off(
        &self,
        nodes: &Nodes<C>,
        is_wanted: impl Fn(NodeId, C) -> bool,
    ) -> Option<C> {
        let is_left = |entry: &&Entry<C>| {
            entry.is_current(nodes) && is_wanted(entry.key as NodeId, entry.cost)
        };
        self.cut.iter().filter(is_left).map(|entry| C::from_bits((entry.key >> 64) as u64)).min()
    }
}

impl<C: Number> Frontier<C> for BoundedStack<C> {
    #[inline(always)]
    fn reopens(&self) -> bool {
        true
    }

    fn clear(&mut self, _lowest: C) {
        self.stack.clear();
        self.cut.clear();
        self.siblings = 0;
    }

    /// For a grid's few neighbours and a bound on f. They are sorted when the next is taken.
    #[inline(always)]
    fn push(&mut self, node: NodeId, cost: C, estimate: C::Estimate) {
        let total = cost + estimate.into();
        if total > self.bound {
            self.cut.push(Entry { key: Key::from(total.bits()) << 64 | Key::from(node), cost });
        } else {
            self.stack.push(Entry { key: Order::Deepest.usual_key(node, cost, estimate), cost });
        }
    }

    #[inline]
    fn cuts_off(&self, cost: C, estimate: C::Estimate) -> bool {
        (if matches!(self.order, Order::Deepest) { cost + estimate.into() } else { cost })
            > self.bound
    }

    #[inline]
    fn pop(&mut self, nodes: &Nodes<C>) -> Option<NodeId> {
        let siblings = &mut self.stack[self.siblings..];
        for mut index in 1..siblings.len() {
            while index > 0 && siblings[index - 1].key < siblings[index].key {
                siblings.swap(index - 1, index);
                index -= 1;
            }
        }
        // Keeps the memory of a long round in proportion to the nodes that it reaches.
        if self.cut.len() + 8 > self.cut.capacity() {
            self.cut.retain(|entry| entry.is_current(nodes));
            self.cut.reserve(self.cut.len() + 64);
        }
        let entry = std::iter::from_fn(|| self.stack.pop()).find(|entry| entry.is_current(nodes));
        self.siblings = self.stack.len();
        entry.map(|entry| entry.key as NodeId)
    }
}
