use proptest::prelude::*;
use vereda::{Edge, NamedGraph, Random};
use vereda_formats::{
    GraphFile, is_graph, read_edge_list, read_graph, read_queries, write_dot, write_edge_list,
};

const GRAPHML: &str = r#"<?xml version='1.0' encoding='utf-8'?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
  <key id="d3" for="edge" attr.name="length" attr.type="string"><default>9</default></key>
  <key id="d2" for="edge" attr.name="name" attr.type="string"/>
  <key id="d1" for="node" attr.name="y" attr.type="string"/>
  <key id="d0" for="node" attr.name="x" attr.type="string"/>
  <graph edgedefault="directed">
    <node id="A&amp;B"><data key="d0">1.5</data><data key="d1">-2</data></node>
    <node id="C"/>
    <edge source="A&amp;B" target="C" id="0"><data key="d2">High St</data><data key="d3">4.5</data></edge>
    <edge source="C" target="C" directed="false"/>
  </graph>
</graphml>"#;

const DOT: &str = r#"# made by hand
Strict DiGraph "a title" { /* { */
  rankdir = LR; node [shape=box]; edge [weight=2]
  Iași [h="1.5", pos="3,4!", label=<<b>x</b>>, start=true]
  Iași -> B:port:n -> {C "D" + "E"} // a chain
  subgraph cluster { edge [weight=""]; C -> 007 [label=" 5 "] }
  {C DE} -> F [dir=none]
  Iași -> B [weight=7]; F -> "q\"" [dir=back]; F [goal=true]
}"#;

fn read(text: &str) -> Result<GraphFile, String> {
    read_graph(&[("g", text.as_bytes())], false).map_err(|error| error.to_string())
}

/// The edges, as `A>B 1` or `A-B 1`.
fn edges(text: &str) -> String {
    let graph = read(text).unwrap_or_else(|error| panic!("{text:?}: {error}")).graph;
    let describe = |edge: &Edge| {
        let joint = if edge.is_directed { '>' } else { '-' };
        format!("{}{joint}{} {}", graph.name(edge.from), graph.name(edge.to), edge.cost)
    };
    graph.edges().iter().map(describe).collect::<Vec<_>>().join("; ")
}

#[test]
fn an_edge_list_is_read_however_it_was_typed() {
    for text in [
        "A, B, 3\nB, C, 1.5",
        "A B 3\nB  C 1,5",
        "A\tB\t3\r\nB\tC\t1,5\r\n",
        "\u{feff}A;B;3;;\n;;\nB;C;1,5;;",
        "A -- B: 3\nB - C 1,5",
        "A-B 3\nB <-> C (1.5)",
        "A B: 3\nB, C, 1,5",
        "\"A\",\"B\",\"3\"\n\"B\",\"C\",\"1,5\"",
        "Exam question\n\n# the edges\nA,B,3 # the first\nB,C,1.5",
        "A graph for the class\ncity,city,km\nA,B,3\nB,C,1.5",
        "Roads, 2024\nWeight (km),Target,Source\n3,B,A\n1.5,C,B",
        ",source,target,minutes\n0,A,B,3\n1,B,C,1.5",
        "A B {'weight': 3}\nB C {'weight': 1.5}",
    ] {
        assert_eq!(edges(text), "A-B 3; B-C 1.5", "{text:?}");
        assert!(is_graph("", text.as_bytes()), "{text:?}");
    }
    for (text, expected) in [
        ("A -> B, 3\nB->C 2\nC <- D: 1,5\nD → A = 0", "A>B 3; B>C 2; D>C 1.5; D>A 0"),
        ("A B\nB C", "A-B 1; B-C 1"),
        ("Paris - Nord,Room #3,2\n\"a, \"\"b\"\"\" c 1", "Paris - Nord-Room #3 2; a, \"b\"-c 1"),
        ("Rimnicu Vilcea -> New York 80", "Rimnicu Vilcea>New York 80"),
        ("g h 1\nh i 2\nstart g 3", "g-h 1; h-i 2; start-g 3"),
        ("Source,Target,Type,Id\n1,2,Directed,0\n2,3,Undirected,1", "1>2 1; 2-3 1"),
    ] {
        assert_eq!(edges(text), expected);
    }
    let directed = read_edge_list("g", "A B 1\nB -- C 1", true).unwrap();
    assert_eq!(
        directed.graph.edges().iter().map(|edge| edge.is_directed).collect::<Vec<_>>(),
        [true, false]
    );
}

#[test]
fn an_edge_list_gives_estimates_ends_and_lone_nodes() {
    let file =
        read("start: S\nh(S) = 7, h(A)=2\nS A 1\nA G 2\nh G 0\nnode Z\ngoals G Z\ngoal G").unwrap();
    let estimates: Vec<_> =
        file.graph.nodes().map(|node| file.graph.given_estimate(node)).collect();
    assert_eq!(estimates, [Some(7.0), Some(2.0), Some(0.0), None]);
    assert_eq!((file.start, file.goals), (Some(0), vec![2, 3]));
    assert_eq!(read_edge_list("g", " \n", false), Ok(GraphFile::default()));
}

#[test]
fn dot_has_defaults_chains_subgraphs_and_strict() {
    assert_eq!(edges(DOT), "Iași>B 7; B>C 2; B>DE 2; C>007 5; C-F 2; DE-F 2; q\">F 2");
    let GraphFile { graph, start, goals } = read(DOT).unwrap();
    assert_eq!((graph.given_estimate(0), graph.position(0)), (Some(1.5), Some([3.0, 4.0])));
    assert_eq!((start, goals), (Some(0), vec![graph.node("F").unwrap()]));
    assert_eq!(edges("graph{a,b--c,d[weight=2,len=1]}"), "a-c 2; a-d 2; b-c 2; b-d 2");
    assert_eq!(read("graph{a, b, c [h=3]}").unwrap().graph.given_estimate(1), Some(3.0));
    assert_eq!(edges("graph{a--b[label=road];a--b;nodes--edges}"), "a-b 1; a-b 1; nodes-edges 1");
}

#[test]
fn a_long_dot_file_keeps_its_defaults_and_its_line_numbers() {
    let rows: Vec<_> = (0..3000).map(|node| format!("{node}, b -> c [label=x] d")).collect();
    let text = format!("strict digraph {{ edge [weight=2]\n{}\n}}", rows.join("\n"));
    let graph = read(&text).unwrap().graph;
    let last = Edge { from: graph.node("2999").unwrap(), to: 2, cost: 2.0, is_directed: true };
    assert_eq!((graph.edges().len(), graph.edges().last()), (3001, Some(&last)));
    assert!(read(&text.replace("2500, b", "= b")).unwrap_err().contains("line 2502:"));
}

#[test]
fn graphml_has_lengths_defaults_and_positions() {
    assert_eq!(edges(GRAPHML), "A&B>C 4.5; C-C 9");
    assert_eq!(read(GRAPHML).unwrap().graph.position(0), Some([1.5, -2.0]));
}

#[test]
fn dimacs_may_lack_its_problem_line_and_count_from_zero() {
    assert_eq!(edges("a 4 0 7\r\na 0 2 1\r\n"), "4>0 7; 0>2 1");
    let arcs = ("a.gr", &b"c a road\np sp 3 1\na 2 1 5\n"[..]);
    let positions = ("a.co", &b"p aux sp co 3\nv 1 0 0\nv 3 9 9\nv 2 -3 4\n"[..]);
    let file = read_graph(&[arcs, positions], false).unwrap();
    assert_eq!((file.graph.name(2), file.graph.position(1)), ("3", Some([-3.0, 4.0])));
    assert_eq!(read_graph(&[positions, arcs], false), Ok(file));
    let error = |files: &[_]| read_graph(files, false).unwrap_err().to_string();
    assert!(error(&[positions]).starts_with("a.co: this file holds only positions"));
    assert!(error(&[arcs, ("a.co", b"v 1 0 0")]).starts_with("a.co: node 2 has no position"));
    assert!(error(&[arcs, arcs]).contains("one file too many"));
}

#[test]
fn a_refusal_names_the_line_or_the_node() {
    let deep = |inside: &str, depth| {
        format!("graph {{{}{inside}{}}}", "{".repeat(depth), "}".repeat(depth))
    };
    for (text, expected) in [
        ("A,B,3\nB,C,-2", "line 2: the edge from “B” to “C” cannot cost -2"),
        ("A,B,3\n\nB,C,", "line 3: the edge from “B” to “C” has no cost"),
        ("Arad,Sibiu\nSibiu,Cluj,3", "line 1: the edge from “Arad” to “Sibiu” has no cost"),
        ("A,B,x\nB,C,3", "line 1: `x` is not a number"),
        ("A,B,3\nB,C,inf", "line 2: `inf` is not a number"),
        ("A B 1,234", "line 1: `1,234` could be 1.234 or 1234"),
        ("A;B;1.234\nB;C;2,5", "line 1: `1.234` could be 1.234 or 1234"),
        ("New York Boston 3\nBoston Salem 1", "line 1: expected `from, to, cost`"),
        ("\"A\nB\",C,1\nC,D,2", "line 1: a quotation begins here"),
        ("A -> B -> C", "line 1: write one edge a line"),
        ("A,B,3\nh(C) = 1", "line 2: there is no node named “C”"),
        ("A,B,3\nh(A) = -1", "line 2: “A” cannot have h = -1"),
        ("A,B,3\nstart A\nstart B", "line 3: “B” is a second start"),
        ("from,to,km,minutes\nA,B,1,2", "line 1: several columns could be the cost"),
        ("from,to,cost\nA,B,1,5", "line 2: this row has 4 cells"),
        ("# nothing", "the graph has no nodes"),
        ("graph {\na -- b [weight=-1]}", "the edge from “a” to “b” cannot cost -1"),
        ("graph {\na -- b [weight=far]}", "the weight `far` of the edge from “a” to “b”"),
        ("graph {\n/* a\nb */ \"a\nb\"\na -- [\n}", "line 5: this is not valid DOT: `a -- [`"),
        ("graph {\na -> b}", "line 2: a `graph` joins its nodes with `--`"),
        ("graph {\na -- b", "line 2: the file is cut short"),
        ("graph {\na -- \"b", "line 2: a quotation or a comment begins here"),
        (&deep("", 100_000), "nested more than 32 deep"),
        (&deep("a -- =", 31), "line 1: this is not valid DOT"),
        (&GRAPHML.replace("4.5", "-4"), "line 10: the edge from “A&B” to “C” cannot cost -4"),
        (
            &GRAPHML.replace("<default>9</default>", ""),
            "line 11: the edge from “C” to “C” has no cost",
        ),
        (&GRAPHML.replace("</graphml>", ""), "line 13: the file is cut short"),
        (&format!("<graphml>{}", "<a>".repeat(100_000)), "nested more than 100 deep"),
        ("p sp 2 2\na 1 2 1", "line 1: the file is cut short"),
        ("p sp 2 1\na 1 3 1", "line 2: there is no node 3"),
        ("a 1 2 1\na 2 1 -1", "line 2: the edge from “2” to “1” cannot cost -1"),
        ("a 1 2 1\na 2 1", "line 2: expected `a FROM TO COST`"),
        ("p sp 10000001 1", "line 1: the graph is too large"),
    ] {
        let error = read(text).map(drop).expect_err(text);
        assert!(error.contains(expected), "{error}, not {expected}");
    }
}

#[test]
fn other_files_are_no_graphs() {
    for text in [
        "S.#\n.3G\n",
        "Level one\nS.#\n.3G\n",
        "From start to goal\nS.G\n",
        "S . #\n. 3 G\n",
        "S,G,3\n1,1,1",
        "1,2,3\n2,3,1",
        "10 20 35\n20 30 15",
        "a,b,c\n0,1,0\n1,1,1",
        "1,1,x\n1,1,1\n1,1,1",
        "type octile\nheight 1\nwidth 3\nmap\n.@\n",
        "version 1\n0\ta.map\t4\t4\t0\t0\t3\t0\t3.00\n",
        "OOOO\nTUAE\nOOOO\n",
        "P2\n2 1\n255\n0 255\n",
        "<map width=\"2\" height=\"1\"/>",
        "name,role,speed,min range,max range,sight,attack rate,health,damage,level\nA,melee,2,0,5,8,1,40,6,1\n",
        "old;new\n1,5;4\n7;2\n",
        "Look here\n#v1.board.AA.0\nsee you",
        "hello world",
        "",
    ] {
        assert!(!is_graph("pasted text", text.as_bytes()), "{text:?}");
    }
    for text in
        [DOT, GRAPHML, "a 1 2 3", "v 1 2 3", "from,to,cost\n1,2,3", "1 -> 2", "S A 1\nS G 3"]
    {
        assert!(is_graph("a.txt", text.as_bytes()), "{text:?}");
    }
}

#[test]
fn queries_name_nodes() {
    let graph = read("New York, B, 3").unwrap().graph;
    let queries =
        read_queries("q", b"p aux sp p2p 2\nq \"New York\" B\nq,B,New York,3", &graph).unwrap();
    let found: Vec<_> =
        queries.iter().map(|query| (query.line, query.start, query.length)).collect();
    assert_eq!(found, [(2, 0, None), (3, 1, Some(3.0))]);
    let error = read_queries("q", b"q B B\nq B C", &graph).unwrap_err();
    assert_eq!(error.to_string(), "q, line 2: there is no node named “C”");
}

#[test]
fn what_is_written_stays_the_same() {
    let text = "nodes: Z, \"a,b\", S\n\nS -> \"a,b\", 2\n\"a,b\", S, 0.5\n\nh(S) = 1\n";
    let mut graph = read(text).unwrap().graph;
    assert_eq!(write_edge_list(&graph), text);
    graph.set_position(0, Some([1.0, -2.5])).unwrap();
    let dot = r#"digraph {
  "Z" [pos="1,-2.5", goal=2];
  "a,b" [goal=1];
  "S" [h=1, start=true];
  "S" -> "a,b" [weight=2, label=2];
  "a,b" -> "S" [weight=0.5, label=0.5, dir=none];
}
"#;
    assert_eq!(write_dot(&graph, Some(2), &[1, 0]), dot);
}

#[test]
fn damaged_files_are_read_or_refused_without_a_panic() {
    let samples = [
        DOT,
        GRAPHML,
        "p sp 3 2\na 1 2 5\na 2 3 1",
        "from;to;cost\n\"é\" -> B: 1,5\nh(B) = 2\ngoal B\nB — é 3",
    ];
    let mut random = Random::new(1);
    let mut refused = 0;
    for sample in samples.iter().cycle().take(8000) {
        let mut bytes = sample.as_bytes().to_vec();
        for _ in 0..=random.below(3) {
            let [at, from] = [(); 2].map(|()| random.below(bytes.len() as u32) as usize);
            match random.below(3) {
                0 => drop(bytes.remove(at)),
                1 => bytes.insert(at, bytes[from]),
                _ => bytes[at] = bytes[from],
            }
        }
        match read_graph(&[("g", &bytes)], false) {
            Ok(file) => {
                assert_eq!(read(&write_dot(&file.graph, file.start, &file.goals)), Ok(file));
            }
            Err(_) => refused += 1,
        }
    }
    assert!((1000..7000).contains(&refused), "{refused}");
}

fn graphs() -> impl Strategy<Value = NamedGraph> {
    let name = prop_oneof![
        "(h|start|goal|nodes|from|to|graph|a|1|2|1,5|c|v)( (1|A|to))?",
        r#"[-a1é>#"\\(),;:={} \t/]{1,5}"#
    ];
    let cost = || prop_oneof![Just(0.0), Just(1.234), Just(3.0), 0.0..1e9];
    let nodes = prop::collection::vec((name, prop::option::of(cost())), 1..6);
    let edges = prop::collection::vec((0..6u32, 0..6u32, cost(), any::<bool>()), 0..6);
    (nodes, edges).prop_map(|(nodes, edges)| {
        let mut graph = NamedGraph::new();
        for (name, estimate) in nodes {
            let node = graph.add_node(&name).unwrap();
            graph.set_estimate(node, estimate).unwrap();
        }
        let count = graph.nodes().end;
        for (from, to, cost, is_directed) in edges {
            graph.add_edge(Edge { from: from % count, to: to % count, cost, is_directed }).unwrap();
        }
        graph
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_written_graph_reads_back(graph in graphs()) {
        let text = write_edge_list(&graph);
        prop_assert_eq!(read_edge_list("g", &text, false), Ok(graph.clone().into()), "{}", text);
        let goals: Vec<_> = graph.nodes().rev().take(2).collect();
        let text = write_dot(&graph, Some(0), &goals);
        prop_assert_eq!(read(&text), Ok(GraphFile { graph, start: Some(0), goals }), "{}", text);
    }
}
