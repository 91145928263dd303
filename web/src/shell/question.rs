//! Asks how to read a file that can be read in several ways, with a preview of each.

use web_sys::File;
use yew::prelude::*;

use super::{files, shell};
use crate::widgets::{Dialog, icon_button, icons};
use crate::worker::{Answer, Question};

pub struct Asked {
    pub question: Question,
    pub files: Vec<File>,
    /// Whether the map is open already, read in the first way.
    pub is_open: bool,
}

impl Asked {
    pub fn view(&self) -> Html {
        let answer = |(index, Answer { title, reading, size, walls }): (usize, &Answer)| {
            let (sources, chosen) = (self.files.clone(), reading.clone());
            html! {
                <button aria-pressed={self.is_open.then_some(if index == 0 { "true" } else { "false" })}
                    onclick={move |_| files::read(sources.clone(), chosen.clone())}>
                    <svg viewBox={format!("0 0 {} {}", size.0, size.1)} aria-hidden="true"><path d={walls.clone()} /></svg>
                    { title }
                </button>
            }
        };
        let close = |()| {
            shell().question.take();
            shell().changed();
        };
        html! {
            <Dialog class="notice question" label="How to read the file">
                <p>{ &self.question.text }</p>
                { icon_button("Close", icons::CLOSE, true, close.into()) }
                <div>{ for self.question.answers.iter().enumerate().map(answer) }</div>
            </Dialog>
        }
    }
}
