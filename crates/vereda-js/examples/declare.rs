//! Prints `js/generated.ts`: the core's names and each call's options, as TypeScript.

#[path = "../src/options/keys.rs"]
mod keys;

use keys::{Call, Extra, Key, literal};
use vereda::{Choice, Direction, Fault, Kind, Mesh, NamedGraph, Options, Setting, Value};

fn main() {
    println!("// Written by examples/declare.rs at each build.");
    println!("import type {{ Costs, Estimates, Name, Point }} from \"./types.js\";");
    for key in Call::Search.keys() {
        list(key, Call::Search);
    }
    list(Key::Extra(Extra::Algorithm), Call::GraphSearch);
    list(Key::Extra(Extra::Algorithm), Call::MeshSearch);
    constant("faults", "What `checkMoves` may find.", Fault::all().map(Choice::name));
    constant(
        "directions",
        "Clockwise from north, which is up.",
        Direction::all().map(Choice::name),
    );
    interface("Rules", "How a unit moves.", Call::Route);
    interface("UnitOptions", "How a unit moves, and how it sees the map.", Call::Unit);
    interface("Options", "The options of a query on a grid.", Call::Search);
    interface("CheckOptions", "The options of `checkMoves`.", Call::Check);
    interface("NewGraphOptions", "The options of a new graph.", Call::NewGraph);
    let on_graphs = "GraphOptions<Node extends Name = Name>";
    interface(on_graphs, "The options of a query on a graph.", Call::GraphSearch);
    interface("MeshOptions", "The options of a query on a mesh.", Call::MeshSearch);
    println!("/** @internal */\nexport const MAX_EDGE_COST = {:e};", NamedGraph::MAX_COST);
    println!("/** @internal */\nexport const MAX_COORDINATE = {:e};", Mesh::MAX_COORDINATE);
}

fn constant<'a>(name: &str, help: &str, names: impl Iterator<Item = &'a str>) {
    let items = names.map(literal).collect::<Vec<_>>().join(", ");
    println!("/** {help} */\nexport const {name} = Object.freeze([{items}] as const);");
}

/// The names that an option takes, if it takes names.
fn list(key: Key, call: Call) {
    if let Some(Kind::Names(names)) = key.kind(call) {
        let help = format!("The values of `{}`, in menu order.", String::from_iter(key.letters()));
        constant(&list_name(key, call), &help, names.iter().map(|&(name, _)| name));
    }
}

fn list_name(key: Key, call: Call) -> String {
    match call {
        Call::GraphSearch if key == Key::Extra(Extra::Algorithm) => "graphAlgorithms".into(),
        Call::MeshSearch => "meshAlgorithms".into(),
        _ => format!("{}s", String::from_iter(key.letters()).trim_end_matches('s')),
    }
}

fn interface(name: &str, help: &str, call: Call) {
    println!("/** {help} */\nexport interface {name} {{");
    for key in call.keys() {
        let help = match key {
            Key::Extra(extra) => extra.title().into(),
            Key::Setting(setting) => format!("{}{}", setting.help(), default(setting)),
        };
        let name = String::from_iter(key.letters());
        let field_type = field_type(key, call);
        println!("  /** {help} */");
        if key == Key::Extra(Extra::Speed) {
            println!("  {name}: {field_type};");
        } else {
            println!("  {name}?: {field_type} | undefined;");
        }
    }
    println!("}}");
}

fn field_type(key: Key, call: Call) -> String {
    match key.kind(call) {
        Some(Kind::Names(_)) => format!("(typeof {})[number]", list_name(key, call)),
        Some(Kind::Whole | Kind::Decimal) => "number".into(),
        Some(Kind::Switch) => "boolean".into(),
        None if key == Key::Extra(Extra::Costs) => "Costs".into(),
        None if key == Key::Extra(Extra::Avoid) => "readonly Point[]".into(),
        None => "Estimates<Node>".into(),
    }
}

fn default(setting: Setting) -> String {
    match setting.get(&Options::default()) {
        Value::Name(name) => format!(" Default {name:?}."),
        Value::Number(number) => format!(" Default {number}."),
        Value::Unset | Value::Switch(_) => String::new(),
    }
}
