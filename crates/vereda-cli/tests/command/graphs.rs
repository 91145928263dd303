//! The command on named graphs, and the textbook conventions on grids.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};
use vereda::{Choice, Setting};

use super::vereda;

/// The distances and estimates of Russell and Norvig, *Artificial Intelligence: A Modern Approach*, chapter 3.
const ROMANIA: &str = "\
Arad, Zerind, 75\nArad, Sibiu, 140\nArad, Timisoara, 118\nZerind, Oradea, 71\nOradea, Sibiu, 151
Timisoara, Lugoj, 111\nLugoj, Mehadia, 70\nMehadia, Drobeta, 75\nDrobeta, Craiova, 120
Craiova, Rimnicu Vilcea, 146\nCraiova, Pitesti, 138\nSibiu, Fagaras, 99\nSibiu, Rimnicu Vilcea, 80
Rimnicu Vilcea, Pitesti, 97\nFagaras, Bucharest, 211\nPitesti, Bucharest, 101\nBucharest, Giurgiu, 90
Bucharest, Urziceni, 85\nUrziceni, Hirsova, 98\nHirsova, Eforie, 86\nUrziceni, Vaslui, 142
Vaslui, Iasi, 92\nIasi, Neamt, 87
h(Arad)=366, h(Bucharest)=0, h(Craiova)=160, h(Drobeta)=242, h(Eforie)=161, h(Fagaras)=176
h(Giurgiu)=77, h(Hirsova)=151, h(Iasi)=226, h(Lugoj)=244, h(Mehadia)=241, h(Neamt)=234
h(Oradea)=380, h(Pitesti)=100, h(Rimnicu Vilcea)=193, h(Sibiu)=253, h(Timisoara)=329
h(Urziceni)=80, h(Vaslui)=199, h(Zerind)=374
";

/// The estimate of A never overestimates, but is inconsistent.
const INCONSISTENT: &str = "digraph { node [h=0]; S; A [h=7]
    S -> A -> B [weight=2]; S -> B [weight=6]; B -> G [weight=5] }";

fn names(list: &str) -> Value {
    list.split(", ").collect()
}

#[test]
fn romania_is_searched_as_in_the_book() {
    let dot = vereda("convert input -", ROMANIA).out;
    for (algorithm, cost, order) in [
        ("astar", 418.0, "Arad, Sibiu, Rimnicu Vilcea, Fagaras, Pitesti, Bucharest"),
        ("greedy", 450.0, "Arad, Sibiu, Fagaras, Bucharest"),
        (
            "dijkstra",
            418.0,
            "Arad, Zerind, Timisoara, Sibiu, Oradea, Rimnicu Vilcea, Lugoj, Fagaras, Mehadia, Pitesti, Craiova, Drobeta, Bucharest",
        ),
        (
            "bfs",
            450.0,
            "Arad, Sibiu, Timisoara, Zerind, Fagaras, Oradea, Rimnicu Vilcea, Lugoj, Bucharest",
        ),
        ("dfs", 450.0, "Arad, Sibiu, Fagaras, Bucharest"),
    ] {
        for file in [ROMANIA, &dot] {
            let flags = format!("--from Arad --to Bucharest --algorithm {algorithm} --ties name");
            let found = vereda(&format!("solve input {flags} --order --json"), file).json();
            assert_eq!(
                (&found["cost"], &found["order"]),
                (&json!(cost), &names(order)),
                "{algorithm}"
            );
        }
    }
}

#[test]
fn an_inconsistent_estimate_needs_reopening() {
    let solve = |flags| {
        vereda(
            &format!("solve input --from S --to G --ties name --order --json {flags}"),
            INCONSISTENT,
        )
        .json()
    };
    let expected = json!({"status": "found", "algorithm": "astar", "guarantee": "always shortest", "cost": 9.0, "expanded": 5, "path": names("S, A, B, G"), "order": names("S, B, A, B, G")});
    assert_eq!(solve(""), expected);
    let closed = solve("--repeats closed");
    assert_eq!((&closed["cost"], &closed["order"]), (&json!(11.0), &names("S, B, A, G")));
    assert_ne!(closed["guarantee"], expected["guarantee"]);
    assert_eq!(solve("--goal-test generate")["cost"], 11.0);
    assert_eq!(solve("--algorithm dfs --depth 2")["path"], names("S, B, G"));
}

#[test]
fn the_report_for_people_lists_names() {
    let run = vereda("solve - --order", "start A\ngoal New York\nA -> New York, 0.125");
    assert!(
        run.out.ends_with("order      A, New York\ncost       0.125\npath       A, New York\n"),
        "{}",
        run.out
    );
}

#[test]
fn the_nearest_of_several_goals_is_found() {
    let run =
        vereda("solve input --from Arad --to Iasi --to Lugoj --algorithm dijkstra --json", ROMANIA);
    assert_eq!(run.json()["path"], names("Arad, Timisoara, Lugoj"));
}

#[test]
fn rows_of_numbers_are_a_graph_when_the_flags_say_so() {
    let rows = "1,2,5\n2,3,1\n";
    assert_eq!(vereda("solve input --from 3 --to 1 --json", rows).json()["path"], names("3, 2, 1"));
    assert_eq!(vereda("solve input --from 3 --to 1 --directed", rows).status, 1);
    assert_eq!(
        vereda("solve input --from 0,0 --to 1,0 --json", rows).json()["path"],
        json!([[0, 0], [1, 0]])
    );
}

#[test]
fn the_conventions_work_on_a_grid() {
    let run = vereda("solve - --moves 4 --algorithm bfs --ties name --order --json", "..G\n.S.");
    assert_eq!(run.json()["order"], json!([[1, 1], [1, 0], [0, 1], [2, 1], [0, 0], [2, 0]]));
    assert!(vereda("solve map --depth 2", "").errors.contains("astar does not read --depth"));
}

#[test]
fn every_setting_has_a_flag() {
    let help = vereda("solve --help", "").out;
    for setting in Setting::all() {
        assert!(help.contains(&format!("--{}", setting.name())), "{help}");
    }
    assert_eq!(vereda("solve map --heuristic ZERO --ties Name --weight 2", "").status, 0);
}

#[test]
fn a_link_carries_the_graph_its_ends_and_the_settings() {
    let flags = "--from S --to G --ties name --repeats closed";
    let link = vereda(&format!("link input {flags}"), INCONSISTENT).out;
    assert!(link.starts_with("#v1.graph."));
    let expected = vereda(&format!("solve input {flags} --order --json"), INCONSISTENT).json();
    assert_eq!(vereda(&format!("solve {link} --order --json"), "").json(), expected);
    assert_eq!(vereda("solve input --order --json", &link).json(), expected);
    assert!(vereda("convert input -", &link).out.contains("\"S\" [h=0, start=true];"));
    let run = vereda("convert input out.link --json", INCONSISTENT);
    assert_eq!(run.json(), json!({"file": "out.link", "nodes": 4, "edges": 4}));
}

#[test]
fn the_positions_beside_a_dimacs_graph_are_read_and_its_queries_run() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("a.gr", "p sp 4 3\na 1 2 1\na 2 3 1\na 1 3 4\n"),
        ("a.co", "v 1 0 0\nv 2 1 0\nv 3 2 0\nv 4 7 8\n"),
        ("a.p2p", "p aux sp p2p 3\nq 1 3\nq 1 4\nq 1 2 1\n"),
        ("wrong.p2p", "q 1 2\nq 1 3 1\n"),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let run = |arguments: &str| {
        let output =
            cargo_bin_cmd!("vereda").args(arguments.split(' ')).current_dir(&folder).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    assert!(run("convert a.gr -").contains("\"4\" [pos=\"7,8\"];"));
    let figures = |arguments| {
        let report: Value = serde_json::from_str(&run(arguments)).unwrap();
        json!(["queries", "solved", "optimal", "mean_excess", "faults"].map(|field| &report[field]))
    };
    assert_eq!(figures("scen a.gr a.p2p --json"), json!([3, 2, 3, 0.0, []]));
    assert_eq!(figures("scen a.gr a.p2p --json --algorithm bfs"), json!([3, 2, 2, 0.5, []]));
    assert!(run("scen a.gr wrong.p2p").contains("line 2: cost 2.0000, but the file says 1"));
}

#[test]
fn a_search_of_a_graph_is_traced_and_drawn() {
    let trace = vereda("solve input --from S --to G --trace -", INCONSISTENT).json();
    assert_eq!(trace["events"].as_array().unwrap().last().unwrap()["name"], "G");
    assert!(picture("--from S --to G", INCONSISTENT).starts_with(b"\x89PNG"));
}

#[test]
fn order_numbers_the_cells_of_a_picture() {
    assert!(picture("--order", "S.\n.G") != picture("", "S.\n.G"));
}

fn picture(flags: &str, input: &str) -> Vec<u8> {
    let mut command = cargo_bin_cmd!("vereda");
    command.args(["solve", "-", "--picture", "-"]).args(flags.split_whitespace());
    command.write_stdin(input).output().unwrap().stdout
}

#[test]
fn bad_input_on_a_graph_is_status_2_with_its_cause() {
    for (arguments, input, cause) in [
        ("solve input --to B", "A,B,1", "--from NAME"),
        ("solve input --from A", "A,B,1", "--to NAME"),
        ("solve input --from a --to B", "A,B,1", "no node named “a”, but there is “A”"),
        ("solve input --from 1 --to 2", "1,2,3\n2,3,-1", "input, line 2: the edge from “2” to “3”"),
        ("solve input --algorithm jps", "A,B,1", "on a graph, use one of"),
        ("solve input --smooth", "A,B,1", "--smooth works only on a grid"),
        ("solve input --moves 4", "A,B,1", "--moves works only on a grid"),
        ("solve input --heuristic octile", "A,B,1", "its only --heuristic is zero"),
        ("flow input", "A,B,1", "works only on a grid"),
        ("convert input out.png", "A,B,1", "end its name in .dot or .link"),
        ("scen input map", "A,B,1", "map: there are no queries"),
        ("solve map --directed", "", "--directed is for an edge list"),
        ("solve #v1.graph.abc", "", "cut short"),
    ] {
        let run = vereda(arguments, input);
        assert_eq!((run.status, &*run.out), (2, ""), "{arguments}");
        assert!(run.errors.contains(cause), "{arguments}: {}", run.errors);
    }
}
