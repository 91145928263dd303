//! The rectangles walker (Lima and Santos): no open list, one walk from each end, and the better
//! stretches of each.

mod detour;
mod join;
mod obstacles;
mod walk;

use obstacles::Obstacles;
use walk::Walk;

use super::Status;
use super::observer::{Observer, Task};
use super::slice::Slice;
use crate::{End, Rect};

#[derive(Clone, Debug, Default)]
pub(super) struct Walker {
    /// Where the unit may not stand, besides walls. The walker learns of each on contact.
    pub(super) moving: Vec<Rect>,
    /// From the start, and from the goal.
    walks: [Walk; 2],
    /// The rectangles that contact has shown.
    met: Vec<Rect>,
}

impl Walker {
    #[cfg_attr(target_family = "wasm", inline(never))]
    pub(super) fn run(&mut self, slice: &mut Slice, observer: &mut impl Observer) -> Status {
        let (layer, query) = (slice.layer, slice.query);
        if self.moving.iter().any(|block| block.contains(query.goal)) {
            return Status::GaveUp;
        }
        let cover = (!query.options.lazy).then(|| layer.cover());
        if slice.is_fresh {
            self.met.clear();
            self.walks[0].begin(query.start, query.goal, slice.layout().bounds());
            self.walks[1].begin(query.goal, query.start, slice.layout().bounds());
        }
        let mut obstacles =
            Obstacles { table: &layer.table, cover, moving: &self.moving, met: &mut self.met };
        for (walk, from) in self.walks.iter_mut().zip([End::Start, End::Goal]) {
            while walk.is_under_way() && slice.steps > 0 {
                slice.steps -= 1;
                let before = slice.memory.nodes.expanded;
                let (stride, kept) = walk.step(&mut obstacles, slice.memory);
                let cells = &walk.cells[kept..];
                slice.memory.nodes.expanded += cells.len() as u64;
                observer.worked(
                    Task::Walk { from, stride, kept, cells },
                    slice.memory.nodes.expanded - before,
                );
            }
        }
        if slice.steps == 0 {
            return Status::Searching;
        }
        let [out, back] =
            self.walks.each_mut().map(|walk| walk.has_arrived().then_some(&mut walk.cells));
        let back = back.map(|cells| {
            cells.reverse();
            &cells[..]
        });
        let out = out.map(|cells| &cells[..]);
        let Some(first) = out.or(back) else { return Status::GaveUp };
        join::join(&layer.table, [first, back.unwrap_or(first)], slice.memory);
        observer.worked(Task::Join, 0);
        slice.deliver()
    }
}
