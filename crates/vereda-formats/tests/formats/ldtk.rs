//! LDtk's projects and levels.

use serde_json::{Value, json};
use vereda_formats::Reading;

use crate::support::{
    drawn, layers, legend, open, open_as, open_with, question, refusal, rows, rows_as,
};

fn layer(name: &str, values: &[u32]) -> Value {
    json!({"__identifier": name, "__type": "IntGrid", "__cWid": 3, "__cHei": 1, "intGridCsv": values})
}

fn level(name: &str, layers: &[Value]) -> Value {
    json!({"identifier": name, "layerInstances": layers, "externalRelPath": null})
}

fn project(levels: &[Value]) -> String {
    let values = [
        json!({"value": 1, "identifier": "stone", "color": "#102030"}),
        json!({"value": 2, "identifier": "ladder"}),
    ];
    let layers = [json!({"identifier": "Collisions", "intGridValues": values})];
    json!({"jsonVersion": "1.5.3", "defs": {"layers": layers}, "levels": levels, "worlds": []})
        .to_string()
}

#[test]
fn the_layer_named_like_walls_opens_at_once() {
    let den = level("Den", &[layer("Biome", &[1, 1, 1]), layer("Collisions", &[0, 1, 0])]);
    assert_eq!([rows(project(std::slice::from_ref(&den))), rows(den.to_string())], [".#."; 2]);
    let stone = open(project(&[den])).question.table.unwrap().symbols.remove(1);
    assert_eq!((&*stone.title, stone.colour), ("stone", Some([16, 32, 48])));
    let old = json!({"__identifier": "Walls", "__type": "IntGrid", "__cWid": 3, "__cHei": 1, "intGrid": [{"coordId": 2, "v": 0}]});
    assert_eq!(rows(project(&[level("Den", &[old])])), "..#");
}

#[test]
fn the_level_the_layer_and_the_values_are_asked_about() {
    let two = project(&[
        level("Den", &[layer("Walls", &[1, 0, 0])]),
        level("Cave", &[layer("Walls", &[0, 0, 1])]),
    ]);
    assert_eq!(question(&two), "the project has several levels");
    assert_eq!(rows_as(&two, &open(&two).question.with_level("cave")), "..#");
    assert_eq!(
        open_as(&two, &Reading { level: Some("Sea".into()), ..Reading::default() }).map,
        None
    );

    let unnamed = project(&[level("Den", &[layer("A", &[1, 0, 0]), layer("B", &[0, 0, 3])])]);
    assert!(question(&unnamed).starts_with("no layer is named"));
    assert_eq!(rows_as(&unnamed, &layers(&["A", "B"])), "#.#");

    let ladder = project(&[level("Den", &[layer("Collisions", &[0, 1, 2])])]);
    assert!(question(&ladder).ends_with("`2`"));
    assert_eq!(rows_as(&ladder, &legend("2=4")), ".#4");
}

#[test]
fn a_level_may_be_in_a_world_and_in_a_file_of_its_own() {
    let outside =
        json!({"identifier": "Den", "layerInstances": null, "externalRelPath": "a/Den.ldtkl"});
    let text = json!({"jsonVersion": "1.5.3", "levels": [], "worlds": [{"identifier": "North", "levels": [outside]}]}).to_string();
    let question = open(&text).question;
    assert_eq!((&*question.levels[0].name, &*question.missing[0]), ("North/Den", "Den.ldtkl"));
    let file = level("Den", &[layer("Walls", &[1, 0, 0])]).to_string();
    assert_eq!(drawn(open_with(&text, &[("Den.ldtkl", file.as_bytes())])), "#..");
}

#[test]
fn a_damaged_or_oversized_level_is_refused() {
    let whole = project(&[level("Den", &[layer("Walls", &[1, 0, 0])])]);
    assert!(
        refusal(whole.replace("[1,0,0]", "[1,0]")).contains("has 2 values, but its size needs 3")
    );
    assert!(refusal(whole.replace("\"__cWid\":3", "\"__cWid\":99999")).contains("too large"));
    assert!(
        open(project(&[level("Den", &[])])).question.cause.unwrap().contains("no IntGrid layer")
    );
    assert!(refusal(&whole[..whole.len() - 1]).contains("the JSON is damaged"));
}
