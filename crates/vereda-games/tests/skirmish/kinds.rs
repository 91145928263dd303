use super::*;

fn read(text: &str) -> Result<Roster, String> {
    let rows: Vec<_> =
        (1..).zip(text.lines().map(|line| line.split(',').map(str::to_owned).collect())).collect();
    Roster::from_rows(&rows, |cell| cell.parse().ok()).map_err(|error| error.to_string())
}

const HEADER: &str =
    "name,role,speed,minimum range,maximum range,sight,attack rate,health,damage,level";

#[test]
fn columns_may_come_in_any_order_and_spelling() {
    let clean = read(&format!("{HEADER}\nSlinger,ranged hero,2,1,5,8,1.5,40,6,3")).unwrap();
    let other = "My army\nLEVEL,Notes,Damage,Health,attack_rate,Sight,Max-Range,min range,Speed,Role,Name\n3,x,6,40,1.5,8,5,1,2,Ranged_Hero,Slinger";
    assert_eq!(read(other).unwrap(), clean);
    let game = Game::new(&Setup { roster: clean, ..Setup::new(Scenario::March, 3, 1) }).unwrap();
    assert!(game.living().all(|(_, unit)| (unit.health, unit.level) == (40, 3)));
}

#[test]
fn a_fault_names_its_line_and_field() {
    for (row, message) in [
        ("A,wizard,2,0,5,8,1,40,6,1", "line 2: role must be melee"),
        ("A,melee,9,0,5,8,1,40,6,1", "line 2: speed must be a number from 0.5 to 8, not \"9\""),
        ("A,melee,NaN,0,5,8,1,40,6,1", "line 2: speed"),
        ("A,melee,2,5,5,8,1,40,6,1", "line 2: minimum range must be at least 0.5 less"),
        ("A,melee,2,0,5,4,1,40,6,1", "line 2: sight must be at least the maximum range"),
        ("A,melee,2,0,5,8,1,40,6,1.5", "line 2: level must be a whole number"),
        ("A,melee,2,0,5,8,1,40", "line 2: damage"),
        ("A,melee,2,5,0,5,8,1,40,6,1", "line 2: this row has more cells"),
        ("=A1,melee,2,0,5,8,1,40,6,1", "line 2: name must begin with a letter"),
    ] {
        assert!(read(&format!("{HEADER}\n{row}")).unwrap_err().starts_with(message), "{message}");
    }
    assert_eq!(
        read("name,role,speed\nA,melee,2").unwrap_err(),
        "line 1: minimum range has no column"
    );
    assert!(read(HEADER).unwrap_err().contains("from 1 to 64 kinds"));
}

#[test]
fn ranges_exactly_half_apart_pass_and_a_repeated_name_does_not() {
    let read = |row: usize, cells: &[(usize, &str)]| {
        let mut rows: Vec<_> = (1..).zip(Roster::default().rows()).collect();
        for &(column, text) in cells {
            rows[row].1[column] = text.to_owned();
        }
        Roster::from_rows(&rows, |text| text.parse().ok())
            .map(drop)
            .map_err(|error| error.to_string())
    };
    assert_eq!(read(1, &[(3, "0.64"), (4, "1.14")]), Ok(()));
    assert!(read(1, &[(3, "0.65"), (4, "1.14")]).is_err());
    assert_eq!(
        read(3, &[(0, "archer")]).unwrap_err(),
        "line 4: name \"archer\" is another kind's already"
    );
}
