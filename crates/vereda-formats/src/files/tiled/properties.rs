//! What the custom properties of a tile, a layer or an object say of moving through it.

use super::element::Element;
use crate::Meaning;

const WALL_IF_TRUE: [&str; 14] = [
    "collides",
    "collide",
    "collision",
    "collisions",
    "collidable",
    "collider",
    "solid",
    "block",
    "blocks",
    "blocked",
    "blocking",
    "wall",
    "obstacle",
    "impassable",
];
const WALL_IF_FALSE: [&str; 3] = ["walkable", "passable", "traversable"];
const COSTS: [&str; 3] = ["cost", "movecost", "movementcost"];

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Passage {
    #[default]
    Unstated,
    /// None if the property is not a cost that ground can have.
    Cost(Option<f64>),
    Wall,
}

impl Passage {
    pub(super) fn of(element: &Element) -> Self {
        let mut passage = Self::Unstated;
        for property in element.all("properties").flat_map(|list| list.all("property")) {
            let name = property.get("name").to_lowercase().replace(['_', '-', ' '], "");
            let name = name.strip_prefix("is").unwrap_or(&name);
            let value = property.get("value").trim().to_lowercase();
            // Properties once had no types, and one with no value was a flag.
            let is_true = matches!(&*value, "true" | "1" | "yes")
                || (value.is_empty() && property.get("type").is_empty());
            let is_false = matches!(&*value, "false" | "0" | "no");
            if (is_true && WALL_IF_TRUE.contains(&name))
                || (is_false && WALL_IF_FALSE.contains(&name))
            {
                return Self::Wall;
            } else if COSTS.contains(&name) {
                passage =
                    Self::Cost(value.parse().ok().filter(|&cost| Meaning::ground(cost).is_some()));
            }
        }
        passage
    }

    /// Higher for the tile that decides its cell.
    pub(super) fn rank(self) -> u8 {
        match self {
            Self::Unstated => 0,
            Self::Cost(_) => 1,
            Self::Wall => 2,
        }
    }
}
