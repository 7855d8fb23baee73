//! Prints the count for the n on the command line, so that the native build can be timed as a peer is.

fn main() -> Result<(), nqueens::Error> {
    if let Some(n) = std::env::args().find_map(|argument| argument.parse().ok()) {
        println!("{}", nqueens::count(n)?);
    }
    Ok(())
}
