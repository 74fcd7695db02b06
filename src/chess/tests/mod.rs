mod endings;
mod moves;
mod oracle;
mod perft;
