//! The page's frame: header, notices, and the current mode's layout.

use yew::prelude::*;

use super::modes::MODES;
use super::share::Share;
use super::{Layout, keys, question, shell};
use crate::widgets::{Menu, button, icon_button, icons};

pub struct App;

impl Component for App {
    /// Something changed.
    type Message = ();
    type Properties = ();

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, _: &Context<Self>) -> Html {
        if !shell().is_entered.get() {
            return Html::default();
        }
        let page = shell().page;
        let Layout { actions, body, footer, announcement } = page.view();
        html! {
            <>
                <header>
                    <h1>{ "Vereda" }</h1>
                    <nav aria-label="Modes">{ for MODES.iter().map(mode_link) }</nav>
                    <div class="actions">
                        { actions }
                        <Menu label="Keys" id={keys::HELP_BUTTON} class="quiet keys-button" face={html!("?")} content={|()| keys::help()} />
                        <Menu label="Share" class="primary" face={html!("Share")} content={|()| html!(<Share />)} />
                    </div>
                </header>
                <main class={page.name()}>
                    { body }
                    { notices() }
                    <p class="hidden" role="status" aria-live="polite">{ announcement }</p>
                </main>
                { footer }
            </>
        }
    }
}

fn mode_link(&(name, title): &(&str, &'static str)) -> Html {
    let is_current = name == shell().page.name();
    // The entry that Back returns to must hold the latest scene.
    let onclick = move |event: MouseEvent| {
        if is_current { event.prevent_default() } else { drop(shell().address.write()) }
    };
    html! {
        <a href={format!("#{name}")} aria-current={is_current.then_some("page")} {onclick}>{ title }</a>
    }
}

fn notices() -> Html {
    let cancel = |()| {
        shell().job.take();
        shell().changed();
    };
    html! {
        <div class="notices">
            if let Some(message) = &*shell().alert.borrow() {
                <div class="notice error">
                    <p role="alert">{ message }</p>
                    { icon_button("Dismiss", icons::CLOSE, true, (|()| shell().dismiss_alert()).into()) }
                </div>
            }
            { shell().question.borrow().as_ref().map(question::Asked::view) }
            if let Some(job) = shell().job.borrow().as_ref().filter(|job| !job.label.is_empty()) {
                <div class="notice late">
                    <progress aria-label={job.label.clone()} />
                    <p>{ &job.label }</p>
                    { button("Cancel", cancel.into()) }
                </div>
            }
        </div>
    }
}
