mod endings;
mod variants;
