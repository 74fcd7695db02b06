mod fen;
mod moves;
