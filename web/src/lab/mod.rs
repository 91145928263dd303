//! Lab: experiments that answer "which is better, and is the difference real?"

mod results;
mod settings;
#[cfg(test)]
mod tests;
mod view;

use vereda::{Choice, choices};
use vereda_formats::link::LinkError;
use vereda_lab::{Experiment, Report, Roles, Sample, Searches, Study, Tournament};

use crate::shell::playback::Transport;
use crate::shell::{Binding, Layout, Mode, Opening, Snapshots, Store};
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
    /// The worker has failed, or been given another job.
    Halt,
    ShowTable(usize, bool),
    Undo,
    Redo,
}

pub struct Lab {
    /// By subject, so that each keeps its results while another is shown.
    studies: [Study; 3],
    subject: Subject,
    report: Report,
    /// The number of the run that should be under way. The view starts a worker for each new one.
    run: Option<u32>,
    runs: u32,
    /// The charts that are shown as tables.
    tabled: Vec<usize>,
    history: Snapshots,
    /// Counts the changes that a link would show.
    changes: u64,
}

impl Lab {
    fn study(&self) -> &Study {
        &self.studies[self.subject as usize]
    }

    fn searches(&self) -> Option<&Searches> {
        if let Experiment::Searches(searches) = &self.studies[0].experiment {
            Some(searches)
        } else {
            None
        }
    }

    fn is_done(&self) -> bool {
        self.study().samples.len() == self.study().experiment.trials()
    }

    fn start(&mut self) {
        self.runs += 1;
        self.run = Some(self.runs);
    }

    fn refresh(&mut self) {
        self.report = self.study().report();
        self.changes += 1;
    }

    /// A study with no results runs by itself.
    fn turn_to(&mut self, subject: Subject) {
        (self.subject, self.run) = (subject, None);
        if self.study().samples.is_empty() {
            self.start();
        }
        self.refresh();
    }

    fn show(&mut self, study: Study) {
        let subject = match study.experiment {
            Experiment::Searches(_) => Subject::Searches,
            Experiment::Tournament(_) => Subject::Tournament,
            Experiment::Roles(_) => Subject::Roles,
        };
        self.studies[subject as usize] = study;
        self.turn_to(subject);
    }

    /// Undo brings back the results that this drops.
    fn set(&mut self, experiment: Experiment) -> Result<(), String> {
        experiment.check().map_err(|error| error.to_string())?;
        if matches!(experiment, Experiment::Searches(_)) {
            self.subject = Subject::Searches;
        }
        self.history.push(self.to_link());
        self.show(experiment.into());
        Ok(())
    }

    fn open(&mut self, content: Content) -> Result<(), String> {
        let Some(mut searches) = self.searches().cloned() else { return Ok(()) };
        match content {
            Content::Map { grid, .. } => {
                (searches.grid, searches.scenario) =
                    (grid.unpack().map_err(|error| error.to_string())?, Vec::new());
            }
            Content::Scenario(rows) => {
                searches.scenario =
                    rows.iter().map(|row| [row.start.into(), row.goal.into()]).collect();
            }
            Content::Kinds(_) => return Ok(()),
        }
        self.set(Experiment::Searches(searches))
    }
}

impl Mode for Lab {
    const NAME: &str = vereda_lab::MODE;
    const KEYS: &[Binding<Action>] = &[
        Binding::new(&["Space"], "Run or cancel", |_| Action::Toggle),
        Binding::new(&["1", "2", "3"], "The experiments, in order", |key| {
            Action::Show(Subject::all().nth(key).unwrap_or(Subject::Searches))
        }),
        Binding::new(&["Ctrl+Z"], "Undo a change, and get its results back", |_| Action::Undo),
        Binding::new(&["Ctrl+Y", "Ctrl+Shift+Z"], "Redo", |_| Action::Redo),
    ];
    const TRANSPORT: Option<fn(Transport) -> Action> = None;

    type Action = Action;

    fn new(_: Opening) -> Self {
        let searches =
            Searches::on(Searches::OPENING_MAP.generate().expect("a test runs on this map"));
        let experiments = [
            Experiment::Searches(searches),
            Experiment::Tournament(Tournament::default()),
            Experiment::Roles(Roles::default()),
        ];
        let mut lab = Self {
            studies: experiments.map(Study::from),
            subject: Subject::Searches,
            report: Report::default(),
            run: None,
            runs: 0,
            tabled: Vec::new(),
            history: Snapshots::default(),
            changes: 0,
        };
        lab.turn_to(Subject::Searches);
        lab
    }

    fn apply(&mut self, action: Action) -> Result<(), String> {
        match action {
            Action::Show(subject) if subject != self.subject => self.turn_to(subject),
            Action::Set(experiment) => self.set(*experiment)?,
            Action::Open(content) => self.open(content)?,
            Action::Toggle if self.run.is_none() && self.is_done() => {
                self.set(self.study().experiment.clone())?;
            }
            Action::Toggle if self.run.is_none() => self.start(),
            Action::Toggle | Action::Halt => self.run = None,
            Action::Clear => {
                self.set(self.study().experiment.clone())?;
                self.run = None;
            }
            Action::Add(run, samples) if Some(run) == self.run => {
                self.studies[self.subject as usize].samples.extend(samples);
                self.run = self.run.filter(|_| !self.is_done());
                self.refresh();
            }
            Action::Add(..) | Action::Show(_) => {}
            Action::ShowTable(chart, is_table) => {
                self.tabled.retain(|&other| other != chart);
                self.tabled.extend(is_table.then_some(chart));
            }
            Action::Undo | Action::Redo => {
                Snapshots::travel(self, |mode| &mut mode.history, matches!(action, Action::Undo))?;
            }
        }
        Ok(())
    }

    // The worker does the work, and nothing plays.
    fn work(&mut self, _: &dyn Fn() -> bool) {}

    fn tick(&mut self, _: f64) {}

    fn is_moving(&self) -> bool {
        false
    }

    fn revision(&self) -> (u64, u64) {
        (self.changes, 0)
    }

    fn to_link(&self) -> String {
        self.study().to_link()
    }

    fn open_link(&mut self, link: &str) -> Result<(), LinkError> {
        Study::from_link(link).map(|study| self.show(study))
    }

    fn take(content: Content) -> Option<Action> {
        (!matches!(content, Content::Kinds(_))).then_some(Action::Open(content))
    }

    fn map_size(&self) -> (i32, i32) {
        self.searches().map_or((0, 0), |searches| {
            (searches.grid.width() as i32, searches.grid.height() as i32)
        })
    }

    fn view(&self, store: &'static Store<Self>) -> Layout {
        view::layout(self, store)
    }
}
