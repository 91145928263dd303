//! The page's frame: the header, the notices, and the mode's parts arranged for the screen.

use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::modes::{self, MODES, ModeInfo};
use super::share::Share;
use super::{Code, Layout, deferred, keys, matches_media, menu_with_face, shell};
use crate::widgets::{icon_button, icons};

/// Whether there is no room below the map. The styles have the same two limits.
pub fn is_small_screen() -> bool {
    matches_media("(width < 860px), (height < 560px)")
}

#[derive(Default)]
pub struct App {
    /// Whether the panel, which on a phone is a sheet over the map's edge, has been pulled up.
    is_sheet_raised: bool,
    panel: NodeRef,
    had_pick: bool,
}

pub enum Message {
    Changed,
    ToggleSheet,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        self.is_sheet_raised ^= matches!(message, Message::ToggleSheet);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (shell, page) = (shell(), shell().page);
        if !shell.is_entered.get() {
            return Html::default();
        }
        let Layout { actions, tools, map, below, picked, panel, footer, announcement } =
            page.view();
        let (below, beside) =
            if is_small_screen() { (None, Some(below)) } else { (Some(below), None) };
        let menu = shell.menus.view();
        html! {
            <>
                <header>
                    <a class="skip" href="#map" onclick={skip_to_map}>{ "Skip to the map" }</a>
                    <h1>{ "Vereda" }</h1>
                    <nav aria-label="Modes">{ for MODES.iter().filter(|mode| mode.parent.is_none()).map(mode_link) }</nav>
                    <div class="undo">{ undo_buttons() }</div>
                    <div class="actions">
                        { actions }
                        { menu_with_face("Keys", "quiet keys-button", html!("?"), keys::help) }
                        { menu_with_face("Share", "primary", html!("Share"), || html!(<Share frame={super::shell().frames()} />)) }
                    </div>
                </header>
                <main class={page.name()} aria-busy={(!matches!(shell.code.get(), Code::Linked(_))).to_string()}>
                    if let Some(tools) = tools { <div class="rail">{ tools }</div> }
                    <div class="centre" tabindex="-1">{ map }{ below }</div>
                    <aside aria-label="Details" class={classes!(self.is_sheet_raised.then_some("raised"), picked.is_some().then_some("has-pick"))}>
                        <button class="handle" aria-label="More details" aria-expanded={self.is_sheet_raised.to_string()}
                            onclick={context.link().callback(|_| Message::ToggleSheet)}>{ icons::RAISE.view() }</button>
                        <div ref={&self.panel} class="panel">
                            if let Some(picked) = picked { <div class="picked">{ picked }</div> }
                            { panel }{ beside }
                        </div>
                    </aside>
                    <div class="notices">
                        if menu.is_none() { { shell.notices.view() } }
                        { deferred::question() }
                        { shell.jobs.view() }
                    </div>
                    <p class="hidden" role="status" aria-live="polite">{ shell.notices.news() }{ announcement }</p>
                    { menu }
                </main>
                { footer }
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let Some(panel) = self.panel.cast::<Element>() else { return };
        let has_pick =
            panel.first_element_child().is_some_and(|first| first.class_name() == "picked");
        // A press on the map may have picked something else, whose explanation must come into sight.
        if has_pick && (!self.had_pick || shell().was_map_pressed.take()) {
            panel.set_scroll_top(0);
        }
        self.had_pick = has_pick;
    }
}

#[expect(clippy::needless_pass_by_value, reason = "Yew passes events by value")]
fn skip_to_map(event: MouseEvent) {
    event.prevent_default();
    let find = |selector| gloo_utils::document().query_selector(selector).ok()?;
    if let Some(map) = find(".stage canvas").or_else(|| find(".centre")) {
        wasm_bindgen::JsCast::unchecked_into::<HtmlElement>(map).focus().ok();
    }
}

fn undo_buttons() -> Html {
    let [can_undo, can_redo] = shell().page.can_undo_and_redo();
    html! {
        <>
            { icon_button("Undo", icons::UNDO, can_undo, (|()| shell().page.undo_or_redo(true)).into()) }
            { icon_button("Redo", icons::REDO, can_redo, (|()| shell().page.undo_or_redo(false)).into()) }
        </>
    }
}

fn mode_link(&ModeInfo { name, title, .. }: &ModeInfo) -> Html {
    let current = modes::current();
    let is_current = name == current.name;
    // The entry that Back returns to must hold the latest scene.
    let onclick = move |event: MouseEvent| {
        if is_current { event.prevent_default() } else { shell().address.flush() }
    };
    let place =
        if is_current { Some("page") } else { (current.parent == Some(name)).then_some("true") };
    html!(<a href={format!("#{name}")} aria-current={place} {onclick}>{ title }</a>)
}
