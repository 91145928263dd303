//! Text with a character a cell, and the legend.

use vereda_formats::{Legend, Meaning, is_graph};

use crate::support::{legend, map_of, open, open_as, question, refusal, rows, rows_as, walls};

#[test]
fn the_usual_conventions_open_at_once() {
    for text in [
        "#####\n#S.E#\n#####\n",
        "%%%%%\n%P .%\n%%%%%\n",
        "#####\n#S G#\n#####\n",
        "#####\n#A B#\n#####\n",
        "%%%%%\n%S.G%\n%%%%%\n",
        "3 5\n#####\n#S G#\n#####\n",
        "3 5\n1 1\n#####\n#S G#\n#####\n1 3\n",
        "3\n#####\n#S.G#\n#####\n",
        "My first maze\r\n\r\n  #####\r\n  #S G#  \r\n \r\n  #####",
        "# # # # #\n# S   G #\n# # # # #\n",
    ] {
        assert_eq!(rows(text), "#####/#S.G#/#####", "{text:?}");
        assert!(!is_graph("a", text.as_bytes()), "{text:?}");
    }
    assert_eq!(rows("#######\n#S   G#\n#######\n"), "#######/#S...G#/#######");
    assert_eq!(rows("#####\n# # #\n# # #\n# # #\n#####"), "#####/#.#.#/#.#.#/#.#.#/#####");
}

#[test]
fn with_blanks_as_ground_short_rows_are_padded() {
    assert_eq!(rows(" ###\nA  #\n#\n    \n# B#"), ".###/S..#/#.../..../#.G#");
}

#[test]
fn in_pac_man_every_dot_is_a_goal_and_ghosts_are_ground() {
    assert_eq!(rows("%%%%%%%\n%.oPG.%\n%%%%%%%"), "#######/#G.S.G#/#######");
}

#[test]
fn other_symbols_are_asked_about() {
    assert!(question("1111\n1001\n1111\n").contains("either could be the wall"));
    assert_eq!(rows_as("1111\n1001\n1111\n", &walls(1)), "####/#..#/####");
    assert_eq!(question("#~S\n..G"), "nothing says what is meant by `~`");
    assert_eq!(rows_as("#~S\n..G", &legend("~=5")), "#5S/..G");
    let crosses = "XXXXXX\nX  X X\nX X  X\nXXXXXX";
    assert!(question(crosses).contains("`X` and `space`") && !is_graph("a", crosses.as_bytes()));
    assert_eq!(rows_as(crosses, &open(crosses).question.answer()), "######/#..#.#/#.#..#/######");
    let drawn = "+--+--+\n|S    |\n+--+  +\n|G    |\n+--+--+";
    assert_eq!(
        rows_as(drawn, &legend(" =1,S=start,G=goal,*=wall")),
        "#######/#S....#/####..#/#G....#/#######"
    );
    assert_eq!(rows_as("██\n█░", &legend("█=wall,░=1")), "##/#.");
}

#[test]
fn a_map_with_no_free_cell_is_asked_about() {
    assert_eq!(question("##\n##"), "the map is all wall");
    assert_eq!(rows_as("##\n##", &legend("#=wall")), "##/##");
    assert_eq!(open_as("..", &legend(",=1,*=wall")).map, None);
}

#[test]
fn a_legend_goes_before_the_convention_and_can_be_changed_after_opening() {
    assert_eq!(rows_as("%P.o", &legend("%=wall,P=start,.=goal,*=1")), "#SG.");
    let mut question = open("S.#G").question;
    let table = question.table.as_mut().unwrap();
    assert_eq!(table.legend().to_string(), "S=start,.=1,#=wall,G=goal");
    table.swap();
    assert_eq!(rows_as("S.#G", &question.answer()), "S#.G");
}

#[test]
fn a_legend_can_name_any_symbol() {
    let parsed: Legend =
        ",=wall,==2, =3,star=goal,-1=1.0,2.50=4,#FFAA00=start,*=ground".parse().unwrap();
    assert_eq!(parsed.to_string(), "comma=wall,==2,space=3,star=goal,-1=1,2.5=4,#ffaa00=start,*=1");
    assert_eq!(parsed.to_string().parse(), Ok(parsed));
    for bad in ["#", "#=", "#=0", "#=20000", "#=nan", "#=door", "#=wall,#=1", "*=1,*=2"] {
        assert!(bad.parse::<Legend>().is_err(), "{bad}");
    }
}

#[test]
fn any_cost_gets_a_kind_of_its_own() {
    let grid = map_of(open_as("abcd", &legend("a=0.5,b=10,c=300,d=0.5"))).grid;
    assert_eq!(
        grid.cells().iter().map(|&kind| grid.cost(kind)).collect::<Vec<_>>(),
        [0.5, 10.0, 300.0, 0.5]
    );
}

#[test]
fn a_preview_keeps_the_ends() {
    let table = open("....\n.S..\n..##\n..#G").question.table.unwrap().shrunk(2);
    assert!(table.meanings().eq([Meaning::Start, Meaning::GROUND, Meaning::GROUND, Meaning::Goal]));
}

#[test]
fn every_letter_of_an_rts_level() {
    for text in ["TUABCO\nEYZRWT\n", "Level 3\r\n\r\ntuabco \r\neyzrwt", "Crater_1\nTUABCO\nEYZRWT"]
    {
        assert_eq!(rows(text), ".....#/#####.");
        assert_eq!(map_of(open(text)).letters, b"TUABCOEYZRWT");
    }
    assert!(question("TTXT\nTTTT\n").contains("`X`"));
    assert!(refusal("TTT\nTTTT\n").starts_with("a, line 2: this row has 4 cells"));
}

#[test]
fn moving_ai_has_emitters_and_may_have_terrain() {
    let map = |row| format!("type octile\nheight 1\nwidth 3\nmap\n{row}\n");
    assert_eq!(rows(map("SE.")), "...");
    assert_eq!(question(map("AT@")), "nothing says what is meant by `A` and `T`");
    assert_eq!(rows_as(map("AT@"), &legend("A=2,T=4")), "24#");
}
