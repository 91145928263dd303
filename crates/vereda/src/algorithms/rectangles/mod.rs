//! The rectangles walker (Lima and Santos): no open list, one walk from each end, and the better
//! stretches of each.

mod detour;
mod join;
mod obstacles;
mod walk;

use obstacles::Obstacles;
use walk::Walk;

use super::{Algorithm, AlgorithmInfo, Expands, Guarantee, Line, OwnMemory};
use crate::Setting;
use crate::search::Status;
use crate::search::context::GridContext;
use crate::search::observer::{Observer, Task};
use crate::{End, Rect};

pub(super) const INFO: AlgorithmInfo = AlgorithmInfo {
    algorithm: Algorithm::Rectangles,
    name: "rectangles",
    title: "Rectangles",
    summary: "Closes each obstacle into a rectangle and walks round it, with no frontier at all.",
    guarantee: Guarantee::SomePath,
    settings: &[Setting::Lazy],
    pseudocode: &[
        (Line::Begin, "close obstacles into rectangles"),
        (Line::Other, "from each end to the other:"),
        (Line::Walk, "  step toward the top waypoint"),
        (Line::Loop, "  if a rectangle is in the way:"),
        (Line::Open, "    if it holds an end: open it,"),
        (Line::Other, "      and stack its door"),
        (Line::Detour, "    else: take the shorter way"),
        (Line::Join, "keep each walk's best stretches"),
    ],
    prepare: |layer, options| _ = (!options.lazy).then(|| layer.cover()),
    expands: Expands::Nothing,
    ..AlgorithmInfo::PLAIN_RULES
};

#[derive(Clone, Debug, Default)]
pub(crate) struct Walker {
    /// Where the unit may not stand, besides walls. The walker learns of each on contact.
    pub(crate) moving: Vec<Rect>,
    /// From the start, and from the goal.
    walks: [Walk; 2],
    /// The rectangles that contact has shown.
    met: Vec<Rect>,
}

#[cfg_attr(target_family = "wasm", inline(never))]
pub(super) fn search(
    context: &mut GridContext,
    own: &mut OwnMemory,
    observer: &mut impl Observer,
) -> Status {
    own.walker.run(context, observer)
}

impl Walker {
    fn run(&mut self, context: &mut GridContext, observer: &mut impl Observer) -> Status {
        let (layer, query) = (context.layer, context.query);
        let cover = (!query.options.lazy).then(|| layer.cover());
        if context.is_fresh {
            self.met.clear();
            self.walks[0].begin(query.start, query.goal, context.layout().bounds());
            self.walks[1].begin(query.goal, query.start, context.layout().bounds());
        }
        if context.stop_at.is_some() {
            let cells = &self.walks[0].cells;
            let nearest =
                (0..cells.len()).min_by_key(|&index| cells[index].distance_squared(query.goal));
            join::join(&layer.table, [&cells[..=nearest.unwrap_or_default()]; 2], context.memory);
            return context.deliver();
        } else if self.moving.iter().any(|block| block.contains(query.goal)) {
            return Status::GaveUp;
        }
        let mut obstacles =
            Obstacles { table: &layer.table, cover, moving: &self.moving, met: &mut self.met };
        for (walk, from) in self.walks.iter_mut().zip([End::Start, End::Goal]) {
            while walk.is_under_way() && context.steps > 0 {
                context.steps -= 1;
                let before = context.memory.nodes.expanded;
                let (stride, kept) = walk.step(&mut obstacles, context.memory);
                let cells = &walk.cells[kept..];
                context.memory.nodes.expanded += cells.len() as u64;
                observer.worked(
                    Task::Walk { from, stride, kept, cells },
                    context.memory.nodes.expanded - before,
                );
            }
        }
        if context.steps == 0 {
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
        join::join(&layer.table, [first, back.unwrap_or(first)], context.memory);
        observer.worked(Task::Join, 0);
        context.deliver()
    }
}
