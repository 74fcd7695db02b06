mod moves;
mod oracle;
mod perft;
