use vereda::{Choice, Fault};

use super::*;

#[test]
fn each_cheat_is_named_and_the_verdict_never_changes_once_given() {
    let mut check = Check::new(Opening::default());
    let faults =
        [None, Some(Fault::Wall), Some(Fault::Speed), Some(Fault::Route), Some(Fault::Time)];
    for (seed, is_sparse) in (walk::FIRST_SEED..20).flat_map(|seed| [(seed, true), (seed, false)]) {
        for (cheat, fault) in Cheat::all().zip(faults) {
            check.show(Walk::generate(seed, cheat, is_sparse).unwrap().into());
            let last = check.verdict();
            assert!(
                last.map(|rejection| rejection.fault) == fault
                    || (seed > walk::FIRST_SEED && last.is_none()),
                "{seed} {cheat:?} {last:?}"
            );
            let mut verdicts: Vec<_> = (0..=check.walk.length())
                .map(|tick| {
                    check.tick = tick;
                    check.verdict()
                })
                .collect();
            verdicts.dedup();
            assert!(verdicts == [None] || verdicts == [None, last]);
        }
    }
}

#[test]
fn its_golden_link_and_a_first_release_link_of_skirmish_open() {
    let in_skirmish =
        crate::skirmish::Skirmish::sequel(include_str!("sample-link-skirmish.txt")).unwrap();
    for link in [include_str!("sample-link.txt"), &in_skirmish] {
        let mut check = Check::new(Opening::default());
        check.open_link(link).unwrap();
        assert_eq!(
            (check.walk.cheat, check.walk.is_sparse, check.tick),
            (Cheat::Speed, false, 250)
        );
        assert_eq!(check.verdict().map(|rejection| rejection.fault), Some(Fault::Speed));
    }
}

#[test]
fn random_actions_break_nothing() {
    use crate::monkey::{any, gestures, play};
    let own = |_: &Check, random: &mut vereda::Random| match random.below(40) {
        0 => vec![Action::NewMap(random.bits())],
        1 => vec![Action::SetCheat(any(random))],
        2 => vec![Action::SetSparse(random.chance(50))],
        3..8 => gestures(random).into_iter().map(Action::Gesture).collect(),
        _ => Vec::new(),
    };
    play(own, |check, pen| picture::draw(pen, check, &vereda_picture::Palette::LIGHT));
}
