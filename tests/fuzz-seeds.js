// Fills fuzz/corpus with the data of the golden links, and with a file of each text format.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { inflateRawSync } from "node:zlib";

const FILES = [
  "S.#\n.3G\n",
  "type octile\nheight 2\nwidth 3\nmap\n.@.\nT..\n",
  "version 1\n0\ta.map\t4\t4\t0\t0\t3\t0\t3.00\n",
  "OOOO\nTUAE\nOOOO\n",
  "title\n;1;2;3\n1;0;1;2\n2;9;0;1\n",
  '<map orientation="orthogonal" width="2" height="1"><layer name="walls" width="2" height="1"><data encoding="csv">0,1</data></layer></map>',
  "3 5\n%%%%%\n%P .%\n%%%\n",
  "row,A,B,C\n1,0.5,,x\n2,-1,14,1\n",
  '{"grid": [[0, 1.5], [null, "x"]], "maze": ["#A", "B "]}',
  "#=wall, =1,x=start,*=2.5",
  "image: b\nmode: scale\nresolution: 0.05\norigin: [0, 1, 0.5]\nnegate: 1\noccupied_thresh: 0.65\nfree_thresh: 0.196\n",
  '<tileset objectalignment="top"><tile id="1"><properties><property name="cost" value="2"/></properties></tile></tileset>',
  '<template><object gid="1" width="8" height="8"/></template>',
  '<map orientation="hexagonal" staggeraxis="x" hexsidelength="4" infinite="1" tilewidth="8" tileheight="8"><group name="g" offsetx="9"><layer name="a"><data><chunk x="-1" y="1" width="2" height="1"><tile gid="1"/><tile/></chunk></data></layer><objectgroup name="walls"><object x="1" y="2" rotation="9" width="30" height="20"><ellipse/></object><object><polygon points="0,0 9,0 0,9"/></object></objectgroup></group></map>',
  '{"type": "map", "width": 2, "height": 1, "tilewidth": 8, "tileheight": 8, "tilesets": [{"firstgid": 1, "tileproperties": {"0": {"solid": true}}}], "layers": [{"type": "tilelayer", "name": "a", "data": [0, 1]}, {"type": "objectgroup", "name": "walls", "objects": [{"polyline": [{"x": 1, "y": 2}]}]}]}',
  '{"jsonVersion": "1", "defs": {"layers": [{"identifier": "Walls", "intGridValues": [{"value": 1, "identifier": "a", "color": "#102030"}]}]}, "levels": [{"identifier": "A", "layerInstances": [{"__identifier": "Walls", "__type": "IntGrid", "__cWid": 2, "__cHei": 1, "intGridCsv": [0, 1]}]}]}',
  '{"layerInstances": [{"__identifier": "a", "__type": "IntGrid", "__cWid": 2, "__cHei": 1, "intGrid": [{"coordId": 1, "v": 0}]}]}',
  '{"format": "vereda-map", "version": 1, "rows": [".2#"], "costs": {"2": 0.5}, "portals": [{"from": [0, 0], "to": [1, 0], "cost": 1}]}',
  "name,role,speed,min range,max range,sight,attack rate,health,damage,level\nA,melee,2,0,5,8,1,40,6,1\n",
  "old;new\n1,5;4\n7;2\n3;9\n",
  "P2\n2 1\n255\n0 255\n",
  'Exam\nS -> A, 2\nA -- "B c": 1,5\nA G 3 # last\nh(A) = 1, h(S) = 2\nh G 0\nnodes: Y, Z\nstart S\ngoal G\n',
  "source;target;weight;type\nA;B;1,5;Directed\n",
  'strict digraph "g" { /* c */ edge [weight=2]; a, b [h=1, pos="1,2!", goal=1]; a:n -> {b "c" + "d"} [dir=none, label=<<b>3</b>>]; subgraph s { c -> a } }',
  '<graphml><key id="w" for="edge" attr.name="weight"><default>1</default></key><key id="x"/><graph edgedefault="directed"><node id="a"><data key="x">1</data></node><edge source="a" target="b"><data key="w">2</data></edge></graph></graphml>',
  "c road\np sp 2 1\na 1 2 5\n",
  "p aux sp co 2\nv 1 0 0\nv 2 3 4\n",
  'q A "B" 1\n',
  "mesh\n2\n4 2\n0 0 1 0\n1 0 1 0\n1 1 1 1\n0 1 1 1\n3 0 1 2 1 -1 -1\n3 0 2 3 -1 0 -1\n",
  "mesh\n3\n4 2\n0 0\n1 0\n1 1\n0 1\n1 3 1 2 3 -2 0 0\n0 3 1 3 4 0 -1 0\n",
  "o a\nv 0 0 0\nv 2 0 0\nv 2 1 2\nv 0 0 2\nv 1 0 0\nv 1 0 -1\nf 1/1/1 2 3 4\nf -1 -2 1\n",
];

function keep(corpus, name, bytes) {
  const folder = new URL(`../fuzz/corpus/${corpus}/`, import.meta.url);
  mkdirSync(folder, { recursive: true });
  writeFileSync(new URL(name, folder), bytes);
}

FILES.forEach((text, index) => keep("files", `seed-${index}`, text));
const links = execFileSync("git", ["grep", "-ohE", "#v[0-9]+\\.[a-z]+\\.[A-Za-z0-9_-]{40,}", ":/"], { encoding: "utf8" });
for (const [index, link] of links.trim().split("\n").entries()) {
  const [version, mode, data] = link.split(".");
  keep(mode, `seed-${index}`, Buffer.concat([Buffer.of(Number(version.slice(2))), inflateRawSync(Buffer.from(data, "base64url"))]));
}
