//! Work that cannot be sliced runs in a worker, and so does the code that only such work needs:
//! none of it is downloaded before the first picture.

mod client;
mod jobs;
mod reading;

use js_sys::{Array, Uint8Array};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use vereda::Moves;
use vereda_formats::link::by_name;
use vereda_formats::{Feature, PackedGrid, Question, Reading, Scene};
use wasm_bindgen::JsCast;
use web_sys::{Blob, DedicatedWorkerGlobalScope, FileReaderSync, MessageEvent};

pub use client::{Running, run};

use crate::unit_kinds::WireKind;

/// The name of the file that holds what was pasted.
pub const PASTED: &str = "The pasted text";

#[derive(Serialize, Deserialize)]
pub enum Job {
    /// The files come beside the job.
    Read {
        names: Vec<String>,
        reading: Reading,
        /// Whether a map is only to be asked about.
        is_preview: bool,
        /// A scenario that comes without a map must be for this one, which may be from a file.
        shown: Option<PackedGrid>,
        shown_file: Option<String>,
    },
    Generate {
        generator: String,
        width: usize,
        height: usize,
        seed: u32,
        /// Tells whether the cells are hexes.
        #[serde(with = "by_name")]
        moves: Moves,
    },
    /// Makes the link of the example with this index.
    GraphExample(usize),
    /// Runs the trials that the study in this link has yet to run.
    Experiment { link: String },
    /// Makes a file of the scene that a link holds.
    Export { link: String, kind: Export },
    /// Makes a CSV file of these rows.
    Table(Vec<Vec<String>>),
}

#[derive(Serialize, Deserialize)]
pub enum Export {
    /// In the format with this name.
    Map(String),
    Picture {
        is_animated: bool,
        /// Whether cells show their places in the order of expansion.
        is_numbered: bool,
        is_dark: bool,
        origin: [f64; 2],
        scale: f64,
        size: [f64; 2],
    },
    /// A graph in Graphviz's language.
    Dot,
    /// Of this pane.
    Trace(usize),
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Read(Box<Found>),
    Link(String),
    /// Its bytes come beside the reply, which says what it leaves out.
    File(Option<String>),
    /// Some samples come beside the reply.
    Samples,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    Units,
    Map,
    Scenario,
    Graph,
    Mesh,
}

impl FileKind {
    pub fn noun(self) -> &'static str {
        ["unit file", "map", "scenario", "graph", "mesh"][self as usize]
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Found {
    /// Empty if a map's file is ambiguous.
    pub content: Content,
    /// How a map's symbols were read, or what is in doubt. Its table is only a preview.
    pub question: Option<Question>,
    /// What the user should be told.
    pub notes: Vec<String>,
}

impl From<Content> for Reply {
    fn from(content: Content) -> Self {
        Self::Read(Box::new(Found { content, ..Found::default() }))
    }
}

/// What some files hold between them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Content {
    pub units: Option<Vec<WireKind>>,
    pub map: Option<Box<OpenedMap>>,
    pub scenario: Option<Vec<Query>>,
    /// Each as the link of its scene.
    pub graph: Option<String>,
    pub mesh: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OpenedMap {
    /// A scene of the map and its ends.
    #[serde(serialize_with = "as_link", deserialize_with = "from_link")]
    pub scene: Scene,
    /// An RTS level's, if it is one.
    pub letters: Vec<u8>,
}

fn as_link<S: Serializer>(scene: &Scene, serializer: S) -> Result<S::Ok, S::Error> {
    scene.to_link().serialize(serializer)
}

fn from_link<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Scene, D::Error> {
    Scene::from_link(<&str>::deserialize(deserializer)?).map_err(serde::de::Error::custom)
}

impl OpenedMap {
    /// For a mode that knows only walls and terrain.
    pub fn check_plain(&self, mode: &str) -> Result<(), String> {
        Feature::check_plain(mode, &self.scene.grid, self.scene.rules().moves)
    }
}

impl Content {
    /// The first decides which mode opens it.
    pub fn kinds(&self) -> Vec<FileKind> {
        let units = self.units.as_ref().map(|_| FileKind::Units);
        let map = self.map.as_ref().map(|_| FileKind::Map);
        units
            .into_iter()
            .chain(map)
            .chain(self.graph.as_ref().map(|_| FileKind::Graph))
            .chain(self.mesh.as_ref().map(|_| FileKind::Mesh))
            .chain(self.scenario.as_ref().map(|_| FileKind::Scenario))
            .collect()
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Query {
    pub start: [i32; 2],
    pub goal: [i32; 2],
    /// The published length, if there is one.
    pub length: Option<f64>,
}

fn encode(message: &impl Serialize) -> Uint8Array {
    postcard::to_allocvec(message).unwrap_or_default()[..].into()
}

impl Job {
    /// The program that does it. One for all jobs would be twice the download that any needs.
    fn program(&self) -> &'static str {
        match self {
            Self::Read { .. } | Self::Generate { .. } | Self::GraphExample(_) => "worker",
            Self::Export { .. } | Self::Table(_) => "worker_export",
            Self::Experiment { .. } => "worker_lab",
        }
    }
}

/// Runs the worker that reads files and generates maps.
pub fn start_reader() {
    start(jobs::read);
}

/// Runs the worker that makes files.
pub fn start_exporter() {
    start(jobs::make_file);
}

/// Runs the worker that runs experiments.
pub fn start_experimenter() {
    start(jobs::experiment);
}

/// Says that the worker is ready, and then answers one job.
fn start(answerer: jobs::Answerer) {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let replier = scope.clone();
    gloo_events::EventListener::once(&scope, "message", move |event| {
        let parts: Array = event.unchecked_ref::<MessageEvent>().data().unchecked_into();
        let send = |reply: Result<Reply, String>, made: &[u8]| {
            let made = Uint8Array::from(made);
            replier
                .post_message_with_transfer(
                    &Array::of2(&encode(&reply), &made),
                    &Array::of1(&made.buffer()),
                )
                .ok();
        };
        let mut made = Vec::new();
        send(answer(answerer, &parts, &mut made, &|reply, made| send(Ok(reply), made)), &made);
    })
    .forget();
    scope.post_message(&wasm_bindgen::JsValue::NULL).ok();
}

fn answer(
    answerer: jobs::Answerer,
    parts: &Array,
    made: &mut Vec<u8>,
    send: jobs::Send,
) -> Result<Reply, String> {
    let job = postcard::from_bytes(&Uint8Array::new(&parts.get(0)).to_vec())
        .map_err(|_| "Vereda has been updated: reload the page")?;
    let read = |file: wasm_bindgen::JsValue| {
        let buffer = FileReaderSync::new()
            .and_then(|reader| reader.read_as_array_buffer(file.unchecked_ref::<Blob>()));
        buffer
            .map(|buffer| Uint8Array::new(&buffer).to_vec())
            .map_err(|_| "the browser could not read the file")
    };
    let files: Vec<_> = Array::from(&parts.get(1)).iter().map(read).collect::<Result<_, _>>()?;
    answerer(job, &files, made, send).map_err(|error| error.to_string())
}
