//! The nodes that a search wrote to without putting them on its frontier.

use super::Paged;
use crate::index::NodeId;
use crate::search::observer::Observer;

#[derive(Clone, Debug, Default)]
pub(crate) struct Written(pub(super) Paged<bool>);

impl Observer for Written {
    type Inner = Self;

    fn inner(&mut self) -> &mut Self {
        self
    }

    fn opened(&mut self, node: NodeId, _cost: u64, _estimate: u64, _parent: NodeId) {
        *self.0.get_mut(node) = true;
    }
}
