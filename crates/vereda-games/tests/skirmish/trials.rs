use vereda::{Choice, Fault, Generator, Recipe, Rejection};

use super::*;

/// Each fault's position is worked out here from the claim and the map alone.
#[test]
fn the_server_accepts_honest_walks_and_finds_each_cheat_where_it_begins() {
    let mut caught = [0; 5];
    for (generator, seed) in
        Generator::all().flat_map(|generator| (0..6).map(move |seed| (generator, seed)))
    {
        let grid = Recipe::new(generator, 45, 31, seed).generate().unwrap();
        let ends = grid.suggest_ends().unwrap().into();
        let judge = |cheat, gap| {
            let trial = Trial::new(&grid, ends, cheat, gap).unwrap();
            (trial.rejection, trial)
        };
        for gap in [1, 2, 7, 1000] {
            assert_eq!(judge(Cheat::None, gap).0, None);
        }
        for (cheat, gap) in Cheat::all().skip(1).flat_map(|cheat| [(cheat, 1), (cheat, 5)]) {
            let (verdict, Trial { route, claim, walk, .. }) = judge(cheat, gap);
            let first = |fault, is_faulty: &dyn Fn(usize) -> bool| {
                (1..claim.positions.len())
                    .find(|&index| is_faulty(index))
                    .map(|index| Rejection { fault, index })
            };
            let cell = |index: usize| claim.positions[index].1;
            let expected = match (cheat, gap) {
                (Cheat::Time, _) => first(Fault::Time, &|index| {
                    claim.positions[index].0 < claim.positions[index - 1].0
                }),
                (Cheat::Speed, _) => first(Fault::Speed, &|index| index * gap > walk.len() / 2),
                (Cheat::Route, 1) => {
                    first(Fault::Route, &|index| route.get(index) != Some(&cell(index)))
                }
                (Cheat::Wall, _) => {
                    first(Fault::Wall, &|index| grid.get(cell(index)) == Some(WALL))
                }
                // Checkpoints may skip the very place, but any that is off the route gives the cheat away.
                _ => {
                    assert!(
                        verdict.is_some()
                            || claim.positions.iter().all(|(_, cell)| route.contains(cell))
                    );
                    continue;
                }
            };
            assert_eq!(verdict, expected, "{generator:?} {seed} {cheat:?} {gap}");
            caught[cheat as usize] += u32::from(verdict.is_some());
        }
    }
    assert!(caught[1..].iter().all(|&count| count > 20), "{caught:?}");
}
