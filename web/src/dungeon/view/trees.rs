//! The trees that ran, as indented lists.

use vereda::Choice;
use vereda_games::decide::behaviour::{Behaviour, Visit};
use vereda_games::decide::decision::Decision;
use vereda_games::decide::minimax::Branch;
use vereda_games::dungeon::Thought;
use vereda_games::dungeon::minds::Reason;
use vereda_games::dungeon::minds::behaviour_tree::{Leaf, TREE};
use vereda_games::dungeon::minds::decision_tree::{Tree, tree_of};
use vereda_games::dungeon::minds::lookahead::Ply;
use yew::prelude::*;

use super::super::{Action, Dungeon, explain};
use super::Store;
use crate::widgets::Slider;

/// How many layers of the best line are open at first.
const OPEN_LAYERS: usize = 2;

pub fn view(dungeon: &Dungeon, store: Store, thought: &Thought) -> Html {
    let mut rows = Vec::new();
    let (label, extra) = match &thought.reason {
        Reason::Greedy | Reason::Route => return Html::default(),
        Reason::Decision(taken, _) => {
            let is_blocked = explain::obstacle(thought).is_some();
            decisions(&mut rows, tree_of(thought.enemy.kind), "", Some(taken), 0, is_blocked);
            ("Decision tree", Html::default())
        }
        Reason::Behaviour(visits) => {
            let shown = dungeon.visits.map_or(visits.len(), |count| count.min(visits.len()));
            behaviours(&mut rows, &TREE, &visits[..shown], 0);
            let (text, on_input) = (
                format!("{shown} of {}", visits.len()),
                store.on(|count| Action::ShowVisits(count as usize)),
            );
            (
                "Behaviour tree",
                html!(<div class="field"><span aria-hidden="true">{ "Within the tick" }</span><Slider label="Within the tick" value={shown as u32} max={visits.len() as u32} {text} {on_input} /></div>),
            )
        }
        Reason::Lookahead(record) => {
            let opened = dungeon.branches.clone().unwrap_or_else(|| best_line(&record.tree));
            branches(&mut rows, store, &record.tree, &opened, 0);
            let note = "Enemies want high values and the hero low ones. Beside each move are α and β when its turn came; once α reaches β, the rest are cut.";
            ("Alpha-beta tree", html!(<p class="note">{ note }</p>))
        }
    };
    html!(<><ul class="tree" aria-label={label}>{ rows }</ul>{ extra }</>)
}

/// `class` says what became of the node.
fn row(depth: usize, class: &'static str, is_current: bool, content: Html) -> Html {
    html!(<li {class} style={format!("--depth:{depth}")} aria-current={is_current.then_some("step")}>{ content }</li>)
}

/// `taken` is the rest of the way down, if the enemy came through this node.
fn decisions(
    rows: &mut Vec<Html>,
    node: &Tree,
    answer: &str,
    taken: Option<&[usize]>,
    depth: usize,
    is_blocked: bool,
) {
    let title = match node {
        Decision::Act(deed) => deed.title(),
        Decision::YesNo(question, _) | Decision::Which(question, _) => question.title(),
    };
    let text = if answer.is_empty() { title.to_owned() } else { format!("{answer} → {title}") };
    let is_chosen = taken.is_some_and(<[_]>::is_empty);
    rows.push(row(
        depth,
        if taken.is_some() { "taken" } else { "" },
        is_chosen,
        html!(<>{ text }if is_chosen && is_blocked { <small>{ "blocked, so it waits" }</small> }</>),
    ));
    for (index, (answer, branch)) in
        (0..usize::MAX).map_while(|index| node.branch(index)).enumerate()
    {
        decisions(
            rows,
            branch,
            answer,
            taken.and_then(|taken| taken.strip_prefix(&[index])),
            depth + 1,
            is_blocked,
        );
    }
}

/// Nodes are numbered as the rows are.
fn behaviours(rows: &mut Vec<Html>, node: &Behaviour<Leaf>, visits: &[Visit], depth: usize) {
    let title = match node {
        Behaviour::Condition(leaf) | Behaviour::Action(leaf) => leaf.title(),
        Behaviour::Sequence(_) | Behaviour::ShuffledSequence(_) => "Sequence".to_owned(),
        Behaviour::Selector(_) | Behaviour::ShuffledSelector(_) => "Selector".to_owned(),
        Behaviour::RandomSelector(tries, _) => format!("Random selector, {tries} tries"),
    };
    let (class, status) =
        match visits.iter().rfind(|visit| visit.node == rows.len()).map(|visit| visit.succeeded) {
            None => ("", ""),
            Some(None) => ("taken", "running"),
            Some(Some(true)) => ("taken success", "success"),
            Some(Some(false)) => ("taken failure", "failure"),
        };
    let is_current = visits.last().is_some_and(|visit| visit.node == rows.len());
    rows.push(row(depth, class, is_current, html!(<>{ title }<small>{ status }</small></>)));
    for child in node.children() {
        behaviours(rows, child, visits, depth + 1);
    }
}

/// The first of the best moves in a layer.
fn best(layer: &[Branch<Ply>]) -> Option<usize> {
    let sign = if layer.first()?.chosen.by.id == 0 { 1 } else { -1 };
    (0..layer.len())
        .filter(|&index| layer[index].value.is_some())
        .min_by_key(|&index| layer[index].value.map(|value| sign * value))
}

fn best_line(mut layer: &[Branch<Ply>]) -> Vec<usize> {
    let next = || best(layer).inspect(|&index| layer = &layer[index].replies);
    std::iter::from_fn(next).take(OPEN_LAYERS).collect()
}

fn bound(value: i32) -> String {
    match value {
        i32::MIN => "−∞".to_owned(),
        i32::MAX => "∞".to_owned(),
        _ => value.to_string().replace('-', "−"),
    }
}

fn branches(
    rows: &mut Vec<Html>,
    store: Store,
    layer: &[Branch<Ply>],
    opened: &[usize],
    depth: usize,
) {
    for (index, Branch { chosen, bounds: (alpha, beta), value, replies }) in
        layer.iter().enumerate()
    {
        let is_open = opened.get(depth) == Some(&index);
        let title =
            format!("{} {}", explain::name(&chosen.by), explain::deed(&chosen.by, chosen.action));
        let figures = value.map_or("cut".to_owned(), |value| {
            let relation = match value {
                _ if replies.is_empty() => "",
                _ if value <= *alpha => "≤",
                _ if value >= *beta => "≥",
                _ => "",
            };
            format!("[{}, {}] {relation}{}", bound(*alpha), bound(*beta), bound(value))
        });
        let path: Vec<usize> =
            opened[..depth].iter().copied().chain((!is_open).then_some(index)).collect();
        let content = html! {
            <>
                if replies.is_empty() { <span>{ title }</span> } else {
                    <button aria-expanded={is_open.to_string()} onclick={store.on(move |_| Action::Open(path.clone()))}>{ title }</button>
                }
                <small>{ figures }</small>
            </>
        };
        rows.push(row(
            depth,
            if value.is_some() { "taken" } else { "cut" },
            best(layer) == Some(index),
            content,
        ));
        if is_open {
            branches(rows, store, replies, opened, depth + 1);
        }
    }
}
