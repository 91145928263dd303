//! Prints `js/generated.ts`: the core's names and options, as TypeScript.

use std::ops::RangeInclusive;

use vereda::{
    Algorithm, Choice, Corners, Fault, Kind, Moves, NamedGraph, Options, Rules, Setting, Value,
};

fn main() {
    println!("// Written by examples/declare.rs at each build.");
    println!("// A name crosses into WebAssembly as its place in its list.");
    list("algorithms", "Every algorithm, in menu order.", Algorithm::all().map(quoted));
    let on_graphs = Algorithm::all().filter(|algorithm| !algorithm.needs_grid());
    list("graphAlgorithms", "The algorithms that search a graph.", on_graphs.map(quoted));
    list("moveCounts", "The values of `moves`.", Moves::all().map(|moves| moves.name().into()));
    list("cornerRules", "The values of `corners`.", Corners::all().map(quoted));
    list("faults", "What `checkMoves` may find.", Fault::all().map(quoted));
    for setting in Setting::all() {
        if let Kind::Names(names) = setting.kind() {
            let help = format!("The values of `{}`, in menu order.", key(setting));
            list(&list_name(setting), &help, names.iter().map(|(name, _)| format!("{name:?}")));
        }
    }
    interface("CommonSettings", "every space", |setting| !setting.needs_grid());
    interface("GridSettings", "a grid alone", Setting::needs_grid);
    println!("/** @internal */\nexport const declared = [");
    for setting in Setting::all() {
        let (key, needs_grid, values) = (key(setting), setting.needs_grid(), values(setting));
        println!("  {{ key: {key:?}, needsGrid: {needs_grid}, {values} }},");
    }
    println!("] as const;");
    println!("/** @internal */\nexport const MAX_SIZE = {};", Rules::MAX_SIZE);
    println!("/** @internal */\nexport const MAX_EDGE_COST = {:e};", NamedGraph::MAX_COST);
}

fn quoted(choice: impl Choice) -> String {
    format!("{:?}", choice.name())
}

fn list(name: &str, help: &str, items: impl Iterator<Item = String>) {
    let items = items.collect::<Vec<_>>().join(", ");
    println!("/** {help} */\nexport const {name} = Object.freeze([{items}] as const);");
}

fn interface(name: &str, spaces: &str, includes: fn(Setting) -> bool) {
    println!("/** The options of {spaces}. */\nexport interface {name} {{");
    for setting in Setting::all().filter(|&setting| includes(setting)) {
        let default = match setting.get(&Options::default()) {
            Value::Name(name) => format!(" Default {name:?}."),
            Value::Number(number) => format!(" Default {number}."),
            Value::Unset | Value::Switch(_) => String::new(),
        };
        let field_type = match setting.kind() {
            Kind::Names(_) => format!("(typeof {})[number]", list_name(setting)),
            Kind::Whole | Kind::Decimal => "number".into(),
            Kind::Switch => "boolean".into(),
        };
        println!("  /** {}{default} */", setting.help());
        println!("  {}?: {field_type} | undefined;", key(setting));
    }
    println!("}}");
}

/// The setting's name in camel case.
fn key(setting: Setting) -> String {
    let mut words = setting.name().split('-');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |key, word| key + &word[..1].to_uppercase() + &word[1..])
}

fn list_name(setting: Setting) -> String {
    format!("{}s", key(setting).trim_end_matches('s'))
}

/// The fields that `js/settings.ts` checks a value against.
fn values(setting: Setting) -> String {
    match setting.kind() {
        Kind::Names(_) => format!("kind: \"name\", names: {}", list_name(setting)),
        Kind::Whole => {
            let (least, most) = range(setting).into_inner();
            format!("kind: \"whole\", least: {least}, most: {most}")
        }
        Kind::Decimal => "kind: \"decimal\"".into(),
        Kind::Switch => "kind: \"switch\"".into(),
    }
}

/// This only words the error better: `Options::check` refuses any number that is out of range.
fn range(setting: Setting) -> RangeInclusive<u32> {
    match setting {
        Setting::Cluster => Options::CLUSTER_SIZES,
        Setting::Budget => Options::BUDGETS,
        _ => 0..=u32::MAX,
    }
}
