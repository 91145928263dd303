//! Small maps, each a kind of fault that other libraries have had. `cost` is the shortest.

use serde_json::Value;
use vereda::{Algorithm, Choice, Error, Grid, Guarantee, Options, Point, Searcher, Status};

use crate::oracle;

fn options_of(case: &Value, algorithm: Algorithm) -> Options {
    let mut options = Options::new(algorithm);
    for (name, value) in case["options"].as_object().unwrap() {
        match name.as_str() {
            "moves" => options.rules.moves = Choice::from_name(&value.to_string()).unwrap(),
            "corners" => {
                options.rules.corners = Choice::from_name(value.as_str().unwrap()).unwrap();
            }
            "size" => options.rules.size = value.as_u64().unwrap() as u8,
            "cluster" => options.cluster = value.as_u64().unwrap() as u32,
            "nearest" => options.nearest = true,
            _ => panic!("unknown option {name}"),
        }
    }
    options
}

#[test]
fn every_case_through_every_algorithm() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("cases.json")).unwrap();
    let mut searcher = Searcher::new();
    for case in &cases {
        let rows: Vec<String> = serde_json::from_value(case["map"].clone()).unwrap();
        let rows: Vec<String> = rows.iter().map(|row| row.replace(['S', 'G'], ".")).collect();
        let grid = Grid::from_rows(&rows).unwrap();
        let [start, goal] = ["start", "goal"]
            .map(|end| Point::from(serde_json::from_value::<[i32; 2]>(case[end].clone()).unwrap()));
        for algorithm in Algorithm::on_cells() {
            let options = options_of(case, algorithm);
            let name = format!("{}, by {algorithm:?}", case["name"]);
            match searcher.find(&grid, start, goal, &options) {
                Ok(outcome) => {
                    oracle::check(&grid, &options, start, goal, outcome);
                    if outcome.status == Status::GaveUp {
                        continue;
                    }
                    assert_eq!(case["status"], outcome.status.name(), "{name}");
                    if let (Some(cost), Guarantee::Shortest) =
                        (case["cost"].as_f64(), outcome.guarantee)
                    {
                        assert!((outcome.cost.unwrap() - cost).abs() < 1e-6, "{name}");
                    }
                }
                Err(Error::EndOnWall { end, .. } | Error::EndOutside { end, .. }) => {
                    assert_eq!(case["status"], "error", "{name}");
                    assert!(name.starts_with(&format!("\"{end} ")), "{name} blamed the {end}");
                }
                Err(error) => panic!("{name}: {error}"),
            }
        }
    }
}
