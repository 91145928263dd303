//! The canvas that every mode draws on, with its pointer input.

mod camera;
mod canvas;
pub mod cells;
mod panes;
mod pointers;

use std::rc::Rc;

use glam::{DVec2, dvec2};
use gloo_events::{EventListener, EventListenerOptions};
use vereda_picture::Pen;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{HtmlCanvasElement, HtmlElement, ResizeObserver};
use yew::prelude::*;

pub use camera::{Camera, CameraMove};
use canvas::Canvas;
pub use panes::Panes;
use pointers::Pointers;
pub use pointers::{Button, Gesture};

use crate::shell::shell;

/// Draws the scene. It is given the stage's size in CSS pixels.
#[derive(Clone)]
pub struct Painter(Rc<PaintFn>);

type PaintFn = dyn Fn(&mut dyn Pen, DVec2);

impl Painter {
    pub fn new(paint: impl Fn(&mut dyn Pen, DVec2) + 'static) -> Self {
        Self(Rc::new(paint))
    }
}

/// A painter reads the store, so no two are known to draw the same.
impl PartialEq for Painter {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[derive(PartialEq, Properties)]
pub struct StageProperties {
    pub label: AttrValue,
    /// A CSS cursor.
    pub cursor: &'static str,
    pub painter: Painter,
    /// Without it, the stage is only a picture.
    #[prop_or_default]
    pub on_gesture: Option<Callback<Gesture>>,
    /// Whether it keeps its last picture for now.
    #[prop_or_default]
    pub is_held: bool,
    /// What lies over the canvas.
    #[prop_or_default]
    pub children: Html,
}

pub enum Message {
    Pointer(PointerEvent),
    Wheel(WheelEvent),
    Focus(bool),
    Resized,
}

pub struct Stage {
    element: NodeRef,
    canvas: Option<Canvas>,
    pointers: Pointers,
    /// The frame that was painted last.
    painted: Option<u32>,
    observer: Option<SizeWatch>,
    wheel: Option<EventListener>,
}

impl Stage {
    fn position(&self, event: &MouseEvent) -> DVec2 {
        let corner = self.element.cast::<HtmlElement>().map_or(DVec2::ZERO, |element| {
            let bounds = element.get_bounding_client_rect();
            dvec2(bounds.left(), bounds.top())
        });
        dvec2(event.client_x().into(), event.client_y().into()) - corner
    }

    fn pointer(&mut self, event: &PointerEvent) -> Vec<Gesture> {
        let (id, at) = (event.pointer_id(), self.position(event));
        match &*event.type_() {
            "pointerdown" => {
                // Only Tab gives a stage the focus, so that the arrows go on stepping after a click.
                if let Some(focused) = gloo_utils::document().active_element() {
                    focused.unchecked_into::<HtmlElement>().blur().ok();
                }
                self.element.cast::<HtmlElement>().map(|element| element.set_pointer_capture(id));
                let button = match event.button() {
                    0 => Button::Main,
                    2 => Button::Secondary,
                    _ => Button::Middle,
                };
                [
                    vec![Gesture::Finger(event.pointer_type() != "mouse")],
                    self.pointers.down(id, at, button),
                ]
                .concat()
            }
            "pointermove" => self.pointers.moved(id, at),
            "pointerup" => {
                shell().was_map_pressed.set(true);
                self.pointers.up(id, at)
            }
            "pointercancel" => self.pointers.cancel(),
            _ => vec![Gesture::Hover(None)],
        }
    }

    fn wheel(&self, event: &WheelEvent) -> Gesture {
        let pixels = event.delta_y() * if event.delta_mode() == 0 { 1.0 } else { 33.0 };
        // A pinch on a touchpad arrives as a wheel with Ctrl, in much smaller amounts.
        let amount = (pixels * if event.ctrl_key() { 0.01 } else { 0.002 }).clamp(-0.5, 0.5);
        Gesture::Zoom { at: self.position(event), factor: (2.0 - amount) / (2.0 + amount) }
    }

    fn attach(&mut self, context: &Context<Self>, element: HtmlCanvasElement) {
        let link = context.link().clone();
        // Yew's own wheel listener is passive, and could not stop the page from scrolling.
        let options = EventListenerOptions::enable_prevent_default();
        self.wheel = context.props().on_gesture.is_some().then(|| {
            EventListener::new_with_options(&element, "wheel", options, move |event| {
                event.prevent_default();
                link.send_message(Message::Wheel(event.clone().unchecked_into()));
            })
        });
        let link = context.link().clone();
        self.observer = SizeWatch::new(&element, move || link.send_message(Message::Resized));
        self.canvas = Canvas::new(element);
    }
}

impl Component for Stage {
    type Message = Message;
    type Properties = StageProperties;

    fn create(_: &Context<Self>) -> Self {
        Self {
            element: NodeRef::default(),
            canvas: None,
            pointers: Pointers::default(),
            painted: None,
            observer: None,
            wheel: None,
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let gestures = match message {
            Message::Pointer(event) => self.pointer(&event),
            Message::Wheel(event) => vec![self.wheel(&event)],
            Message::Focus(has_focus) => vec![Gesture::Focus(has_focus)],
            Message::Resized => {
                self.painted = None;
                self.canvas.iter_mut().map(|canvas| Gesture::Resize(canvas.measure())).collect()
            }
        };
        match &context.props().on_gesture {
            Some(on_gesture) => gestures.into_iter().for_each(|gesture| on_gesture.emit(gesture)),
            // A picture that has been resized must be painted again.
            None => shell().changed(),
        }
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        if context.props().on_gesture.is_none() {
            return html!(<div class="stage still"><canvas ref={&self.element} role="img" aria-label={&context.props().label} /></div>);
        }
        let pointer = context.link().callback(Message::Pointer);
        html! {
            <div class="stage">
                <canvas ref={&self.element} tabindex="0" role="application" aria-label={&context.props().label}
                    style={format!("cursor:{}", context.props().cursor)}
                    onpointerdown={&pointer} onpointermove={&pointer} onpointerup={&pointer}
                    onpointercancel={&pointer} onpointerleave={&pointer}
                    onfocus={context.link().callback(|_| Message::Focus(true))}
                    onblur={context.link().callback(|_| Message::Focus(false))}
                    onmousedown={|event: MouseEvent| event.prevent_default()}
                    oncontextmenu={|event: MouseEvent| event.prevent_default()} />
                { context.props().children.clone() }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        if is_first && let Some(element) = self.element.cast() {
            self.attach(context, element);
        } else if let Some(canvas) = &mut self.canvas
            && !context.props().is_held
            && self.painted.replace(shell().frames()) != self.painted
        {
            let size = canvas.clear();
            (context.props().painter.0)(canvas, size);
        }
    }
}

/// Calls back whenever an element's size changes, until it is dropped.
struct SizeWatch {
    observer: ResizeObserver,
    _resized: Closure<dyn Fn()>,
}

impl SizeWatch {
    fn new(element: &web_sys::Element, resized: impl Fn() + 'static) -> Option<Self> {
        let resized = Closure::<dyn Fn()>::new(resized);
        let observer = ResizeObserver::new(resized.as_ref().unchecked_ref()).ok()?;
        observer.observe(element);
        Some(Self { observer, _resized: resized })
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// The direction at an angle, of length 1.
#[expect(clippy::disallowed_methods, reason = "it is only drawn, so its last bits do not matter")]
pub fn direction(angle: f64) -> DVec2 {
    DVec2::from_angle(angle)
}
