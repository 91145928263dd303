//! The side panel: the turn, the selected piece and the two sides.

use vereda::Choice;
use vereda_games::board::{Candidate, PieceId, Side};
use yew::prelude::*;

use super::super::{Action, Board, explain};
use super::Store;
use crate::widgets::{Series, checkbox, labelled, line_chart, section, select, stressed, table};

/// More would push the rest of the panel about as the turns go by.
const MOST_EVENTS: usize = 4;

pub fn view(board: &Board, store: Store) -> Html {
    html! {
        <>
            { section("This turn", turn(board, store)) }
            { section("Piece", piece_list(board, store)) }
            { section("Sides", sides(board)) }
            { section("Show", html! {
                <div>
                    { checkbox("Threat zones, in each base’s colour", board.shows_zones, store.on(Action::ShowZones)) }
                    { checkbox("Who pursues whom", board.shows_pursuits, store.on(Action::ShowPursuits)) }
                </div>
            }) }
        </>
    }
}

fn turn(board: &Board, store: Store) -> Html {
    let events = board.events();
    let event = |(id, text): &(PieceId, String)| {
        let id = *id;
        html!(<li><button class="link" onclick={store.on(move |_| Action::Select(Some(id)))}>{ board.name(id) }</button>{ text }</li>)
    };
    let players = ["Neither: watch", "Light", "Dark"].map(AttrValue::from).into();
    let player = board.player.map_or(0, |side| side as usize + 1);
    let set_player =
        store.on(|index: usize| Action::SetPlayer(Side::BOTH.get(index.wrapping_sub(1)).copied()));
    let shown = if events.len() > MOST_EVENTS { MOST_EVENTS - 1 } else { events.len() };
    html! {
        <>
            <p class="headline">{ stressed(&board.headline()) }</p>
            <ul class="events" aria-label="Events">
                { for events[..shown].iter().map(event) }
                if shown < events.len() { <li>{ format!("and {} more", events.len() - shown) }</li> }
            </ul>
            { labelled("Your side", select("Your side".into(), players, player, set_player)) }
        </>
    }
}

fn piece_list(board: &Board, store: Store) -> Html {
    let mut pieces = board.selectable();
    pieces.extend(board.selected.filter(|id| !pieces.contains(id)));
    let chosen =
        pieces.iter().position(|&id| Some(id) == board.selected).map_or(0, |place| place + 1);
    let listed = pieces.iter().map(|&id| board.name(id).into());
    let names = ["None selected".into()].into_iter().chain(listed).collect();
    let choose =
        store.on(move |index: usize| Action::Select(pieces.get(index.wrapping_sub(1)).copied()));
    select("Piece".into(), names, chosen, choose)
}

pub fn picked(board: &Board, store: Store) -> Option<Html> {
    let id = board.selected?;
    Some(section(
        board.name(id),
        html!(<>{ board.commanded().map(|id| orders(board, store, id)) }{ mind(board, id) }</>),
    ))
}

fn mind(board: &Board, id: PieceId) -> Html {
    let piece = board.state().pieces[usize::from(id)];
    let decided = board.position().decision(id).filter(|_| piece.is_living());
    let Some((turns, decision)) = decided else {
        return html!(<p>{ stressed(&board.duty(id, piece.duty, piece.node)) }</p>);
    };
    let when = if turns > board.state().turn { "In the next turn" } else { "In this turn" };
    let row = |candidate: &Candidate| {
        let length = candidate.length.map_or_else(|| "–".to_owned(), |length| length.to_string());
        vec![candidate.node.to_string(), length, explain::verdict(decision, candidate)]
    };
    html! {
        <>
            <p>{ stressed(&format!("{} {when} {}", board.duty(id, decision.duty, decision.from), board.reason(decision))) }</p>
            if !decision.candidates.is_empty() {
                { table("Routes", &["Node", "Links", "Verdict"], decision.candidates.iter().map(row).collect()) }
            }
        </>
    }
}

fn orders(board: &Board, store: Store, id: PieceId) -> Html {
    let from = board.state().pieces[usize::from(id)].node;
    let given =
        board.position().orders.iter().find(|order| order.piece == id).map(|order| order.to);
    let order = |label: String, to| html!(<button aria-pressed={(to == given).to_string()} onclick={store.on(move |_| Action::Order(to))}>{ label }</button>);
    let moves = board
        .game()
        .lattice()
        .neighbours(from)
        .iter()
        .map(|&node| order(format!("To {node}"), Some(node)));
    html! {
        <div class="row" role="group" aria-label="Order">
            { for moves }{ order("Hold".to_owned(), Some(from)) }{ order("Follow its role".to_owned(), None) }
        </div>
    }
}

fn sides(board: &Board) -> Html {
    let series = Side::BOTH.map(|side| Series {
        name: side.title(),
        values: board.position().strengths.iter().map(|counts| counts[side as usize]).collect(),
    });
    html! {
        <>
            { table("Sides", &["Side", "Attack", "Defend", "Lost"], board.side_rows()) }
            { line_chart("Pieces over time", &series, board.replay.furthest()) }
        </>
    }
}
