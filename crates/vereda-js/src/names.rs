//! A name crosses the boundary as its place in one of the lists of `js/names.ts`.

use vereda::{Choice, Guarantee, Status};
use wasm_bindgen::JsError;

const STATUSES: [Status; 5] =
    [Status::Searching, Status::Found, Status::Nearest, Status::NoPath, Status::GaveUp];

pub fn choice_at<T: Choice>(place: usize) -> Result<T, JsError> {
    T::all().nth(place).ok_or_else(|| JsError::new("the setting is not in its list"))
}

pub fn place_of_choice<T: Choice>(choice: T) -> usize {
    T::all().take_while(|&other| other != choice).count()
}

pub fn place_of_status(status: Status) -> usize {
    STATUSES.iter().take_while(|&&other| other != status).count()
}

pub fn place_of_guarantee(guarantee: Guarantee) -> usize {
    match guarantee {
        Guarantee::Shortest => 0,
        Guarantee::Within(_) => 1,
        Guarantee::AnyAngle => 2,
        Guarantee::FewestSteps => 3,
        Guarantee::NearShortest => 4,
        // Every guarantee includes that of `SomePath`.
        _ => 5,
    }
}

#[cfg(test)]
mod tests {
    use vereda::{Algorithm, Corners, Fault, Heuristic, Moves};

    use super::*;

    fn listed(list: &str) -> Vec<&'static str> {
        let source = include_str!("../js/names.ts");
        let (_, rest) = source.split_once(&format!("const {list} = Object.freeze([")).unwrap();
        let items = rest.split_once(']').unwrap().0.split(',');
        items.map(|item| item.trim().trim_matches('"')).filter(|item| !item.is_empty()).collect()
    }

    fn names<T: Choice>() -> Vec<&'static str> {
        T::all().map(T::name).collect()
    }

    #[test]
    fn typescript_lists_the_names_of_the_core_in_order() {
        assert_eq!(listed("algorithms"), names::<Algorithm>());
        assert_eq!(listed("heuristics"), names::<Heuristic>());
        assert_eq!(listed("moveCounts"), names::<Moves>());
        assert_eq!(listed("cornerRules"), names::<Corners>());
        assert_eq!(listed("faults"), names::<Fault>());
        assert_eq!(listed("statuses"), STATUSES.map(Status::name));
    }
}
