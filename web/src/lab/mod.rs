//! Lab: experiments that answer "which is better, and is the difference real?"

mod results;
mod settings;
#[cfg(test)]
mod tests;
mod view;

use std::cell::OnceCell;
use std::rc::Rc;

use vereda::{Choice, Grid, choices};
use vereda_formats::link::LinkError;
use vereda_lab::{Experiment, Map, Report, Roles, Sample, Searches, Study, Tournament};

use crate::shell::playback::Transport;
use crate::shell::{Binding, Effect, Layout, Mode, Opening, Snapshot, Store, message};
use crate::worker::Content;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Searches,
    Tournament,
    Roles,
}

choices!(Subject {
    Searches => "searches", "Searches";
    Tournament => "dungeon", "Dungeon minds";
    Roles => "board", "Board roles";
});

#[derive(Clone, Debug)]
pub enum Action {
    Show(Subject),
    /// Other settings for the experiment shown, which then runs.
    Set(Box<Experiment>),
    Open(Content),
    /// Cancels, goes on, or runs a finished experiment again.
    Toggle,
    Clear,
    /// From the run with this number.
    Add(u32, Vec<Sample>),
    /// The run with this number has failed.
    Halt(u32),
    ShowTable(usize, bool),
}

/// One subject's experiment and results.
#[derive(Clone)]
pub struct Sheet {
    study: Study,
    /// Differs for each study that the user has set up.
    number: u32,
    /// Worked out when it is first wanted, since it holds the whole map.
    link: OnceCell<String>,
}

impl Sheet {
    fn link(&self) -> &str {
        self.link.get_or_init(|| self.study.to_link())
    }
}

impl Snapshot for [Rc<Sheet>; 3] {
    fn is_same(&self, other: &Self) -> bool {
        self.iter().zip(other).all(|(one, other)| one.number == other.number)
    }

    fn bytes(&self) -> usize {
        let share = |sheet: &Rc<Sheet>| {
            let cells = if let Experiment::Searches(searches) = &sheet.study.experiment {
                match &searches.map {
                    Map::Grid(grid) => grid.cells().len(),
                    Map::Mesh(link) => link.len(),
                }
            } else {
                0
            };
            (4 * cells + 200 * sheet.study.samples.len()) / Rc::strong_count(sheet)
        };
        self.iter().map(share).sum()
    }
}

pub struct Lab {
    /// By subject, so that each keeps its results while another is shown.
    sheets: [Rc<Sheet>; 3],
    /// By subject: the number of the run that should be under way. The view has a worker for each.
    runs: [Option<u32>; 3],
    /// The last number given to a sheet or a run.
    numbered: u32,
    subject: Subject,
    report: Report,
    /// The charts that are shown as tables.
    tabled: Vec<usize>,
    /// Counts the changes that a link would show.
    changes: u64,
}

fn subject_of(experiment: &Experiment) -> Subject {
    match experiment {
        Experiment::Searches(_) => Subject::Searches,
        Experiment::Tournament(_) => Subject::Tournament,
        Experiment::Roles(_) => Subject::Roles,
    }
}

fn is_done(study: &Study) -> bool {
    study.samples.len() == study.experiment.trials()
}

impl Lab {
    fn study(&self) -> &Study {
        &self.sheets[self.subject as usize].study
    }

    fn run(&self) -> Option<u32> {
        self.runs[self.subject as usize]
    }

    fn searches(&self) -> Option<&Searches> {
        if let Experiment::Searches(searches) = &self.sheets[0].study.experiment {
            Some(searches)
        } else {
            None
        }
    }

    fn start(&mut self) {
        self.numbered += 1;
        self.runs[self.subject as usize] = Some(self.numbered);
    }

    fn refresh(&mut self) {
        self.report = self.study().report();
        self.changes += 1;
    }

    /// A study with no results runs by itself.
    fn turn_to(&mut self, subject: Subject) {
        self.subject = subject;
        if self.study().samples.is_empty() && self.run().is_none() {
            self.start();
        }
        self.refresh();
    }

    /// Returns its subject.
    fn put(&mut self, study: Study) -> Subject {
        let subject = subject_of(&study.experiment);
        self.numbered += 1;
        self.sheets[subject as usize] =
            Sheet { study, number: self.numbered, link: OnceCell::new() }.into();
        self.runs[subject as usize] = None;
        subject
    }

    fn set(&mut self, experiment: Experiment) -> Result<(), String> {
        experiment.check().map_err(message)?;
        let subject = self.put(experiment.into());
        self.turn_to(subject);
        Ok(())
    }

    fn open(&mut self, Content { map, mesh, scenario, .. }: Content) -> Result<(), String> {
        let Some(mut searches) = self.searches().cloned() else { return Ok(()) };
        let Searches { queries, seed, .. } = searches;
        if let Some(link) = mesh {
            searches = Searches { queries, seed, ..Searches::on_mesh(&link) };
        } else if let Some(map) = map {
            map.check_plain("Lab")?;
            let mut fresh = Searches { queries, seed, ..Searches::on(map.scene.grid) };
            // The algorithms stay, as far as they suit the new map.
            searches.algorithms.retain(|&algorithm| fresh.offers(algorithm));
            if !searches.algorithms.is_empty() {
                fresh.algorithms = searches.algorithms;
            }
            searches = fresh;
        } else if searches.grid().is_none() {
            return Err("Here a scenario is for a grid. For a mesh, give it to `vereda lab searches --scen`".into());
        }
        let ends = |row: &crate::worker::Query| {
            [row.start, row.goal].map(|end| vereda::Point::from(end).into())
        };
        searches.scenario = scenario.iter().flatten().map(ends).collect();
        self.set(Experiment::Searches(searches))
    }

    fn add(&mut self, subject: usize, samples: Vec<Sample>) {
        let sheet = Rc::make_mut(&mut self.sheets[subject]);
        sheet.study.samples.extend(samples);
        sheet.link.take();
        self.runs[subject].take_if(|_| is_done(&sheet.study));
        self.refresh();
    }
}

impl Mode for Lab {
    const NAME: &str = vereda_lab::MODE;
    const KEYS: &[Binding<Action>] = &[
        Binding::new(&["Space"], "Run or cancel", |_| Action::Toggle),
        Binding::new(&["1", "2", "3"], "The experiments, in order", |key| {
            Action::Show(Subject::all().nth(key).unwrap_or(Subject::Searches))
        }),
    ];
    const TRANSPORT: Option<fn(Transport) -> Action> = None;
    const OPEN: Option<fn(Content) -> Action> = Some(Action::Open);

    type Action = Action;
    type Snapshot = [Rc<Sheet>; 3];

    fn new(_: Opening) -> Self {
        let searches =
            Searches::on(Searches::OPENING_MAP.generate().expect("a test runs on this map"));
        let experiments = [
            Experiment::Searches(searches),
            Experiment::Tournament(Tournament::default()),
            Experiment::Roles(Roles::default()),
        ];
        let mut lab = Self {
            sheets: experiments.map(|experiment| {
                Sheet { study: experiment.into(), number: 0, link: OnceCell::new() }.into()
            }),
            runs: [None; 3],
            numbered: 0,
            subject: Subject::Searches,
            report: Report::default(),
            tabled: Vec::new(),
            changes: 0,
        };
        lab.turn_to(Subject::Searches);
        lab
    }

    fn apply(&mut self, action: Action) -> Result<(), String> {
        match action {
            Action::Show(subject) if subject != self.subject => self.turn_to(subject),
            Action::Show(_) => {}
            Action::Set(experiment) => self.set(*experiment)?,
            Action::Open(content) => self.open(content)?,
            Action::Toggle if self.run().is_some() => self.runs[self.subject as usize] = None,
            Action::Toggle if is_done(self.study()) => self.set(self.study().experiment.clone())?,
            Action::Toggle => self.start(),
            Action::Clear => {
                self.put(self.study().experiment.clone().into());
                self.refresh();
            }
            Action::Add(run, samples) => {
                if let Some(subject) = self.runs.iter().position(|&other| other == Some(run)) {
                    self.add(subject, samples);
                }
            }
            Action::Halt(run) => {
                self.runs = self.runs.map(|other| other.filter(|&other| other != run));
            }
            Action::ShowTable(chart, is_table) => {
                self.tabled.retain(|&other| other != chart);
                self.tabled.extend(is_table.then_some(chart));
            }
        }
        Ok(())
    }

    fn effect(action: &Action) -> Effect {
        if matches!(action, Action::Open(_)) { Effect::NewScene } else { Effect::Other }
    }

    fn snapshot(&self) -> Self::Snapshot {
        self.sheets.clone()
    }

    /// Only the sheet that the user changed comes back. The others keep what they have found since.
    fn restore(&mut self, sheets: Self::Snapshot) {
        for (sheet, subject) in sheets.into_iter().zip(Subject::all()) {
            if sheet.number != self.sheets[subject as usize].number {
                self.sheets[subject as usize] = sheet;
                self.runs[subject as usize] = None;
                self.subject = subject;
                self.refresh();
            }
        }
    }

    fn revision(&self) -> (u64, u64) {
        (self.changes, 0)
    }

    fn to_link(&self) -> String {
        self.sheets[self.subject as usize].link().to_owned()
    }

    fn open_link(&mut self, link: &str) -> Result<(), LinkError> {
        let subject = self.put(Study::from_link(link)?);
        // The opening experiment began only because it was shown.
        if self.sheets[0].number == 0 && self.sheets[0].study.samples.is_empty() {
            self.runs[0] = None;
        }
        self.turn_to(subject);
        Ok(())
    }

    /// The links of the other subjects, where there is anything to lose.
    fn extras(&self) -> String {
        let others =
            self.sheets.iter().filter(|sheet| subject_of(&sheet.study.experiment) != self.subject);
        let touched = others.filter(|sheet| sheet.number > 0 || !sheet.study.samples.is_empty());
        touched.map(|sheet| sheet.link()).collect::<Vec<_>>().join(" ")
    }

    /// A subject that this page has worked on is newer than what the history holds.
    fn open_extras(&mut self, extras: &str) {
        for study in extras.split(' ').filter_map(|link| Study::from_link(link).ok()) {
            let sheet = &mut self.sheets[subject_of(&study.experiment) as usize];
            if sheet.number == 0 && sheet.study.samples.is_empty() {
                *sheet = Sheet { study, number: u32::MAX, link: OnceCell::new() }.into();
            }
        }
    }

    fn map(&self) -> Option<&Grid> {
        self.searches()?.grid()
    }

    fn view(&self, store: &'static Store<Self>) -> Layout {
        view::layout(self, store)
    }
}
