// The graphs that the tests of `Graph` share.

/** The map of Russell and Norvig, Artificial Intelligence: A Modern Approach, chapter 3. */
export const ROMANIA = [
  ["Arad", "Zerind", 75], ["Arad", "Sibiu", 140], ["Arad", "Timisoara", 118], ["Zerind", "Oradea", 71],
  ["Oradea", "Sibiu", 151], ["Timisoara", "Lugoj", 111], ["Lugoj", "Mehadia", 70], ["Mehadia", "Drobeta", 75],
  ["Drobeta", "Craiova", 120], ["Craiova", "Rimnicu Vilcea", 146], ["Craiova", "Pitesti", 138], ["Sibiu", "Fagaras", 99],
  ["Sibiu", "Rimnicu Vilcea", 80], ["Rimnicu Vilcea", "Pitesti", 97], ["Fagaras", "Bucharest", 211],
  ["Pitesti", "Bucharest", 101], ["Bucharest", "Giurgiu", 90], ["Bucharest", "Urziceni", 85], ["Urziceni", "Hirsova", 98],
  ["Hirsova", "Eforie", 86], ["Urziceni", "Vaslui", 142], ["Vaslui", "Iasi", 92], ["Iasi", "Neamt", 87],
];

export const TO_BUCHAREST = {
  Arad: 366, Bucharest: 0, Craiova: 160, Drobeta: 242, Eforie: 161, Fagaras: 176, Giurgiu: 77, Hirsova: 151, Iasi: 226,
  Lugoj: 244, Mehadia: 241, Neamt: 234, Oradea: 380, Pitesti: 100, "Rimnicu Vilcea": 193, Sibiu: 253, Timisoara: 329,
  Urziceni: 80, Vaslui: 199, Zerind: 374,
};

/** Directed. With an estimate of 7 at A, which is admissible but inconsistent, A* first comes to B by the costlier way. */
export const DETOUR = [["S", "A", 2], ["S", "B", 6], ["A", "B", 2], ["B", "G", 5]];
