//! The side panel. Each control changes one setting of a copy of the experiment.

use vereda::{Algorithm, Choice, Generator};
use vereda_games::board::Role;
use vereda_games::dungeon::Mind;
use vereda_lab::{Experiment, Roles, Searches, Tournament};
use yew::prelude::*;

use super::view::Store;
use super::{Action, Lab};
use crate::shell::{files, menu};
use crate::widgets::{NumberField, button, counted, form, note, section};
use crate::worker::Job;

/// Reaches one setting of an experiment of the right kind.
type Setting<T> = fn(&mut Experiment) -> Option<&mut T>;

macro_rules! setting {
    ($kind:ident.$field:ident) => {
        |experiment| {
            if let Experiment::$kind(settings) = experiment {
                Some(&mut settings.$field)
            } else {
                None
            }
        }
    };
}

fn change<T>(store: Store, setting: Setting<T>, edit: impl FnOnce(&mut T)) {
    let mut experiment = store.model().study().experiment.clone();
    if let Some(value) = setting(&mut experiment) {
        edit(value);
        store.dispatch(Action::Set(experiment.into()));
    }
}

fn number(store: Store, label: &'static str, value: u32, setting: Setting<u32>) -> Html {
    let on_change =
        Callback::from(move |typed: f64| change(store, setting, |value| *value = typed as u32));
    html!(<NumberField {label} value={Some(f64::from(value))} {on_change} />)
}

/// A switch for each of `offered`. One that is turned on goes to the end of the list.
fn switches<T: Copy + PartialEq + 'static>(
    store: Store,
    label: &'static str,
    offered: Vec<(T, String)>,
    chosen: &[T],
    setting: Setting<Vec<T>>,
) -> Html {
    let switch = |(value, title): (T, String)| {
        let is_on = chosen.contains(&value);
        let toggle = move |_| {
            change(store, setting, |list| {
                if is_on { list.retain(|&other| other != value) } else { list.push(value) }
            });
        };
        html!(<button aria-pressed={is_on.to_string()} disabled={is_on && chosen.len() == 1} onclick={toggle}>{ title }</button>)
    };
    section(
        label,
        html!(<div class="row switches" role="group" aria-label={label}>{ for offered.into_iter().map(switch) }</div>),
    )
}

fn named<T: Choice>() -> Vec<(T, String)> {
    T::all().map(|value| (value, value.title().to_owned())).collect()
}

/// The usual counts, and any others that a link has chosen.
fn counts(usual: &[u32], chosen: &[u32]) -> Vec<(u32, String)> {
    let counts: std::collections::BTreeSet<_> = usual.iter().chain(chosen).collect();
    counts.into_iter().map(|&count| (count, count.to_string())).collect()
}

pub fn view(lab: &Lab, store: Store) -> Html {
    match &lab.study().experiment {
        Experiment::Searches(searches) => searches_panel(searches, store),
        Experiment::Tournament(Tournament { minds, rooms, enemies, levels, seed }) => html! {
            <>
                { switches(store, "Minds", named::<Mind>(), minds, setting!(Tournament.minds)) }
                { switches(store, "Rooms", counts(&[2, 3, 4, 5, 6, 7, 8], rooms), rooms, setting!(Tournament.rooms)) }
                { switches(store, "Enemies", counts(&[5, 10, 15, 20, 25, 30, 35, 40, 45, 50], enemies), enemies, setting!(Tournament.enemies)) }
                { section("Trials", html! {
                    <>
                        { number(store, "Levels of a size", *levels, setting!(Tournament.levels)) }
                        { number(store, "Seed", *seed, setting!(Tournament.seed)) }
                        { note(format!("Every mind meets the same levels, and is compared with {}. Autoplay moves a hero who cannot die.", minds[0].title())) }
                    </>
                }) }
            </>
        },
        Experiment::Roles(Roles { roles, sizes, games, seed }) => html! {
            <>
                { switches(store, "Roles", named::<Role>(), roles, setting!(Roles.roles)) }
                { switches(store, "Nodes", counts(&[120, 180, 240, 300, 360, 420, 510], sizes), sizes, setting!(Roles.sizes)) }
                { section("Trials", html! {
                    <>
                        { number(store, "Games of a kind", *games, setting!(Roles.games)) }
                        { number(store, "Seed", *seed, setting!(Roles.seed)) }
                        { note("Each role meets each of the others on the same boards, and they change sides from game to game.") }
                    </>
                }) }
            </>
        },
    }
}

fn searches_panel(searches: &Searches, store: Store) -> Html {
    let Searches { algorithms, scenario, queries, seed, .. } = searches;
    let grid = searches.grid();
    let size =
        grid.map_or(Searches::OPENING_MAP.width, |grid| grid.width().max(grid.height())) as u32;
    let mut offered = named::<Algorithm>();
    offered.retain(|&(algorithm, _)| searches.offers(algorithm));
    let map = html! {
        <>
            <p>{ grid.map_or("A navigation mesh.".into(), |grid| format!("{} × {} cells.", grid.width(), grid.height())) }</p>
            <div class="row">{ menu("Generate", move || generators(size)) } if grid.is_some() { { files::picker("Open a scenario") } }</div>
        </>
    };
    let trials = html! {
        <>
            { number(store, "Queries", *queries, setting!(Searches.queries)) }
            if scenario.is_empty() {
                { number(store, "Seed", *seed, setting!(Searches.seed)) }
            } else {
                { note(format!("Taken evenly from a scenario of {}.", counted(scenario.len() as u64, "row"))) }
                <div class="row">{ button("Draw them at random", (move |()| change(store, setting!(Searches.scenario), Vec::clear)).into()) }</div>
            }
            { note(format!("Each is compared with {}. Times are this device's, and everything else follows from the seed.", algorithms[0].title())) }
        </>
    };
    html! {
        <>
            { switches(store, "Algorithms", offered, algorithms, setting!(Searches.algorithms)) }
            { section("Map", map) }
            { section("Trials", trials) }
            if algorithms[..] == [Algorithm::AStar, Algorithm::Hpa] {
                { section("A published result", note("In H. Carbajal Montesinos's thesis (PUCP), a simpler, hand-made hierarchy was up to 30 times faster than A* beyond 100 cells, took about a thirteenth of the memory, and made no difference under 10. The findings give the same three figures for ours.")) }
            }
        </>
    }
}

fn generators(size: u32) -> Html {
    let fields = html! {
        <>
            <NumberField label="Side" value={Some(f64::from(size))} />
            <NumberField label="Map seed" value={Some(1.0)} />
            <div class="choices">{ for Generator::all().map(|generator| html!(<button value={generator.name()}>{ generator.title() }</button>)) }</div>
        </>
    };
    form(fields, |form| {
        let side = form.whole("Side")? as usize;
        files::generate(&Job::Generate {
            generator: form.choice.clone(),
            width: side,
            height: side,
            seed: form.whole("Map seed")?,
            moves: vereda::Moves::default(),
        });
        Ok(())
    })
}
