//! The page in Board.

fn main() {
    vereda_web::start_board();
}
