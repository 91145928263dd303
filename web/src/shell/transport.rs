//! The bar that plays any mode's timeline.

use yew::prelude::*;

use super::Binding;
use super::playback::{Playback, Speed, Transport};
use crate::widgets::{Select, Slider, grouped, icon_button, icons};

pub const KEYS: &[Binding<Transport>] = &[
    Binding::new(&["Space"], "Play or pause", |_| Transport::Toggle),
    Binding::new(&["←", "→"], "Step back, forward", |key| {
        [Transport::Back, Transport::Forward][key]
    }),
    Binding::new(&[",", "."], "Step back, forward", |key| {
        [Transport::Back, Transport::Forward][key]
    }),
    Binding::new(&["Home", "End"], "Go to start, end", |key| {
        [Transport::Start, Transport::End][key]
    }),
    Binding::new(&["−", "+"], "Slower, faster", |key| {
        [Transport::Slower, Transport::Faster][key]
    }),
];

pub struct Timeline<'a> {
    /// What one step is called, in lower case.
    pub unit: &'static str,
    pub position: u32,
    pub length: u32,
    /// Whether `length` is only what is known so far.
    pub is_growing: bool,
    pub playback: &'a Playback,
}

impl Timeline<'_> {
    fn place(&self) -> String {
        let unit = self.unit[..1].to_ascii_uppercase() + &self.unit[1..];
        let (position, length) = (grouped(self.position.into()), grouped(self.length.into()));
        format!("{unit} {position} of {length}{}", if self.is_growing { "+" } else { "" })
    }

    fn speed_title(&self, speed: Speed) -> AttrValue {
        match speed {
            Speed::PerSecond(1) => format!("1 {}/s", self.unit),
            Speed::PerSecond(rate) => format!("{} {}s/s", grouped(rate.into()), self.unit),
            Speed::Whole(seconds) => format!("All in {seconds} s"),
        }
        .into()
    }

    /// The buttons stay enabled at the ends, so that the focus is not lost on reaching one.
    pub fn view(&self, on_command: &Callback<Transport>) -> Html {
        let button = |label, icon, command| {
            icon_button(label, icon, true, on_command.reform(move |()| command))
        };
        let speeds: Vec<_> =
            self.playback.speeds.iter().map(|&speed| self.speed_title(speed)).collect();
        html! {
            <footer>
                <div class="buttons">
                    { button("Go to start", icons::TO_START, Transport::Start) }
                    { button("Step back", icons::BACK, Transport::Back) }
                    <button class="primary play" onclick={on_command.reform(|_| Transport::Toggle)}>
                        { if self.playback.is_playing { "Pause" } else { "Play" } }
                    </button>
                    { button("Step forward", icons::FORWARD, Transport::Forward) }
                    { button("Go to end", icons::TO_END, Transport::End) }
                </div>
                <Slider label="Step" value={self.position} max={self.length} text={self.place()}
                    on_input={on_command.reform(Transport::Seek)} />
                <span class="place">{ self.place() }</span>
                <Select label="Speed" options={speeds} chosen={self.playback.speed}
                    on_choose={on_command.reform(Transport::Speed)} />
            </footer>
        }
    }
}
