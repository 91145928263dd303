//! Arranges several panes of one map so that the map is as large as it can be.

use glam::{DVec2, dvec2};
use web_sys::Element;
use yew::prelude::*;

use super::SizeWatch;

/// What a pane takes beside its map: its margins and gap, and its bar too.
const FRAME: DVec2 = dvec2(26.0, 72.0);
/// A narrower pane has no room for its controls.
const LEAST_WIDTH: f64 = 150.0;
/// In a narrower pane, the summary of its settings takes a line of its own.
const ONE_LINE_WIDTH: f64 = 460.0;

#[derive(PartialEq, Properties)]
pub struct PanesProperties {
    pub count: usize,
    /// The map's width and height.
    pub world: DVec2,
    pub children: Html,
}

fn best_columns(count: usize, room: DVec2, world: DVec2) -> usize {
    let scale = |columns: usize| {
        let pane = room / dvec2(columns as f64, count.div_ceil(columns) as f64);
        ((pane - FRAME) / world).min_element()
    };
    // Of equals the last is taken, and fewer columns leave no hole in the last row.
    let fitting = (1..=count).rev().filter(|&columns| room.x / columns as f64 >= LEAST_WIDTH);
    fitting.max_by(|&one, &other| scale(one).total_cmp(&scale(other))).unwrap_or(1)
}

#[component]
pub fn Panes(&PanesProperties { count, world, ref children }: &PanesProperties) -> Html {
    let (element, room) = (use_node_ref(), use_state_eq(|| dvec2(900.0, 600.0)));
    let (watched, set_room) = (element.clone(), room.setter());
    use_effect_with((), move |()| {
        let watch = watched.cast::<Element>().and_then(|element| {
            let measured = element.clone();
            let measure = move || {
                set_room
                    .set(dvec2(measured.client_width().into(), measured.client_height().into()));
            };
            measure();
            SizeWatch::new(&element, measure)
        });
        || drop(watch)
    });
    let columns = best_columns(count, *room, world);
    let is_narrow = count > 1 && room.x / (columns as f64) < ONE_LINE_WIDTH;
    let class = classes!("panes", is_narrow.then_some("narrow"));
    html!(<div ref={element} {class} style={format!("--columns:{columns}")}>{ children }</div>)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_maps_are_stacked_and_tall_ones_stand_side_by_side() {
        let room = dvec2(1000.0, 620.0);
        assert_eq!(best_columns(2, room, dvec2(90.0, 20.0)), 1);
        assert_eq!(best_columns(2, room, dvec2(30.0, 30.0)), 2);
        assert_eq!(best_columns(3, dvec2(970.0, 370.0), dvec2(56.0, 31.0)), 3);
        assert_eq!(best_columns(4, dvec2(1040.0, 550.0), dvec2(32.0, 21.0)), 2);
        assert_eq!(best_columns(4, room, dvec2(56.0, 31.0)), 2);
    }
}
