//! Where nodes are placed, and what is found under the pointer.

use glam::{DVec2, dvec2};
use vereda::{Edge, NamedGraph};
use vereda_picture::graph::Drawing;

use crate::examples::{exam, fitted, lettered, mesh, parallels_and_loops, romania, tangle};

fn places(graph: &NamedGraph, drawing: &Drawing) -> Vec<DVec2> {
    graph.nodes().map(|node| drawing.place(node)).collect()
}

fn least_distance(places: &[DVec2]) -> f64 {
    let pairs = (0..places.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    pairs.map(|(one, other)| places[one].distance(places[other])).fold(f64::MAX, f64::min)
}

fn crossings(graph: &NamedGraph) -> usize {
    let drawing = Drawing::new(graph);
    let parts = |line: &Edge, other: &Edge| {
        let from = drawing.place(line.from);
        let side = |node| (drawing.place(line.to) - from).perp_dot(drawing.place(node) - from);
        side(other.from) * side(other.to) < -1e-9
    };
    let crossed =
        |one| graph.edges().iter().filter(|other| parts(one, other) && parts(other, one)).count();
    graph.edges().iter().map(crossed).sum::<usize>() / 2
}

#[test]
fn given_positions_keep_their_proportions_and_map_back() {
    let graph = romania().graph;
    let drawing = Drawing::new(&graph);
    let position = |node| DVec2::from(graph.position(node).unwrap());
    let scale = drawing.place(0).distance(drawing.place(1)) / position(0).distance(position(1));
    for node in graph.nodes() {
        let offset = (position(node) - position(0)) * dvec2(scale, -scale);
        assert!((drawing.place(0) + offset).distance(drawing.place(node)) < 1e-9);
        assert!(position(node).distance(drawing.position_at(drawing.place(node)).into()) < 1e-9);
    }
}

#[test]
fn planar_graphs_of_an_exams_size_have_no_crossings() {
    let mut unplaced = romania().graph;
    unplaced.nodes().for_each(|node| unplaced.set_position(node, None).unwrap());
    let ladder = lettered("SA1 SB1 AB1 AC1 BD1 CD1 CE1 DF1 EF1 EG1 FG1", false).graph;
    let wheel = lettered("SA1 SB1 SC1 SD1 SG1 AB1 BC1 CD1 DG1 GA1", false).graph;
    let graphs = [exam().graph, unplaced, ladder, wheel, tangle(20, 0, 2).graph, mesh(5, 4).graph];
    assert_eq!(graphs.each_ref().map(crossings), [0; 6]);
}

#[test]
fn a_small_directed_graph_flows_from_left_to_right() {
    let graph = exam().graph;
    let drawing = Drawing::new(&graph);
    assert!(
        graph.edges().iter().all(|edge| drawing.place(edge.from).x <= drawing.place(edge.to).x)
    );
}

#[test]
fn laid_out_nodes_are_apart_and_inside_the_extent() {
    let mut islands = lettered("SA1 AG1 GS1 BC1 DE1 EF1 HH1", true).graph;
    islands.add_node("alone").unwrap();
    let mut half_placed = romania().graph;
    (5..20).for_each(|node| half_placed.set_position(node, None).unwrap());
    let tangles = [(9, 5), (30, 20), (200, 0), (200, 150), (600, 900)];
    let tangles = tangles.map(|(nodes, more)| tangle(nodes, more, 1).graph);
    for graph in tangles.iter().chain([&islands, &half_placed, &mesh(25, 20).graph]) {
        let drawing = Drawing::new(graph);
        let places = places(graph, &drawing);
        assert!(
            least_distance(&places) > 1.0,
            "{} nodes: {}",
            places.len(),
            least_distance(&places)
        );
        assert!(places.iter().all(|place| place.min(drawing.extent() - place).min_element() > 1.0));
    }
}

#[test]
fn edits_move_nothing_else() {
    let mut graph = exam().graph;
    let mut drawing = Drawing::new(&graph);
    let (mut expected, extent) = (places(&graph, &drawing), drawing.extent());
    graph.remove_node(1);
    expected.remove(1);
    drawing.update(&graph);
    graph.rename(0, "Start").unwrap();
    drawing.update(&graph);
    graph.connect("G", "New", 1.0, true).unwrap();
    drawing.update(&graph);
    assert_eq!((&places(&graph, &drawing)[..6], drawing.extent()), (&expected[..], extent));
    assert!(least_distance(&places(&graph, &drawing)) > 2.0);
    graph.set_position(2, Some(drawing.position_at(dvec2(1.0, 2.0)))).unwrap();
    drawing.update(&graph);
    assert!(drawing.place(2).distance(dvec2(1.0, 2.0)) < 1e-9 && drawing.place(3) == expected[3]);
}

#[test]
fn every_node_and_edge_is_found_where_it_is_drawn() {
    for graph in [romania().graph, parallels_and_loops().graph] {
        let drawing = Drawing::new(&graph);
        let view = fitted(&drawing, dvec2(800.0, 600.0));
        for node in graph.nodes() {
            assert_eq!(
                drawing.node_at(&view, view.to_screen(drawing.place(node)) + 13.0),
                Some(node)
            );
        }
        for index in 0..graph.edges().len() {
            let at = view.to_screen(drawing.edge_middle(&graph, index)) + 3.0;
            assert_eq!(
                (drawing.edge_at(&graph, &view, at), drawing.node_at(&view, at)),
                (Some(index), None)
            );
        }
        assert_eq!(drawing.edge_at(&graph, &view, DVec2::ZERO), None);
    }
}

#[test]
fn an_edge_goes_round_a_node_in_its_way() {
    let mut graph = lettered("SA1 AG1 SG3", true).graph;
    (0..3).for_each(|node| graph.set_position(node, Some([node.into(), 0.0])).unwrap());
    let drawing = Drawing::new(&graph);
    assert!(drawing.edge_middle(&graph, 2).distance(drawing.place(1)) > 1.0);
}

/// WebAssembly gives the same sums.
#[test]
fn layouts_are_the_same_bit_for_bit() {
    let sum = |graph: NamedGraph| {
        let parts = places(&graph, &Drawing::new(&graph)).into_iter().flat_map(<[f64; 2]>::from);
        parts.fold(0_u64, |sum, part| sum.wrapping_mul(31).wrapping_add(part.to_bits())) as u32
    };
    let graphs = [exam().graph, tangle(30, 20, 1).graph, mesh(100, 100).graph];
    assert_eq!(graphs.map(sum), [2_122_723_447, 2_794_705_268, 3_225_309_324]);
}
