use vereda_lab::{Bench, Clock};

use super::*;
use crate::shell::Document;

/// What the worker would send for the next few trials.
fn samples(lab: &Lab, count: usize) -> Action {
    let (Study { experiment, samples }, mut bench) = (lab.study(), Bench::new(Clock::system()));
    let trials = (samples.len()..experiment.trials()).take(count);
    Action::Add(
        lab.run().unwrap(),
        trials.map(|trial| experiment.run(trial, &mut bench).unwrap()).collect(),
    )
}

impl Document<Lab> {
    fn measure(&mut self, count: usize) {
        self.act(samples(self, count));
    }
}

#[test]
fn a_cancelled_run_keeps_its_results_and_takes_no_late_ones() {
    let mut lab = Document::new(Lab::new(Opening::default()));
    lab.measure(5);
    let late = samples(&lab, 2);
    for action in [Action::Toggle, late.clone(), Action::Toggle, late] {
        lab.apply(action).unwrap();
    }
    assert_eq!((lab.study().samples.len(), lab.run().is_some()), (5, true));
}

#[test]
fn a_change_runs_afresh_and_undo_brings_the_results_back() {
    let mut lab = Document::new(Lab::new(Opening::default()));
    let roles = |games| {
        Action::Set(Experiment::Roles(Roles { sizes: vec![120], games, ..Roles::default() }).into())
    };
    for action in [Action::Show(Subject::Roles), roles(1)] {
        lab.apply(action).unwrap();
    }
    lab.measure(3);
    let link = lab.to_link();
    assert!(lab.run().is_none() && lab.apply(roles(0)).is_err() && lab.to_link() == link);
    lab.apply(roles(2)).unwrap();
    assert!(lab.run().is_some() && lab.study().samples.is_empty());
    lab.undo();
    assert_eq!((lab.to_link(), lab.run()), (link, None));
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
                let sample = lab.run().and_then(|run| {
                    Some(Action::Add(run, vec![experiment.run(samples.len(), &mut bench).ok()?]))
                });
                return vec![sample.unwrap_or(Action::Halt(0))];
            }
        };
        vec![Action::Set(experiment.into())]
    };
    let palette = &vereda_picture::Palette::LIGHT;
    play(own, |lab, _| {
        assert!(lab.report.charts.iter().all(|chart| !chart.svg(palette).contains("NaN")));
    });
}

#[test]
fn redo_brings_back_the_newer_run_and_a_reload_keeps_every_experiment() {
    let mut lab = Document::new(Lab::new(Opening::default()));
    lab.measure(2);
    let roles = Roles { sizes: vec![120], games: 1, ..Roles::default() };
    lab.act(Action::Set(Experiment::Roles(roles).into()));
    lab.measure(3);
    lab.act(Action::Toggle);
    lab.measure(1);
    let newer = lab.to_link();
    lab.act(Action::Show(Subject::Searches));
    lab.undo();
    assert_eq!((lab.subject, lab.study().samples.len()), (Subject::Roles, 3));
    lab.redo();
    assert_eq!(lab.to_link(), newer);

    let mut reloaded = Document::<Lab>::from_link(&newer);
    reloaded.open_extras(&lab.extras());
    reloaded.act(Action::Show(Subject::Searches));
    assert_eq!(reloaded.study().samples.len(), 2);
}
