//! A name crosses the boundary as its place in a list of `js/generated.ts` or `js/names.ts`.

use vereda::{Choice, Guarantee, Status};

const STATUSES: [Status; 5] =
    [Status::Searching, Status::Found, Status::Nearest, Status::NoPath, Status::GaveUp];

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
        Guarantee::ShortestAtAnyAngle => 6,
        // Every guarantee includes that of `SomePath`.
        _ => 5,
    }
}
