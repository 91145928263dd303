//! The page in Dungeon.

fn main() {
    vereda_web::start_dungeon();
}
