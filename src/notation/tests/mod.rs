mod fen;
mod moves;
mod suite;
