import { array, live, maximumCost, refuse } from "./check.js";
import { Call, GraphHandle, GraphSearchHandle, type Settings } from "./core.js";
import { shown } from "./errors.js";
import { isCost, isName, Nodes, refuseCost, refuseName } from "./nodes.js";
import { rangeOfNodes } from "./range.js";
import { readNames, readOutcome } from "./reply.js";
import { Search } from "./search.js";
import { settings } from "./settings.js";
import type { Edge, GraphOptions, Name, NewGraphOptions, Outcome, Range } from "./types.js";
import { warmUpGraph } from "./warm-up.js";

/** Named nodes, and edges that each have a cost. The number 1 and the string "1" name one node. */
export class Graph<Node extends Name = Name> {
  #handle: GraphHandle | null;
  #nodes = new Nodes<Node>();

  /** A graph with no nodes. */
  constructor(options?: NewGraphOptions) {
    this.#handle = new GraphHandle(settings(Call.NewGraph, options));
  }

  /** From `[from, to, cost]` for each edge. */
  static fromEdges(edges: readonly Edge<string>[], options?: NewGraphOptions): Graph<string>;
  static fromEdges(edges: readonly Edge<number>[], options?: NewGraphOptions): Graph<number>;
  static fromEdges(edges: readonly Edge[], options?: NewGraphOptions): Graph;
  static fromEdges(edges: readonly Edge[], options?: NewGraphOptions): Graph {
    array("edges", edges);
    const graph = new Graph(options);
    let index = 0;
    try {
      for (; index < edges.length; index++) {
        const edge = edges[index];
        if (array("an edge", edge).length > 3) refuse("the length of [from, to, cost]", "3", edge.length);
        graph.addEdge(edge[0], edge[1], edge[2]);
      }
    } catch (error) {
      graph.free();
      (error as Error).message = `edges[${index}]: ${(error as Error).message}`;
      throw error;
    }
    return graph;
  }

  #live(): GraphHandle {
    return live("graph", this.#handle);
  }

  #query(from: Node, to: Node | readonly Node[], options: GraphOptions<Node> | undefined): [number, number[], number[], Settings] {
    return [this.#nodes.number("from", from), this.#nodes.goals(to), this.#nodes.estimates(options?.estimates), settings(Call.GraphSearch, options)];
  }

  #outcome(address: number): Outcome<Node> {
    return readOutcome(address, (list) => readNames(list, this.#nodes.names));
  }

  /** Adds a node that has no edges yet, unless it is there already. */
  addNode(name: Node): void {
    if (!isName(name)) refuseName("name", name);
    this.#live().add_node(String(name));
    this.#nodes.add(name);
  }

  /** Adds either node too, if it is new. An edge that joins them already is kept. */
  addEdge(from: Node, to: Node, cost: number): void {
    if (!isName(from)) refuseName("from", from);
    if (!isName(to)) refuseName("to", to);
    if (!isCost(cost)) refuseCost(`the cost from ${shown(from)} to ${shown(to)}`, cost);
    const fromText = String(from), toText = String(to);
    const newNodes = Number(!this.#nodes.has(from)) + Number(toText !== fromText && !this.#nodes.has(to));
    this.#live().connect(fromText, toText, cost, newNodes);
    this.#nodes.add(from);
    this.#nodes.add(to);
  }

  /** Removes every edge that leads from one node to the other, and keeps the nodes. False if there was none. */
  removeEdge(from: Node, to: Node): boolean {
    return this.#live().disconnect(this.#nodes.number("from", from), this.#nodes.number("to", to));
  }

  /** Builds and compiles now what the first searches with these options would. */
  prepare(options?: GraphOptions<Node>): void {
    // The options are checked before the warm-up reads them, and set again after its searches.
    settings(Call.GraphSearch, options);
    warmUpGraph(Graph.fromEdges, options?.algorithm);
    this.#live().prepare(this.#nodes.estimates(options?.estimates), settings(Call.GraphSearch, options));
  }

  /** Searches for one goal, or for whichever of several it comes to first. Throws if a name is unknown. */
  findPath(from: Node, to: Node | readonly Node[], options?: GraphOptions<Node>): Outcome<Node> {
    return this.#outcome(this.#live().find(...this.#query(from, to, options)));
  }

  startSearch(from: Node, to: Node | readonly Node[], options?: GraphOptions<Node>): Search<Node> {
    const handle = GraphSearchHandle.start(this.#live(), ...this.#query(from, to, options));
    return new Search({
      advance: (steps) => this.#outcome(handle.advance(this.#live(), steps)),
      retire: () => handle.retire(this.#live()),
      free: () => handle.free(),
    });
  }

  /** Every node that can be reached for at most `maxCost`. */
  range(from: Node, maxCost: number): Range<Node> {
    return rangeOfNodes(this.#nodes, this.#live().range(this.#nodes.number("from", from), maximumCost(maxCost)));
  }

  /** A `#…` fragment that opens this search in Vereda's app or command. */
  toLink(from: Node, to: Node | readonly Node[], options?: GraphOptions<Node>): string {
    return this.#live().link(...this.#query(from, to, options));
  }

  /** Frees the memory now, ahead of the garbage collector. */
  free(): void {
    this.#handle?.free();
    this.#handle = null;
  }
}
