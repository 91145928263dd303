//! The controls for a search's settings, which follow the core's list of them.

use vereda::{Choice, Heuristic, Kind, Options, Setting, Value};
use yew::prelude::*;

use crate::widgets::{NumberField, checkbox, labelled, select};

/// The control for one setting. `on_change` gets the options with its new value.
pub fn field(setting: Setting, options: Options, on_change: &Callback<Options>) -> Html {
    let with = move |value| {
        let mut changed = options;
        setting.set(&mut changed, value).ok();
        changed
    };
    let shown = Options {
        heuristic: Some(options.heuristic_in_force()),
        budget: options.budget_in_force(),
        ..options
    };
    let (label, value) = (setting.title(), setting.get(&shown));
    match setting.kind() {
        Kind::Names(mut names) => {
            names.retain(|&(name, _)| {
                let heuristic =
                    Heuristic::from_name(name).filter(|_| setting == Setting::Heuristic);
                heuristic.is_none_or(|heuristic| heuristic.suits(options.rules.moves))
            });
            let chosen =
                names.iter().position(|&(name, _)| value == Value::Name(name)).unwrap_or_default();
            let titles = names.iter().map(|&(_, title)| title.into()).collect();
            let choose = on_change.reform(move |index: usize| {
                // The usual heuristic is stored as no choice, so that it follows a change of moves.
                let changed = with(Value::Name(names[index].0));
                let usual = Options { heuristic: None, ..changed };
                if usual.heuristic_in_force() == changed.heuristic_in_force() {
                    usual
                } else {
                    changed
                }
            });
            labelled(label, select(label.into(), titles, chosen, choose))
        }
        Kind::Switch => checkbox(
            label,
            value == Value::Switch(true),
            on_change.reform(move |is_on| with(Value::Switch(is_on))),
        ),
        kind => {
            let value = if let Value::Number(number) = value { Some(number) } else { None };
            let on_clear = (setting.get(&Options::default()) == Value::Unset)
                .then(|| on_change.reform(move |()| with(Value::Unset)));
            let on_change = on_change.reform(move |number| with(Value::Number(number)));
            html!(<NumberField {label} {value} is_decimal={kind == Kind::Decimal} placeholder="none" {on_change} {on_clear} />)
        }
    }
}

/// A setting in a few words, for a pane's bar, unless it is the default that no one need be told of.
pub fn in_brief(setting: Setting, options: &Options) -> Option<String> {
    let is_told =
        options.algorithm.info().settings.contains(&setting) && !setting.is_default(options);
    Some(match (setting, setting.get(options)) {
        _ if !is_told => return None,
        (Setting::Heuristic | Setting::Cluster | Setting::Seed, _) | (_, Value::Unset) => {
            return None;
        }
        (Setting::Ties, _) => format!("ties {}", options.ties.title().to_ascii_lowercase()),
        (Setting::Repeats, _) => options.repeats.title().to_ascii_lowercase(),
        (Setting::Lazy, _) => "on contact".to_owned(),
        (Setting::GoalTest, _) => "goal test on generation".to_owned(),
        (_, Value::Number(number)) => format!("{} {number}", setting.name()),
        (_, Value::Name(name)) => format!("{} {name}", setting.name()),
        (_, Value::Switch(_)) => setting.name().to_owned(),
    })
}
