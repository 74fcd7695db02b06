//! The edits that make every game standard PGN.

use crate::base::Named;
use crate::chess::Fen;
use crate::lint::{CheckedGame, standardised_dates};
use crate::pgn::{Damage, DamageKind, Game, GameTree, KnownTag, LineId, Node};

/// Makes a game standard PGN. What the standard has no place for is kept in comments.
pub(super) fn make_standard(tree: &mut GameTree, checked: CheckedGame<'_>) {
    drop_repeated_tags(tree, checked.game);
    standardise_dates(tree, checked.game);
    standardise_result(tree, checked.game);
    standardise_start(tree, checked);
    if !has_roster_in_place(checked.game) {
        complete_roster(tree);
    }
    if !checked.replay.has_true_numbers() {
        note_number_gaps(tree, LineId::MAINLINE, 0);
    }
}

/// Of tags with one name, leaves the last, which is the one that counts. Other values go into comments.
fn drop_repeated_tags(tree: &mut GameTree, game: &Game<'_>) {
    let is_repeat = |damage: &Damage| matches!(damage.kind, DamageKind::DuplicateTag(_));
    if !game.damage.iter().any(is_repeat) {
        return;
    }

    let tags: Vec<(String, String)> = tree
        .tags()
        .map(|(name, value)| (name.to_owned(), value.to_owned()))
        .collect();
    tree.retain_tags(|_, _| false);
    for (index, (name, value)) in tags.iter().enumerate() {
        let mut later_tags = tags[index + 1..].iter();
        match later_tags.rfind(|(later, _)| later.eq_ignore_ascii_case(name)) {
            None => tree.push_tag(name, value),
            Some((_, last_value)) if last_value != value => keep_as_remark(tree, name, value),
            Some(_) => {}
        }
    }
}

/// Writes a date that starts with its year in the standard form.
fn standardise_dates(tree: &mut GameTree, game: &Game<'_>) {
    for (tag, date) in standardised_dates(game) {
        let name = game.decode(tag.name);
        // Of a repeated tag, only the last is left.
        if game.value_named(&name) == Some(game.value_of(tag)) {
            tree.set_tag(&name, &date);
        }
    }
}

/// Gives the Result tag its standard value, unless that would change the points or hide a forfeit. What
/// else the tag or the marker said is kept in a comment.
fn standardise_result(tree: &mut GameTree, game: &Game<'_>) {
    let result = tree.result;
    let standard = result.name().as_bytes();
    let is_standard = game.raw_value(KnownTag::Result) == Some(standard)
        && game
            .marker()
            .is_some_and(|marker| game.text.slice(marker.span) == standard);
    if is_standard {
        return;
    }

    let written = game.written_result();
    let says_more = result.says_less_than(&written)
        && (game.uneven_half_points().is_some() || game.has_forfeit_mark());
    let tag = if says_more { &written } else { result.name() };
    tree.set_tag("Result", tag);

    let in_tag = game.given_value(KnownTag::Result);
    if let Some(marker) = game.marker()
        && let text = game.decode(marker.span)
        && (marker.outcome != result || result.says_less_than(&text))
        && text != tag
        && in_tag.as_ref() != Some(&text)
    {
        keep_as_remark(tree, "Result", &text);
    }
    if let Some(text) = in_tag
        && result.says_less_than(&text)
        && text != tag
    {
        keep_as_remark(tree, "Result", &text);
    }
}

/// Writes a FEN tag in its standard form, with the tags that must go with it.
fn standardise_start(tree: &mut GameTree, checked: CheckedGame<'_>) {
    let CheckedGame { game, replay, .. } = checked;

    let Some(written) = game.given_value(KnownTag::Fen) else {
        // Other programs refuse a game with an empty FEN, or with SetUp and none.
        if game.tag(KnownTag::Fen).is_some() {
            tree.retain_tags(|name, _| name != "FEN" && !name.eq_ignore_ascii_case("SetUp"));
        }
        return;
    };

    tree.retain_tags(|name, _| name == "SetUp" || !name.eq_ignore_ascii_case("SetUp"));
    tree.set_tag("SetUp", "1");
    // The FEN of a variant stays as it is, since sites differ in how they write pockets and checks.
    let Some(&start) = tree.start.as_chess() else {
        return;
    };
    tree.set_tag("FEN", &Fen(start).to_string());
    if !replay.setup.repairs.is_empty() || has_operations(&written) {
        keep_as_remark(tree, "FEN", &written);
    }

    // Without this tag, other programs would read the letters KQkq as the rooks in the corners.
    if start.position.needs_chess960() && !game.kind().is_chess960() {
        if let Some(variant) = game.given_value(KnownTag::Variant) {
            keep_as_remark(tree, "Variant", &variant);
        }
        tree.set_tag("Variant", "Chess960");
    }
}

/// Whether anything but the two counters follows the first four fields.
fn has_operations(fen: &str) -> bool {
    let fields: Vec<&str> = fen
        .split([' ', '\t', '_'])
        .filter(|field| !field.is_empty())
        .collect();
    let is_counter = |field: &&str| *field == "-" || field.parse::<u32>().is_ok();
    fields.len() > 6 || fen.contains([';', ',']) || !fields.iter().skip(4).all(is_counter)
}

/// Adds what is missing of the seven-tag roster, and puts it first, in the standard's order.
pub(super) fn complete_roster(tree: &mut GameTree) {
    for tag in KnownTag::ROSTER {
        if tree.tag(tag.name()).is_none() {
            tree.push_tag(tag.name(), tag.unknown_value());
        }
    }
    tree.sort_tags_by_key(place_in_roster);
}

/// Whether the roster comes first, in order, and none of its tags comes again. That is so in nearly every game.
fn has_roster_in_place(game: &Game<'_>) -> bool {
    let is_in_place = |(place, name)| {
        game.tag(name)
            .is_some_and(|tag| game.tags.get(place) == Some(tag))
    };
    KnownTag::ROSTER.into_iter().enumerate().all(is_in_place)
}

/// A tag's index in the roster. All other tags share the index after the last.
fn place_in_roster(name: &str) -> usize {
    let known = KnownTag::find(name.as_bytes());
    let place = KnownTag::ROSTER.iter().position(|&tag| Some(tag) == known);
    place.unwrap_or(KnownTag::ROSTER.len())
}

/// Notes in a comment where the move numbers jumped. The writer renumbers the moves, and a gap may be the only sign of
/// lost moves. `offset` is how far the last written number was ahead of the true one.
fn note_number_gaps(tree: &mut GameTree, line: LineId, mut offset: u32) {
    let mut index = 0;
    while let Some(&node) = tree.line(line).get(index) {
        if let Node::Variation(variation) = node {
            note_number_gaps(tree, variation, offset);
        } else if let Some((written, due)) = numbers_of(&node) {
            let new_offset = written.wrapping_sub(due);
            if new_offset != offset && new_offset != 0 {
                let comment = Node::Comment(tree.add_text(&format!("numbered {written}")));
                tree.line_mut(line).insert(index, comment);
                index += 1;
            }
            offset = new_offset;
        }
        index += 1;
    }
}

/// The number that was written before a move, and its true one.
fn numbers_of(node: &Node) -> Option<(u32, u32)> {
    let Node::Move {
        ply,
        written_number,
    } = node
    else {
        return None;
    };
    Some(((*written_number)?, ply.before.move_number().number))
}

/// Keeps a value in a comment such as `{Result: 1-0 ff}` before the first move.
fn keep_as_remark(tree: &mut GameTree, name: &str, value: &str) {
    let value = as_comment_text(value);
    let comment = Node::Comment(tree.add_text(&format!("{name}: {value}")));
    tree.line_mut(LineId::MAINLINE).insert(0, comment);
}

/// Makes text fit for a comment, in which a brace would end it and brackets could look like a tag or a command.
pub(super) fn as_comment_text(text: &str) -> String {
    let words: Vec<&str> = text.split_ascii_whitespace().collect();
    words
        .join(" ")
        .replace(['{', '['], "(")
        .replace(['}', ']'], ")")
}
