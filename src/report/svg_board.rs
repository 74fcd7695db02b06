//! A board as an SVG image. The pieces are paths, so it needs no chess font.

use maud::{Markup, html};

use super::board::View;
use crate::chess::{Bitboard, Board, Color, Piece, Role, Square};

const SQUARE: u32 = 45;
const MARGIN: u32 = 20;
const LINE_HEIGHT: u32 = 18;
const SIDE: u32 = 8 * SQUARE + 2 * MARGIN;

const LIGHT: &str = "#eedcb8";
const DARK: &str = "#b48a60";
const MARKED_LIGHT: &str = "#f2a08c";
const MARKED_DARK: &str = "#d9735c";

/// The SVG path of a piece, sized to one square.
fn outline(role: Role) -> &'static str {
    match role {
        Role::Pawn => "M12 38h21v-3c-4-3-6-7-7-12h3v-3h-3a6 6 0 1 0-7 0h-3v3h3c-1 5-3 9-7 12z",
        Role::Knight => {
            "M12 38h23c1-14-1-25-13-28l-2-4-2 5c-4 3-6 9-10 14l2 4 4-1 3-3 5-3c0 6-9 8-10 16zM17 16h.1"
        }
        Role::Bishop => {
            "M10 38h25v-3h-7v-4c6-6 1-15-4-19a3 3 0 1 0-3 0c-5 4-10 13-4 19v4h-7zM26 17l-4 7M17 31h11"
        }
        Role::Rook => {
            "M10 38h25v-4l-4-3v-13l3-3v-7h-5v4h-4v-4h-5v4h-4v-4h-5v7l3 3v13l-4 3zM14 18h17M14 31h17"
        }
        Role::Queen => {
            "M11 38h23l-1-7 6-18-8 11-1-15-5 14-2.5-16-2.5 16-5-14-1 15-8-11 6 18zM12 31h21"
        }
        Role::King => {
            "M11 38h23l-1-7c9-9 0-18-8.5-11v-7h4v-4h-4v-4h-4v4h-4v4h4v7c-8.5-7-17.5 2-8.5 11zM12 31h21M22.5 22v9"
        }
    }
}

/// Draws the board with captions under it, as one line of SVG.
pub(crate) fn svg(board: &Board, view: View, title: &str, captions: &[String]) -> String {
    let height = SIDE + LINE_HEIGHT * captions.len() as u32 + MARGIN / 2;
    let image = html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(SIDE) height=(height)
            viewBox={ "0 0 " (SIDE) " " (height) }
            role="img" font-family="sans-serif" font-size="13"
            stroke-linejoin="round" stroke-linecap="round" {
            title { (title) }
            rect width=(SIDE) height=(height) fill="#fff" {}
            @for index in 0..8 {
                @for column in 0..8 {
                    (draw_square(board, view, index, column))
                }
                (coordinates(view, index))
            }
            @for (caption, line) in captions.iter().zip(1..) {
                text x=(MARGIN) y=(SIDE + LINE_HEIGHT * line) { (caption) }
            }
        }
    };
    image.into_string()
}

/// The labels of the row and of the column that have this index.
fn coordinates(view: View, index: u8) -> Markup {
    let middle = edge(index) + SQUARE / 2;
    let rank = view.square(index, 0).rank_digit();
    let file = view.square(0, index).file_letter();
    html! {
        text x=(MARGIN / 2) y=(middle + 5) text-anchor="middle" { (rank) }
        text x=(middle) y=(SIDE - 5) text-anchor="middle" { (file) }
    }
}

/// The coordinate at which a row or a column starts.
fn edge(index: u8) -> u32 {
    MARGIN + u32::from(index) * SQUARE
}

fn square_color(square: Square, view: View) -> &'static str {
    let is_light = Bitboard::LIGHT.contains(square);
    match (view.marked.contains(square), is_light) {
        (true, true) => MARKED_LIGHT,
        (true, false) => MARKED_DARK,
        (false, true) => LIGHT,
        (false, false) => DARK,
    }
}

fn draw_square(board: &Board, view: View, row: u8, column: u8) -> Markup {
    let square = view.square(row, column);
    let x = edge(column);
    let y = edge(row);
    let fill = square_color(square, view);
    html! {
        rect x=(x) y=(y) width=(SQUARE) height=(SQUARE) fill=(fill) {}
        @if let Some(piece) = board.piece_at(square) {
            g transform={ "translate(" (x) " " (y) ")" } { (draw_piece(piece)) }
        }
    }
}

fn draw_piece(piece: Piece) -> Markup {
    html! {
        path d=(outline(piece.role)) fill=(piece.color.pick("#fff", "#333")) stroke="#000" stroke-width="1.5" {}
    }
}

/// Each piece as a symbol for other images of a page to use, with an id such as `piece-K` or `piece-k`.
pub(crate) fn piece_symbols() -> Markup {
    html! {
        @for color in Color::ALL {
            @for role in Role::ALL {
                @let piece = Piece { color, role };
                symbol id={ "piece-" (piece.letter()) } viewBox={ "0 0 " (SQUARE) " " (SQUARE) }
                    stroke-linejoin="round" stroke-linecap="round" { (draw_piece(piece)) }
            }
        }
    }
}
