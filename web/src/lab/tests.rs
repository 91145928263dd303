use vereda_lab::{Bench, Clock};

use super::*;

/// What the worker would send for the next few trials.
fn samples(lab: &Lab, count: usize) -> Action {
    let (Study { experiment, samples }, mut bench) = (lab.study(), Bench::new(Clock::system()));
    let trials = (samples.len()..experiment.trials()).take(count);
    Action::Add(
        lab.run.unwrap(),
        trials.map(|trial| experiment.run(trial, &mut bench).unwrap()).collect(),
    )
}

#[test]
fn a_cancelled_run_keeps_its_results_and_takes_no_late_ones() {
    let mut lab = Lab::new(Opening::default());
    lab.apply(samples(&lab, 5)).unwrap();
    let late = samples(&lab, 2);
    for action in [Action::Toggle, late.clone(), Action::Toggle, late] {
        lab.apply(action).unwrap();
    }
    assert_eq!((lab.study().samples.len(), lab.run.is_some()), (5, true));
}

#[test]
fn a_change_runs_afresh_and_undo_brings_the_results_back() {
    let mut lab = Lab::new(Opening::default());
    let roles = |games| {
        Action::Set(Experiment::Roles(Roles { sizes: vec![120], games, ..Roles::default() }).into())
    };
    for action in [Action::Show(Subject::Roles), roles(1)] {
        lab.apply(action).unwrap();
    }
    lab.apply(samples(&lab, 3)).unwrap();
    let link = lab.to_link();
    assert!(lab.run.is_none() && lab.apply(roles(0)).is_err() && lab.to_link() == link);
    lab.apply(roles(2)).unwrap();
    assert!(lab.run.is_some() && lab.study().samples.is_empty());
    lab.apply(Action::Undo).unwrap();
    assert_eq!((lab.to_link(), lab.run), (link, None));
}

#[test]
fn random_actions_break_nothing() {
    use crate::monkey::{any, play};
    let own = |lab: &Lab, random: &mut vereda::Random| {
        let grid = vereda::Recipe::new(any(random), 12, 9, random.bits()).generate().unwrap();
        let experiment = match random.below(12) {
            0 => Experiment::Searches(Searches {
                algorithms: vec![any(random), any(random)],
                queries: random.below(20),
                ..Searches::on(grid)
            }),
            1 => Experiment::Tournament(Tournament {
                minds: vec![any(random)],
                rooms: vec![2],
                enemies: vec![random.below(4)],
                ..Tournament::default()
            }),
            2 => Experiment::Roles(Roles {
                roles: vec![any(random)],
                sizes: vec![120],
                ..Roles::default()
            }),
            3 => return vec![Action::Clear],
            _ => {
                let (Study { experiment, samples }, mut bench) =
                    (lab.study(), Bench::new(Clock { batch: 0.001, ..Clock::system() }));
                let sample = lab.run.and_then(|run| {
                    Some(Action::Add(run, vec![experiment.run(samples.len(), &mut bench).ok()?]))
                });
                return vec![sample.unwrap_or(Action::Halt)];
            }
        };
        vec![Action::Set(experiment.into())]
    };
    let palette = &vereda_formats::picture::Palette::LIGHT;
    play(own, |lab, _| {
        assert!(lab.report.charts.iter().all(|chart| !chart.svg(palette).contains("NaN")));
    });
}
